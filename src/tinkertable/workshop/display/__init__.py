"""Words and pictures for a game that is written as text. All of them are made from its rules."""
