"""Perfect play for a two-player game with no chance and no secrets."""

from collections.abc import Callable
from typing import Any

from propcache import cached_property

from tinkertable.common.errors import Mistake, NoLegalAction, counted, listed, quoted
from tinkertable.engine.game import Game
from tinkertable.engine.history import History
from tinkertable.engine.records import MOST_ACTIONS, Record
from tinkertable.engine.registry import load
from tinkertable.engine.state import State, outline
from tinkertable.lab.solver.retrograde import NOBODY, Graph, MetChance, TooLarge
from tinkertable.options.values import changes_in

DEFAULT_MEMORY = 2048
#: In MiB: what Python and the libraries take before the first position.
_RESERVED = 100
_LEAST_MEMORY, _MOST_MEMORY = 128, 256 * 1024
#: In bytes of positions: what a playtest tries to solve. A game's own Python is some twenty times as slow.
_SMALL, _SMALL_IN_PYTHON = 360 << 20, 12 << 20
#: So many positions, if each decision has multiplied them by this, are only the start.
_ENOUGH_TO_JUDGE, _FASTEST_GROWTH = 20_000, 6
_NOT_SOLVED = "That position is over, or cannot be reached from the one that was solved."


class Unsolvable(Mistake):
    """A game of the wrong kind, or one that is too large."""


class Solution:
    def __init__(self, game: Game, start: str | None, graph: Graph) -> None:
        self._game, self._start, self._graph = game, start, graph
        #: A seat, or None if nobody can force a win.
        self.winner: int | None = None if graph.winners[0] == NOBODY else int(graph.winners[0])
        #: Of both players, with the winner hurrying and the loser holding out.
        self.decisions: int | None = None if self.winner is None else int(graph.lengths[0])
        self.positions = len(graph.numbers)

    def best_action(self, state: State) -> int:
        """A perfect action, in any unfinished position that can be reached from the start."""
        if state.actor is None:
            raise Mistake(_NOT_SOLVED)
        self._verdict(state)

        def merit(action: int) -> tuple[int, int]:
            child = state.clone()
            child.apply(action)
            winner, length = self._verdict(child)
            return (1, 0) if winner == NOBODY else (2, -length) if winner == state.actor else (0, length)

        return max(state.legal_actions(), key=merit)

    def _verdict(self, state: State) -> tuple[int, int]:
        """Who wins from there, and in how many decisions."""
        number = self._graph.numbers.get(state.key())
        if number is None and not state._all_compiled:
            number = self._by_outline.get(outline(state))
        if number is None:
            raise Mistake(_NOT_SOLVED)
        return self._verdict_at(number)

    def _verdict_at(self, number: int) -> tuple[int, int]:
        return int(self._graph.winners[number]), int(self._graph.lengths[number])

    @cached_property
    def _by_outline(self) -> dict[bytes, int | None]:
        """The positions were found by playing on copies, which can give other keys than playing on one state."""
        numbers: dict[bytes, int | None] = {}
        for number in range(self.positions):
            found = outline(self._graph.state_of(number))
            first = numbers.setdefault(found, number)
            if first is not None and self._verdict_at(first) != self._verdict_at(number):
                numbers[found] = None
        return numbers

    def record(self) -> Record:
        """A best line. One that nobody wins stops where a position comes round again."""
        history, state, seen = History(self._game, self._start), self._graph.state_of(0), set()
        while state.actor is not None and state.key() not in seen and len(history.steps) < MOST_ACTIONS:
            seen.add(state.key())
            action = self.best_action(state)
            history.play(state.action_name(action))
            state = state.clone()
            state.apply(action)
        return history.record()

    def to_dict(self) -> dict[str, Any]:
        return {
            "game": self._game.name,
            "options": changes_in(self._game.options),
            "winner": self.winner,
            "decisions": self.decisions,
            "positions": self.positions,
            "line": self.record().actions,
        }

    @property
    def summary(self) -> str:
        record = self.record()
        if self.winner is not None:
            verdict = f"{self._game.seat_name(self.winner)} (seat {self.winner}) wins with perfect play"
            verdict += f", in {counted(len(record.actions), 'move')} (every decision of both players counts)."
        elif record.outcome and record.outcome.winners:
            verdict = "Nobody can force a win alone: with perfect play both players win."
        else:
            verdict = "Nobody can force a win: perfect play " + (
                "is a draw." if record.outcome else "goes on for ever."
            )
        return f"{verdict} All {self.positions:,} positions were worked out."

    def __str__(self) -> str:
        record = self.record()
        ending = "." if record.outcome else ", and so round again."
        return f"{self.summary}\n\nA best line: {', '.join(record.actions)}{ending}"


