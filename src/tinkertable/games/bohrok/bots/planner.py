"""No choice changes the odds, so a bot only takes care to let the island grow."""

from typing import cast

from tinkertable.engine.parts.planner import Planner
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import State
from tinkertable.games.bohrok.rules import BohrokState
from tinkertable.games.common.actions import argument_of, form_of
from tinkertable.games.families.island.names import MOVE


class BohrokPlanner(Planner):
    def plan(self, state: State, noise: int, rng: Rng) -> int:
        actions, island = state.legal_actions(), cast(BohrokState, state)
        portals = [one for one in actions if form_of(one) == MOVE and island.is_open(argument_of(one))]
        return rng.choice(portals or actions)
