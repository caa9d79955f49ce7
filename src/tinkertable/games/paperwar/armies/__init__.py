"""Armies and spells, read from their tables."""
