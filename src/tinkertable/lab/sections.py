"""The tables and charts of a playtest."""

from collections.abc import Iterator
from itertools import zip_longest

from tinkertable.engine.declarations import specs_of
from tinkertable.engine.errors import counted, listed
from tinkertable.engine.events import Ledger, Trend
from tinkertable.engine.game import Game
from tinkertable.engine.options import changes_in, changes_in_words, shown
from tinkertable.lab.findings import example
from tinkertable.lab.flaws import skill
from tinkertable.lab.measures import Measures
from tinkertable.lab.showing.outline import Bars, HeatMap, Histogram, Lines, Section
from tinkertable.lab.statistics import Share, share
from tinkertable.lab.tally import ABILITY, COMPARED_GAMES

_LONG = 12


def house_rules(game: Game) -> str:
    return "; ".join(f"{title}: {value}" for title, value, _ in changes_in_words(game.options)) or "the game as written"


def _as_flags(game: Game) -> str:
    specs = specs_of(game.options_class)
    changes = [f"{key}={shown(specs[key], value)}" for key, value in changes_in(game.options).items()]
    return ", ".join(changes)


def facts(measures: Measures, stopped: bool) -> dict[str, str]:
    plan, tally = measures.plan, measures.tally
    cut = f" of the {plan.games:,} asked for (stopped early)" if stopped and tally.games < plan.games else ""
    if plan.precision is not None:
        reached = f" ({'enough' if measures.is_precise() else 'too few'} for ±{plan.precision:g} points)"
        cut = " (stopped early)" if cut else reached
    among = f" among the first {COMPARED_GAMES:,}" if tally.games > COMPARED_GAMES else ""
    stated = {
        "House rules": house_rules(plan.game),
        **({"Their keys": keys} if (keys := _as_flags(plan.game)) else {}),
        "Bots": listed(plan.bots) + (", rotating through the seats" if len(set(plan.bots)) > 1 else ""),
        "Games": f"{tally.games:,}{cut} with seed {plan.seed}, of which {len(tally.fingerprints):,} distinct{among}",
        "Draws": f"{tally.draws:,}",
        "Unfinished": f"{tally.games - tally.finished:,} (the cap is {counted(plan.max_decisions, 'decision')})",
    }
    if plan.start is not None or plan.opening:
        stated["Start"] = (
            f"after {counted(len(plan.opening), 'action')} of a saved game" if plan.opening else "a position"
        )
    if measures.trial and measures.trial.tally.decided:
        won, even = skill(measures.trial)
        stated["Skill"] = (
            f"against random play, {won.name} won {won.count:,} of {won.of:,} other games (95% interval "
            f"{won.interval}), where {even:.0%} is even"
        )
    return stated


def sections(measures: Measures) -> list[Section]:
    tally, game = measures.tally, measures.plan.game
    if not tally.games:
        return []
    found = [*_wins(measures), _length(measures), *_leads(measures)]
    if (heat := game.heat()) and tally.heat and (board := example(measures, "won", "any")):
        note = f"The redder, the more of the {tally.heat.total():,} in all games. {heat.note}"
        found.append(Section(heat.title, note.strip(), [], [], HeatMap(board, tally.heat)))
    for contest in game.contests():
        title, shares = f"{contest.fights.capitalize()} won, by {contest.heading.lower()}", measures.record_in(contest)
        note = f"Of the {contest.fights} that each took part in, on either side."
        if shares:
            found.append(_shares(title, note, shares, "Won", 0.5, Fought=[f"{one.of:,}" for one in shares]))
    found += [section for trend in game.trends() for section in _course(trend, measures)]
    found += [section for ledger in game.ledgers() for section in _yields(ledger, measures)]
    found.append(_shares("How games ended", f"Of all {tally.games:,} games.", measures.endings()))
    found += _usage(measures, ABILITY, "Abilities", "used")
    for one in game.repertoires():
        found += _usage(measures, one.heading, f"How often each {one.heading.lower()} was {one.verb}", one.verb)
    # The long tables would bury the short ones.
    return sorted(found, key=lambda section: len(section.rows) > _LONG)


