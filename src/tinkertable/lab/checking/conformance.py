"""Plays a game at random, holds it to the contract at every step, and shortens the way to any fault."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress

from tinkertable.engine.game import Game
from tinkertable.engine.history import History
from tinkertable.engine.options import values_of
from tinkertable.engine.records import Record
from tinkertable.engine.registry import loaded
from tinkertable.engine.rng import Rng, mix, outcome_at
from tinkertable.engine.state import CHANCE
from tinkertable.lab.checking.promises import Broken, as_broken, insist, looks
from tinkertable.lab.checking.secrecy import hides_something
from tinkertable.lab.checking.steps import BY_CHANCE, check_position, check_record, take_step

#: For each of the three ways to look for a shorter record: the actions that it may play.
_EFFORT = 20_000
#: What examining a position counts as, in actions.
_EXAMINING = 25
_MOST_ACTIONS_TRIED = 8


class NotConforming(AssertionError):
    """A game broke the contract. `record` leads to the state in which it did, and `advice` says what to do."""

    def __init__(self, problem: str, advice: str, record: Record) -> None:
        super().__init__(f"{problem} {advice} It happened after: {', '.join(record.actions) or 'no action'}.")
        self.problem, self.advice, self.record = problem, advice, record


def check(game: Game | str, games: int = 5, seed: int = 1, max_decisions: int = 300) -> None:
    """Raises NotConforming at the first fault."""
    for fault in faults(loaded(game), games, seed, max_decisions):
        raise fault


def faults(game: Game, games: int, seed: int, max_decisions: int = 300) -> Iterator[NotConforming]:
    """One for each different problem. A game ends at its first."""
    known, guessed_otherwise, hid_something = set[str](), False, False
    for number in range(games):
        names = list[str]()
        try:
            with as_broken():
                guessed, hid = _play_checked(game, names, Rng(mix(seed, number)), max_decisions)
            guessed_otherwise, hid_something = guessed_otherwise or guessed, hid_something or hid
        except Broken as broken:
            if broken.problem not in known:
                known.add(broken.problem)
                fault = NotConforming(broken.problem, broken.advice, _record(game, _shortest(game, names, broken)))
                fault.__cause__ = broken.__cause__
                yield fault
    if hid_something and not guessed_otherwise and not known:
        advice = "Without that the bots see every secret. Make `guess` deal anew all that the seat cannot see."
        yield NotConforming("The game declares secrets, but `guess` never draws them anew.", advice, _record(game, []))


def _play_checked(game: Game, names: list[str], rng: Rng, max_decisions: int) -> tuple[bool, bool]:
    """Fills `names` as it goes. Tells whether a guess ever differed, and whether anything was hidden."""
    history, decisions, guessed, hid = History(game), 0, False, False
    state, start = history.state, looks(history.state)
    insist(game.new_state().key() == state.key(), "Two new games start differently.", BY_CHANCE)
    while True:
        guessed |= check_position(history, rng)
        hid |= hides_something(history)
        if state.actor is None or decisions == max_decisions or len(names) > 100 * max_decisions:
            check_record(history)
            return guessed, hid
        decisions += state.actor != CHANCE
        take_step(history, _at_random(history, rng))
        shared = "They share a list or a dictionary. Make it anew in `__init__`, and not on the class or the game."
        insist(
            bool(names) or looks(game.new_state()) == start, "Playing one game changed the start of the next.", shared
        )
        names.append(history.steps[-1].name)


def _at_random(history: History, rng: Rng) -> int:
    state = history.state
    return (
        outcome_at(state.chance_outcomes(), rng.fraction())
        if state.actor == CHANCE
        else rng.choice(state.legal_actions())
    )


def _shortest(game: Game, names: list[str], broken: Broken) -> list[str]:
    """It tries every short line in turn, then random ones, and then leaves actions out."""
    search = _Search(game, broken.problem, names)
    for way in (search.breadth_first, search.at_random, search.leaving_out):
        # A faulty game may fail in any other way meanwhile.
        with suppress(Exception):
            search.effort = _EFFORT
            way()
            if way == search.breadth_first and search.effort > 0:
                # It has tried every shorter line.
                break
    return search.best


class _Search:
    """Each line is played from a new state, since copies may be what is at fault."""

    def __init__(self, game: Game, problem: str, names: list[str]) -> None:
        self._game, self._problem, self._rng = game, problem, Rng(0)
        self.best, self.effort = names, 0

    def breadth_first(self) -> None:
        waiting, seen = deque[list[str]]([[]]), set[bytes]()
        while waiting and self.effort > 0 and len(line := waiting.popleft()) < len(self.best):
            state = self._played(line).state
            if state.key() not in seen and not self._improves(line):
                seen.add(state.key())
                waiting += ([*line, state.action_name(action)] for action in state.legal_actions())

    def at_random(self) -> None:
        while self.effort > 0 and len(self.best) > 1:
            history, line = History(self._game), list[str]()
            self.effort -= 1
            with suppress(Broken), as_broken():
                while history.actor is not None and len(line) < len(self.best) - 1:
                    self.effort -= _EXAMINING // 5
                    check_position(history, self._rng)
                    take_step(history, _at_random(history, self._rng))
                    line.append(history.steps[-1].name)
            self._improves(line)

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
        self.effort -= _EXAMINING
        try:
            with as_broken():
                check_position(history, self._rng)
                for action in history.state.legal_actions()[:_MOST_ACTIONS_TRIED]:
                    take_step(self._played(line), action)
        except Broken as broken:
            if broken.problem == self._problem and len(line) < len(self.best):
                self.best = line
                return True
        return False

    def _played(self, line: Sequence[str]) -> History:
        history = History(self._game)
        for name in line:
            self.effort -= 1
            history.play(name)
        return history


def _record(game: Game, names: list[str]) -> Record:
    with suppress(Exception):
        history = History(game)
        for name in names:
            history.play(name)
        return history.record()
    return Record(game=game.name, rules_version=game.rules_version, options=values_of(game.options), actions=names)
