"""What the bots are told about the game."""
