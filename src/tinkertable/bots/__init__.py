"""Players that search. They know no game."""
