"""Play homebrew tabletop games, and find out whether their rules work."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tinkertable.bots.levels import Bot, bot
    from tinkertable.engine.declarations import Options, option
    from tinkertable.engine.errors import (
        IllegalAction,
        InvalidOption,
        InvalidPosition,
        InvalidRecord,
        Mistake,
        UnknownGame,
    )
    from tinkertable.engine.events import EventKind
    from tinkertable.engine.game import Game, Preset
    from tinkertable.engine.history import History
    from tinkertable.engine.outcome import Outcome
    from tinkertable.engine.records import Record
    from tinkertable.engine.registry import games, load
    from tinkertable.engine.state import CHANCE, State
    from tinkertable.lab.conformance import NotConforming, check
    from tinkertable.lab.playtest import Interrupted, playtest
    from tinkertable.lab.report import Report
    from tinkertable.lab.solve import Solution, Unsolvable, solve

__all__ = [
    "CHANCE",
    "Bot",
    "EventKind",
    "Game",
    "History",
    "IllegalAction",
    "Interrupted",
    "InvalidOption",
    "InvalidPosition",
    "InvalidRecord",
    "Mistake",
    "NotConforming",
    "Options",
    "Outcome",
    "Preset",
    "Record",
    "Report",
    "Solution",
    "State",
    "UnknownGame",
    "Unsolvable",
    "bot",
    "check",
    "games",
    "load",
    "option",
    "playtest",
    "solve",
]

# Names load on first use, so that the command line starts at once.
_HOMES = {
    "bots.levels": ("Bot", "bot"),
    "engine.errors": (
        "IllegalAction",
        "InvalidOption",
        "InvalidPosition",
        "InvalidRecord",
        "Mistake",
        "UnknownGame",
    ),
    "engine.events": ("EventKind",),
    "engine.game": ("Game", "Preset"),
    "engine.history": ("History",),
    "engine.declarations": ("Options", "option"),
    "engine.outcome": ("Outcome",),
    "engine.records": ("Record",),
    "engine.registry": ("games", "load"),
    "engine.state": ("CHANCE", "State"),
    "lab.conformance": ("NotConforming", "check"),
    "lab.playtest": ("Interrupted", "playtest"),
    "lab.report": ("Report",),
    "lab.solve": ("Solution", "Unsolvable", "solve"),
}


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            value = globals()[name] = getattr(import_module(f"{__name__}.{home}"), name)
            return value
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
