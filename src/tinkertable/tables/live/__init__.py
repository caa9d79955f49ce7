"""What goes on while a site runs: bots, timeouts, and who is present."""
