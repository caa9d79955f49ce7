"""What the pages are sent. `scripts/client_types.py` turns these into the client's types."""
