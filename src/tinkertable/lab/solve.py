"""Perfect play for a two-player game with no chance and no secrets."""

from collections.abc import Callable
from typing import Any

from tinkertable.engine.errors import Mistake, counted, listed, quoted
from tinkertable.engine.game import Game
from tinkertable.engine.history import History
from tinkertable.engine.options import changes_in
from tinkertable.engine.records import MOST_ACTIONS, Record
from tinkertable.engine.registry import load
from tinkertable.engine.state import State
from tinkertable.lab.retrograde import NOBODY, Graph, MetChance, TooLarge

DEFAULT_MEMORY = 2048
#: In MiB: what Python and the libraries take before the first position.
_RESERVED = 100
_LEAST_MEMORY, _MOST_MEMORY = 128, 256 * 1024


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
        """In any unfinished position that can be reached from the start."""
        if state.actor is None or state.key() not in self._graph.numbers:
            raise Mistake("That position is over, or cannot be reached from the one that was solved.")

        def merit(action: int) -> tuple[int, int]:
            child = state.clone()
            child.apply(action)
            number = self._graph.numbers[child.key()]
            winner, length = self._graph.winners[number], int(self._graph.lengths[number])
            return (1, 0) if winner == NOBODY else (2, -length) if winner == state.actor else (0, length)

        return max(state.legal_actions(), key=merit)

    def record(self) -> Record:
        """A best line. One that nobody wins stops where a position comes round again."""
        history, seen = History(self._game, self._start), set()
        while history.actor is not None and history.state.key() not in seen and len(history.steps) < MOST_ACTIONS:
            seen.add(history.state.key())
            history.play(history.state.action_name(self.best_action(history.state)))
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

    def __str__(self) -> str:
        record, looked = self.record(), f"All {self.positions:,} positions were worked out."
        if self.winner is not None:
            verdict = f"{self._game.seat_name(self.winner)} (seat {self.winner}) wins with perfect play"
            verdict += f", in {counted(len(record.actions), 'move')} (every decision of both players counts)."
        else:
            verdict = "Nobody can force a win: perfect play " + (
                "is a draw." if record.outcome else "goes on for ever."
            )
        ending = "." if record.outcome else ", and so round again."
        return f"{verdict} {looked}\n\nA best line: {', '.join(record.actions)}{ending}"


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
    _require_solvable_kind(game)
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
            f"{found:,} positions. Make it smaller with house rules, or raise the limit."
        ) from None
    graph.settle()
    return Solution(game, start, graph)


def _require_solvable_kind(game: Game) -> None:
    reasons = {
        f"it has {counted(game.players, 'player')}": game.players != 2,
        "it has chance": game.has_chance,
        "it has secrets": game.has_secrets,
        "its actions cannot all be listed": not game.lists_every_action,
    }
    if found := [reason for reason, holds in reasons.items() if holds]:
        changes = changes_in(game.options)
        rules = f"with {listed(changes)} changed" if changes else "as written"
        raise Unsolvable(
            f"{game.title} cannot be solved {rules}: {', and '.join(found)}. The solver takes games for two "
            "with no chance and no secrets. A playtest works on any game."
        )
