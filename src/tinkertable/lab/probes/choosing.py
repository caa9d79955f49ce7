"""Choosing what a tuning is to vary, where nobody has said."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tinkertable.bots.levels import TRAINED
from tinkertable.common.errors import Mistake, listed, quoted
from tinkertable.lab.analysis.aims import Aim, Fair
from tinkertable.lab.analysis.fairness import favourites, wins_of
from tinkertable.lab.analysis.measures import Measures
from tinkertable.lab.analysis.worths import Worth
from tinkertable.lab.parameters import Parameter, parameters_for
from tinkertable.lab.plan import USUAL_GAMES, Plan
from tinkertable.lab.probes.appraisal import appraise
from tinkertable.lab.probes.levers import Levers
from tinkertable.lab.probes.testbed import Testbed
from tinkertable.lab.running.runner import Runner
from tinkertable.lab.training.coach import Stopped

MOST_PRICES, MOST_RULES = 3, 3
#: As a share of the testbed's games, and the fewest for each change.
_FOR_RULES, _FEWEST_EACH = 1.5, 32
_PRICES_TRIED = 5


class Choice(NamedTuple):
    parameters: list[Parameter]
    reason: str
    has_prices: bool


def chosen_parameters(runner: Runner, plan: Plan, aims: list[Aim]) -> Choice:
    """The prices that are clearly wrong, and the rules that move the aims most."""
    games = min(plan.games, USUAL_GAMES // 2)
    run = runner.play(
        "Looking at the rules as they are", replace(plan.afresh(5).played_by(TRAINED), games=games, precision=None)
    )
    if runner.stopped:
        raise Stopped
    testbed = Testbed(runner, run, plan.effort)
    wrong = [one for one in appraise(testbed) if one.thing.option and one.is_clear(testbed.even)]
    # Beside a bargain everything else looks too dear.
    wrong = [one for one in wrong if one.net.value > 0] or wrong
    prices = {one.thing.option: values for one in wrong if (values := _prices(one, testbed.even))}
    prices = dict([*prices.items()][:MOST_PRICES])
    with runner.shown_as_one("Looking for what to change", int(budget := _FOR_RULES * testbed.games)):
        levers = Levers(runner, testbed.plan, budget, _FEWEST_EACH).ranked(partial(_excess, aims, run))
    rules = dict.fromkeys(lever.parameter.key for lever in levers[:MOST_RULES])
    if not prices and not rules:
        raise Mistake(f"{plan.game.title} has no house rule that the lab could vary. Say which, and its values.")
    parameters = parameters_for(plan.game, {**prices, **rules})
    groups = {"seemed mispriced": [*prices], "moved the result most": [*rules]}
    reasons = [
        f"{listed(quoted(one.title) for one in parameters if one.key in keys)}, which {why}"
        for why, keys in groups.items()
        if keys
    ]
    return Choice(parameters, f"The lab chose to vary {', and '.join(reasons)}.", bool(prices))


def _prices(worth: Worth, even: float) -> list[float]:
    """From the present one to twice as far as the guess at a fair one."""
    now, fair = worth.thing.cost, worth.fair_price(even)
    if now is None or fair is None:
        return []
    steps = (now + 2 * (fair - now) * step / (_PRICES_TRIED - 1) for step in range(_PRICES_TRIED))
    return sorted({max(min(now, fair), round(one) if isinstance(fair, int) else round(one, 2)) for one in steps})


def _excess(aims: list[Aim], base: Measures, run: Measures) -> float:
    """A rule that turns a lean round can also level it, so fairness goes by the sides that led."""
    ahead = {side.key for _, side in favourites(base)}
    leans = [(wins_of(run, side).rate or 0) - side.even for side in run.rivals() if side.key in ahead]
    return sum(sum(leans) if isinstance(aim, Fair) else aim.distance(run).value for aim in aims if aim.is_of_any_bots)
