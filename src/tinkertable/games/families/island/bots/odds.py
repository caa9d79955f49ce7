# tinkertable: compiled
"""The chance of winning a fight, as far as a seat may know it. Bots and players get the same figures."""

from __future__ import annotations

from mypy_extensions import i64

from tinkertable.engine.listener import NONE
from tinkertable.games.families.island.names import KANOHI, PER_BACK
from tinkertable.games.families.island.quest import Quest


class Might:
    """A die and a bonus."""

    def __init__(self, sides: i64, bonus: i64) -> None:
        self.sides, self.bonus = sides, bonus

    def beats(self, strengths: list[int]) -> float:
        """One of these, each as likely as the others."""
        wins: i64 = 0
        for strength in strengths:
            wins += max(i64(0), min(self.sides, self.sides + self.bonus - i64(strength)))
        return float(wins) / float(self.sides * len(strengths))

    def outrolls(self, other: Might) -> float:
        """Ties are rolled again."""
        wins, losses = self.beats(other.totals()), other.beats(self.totals())
        return wins / (wins + losses)

    def totals(self) -> list[int]:
        return list(range(int(self.bonus) + 1, int(self.bonus + self.sides) + 1))


def own_might(state: Quest, seat: i64) -> Might:
    faces = state.held_faces(seat)
    return Might(state.quest_rules.die(faces), state.quest_rules.bonus(faces, state.toa[seat]))


def shown_might(state: Quest, seat: i64) -> Might:
    """As it last showed itself. It may have gained or lost tokens since, which shows only if it has none left."""
    sides = state.shown_dice[seat] if state.hand(seat, KANOHI) else state.quest_rules.plain
    return Might(sides, state.shown_bonuses[seat] if state.hand(seat) else i64(0))


def strengths_of(state: Quest, rahi: i64) -> list[int]:
    faces = state.unseen(state.backs[rahi], NONE) if state.faces[rahi] == NONE else [int(state.faces[rahi])]
    return [face % int(PER_BACK) for face in faces]
