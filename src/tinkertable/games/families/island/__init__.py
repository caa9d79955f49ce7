"""The island of Quest for Makuta, Infected and Bohrok."""
