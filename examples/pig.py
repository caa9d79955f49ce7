"""A dice game: chance is an actor, and the number of players is a house rule."""

import tinkertable as tt
from tinkertable import draw

#: The actions 1 to 6 are the die's faces.
ROLL, HOLD = 7, 8


class PigRules(tt.Options):
    players: int = tt.option(2, "Players", low=2, high=6)
    target: int = tt.option(50, "Target", "The score that wins.", low=10, high=200)
    head_start: int = tt.option(0, "Head start", "For everyone but the first player.", low=0, high=9)


class PigState(tt.State):
    def __init__(self, game):
        super().__init__(game)
        self.scores = [0] + [game.options.head_start] * (game.players - 1)
        self.turn, self.stake, self.face = 0, 0, None

    def legal_actions(self):
        if self.actor == tt.CHANCE:
            return [1, 2, 3, 4, 5, 6]
        return [] if self.outcome else [ROLL, HOLD] if self.stake else [ROLL]

    def action_name(self, action):
        return {ROLL: "roll", HOLD: "hold"}.get(action, f"rolled {action}")

    def apply(self, action):
        if action == ROLL:
            self.actor = tt.CHANCE
        elif action == HOLD:
            self.end_turn(self.stake)
        elif action == 1:
            self.face = 1
            self.end_turn(0)
        else:
            self.face, self.stake, self.actor = action, self.stake + action, self.turn
            if self.scores[self.turn] + self.stake >= self.game.options.target:
                self.end_turn(self.stake)

    def end_turn(self, points):
        self.scores[self.turn] += points
        self.stake = 0
        if self.scores[self.turn] >= self.game.options.target:
            self.finish([self.turn], "reached the target")
        else:
            self.actor = self.turn = (self.turn + 1) % self.game.players

    def view(self, seat=None):
        return {"scores": list(self.scores), "turn": self.turn, "stake": self.stake, "face": self.face}


class Pig(tt.Game):
    """On your turn, roll the die as often as you dare, and add up the faces. **Hold** to score them. Roll a 1, and you
    score nothing this turn.

    The first to reach {target} wins.
    """

    name = "pig"
    summary = "Roll on, or keep what you have."
    state_class = PigState
    options_class = PigRules
    action_space = HOLD + 1
    has_chance = True

    @property
    def players(self):
        return self.options.players

    def draw(self, view, facing):
        scores = [draw.counter(seat, str(score)) for seat, score in enumerate(view["scores"])]
        dice = [draw.die(view["face"])] if view["face"] else []
        return draw.tabletop({"Scores": scores, f"At stake: {view['stake']}": dice})
