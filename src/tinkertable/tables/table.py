"""One table at one version. A change gives a new Table, so one that cannot be stored leaves no trace."""

from __future__ import annotations

import hashlib
import secrets
import time
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from itertools import islice

from tinkertable.engine.errors import IllegalAction, Mistake
from tinkertable.engine.history import History
from tinkertable.engine.records import MOST_ACTIONS
from tinkertable.engine.rng import outcome_at
from tinkertable.engine.state import CHANCE
from tinkertable.tables.errors import NotYours

HUMAN = "human"


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


@dataclass(frozen=True)
class Seat:
    #: HUMAN, or a bot's level.
    player: str
    token_hash: str | None = None
    #: The browser that lists it among its games and, for a person's seat, acts without the token.
    holder: str | None = None


@dataclass(frozen=True)
class Table:
    id: str
    seats: tuple[Seat, ...]
    history: History
    version: int = 0
    #: How often steps were taken back. While it stays the same, the log only grows.
    rewinds: int = 0
    updated: float = field(default_factory=time.time)

    @property
    def humans(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.player == HUMAN]

    @property
    def awaits_bot(self) -> bool:
        actor = self.history.actor
        # Left to themselves, bots could play an endless game for days.
        most = MOST_ACTIONS if self.humans else self.history.game.max_decisions
        return actor not in (None, CHANCE, *self.humans) and len(self.history.steps) < most

    def seats_held_by(self, holders: Collection[str]) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.holder in holders and seat.player == HUMAN]

    def seat_with_token(self, token: str) -> int | None:
        digest = hashed(token)
        return next((number for number, seat in enumerate(self.seats) if seat.token_hash == digest), None)

    def played(self, own: Collection[int], *names: str) -> Table:
        """People and bots alike act through this. Of several actions, all are played or none."""
        history = self._copy_of_history()
        for name in names:
            actor = history.actor
            if actor is not None and actor not in own:
                raise NotYours(f"It is {history.game.seat_name(actor)}'s decision.")
            if len(history.steps) >= MOST_ACTIONS:
                raise IllegalAction(f"A table holds at most {MOST_ACTIONS:,} actions.")
            history.play(name)
            roll_dice(history)
        return self._with(history)

    def resigned(self, own: Collection[int]) -> Table:
        """At a shared screen, whoever is to decide gives up."""
        actor = self.history.actor
        history = self._copy_of_history()
        history.resign(actor if actor is not None and actor in own else min(own))
        return self._with(history)

    def take_back_point(self, own: Collection[int], decisions: int = 1) -> int | None:
        """How many steps a take-back would keep. Only someone who holds every person's seat may ask."""
        if not own or not set(self.humans) <= set(own):
            return None
        steps = self.history.steps
        # A finished game's record is open to all, so it has no secrets left to play on with.
        if self.history.game.has_secrets and self.history.outcome is not None:
            return None
        if self.history.resigned is not None:
            return len(steps)
        made = (index for index in reversed(range(len(steps))) if steps[index].actor in own)
        point = min(islice(made, decisions), default=None)
        return None if point is None or self._shows_a_secret_from(point) else point

    def _shows_a_secret_from(self, point: int) -> bool:
        """What was seen cannot be unseen. Chance and others' answers may show a secret too."""
        game, (first, *rest) = self.history.game, self.history.steps[point:]
        return game.has_secrets and any(
            step.actor != first.actor
            or step.tells_only(first.actor)
            or any(game.events[event.kind].reveals for event in step.events)
            for step in (first, *rest)
        )

    def taken_back(self, own: Collection[int], decisions: int = 1) -> Table:
        point = self.take_back_point(own, decisions)
        if point is None:
            raise Mistake("You have nothing to take back, or it would undo something that has been seen.")
        return replace(self._with(self.history.up_to(point)), rewinds=self.rewinds + 1)

    def _copy_of_history(self) -> History:
        history = self.history.up_to(len(self.history.steps))
        history.resigned = self.history.resigned
        return history

    def _with(self, history: History) -> Table:
        if self.history.problem:
            raise Mistake(f"This table can be read but not played on. {self.history.problem}")
        return replace(self, history=history, version=self.version + 1, updated=time.time())


def roll_dice(history: History) -> None:
    """Plays chance, from the system's generator, until a seat is to decide."""
    state = history.state
    while history.actor == CHANCE and len(history.steps) < MOST_ACTIONS:
        history.play(state.action_name(outcome_at(state.chance_outcomes(), secrets.SystemRandom().random())))
