"""Rules and pictures that several games stand on."""
