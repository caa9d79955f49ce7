# tinkertable: compiled
"""Tokens: where each one is, which is public, and who knows its face.

A face is drawn only when somebody first looks at it.
"""

from __future__ import annotations

from typing import Any, Final, Self, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import EVERYONE, NONE
from tinkertable.engine.rng import Rng
from tinkertable.games.families.island.carrier import Carrier
from tinkertable.games.families.island.journey import Journey
from tinkertable.games.families.island.names import PER_BACK, PER_TILE, RAHI
from tinkertable.games.families.island.rulebook import QuestRulebook

#: Where a token is, if not on a space. Seat 0's hand is HAND, seat 1's is one less, and so on.
GONE: Final[i64] = -1
HAND: Final[i64] = -10


@mypyc_attr(allow_interpreted_subclasses=True)
class Tokens(Journey):
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self.quest_rules: QuestRulebook = game.quest_rules
        #: By token. `known` has a bit for each seat that has seen its face, or is EVERYONE.
        self.backs = vec[i64]()
        self.faces = vec[i64]()
        self.where = vec[i64]()
        self.known = vec[i64]()
        #: By space: the Rahi on it, or NONE.
        self.rahi = vec[i64]([int(NONE)] * int(PER_TILE))

    def stock(self, first: i64) -> None:
        for _ in range(PER_TILE):
            self.rahi = append(self.rahi, NONE)
        for place, back in self.tile_of(first).marks:
            if self._placed(back) < self.quest_rules.totals[back]:
                self.add_token(back, first + i64(place))

    @final
    def _placed(self, back: i64) -> i64:
        placed: i64 = 0
        for other in self.backs:
            placed += i64(other == back)
        return placed

    def add_token(self, back: i64, where: i64) -> i64:
        token = i64(len(self.backs))
        self.backs, self.where = append(self.backs, back), append(self.where, where)
        self.faces, self.known = append(self.faces, NONE), append(self.known, 0)
        if back >= RAHI:
            self.rahi[where] = token
        return token

    @final
    def tokens_at(self, where: i64, back: i64 = NONE) -> list[int]:
        """The tokens there with this back. With no back given, all but a Rahi."""
        found, places, backs = [], self.where, self.backs
        for token in range(i64(len(places))):
            if places[token] == where and (backs[token] == back or (back == NONE and backs[token] < RAHI)):
                found.append(int(token))
        return found

    @final
    def hand(self, seat: i64, back: i64 = NONE) -> list[int]:
        return self.tokens_at(HAND - seat, back)

    @final
    def held_faces(self, seat: i64) -> list[int]:
        faces, places = [], self.where
        for token in range(i64(len(places))):
            if places[token] == HAND - seat:
                faces.append(int(self.faces[token]))
        return faces

    @final
    def holds(self, seat: i64, face: i64) -> bool:
        faces, places = self.faces, self.where
        for token in range(i64(len(faces))):  # noqa: SIM110 (a generator would box its numbers)
            if faces[token] == face and places[token] == HAND - seat:
                return True
        return False

    @final
    def face_for(self, token: i64, seat: i64) -> i64:
        """NONE if the seat does not know it. The seat NONE is a spectator."""
        known = self.known[token]
        return self.faces[token] if known == EVERYONE or (seat != NONE and known >> seat & 1) else NONE

    def might_hold(self, seat: i64, face: i64) -> bool:
        """Goes by public knowledge only, so that being offered a decision does not give a hand away."""
        return any(self.face_for(token, NONE) in (NONE, face) for token in self.hand(seat, face // PER_BACK))

    def distinguishable(self, tokens: list[int], seat: i64) -> list[int]:
        """Keeps one token of each group that looks the same to the seat."""
        kept: list[int] = []
        for token in tokens:
            back, face = self.backs[token], self.face_for(token, seat)
            if not any(self.backs[other] == back and self.face_for(other, seat) == face for other in kept):
                kept.append(token)
        return kept

    def unseen(self, back: i64, seat: i64) -> list[int]:
        """The faces that a token with this back might have, as far as the seat knows, each as often as it is left."""
        faces, counts = list[int](), self._left(back, seat, False)
        for place in range(i64(len(counts))):
            for _ in range(counts[place]):
                faces.append(int(back * PER_BACK + place))
        return faces

    def in_the_box(self, back: i64) -> vec[i64]:
        """How many of each face with this back have yet to be drawn."""
        return self._left(back, NONE, True)

    @final
    def _left(self, back: i64, seat: i64, knows_all: bool) -> vec[i64]:
        first, backs = back * PER_BACK, self.backs
        counts = self.quest_rules.supply[first : first + PER_BACK]
        for token in range(i64(len(backs))):
            if backs[token] == back:
                face = self.faces[token] if knows_all else self.face_for(token, seat)
                if face != NONE:
                    counts[face - first] -= 1
        return counts

    def guess(self, seat: int | None, rng: Rng) -> Self:
        twin, viewer = self.clone(), NONE if seat is None else i64(seat)
        for back in range(RAHI):
            hidden = [
                token
                for token in range(len(self.backs))
                if self.backs[token] == back and self.faces[token] != NONE and self.face_for(token, viewer) == NONE
            ]
            if hidden:
                faces = self.unseen(back, viewer)
                rng.shuffle(faces)
                for token in hidden:
                    twin.faces[token] = faces.pop()
        return twin

    def _copy_to(self, twin: Self) -> None:
        super()._copy_to(twin)
        twin.quest_rules = self.quest_rules
        twin.rahi = self.rahi[:]

    def _carry(self, twin: Self, carrier: Carrier) -> None:
        super()._carry(twin, carrier)
        twin.backs = carrier.numbers(self.backs)
        twin.faces = carrier.numbers(self.faces)
        twin.where = carrier.numbers(self.where)
        twin.known = carrier.numbers(self.known)
