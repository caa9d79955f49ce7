"""The games, for other libraries. Each adapter needs the extra of its own name."""
