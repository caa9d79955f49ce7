"""A name or an argument that has been released stays. The file of them only grows."""

import inspect
from importlib import import_module
from pathlib import Path

import typer

import tinkertable as tt
from tinkertable import draw
from tinkertable.cli.app import app

LISTED = Path(__file__).with_name("public_names.txt")
ADAPTERS = {"pettingzoo": ["env"], "openspiel": ["load", "register"]}


def surface():
    modules = [(tt, tt.__all__), (draw, draw.__all__)]
    modules += [(import_module(f"tinkertable.adapters.{name}"), names) for name, names in ADAPTERS.items()]
    for module, names in modules:
        for name in names:
            yield f"{module.__name__}.{name}"
            if inspect.isfunction(function := getattr(module, name)):
                for place, argument in enumerate(inspect.signature(function).parameters.values()):
                    position = f" at {place}" if argument.kind == argument.POSITIONAL_OR_KEYWORD else ""
                    yield f"{module.__name__}.{name} takes {argument.name}{position}"
    for name, command in typer.main.get_command(app).commands.items():
        yield " ".join(["tinkertable", name])
        yield from (f"tinkertable {name} {flag}" for one in command.params for flag in one.opts if flag.startswith("-"))
    for name in tt.games():
        yield from (f"{name} has the preset {preset}" for preset in tt.load(name).presets)


def test_the_public_names_are_those_that_were_settled():
    assert set(surface()) == set(LISTED.read_text(encoding="utf-8").splitlines())
