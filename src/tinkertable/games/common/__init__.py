"""Helpers for games of any family."""
