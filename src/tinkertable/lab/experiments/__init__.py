"""The experiments that can be asked for: playtest, compare, sweep and tune."""
