"""Bohrok: turn up a token each turn, and hope."""
