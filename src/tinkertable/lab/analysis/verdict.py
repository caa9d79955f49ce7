"""The answer that a report opens with: whether the game is fair, how much skill counts, and how long it lasts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from tinkertable.bots.levels import LEVELS
from tinkertable.bots.strategies import has_shipped_styles
from tinkertable.common.errors import counted, listed
from tinkertable.lab.analysis.fairness import clear_leans, introduced, wins_of
from tinkertable.lab.analysis.flaws import repeats
from tinkertable.lab.analysis.measures import Measures, Side
from tinkertable.lab.analysis.skill import luck, skill, weak_bot
from tinkertable.lab.solver.solve import Solution
from tinkertable.lab.statistics import ENOUGH_GAMES, median

#: From an even share: a side that leans less is not called favoured, and a fair game's intervals reach no further.
_LEAST_LEAN, _WIDEST_FOR_FAIR = 0.05, 0.10
_WEAK = {"random": "in random play", "beginner": "between beginners", "easy": "between beginners"}
_EVERYONES = ", counting every player's"
_GOOD = "between good players"
#: Of the way from an even share to every game: what a bot wins against random play where skill counts for a lot.
_MUCH_SKILL = 0.7


@dataclass(frozen=True)
class Verdict:
    #: None where the games cannot tell, or where players of different strength disagree.
    fair: bool | None
    headline: str
    #: By subject, such as "Length".
    lines: dict[str, str]
    #: The same in fewer words, for a phone's first screen.
    briefly: dict[str, str] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return " ".join([self.headline, *self.lines.values()])


@dataclass(frozen=True)
class _Lean:
    #: The side's, as in "seat 0".
    key: str
    is_ahead: bool
    name: str = field(compare=False)


@dataclass(frozen=True)
class _Reading:
    """What one strength of play says about fairness."""

    #: Such as "between beginners".
    among: str
    fair: bool | None
    sentence: str
    leans: tuple[_Lean, ...] = ()
    #: Weak players may not find the way to use an advantage.
    can_vouch: bool = True

    @property
    def standing(self) -> str:
        kinds = {"an advantage": True, "a handicap": False}
        names = {kind: [one.name for one in self.leans if one.is_ahead == ahead] for kind, ahead in kinds.items()}
        return listed(f"{kind} for {listed(own)}" for kind, own in names.items() if own) or "a fair game"

    def agrees_with(self, other: "_Reading") -> bool:
        return self.fair == other.fair and bool(self.fair or set(self.leans) & set(other.leans))


def verdict(runs: Sequence[Measures], solved: Solution | None = None, has_exploit: bool = False) -> Verdict:
    """The runs come with the stronger bots first."""
    first = runs[0]
    if not first.tally.games:
        return Verdict(None, "No game was played to its end.", {})
    readings = [*map(_reading, runs)] if first.plan.game.players > 1 else []
    readings = [_perfect_play(first, solved), *readings] if solved else readings
    fair, headline = _weighed(readings) if readings else (None, "With one player, there is nobody to be unfair to.")
    if has_exploit:
        headline += f" {'But a' if fair else 'A'} simple trick breaks it."
    lines = {
        "Who wins": " ".join(one.sentence for one in readings),
        "Skill": next(filter(None, map(_skill, runs)), ""),
        "Length": _length(first),
        "Take care": _caution(first),
    }
    wins = next((one.sentence for one in readings if one.fair is False), readings[0].sentence if readings else "")
    briefly = lines | {
        "Who wins": wins,
        "Skill": lines["Skill"].partition(":")[0] + ".",
        "Length": lines["Length"].replace(_EVERYONES, ""),
    }
    told = [subject for subject, words in lines.items() if words]
    return Verdict(fair, headline, *({subject: own[subject] for subject in told} for own in (lines, briefly)))


def _weighed(readings: list[_Reading]) -> tuple[bool | None, str]:
    best, known = readings[0], [one for one in readings if one.fair is not None]
    for reading in reversed(known):
        if other := next((one for one in reversed(known) if not reading.agrees_with(one)), None):
            pair = sorted((reading, other), key=lambda one: -readings.index(one))
            both = ", and ".join(f"{one.standing} {one.among}" for one in pair)
            return None, f"It depends on who plays: {both}."
    if best.fair is None:
        return None, "These games cannot tell whether it is fair."
    if not best.fair:
        return False, f"Not fair: there is {best.standing}."
    if not best.can_vouch:
        return None, f"It is even {best.among}, but better players may find an advantage."
    return True, "It looks fair."


def _reading(run: Measures) -> _Reading:
    tally, bots = run.tally, set(run.plan.bots)
    level = run.plan.bots[0] if len(bots) == 1 else ""
    among = _WEAK.get(level, _GOOD if level in (*LEVELS, *run.plan.saved) else "between these players")
    who = f"{among.capitalize()} ({run.plan.players})"
    if leans := [side for side in clear_leans(run) if abs(_rate(run, side) - side.even) >= _LEAST_LEAN]:
        wins = listed(f"{introduced(run, side)} won {_in_100(_rate(run, side))}" for side in leans)
        even = f", where {_in_100(leans[0].even)} is even" * (leans[0].even != 0.5)
        worded = [_Lean(side.key, _rate(run, side) > side.even, side.name) for side in leans]
        return _Reading(among, False, f"{who}, {wins}{' that had a winner' * bool(tally.draws)}{even}.", (*worded,))
    if doubt := next(_doubts(run), None):
        return _Reading(among, None, f"{who}, {doubt}.")
    most = max(_rate(run, side) for side in run.rivals())
    can_vouch = level not in _WEAK or any(luck(run))
    return _Reading(among, True, f"{who}, no side won more than {_in_100(most)}.", can_vouch=can_vouch)


def _doubts(run: Measures) -> Iterator[str]:
    """Why games in which no side clearly leads may still not show a fair game."""
    tally = run.tally
    if tally.games >= ENOUGH_GAMES / 4 and 2 * tally.decided < tally.games:
        yield f"only {tally.decided:,} of {tally.games:,} games had a winner"
    if len(set(run.plan.bots)) > 1:
        yield "the better bot can win from any seat, which hides a seat's advantage"
    if any(weak_bot(run)):
        yield "the play was worse than random, so the wins say little"
    if any(repeats(run)) and not run.plan.game.has_chance:
        yield "the same few games were played again and again"
    for side in run.rivals():
        won, widest = wins_of(run, side), min(_WIDEST_FOR_FAIR, side.even / 2)
        if max(won.high - side.even, side.even - won.low) > widest:
            shares = f"{round(100 * won.low)} to {_in_100(won.high)}"
            yield f"{counted(tally.games, 'game')} leave it open: {side.name} might win anything from {shares}"


def _perfect_play(run: Measures, solved: Solution) -> _Reading:
    among = "with perfect play"
    if solved.winner is None:
        return _Reading(among, True, "With perfect play, nobody can force a win.")
    name = run.plan.game.seat_name(solved.winner)
    lean = _Lean(f"seat {solved.winner}", True, name)
    return _Reading(among, False, f"With perfect play, {name} always wins.", (lean,))


def _skill(run: Measures) -> str:
    if not run.trial or not run.trial.tally.decided:
        return ""
    won, even = skill(run.trial)
    if any(weak_bot(run)):
        how = "Choices matter, but the bots make the wrong ones"
    elif any(luck(run)):
        how = "It is nearly all luck"
    elif won.low <= even:
        how = "It is too early to say how much skill counts"
    else:
        is_much = (won.rate or 0) >= even + _MUCH_SKILL * (1 - even)
        how = "Skill counts for a lot" if is_much else "Both skill and luck count"
    return f"{how}: the {won.name} bot beat random play in {won.count:,} of {counted(won.of, 'game')}."


def _length(run: Measures) -> str:
    tally, unfinished = run.tally, run.tally.games - run.tally.finished
    if 2 * unfinished > tally.games:
        return f"Most games had not ended after {counted(run.plan.max_decisions, 'decision')}."
    draws = f" {_in_100(tally.draws / tally.games)} were drawn." * (20 * tally.draws >= tally.games)
    return f"A usual game takes {counted(round(median(tally.lengths)), 'decision')}{_EVERYONES}.{draws}"


def _caution(run: Measures) -> str:
    game = run.plan.game
    if game.weights is None or not game.weights.sides or run.plan.bots[0] not in LEVELS[2:] or has_shipped_styles(game):
        return ""
    return "These bots learned the game without your house rules. Trained bots learn them first, and may disagree."


def _rate(run: Measures, side: Side) -> float:
    return wins_of(run, side).rate or 0


def _in_100(rate: float) -> str:
    if rate in (0, 1):
        return "every game" if rate else "no game"
    return f"{round(100 * rate)} {'game' if round(100 * rate) == 1 else 'games'} in 100"
