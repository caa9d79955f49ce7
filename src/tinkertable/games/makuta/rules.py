# tinkertable: compiled
"""What only the base game has: the locks, and Makuta."""

from __future__ import annotations

from typing import Any, Self, cast

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.engine.state import CHANCE
from tinkertable.games.common.actions import pack
from tinkertable.games.families.island import events
from tinkertable.games.families.island import names as n
from tinkertable.games.families.island.carrier import Carrier
from tinkertable.games.families.island.journey import pack_each
from tinkertable.games.families.island.names import KEY, PER_BACK
from tinkertable.games.families.island.quest import Quest


def symbols_among(faces: list[int]) -> i64:
    """The symbols of the keys among these faces, a bit for each."""
    symbols: i64 = 0
    for face in faces:
        if face // PER_BACK == KEY:
            symbols |= 1 << (i64(face) % PER_BACK)
    return symbols


@mypyc_attr(allow_interpreted_subclasses=True)
class MakutaState(Quest):
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        #: The symbols of each entrance's lock, a bit each, as far as they have been drawn.
        self.locks = vec[i64]()
        self.faces_makuta = False

    def choices(self) -> vec[i64]:
        if self.phase == n.DRAWING_LOCK:
            return pack_each(n.LOCK, [lock for lock in cast(Any, self.game).locks if i64(lock) not in self.locks])
        if self.phase == n.BANISHING:
            empty = [one for one in self.spaces() if i64(one) not in self.where and i64(one) not in self.pawns]
            return pack_each(n.PLACE, empty)
        return super().choices()

    def act(self, verb: i64, argument: i64) -> None:
        if verb == n.LOCK:
            self.tell(events.LOCKED, self.turn, argument, self.temple() + i64(len(self.locks)))
            self.locks = append(self.locks, argument)
            self.tile_laid()
        elif verb == n.CHALLENGE:
            self.challenge()
        elif verb == n.PLACE:
            self.tell(events.OTHER, (self.turn + 1) % self.rules.players)
            self.tell(events.BANISHED, self.turn, NONE, argument, 0, self.pawns[self.turn])
            self.pawns[self.turn], self.faces_makuta = argument, False
            self.end_turn()
        else:
            super().act(verb, argument)

    def tile_laid(self) -> None:
        if self.temple() != NONE and len(self.locks) < 6:
            self.ask(n.DRAWING_LOCK, CHANCE)
        else:
            super().tile_laid()

    def lock_at(self, space: i64) -> i64:
        """The symbols of the lock on this space, or 0 if it is no entrance."""
        entrance = space - self.temple()
        return self.locks[entrance] if 0 <= entrance < len(self.locks) else i64(0)

    def might_fight(self) -> bool:
        return not self.jumped and self.lock_at(self.pawns[self.turn]) != 0 and len(self.hand(self.turn, KEY)) >= 3

    def fights(self) -> list[int]:
        if not self.might_fight():
            return []
        missing = self.lock_at(self.pawns[self.turn]) & ~symbols_among(self.held_faces(self.turn))
        return [] if missing else [pack(n.CHALLENGE)]

    def challenge(self) -> None:
        lock = self.lock_at(self.pawns[self.turn])
        for token in self.hand(self.turn, KEY):
            if lock & symbols_among([self.faces[token]]):
                lock ^= symbols_among([self.faces[token]])
                self.show(token)
        self.faces_makuta = True
        self.tell(events.CHALLENGED, self.turn, self.lock_at(self.pawns[self.turn]), self.pawns[self.turn])
        self.ask(n.WAKING_MAKUTA, CHANCE, 6)

    def makutas_strengths(self) -> list[int]:
        return [self.makutas_strength(face) for face in range(1, 7)]

    def makutas_strength(self, face: i64) -> i64:
        makuta = self.quest_rules.source.makuta
        return i64(makuta.weakest) + i64(makuta.step) * (face - 1)

    def rolled(self, face: i64) -> None:
        if self.phase == n.WAKING_MAKUTA:
            self.tell(events.MAKUTA, self.turn, NONE, self.pawns[self.turn], self.makutas_strength(face), face)
            self.fight(self.makutas_strength(face))
        else:
            super().rolled(face)

    def win(self) -> None:
        if self.faces_makuta:
            self.finish([int(self.turn)], "Makuta is beaten")
        else:
            super().win()

    def forfeit(self, token: i64) -> None:
        if self.faces_makuta:
            self.discard(self.turn, token, events.FORFEITED)
        else:
            super().forfeit(token)

    def fall_back(self) -> None:
        if self.faces_makuta:
            self.ask(n.BANISHING, (self.turn + 1) % self.rules.players)
        else:
            super().fall_back()

    def view(self, seat: int | None = None) -> dict[str, Any]:
        locks = {n.space_name(self.temple() + entrance): n.symbols_of(lock) for entrance, lock in enumerate(self.locks)}
        return super().view(seat) | {"locks": locks}

    def _carry(self, twin: Self, carrier: Carrier) -> None:
        super()._carry(twin, carrier)
        twin.locks = carrier.numbers(self.locks)
        twin.faces_makuta = carrier.flag(self.faces_makuta)
