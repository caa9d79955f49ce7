"""Terrain, routes and reach. Lengths are in hundredths of an inch."""
