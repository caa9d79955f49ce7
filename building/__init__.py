"""Compiling the engine. It is used by `setup.py` and the scripts, and is not installed."""
