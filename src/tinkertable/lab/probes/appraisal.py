"""Measuring what a side loses when a thing is forbidden, and gains when it is pressed to use it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from math import sqrt
from statistics import median

from tinkertable.bots.traits import Traits
from tinkertable.lab.analysis.findings import Example
from tinkertable.lab.analysis.worths import LARGE, Thing, Worth, Yield
from tinkertable.lab.probes.testbed import Testbed, Unlisted
from tinkertable.lab.probes.things import things_in
from tinkertable.lab.probes.trials import COUNTS, FORBIDDEN, FREE, PRESSED, Trials
from tinkertable.lab.statistics import Interval, share
from tinkertable.lab.tally import Tally
from tinkertable.lab.training.coach import Stopped
from tinkertable.lab.training.drills import WIN

#: As shares of the testbed's games: what each thing adds to the appraisal's, and the least and the most in all.
_FOR_EACH, _LEAST, _MOST = 0.025, 0.25, 1.0
_MOST_GAMES = 6_000
#: A general bot follows its policy here, which is at least this many times as quick as a search.
_WITHOUT_SEARCH = 6
#: Shares of the appraisal's games.
_LEFT_ALONE, _TREATED, _CONFIRMING = 0.08, 0.52, 0.4
#: How many things are pressed in a game on average, and the largest chance for any one.
_AT_ONCE, _LARGEST_CHANCE = 3, 0.12
#: How many of the best and of the worst are played again, and in how many games each.
_BEST, _WORST, _FEWEST_AGAIN, _MOST_AGAIN = 3, 2, 60, 400
#: In standard errors. The wider reach allows for there being several.
_REACH, _REACH_FOR_A_FINDING = 1.96, 2.8
#: A game is cut short, and left to the judge, at this many times the usual length.
_DRAGGING = 3
_FOR_YIELDS = 200
#: Of a usual game: the part in which pressing by an appetite begins.
_EARLY = 0.25


def appraise(testbed: Testbed, options: Collection[str] | None = None) -> list[Worth]:
    """The most valuable first. `options` keeps it to the things whose prices those are."""
    things = [one for one in things_in(testbed.game, testbed.survey) if options is None or one.option in options]
    if not things:
        return []
    part = max(_LEAST, min(_FOR_EACH * len(things), _MOST)) * (1 if testbed.game.weights else _WITHOUT_SEARCH)
    games = min(_MOST_GAMES * testbed.effort, part * testbed.games)
    with testbed.runner.shown_as_one("Weighing what each thing is worth", int(games)):
        worths = _Appraisal(testbed, things, games).worths()
    return sorted(worths, key=lambda worth: -worth.net.value)


class _Appraisal:
    def __init__(self, testbed: Testbed, things: list[Thing], games: float) -> None:
        self._testbed, self._things, self._games = testbed, things, games
        self._expected = [0] * testbed.plan.cycle
        weights, longest = testbed.game.weights, int(_DRAGGING * testbed.length)
        self._longest = min(longest, weights.longest_practice * testbed.game.players) if weights else longest

    def worths(self) -> list[Worth]:
        things = self._things
        alone = self._play(things, [(0, 0)] * len(things), _LEFT_ALONE * self._games).totals
        by_place = alone[3 * COUNTS * len(things) :]
        self._expected = [total // max(1, games) for games, total in zip(by_place[::2], by_place[1::2], strict=True)]
        uses = [_counts(alone, index, FREE) for index in range(len(things))]
        chance = min(_LARGEST_CHANCE, _AT_ONCE / len(things))
        # To forbid what is never used would change nothing.
        chances = [(chance * bool(own[1]), chance * (not one.barred)) for one, own in zip(things, uses, strict=True)]
        totals = self._play(things, chances, _TREATED * self._games).totals
        worths, yields = [], _yields(self._testbed)
        for index, (thing, (games, used, _, _)) in enumerate(zip(things, uses, strict=True)):
            forbidden, free, pressed = (_counts(totals, index, one) for one in (FORBIDDEN, FREE, PRESSED))
            changes = _difference(forbidden, free, _REACH), _difference(pressed, free, _REACH) if pressed[1] else None
            worths.append(Worth(thing, share(thing.name, used, games), *changes, yields.get(thing.name)))
        standing_out = self._standing_out(worths)
        games_each = max(_FEWEST_AGAIN, min(_CONFIRMING * self._games / max(1, len(standing_out)), _MOST_AGAIN))
        return [self._confirmed(one, games_each) if one.thing.name in standing_out else one for one in worths]

    def _standing_out(self, worths: list[Worth]) -> set[str]:
        """The best and the worst for their cost, and those that yield the most and the least for it."""
        # One with no price may be worth much only because the game cannot be won without it, as a key is.
        worths = [one for one in worths if one.thing.cost is not None]
        bar, yields = LARGE * self._testbed.even / 2, {one.thing.name: one.gave.own for one in worths if one.gave}
        best = sorted((one for one in worths if one.net.value > bar), key=lambda one: -one.net.value)
        harmful = [one for one in worths if one.net.value < -bar]
        worst = sorted(harmful, key=lambda one: one.net.value / max(1, one.thing.cost or 1))
        by_yield = sorted(yields, key=yields.__getitem__)
        return {one.thing.name for one in best[:_BEST] + worst[:_WORST]} | {*by_yield[:1], *by_yield[-1:]}

    def _confirmed(self, worth: Worth, games: float) -> Worth:
        using = PRESSED if worth.goes_by_pressing else FREE
        tally = self._play([worth.thing], [(0.5, 0.5 * worth.goes_by_pressing)], games)
        net = _difference(_counts(tally.totals, 0, using), _counts(tally.totals, 0, FORBIDDEN), _REACH_FOR_A_FINDING)
        return replace(worth, confirmed=net, example=net and self._example(worth.thing, tally, net.value > 0))

    def _example(self, thing: Thing, tally: Tally, won: bool) -> Example | None:
        for key, (number, actions) in tally.examples.items():
            seat, result = key.split()
            if (result == "won") == won:
                plan = self._testbed.plan.for_game(number)
                state, traits = plan.first_state(), Traits(plan.game)
                for done, action in enumerate(actions, start=1):
                    if state.actor == int(seat) and thing.trait in traits.of(state, action):
                        name, end = plan.game.seat_name(int(seat)), "win" if won else "lose"
                        look = f"{name} has just chosen {thing.name}. Step on to see that side {end}."
                        return Example(plan, number, actions, moment=(done, look))
                    state.apply(action)
        return None

    def _play(self, things: Sequence[Thing], chances: Sequence[tuple[float, float]], games: float) -> Tally:
        coach, testbed = self._testbed.coach, self._testbed
        drill = Trials(
            testbed.trained,
            things,
            chances,
            self._expected,
            self._longest,
            int(_EARLY * testbed.length / testbed.game.players),
        )
        return coach.tally(drill, coach.whole_cycles(games))


def _yields(testbed: Testbed) -> dict[str, Yield]:
    """Trained bots may buy only the best, so beginners show what the rest give."""
    found, ledgers = {}, testbed.game.statistics.ledgers
    if not ledgers:
        return {}
    plan = replace(testbed.plan.played_by("beginner"), games=_FOR_YIELDS, drill=Unlisted())
    runs = testbed.runner.play("Yields", plan), testbed.run
    if testbed.runner.stopped:
        raise Stopped
    for ledger in ledgers:
        known = [one.per_cost for run in runs for one in run.accounts(ledger) if one.per_cost]
        values = {one.name: one.value for one in known if one.value is not None and one.low is not None}
        for name, own in values.items() if len(values) > 1 else ():
            found[name] = Yield(own, median(value for other, value in values.items() if other != name), ledger)
    return found


def _counts(totals: list[int], thing: int, treatment: int) -> list[int]:
    first = (3 * thing + treatment) * COUNTS
    return totals[first : first + COUNTS]


def _difference(one: list[int], other: list[int], reach: float) -> Interval | None:
    """Between two mean surprises, as a share of a win."""
    means, variance = [], 0.0
    for games, _, total, squares in (one, other):
        if not games:
            return None
        means.append(total / games / WIN)
        # One game's worth of the largest spread keeps a few that went alike from looking certain.
        variance += (squares / WIN**2 - games * means[-1] ** 2 + 0.25) / games / max(1, games - 1)
    change = means[0] - means[1]
    return Interval(*(round(change + side * reach * sqrt(variance), 9) for side in (0, -1, 1)))
