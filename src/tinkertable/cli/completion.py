"""What the shell offers at a press of Tab."""

from contextlib import suppress
from pathlib import Path

import typer

from tinkertable.common.errors import Mistake


def game_names() -> list[str]:
    from tinkertable.engine.registry import games

    return [*games(), *sorted(path.name for path in Path().glob("*.py"))]


def presets(context: typer.Context) -> list[str]:
    from tinkertable.engine.registry import game_class

    # Only an installed game: completing must not run a file.
    with suppress(Mistake):
        return [*game_class(_game_in(context)).presets]
    return []


def option_keys(context: typer.Context) -> list[str]:
    from tinkertable.engine.registry import game_class
    from tinkertable.options.declarations import specs_of

    with suppress(Mistake):
        return [*specs_of(game_class(_game_in(context)).options_class)]
    return []


def bots() -> list[str]:
    from tinkertable.lab.plan import LAB_BOTS

    return [*LAB_BOTS]


def _game_in(context: typer.Context) -> str:
    return str(context.params.get("game") or next(iter(context.args), ""))
