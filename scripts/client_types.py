"""Writes the client's types from the server's declarations. Run it with the Python in .venv."""

from collections.abc import Sequence
from dataclasses import is_dataclass
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from tinkertable.drawing.menus import Aim, Menu
from tinkertable.web import schemas

FILE = Path(__file__).parents[1] / "src/tinkertable/web/static/js/shared/server_types.d.ts"
_PLAIN = {Any: "any", NoneType: "null", bool: "boolean", int: "number", float: "number"}


def declarations():
    modules = [import_module(f"{schemas.__name__}.{found.name}") for found in iter_modules(schemas.__path__)]
    declared = dict.fromkeys(one for module in modules for one in vars(module).values() if _is_model(one))
    models = [one for one in declared if one.__module__.startswith(schemas.__name__)] + [Menu, Aim]
    text = "// Written by scripts/client_types.py, from web/schemas. Do not edit it.\n"
    # The list grows as further models are met.
    for model in models:
        optional = getattr(model, "__optional_keys__", ())
        fields = [
            f"  {name}{'?' * (name in optional)}: {_type(hint, models)};\n"
            for name, hint in get_type_hints(model).items()
        ]
        text += f"\nexport interface {model.__name__} {{\n{''.join(fields)}}}\n"
    return text


def _is_model(hint):
    """A NamedTuple counts, so it must be sent as a dictionary."""
    return is_dataclass(hint) or is_typeddict(hint) or hasattr(hint, "_fields")


def _type(hint, models):
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(f'"{word}"' for word in parts)
    if origin in (Union, UnionType):
        return " | ".join(_type(part, models) for part in parts)
    if origin in (list, Sequence) or (origin is tuple and parts[-1] is ...):
        return f"Array<{_type(parts[0], models)}>"
    if origin is tuple:
        return f"[{', '.join(_type(part, models) for part in parts)}]"
    if origin is dict:
        return f"Record<string, {_type(parts[1], models)}>"
    if _is_model(hint):
        models += [] if hint in models else [hint]
        return hint.__name__
    return "string" if issubclass(hint, str) else _PLAIN[hint]


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8")
