"""How bots wage a war, from the figures in the armies alone."""
