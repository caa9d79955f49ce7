"""The optional parts of a game. Each has one job, and a game supplies those that it needs."""
