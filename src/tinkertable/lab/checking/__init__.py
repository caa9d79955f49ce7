"""Holding a game to the engine's contract."""
