# tinkertable: compiled
"""How the bots weigh a Skyland Stadia position, with the roster and the rulings in force."""

from collections.abc import Mapping
from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64, u8, u64

from tinkertable.engine.parts.judge import Judge
from tinkertable.engine.state import State
from tinkertable.games.common.squares import bit, count, each, lowest
from tinkertable.games.stadia.elements import ELEMENT_COUNT, MAGIC
from tinkertable.games.stadia.position import BATTLE, READY_TO_USE
from tinkertable.games.stadia.rulebook import Rulebook
from tinkertable.games.stadia.rules import StadiaState

#: Chances are counted in sixtieths, which every share of six faces or fewer is.
CERTAIN: Final = 60
_ANY_FIGURE: Final = 120
_MAGIC_FIGURE: Final = 800
_REVIVAL: Final = 150
#: Added to the chance of any figure but a Magic one, so that even a weak one closes in.
_DARING: Final = 20
#: A figure that is this many moves from its prey, or can never get there, is no threat.
_FAR: Final = 7
#: In turns without a battle, and then in score for each further one.
_PATIENCE: Final = 12
_IMPATIENCE: Final = 10


class Matchups:
    """What the roster and the rulings decide, whatever the weights are."""

    def __init__(self, start: StadiaState) -> None:
        figures = len(start.rules.names)
        self.rules = start.rules
        self.chances = vec[i64]([_chance(start, one, foe) for one in range(figures) for foe in range(figures)])
        #: Its mean chance against the whole roster.
        self.strengths = vec[i64](
            [sum(list(self.chances[one * figures : (one + 1) * figures])) * 10 // figures for one in range(figures)]
        )
        self.moves_between = _moves_between(start.rules)
        #: By battle, the rolls that a search looks at.
        self.rolls: dict[int, list[tuple[int, float]]] = {}


class StadiaJudge(Judge):
    def __init__(self, matchups: Matchups, weights: Mapping[str, int]) -> None:
        elements = matchups.rules.elements
        self.matchups = matchups
        self.figures: i64 = len(elements)
        self.chances = matchups.chances
        self._moves_between = matchups.moves_between
        worths = [
            _ANY_FIGURE * weights["numbers"]
            + int(matchups.strengths[one]) * weights["strength"] // 2
            + (_MAGIC_FIGURE * weights["magic"] if elements[one] == MAGIC else 0)
            for one in range(len(elements))
        ]
        self._worths = vec[i64]([worth // 100 for worth in worths])
        # Both sides' threats count, but one's own for more, or two wary bots would never meet.
        self._keenness: i64 = 2 * weights["attack"]
        self._wariness: i64 = weights["defence"]
        self._magic_daring: i64 = -CERTAIN // 2 * weights["magic's caution"] // 100
        #: The most that a step can gain, unless it is a Magic figure's: it brings one threat a move nearer.
        self.best_step: i64 = (CERTAIN + _DARING) * max(self._keenness, self._wariness) // 400 + _IMPATIENCE + 1

    def score(self, state: State, seat: i64) -> i64:
        board = cast(StadiaState, state)
        lead = self._side_score(board, seat, self._keenness) - self._side_score(board, 1 - seat, self._wariness)
        # In a stand-off whoever steps forward is hit first. In time, any battle is better than none.
        if board.lull > _PATIENCE:
            lead -= _IMPATIENCE * (board.lull - _PATIENCE if board.lull < 12 * _PATIENCE else 11 * _PATIENCE)
        limit = board.rules.quiet_limit
        return lead - lead * board.quiet_turns // (2 * limit) if limit else lead

    def worth_of_a_win(self) -> i64:
        return 6_000

    def is_settled(self, state: State) -> bool:
        return cast(StadiaState, state).phase != BATTLE

    def stake(self, board: StadiaState, square: i64) -> i64:
        is_last = board.squares_of(board.side_at(square), MAGIC) == bit(square)
        return self.worth_of_a_win() if is_last else self._worths[board.figure_at(square)]

    def facing(self, board: StadiaState, side: i64) -> i64:
        """How far a side's figures stand near the enemies that they beat, and away from those that beat them."""
        total: i64 = 0
        for square in each(board.figures(side)):
            figure = board.figure_at(square)
            for target in each(board.figures(1 - side)):
                foe = board.figure_at(target)
                moves = min(self._moves(board, square, target), self._moves(board, target, square))
                chance = self.chances[figure * self.figures + foe]
                total += (_FAR - moves) * (chance * self._worths[foe] - (CERTAIN - chance) * self._worths[figure])
        return total // (CERTAIN * 100)

    def _moves(self, board: StadiaState, origin: i64, target: i64) -> i64:
        return i64(self._moves_between[(board.element_at(origin) * 64 + origin) * 64 + target])

    def _side_score(self, board: StadiaState, side: i64, keenness: i64) -> i64:
        """A side's figures, and how near each is to a Magic figure that it could beat."""
        total: i64 = _REVIVAL if board.revival(side) == READY_TO_USE else 0
        rules, squares = board.rules, board.figures(side)
        if count(squares) >= rules.sacrifice_from:
            total += 4 * rules.sacrifice_bonus
        magic = board.squares_of(1 - side, MAGIC)
        if not magic:
            return total
        # A side has two Magic figures at most. With one, both of these are that one.
        one, other = lowest(magic), lowest(magic & (magic - 1) if count(magic) > 1 else magic)
        prey, other_prey = board.figure_at(one), board.figure_at(other)
        threat: i64 = 0
        elements, worths, between, chances = rules.elements, self._worths, self._moves_between, self.chances
        while squares:
            square = lowest(squares)
            squares &= squares - 1
            figure = board.figure_at(square)
            element, row = elements[figure], figure * self.figures
            total += worths[figure]
            moves, daring = (element * 64 + square) * 64, self._magic_daring if element == MAGIC else i64(_DARING)
            to_one = (_FAR - i64(between[moves + one])) * (chances[row + prey] + daring)
            to_other = (_FAR - i64(between[moves + other])) * (chances[row + other_prey] + daring)
            nearest = to_one if to_one > to_other else to_other
            threat += nearest if nearest > 0 else i64(0)
        return total + threat * keenness // 400


def _chance(state: StadiaState, attacker: i64, defender: i64) -> i64:
    wins, losses = state.odds(attacker, defender, False, False)
    return CERTAIN * wins // (wins + losses) if wins + losses else i64(CERTAIN // 2)


def _moves_between(rules: Rulebook) -> vec[u8]:
    """By element, origin and target, on an empty board, up to _FAR."""
    table = vec[u8]([_FAR] * (ELEMENT_COUNT * 64 * 64))
    for element in range(i64(ELEMENT_COUNT)):
        for origin in range(i64(64)):
            frontier: u64 = bit(origin)
            seen = frontier
            for moves in range(i64(_FAR)):
                beyond: u64 = 0
                while frontier:
                    table[(element * 64 + origin) * 64 + lowest(frontier)] = u8(moves)
                    beyond |= rules.reach(element, lowest(frontier))
                    frontier &= frontier - 1
                frontier = beyond & ~seen
                seen |= beyond
    return table
