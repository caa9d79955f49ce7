"""Training for a game that names its weights: each side in turn looks for a style that beats the others' mix."""

from itertools import cycle
from math import sqrt

from tinkertable.bots.saved import Style
from tinkertable.bots.strategies import Styles, in_full
from tinkertable.engine.parts.weights import Values
from tinkertable.lab.statistics import share
from tinkertable.lab.training.coach import Coach, Lessons
from tinkertable.lab.training.drills import Bout, Census, Exploration, Handicaps, rivals_in, weights_of
from tinkertable.lab.training.explorer import Explorer
from tinkertable.lab.training.league import League
from tinkertable.lab.training.worths import fitted

#: Shares of the budget.
_FOR_WORTHS, _FOR_THE_FIRST_POOLS, _FOR_THE_CENSUS = 0.4, 0.14, 0.03
#: Shares of a round. The rest goes on a kept style's games against the pool.
_EXPLORING, _TRYING = 0.66, 0.2
_GENERATIONS = 4
_SHORTEST_ROUND = 500
_LARGE_GAIN = 0.15
#: The fewest and the most games in which two styles meet.
_SHORTEST_MEETING, _LONGEST_MEETING = 16, 300
_MOST_FOR_WORTHS, _LONGEST_CENSUS = 4_000, 200
#: A side that wins this often has nothing to gain, so its rounds go to the others.
_UNBEATEN = 0.96
#: Added to the share of each of the rivals' styles, so that a new one must also do well against the earlier ones.
_VARIETY = 12


class NamedTraining:
    def __init__(self, coach: Coach, lessons: Lessons, earlier: Styles) -> None:
        """`earlier` are the styles that it begins from."""
        self._coach, self._lessons, self._weights = coach, lessons, weights_of(coach.plan.game)
        self._sides = [*rivals_in(coach.plan)]
        self._league = League(coach, lessons.bot, {side: [] for side in self._sides})
        pairs = max(1, len(self._sides) // 2)
        room = max(1, int(sqrt(_FOR_THE_FIRST_POOLS * coach.plan.games / _SHORTEST_MEETING / pairs)) - 1)
        for side in self._sides:
            for style in sorted(earlier.get(side, ()), key=lambda style: -style.share)[:room]:
                self._league.add(side, in_full(self._weights, side, style.weights))
            # Where the sides differ, other rules may upset every earlier style.
            if side not in earlier or len(self._sides) > 1:
                self._league.add(side, self._weights.starts[side])
            pool = self._league.pools[side]
            pool[0] = Style(share=100, weights=pool[0].weights)
        #: By side: a search that has found nothing yet, and goes on in the side's next round.
        self._explorers: dict[str, Explorer] = {}
        self._sizes = dict.fromkeys(self._sides, max(_SHORTEST_ROUND, coach.plan.games / self._weights.most_rounds))
        self._failures = dict.fromkeys(self._sides, 0)

    def run(self) -> None:
        coach, budget = self._coach, self._coach.plan.games
        if not self._sides:
            return
        census = min(_LONGEST_CENSUS, int(_FOR_THE_CENSUS * budget) // 2) * bool(coach.plan.game.statistics.repertoires)
        self._settle(min(_FOR_THE_FIRST_POOLS * budget, _LONGEST_MEETING * len(self._league.unplayed())))
        if self._weights.worths() and coach.plan.start is None and not coach.plan.opening:
            self._fit_worths(min(_MOST_FOR_WORTHS, _FOR_WORTHS * budget))
        for side in cycle(self._sides):
            left, size = coach.left - 2 * census, self._sizes[side]
            if left < min(budget, _SHORTEST_ROUND) / 2:
                break
            if self._league.value(side) < _UNBEATEN or min(map(self._league.value, self._sides)) >= _UNBEATEN:
                self._round(side, left if left < 1.4 * size else size)
        if census:
            self._take_census(census)

    def _round(self, side: str, games: float) -> None:
        coach, league = self._coach, self._league
        explorer = self._explorers[side] = self._explorers.get(side) or self._new_explorer(side)
        each = coach.whole_cycles(_EXPLORING * games / _GENERATIONS)
        for _ in range(_GENERATIONS):
            drill = Exploration(side, explorer.chances(), league.bot(_VARIETY), explorer.handicap)
            explorer.learn(coach.play(drill, each), each)
        best = explorer.best()
        gain = self._try(side, best, games) if best != explorer.known else 0
        if gain:
            for outdated in (side, league.rivals[side]):
                self._explorers.pop(outdated, None)
        self._failures[side] = 0 if gain else self._failures[side] + 1
        if self._failures[side] % 2 == 0 and len(league.pools[side]) > 1:
            self._explorers.pop(side, None)
        # Large gains show in a few games, and small ones need many.
        self._sizes[side] = max(
            _SHORTEST_ROUND, min(games * (0.6 if gain > _LARGE_GAIN else 1.5), coach.plan.games / 5)
        )

    def _new_explorer(self, side: str) -> Explorer:
        """Around the best style or, where that has led nowhere, around the next."""
        styles = self._league.best(side)
        known = styles[self._failures[side] // 2 % len(styles)].weights
        return Explorer(self._weights.sides[side], in_full(self._weights, side, known), self._coach.plan.game.players)

    def _try(self, side: str, values: Values, round_size: float) -> float:
        """Gives its gain if it is kept, and otherwise 0."""
        league, rivals = self._league, self._league.bot(_VARIETY if len(self._league.pools) > 1 else 0)
        old = Bout(side, league.bot(), rivals) if len(league.pools) > 1 else None
        change = self._coach.trial(Bout(side, league.playing(side, values), rivals), old, _TRYING * round_size)
        self._lessons.changes.append(change)
        if change.kept:
            for alike in (side, *self._weights.stand_ins(side)):
                if alike in league.pools:
                    league.add(alike, in_full(self._weights, alike, values))
            self._settle((1 - _EXPLORING - _TRYING) * round_size)
        return change.gain.value if change.kept else 0

    def _settle(self, games: float) -> None:
        self._league.settle(min(self._coach.left, max(games, _SHORTEST_MEETING * len(self._league.unplayed()))))
        self._lessons.bot = self._league.bot()

    def _fit_worths(self, games: float) -> None:
        totals = self._coach.play(Handicaps(self._league.bot()), self._coach.whole_cycles(games))
        self._lessons.worths, weights = fitted(self._weights.worths(), totals)
        for side in self._sides if weights else ():
            self._try(side, in_full(self._weights, side, self._league.best(side)[0].weights | weights), games)

    def _take_census(self, games: int) -> None:
        repertoires, bot = self._coach.plan.game.statistics.repertoires, self._lessons.bot
        verbs = {(one.heading, name): one.verb for one in repertoires for name in one.names if name}
        games = self._coach.whole_cycles(games)
        counts = [self._coach.play(Census(one, [*verbs]), games) for one in (bot.model_copy(update={"sides": {}}), bot)]
        for ((_, name), verb), before, after in zip(verbs.items(), *counts, strict=True):
            self._lessons.uses.setdefault(verb, []).append((share(name, before, games), share(name, after, games)))
