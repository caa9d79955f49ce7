"""Games small enough that their right answers are known."""

import math
import re
from typing import ClassVar

import tinkertable as tt
from tinkertable.engine.parts.judge import Judge


class NimState(tt.State):
    """Take one to three of ten stones. Whoever takes the last wins, so leaving a multiple of four does."""

    def __init__(self, game):
        super().__init__(game)
        self.stones = 10

    def legal_actions(self):
        return list(range(1, min(3, self.stones) + 1))

    def action_name(self, action):
        return f"take {action}"

    def apply(self, action):
        self.stones -= action
        if self.stones:
            self.actor = 1 - self.actor
        else:
            self.finish([self.actor], "last stone")

    def view(self, seat=None):
        return {"stones": self.stones}


class Nim(tt.Game):
    name = "nim"
    state_class = NimState


class Indifferent(Judge):
    def score(self, state, seat):
        return 0


class JudgedNim(Nim):
    judge = Indifferent()


class WagerState(tt.State):
    """Seat 0 picks a coin, and wins if it lands heads."""

    ODDS: ClassVar = {"tin": 0.2, "gold": 0.7, "brass": 0.4}
    NAMES = (*ODDS, "heads", "tails")

    def __init__(self, game):
        super().__init__(game)
        self.coin = None

    def legal_actions(self):
        return {None: [], 0: [0, 1, 2], tt.CHANCE: [3, 4]}[self.actor]

    def chance_outcomes(self):
        return [(3, self.ODDS[self.coin]), (4, 1 - self.ODDS[self.coin])]

    def action_name(self, action):
        return self.NAMES[action]

    def apply(self, action):
        if action < 3:
            self.coin, self.actor = self.NAMES[action], tt.CHANCE
        else:
            self.finish([action - 3], self.NAMES[action])

    def view(self, seat=None):
        return {"coin": self.coin}


class Wager(tt.Game):
    name = "wager"
    state_class = WagerState
    has_chance = True


class JudgedWager(Wager):
    judge = Indifferent()


class DashState(tt.State):
    """Race across a sheet, up to 3 inches a turn, to any point given in hundredths."""

    def __init__(self, game):
        super().__init__(game)
        self.runners = [(0, 100), (0, 200)]

    def legal_actions(self):
        if self.actor is None:
            return []
        x, y = self.runners[self.actor]
        return [(x + far) << 32 | y for far in (100, 300)]

    def action_name(self, action):
        return f"move {(action >> 32) / 100:g},{(action & 0xFFFF) / 100:g}"

    def parse(self, name):
        if not (point := re.fullmatch(r"move ([\d.]+),([\d.]+)", name)):
            raise tt.IllegalAction("Name a point.")
        x, y = (round(100 * float(inches)) for inches in point.groups())
        if math.dist(self.runners[self.actor], (x, y)) > 300:
            raise tt.IllegalAction("That is more than 3 inches away.")
        return x << 32 | y

    def apply(self, action):
        self.runners[self.actor] = action >> 32, action & 0xFFFF
        if action >> 32 >= 850:
            self.finish([self.actor], "crossed the sheet")
        else:
            self.actor = 1 - self.actor

    def view(self, seat=None):
        return {"runners": [[*runner] for runner in self.runners]}


class Dash(tt.Game):
    name = "dash"
    state_class = DashState
    lists_every_action = False
