# tinkertable: compiled
"""How a bot plays: it puts a value on each space, and heads for the best. It uses only what its seat knows."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.engine.rng import Rng
from tinkertable.games.common.actions import argument_of, form_of
from tinkertable.games.families.island import names as n
from tinkertable.games.families.island.bots.odds import own_might, strengths_of
from tinkertable.games.families.island.names import AKAKU, MIRU, PER_BACK, RAHI
from tinkertable.games.families.island.quest import Quest

#: What is left of a space's value from one step further away. Values are in points of bonus.
_FADES: Final = 0.9
_WORTH_TAKING: Final = 0.15


@mypyc_attr(allow_interpreted_subclasses=True)
class Seeker:
    def __init__(self, state: Quest, seat: i64) -> None:
        self.state, self.seat = state, seat
        self.faces = state.held_faces(seat)
        self.might = own_might(state, seat)
        self._gains: dict[tuple[int, int], float] = {}
        self._pulls: list[float] = []
        self._prizes: list[float] = []

    def best(self, actions: vec[i64], noise: float, rng: Rng) -> i64:
        best, most = NONE, -1e9
        for action in actions:
            value = self.value(form_of(action), argument_of(action))
            value += (abs(value) * noise + 0.01) * (rng.fraction() - 0.5)
            if value > most:
                best, most = action, value
        return best

    def value(self, verb: i64, about: i64) -> float:
        """Doing nothing special, such as rolling or passing, is worth 0."""
        state, here = self.state, self.state.pawns[self.seat]
        if verb == n.MOVE:
            return self.pull(about) + (0.6 if self._prizes[about] > 0 else 2.0) * self._prizes[about]
        if verb == n.TAKE:
            return self.gain(about) - _WORTH_TAKING
        if verb == n.DROP:
            kept = [state.faces[token] for token in state.hand(self.seat) if token != about]
            return self._with_one_of(kept, self._faces_of(state.token))
        if verb == n.JUMP:
            self.pull(here)
            return (
                max(self._prizes[space] for space in state.spaces() if state.rahi[space] == NONE)
                - 1.5 * self.pull(here)
                - 4
            )
        if verb == n.LOOK:
            return max(self.gain(token) for token in state.hand(about))
        if verb == n.FIGHT:
            return self._hunt(here)
        return 0.0

    # Tokens

    def worth(self, faces: list[int]) -> float:
        quest_rules = self.state.quest_rules
        spent = 1.5 * float(faces.count(int(MIRU))) + 1.2 * float(faces.count(int(AKAKU)))
        # A better die also moves further.
        return float(quest_rules.bonus(faces, self.state.toa[self.seat])) + 0.9 * float(quest_rules.die(faces)) + spent

    def gain(self, token: i64) -> float:
        """From taking it, after dropping whatever is least missed."""
        state, back = self.state, self.state.backs[token]
        if not state.may_take(self.seat, token):
            return 0.0
        sort = int(back), int(state.face_for(token, self.seat))
        if sort not in self._gains:
            alike = [face for face in self.faces if face // PER_BACK == back]
            hands = [self.faces]
            if len(alike) >= state.quest_rules.limits[back]:
                hands = [
                    self.faces[: self.faces.index(face)] + self.faces[self.faces.index(face) + 1 :] for face in alike
                ]
            news = self._faces_of(token)
            self._gains[sort] = max(self._with_one_of(hand, news) for hand in hands) - self.worth(self.faces)
        return self._gains[sort]

    def _faces_of(self, token: i64) -> list[int]:
        face = self.state.face_for(token, self.seat)
        return self.state.unseen(self.state.backs[token], self.seat) if face == NONE else [int(face)]

    def _with_one_of(self, hand: list[int], faces: list[int]) -> float:
        total = 0.0
        for face in sorted(set(faces)):
            total += self.worth([*hand, face]) * float(faces.count(face))
        return total / float(len(faces))

    # Spaces

    def prizes(self) -> list[float]:
        """By space: what stopping there is worth."""
        state = self.state
        prizes = [self.curiosity() if state.is_open(space) else 0.0 for space in range(len(state.beyond))]
        for token in range(i64(len(state.where))):
            space = state.where[token]
            if space >= 0 and state.backs[token] >= RAHI:
                prizes[space] = self._hunt(space) if state.halts(self.seat, space) else max(0.0, self._hunt(space))
            elif space >= 0 and state.rahi[space] == NONE and self.gain(token) > _WORTH_TAKING:
                prizes[space] = max(prizes[space], self.gain(token))
        return prizes

    def curiosity(self) -> float:
        """The worth of a new tile."""
        return 1.5

    def _hunt(self, space: i64) -> float:
        state = self.state
        chance = self.might.beats(strengths_of(state, state.rahi[space]))
        loot = sum([max(0.0, self.gain(token)) for token in state.tokens_at(space)])
        stake = (self.worth(self.faces) - self.worth([])) / float(max(1, len(self.faces)))
        return chance * (loot + 0.1) - (1 - chance) * (stake + 1)

    def pull(self, space: i64) -> float:
        """The best prize, faded by its distance from here."""
        if not self._pulls:
            self._prizes = self.prizes()
            self._pulls = pulls = [max(0.0, prize) for prize in self._prizes]
            waiting = sorted([one for one in range(len(pulls)) if pulls[one] > 0], key=lambda one: -pulls[one])
            for source in waiting:
                for other in self.state.neighbours(source):
                    if pulls[other] < _FADES * pulls[source] and not self.state.halts(self.seat, other):
                        pulls[other] = _FADES * pulls[source]
                        waiting.append(int(other))
        return self._pulls[space]
