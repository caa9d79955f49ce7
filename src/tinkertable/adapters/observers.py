"""What an OpenSpiel observer is shown: no more than it asks for, and with perfect recall all that its seats saw."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, Protocol, Self

import numpy as np
import pyspiel
from numpy.typing import NDArray

from tinkertable.adapters.arrays import Encoding
from tinkertable.engine.events import Journal
from tinkertable.engine.secrecy import viewers
from tinkertable.engine.state import State

#: How many numbers of an information state's tensor stand for the past. One byte of a hash picks among them.
_PAST = 256


@dataclass(frozen=True)
class Memory:
    """Every step up to a position, as each seat and a spectator saw it."""

    position: State
    steps: Mapping[int | None, tuple[str, ...]]

    @classmethod
    def at_start(cls, position: State) -> "Memory":
        return cls(position.clone(), dict.fromkeys(viewers(position.game), ()))

    def after(self, actions: Sequence[int]) -> "Memory":
        if not actions:
            return self
        position, steps = self.position.clone(), {seat: [*own] for seat, own in self.steps.items()}
        for action in actions:
            names = {seat: position.seen_as(action, seat) for seat in steps}
            position.listener = journal = Journal()
            position.apply(action)
            for seat, name in names.items():
                if position.game.has_secrets:
                    # A seat may be shown something that its later views no longer hold.
                    shown = [event.as_seen_by(seat) for event in journal.events], position.view(seat)
                    name += f" #{blake2b(repr(shown).encode(), digest_size=8).hexdigest()}"
                steps[seat].append(name)
        position.listener = None
        return Memory(position, {seat: tuple(own) for seat, own in steps.items()})

    def guessed(self, seat: int, position: State) -> "Memory":
        return Memory(position.clone(), {other: self.steps[seat if other == seat else None] for other in self.steps})

    def __deepcopy__(self, memo: object) -> Self:
        return self


class _Observed(Protocol):
    position: State

    @property
    def memory(self) -> Memory: ...


class Observer:
    def __init__(self, encoding: Encoding, wanted: Any) -> None:
        self._encoding, self._game = encoding, encoding.game
        self._recalls, self._public, self._private = wanted.perfect_recall, wanted.public_info, wanted.private_info
        start = self._game.new_state()
        seat = len(encoding.about_seat(start, 0))
        each = encoding.observation_size - seat + _PAST * self._recalls
        self.tensor = np.zeros(seat + each * len(self._viewers(0)), np.float32)
        self.dict = {"info_state" if self._recalls else "observation": self.tensor}

    def set_from(self, state: _Observed, player: int) -> None:
        parts = [self._numbers(state, viewer) for viewer in self._viewers(player)]
        if not self._public:
            public = self._numbers(state, None)
            parts = [np.where(part == public, 0, part) for part in parts]
        self.tensor[:] = np.concatenate([self._encoding.about_seat(state.position, player), *parts])

    def string_from(self, state: _Observed, player: int) -> str:
        return "\n".join(self._words(state, viewer) for viewer in self._viewers(player))

    def _viewers(self, player: int) -> Sequence[int | None]:
        if self._private == pyspiel.PrivateInfoType.ALL_PLAYERS:
            return range(self._game.players)
        return [player if self._private == pyspiel.PrivateInfoType.SINGLE_PLAYER else None]

    def _numbers(self, state: _Observed, viewer: int | None) -> NDArray[np.float32]:
        past = np.zeros(_PAST * self._recalls, np.float32)
        for number, step in enumerate(state.memory.steps[viewer] if self._recalls else ()):
            for place in blake2b(f"{number} {step}".encode(), digest_size=4).digest():
                past[place] += 1
        return np.concatenate([self._game.features(state.position.view(viewer)), past], dtype=np.float32)

    def _words(self, state: _Observed, viewer: int | None) -> str:
        view, steps = state.position.view(viewer), state.memory.steps[viewer] if self._recalls else ()
        if not self._public:
            public = state.position.view(None)
            view = {name: value for name, value in view.items() if value != public.get(name)}
            steps = tuple(own for own, seen in zip(steps, state.memory.steps[None], strict=False) if own != seen)
        who = "Public" if viewer is None else f"Seat {viewer}"
        return "\n".join([who, *steps, json.dumps(view, ensure_ascii=False)])
