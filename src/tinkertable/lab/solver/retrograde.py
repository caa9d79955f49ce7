# tinkertable: compiled
"""Every position that a game can reach, and then, working back from the ends, who wins each one."""

from collections.abc import Callable
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8

from tinkertable.common.errors import NoLegalAction
from tinkertable.engine.pulse import pulse
from tinkertable.engine.state import CHANCE, State, actions_of

#: As a chooser: the game is over. As a winner: nobody can force a win.
NOBODY: Final = 2
#: Upper estimates in bytes, which cover the moments when a table is copied to grow.
_PER_POSITION: Final = 250
_PER_ACTION: Final = 14


class TooLarge(Exception):
    pass


class MetChance(Exception):
    pass


class Graph:
    """Positions are numbered in the order found. Only their keys are kept."""

    def __init__(self, start: State) -> None:
        self.numbers: dict[bytes, int] = {}
        self.choosers = vec[u8]()
        self.winners = vec[u8]()
        #: Decisions until the end, with the winner hurrying and the loser holding out.
        self.lengths = vec[i32]()
        #: How many seats win, in each kind of ending that there is.
        self.winner_counts: set[int] = set()
        self._parents = vec[i32]()
        self._depths = vec[i32]()
        self._reached_by = vec[i64]()
        # Position n's actions lead to _children[_first_child[n] : _first_child[n + 1]].
        self._first_child = vec[i64]([0])
        self._children = vec[i32]()
        self._bytes: i64 = 0
        # The states from the start to the position last visited.
        self._path = [start]
        self._path_numbers = [0]
        self._add(start, start.key(), -1, 0)

    def explore(self, most_bytes: i64, progress: Callable[[int], None]) -> None:
        number: i64 = 0
        while number < len(self.choosers):
            if self.choosers[number] != NOBODY:
                self._expand(number)
            self._first_child = append(self._first_child, len(self._children))
            if self._bytes > most_bytes:
                raise TooLarge
            number += 1
            if number & 4095 == 0:
                progress(len(self.choosers))

    def depth(self) -> int:
        """The decisions that it takes to reach the last position found."""
        return int(self._depths[len(self._depths) - 1])

    def settle(self) -> None:
        """A chooser wins if one action wins for it, and loses once all lose. What is left can be drawn out for ever."""
        count = i64(len(self.choosers))
        first_parent, parents = self._reversed()
        open_actions = vec[i32]([i32(self._first_child[n + 1] - self._first_child[n]) for n in range(count)])
        decided = vec[i32]([i32(n) for n in range(count) if self.winners[n] != NOBODY])
        done: i64 = 0
        while done < len(decided):
            child = i64(decided[done])
            done += 1
            for edge in range(first_parent[child], first_parent[child + 1]):
                parent = i64(parents[edge])
                if self.winners[parent] != NOBODY:
                    continue
                open_actions[parent] -= 1
                if self.choosers[parent] == self.winners[child] or open_actions[parent] == 0:
                    self.winners[parent] = self.winners[child]
                    self.lengths[parent] = self.lengths[child] + 1
                    decided = append(decided, i32(parent))
            if done & 65535 == 0:
                pulse()

    def _expand(self, number: i64) -> None:
        state = self.state_of(number)
        actions = actions_of(state)
        if len(actions) == 0:
            steps = zip(self._path, self._path_numbers[1:], strict=False)
            line = [before.action_name(self._reached_by[after]) for before, after in steps]
            raise NoLegalAction(state.game.title, state.actor or 0, line)
        for action in actions:
            child = state.clone()
            child.apply(action)
            key = child.key()
            known = self.numbers.get(key)
            self._children = append(
                self._children, i32(self._add(child, key, number, action) if known is None else known)
            )
            self._bytes += _PER_ACTION

    def _add(self, state: State, key: bytes, parent: i64, action: i64) -> int:
        actor, outcome = state.actor, state.outcome
        if actor == CHANCE:
            raise MetChance
        number = self.numbers[key] = len(self.choosers)
        if outcome is not None:
            self.winner_counts.add(len(outcome.winners))
        sole_winner = outcome.winners[0] if outcome is not None and len(outcome.winners) == 1 else NOBODY
        self.choosers = append(self.choosers, u8(NOBODY if actor is None else actor))
        self.winners = append(self.winners, u8(sole_winner))
        self.lengths = append(self.lengths, 0)
        self._parents = append(self._parents, i32(parent))
        self._depths = append(self._depths, self._depths[parent] + 1 if parent >= 0 else i32(0))
        self._reached_by = append(self._reached_by, action)
        self._bytes += _PER_POSITION + len(key)
        return number

    def state_of(self, number: i64) -> State:
        """Plays its way there from the nearest state on the last path. Neighbours in number share most of theirs."""
        missing: list[int] = []
        while self._depths[number] >= len(self._path) or self._path_numbers[self._depths[number]] != number:
            missing.append(number)
            number = i64(self._parents[number])
        del self._path[int(self._depths[number]) + 1 :]
        del self._path_numbers[len(self._path) :]
        for step in reversed(missing):
            state = self._path[-1].clone()
            state.apply(self._reached_by[step])
            self._path.append(state)
            self._path_numbers.append(step)
        return self._path[-1]

    def _reversed(self) -> tuple[vec[i64], vec[i32]]:
        count = i64(len(self.choosers))
        first_parent = vec[i64]([0] * (count + 1))
        for child in self._children:
            first_parent[i64(child)] += 1
        for number in range(count):
            first_parent[number + 1] += first_parent[number]
        parents = self._children[:]
        for number in range(count):
            for edge in range(self._first_child[number], self._first_child[number + 1]):
                target = i64(self._children[edge])
                first_parent[target] -= 1
                parents[first_parent[target]] = i32(number)
        return first_parent, parents