def solve(
    game: Game | str,
    start: str | None = None,
    memory: int = DEFAULT_MEMORY,
    progress: Callable[[int], None] | None = None,
) -> Solution:
    """`memory` is the limit in MiB. `progress` is called with the number of positions found so far."""
    game = load(game) if isinstance(game, str) else game
    if not isinstance(memory, int) or not _LEAST_MEMORY <= memory <= _MOST_MEMORY:
        raise Mistake(
            f"memory must be a whole number of MiB from {_LEAST_MEMORY} to {_MOST_MEMORY:,}, not {quoted(memory)}."
        )
    require_solvable_kind(game)
    try:
        graph = Graph(game.new_state(start))
        graph.explore((memory - _RESERVED) << 20, progress or (lambda _: None))
    except MetChance:
        raise Unsolvable(f"{game.title} cannot be solved: it has chance, although it does not declare it.") from None
    except TooLarge:
        found = len(graph.numbers)
        del graph
        raise Unsolvable(
            f"{game.title} is too large to solve within the memory limit of {memory:,} MiB: it has more than "
            f"{found:,} positions. Make it smaller with house rules, or raise the limit with --memory."
        ) from None
    return _settled(game, start, graph)


def solve_if_small(game: Game, start: str | None, effort: float) -> Solution | None:
    """None unless it takes some seconds at most. `effort` is from 0 to 1. Counts decide, so every machine agrees."""
    if reasons_against(game):
        return None
    state = game.new_state(start)
    graph = Graph(state)

    def give_up_if_hopeless(found: int) -> None:
        if found > _ENOUGH_TO_JUDGE and found > _FASTEST_GROWTH ** graph.depth():
            raise TooLarge

    try:
        graph.explore(int(effort * (_SMALL if state._all_compiled else _SMALL_IN_PYTHON)), give_up_if_hopeless)
        return _settled(game, start, graph)
    except (TooLarge, MetChance, Unsolvable, NoLegalAction):
        return None


def _settled(game: Game, start: str | None, graph: Graph) -> Solution:
    graph.settle()
    # A win that both share is counted as a draw. That is wrong where the two would work together for one.
    if graph.winners[0] == NOBODY and 2 in graph.winner_counts and graph.winner_counts != {1, 2}:
        raise Unsolvable(f"{game.title} cannot be solved: its players can win together. The solver takes only rivals.")
    return Solution(game, start, graph)


def reasons_against(game: Game) -> list[str]:
    """Why a game of this kind cannot be solved, however small it is."""
    reasons = {
        f"it has {counted(game.players, 'player')}": game.players != 2,
        "it has chance": game.has_chance,
        "it has secrets": game.has_secrets,
        "its actions cannot all be listed": not game.lists_every_action,
    }
    return [reason for reason, holds in reasons.items() if holds]


def require_solvable_kind(game: Game) -> None:
    if found := reasons_against(game):
        changes = changes_in(game.options)
        rules = f"with {listed(changes)} changed" if changes else "as written"
        raise Unsolvable(
            f"{game.title} cannot be solved {rules}: {', and '.join(found)}. The solver takes games for two "
            "with no chance and no secrets. A playtest works on any game."
        )
