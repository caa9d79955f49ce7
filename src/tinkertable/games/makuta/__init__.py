"""Quest for Makuta, and the island that Infected and Bohrok share with it."""
