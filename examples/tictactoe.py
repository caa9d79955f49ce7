import tinkertable as tt
from tinkertable import draw

SQUARES = [file + rank for file in "abc" for rank in "123"]
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Grid(tt.State):
    def __init__(self, game):
        super().__init__(game)
        self.owners = [None] * 9

    def legal_actions(self):
        return [] if self.outcome else [square for square in range(9) if self.owners[square] is None]

    def action_name(self, action):
        return SQUARES[action]

    def apply(self, action):
        self.owners[action] = self.actor
        if any(all(self.owners[square] == self.actor for square in line) for line in LINES):
            self.finish([self.actor], "three in a row")
        elif None not in self.owners:
            self.finish([], "the grid is full")
        else:
            self.actor = 1 - self.actor

    def view(self, seat=None):
        return {name: owner for name, owner in zip(SQUARES, self.owners, strict=True) if owner is not None}


class TicTacToe(tt.Game):
    """Take turns to mark an empty square. Three marks in a row, a column or a diagonal win."""

    name = "tictactoe"
    title = "Tic-tac-toe"
    summary = "Get three in a row."
    state_class = Grid
    action_space = 9

    def seat_name(self, seat):
        return "XO"[seat]

    def draw(self, view, facing):
        return draw.square_scene(3, 3, {square: draw.counter(seat, "XO"[seat]) for square, seat in view.items()})

    def gestures(self, guess, action):
        return [draw.Gesture((SQUARES[action],))]
