"""The part of the conformance check that plays its games again in other processes.

Python orders a set of words differently in each process. Rules that loop over one then play otherwise on a worker or
after a restart, although they agree with themselves wherever they run.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from itertools import zip_longest
from zlib import crc32

from tinkertable.engine.game import Game
from tinkertable.engine.history import History
from tinkertable.engine.rng import Rng
from tinkertable.engine.secrecy import viewers
from tinkertable.lab.checking.promises import Broken

#: Values of PYTHONHASHSEED. They are fixed so that a check repeats. All eight order a set of two alike once in 128.
_SALTS = range(1, 9)
_MOST_STEPS = 1_000
_PARTS = ("What an action does", "The list of legal actions", "A view", "A guess")

Line = Sequence[str]
#: For each position, a checksum of each of the parts.
Trace = list[tuple[int, ...]]


def hash_order_faults(game: Game, lines: Sequence[Line]) -> Iterator[tuple[list[str], Broken]]:
    """For each line that plays otherwise in some process: the actions up to the difference, and the fault."""
    from loky import ProcessPoolExecutor

    lines = _within_limit(lines)
    with ExitStack() as stack:
        pools = [stack.enter_context(ProcessPoolExecutor(1, env={"PYTHONHASHSEED": str(salt)})) for salt in _SALTS]
        answers = [job.result() for job in [pool.submit(_traces, game, lines) for pool in pools]]
    for line, traces in zip(lines, zip(*answers, strict=True), strict=True):
        for count, positions in enumerate(zip_longest(*traces, fillvalue=(-1,) * len(_PARTS))):
            if differing := [part for part, *sums in zip(_PARTS, *positions, strict=True) if len(set(sums)) > 1]:
                problem = f"{differing[0]} changes from one run of Python to the next."
                advice = "That comes of looping over a set, or of `hash` or `id`. Loop over `sorted(...)` or a list."
                yield list(line[:count]), Broken(problem, advice)
                break


def _within_limit(lines: Sequence[Line]) -> list[Line]:
    """The first whole games that there is time to play again."""
    chosen, steps = list[Line](), 0
    for line in lines:
        if steps < _MOST_STEPS:
            chosen.append(line)
            steps += len(line)
    return chosen


def _traces(game: Game, lines: Sequence[Line]) -> list[Trace]:
    traces = []
    for line in lines:
        trace: Trace = []
        # A line that cannot be played here leaves a shorter trace, which is a difference too.
        with suppress(Exception):
            history = History(game)
            trace.append(_checksums(history))
            for name in line:
                history.play(name)
                trace.append(_checksums(history))
        traces.append(trace)
    return traces


def _checksums(history: History) -> tuple[int, ...]:
    state = history.state
    effects = state.actor, state.outcome, [step.events for step in history.steps[-1:]]
    actions = [(action, state.action_name(action)) for action in state.legal_actions()]
    views = [state.view(seat) for seat in viewers(state.game)]
    guess = state.guess(None, Rng(0)) if state.game.has_secrets else None
    guessed = guess and [guess.view(seat) for seat in range(state.game.players)]
    parts = effects, actions, views, guessed
    return tuple(crc32(json.dumps(part, sort_keys=True, default=repr).encode()) for part in parts)
