"""Stick Guy vs Pakman: a war on a sheet of paper."""
