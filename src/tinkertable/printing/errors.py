"""Why a game cannot be printed."""

from tinkertable.common.errors import Mistake


class Unprintable(Mistake):
    """Some names have letters that no font has. The message lists those names."""
