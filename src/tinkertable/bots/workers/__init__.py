"""The processes in which bots and playtests run."""
