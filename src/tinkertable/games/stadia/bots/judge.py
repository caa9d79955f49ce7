# tinkertable: compiled
"""How the bots weigh a Skyland Stadia position, with the roster and the rulings in force."""

from typing import Final, cast

from librt.vecs import append, vec
from mypy_extensions import i64, u64

from tinkertable.engine.listener import NONE
from tinkertable.engine.parts.judge import Judge
from tinkertable.engine.state import State, actions_of
from tinkertable.games.common.squares import bit, count, each, lowest
from tinkertable.games.stadia.actions import PASS, READY, ROLL, SACRIFICE, figure_of
from tinkertable.games.stadia.elements import ELEMENT_COUNT, FACES, MAGIC
from tinkertable.games.stadia.position import ARRANGING, BATTLE, DRAFT, READY_TO_USE, TURN
from tinkertable.games.stadia.rulebook import Rulebook
from tinkertable.games.stadia.rules import StadiaState

#: Chances are counted in sixtieths, which every share of six faces or fewer is.
_CERTAIN: Final = 60
_ANY_FIGURE: Final = 120
_MAGIC_FIGURE: Final = 800
_REVIVAL: Final = 150
#: A figure that is this many moves from its prey, or can never get there, is no threat.
_FAR: Final = 7
#: In turns without a battle, and then in score for each further one.
_PATIENCE: Final = 12
_IMPATIENCE: Final = 10


