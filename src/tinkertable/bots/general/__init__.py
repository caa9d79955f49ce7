"""Weights for a game that names none: on the words of its actions, and on the facts in its view."""
