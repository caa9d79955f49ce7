# tinkertable: compiled
"""The score of the battle at hand, and each member's standing in the club."""

from typing import cast

from mypy_extensions import i64

from tinkertable.engine.listener import NONE
from tinkertable.engine.state import State
from tinkertable.games.families.duel.bots.judge import BattleJudge
from tinkertable.games.hexclub.phases import BATTLE
from tinkertable.games.hexclub.rules import HexclubState


class ClubJudge(BattleJudge):
    def score(self, state: State, seat: i64) -> i64:
        club = cast(HexclubState, state)
        if club.phase == BATTLE:
            return super().score(state, seat)
        return i64(0) if club.victor == NONE else self.worth_of_a_win() * (1 if club.victor == seat else -1)

    def standing(self, state: State, seat: i64) -> int | None:
        club = cast(HexclubState, state)
        return self.worth_of_a_win() * club.members[seat].area // len(club.club_rules.arenas)