class StadiaJudge(Judge):
    def __init__(self, start: StadiaState) -> None:
        rules, figures = start.rules, len(start.rules.names)
        self._figures: i64 = figures
        self._chances = vec[i64]([_chance(start, one, foe) for one in range(figures) for foe in range(figures)])
        #: Its mean chance against the whole roster.
        self._strengths = vec[i64](
            [sum(list(self._chances[one * figures : (one + 1) * figures])) * 10 // figures for one in range(figures)]
        )
        self._worths = vec[i64](
            [
                _ANY_FIGURE + self._strengths[one] // 2 + (_MAGIC_FIGURE if rules.elements[one] == MAGIC else 0)
                for one in range(figures)
            ]
        )
        self._moves_between = _moves_between(rules)
        self._rolls: dict[int, list[tuple[int, float]]] = {}

    def score(self, state: State, seat: i64) -> i64:
        board = cast(StadiaState, state)
        # Both sides' threats count, but one's own for more, or two wary bots would never meet.
        lead = self._standing(board, seat, 2) - self._standing(board, 1 - seat, 1)
        # In a stand-off whoever steps forward is hit first. In time, any battle is better than none.
        if board.lull > _PATIENCE:
            lead -= _IMPATIENCE * (board.lull - _PATIENCE if board.lull < 12 * _PATIENCE else 11 * _PATIENCE)
        limit = board.rules.quiet_limit
        return lead - lead * board.quiet_turns // (2 * limit) if limit else lead

    def worth_of_a_win(self) -> i64:
        return 6_000

    def urgency(self, state: State, action: i64) -> i64:
        """What an attack is expected to gain."""
        board = cast(StadiaState, state)
        if board.phase != TURN or action >= PASS or board.figure_at(action & 63) == NONE:
            return 0
        origin, target = action >> 6, action & 63
        chance = self._chances[board.figure_at(origin) * self._figures + board.figure_at(target)]
        gain = (chance * self._stake(board, target) - (_CERTAIN - chance) * self._stake(board, origin)) // _CERTAIN
        return gain if gain > 0 else i64(0)

    def urgent_depth(self) -> i64:
        return 2

    def is_settled(self, state: State) -> bool:
        return cast(StadiaState, state).phase != BATTLE

    def proposals(self, state: State) -> list[int]:
        board = cast(StadiaState, state)
        if board.phase == ARRANGING:
            return [action for action in board.legal_actions() if self._improves(board, action)] or [READY]
        if board.phase != DRAFT:
            return []
        offered = {action: int(figure_of(action)) for action in board.legal_actions()}
        likely = [self._likely_strength(board, element, list(offered.values())) for element in range(ELEMENT_COUNT)]
        regrets = {}
        for action, figure in offered.items():
            element = board.rules.elements[figure]
            regrets[action] = (likely[element] - int(self._strengths[figure])) * (3 if element == MAGIC else 1)
        return sorted(regrets, key=lambda action: regrets[action])

    def worth_trying(self, state: State) -> vec[i64]:
        """Of the sacrifices, only the cheapest, and only if the roll is close enough for one to matter."""
        board, side = cast(StadiaState, state), state.actor
        if board.phase != BATTLE or side is None or not board._has_fast_actions:
            return actions_of(state)
        answers = vec[i64]([PASS])
        lead = board.standing_margin(board.face) * (1 if side == board.mover else -1)
        bonus = board.sacrifice_bonus(board.face)
        if -lead > bonus or lead > (bonus if board.defender_follows() else i64(0)):
            return answers
        others = each(board.figures(side) & ~bit(board.fighter_square(side)))
        return append(answers, SACRIFICE + min(others, key=lambda square: int(self._stake(board, square))))

    def chances(self, state: State) -> list[tuple[int, float]]:
        """One face for each way that the battle can go. A tie only leads to another roll, so it is left out."""
        board = cast(StadiaState, state)
        if board.phase != BATTLE:
            return state.chance_outcomes()
        close_matters = board.can_sacrifice(board.attacker_square) or board.can_sacrifice(board.battle_square)
        pair = board.figure_at(board.attacker_square) * self._figures + board.figure_at(board.battle_square)
        battle = int(((pair * 2 + board.mover) * 4 + board.spent) * 2 + i64(close_matters))
        # A variant's battles may depend on more than who fights.
        if battle not in self._rolls or not board._all_compiled:
            self._rolls[battle] = self._distinct_rolls(board, close_matters)
        return self._rolls[battle]

    def _distinct_rolls(self, board: StadiaState, close_matters: bool) -> list[tuple[int, float]]:
        """The likeliest comes last, where a search can cut it short."""
        faces: dict[int, list[int]] = {}
        for face in range(1, FACES + 1):
            margin, bonus = int(board.standing_margin(face)), int(board.sacrifice_bonus(face))
            closeness = 3 if not close_matters or abs(margin) > bonus else 2 if abs(margin) == bonus else 1
            if margin:
                faces.setdefault(closeness if margin > 0 else -closeness, []).append(face)
        deciding = sum([len(alike) for alike in faces.values()])
        return [(ROLL + alike[0], len(alike) / deciding) for alike in sorted(faces.values(), key=len)] or [
            (ROLL + 1, 1.0)
        ]

    def _improves(self, board: StadiaState, action: int) -> bool:
        after = board.clone()
        after.apply(action)
        return action != READY and self._standing(after, board.mover, 2) > self._standing(board, board.mover, 2)

    def _likely_strength(self, board: StadiaState, element: int, offered: list[int]) -> int:
        """What a picker would get of this element by leaving it until later."""
        rivals = [int(self._strengths[other]) for other in offered if board.rules.elements[other] == element]
        likely = sorted(rivals, reverse=True)[: 2 * board.rules.of_each]
        return sum(likely) // max(len(likely), 1)

    def _stake(self, board: StadiaState, square: i64) -> i64:
        is_last = board.squares_of(board.side_at(square), MAGIC) == bit(square)
        return self.worth_of_a_win() if is_last else self._worths[board.figure_at(square)]

    def _standing(self, board: StadiaState, side: i64, keenness: i64) -> i64:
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
        while squares:
            square = lowest(squares)
            squares &= squares - 1
            figure = board.figure_at(square)
            element, row = rules.elements[figure], figure * self._figures
            total += self._worths[figure]
            moves, daring = (element * 64 + square) * 64, i64(-_CERTAIN // 2 if element == MAGIC else 20)
            to_one = (_FAR - self._moves_between[moves + one]) * (self._chances[row + prey] + daring)
            to_other = (_FAR - self._moves_between[moves + other]) * (self._chances[row + other_prey] + daring)
            nearest = to_one if to_one > to_other else to_other
            threat += nearest if nearest > 0 else i64(0)
        return total + threat * keenness // 4


def _chance(state: StadiaState, attacker: i64, defender: i64) -> i64:
    wins, losses = state.odds(attacker, defender, False, False)
    return _CERTAIN * wins // (wins + losses) if wins + losses else i64(_CERTAIN // 2)


def _moves_between(rules: Rulebook) -> vec[i64]:
    """By element, origin and target, on an empty board, up to _FAR."""
    table = vec[i64]([_FAR] * (ELEMENT_COUNT * 64 * 64))
    for element in range(i64(ELEMENT_COUNT)):
        for origin in range(i64(64)):
            frontier: u64 = bit(origin)
            seen = frontier
            for moves in range(i64(_FAR)):
                beyond: u64 = 0
                while frontier:
                    table[(element * 64 + origin) * 64 + lowest(frontier)] = moves
                    beyond |= rules.reach(element, lowest(frontier))
                    frontier &= frontier - 1
                frontier = beyond & ~seen
                seen |= beyond
    return table
