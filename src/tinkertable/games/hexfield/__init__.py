"""Hexagon Battlefield: a duel of steps, dashes and knock-back."""
