"""Compiled rules call a `@final` method directly, so they would silently ignore a variant's override of it."""

import ast
from functools import lru_cache
from pathlib import Path

from tinkertable.common.errors import Mistake


@lru_cache(maxsize=256)
def require_no_final_override(state_class: type) -> None:
    ours = [one for one in state_class.__mro__ if one.__module__.startswith("tinkertable.games.")]
    for base in ours:
        for name in _final_methods(base.__module__):
            if next(one for one in state_class.__mro__ if name in vars(one)) not in ours:
                raise Mistake(
                    f"{state_class.__name__} cannot override {name}, which only reads or writes the position. "
                    "Override the rule that calls it."
                )


@lru_cache(maxsize=256)
def _final_methods(module: str) -> list[str]:
    """Read from the source, since compiling drops the decorator."""
    source = Path(__file__).parents[2] / f"{module.replace('.', '/')}.py"
    return [
        node.name
        for node in ast.walk(ast.parse(source.read_bytes()))
        if isinstance(node, ast.FunctionDef) and "final" in map(ast.unparse, node.decorator_list)
    ]