def _shares(
    title: str, note: str, shares: list[Share], unit: str = "Games", even: float | None = None, **more: list[str]
) -> Section:
    """`unit` is what each count is a count of, and `more` are further columns."""
    rows = [
        [one.name, f"{one.count:,}", one.percent, one.interval, *cells]
        for one, *cells in zip(shares, *more.values(), strict=True)
    ]
    return Section(title, note, [unit, "Share", "95% interval", *more], rows, Bars(shares, even))


def _wins(measures: Measures) -> Iterator[Section]:
    tally, players = measures.tally, measures.plan.game.players
    finished, even = f"Of {tally.finished:,} finished games.", None if tally.shared_wins else 1 / players
    shared = f" In {tally.shared_wins:,} the win was shared, and counts for each winner." * bool(tally.shared_wins)
    seats = [*measures.seats(), share("Draw", tally.draws, tally.finished)]
    yield _shares("Wins by seat", finished + shared, seats, "Games", even)
    if len(set(measures.plan.bots)) > 1:
        yield _shares("Wins by bot", finished + shared, measures.bots(), "Wins", even)
    for heading, shares in measures.labels().items():
        always = all(one.of == tally.finished for one in shares)
        note = finished if always else "Of the finished games in which one side had it."
        note += " Each kept to one seat." if measures.goes_with_the_seat(heading) else ""
        yield _shares(f"Wins by {heading.lower()}", note, shares, "Wins", 0.5 if len(shares) == 2 else even)


def _length(measures: Measures) -> Section:
    lengths, length = measures.tally.lengths, measures.length()
    figures = {"Shortest": min(lengths), "Median": length["median"], "Average": length["mean"]}
    figures |= {"90% are within": length["p90"], "Longest": max(lengths)}
    rows = [[name, f"{figure:,.1f}".removesuffix(".0")] for name, figure in figures.items()]
    return Section("Length", "In players' decisions, over all games.", ["Decisions"], rows, Histogram({"": lengths}))


def _leads(measures: Measures) -> Iterator[Section]:
    game, tenths = measures.plan.game, range(1, 10)
    held = [measures.lead_held(tenth) for tenth in tenths]
    if any(one.of for one in held):
        lines = {"Whoever was ahead went on to win": held}
        for seat in range(game.players if game.players < 6 else 0):
            lines[f"{game.seat_name(seat)} was ahead"] = [measures.ahead(tenth, seat) for tenth in tenths]
        note = f"By the bots' own judgement, in {measures.ahead(1, 0).of:,} games that had a winner."
        rows = [[f"After {one.name}", one.percent, one.interval] for one in held]
        chart = Lines("How much of the game had been played", [one.name for one in held], lines, 1 / game.players)
        yield Section("The lead over time", note, ["The leader won", "95% interval"], rows, chart)


def _usage(measures: Measures, heading: str, title: str, verb: str) -> Iterator[Section]:
    tally, shares = measures.tally, measures.usage(heading)
    if heading != ABILITY:
        shares.sort(key=lambda one: -tally.uses[heading, one.name])
    if shares:
        uses = {"Per game": [f"{tally.uses[heading, one.name] / tally.games:.2f}" for one in shares]}
        yield _shares(title, f"How many games each was {verb} in, and how many times.", shares, "Games", None, **uses)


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
        chart = Lines("Round", [str(number + 1) for number in range(len(rows))], lines)
        yield Section(f"{trend.title} over time", note, [*lines, "Games"], rows[:: len(rows) // _LONG + 1], chart)


def _yields(ledger: Ledger, measures: Measures) -> Iterator[Section]:
    accounts, kind = measures.accounts(ledger), ledger.heading.lower()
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
        yield Section(title, note, [f"Per {ledger.currency}", "95% interval", "Games"], rows, Bars(yields))
