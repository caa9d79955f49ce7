# tinkertable: compiled
"""What a bot wants in Infected: to grow strong, and then to win opponents over for its team."""

from __future__ import annotations

from collections.abc import Mapping
from typing import cast

from mypy_extensions import i64

from tinkertable.engine.state import State
from tinkertable.games.families.island import names as n
from tinkertable.games.families.island.bots.judge import QuestJudge, in_fractions
from tinkertable.games.families.island.bots.odds import Might, shown_might
from tinkertable.games.families.island.bots.seeker import Seeker
from tinkertable.games.families.island.names import KANOHI, TURAGA
from tinkertable.games.families.island.quest import Quest
from tinkertable.games.infected.rules import InfectedState


class _Hunter(Seeker):
    def __init__(self, state: InfectedState, seat: i64, weights: dict[str, float]) -> None:
        super().__init__(state, seat, weights)
        self._state = state

    def _battle(self, other: i64) -> float:
        state, shown = self._state, shown_might(self._state, other)
        # The backs of its tokens say what it has at the least, whatever it last showed.
        likely = len(state.hand(other, TURAGA)) * state.quest_rules.turaga + len(state.hand(other, KANOHI))
        chance = self.might.outrolls(Might(shown.sides, (shown.bonus + 3 * likely) // 4 if shown.bonus else likely))
        # A defeat that changes a side costs one team a member and gives the other one.
        prize, stake = 8.0 + 8.0 * float(state.defeats[other]), 8.0 + 8.0 * float(state.defeats[self.seat])
        # Waiting ends in a draw, which is no better than an even fight.
        impatience = float(state.quiet_turns) / float(state.rules.players)
        gain = chance * prize - (1 - chance) * stake * self.weights["fear of battles"]
        return (gain + impatience * self.weights["impatience"]) * self.weights["battles"]

    def prizes(self) -> list[float]:
        state, prizes = self._state, super().prizes()
        for other in range(state.rules.players):
            space = state.pawns[other]
            if state.team(other) != state.team(self.seat):
                value = self._battle(other)
                # Stopping by a stronger opponent hands it a battle.
                prizes[space] += (
                    value if value > 0 and prizes[space] >= 0 else min(0.0, value * self.weights["keeping away"] / 4)
                )
        return prizes

    def value(self, verb: i64, about: i64) -> float:
        if verb == n.BATTLE:
            return self._battle(about)
        return 1.0 if verb == n.SPOILS or verb == n.AUTO else super().value(verb, about)


class InfectedJudge(QuestJudge):
    def __init__(self, free: Mapping[str, int], infected: Mapping[str, int]) -> None:
        self._by_team = [in_fractions(free), in_fractions(infected)]

    def worth_of_a_win(self) -> i64:
        return 1_200

    def seeker(self, state: Quest, seat: i64) -> Seeker:
        return _Hunter(cast(InfectedState, state), seat, self._by_team[state.team(seat)])

    def standing(self, state: State, seat: i64) -> int | None:
        return self.score(state, seat) // 2

    def score(self, state: State, seat: i64) -> i64:
        total = 0.0
        for other in range(state.game.players):
            seeker = self.seeker(cast(Quest, state), other)
            standing = 20 + seeker.worth(seeker.faces) - 10 * float(cast(InfectedState, state).defeats[other])
            total += standing if state.team(other) == state.team(seat) else -standing
        return i64(int(20 * total))
