"""A report's parts in reading order, which the terminal and the HTML file both show."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from tinkertable.engine.declarations import specs_of
from tinkertable.engine.errors import counted, listed
from tinkertable.engine.events import Ledger, Trend
from tinkertable.engine.options import changes_in, shown
from tinkertable.lab.findings import findings
from tinkertable.lab.measures import Measures
from tinkertable.lab.statistics import Estimate, Share, share
from tinkertable.lab.tally import COMPARED_GAMES

_LONG = 12
METHOD = (
    "Bots are not people: these figures show what the rules reward at this level of play. An interval is the "
    "range of true values that fit these games (95%)."
)


@dataclass(frozen=True)
class Section:
    title: str
    note: str
    headings: list[str]
    #: Each begins with its name.
    rows: list[list[str]]
    #: What its chart shows: shares, a bar for each row, or a line for each name.
    chart: list[Share] | list[Estimate] | dict[str, list[Estimate]]


def summary(measures: Measures) -> list[str]:
    if not measures.tally.games:
        return ["No game was played to its end."]
    found = [finding.text for finding in findings(measures)]
    return found or ["Nothing stands out: these games show no clear advantage for any side."]


def facts(measures: Measures) -> dict[str, str]:
    plan, tally = measures.plan, measures.tally
    specs = specs_of(plan.game.options_class)
    changes = [f"{key}={shown(specs[key], value)}" for key, value in changes_in(plan.game.options).items()]
    stopped = f" of the {plan.games:,} asked for (stopped early)" if tally.games < plan.games else ""
    among = f" among the first {COMPARED_GAMES:,}" if tally.games > COMPARED_GAMES else ""
    length = "{mean:,.1f} decisions on average, median {median:,g}, 90% within {p90:,}"
    distinct = f"{len(tally.fingerprints):,} distinct{among}"
    return {
        "House rules": ", ".join(changes) or "none: the game as written",
        "Bots": listed(plan.bots) + (", rotating through the seats" if len(set(plan.bots)) > 1 else ""),
        "Games": f"{tally.games:,}{stopped} with seed {plan.seed}, of which {distinct}",
        "Draws": f"{tally.draws:,}",
        "Unfinished": f"{tally.games - tally.finished:,} (the cap is {counted(plan.max_decisions, 'decision')})",
        "Length": length.format_map(measures.length()) if tally.games else "–",
    }


def sections(measures: Measures) -> list[Section]:
    tally, game = measures.tally, measures.plan.game
    if not tally.games:
        return []
    finished = f"Of {tally.finished:,} finished games."
    shared = f" In {tally.shared_wins:,} the win was shared, and counts for each winner." * bool(tally.shared_wins)
    found = [
        _shares("Wins by seat", finished + shared, [*measures.seats(), share("Draw", tally.draws, tally.finished)])
    ]
    if len(set(measures.plan.bots)) > 1:
        found.append(_shares("Wins by bot", finished + shared, measures.bots(), "Wins"))
    for heading, shares in measures.labels().items():
        always = all(one.of == tally.finished for one in shares)
        note = finished if always else "Of the finished games in which one side had it."
        note += " Each kept to one seat." if measures.goes_with_the_seat(heading) else ""
        found.append(_shares(f"Wins by {heading.lower()}", note, shares, "Wins"))
    for contest in game.contests():
        title, shares = f"{contest.fights.capitalize()} won, by {contest.heading.lower()}", measures.record_in(contest)
        note = f"Of the {contest.fights} that each took part in, on either side."
        if shares:
            found.append(_shares(title, note, shares, "Won", Fought=[f"{one.of:,}" for one in shares]))
    found += [section for trend in game.trends() for section in _course(trend, measures)]
    found += [section for ledger in game.ledgers() for section in _accounts(ledger, measures)]
    # The long tables would bury the short ones.
    found.sort(key=lambda section: len(section.rows) > _LONG)
    found.append(_shares("How games ended", f"Of all {tally.games:,} games.", measures.endings()))
    if abilities := measures.abilities():
        uses = {"Per game": [f"{tally.events[kind] / tally.games:.2f}" for kind in abilities]}
        note = "How many games each one appeared in, and how often it was used."
        found.append(_shares("Abilities", note, [*abilities.values()], "Games", **uses))
    return found


def _shares(title: str, note: str, shares: list[Share], unit: str = "Games", **more: list[str]) -> Section:
    """`unit` is what each count is a count of, and `more` are further columns."""
    rows = [
        [one.name, f"{one.count:,}", one.percent, one.interval, *cells]
        for one, *cells in zip(shares, *more.values(), strict=True)
    ]
    return Section(title, note, [unit, "Share", "95% interval", *more], rows, shares)


def _course(trend: Trend, measures: Measures) -> Iterator[Section]:
    # A round that few games reach would speak for odd games only.
    enough = measures.tally.games / 10
    lines = {name: [one for one in line if one.games >= enough] for name, line in measures.course(trend).items()}
    rounds = [[one for one in each if one] for each in zip_longest(*lines.values())]
    rows = [
        [
            f"Round {number + 1}",
            *(f"{line[number].value:,.1f}" if number < len(line) else "–" for line in lines.values()),
            f"{max(one.games for one in each):,}",
        ]
        for number, each in enumerate(rounds)
    ]
    if rows:
        note = "The average as a turn ends, in the games that lasted so long."
        yield Section(f"{trend.title} over time", note, [*lines, "Games"], rows[:: len(rows) // _LONG + 1], lines)


def _accounts(ledger: Ledger, measures: Measures) -> Iterator[Section]:
    accounts, games, kind = measures.accounts(ledger), measures.tally.games, ledger.heading.lower()
    yields = sorted(
        (one.per_cost for one in accounts if one.per_cost and one.per_cost.value is not None),
        key=lambda one: (one.low is None, -(one.value or 0)),
    )
    if yields:
        title = f"{ledger.yields.capitalize()} per {ledger.currency}, by {kind}"
        note = (
            f"All its {ledger.yields} over all that was spent on it. One that was seldom {ledger.got} has no interval."
        )
        rows = [[one.name, one.figure, one.interval, f"{one.games:,}"] for one in yields]
        yield Section(title, note, [f"Per {ledger.currency}", "95% interval", "Games"], rows, yields)
    shares, counts = [share(one.name, one.games, games) for one in accounts], [one.per_game for one in accounts]
    note = f"How many games it was {ledger.got} in, and how many times."
    more = {"Per game": [f"{count:.2f}" for count in counts]}
    yield _shares(f"How often each {kind} was {ledger.got}", note, shares, "Games", **more)
