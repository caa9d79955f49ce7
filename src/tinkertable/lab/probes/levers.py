"""Finding the house rules that move a flaw, by trying each with bots that are not trained anew."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from tinkertable.common.errors import Mistake, quoted
from tinkertable.lab.analysis.measures import Measures
from tinkertable.lab.parameters import Parameter, turned, usual_parameters, worded
from tinkertable.lab.plan import Plan
from tinkertable.lab.probes.testbed import Unlisted
from tinkertable.lab.running.runner import Runner
from tinkertable.lab.training.coach import Stopped
from tinkertable.options.declarations import specs_of

#: How far a run is past what would be sound, as a share of its games. It is below 0 where a change went too far.
Excess = Callable[[Measures], float]

#: The share of the games that goes on trying each rule at its extremes.
_FOR_EXTREMES = 0.6
_FINALISTS, _STEPS_EACH = 3, 3
_MOST_EACH = 200
#: A trained bot searches this many times less than in the run.
_HASTE = 4
#: The share of the games that a change may leave without a winner, on top of those that had none.
_MORE_DRAWS = 0.1
#: In excess: what the largest change to a number costs.
_FOR_SIZE = 0.04
_LEAST_EXCESS = 0.08


@dataclass(frozen=True)
class Lever:
    parameter: Parameter
    value: Any

    @property
    def change(self) -> Mapping[str, Any]:
        return {self.parameter.key: self.value}

    def __str__(self) -> str:
        title = quoted(self.parameter.title)
        if isinstance(self.value, bool):
            return f"Turn {worded(self.value)} {title}."
        return f"Set {title} to {worded(self.value)}, in place of {worded(self.parameter.now)}."


class Levers:
    def __init__(self, runner: Runner, plan: Plan, games: float, fewest_each: int, hint: str = "") -> None:
        """Where it cannot afford every rule, it tries those that share words with `hint`."""
        self._runner, self._games, self._fewest = runner, games, fewest_each
        self._plan = replace(plan, drill=Unlisted(), positions=plan.positions and plan.positions // _HASTE)
        self._runs: dict[str, Measures | None] = {}
        specs, hinted = specs_of(plan.game.options_class), _stems(hint)

        def likelihood(lever: Lever) -> tuple[int, bool, bool]:
            own = lever.parameter
            return len(hinted & _stems(own.title)), own.now != specs[own.key].default, not own.is_numeric

        extremes = sorted(_extremes(plan), key=likelihood, reverse=True)
        self._extremes = extremes[: max(_FINALISTS, int(_FOR_EXTREMES * games / fewest_each))]

    def ranked(self, excess: Excess) -> list[Lever]:
        """One for each rule, the most helpful first."""
        games, found = _FOR_EXTREMES * self._games / (len(self._extremes) + 1), dict[str, Lever]()
        self._run(None, games, False)
        for lever in sorted(self._extremes, key=lambda lever: self._excess(excess, lever, games)):
            if self._run(lever, games, False):
                found.setdefault(lever.parameter.key, lever)
        return [*found.values()]

    def best(self, excess: Excess, can_overshoot: bool) -> Lever | None:
        """The change that does best in fresh games, if it at least halves the excess that they show without it."""
        levers = self.ranked(excess if can_overshoot else lambda run: max(0, excess(run)))
        steps = [step for lever in levers[:_FINALISTS] for step in _steps_to(lever)]
        games, ranked = (1 - _FOR_EXTREMES) * self._games / (len(steps) + 1), []
        now, specs = self._excess(excess, None, games, is_fresh=True), specs_of(self._plan.game.options_class)
        for place, step in enumerate(steps if now >= _LEAST_EXCESS else ()):
            own = self._excess(excess, step, games, is_fresh=True)
            left = abs(own) if can_overshoot else max(0, own)
            # A house rule that brought the flaw is the likeliest cause of it.
            size = -2 if step.value == specs[step.parameter.key].default else step.parameter.distance(step.value)
            if left <= now / 2:
                ranked.append((left + _FOR_SIZE * size, place))
        return steps[min(ranked)[1]] if ranked else None

    def _excess(self, excess: Excess, lever: Lever | None, games: float, is_fresh: bool = False) -> float:
        run, unchanged = self._run(lever, games, is_fresh), self._runs["None False"]
        if run is None or unchanged is None:
            return 1
        if len(set(run.plan.bots)) > 1:
            return excess(run)
        # Between equals, a change that makes every game a draw would seem to mend any flaw.
        decided, before = (one.tally.decided / one.tally.games for one in (run, unchanged))
        return 1 if decided < before - _MORE_DRAWS - 2 / run.tally.games else excess(run)

    def _run(self, lever: Lever | None, games: float, is_fresh: bool) -> Measures | None:
        """None for a change that the game refuses."""
        if (key := f"{lever and lever.change} {is_fresh}") not in self._runs:
            plan, self._runs[key] = self._plan.afresh(1 + is_fresh), None
            try:
                plan = plan.under(turned(plan.game, lever.change)) if lever else plan
            except Mistake:
                return None
            if plan.game.players == self._plan.game.players:
                games = -(-int(max(self._fewest, min(games, _MOST_EACH))) // plan.cycle) * plan.cycle
                self._runs[key] = self._runner.play("Trying a change", replace(plan, games=games))
                if self._runner.stopped:
                    raise Stopped
        return self._runs[key]


def _extremes(plan: Plan) -> Iterator[Lever]:
    specs = specs_of(plan.game.options_class)
    for key, parameter in usual_parameters(plan.game).items():
        if key in specs and specs[key].component_class is None:
            values = [parameter.values[0], parameter.values[-1]] if parameter.is_numeric else parameter.values
            yield from (
                Lever(parameter, one)
                for one in dict.fromkeys([*values, specs[key].default])
                if one not in (parameter.now, None)
            )


def _steps_to(lever: Lever) -> list[Lever]:
    """It, and for a number a few smaller changes in the same direction."""
    parameter = lever.parameter
    if not parameter.is_numeric:
        return [lever]
    low, high = sorted((parameter.now, lever.value))
    between = sorted((one for one in parameter.values if low < one < high), key=parameter.distance)
    return [*(Lever(parameter, one) for one in between[:: len(between) // _STEPS_EACH + 1]), lever]


def _stems(text: str) -> set[str]:
    return {word[:4] for word in re.findall(r"\w{4,}", text.casefold())}
