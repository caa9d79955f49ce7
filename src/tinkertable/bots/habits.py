"""Keeping a bot to a few rules of thumb. Each narrows what the earlier ones left, unless that would leave nothing.

| Stance | Leaves |
| --- | --- |
| `always`, `never` | The actions with its trait, or those without. |
| `highest`, `lowest` | Of the actions with its trait, those with that last number. Ranks count from its own end. |
| `keep` | Those after which the view marks most of the seat's things with its flag. These habits go first. |
"""

from collections.abc import Sequence

from tinkertable.bots.flags import keeping
from tinkertable.bots.saved import Habit
from tinkertable.bots.traits import OF_EVENTS, Traits, taken_apart
from tinkertable.engine.game import Game
from tinkertable.engine.state import State, choices_of


class Habits:
    def __init__(self, game: Game, habits: Sequence[Habit]) -> None:
        self._habits, self._traits = habits, Traits(game)
        self._needs_events = any(habit.trait.startswith(OF_EVENTS) for habit in habits)
        self._kept = [habit.trait for habit in habits if habit.stance == "keep"]
        self._only_forbids = all(habit.stance == "never" for habit in habits)

    def lets_pass(self, state: State, action: int) -> bool:
        if not self._only_forbids:
            return False
        traits = self._traits.of(state, action, self._needs_events)
        return not any(habit.trait in traits for habit in self._habits)

    def allowed(self, state: State) -> list[int]:
        actions, traits = [*choices_of(state)], dict[int, list[str]]()
        if self._kept and len(actions) > 1:
            actions = keeping(self._kept, state, actions)
        for habit in self._habits:
            if habit.stance != "keep" and len(actions) > 1:
                traits = traits or {action: self._traits.of(state, action, self._needs_events) for action in actions}
                having = [action for action in actions if habit.trait in traits[action]]
                actions = narrowed(habit.stance, state, actions, having)
        return actions


def narrowed(stance: str, state: State, actions: list[int], having: list[int]) -> list[int]:
    """`having` are those of the actions that have the habit's trait."""
    if stance == "always" or not having:
        return having or actions
    dropped = set(having)
    if stance != "never":
        heights = {action: _height(state, action) for action in having}
        wanted = max(heights.values()) if stance == "highest" else min(heights.values())
        dropped = {action for action in having if heights[action] != wanted}
    return [action for action in actions if action not in dropped] or actions


def _height(state: State, action: int) -> int:
    name = taken_apart(state.action_name(action))
    # On a board, the first seat sits at the low ranks.
    return -name.number if name.is_a_rank and state.actor else name.number
