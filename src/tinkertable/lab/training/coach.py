"""Spending a training's budget: each drill is played through the runner, on seeds of its own."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import sqrt

from tinkertable.bots.saved import SavedBot
from tinkertable.lab.plan import Drill, Plan
from tinkertable.lab.running.runner import Runner
from tinkertable.lab.statistics import Estimate, Interval, Share
from tinkertable.lab.tally import Tally
from tinkertable.lab.training.drills import WIN, Bout, Matches

#: In standard errors: how far a change must lead on fresh seeds to be kept. One that does nothing passes 1 time in 10.
CLEARLY = 1.28


class Stopped(Exception):
    """Ctrl-C cut a drill short."""


@dataclass(frozen=True)
class Change:
    """A new way of playing, as it did on fresh seeds."""

    #: The games that the training had played by then.
    after: int
    side: str
    #: Its share of the wins, less that of the bot as it was.
    gain: Interval
    kept: bool


@dataclass
class Lessons:
    """What a training has found so far."""

    bot: SavedBot
    budget: int = 0
    games: int = 0
    #: Whether any of them came to its end.
    saw_an_end: bool = True
    #: It began from styles that had been learned under other rules, or the same ones.
    had_a_head_start: bool = False
    changes: list[Change] = field(default_factory=list)
    #: In units of the first.
    worths: list[Estimate] = field(default_factory=list)
    #: By the verb for using them, such as "built": how often each thing was used before training, and after it.
    uses: dict[str, list[tuple[Share, Share]]] = field(default_factory=dict)


class Coach:
    def __init__(self, runner: Runner, plan: Plan, most_decisions: int | None = None) -> None:
        """The budget is the plan's `games`, and ends sooner if they are so long that they take `most_decisions`."""
        self._most_decisions, self._decisions, self._last_length = most_decisions, 0, 1
        self.plan = plan
        self.played = 0
        self.saw_an_end = False
        self._runner = runner
        self._drills = 0

    @property
    def left(self) -> int:
        games = self.plan.games - self.played
        if self._most_decisions is None:
            return games
        return min(games, (self._most_decisions - self._decisions) // self._last_length)

    def whole_cycles(self, games: float) -> int:
        return max(1, int(games) // self.plan.cycle) * self.plan.cycle

    def play(self, drill: Drill, games: int) -> list[int]:
        return self.tally(drill, games).totals

    def tally(self, drill: Drill, games: int) -> Tally:
        self._drills += 1
        plan = replace(self.plan.afresh(self._drills), games=games, drill=drill)
        tally = self._runner.play("Training", plan).tally
        self.played += tally.games
        if tally.games < games:
            raise Stopped
        self.saw_an_end |= min(tally.lengths, default=0) < plan.max_decisions
        decisions = sum(length * count for length, count in tally.lengths.items())
        self._decisions, self._last_length = self._decisions + decisions, max(1, decisions // games)
        return tally

    def shares(self, bouts: Sequence[Bout], games_each: float) -> list[float]:
        """Each hero's share of the wins."""
        each = self.whole_cycles(games_each)
        return [total / WIN / each for total in self.play(Matches(bouts, each), each * len(bouts))] if bouts else []

    def trial(self, new: Bout, old: Bout | None, games: float, least: float = CLEARLY) -> Change:
        """With no `old`, the new bot is held to an even share. It is kept if it leads by `least` standard errors."""
        bouts = [new] if old is None else [new, old]
        each = self.whole_cycles(games / len(bouts))
        shares = self.shares(bouts, each)
        gain = shares[0] - (1 / self.plan.game.players if old is None else shares[1])
        # Adding two wins and two losses keeps a few games that all went one way from looking certain.
        tamed = [(share * each + 2) / (each + 4) for share in shares]
        error = sqrt(sum(share * (1 - share) for share in tamed) / (each + 4))
        return Change(
            self.played, new.side or "", Interval(gain, gain - 1.96 * error, gain + 1.96 * error), gain >= least * error
        )
