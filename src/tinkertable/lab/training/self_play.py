# tinkertable: compiled
"""A bot that plays from a general model, and notes how each number in its table should change."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tinkertable.bots.general.model import Model, chances_from, drawn_from
from tinkertable.bots.levels import Bot
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import State, choices_of

#: Totals are whole numbers, so that they add up alike however the games are shared out.
SCALE: Final = 1024.0
#: How much of a decision's result comes from the end of the game, and not from the next estimate: TD(λ).
_LAMBDA: Final = 0.85


class _Decision:
    def __init__(self, seat: i64, facts: vec[i64]) -> None:
        self.seat = seat
        self.facts = facts
        #: By word: how often the chosen action had it, less how often an action was expected to.
        self.surprises: dict[int, float] = {}


class Pupil(Bot):
    """It sits in several seats of a game at once. Each decision uses only the view of the seat that makes it."""

    def __init__(self, model: Model, learns: bool, exploring: float) -> None:
        """`exploring` is the share of its decisions that it makes at random."""
        self._exploring = exploring
        self._model = model
        self._cells = model.word_row(model.players, 0) * model.columns
        #: For each cell of the table its gradient, and then for each its curvature.
        self._totals = vec[i64]([0] * (2 * int(self._cells) if learns else 0))
        self._rng = Rng(0)
        self._decisions: list[_Decision] = []

    def begin(self, seed: int) -> None:
        self._rng, self._decisions = Rng(seed), []

    def choose(self, state: State) -> int:
        model, seat, actions = self._model, state.actor, choices_of(state)
        assert seat is not None
        if len(actions) == 1:
            return actions[0]
        decision = _Decision(seat, model.facts.of(state.view(seat)))
        named = [model.words_of(state, action) for action in actions]
        chances = chances_from(model.likings(seat, decision.facts, named), 1.0)
        for index in range(i64(len(chances))):
            chances[index] += self._exploring * (1 / len(chances) - chances[index])
        chosen = drawn_from(chances, self._rng)
        for index in range(i64(len(named))):
            for word in named[index]:
                surprise = (1.0 if index == chosen else 0.0) - chances[index]
                decision.surprises[word] = decision.surprises.get(word, 0.0) + surprise
        self._decisions.append(decision)
        return actions[chosen]

    def learn(self, results: list[float]) -> None:
        """By seat, from -1 for a loss to 1 for a win."""
        model = self._model
        for decision in reversed(self._decisions):
            own, facts = decision.seat, decision.facts
            for seat in range(model.players):
                row = model.result_row(own, seat)
                error = results[seat] - model.total(row, facts)
                self._note(row, facts, error, 1.0)
                if seat == own:
                    for word, surprise in decision.surprises.items():
                        self._note(model.word_row(own, word), facts, surprise * error, surprise * surprise)
                    # Only a seat's own estimates will do, since the others' lack its secrets.
                    results[seat] -= (1 - _LAMBDA) * error

    def totals(self) -> list[int]:
        return [int(total) for total in self._totals]

    def _note(self, row: i64, facts: vec[i64], gradient: float, curvature: float) -> None:
        first, slope, bend = row * self._model.columns, i64(int(gradient * SCALE)), i64(int(curvature * SCALE))
        if slope != 0 or bend != 0:
            for fact in facts:
                self._totals[first + fact] += slope
                self._totals[self._cells + first + fact] += bend
