"""Findings about single pieces, units, items and abilities: too strong, or never used."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from tinkertable.common.errors import some
from tinkertable.engine.parts.statistics import Contest
from tinkertable.lab.analysis.findings import Evidence, Finding, Gist, example
from tinkertable.lab.analysis.measures import Measures
from tinkertable.lab.statistics import ENOUGH_GAMES, Share, share
from tinkertable.lab.tally import ABILITY

#: The chance of a false alarm that each of `dominant` and `uneven` may spend, over all that it tests.
_FALSE_ALARM = 0.005
_WINS_ITS_FIGHTS = 0.6
#: Of the way from the wins that its holder would get anyway to all of them. Winners tend to use more of everything.
_BY_HOLDING, _BY_USING = 0.2, 0.5
_HARDLY_EVER = 0.05
UNTRIED = "That may be the rules, or only the bots' taste."


@dataclass(frozen=True)
class _Field:
    """Things that are weighed against each other."""

    heading: str
    #: Each one's record at a confidence, with the bar that makes it dominant.
    records: Callable[[Measures, float], Evidence]
    #: A sentence with a place for those that are.
    sentence: str


def dominant(measures: Measures) -> Iterator[Finding]:
    fields = [*_fields(measures)]
    tests = sum(len(field.records(measures, 0.95)) for field in fields)
    for field in fields:
        cleared = [
            one for one, bar in field.records(measures, measures.confidence(_FALSE_ALARM, tests)) if one.low > bar
        ]
        if strong := sorted(cleared, key=lambda one: -one.low):
            yield Finding(
                "dominant",
                f"With {measures.plan.players}, {field.sentence.replace('{}', _named(field.heading, strong), 1)}",
                Gist(f"{_briefly(field.heading, strong)} may be too strong.", "Weaken it, and compare."),
                example(measures, *(f"{field.heading}: {one.name}" for one in strong), "won"),
                partial(_records_of, field, {one.name for one in strong}),
                subject=field.sentence,
            )


def uneven(measures: Measures) -> Iterator[Finding]:
    """The best of many looks good by luck, so only those that stand clear of even are named."""
    contests = measures.plan.game.statistics.contests
    tests = sum(len(set(contest.names)) for contest in contests)
    for contest in contests:
        records = measures.record_in(contest, measures.confidence(_FALSE_ALARM, tests))
        if weak := [one for one in reversed(records) if one.high < 0.5]:
            yield Finding(
                "uneven",
                f"With {measures.plan.players}, the weakest by {contest.heading.lower()} in the {contest.fights} that "
                f"took place: {_named(contest.heading, weak)}. Each won clearly fewer than half.",
                Gist(f"{_briefly(contest.heading, weak)} may be too weak.", "Strengthen it, and compare."),
                example(measures, "won", "any"),
                partial(_defeats, contest, {one.name for one in weak}),
                is_of_a_lack=True,
                is_minor=True,
                subject=contest.heading,
            )


def unused(measures: Measures) -> Iterator[Finding]:
    plan, games = measures.plan, measures.tally.games
    verbs = {ABILITY: ""} | {one.heading: one.verb for one in plan.game.statistics.repertoires}
    for heading, verb in verbs.items() if games >= ENOUGH_GAMES else ():
        if idle := [one for one in measures.usage(heading) if not one.count]:
            names = [one.name for one in idle]
            what = f"the {plan.players} never {verb} {some(names)}"
            if heading == ABILITY:
                what = f"{some([f'“{name}”' for name in names])} never happened with {plan.players}"
            text = f"In {games:,} games, {what}. {UNTRIED}"
            evidence = partial(_games_without, heading, set(names))
            lack = "never happened" if heading == ABILITY else f"{'was' if len(idle) == 1 else 'were'} never {verb}"
            gist = Gist(f"{_briefly(heading, idle)} {lack}.", "Make such things easier or more useful, or drop them.")
            shown = example(measures, "won", "any")
            yield Finding("unused", text, gist, shown, evidence, is_of_a_lack=True, subject=heading, names=(*names,))


def _fields(measures: Measures) -> Iterator[_Field]:
    game, sides = measures.plan.game, measures.sides()
    for contest in game.statistics.contests:
        yield _Field(
            contest.heading,
            partial(_fights, contest),
            f"the strongest by {contest.heading.lower()} won clearly more than {_WINS_ITS_FIGHTS:.0%} of their "
            f"{contest.fights}: {{}}. That reflects which {contest.fights} the bots chose, as well as strength.",
        )
    for heading in measures.labels():
        if heading not in sides and not measures.goes_with_the_seat(heading):
            yield _Field(
                heading,
                partial(_holders, heading),
                f"winning went with one {heading.lower()} more than others: {{}}. It may be the cause, or only go "
                "with something else, such as choosing first.",
            )
    for heading, verb in ({ABILITY: "used"} | {one.heading: one.verb for one in game.statistics.repertoires}).items():
        yield _Field(
            heading,
            partial(_sole_users, heading),
            f"the only side that {verb} this {heading.lower()} usually won: {{}}. It may be too strong, or only be "
            "what a side does when it is already winning. Weaken it and compare to find out.",
        )


def _fights(contest: Contest, run: Measures, confidence: float) -> Evidence:
    return [(one, _WINS_ITS_FIGHTS) for one in run.record_in(contest, confidence)]


def _holders(heading: str, run: Measures, confidence: float) -> Evidence:
    tally, records = run.tally, []
    winners_a_game = tally.bot_wins.total() / max(1, tally.finished)
    for one in run.labels().get(heading, ()):
        anyway = min(1, run.seats_held(heading, one) * winners_a_game)
        records.append((share(one.name, one.count, one.of, confidence), anyway + _BY_HOLDING * (1 - anyway)))
    return records


def _sole_users(heading: str, run: Measures, confidence: float) -> Evidence:
    goals = {kind.ability for kind in run.plan.game.events if kind.is_the_goal and heading == ABILITY}
    records = [run.sole_use(heading, one.name, confidence) for one in run.usage(heading) if one.name not in goals]
    return [(one, anyway + _BY_USING * (1 - anyway)) for one, anyway in records]


def _records_of(field: _Field, names: set[str], run: Measures) -> Evidence:
    return [(one, bar) for one, bar in field.records(run, 0.95) if one.name in names]


def _defeats(contest: Contest, names: set[str], run: Measures) -> Evidence:
    return [(one.turned_round(), 0.5) for one in run.record_in(contest) if one.name in names]


def _games_without(heading: str, names: set[str], run: Measures) -> Evidence:
    return [(one.turned_round(), 1 - _HARDLY_EVER) for one in run.usage(heading) if one.name in names]


def _named(heading: str, shares: list[Share]) -> str:
    """A name as it stands in a finding. An ability's name is a whole sentence."""
    names = [f"“{one.name}”" if heading == ABILITY else one.name for one in shares]
    return some([f"{name} ({one.percent} of {one.of:,})" for name, one in zip(names, shares, strict=True)])


def _briefly(heading: str, shares: list[Share]) -> str:
    return some([f"“{one.name}”" for one in shares], 1) if heading == ABILITY else some([one.name for one in shares], 2)
