"""Games, states, options and records. The engine knows no game."""
