"""The built-in games, one to a folder."""

import sys
from types import ModuleType

from tinkertable.engine.registry import games


class _CallablePackage(ModuleType):
    """Importing this package rebinds `tinkertable.games`, which must stay the function that lists them."""

    def __call__(self) -> list[str]:
        return games()


sys.modules[__name__].__class__ = _CallablePackage
