"""What sort of action an action is, going only by its name and its events.

A trait is text: a sort, a space and its detail.

| Trait | An action has it if |
| --- | --- |
| `is bid 5` | That is its name. |
| `like # x #` | That is its name, with # for each run of squares and numbers. |
| `word buy` | Its name has that word. |
| `does attack`, `does made: Red Wiz` | It brings about that event for its own seat, or that event with that subject. |
| `causes death` | It brings about that event for another seat. |
"""

import re
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from tinkertable.engine.game import Game
from tinkertable.engine.listener import Listener
from tinkertable.engine.state import State

BLANK = "#"
OF_EVENTS = ("does ", "causes ")
#: A square such as e4, a word, a number or a point, or a sign.
_TOKEN = re.compile(r"[^\W\d_]\d+|[^\W\d_]+(?!\d)|\d+(?:[.,]\d+)*|\S")


class Name(NamedTuple):
    shape: str
    words: tuple[str, ...]
    traits: tuple[str, ...]
    #: Its last number, and whether that is the rank of a square.
    number: int
    is_a_rank: bool


@lru_cache(maxsize=20_000)
def taken_apart(name: str) -> Name:
    tokens: list[str] = _TOKEN.findall(name)
    numbered = [token for token in tokens if token[-1].isdecimal()]
    shape = " ".join(token for token, _ in groupby(BLANK if token in numbered else token for token in tokens))
    words = tuple(token for token in tokens if token.isalpha())
    traits = f"like {shape}", *(f"word {word}" for word in dict.fromkeys(words)), f"is {name}"
    last = numbered[-1] if numbered else "0"
    return Name(shape, words, traits, int(re.findall(r"\d+", last)[0]), last[0].isalpha())


class Traits(Listener):
    def __init__(self, game: Game) -> None:
        self._kinds = [kind.name for kind in game.events]
        self._subjects = {one.kind: one.names for one in game.statistics.repertoires}
        self._seat: int | None = None
        self._heard: list[str] = []

    def of(self, state: State, action: int, with_events: bool = True) -> list[str]:
        """Finding its events takes a copy of the state."""
        self._seat, self._heard = state.actor, [*taken_apart(state.action_name(action)).traits]
        if with_events and self._kinds:
            after = state.clone()
            after.listener = self
            after.apply(action)
        return self._heard

    def hear(
        self, kind: int, seat: int, subject: int, place: int, amount: int, origin: int, detail: int, seen_by: int
    ) -> None:
        if seat != self._seat:
            self._heard.append(f"causes {self._kinds[kind]}")
            return
        self._heard.append(f"does {self._kinds[kind]}")
        if 0 <= subject < len(names := self._subjects.get(kind, ())):
            self._heard.append(f"does {self._kinds[kind]}: {names[subject]}")
