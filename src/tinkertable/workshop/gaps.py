"""Finding what a game's rules leave unsaid, by playing them."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from math import inf

from tinkertable.bots.levels import bot
from tinkertable.common.errors import counted, quoted
from tinkertable.engine.events import Journal
from tinkertable.engine.history import History
from tinkertable.engine.records import Record
from tinkertable.engine.rng import mix
from tinkertable.options.values import values_of
from tinkertable.workshop.game import TextGame
from tinkertable.workshop.machine import events
from tinkertable.workshop.machine.processor import FAULT
from tinkertable.workshop.machine.state import TextState

#: For each kind: the question, and what happens while the rules do not say.
_QUESTIONS = {
    "stuck": (
        "What happens when a player cannot act?",
        "They pass. Say so with “a player who cannot act passes”, or “loses”.",
    ),
    "no choice": (
        "What happens when there is nothing to choose?",
        "Nothing is chosen. Put an “if there is …” before the line.",
    ),
    "empty pile": (
        "What happens when the pile is empty?",
        "Nothing is drawn. Refill it, end the game, or put an “if” before the line.",
    ),
    "own piece": (
        "What happens when a piece arrives where one of its own side stands?",
        "That one is taken. Choose among empty cells, or say “pieces can share cells”.",
    ),
    "nowhere": (
        "What happens when there is no such cell to move to?",
        "The piece stays. Put an “if there is …” before the line.",
    ),
    "nothing there": (
        "Is there ever anything for this step to work on?",
        "So far there never was, so it did nothing. Has a step before it moved or changed what it looks for?",
    ),
    "off the board": (
        "What happens when one of the two is not on the board?",
        "Nothing is swapped. Use “move” and “put”.",
    ),
}
#: One game in so many is between bots, which reach the rules that random play does not.
_GUIDED_ONE_IN = 10
_MOST_STEPS = 20_000
#: A step that has found nothing to work on so many times, and never anything, is asked about.
_OFTEN = 200


@dataclass(frozen=True)
class Gap:
    #: One of the kinds of `Unsaid`, "fault", "endless" or "never applies".
    kind: str
    #: 0 where no one line is at fault.
    line: int
    question: str
    advice: str
    #: The shortest game that was found to get there.
    record: Record | None = None

    @property
    def is_a_fault(self) -> bool:
        """A rule that was never seen to apply, or a step to work on anything, may only be rare."""
        return self.kind not in ("never applies", "nothing there")


def gaps_in(game: TextGame, games: int = 200, seed: int = 1, seconds: float = inf) -> list[Gap]:
    """It starts no more games once the `seconds` are over."""
    traced: TextGame = type("Traced", (type(game),), {"is_traced": True})(values_of(game.options))
    notes, applied = traced.translation.notes, set[int]()
    found: dict[tuple[str, int, str], list[int]] = {}
    times = Counter[tuple[str, int, str]]()
    deadline = time.monotonic() + seconds
    for number in takewhile(lambda number: number < 2 or time.monotonic() < deadline, range(games)):
        for what, actions in _play(traced, mix(seed, number), number % _GUIDED_ONE_IN == 1, applied):
            times[what] += 1
            if what not in found or len(actions) < len(found[what]):
                found[what] = actions[:]
    gaps = [
        Gap(kind, line, *_in_words(kind, detail, game), _record(game, actions))
        for (kind, line, detail), actions in found.items()
        if kind != "something there"
        if kind != "nothing there" or (times[kind, line, ""] >= _OFTEN and not times["something there", line, ""])
    ]
    lines = {line.number: line for rule in game.script.rules for line in reversed([*rule.walk()])}
    never = (notes.traced - applied) | notes.unused
    inside = {inner.number for number in never for inner in lines[number].walk() if inner.number != number}
    for number in never - inside:
        advice = "No other rule uses it." if number in notes.unused else f"It never did in {counted(games, 'game')}."
        gaps.append(Gap("never applies", number, f"Does {quoted(lines[number].text)} ever apply?", advice))
    return sorted(gaps, key=lambda gap: (not gap.is_a_fault, gap.line))


def _play(
    game: TextGame, seed: int, is_guided: bool, applied: set[int]
) -> Iterator[tuple[tuple[str, int, str], list[int]]]:
    state, actions = TextState(game, journal := Journal()), list[int]()
    at_random, player, decisions = bot("random", seed), bot("beginner" if is_guided else "random", seed), 0
    while True:
        for event in journal.events:
            if event.kind == events.TRACED:
                applied.add(event.origin)
            elif event.kind == events.UNSAID:
                kind, line = game.translation.notes.unsaid[event.origin]
                yield (kind, line, ""), actions
        journal.events.clear()
        if state.actor is None or decisions == game.max_decisions or len(actions) == _MOST_STEPS:
            break
        decisions += state.actor >= 0
        actions.append((player if state.actor >= 0 else at_random).choose(state))
        state.apply(actions[-1])
    if state.outcome and state.outcome.reason.startswith(FAULT):
        yield ("fault", 0, state.outcome.reason.removeprefix(FAULT)), actions
    elif state.outcome is None and is_guided:
        yield ("endless", 0, ""), actions


def _in_words(kind: str, detail: str, game: TextGame) -> tuple[str, str]:
    if kind == "fault":
        return f"{detail[:1].upper()}{detail[1:]}.", "The game then stops with no winner."
    if kind == "endless":
        limit = "“the game is drawn when round number is more than 100”"
        return (
            "What ends a game that goes on and on?",
            f"One was still going after {game.max_decisions:,} decisions. Add a limit, such as {limit}.",
        )
    return _QUESTIONS[kind]


def _record(game: TextGame, actions: list[int]) -> Record:
    history = History(game)
    for action in actions:
        # Where two actions share a name, the other may be played, and the game then goes another way.
        if action in history.state.legal_actions():
            history.play(history.state.action_name(action))
    return history.record()
