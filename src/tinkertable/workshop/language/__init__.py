"""Reading a game's text: its lines, its tables, and each line as a tree of phrases."""
