"""What PettingZoo and OpenSpiel both need: small action numbers, observations of one shape, and a cap on length."""

import numpy as np
from numpy.typing import NDArray

from tinkertable.common.errors import IllegalAction, Mistake
from tinkertable.engine.features import one_hot
from tinkertable.engine.game import Game
from tinkertable.engine.outcome import Outcome
from tinkertable.engine.state import State

#: Numbers, for a game that cannot name all of its actions beforehand.
PLACES = 256


class Encoding:
    def __init__(self, game: Game) -> None:
        self.game = game
        actions = game.every_action()
        self._numbers = {action: number for number, action in enumerate(actions or ())}
        #: True where a number is only a place in the present list of actions.
        self.by_place = actions is None
        self.action_count = len(self._numbers) or PLACES
        self.observation_size = len(self.observation(game.new_state(), 0))

    def actions(self, state: State) -> dict[int, int]:
        """The actor's actions by number, in rising order."""
        actions, game = state.legal_actions(), self.game
        if self.by_place:
            if len(actions) > PLACES and game.lists_every_action:
                raise Mistake(f"{game.title} has over {PLACES} actions at once, so it must declare its action_space.")
            return dict(enumerate(actions[:PLACES]))
        if stray := [action for action in actions if action not in self._numbers]:
            raise Mistake(f"{game.title} offers {state.action_name(stray[0])!r}, which every_action() leaves out.")
        return dict(sorted((self._numbers[action], action) for action in actions))

    def action(self, state: State, number: int) -> int:
        if (action := self.actions(state).get(number)) is None:
            raise IllegalAction(f"The action {number} is not legal now.")
        return action

    def observation(self, state: State, seat: int) -> NDArray[np.float32]:
        """The seat, whether it is to decide, and then the game's own figures for its view."""
        return np.array(self.about_seat(state, seat) + self.game.features(state.view(seat)), np.float32)

    def about_seat(self, state: State, seat: int) -> list[float]:
        return [*one_hot(seat, range(self.game.players)), state.actor == seat]

    def rewards(self, outcome: Outcome | None) -> list[float]:
        """1 for a win, shared or not, and -1 where others won. With no winner it is 0."""
        winners = outcome.winners if outcome else ()
        return [1.0 if seat in winners else -1.0 if winners else 0.0 for seat in range(self.game.players)]

    def __deepcopy__(self, memo: object) -> "Encoding":
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return Encoding, (self.game,)


def cap_for(game: Game, max_decisions: int | None) -> int:
    if max_decisions is not None and not (isinstance(max_decisions, int) and max_decisions > 0):
        raise Mistake(f"max_decisions must be a whole number above 0, not {max_decisions!r}.")
    return max_decisions or game.max_decisions
