# tinkertable: compiled
"""In the club, bots search one battle at a time."""

from typing import cast

from mypy_extensions import i64

from tinkertable.engine.state import State
from tinkertable.games.families.duel.bots.search_hints import BattleHints
from tinkertable.games.hexclub.phases import BATTLE
from tinkertable.games.hexclub.rules import HexclubState


class ClubHints(BattleHints):
    def urgency(self, state: State, action: i64) -> i64:
        """A bot searches between battles too, if it may take nothing that its policy proposes."""
        return super().urgency(state, action) if cast(HexclubState, state).phase == BATTLE else i64(0)

    def is_horizon(self, state: State) -> bool:
        return cast(HexclubState, state).phase != BATTLE

    def extra_depth(self) -> i64:
        """Three turns end before the reply to a second step, and play no better than one."""
        return 1

    def urgent_depth(self) -> i64:
        return 2
