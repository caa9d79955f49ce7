# tinkertable: compiled
"""Infected, as changes to the base game. The numbers are those of the rulebook's six points."""

from __future__ import annotations

from typing import Any, Final, Self

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import NONE
from tinkertable.engine.state import CHANCE
from tinkertable.games.common.actions import pack
from tinkertable.games.families.island import events
from tinkertable.games.families.island import names as n
from tinkertable.games.families.island.carrier import Carrier
from tinkertable.games.families.island.journey import pack_each
from tinkertable.games.families.island.names import KANOHI, MIDDLE, TURAGA
from tinkertable.games.families.island.quest import Quest
from tinkertable.games.families.island.rulebook import TEMPLE

_STARTING_TEAM: Final = "Starting team"


@mypyc_attr(allow_interpreted_subclasses=True)
class InfectedState(Quest):
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        options = game.options
        #: A bit for each seat: those that are infected, and those whose tiles are laid by chance.
        self.infected: i64 = sum(1 << seat for seat in options.starting_infected)
        self.automatic: i64 = -1 if options.automatic_laying else 0
        self.defeats = vec[i64]([0] * int(self.rules.players))
        self.has_battled = False
        #: In a battle: the challenger's total once it has rolled, and then the winner and the loser.
        self.total: i64 = 0
        self.winner = self.loser = NONE
        for seat in options.starting_infected:
            self.pawns[seat] = NONE

    def choices(self) -> vec[i64]:
        if self.phase == n.CLAIMING_SPOILS:
            return vec[i64]([pack(n.SPOILS), pack(n.PASS)])
        if self.phase == n.DRAWING_SPOILS:
            return pack_each(n.LOSE, self.hand(self.loser, KANOHI))
        if (self.phase == n.LAYING or self.phase == n.LAYING_BY_CHANCE) and self.temple() == NONE:
            ways = self.ways_to_lay()
            return append(ways, pack(n.AUTO)) if self.phase == n.LAYING else ways
        return super().choices()

    def act(self, verb: i64, argument: i64) -> None:
        if verb == n.AUTO:
            self.automatic |= 1 << self.turn
            self.ask(n.LAYING_BY_CHANCE, CHANCE)
        elif verb == n.BATTLE:
            self.battle(argument)
        elif verb == n.SPOILS:
            self.ask(n.DRAWING_SPOILS, CHANCE)
        elif self.phase == n.DRAWING_SPOILS:
            self.begin_taking(self.winner, argument)
        else:
            super().act(verb, argument)

    # 1. Two teams, and nobody shows a token

    def team(self, seat: int) -> int:
        return self.infected >> i64(seat) & 1

    def show(self, token: i64) -> None:
        pass

    def learn(self, seat: i64, token: i64) -> None:
        self.known[token] = 1 << seat

    # 2. Tiles are laid until the Temple is, and the infected start there

    def begin_game(self) -> None:
        self.ask(n.DRAWING_TILE, CHANCE)

    def draw_tile(self, tile: i64) -> None:
        super().draw_tile(tile)
        if self.temple() == NONE:
            self.turn = self.quest_rules.source.starting_infected[0] if tile == TEMPLE else self.turn
            if self.automatic >> self.turn & 1:
                self.ask(n.LAYING_BY_CHANCE, CHANCE)
            else:
                self.ask(n.LAYING, self.turn)

    def laying_portals(self) -> list[int]:
        return self.open_portals() if self.temple() == NONE else super().laying_portals()

    def tile_laid(self) -> None:
        if self.temple() == NONE:
            self.turn = (self.turn + 1) % self.rules.players
            self.ask(n.DRAWING_TILE, CHANCE)
        elif NONE in self.pawns:
            for seat in self.quest_rules.source.starting_infected:
                self.pawns[seat] = self.heap(seat)
            self.turn, self.quiet_turns = self.first, 0
            self.begin_turn()
        else:
            super().tile_laid()

    def is_out(self, seat: int) -> bool:
        return False

    # 3. The infected need not fight Rahi, and have no Turaga

    def halts(self, seat: i64, space: i64) -> bool:
        return super().halts(seat, space) and not self.team(seat)

    def may_take(self, seat: i64, token: i64) -> bool:
        return not self.team(seat) or self.backs[token] != TURAGA

    # 4. Battles

    def begin_turn(self) -> None:
        self.has_battled = False
        super().begin_turn()

    def fights(self) -> list[int]:
        seat, space = self.turn, self.pawns[self.turn]
        if self.jumped or self.has_battled:
            return []
        opponents = self.opponents_here()
        # Only one who was freed on a Rahi's space starts a turn there, and the Rahi comes first.
        if self.halts(seat, space):
            return [pack(n.FIGHT)] if opponents else []
        battles = [int(pack(n.BATTLE, opponent)) for opponent in opponents]
        return [pack(n.FIGHT), *battles] if self.moved and self.rahi[space] != NONE else battles

    def battle(self, other: i64) -> None:
        self.other, self.has_battled, self.quiet_turns = other, True, -1
        self.tell(events.BATTLED, self.turn, self.toa[other], self.pawns[other])
        self.declare(other, True)
        self.ask(n.BATTLING, CHANCE, self.declare(self.turn, True))

    def rolled(self, face: i64) -> None:
        if self.phase != n.BATTLING:
            super().rolled(face)
            return
        first, seat = self.total, self.other if self.total else self.turn
        total = face + self.shown_bonuses[seat]
        self.tell(events.STRUCK, seat, self.shown_bonuses[seat], first if first else NONE, face, self.sides)
        self.total = i64(0) if first else total
        if not first or total == first:
            self.sides = self.shown_dice[self.turn if first else self.other]
            return
        self.winner, self.loser = (self.turn, seat) if first > total else (seat, self.turn)
        self.defeats[self.loser] += 1
        self.tell(events.DEFEATED, self.loser, self.toa[self.winner], self.pawns[seat], self.defeats[self.loser])
        ends_game = self._loser_changes_sides() and len(self._teammates(self.loser)) == 1
        if self.hand(self.loser, KANOHI) and not ends_game:
            self.ask(n.CLAIMING_SPOILS, self.winner)
        else:
            self.resume_turn()

    # 5. The second defeat changes a Toa's side

    def _loser_changes_sides(self) -> bool:
        return self.loser != NONE and self.defeats[self.loser] >= self.quest_rules.source.defeats

    def _teammates(self, seat: i64) -> list[int]:
        return [other for other in range(int(self.rules.players)) if self.team(other) == self.team(seat)]

    def resume_turn(self) -> None:
        # What the Akaku showed must not tell its user which mask a later battle wins.
        for token in self.hand(self.other) if self.other != NONE else []:
            self.learn(self.other, token)
        if self._loser_changes_sides():
            self.change_sides(self.loser)
        self.winner = self.loser = NONE
        if self.actor is None:
            return
        if self.has_battled and not self.moved:
            self.token = self.taker = self.other = NONE
            self.end_turn()
        else:
            super().resume_turn()

    def change_sides(self, seat: i64) -> None:
        was_last, others = len(self._teammates(seat)) == 1, self._teammates(self.winner)
        for token in self.hand(seat, TURAGA):
            self.discard(seat, token, events.FORFEITED)
        self.infected ^= 1 << seat
        self.defeats[seat] = 0
        self.tell(events.INFECTED if self.team(seat) else events.FREED, seat, NONE, self.pawns[seat])
        if was_last:
            self.finish(others, "every Toa is infected" if self.team(seat) else "every Toa is free")

    # 6. Each team has its own place for discards

    def heap(self, seat: i64) -> i64:
        return self.temple() + MIDDLE if self.team(seat) else MIDDLE

    # For the engine

    def view(self, seat: int | None = None) -> dict[str, Any]:
        teams = ["infected" if self.team(one) else "free" for one in range(int(self.rules.players))]
        return super().view(seat) | {"teams": teams, "defeats": [*self.defeats]}

    def labels(self, seat: int) -> list[tuple[str, str]]:
        team = "Infected" if seat in self.quest_rules.source.starting_infected else "Free"
        return [(_STARTING_TEAM, team), *super().labels(seat)]

    def wins_for_label(self, seat: int, heading: str) -> bool:
        """A starting team wins when every Toa ends on its side, wherever its own members stood."""
        if heading != _STARTING_TEAM or self.outcome is None or not self.outcome.winners:
            return super().wins_for_label(seat, heading)
        return (seat in self.quest_rules.source.starting_infected) == (self.infected != 0)

    def _carry(self, twin: Self, carrier: Carrier) -> None:
        super()._carry(twin, carrier)
        twin.infected = carrier.number(self.infected)
        twin.automatic = carrier.number(self.automatic)
        twin.defeats = carrier.numbers(self.defeats)
        twin.has_battled = carrier.flag(self.has_battled)
        twin.total = carrier.number(self.total)
        twin.winner = carrier.number(self.winner)
        twin.loser = carrier.number(self.loser)
