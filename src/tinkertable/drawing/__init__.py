"""Scenes, and the SVG that they become."""
