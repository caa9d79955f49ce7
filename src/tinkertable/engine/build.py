"""Whether this install runs compiled."""

from tinkertable.engine import state

COMPILED = not str(state.__file__).endswith(".py")
UNCOMPILED_NOTICE = (
    "Tinkertable is running uncompiled. The results are the same, but bots and playtests are many times "
    "slower. The launcher and scripts/run try to compile it at each start. After pip install, install it again."
)
