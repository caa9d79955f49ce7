"""What bots are told about a game that is written as text."""
