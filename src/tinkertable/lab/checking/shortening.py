"""Looking for a shorter way to a fault."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress

from tinkertable.engine.game import Game
from tinkertable.engine.history import History
from tinkertable.engine.rng import Rng
from tinkertable.lab.checking.promises import Broken, Check, as_broken
from tinkertable.lab.checking.steps import at_random

#: For each of the three ways to look: the actions that it may play.
_EFFORT = 20_000
#: What examining a position counts as, in actions.
_EXAMINING = 15


def shortest(game: Game, names: list[str], broken: Broken) -> tuple[list[str], Broken]:
    """The actions, and the fault as it shows after them.

    It tries every short line in turn, then random ones, and then leaves actions out.
    """
    if broken.found_by is None:
        return names, broken
    search = _Search(game, names, broken, broken.found_by)
    for way in (search.breadth_first, search.at_random, search.leaving_out):
        # A faulty game may fail in any other way meanwhile.
        with suppress(Exception):
            search.effort = _EFFORT
            way()
            if way == search.breadth_first and search.effort > 0:
                # It has tried every shorter line.
                break
    return search.best, search.broken


class _Search:
    """Each line is played from a new state, since copies may be what is at fault."""

    def __init__(self, game: Game, names: list[str], broken: Broken, check: Check) -> None:
        self._game, self._check, self._rng = game, check, Rng(0)
        self.best, self.broken, self.effort = names, broken, 0

    def breadth_first(self) -> None:
        waiting, seen = deque[list[str]]([[]]), set[bytes]()
        while waiting and self.effort > 0 and len(line := waiting.popleft()) < len(self.best):
            history = self._played(line)
            if (key := history.state.key()) not in seen and not self._fails(history):
                seen.add(key)
                waiting += ([*line, history.state.action_name(action)] for action in history.state.legal_actions())

    def at_random(self) -> None:
        while self.effort > 0 and len(self.best) > 1:
            history = History(self._game)
            with suppress(Exception):
                while len(history.steps) < len(self.best) and not self._fails(history):
                    history.play(history.state.action_name(at_random(history.state, self._rng)))

    def leaving_out(self) -> None:
        size = len(self.best) // 2
        while size and self.effort > 0:
            lines = (self.best[:first] + self.best[first + size :] for first in range(len(self.best) - size + 1))
            if not any(self.effort > 0 and self._improves(line) for line in lines):
                size = size // 2 if size > 8 else size - 1

    def _improves(self, line: list[str]) -> bool:
        try:
            history = self._played(line)
        except Exception:
            return False
        return self._fails(history)

    def _fails(self, history: History) -> bool:
        """Whether these actions lead to the same fault. If so, they are kept as the shortest way so far."""
        self.effort -= _EXAMINING
        try:
            with as_broken():
                self._check(history, self._rng)
        except Broken as broken:
            if broken.problem == self.broken.problem:
                self.best, self.broken = [step.name for step in history.steps], broken
                return True
        return False

    def _played(self, line: Sequence[str]) -> History:
        history = History(self._game)
        for name in line:
            self.effort -= 1
            history.play(name)
        return history
