"""Quest for Makuta: gather masks and keys on a growing island."""
