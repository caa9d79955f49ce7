"""Changing a game's text by clicks. Each change rewrites only its own lines, so comments and order stay."""
