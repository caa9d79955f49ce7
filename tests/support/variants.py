"""Plain-Python variants of compiled games."""

from tinkertable.games.chessrpg.game import ChessRPG
from tinkertable.games.chessrpg.rules import ChessRPGState


class FirstBloodState(ChessRPGState):
    """Every hit kills, and the first side with three kills wins."""

    def __init__(self, game):
        super().__init__(game)
        self.kills = [0, 0]

    def damage(self, attacker, victim):
        return 99

    def hit(self, attacker, victim):
        self.kills[self.mover] += 1
        return super().hit(attacker, victim)

    def apply(self, action):
        super().apply(action)
        if 3 in self.kills:
            self.finish([self.kills.index(3)], "three kills")


class FirstBlood(ChessRPG):
    name = "first_blood"
    state_class = FirstBloodState
