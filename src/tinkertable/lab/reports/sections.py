"""The tables and charts of a playtest."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import zip_longest

from tinkertable.common.errors import counted, listed
from tinkertable.engine.parts.statistics import Ledger, Trend
from tinkertable.lab.analysis.findings import example
from tinkertable.lab.analysis.measures import Measures
from tinkertable.lab.analysis.second_opinion import by_strength
from tinkertable.lab.analysis.skill import skill
from tinkertable.lab.plan import Plan
from tinkertable.lab.reports.rendering.outline import Bars, HeatMap, Histogram, Lines, Section
from tinkertable.lab.statistics import FEWEST_FOR_AN_INTERVAL, Share, share
from tinkertable.lab.tally import ABILITY, COMPARED_GAMES
from tinkertable.options.values import as_settings, changes_in_words

_LONG = 12


def house_rules(plan: Plan) -> str:
    changes = "; ".join(f"{title}: {value}" for title, value, _ in changes_in_words(plan.game.options))
    return changes or (f"none, but games begin {plan.beginning}" if plan.beginning else "the game as written")


def seating_facts(*plans: Plan) -> dict[str, str]:
    """Who played, and from where. The plans differ only in their bots."""
    plan, sides = plans[0], plans[0].game.sides()
    bots = [listed(one.bots) + ", rotating through the seats" for one in plans if len(set(one.bots)) > 1]
    stated = {
        "Bots": bots[0] if bots else f"{' in every seat, and then '.join(one.bots[0] for one in plans)} in every seat"
    }
    if sides and len(plan.seatings) > 1:
        stated["Seats"] = f"each {sides.noun} took each seat in turn"
    return stated | ({"Start": plan.beginning} if plan.beginning else {})


def facts(measures: Measures, stopped: bool) -> dict[str, str]:
    plan, tally = measures.plan, measures.tally
    cut = f" of the {plan.games:,} asked for (stopped early)" if stopped and tally.games < plan.games else ""
    if plan.precision is not None:
        reached = f" ({'enough' if measures.is_precise() else 'too few'} for ±{plan.precision:g} in 100)"
        cut = " (stopped early)" if cut else reached
    among = f" among the first {COMPARED_GAMES:,}" if tally.games > COMPARED_GAMES else ""
    stated = {
        "House rules": house_rules(plan),
        **({"Their keys": keys} if (keys := ", ".join(as_settings(plan.game.options))) else {}),
        **seating_facts(plan),
        "Games": f"{tally.games:,}{cut} with seed {plan.seed}, of which {len(tally.fingerprints):,} distinct{among}",
        "Draws": f"{tally.draws:,}",
        "Unfinished": f"{tally.games - tally.finished:,} (the cap is {counted(plan.max_decisions, 'decision')})",
    }
    if len(endings := measures.endings()) == 1:
        stated["Every game's end"] = endings[0].name
    if measures.trial and measures.trial.tally.decided:
        won, even = skill(measures.trial)
        stated["Skill"] = (
            f"against random play, {won.name} won {won.count:,} of {won.of:,} other games ({won.percent}, 95% "
            f"interval {won.interval}), where {even:.0%} is even"
        )
    return stated


def sections(measures: Measures, second: Measures | None) -> list[Section]:
    """Of the games between bots of another strength, only the wins are shown."""
    if not measures.tally.games:
        return []
    runs, played = by_strength(measures, second), _play(measures)
    if second:
        played = [replace(one, note=f"{one.note} Between {measures.plan.players}.") for one in played]
    found = [*side_by_side({run.plan.players: wins(run) for run in runs}), *played]
    # The long tables would bury the short ones.
    return sorted(found, key=lambda section: len(section.rows) > _LONG)


def side_by_side(by_players: Mapping[str, Iterable[Section]]) -> list[Section]:
    """Where two strengths of bot played, each title says which."""
    return [
        replace(one, title=f"{one.title}, with {players}") if len(by_players) > 1 else one
        for players, own in by_players.items()
        for one in own
    ]


def _play(measures: Measures) -> list[Section]:
    tally, game = measures.tally, measures.plan.game
    found = [_length(measures), *_leads(measures)]
    if (heat := game.statistics.heat) and tally.heat and (board := example(measures, "won", "any")):
        note = f"Redder areas saw more. There were {tally.heat.total():,} in all. {heat.note}"
        found.append(Section(heat.title, note.strip(), [], [], HeatMap(board, tally.heat)))
    for contest in game.statistics.contests:
        title, shares = f"{contest.fights.capitalize()} won, by {contest.heading.lower()}", measures.record_in(contest)
        note = f"Of the {contest.fights} that each took part in, on either side."
        if shares:
            found.append(_shares(title, note, shares, "Won", 0.5, Fought=[f"{one.of:,}" for one in shares]))
    found += [section for trend in game.statistics.trends for section in _course(trend, measures)]
    found += [section for ledger in game.statistics.ledgers for section in _yields(ledger, measures)]
    if len(endings := measures.endings()) > 1:
        found.append(_shares("How games ended", f"Of all {tally.games:,} games.", endings))
    found += _usage(measures, ABILITY, "Abilities", "used")
    for one in game.statistics.repertoires:
        found += _usage(measures, one.heading, f"How often each {one.heading.lower()} was {one.verb}", one.verb)
    return found


def _shares(
    title: str, note: str, shares: list[Share], unit: str = "Games", even: float | None = None, **more: list[str]
) -> Section:
    """`unit` is what each count is a count of, and `more` are further columns."""
    rows = [
        [one.name, f"{one.count:,}", one.percent, one.interval, *cells]
        for one, *cells in zip(shares, *more.values(), strict=True)
    ]
    return Section(title, note, [unit, "Share", "95% interval", *more], rows, Bars(shares, even))


def wins(measures: Measures) -> Iterator[Section]:
    tally, even, sides = measures.tally, measures.even_for_a_seat() or None, measures.sides()
    note = f"Of the {counted(tally.decided, 'game')} that had a winner."
    if tally.draws:
        note += f" Draws were {share('', tally.draws, tally.finished).percent} of the {tally.finished:,} finished."
    shared = f" In {tally.shared_wins:,} the win was shared, and counts for each winner." * bool(tally.shared_wins)

    def table(title: str, note: str, shares: list[Share], even: float | None) -> Section:
        """The sentences weigh sides by the games that had a winner, so the table must too."""
        decided = [share(one.name, one.count, tally.decided) for one in shares]
        more = {"Of finished": [one.percent for one in shares]} if tally.draws else {}
        return _shares(title, note, decided, "Wins", even, **more)

    yield table("Wins by seat", note + shared, measures.seats(), even)
    if len(set(measures.plan.bots)) > 1:
        yield table("Wins by bot", note + shared, measures.bots(), even)
    for heading, shares in measures.labels().items():
        title, tied = f"Wins by {heading.lower()}", " Each kept to its seat." * measures.goes_with_the_seat(heading)
        evens = {side.even for side in sides.get(heading, ())}
        if all(one.of == tally.finished for one in shares):
            yield table(title, note + tied, shares, min(evens) if len(evens) == 1 else None)
        else:
            yield _shares(title, "Of the finished games in which one side had it.", shares, "Wins", even)
        if heading == measures.rotated_heading():
            yield _wins_in_each_seat(measures, heading, [one.name for one in shares])


def _wins_in_each_seat(measures: Measures, heading: str, labels: list[str]) -> Section:
    by_label = {label: measures.wins_by_seat(heading, label) for label in labels}
    rows = [[label, *(one.percent for one in seats)] for label, seats in by_label.items()]
    note = f"What each {heading.lower()} won from each seat, of the games that had a winner."
    return Section(
        f"Wins by {heading.lower()} and seat", note, [f"As {one.name}" for one in measures.seats()], rows, None
    )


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
        rows = [[f"After {one.name}", one.percent, one.interval, f"{one.of:,}"] for one in held]
        chart = Lines("How much of the game had been played", [one.name for one in held], lines, 1 / game.players)
        yield Section(
            "The lead over time", note, ["The leader won", "95% interval", "Games with a leader"], rows, chart
        )


def _usage(measures: Measures, heading: str, title: str, verb: str) -> Iterator[Section]:
    tally, every = measures.tally, measures.usage(heading)
    shares, idle = [one for one in every if one.count], [one.name for one in every if not one.count]
    if heading != ABILITY:
        shares.sort(key=lambda one: -tally.uses[heading, one.name])
    if shares:
        uses = {"Per game": [f"{tally.uses[heading, one.name] / tally.games:.2f}" for one in shares]}
        never = f" Never {verb}: {'; '.join(idle)}." * bool(idle)
        note = f"How many games each was {verb} in, and how many times.{never}"
        section = _shares(title, note, shares, "Games", None, **uses)
        # Bars that are all full say nothing.
        yield replace(section, chart=None) if all(one.rate == 1 for one in shares) else section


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
            f"All its {ledger.yields} over all that was spent on it. Those {ledger.got} in under "
            f"{FEWEST_FOR_AN_INTERVAL} games, or with no {ledger.yields}, have no interval and come last."
        )
        rows = [[one.name, one.figure, one.interval, f"{one.games:,}"] for one in yields]
        yield Section(title, note, [f"Per {ledger.currency}", "95% interval", "Games"], rows, Bars(yields))
