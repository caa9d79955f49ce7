# tinkertable: compiled
"""What a figure can do: its moves, its battle totals and its powers. A variant can override each method."""

from mypy_extensions import i64, mypyc_attr, u64

from tinkertable.games.common.squares import NO_SQUARES, count
from tinkertable.games.stadia import events
from tinkertable.games.stadia.elements import FACES, LIFE, MAGIC, UNDEAD
from tinkertable.games.stadia.position import LOST_FOR_GOOD, READY_TO_USE, USED, WAITING
from tinkertable.games.stadia.preparation import Preparation


@mypyc_attr(allow_interpreted_subclasses=True)
class Figures(Preparation):
    # Moves

    def reach(self, square: i64) -> u64:
        """Figures jump over anything, and never land on a friend."""
        return self.rules.reach(self.element_at(square), square) & ~self.figures(self.side_at(square))

    # Battles

    def element_bonus(self, figure: i64, foe: i64, face: i64) -> i64:
        return self.rules.element_bonus * self.rules.stat_count(face) if self.rules.beats(figure, foe) else i64(0)

    def sacrifice_bonus(self, face: i64) -> i64:
        return self.rules.sacrifice_bonus * self.rules.stat_count(face)

    def total(self, figure: i64, foe: i64, face: i64, sacrificed: bool) -> i64:
        total = self.rules.stat_sum(figure, face) + self.element_bonus(figure, foe, face)
        return total + self.sacrifice_bonus(face) if sacrificed else total

    def margin(self, attacker: i64, defender: i64, face: i64, by_attacker: bool, by_defender: bool) -> i64:
        """Above 0 if the attacker wins, below if it loses. The flags say who has sacrificed."""
        lead = self.total(attacker, defender, face, by_attacker) - self.total(defender, attacker, face, by_defender)
        return lead if lead else self.rules.tie_margin

    def odds(self, attacker: i64, defender: i64, by_attacker: bool, by_defender: bool) -> tuple[i64, i64]:
        """How many faces the attacker wins and loses on. The rest are rolled again."""
        wins: i64 = 0
        losses: i64 = 0
        for face in range(i64(1), FACES + 1):
            margin = self.margin(attacker, defender, face, by_attacker, by_defender)
            if margin > 0:
                wins += 1
            elif margin < 0:
                losses += 1
        return wins, losses

    def fighter_square(self, side: i64) -> i64:
        return self.attacker_square if side == self.mover else self.battle_square

    def has_sacrificed(self, side: i64) -> bool:
        return self.spent >> side & 1 == 1

    def standing_margin(self, face: i64) -> i64:
        """The margin in the battle under way, counting the sacrifices already made."""
        attacker, defender = self.figure_at(self.attacker_square), self.figure_at(self.battle_square)
        by_attacker, by_defender = self.has_sacrificed(self.mover), self.has_sacrificed(1 - self.mover)
        return self.margin(attacker, defender, face, by_attacker, by_defender)

    # Powers

    def can_sacrifice(self, square: i64) -> bool:
        """Whether the figure here could make a sacrifice in a battle that began now."""
        is_magic = self.element_at(square) == MAGIC
        return is_magic and count(self.figures(self.side_at(square))) >= self.rules.sacrifice_from

    def revival_refusal(self, side: i64) -> str:
        """Why not, as a template that `refusals` fills in, or "" if the side may revive."""
        standing = self.revival(side)
        if standing == WAITING:
            return "You can revive only once all of your Undead and Life figures are dead."
        if standing == LOST_FOR_GOOD:
            return "Your last Undead or Life figure died while you had more than {most} figures left."
        return "You have used your one revival." if standing == USED else ""

    def revival_squares(self, side: i64) -> u64:
        if self.revival_refusal(side):
            return NO_SQUARES
        return u64(0xFF) << u64(56 * side) & ~(self.figures(0) | self.figures(1))

    def settle_revival(self, side: i64) -> None:
        """A side earns or loses its revival at the instant that its last Undead or Life figure dies."""
        if self.revival(side) != WAITING or self.squares_of(side, UNDEAD) | self.squares_of(side, LIFE):
            return
        in_time = count(self.figures(side)) <= self.rules.revival_up_to
        self.set_revival(side, READY_TO_USE if in_time else LOST_FOR_GOOD)
        self.emit(events.REVIVAL_READY if in_time else events.REVIVAL_LOST, side)

    def defender_follows(self) -> bool:
        """Whether the attacker is being offered a sacrifice, and the defender will be offered one next."""
        may = not self.has_sacrificed(1 - self.mover) and self.can_sacrifice(self.battle_square)
        return may and self.actor == self.mover
