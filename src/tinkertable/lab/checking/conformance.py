"""Plays a game to its endings, holds it to the contract on the way, and says how to bring any fault about."""

from collections.abc import Iterator
from contextlib import suppress

from tinkertable.engine.game import Game
from tinkertable.engine.history import History
from tinkertable.engine.records import Record
from tinkertable.engine.registry import loaded
from tinkertable.engine.rng import Rng, mix
from tinkertable.lab.checking.hash_order import hash_order_faults
from tinkertable.lab.checking.promises import Broken
from tinkertable.lab.checking.shortening import shortest
from tinkertable.lab.checking.walks import Walker
from tinkertable.options.values import values_of


class NotConforming(AssertionError):
    """A game broke the contract. `record` leads to the state in which it did, and `advice` says what to do."""

    def __init__(self, problem: str, advice: str, record: Record) -> None:
        super().__init__(f"{problem} {advice} It happened after: {', '.join(record.actions) or 'no action'}.")
        self.problem, self.advice, self.record = problem, advice, record


def check(game: Game | str, games: int = 5, seed: int = 1, max_decisions: int | None = None) -> None:
    """Raises NotConforming at the first fault. A game is played to its end, or to its own `max_decisions`."""
    for fault in Inspection(loaded(game), max_decisions).faults(games, seed):
        raise fault


class Inspection:
    def __init__(self, game: Game, max_decisions: int | None = None) -> None:
        self._game = game
        self._walker = Walker(game, game.max_decisions if max_decisions is None else max_decisions)
        #: The games that showed no fault.
        self.records: list[Record] = []

    def faults(self, games: int, seed: int) -> Iterator[NotConforming]:
        """One fault for each different problem. Checking a game stops at its first fault."""
        walker, known = self._walker, set[str]()
        for number in range(games):
            try:
                self.records.append(walker.walk(Rng(mix(seed, number))).record())
            except Broken as broken:
                if broken.problem not in known:
                    known.add(broken.problem)
                    yield self._fault(*shortest(self._game, walker.names, broken))
        if known:
            return
        if futile := next(walker.disclosures.futile_disguises(), None):
            yield self._fault(*futile)
        if unsteady := [*hash_order_faults(self._game, [record.actions for record in self.records])]:
            yield self._fault(*min(unsteady, key=lambda found: len(found[0])))

    def _fault(self, names: list[str], broken: Broken) -> NotConforming:
        fault = NotConforming(broken.problem, broken.advice, _record(self._game, names))
        fault.__cause__ = broken.__cause__
        return fault


def _record(game: Game, names: list[str]) -> Record:
    with suppress(Exception):
        history = History(game)
        for name in names:
            history.play(name)
        return history.record()
    rules = {"rules_version": game.rules_version, "options": values_of(game.options), "source": game.source}
    return Record.model_validate({"game": game.name, "actions": names, **rules})
