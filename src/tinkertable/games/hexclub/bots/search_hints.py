# tinkertable: compiled
"""In the club, bots search one battle at a time."""

from typing import cast

from tinkertable.engine.state import State
from tinkertable.games.families.duel.bots.search_hints import BattleHints
from tinkertable.games.hexclub.phases import BATTLE
from tinkertable.games.hexclub.rules import HexclubState


class ClubHints(BattleHints):
    def is_horizon(self, state: State) -> bool:
        return cast(HexclubState, state).phase != BATTLE
