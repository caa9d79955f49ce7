"""Play homebrew tabletop games, and find out whether their rules work."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tinkertable.bots.levels import Bot, bot
    from tinkertable.common.errors import (
        IllegalAction,
        InvalidOption,
        InvalidPosition,
        InvalidRecord,
        Mistake,
        NoLegalAction,
        UnknownGame,
    )
    from tinkertable.engine.events import EventKind
    from tinkertable.engine.game import Game, Preset
    from tinkertable.engine.history import History
    from tinkertable.engine.outcome import Outcome
    from tinkertable.engine.parts.judge import Judge
    from tinkertable.engine.records import Record
    from tinkertable.engine.registry import games, load
    from tinkertable.engine.secrecy import UndeclaredSecret
    from tinkertable.engine.state import CHANCE, State
    from tinkertable.lab.checking.conformance import NotConforming, check
    from tinkertable.lab.experiments.compare import compare
    from tinkertable.lab.experiments.playtest import playtest
    from tinkertable.lab.experiments.sweep import sweep
    from tinkertable.lab.experiments.tune import tune
    from tinkertable.lab.reports.comparison import Comparison
    from tinkertable.lab.reports.playtest import Report
    from tinkertable.lab.reports.result import Interrupted
    from tinkertable.lab.reports.sweep import Sweep
    from tinkertable.lab.reports.tuning import Tuning
    from tinkertable.lab.running.faults import GameFailed
    from tinkertable.lab.running.runner import Progress
    from tinkertable.lab.solver.solve import Solution, Unsolvable, solve
    from tinkertable.options.declarations import Options, option

__all__ = [
    "CHANCE",
    "Bot",
    "Comparison",
    "EventKind",
    "Game",
    "GameFailed",
    "History",
    "IllegalAction",
    "Interrupted",
    "InvalidOption",
    "InvalidPosition",
    "InvalidRecord",
    "Judge",
    "Mistake",
    "NoLegalAction",
    "NotConforming",
    "Options",
    "Outcome",
    "Preset",
    "Progress",
    "Record",
    "Report",
    "Solution",
    "State",
    "Sweep",
    "Tuning",
    "UndeclaredSecret",
    "UnknownGame",
    "Unsolvable",
    "bot",
    "check",
    "compare",
    "games",
    "load",
    "option",
    "playtest",
    "solve",
    "sweep",
    "tune",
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
        "NoLegalAction",
        "UnknownGame",
    ),
    "engine.events": ("EventKind",),
    "engine.game": ("Game", "Preset"),
    "engine.history": ("History",),
    "engine.declarations": ("Options", "option"),
    "engine.judge": ("Judge",),
    "engine.outcome": ("Outcome",),
    "engine.records": ("Record",),
    "engine.registry": ("games", "load"),
    "engine.secrecy": ("UndeclaredSecret",),
    "engine.state": ("CHANCE", "State"),
    "lab.checking.conformance": ("NotConforming", "check"),
    "lab.compare": ("compare",),
    "lab.comparison": ("Comparison",),
    "lab.playtest": ("playtest",),
    "lab.report": ("Report",),
    "lab.result": ("Interrupted",),
    "lab.running.faults": ("GameFailed",),
    "lab.running.runner": ("Progress",),
    "lab.sweep": ("sweep",),
    "lab.sweep_result": ("Sweep",),
    "lab.tune": ("tune",),
    "lab.tuning": ("Tuning",),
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
