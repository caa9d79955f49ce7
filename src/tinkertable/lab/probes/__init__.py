"""Games in which a bot is made to play in some way: to find exploits, what things are worth, and what to change."""
