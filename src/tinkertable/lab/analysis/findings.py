"""A finding, with its evidence and its example, and whether it holds with other bots."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from tinkertable.bots.saved import SavedBot
from tinkertable.common.errors import some
from tinkertable.engine.records import Record
from tinkertable.lab.analysis.measures import Measures
from tinkertable.lab.plan import Plan
from tinkertable.lab.statistics import Share, games_to_tell

#: Shares that a finding says are high, each with the bar that it had to clear.
Evidence = Sequence[tuple[Share, float]]
#: The kinds that rest on further games against random play.
OF_SKILL = ("luck", "weak_bot")


@dataclass(frozen=True)
class Example:
    plan: Plan
    #: From 0.
    number: int
    actions: tuple[int, ...]
    #: What it was chosen for, as a key of the tally's `examples`.
    shows: str = field(default="any", compare=False)
    #: After how many of its actions it shows that, and what to look at, where `shows` does not tell.
    moment: tuple[int, str] | None = field(default=None, compare=False)

    def record(self) -> Record:
        return self.plan.record(self.actions)


@dataclass(frozen=True)
class Check:
    bots: tuple[str, ...]
    verdict: Literal["holds", "fails", "unclear"]
    text: str


@dataclass(frozen=True)
class Gist:
    """A finding with no figures."""

    headline: str
    #: What to change.
    advice: str = ""


@dataclass(frozen=True)
class Remedy:
    """A change to try, and the run that would show whether it helps."""

    run: Literal["playtest", "compare", "tune"]
    #: Such as "Turn off “Castling”." A tuning has none, since it looks for the change.
    words: str = ""
    options: Mapping[str, Any] = field(default_factory=dict)
    aim: str = "fair"


class Opponent(NamedTuple):
    """A bot that plays an exploit."""

    bot: SavedBot
    seat: int


@dataclass(frozen=True)
class Finding:
    kind: str
    text: str
    gist: Gist
    example: Example | None = None
    #: Reads the evidence from any run of the same game. None for a remark about the run itself.
    evidence: Callable[[Measures], Evidence] | None = None
    #: Its shares count what did not happen, so in words they are turned round.
    is_of_a_lack: bool = False
    #: It goes after those that are not.
    is_minor: bool = False
    #: What it is about, where a run can have several of its kind.
    subject: str = ""
    #: The things that it is about, where trying them could say more.
    names: tuple[str, ...] = ()
    #: For one that has no `evidence` to check with other bots.
    sureness: str = ""
    remedy: Remedy | None = None
    opponent: Opponent | None = None

    def checked(self, first: Measures, second: Measures) -> Check | None:
        if self.evidence is None:
            return None
        before = {one.name: one for one, _ in self.evidence(first)}
        again, bots = self.evidence(second), second.plan.players
        doubtful = [(one, bar) for one, bar in again if one.low <= bar]
        gone = [one for one, bar in doubtful if one.name in before and one.high < max(bar, before[one.name].low)]
        if again and not doubtful:
            return Check(
                second.plan.bots, "holds", f"It holds with {bots}: {self._figures([o for o, _ in again], len(again))}."
            )
        if gone:
            verb = "does not hold" if len(gone) == len(again) else "holds at most in part"
            return Check(second.plan.bots, "fails", f"It {verb} with {bots}: {self._figures(gone, len(again))}.")
        known = [(one, before[one.name].rate or 0, bar) for one, bar in doubtful if one.of and one.name in before]
        if not known:
            return Check(second.plan.bots, "unclear", f"The games with {bots} say nothing about it.")
        games = (second.trial if self.kind in OF_SKILL and second.trial else second).tally.games
        needed = max(games_to_tell(rate, min(bar, 0.999)) * games // one.of for one, rate, bar in known)
        figures = self._figures([one for one, _, _ in known], len(again))
        return Check(
            second.plan.bots,
            "unclear",
            f"{games:,} games with {bots} are too few to tell whether they differ: {figures}. "
            f"About {max(needed, 2 * games):,} would do.",
        )

    def _figures(self, shares: list[Share], among: int) -> str:
        """Of some among the finding's shares."""
        shares = [one.turned_round() if self.is_of_a_lack else one for one in shares]
        if len(shares) > 1 and not any(one.count for one in shares):
            return f"none of them in {shares[0].of:,} games"
        if len(shares) > 1:
            return some([f"{one.name} {one.percent}" for one in shares])
        [one] = shares
        return f"{f'{one.name} ' * (among > 1)}{one.percent} of {one.of:,} (95% interval {one.interval})"


def example(measures: Measures, *wanted: str) -> Example | None:
    """The first game that shows the first of these that any game shows."""
    examples = measures.tally.examples
    shown = next((shown for shown in wanted if shown in examples), None)
    return None if shown is None else Example(measures.plan.for_game(examples[shown][0]), *examples[shown], shown)
