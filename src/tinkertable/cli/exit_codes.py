"""What the command returns to the shell."""

MISTAKE = 2
INTERRUPTED = 130
