"""Translating a game's script, under one set of house rules, into a program for the machine."""
