"""Which seat, army, team or bot wins more than its share, in figures and in words."""

from collections.abc import Iterable, Iterator
from functools import partial

from tinkertable.common.errors import listed, some
from tinkertable.lab.analysis.findings import Evidence, Finding, Gist, example
from tinkertable.lab.analysis.measures import SEAT, Measures, Side
from tinkertable.lab.statistics import ENOUGH_GAMES, UNKNOWN, Interval, Share, games_to_tell, share

#: The chances of a false alarm that the findings may spend.
_FOR_SIDES, _FOR_BOTS = 0.03, 0.005
#: A distance from an even share that is large enough to suggest more games.
_LEAN = 0.04
#: In fewer games, what a seat draws by lot could stay with it by chance.
_FEWEST_FOR_A_TIE = 8


def wins_of(run: Measures, side: Side, confidence: float = 0.95) -> Share:
    """A side's share of the games that had a winner. Draws favour nobody, so they are left out."""
    return share(side.name, side.wins, run.tally.decided, confidence)


def wins_in_words(run: Measures, side: Side) -> str:
    won, tally = wins_of(run, side), run.tally
    of_all = f"{share('', side.wins, tally.finished).percent} of the {tally.finished:,} finished games, which is "
    return (
        f"{of_all if tally.draws else ''}{won.percent} of the {won.of:,} {'' if tally.draws else 'games '}that had a "
        f"winner (95% interval {won.interval}), where {side.even:.0%} is even"
    )


def furthest_from_even(run: Measures) -> Side | None:
    """The side whose share is furthest from even. Of two sides, which are equally far, it is the winner."""
    sides = [side for group in run.sides().values() for side in group] if run.tally.decided else []
    return max(sides, key=lambda side: (round(abs(_lean(run, side)), 9), _lean(run, side)), default=None)


def unfairness(run: Measures) -> Interval:
    """How far the furthest side is from an even share of the games that had a winner."""
    shares = [(wins_of(run, side), side.even) for group in run.sides().values() for side in group]
    if not shares or not run.tally.decided:
        return UNKNOWN
    offs = [Interval(won.rate or 0, won.low, won.high).distance_from(even) for won, even in shares]
    return Interval(*map(max, zip(*offs, strict=True)))


def favourites(run: Measures) -> list[tuple[str, Side]]:
    """Under each heading, the side that is furthest ahead of its share. The furthest comes first."""
    lean = partial(_lean, run)
    leaders = [(heading, max(group, key=lean)) for heading, group in run.sides().items() if run.tally.decided]
    return sorted(leaders, key=lambda leader: -lean(leader[1]))


def clear_leans(run: Measures) -> list[Side]:
    """Under each heading, the side that is clearly ahead of its share or, failing that, clearly behind it."""
    groups, found = [*run.sides().values()] or [run.rivals()], []
    confidence = _confidence(run, groups)
    for group in groups if run.tally.decided else ():
        best, worst = (pick(group, key=partial(_lean, run)) for pick in (max, min))
        if wins_of(run, best, confidence).low > best.even:
            found.append(best)
        elif wins_of(run, worst, confidence).high < worst.even:
            found.append(worst)
    return sorted(found, key=lambda side: -abs(_lean(run, side)))


def _confidence(run: Measures, groups: Iterable[list[Side]]) -> float:
    # Picking the best of several is several tests. The two of a pair are one.
    return run.confidence(_FOR_SIDES, sum(len(group) if len(group) > 2 else 1 for group in groups))


def advantages(run: Measures) -> Iterator[Finding]:
    confidence = _confidence(run, run.sides().values())
    for heading, best in favourites(run):
        name, figures, won = introduced(run, best), wins_in_words(run, best), wins_of(run, best)
        if wins_of(run, best, confidence).low > best.even:
            text = f"{name} has an advantage with {run.plan.players}: it won {figures}.{_by_seat(run, heading, best)}"
            shown, evidence = example(run, best.key), partial(_evidence, best)
            gist = Gist(f"{best.name} wins too often.", "Weaken it, or give the others a head start.")
            yield Finding("seat_advantage", text, gist, shown, evidence, subject=best.key)
        elif won.low > best.even or (_lean(run, best) > _LEAN and run.tally.finished >= ENOUGH_GAMES):
            needed = games_to_tell(won.rate or 0, best.even, confidence) * run.tally.games // won.of
            text = (
                f"With {run.plan.players}, {best.name} won {figures}. That may be chance: about {needed:,} such "
                "games would tell."
            )
            yield Finding(
                "few_games",
                text,
                Gist(f"{best.name} may have an advantage.", "Play more games."),
                is_minor=True,
                subject=best.key,
            )


def tie_to_seats(run: Measures) -> str:
    """A sentence on what never changed seats, if anything."""
    if not (tied := _tied(run)):
        return ""
    plan, nouns = run.plan, listed(heading.lower() for heading in tied)
    cause = "The starting position ties" if plan.beginning else "These rules tie"
    return f"{cause} each side's {nouns} to its seat, so these games cannot tell the seat's effect from the {nouns}'s."


def ties(run: Measures) -> Iterator[Finding]:
    if words := tie_to_seats(run):
        yield Finding("tied_to_seats", words, Gist("The sides never changed seats."))


def bot_advantage(run: Measures) -> Iterator[Finding]:
    bots, tally, even = run.plan.bots, run.tally, run.even_for_a_seat()
    best = max(range(len(bots)), key=lambda number: tally.bot_wins[number])
    side = Side(f"bot {best}", bots[best], tally.bot_wins[best], even)
    rivals = listed(dict.fromkeys(name for name in bots if name != side.name))
    if rivals and tally.decided and wins_of(run, side, run.confidence(_FOR_BOTS, len(bots))).low > even:
        text = f"The bot {side.name} beats {rivals}: over all seats it won {wins_in_words(run, side)}."
        yield Finding("bot_advantage", text, Gist(f"The bot {side.name} plays best."), example(run, side.key))


def _lean(run: Measures, side: Side) -> float:
    return side.wins / max(1, run.tally.decided) - side.even


def _evidence(side: Side, run: Measures) -> Evidence:
    same = [other for group in run.sides().values() for other in group if other.key == side.key]
    return [(wins_of(run, other), other.even) for other in same]


def _tied(run: Measures) -> list[str]:
    is_known = run.tally.finished >= _FEWEST_FOR_A_TIE and len(run.plan.seatings) == 1
    return [heading for heading in run.labels() if is_known and run.goes_with_the_seat(heading)]


def introduced(run: Measures, side: Side) -> str:
    """A side's name with what sets it apart, such as that it moves first."""
    if side not in run.sides().get(SEAT, ()):
        return side.name
    seat, first, tied = run.sides()[SEAT].index(side), run.plan.first_state().actor, _tied(run)
    traits = []
    if seat == first:
        traits.append("moves first")
    elif run.plan.game.players == 2 and first == 1 - seat:
        traits.append("moves second")
    if held := [label for own, label, where in sorted(run.tally.label_seats) if own in tied and where == seat]:
        traits.append(f"always has {some(held)}")
    return f"{side.name}, which {listed(traits)}," if traits else side.name


def _by_seat(run: Measures, heading: str, side: Side) -> str:
    if heading != run.rotated_heading() or run.plan.game.players > 2:
        return ""
    seats = [f"{one.percent} as {one.name}" for one in run.wins_by_seat(heading, side.name) if one.of]
    return f" It won {listed(seats)}."
