# tinkertable: compiled
"""What a bot wants in the base game: keys that open a lock, and the strength to use them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final, cast

from mypy_extensions import i64

from tinkertable.engine.listener import NONE
from tinkertable.games.families.island import names as n
from tinkertable.games.families.island.bots.judge import QuestJudge, in_fractions
from tinkertable.games.families.island.bots.seeker import Seeker
from tinkertable.games.families.island.names import KEY
from tinkertable.games.families.island.quest import Quest
from tinkertable.games.families.island.rulebook import FAR
from tinkertable.games.makuta.rules import MakutaState, symbols_among

#: By how many of a lock's keys are held.
_PROGRESS: Final = (0.0, 3.0, 8.0, 20.0)
_VICTORY: Final = 150.0


class _Challenger(Seeker):
    def __init__(self, state: MakutaState, seat: i64, weights: dict[str, float]) -> None:
        super().__init__(state, seat, weights)
        self._state = state
        lying = [token for token in range(len(state.where)) if state.backs[token] == KEY and state.where[token] >= 0]
        known = [state.face_for(token, seat) for token in lying]
        #: Symbols that lie on the island for certain, and those that may yet turn up there.
        self._certain = symbols_among([face for face in known if face != NONE])
        self._possible = symbols_among(state.unseen(KEY, seat)) if int(NONE) in known or state.pile() else i64(0)
        self._chance = self.might.beats(state.makutas_strengths())
        self._is_stuck = state.quiet_turns > 4 * state.rules.players

    def worth(self, faces: list[int]) -> float:
        held, best, every = symbols_among(faces), 0.0, 0.0
        if len(self._state.locks) < 6:
            return super().worth(faces) + 3.0 * self.weights["early keys"] * float(min(3, int(held).bit_count()))
        for lock in self._state.locks:
            missing = lock & ~held & ~self._certain
            hope = 1.0 if missing == 0 else 0.7 if missing & ~self._possible == 0 else 0.15
            progress = _PROGRESS[int(lock & held).bit_count()] * hope
            best, every = max(best, progress), every + progress
        return super().worth(faces) + (best + 0.05 * every) * self.weights["keys"]

    def gain(self, token: i64) -> float:
        # When everyone waits for a key that another holds, any exchange may loosen things.
        return max(super().gain(token), 0.3) if self._is_stuck else super().gain(token)

    def curiosity(self) -> float:
        if self._state.temple() != NONE:
            return super().curiosity()
        return (2.0 + 0.1 * self.worth(self.faces)) * self.weights["seeking the temple"]

    def prizes(self) -> list[float]:
        state, prizes = self._state, super().prizes()
        for entrance in range(i64(len(state.locks))):
            if state.locks[entrance] & ~symbols_among(self.faces) == 0 and self._challenge() > 0:
                prizes[state.temple() + entrance] = self._challenge()
        return prizes

    def _challenge(self) -> float:
        """A long shot is worth it only when nothing else is left to gather."""
        return _VICTORY * self._chance - (0.0 if self._is_stuck else 22.0 * self.weights["fear of makuta"])

    def value(self, verb: i64, about: i64) -> float:
        if verb == n.CHALLENGE:
            return self._challenge()
        if verb == n.PLACE:
            state = self._state
            return float(state.distances(state.turn, about, FAR)[state.temple()])
        return super().value(verb, about)


class MakutaJudge(QuestJudge):
    def __init__(self, weights: Mapping[str, int]) -> None:
        self._weights = in_fractions(weights)

    def worth_of_a_win(self) -> i64:
        return 1_200

    def seeker(self, state: Quest, seat: i64) -> Seeker:
        return _Challenger(cast(MakutaState, state), seat, self._weights)
