"""A way out of compiled loops. This module must stay uncompiled."""


def pulse() -> None:
    """Entering any plain Python function lets Ctrl-C and other threads through."""
