"""Playtests, their statistics and their reports."""
