"""Whether this install runs compiled."""

from tinkertable.engine import state

COMPILED = not str(state.__file__).endswith(".py")
UNCOMPILED_NOTICE = (
    "Tinkertable is running uncompiled. The results are the same, but bots and playtests are many times "
    "slower. Install it again with a C compiler to speed it up."
)
