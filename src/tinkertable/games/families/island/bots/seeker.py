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

#: Values are in points of bonus.
_WORTH_TAKING: Final = 0.15
_ALTERNATIVES: Final = 3


@mypyc_attr(allow_interpreted_subclasses=True)
class Seeker:
    def __init__(self, state: Quest, seat: i64, weights: dict[str, float]) -> None:
        self.state, self.seat, self.weights = state, seat, weights
        self.faces = state.held_faces(seat)
        self.might = own_might(state, seat)
        self._gains: dict[tuple[int, int], float] = {}
        self._chances: dict[tuple[int, int], float] = {}
        self._stake = -1.0
        self._die, self._miru, self._akaku = 0.9 * weights["dice"], 1.5 * weights["miru"], 1.2 * weights["akaku"]
        self._pulls = vec[float]()
        self._prizes: list[float] = []

    def best(self, actions: vec[i64], noise: float, rng: Rng) -> i64:
        best, most = NONE, -1e9
        for action in actions:
            value = self.value(form_of(action), argument_of(action))
            value += (abs(value) * noise + 0.01) * (rng.fraction() - 0.5)
            if value > most:
                best, most = action, value
        return best

    def likeliest(self, actions: vec[i64]) -> list[int]:
        """The best few. Of moves, only the best one that stops short of a prize counts, since the rest are alike."""
        values = {int(action): self.value(form_of(action), argument_of(action)) for action in actions}
        found: list[int] = []
        has_plain_move = False
        for action in sorted(values, key=lambda action: -values[action]):
            is_plain = form_of(action) == n.MOVE and self._prizes[argument_of(action)] == 0
            if form_of(action) not in (n.LAY, n.CHOOSE, n.DEAL, n.AUTO) and not (is_plain and has_plain_move):
                found.append(action)
            has_plain_move = has_plain_move or is_plain
        return found[:_ALTERNATIVES]

    def prospects(self) -> float:
        """What it holds, and a part of what it is heading for."""
        pawn = self.state.pawns[self.seat]
        return self.worth(self.faces) + (0.0 if pawn == NONE else 0.4 * self.pull(pawn))

    def value(self, verb: i64, about: i64) -> float:
        """Doing nothing special, such as rolling or passing, is worth 0."""
        state, here = self.state, self.state.pawns[self.seat]
        if verb == n.MOVE:
            return (
                self.pull(about)
                + (0.6 * self.weights["stopping"] if self._prizes[about] > 0 else 2.0) * self._prizes[about]
            )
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
                - 4 * self.weights["keeping the jump"]
            )
        if verb == n.LOOK:
            return max(self.gain(token) for token in state.hand(about))
        if verb == n.FIGHT:
            return self._hunt(here)
        return 0.0

    # Tokens

    def worth(self, faces: list[int]) -> float:
        quest_rules = self.state.quest_rules
        # A better die also moves further.
        total = self._die * float(quest_rules.die(faces))
        for face in faces:
            total += self._miru if face == MIRU else self._akaku if face == AKAKU else 0.0
        return total + float(quest_rules.bonus(faces, self.state.toa[self.seat]))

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
        return 1.5 * self.weights["exploring"]

    def _hunt(self, space: i64) -> float:
        state, rahi = self.state, self.state.rahi[space]
        sort = int(state.backs[rahi]), int(state.faces[rahi])
        if sort not in self._chances:
            self._chances[sort] = self.might.beats(strengths_of(state, rahi))
        if self._stake < 0:
            token = (self.worth(self.faces) - self.worth([])) / float(max(1, len(self.faces)))
            self._stake = (token + 1) * self.weights["caution"]
        loot, chance = 0.1 * self.weights["hunting"], self._chances[sort]
        for lying in state.tokens_at(space):
            loot += max(0.0, self.gain(lying))
        return chance * loot - (1 - chance) * self._stake

    def pull(self, space: i64) -> float:
        """The best prize, faded by its distance from here."""
        if len(self._pulls) == 0:
            # What is left of a space's value from one step further away.
            fade, self._prizes = self.weights["range"], self.prizes()
            pulls = vec[float]([max(0.0, prize) for prize in self._prizes])
            ranked = sorted([(-pulls[one], one) for one in range(len(pulls)) if pulls[one] > 0])
            waiting = [one for _, one in ranked]
            for source in waiting:
                for other in self.state.neighbours(source):
                    if pulls[other] < fade * pulls[source] and not self.state.halts(self.seat, other):
                        pulls[other] = fade * pulls[source]
                        waiting.append(int(other))
            self._pulls = pulls
        return self._pulls[space]
