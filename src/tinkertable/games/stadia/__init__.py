"""Skyland Stadia: draft figures, move them as in chess, and settle each meeting with a die."""
