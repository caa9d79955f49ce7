"""Infected: two teams, and whoever is beaten twice changes sides."""
