"""Copying, pickling and identifying whatever a state holds."""
