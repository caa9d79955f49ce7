"""Perfect play, for games that are small enough."""
