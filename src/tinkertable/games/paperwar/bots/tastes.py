# tinkertable: compiled
"""One army's weights, in the form that a plan reads.

They set the values of orders and never their points, so that `legal_actions` can list all that any bot would choose.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from mypy_extensions import i64

from tinkertable.games.paperwar.rulebook import Kind, Spell

#: Which enemies it goes for first: the dearest, the armed, those that provide or build, or those near its home.
DEAREST: Final[i64] = 0
ARMED: Final[i64] = 1
ECONOMY: Final[i64] = 2
RAIDERS: Final[i64] = 3
PRIORITIES: Final[i64] = 4


class Tastes:
    def __init__(self, weights: Mapping[str, int], kinds: list[Kind], spells: list[Spell]) -> None:
        """A weight that is not given is 100."""
        self.priority: i64 = weights.get("targets", 0)
        self.patience: i64 = weights.get("patience", 0)
        self.economy = _fraction(weights, "economy")
        self.growth = _fraction(weights, "growth")
        self.variety = _fraction(weights, "variety")
        self.saving = _fraction(weights, "saving")
        self.thrift = _fraction(weights, "thrift")
        self.gathering = _fraction(weights, "gathering")
        self.caution = _fraction(weights, "caution")
        self.retreat = _fraction(weights, "retreat")
        self.spreading = _fraction(weights, "spreading")
        self.levy = _fraction(weights, "levy")
        self.flanking = _fraction(weights, "flanking")
        self.blasts = _fraction(weights, "blasts")
        #: By the kind's place in its army, and by the spell's number.
        self.appetites = [_fraction(weights, f"building {kind.name}") for kind in kinds]
        self.spells = [_fraction(weights, f"casting {spell.name}") for spell in spells]


def _fraction(weights: Mapping[str, int], name: str) -> float:
    return weights.get(name, 100) / 100
