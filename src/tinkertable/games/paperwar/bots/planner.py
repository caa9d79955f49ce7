# tinkertable: compiled
"""A turn is far too long to search, so bots plan it stage by stage."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from tinkertable.engine.parts.planner import Planner
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import State
from tinkertable.games.paperwar.actions import END
from tinkertable.games.paperwar.bots.evasions import evasions
from tinkertable.games.paperwar.bots.marches import marches
from tinkertable.games.paperwar.bots.purchases import Purchases
from tinkertable.games.paperwar.bots.strikes import strikes
from tinkertable.games.paperwar.bots.support import support
from tinkertable.games.paperwar.bots.survey import Order, Survey
from tinkertable.games.paperwar.bots.tastes import RAIDERS, Tastes
from tinkertable.games.paperwar.rules import War

_PURCHASES_TRIED: Final = 5


class PaperwarPlanner(Planner):
    def __init__(self, tastes: list[Tastes]) -> None:
        """By seat."""
        self._tastes = tastes

    def plan(self, state: State, noise: i64, rng: Rng) -> i64:
        """Points go to fees and repairs before they go to new units. A purchase may then allow another strike."""
        survey, spread = self._survey(state), 0.1 + float(noise * noise) / 2000
        action = END if survey.is_spending else _deed(survey, spread, rng)
        if action == END:
            purchases = Purchases(survey).orders(1, spread, rng)
            action = purchases[0].action if purchases else END
        return _deed(survey, spread, rng) if action == END and survey.is_spending else action

    def blunder(self, state: State, rng: Rng) -> i64:
        return END

    def alternatives(self, state: State, rng: Rng) -> list[int]:
        """Only purchases: they decide the war, and the plan knows least about them."""
        survey = self._survey(state)
        if not survey.is_spending and _deed(survey, 0.0, rng) != END:
            return []
        return [*[int(order.action) for order in Purchases(survey).orders(_PURCHASES_TRIED, 0.0, rng)], int(END)]

    def _survey(self, state: State) -> Survey:
        war = cast(War, state)
        return Survey(war, self._tastes[war.turn])


def _deed(survey: Survey, spread: float, rng: Rng) -> i64:
    """The best order of the first stage that has a good one, or END."""
    priority = survey.tastes.priority
    action = _best(strikes(survey, priority), spread, rng)
    if action == END:
        action = _best(marches(survey, priority == RAIDERS), spread, rng)
    if action == END:
        action = _best(support(survey), spread, rng)
    return _best(evasions(survey), spread, rng) if action == END else action


def _best(orders: list[Order], spread: float, rng: Rng) -> i64:
    best, best_value = END, 0.0
    for order in orders:
        value = order.value * (1 + min(1.5, spread) * (rng.fraction() - 0.5))
        if value > best_value:
            best, best_value = order.action, value
    return best
