"""What the paper war's bots learn. Each army learns for itself, and between two players it does so for each seat.

Going first often decides the war. An army with one style for both seats would win half of its games whatever it did.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from tinkertable.engine.parts.weights import APPETITES, Strategy, Values, Weight, Weights
from tinkertable.engine.state import State
from tinkertable.games.paperwar.bots.judge import PaperwarJudge
from tinkertable.games.paperwar.bots.planner import PaperwarPlanner
from tinkertable.games.paperwar.bots.tastes import PRIORITIES, Tastes
from tinkertable.games.paperwar.rulebook import Roll, Rulebook
from tinkertable.games.paperwar.rules import War

_SEATS = (" going first", " going second")
_TARGETS = ("", "shoots armed enemies first", "shoots earners and builders first", "shoots raiders near its home first")
_HABITS = (
    Weight("targets", (*range(PRIORITIES),), start=0, meanings=_TARGETS),
    Weight("economy", (25, 50, 100, 200, 400), lower="arms early", higher="builds up its income first"),
    Weight("growth", (40, 70, 100, 200), lower="is content with a small income", higher="aims for a large income"),
    Weight("variety", (0, 30, 100, 300), lower="keeps to its favourite units", higher="mixes its force"),
    Weight("saving", (0, 100, 250, 600), lower="spends all that it has", higher="saves up for dear units"),
    Weight("thrift", (25, 50, 100, 200), lower="pays freely for attacks and spells", higher="spares fees and spells"),
    Weight("gathering", (0, 70, 140, 300), start=0, gentle=300, higher="gathers before it attacks"),
    Weight("patience", (2, 6, 16, 1000), start=6, lower="tires of waiting sooner", higher="waits out a stand-off"),
    Weight("caution", (0, 100, 400), start=0, higher="takes no shot that would expose it"),
    Weight("retreat", (0, 100, 500), start=0, higher="retreats out of range"),
    Weight("spreading", (0, 100, 500), lower="keeps its units packed", higher="spreads out against blasts"),
    Weight("levy", (0, 100, 1000), gentle=0, lower="keeps its earners at home", higher="sends its earners to fight"),
    Weight("flanking", (0, 100), lower="lands only straight ahead"),
    Weight("blasts", (0, 100, 300), gentle=0, lower="fires no blasts", higher="fires blasts first"),
)


class PaperwarWeights(Weights):
    usual_games = 12_000
    usual_length = 100
    longest_practice = 300
    most_rounds = 30
    package = "tinkertable.games.paperwar"

    def __init__(self, rules: Rulebook) -> None:
        self._rules, self._seats = rules, _SEATS if rules.players == len(_SEATS) else ("",)
        super().__init__(
            {army.name + seat: [*_HABITS, *_appetites(army)] for army in rules.rolls for seat in self._seats}
        )

    def side_of(self, state: State, seat: int) -> str:
        return self._side(cast(War, state).rules.armies[seat], seat)

    def stand_ins(self, side: str) -> Sequence[str]:
        army = side.removesuffix(self._seats[0]).removesuffix(self._seats[-1])
        return [army + seat for seat in ("", *_SEATS) if army + seat != side]

    def strategy(self, values: Mapping[str, Values]) -> Strategy:
        armies, spells = enumerate(self._rules.armies), self._rules.spells
        tastes = [Tastes(values[self._side(army, seat)], army.kinds, spells) for seat, army in armies]
        return Strategy(PaperwarJudge(), planner=PaperwarPlanner(tastes))

    def _side(self, army: Roll, seat: int) -> str:
        return army.name + self._seats[seat % len(self._seats)]


def _appetites(army: Roll) -> Iterator[Weight]:
    for kind in army.kinds:
        yield Weight(
            f"building {kind.name}", APPETITES, gentle=0 if kind.blast_radius else None, appetite_for=kind.name
        )
    for name in dict.fromkeys(spell.name for kind in army.kinds for spell in kind.spells):
        yield Weight(
            f"casting {name}",
            (0, 100, 300),
            lower=f"does not cast {name}",
            higher=f"casts {name} first",
            appetite_for=name,
        )
