"""Decisions a second in random play on one core, as ratios to other engines in the same run."""

import argparse
import os
import platform
import random
import statistics
import time
from collections.abc import Callable
from functools import partial

import chess
import pyspiel

import tinkertable as tt
from tinkertable.engine.build import COMPILED

#: Plays some games from a seed, and gives the number of decisions made.
Contender = Callable[[int], int]
PEER = "OpenSpiel chess, C++ bots"


def openspiel_bots(seed: int) -> int:
    game, decisions = pyspiel.load_game("chess"), 0
    bots = [pyspiel.make_uniform_random_bot(seat, 2 * seed + seat) for seat in range(2)]
    for number in range(100):
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, number)
        decisions += state.move_number()
    return decisions


def playtest(name: str, seed: int) -> int:
    game = tt.load(name)
    report = tt.playtest(
        game,
        bots="random",
        games=2000 if game.lists_every_action and not game.has_secrets else 20,
        seed=seed,
        workers=1,
    )
    return report.to_dict()["decisions"]


def python_chess(seed: int) -> int:
    choose, decisions = random.Random(seed).choice, 0
    for _ in range(10):
        board = chess.Board()
        while board.halfmove_clock < 100 and (moves := list(board.legal_moves)):
            board.push(choose(moves))
            decisions += 1
    return decisions


def rate(contender: Contender, seconds: float, first_seed: int) -> float:
    began, decisions, seed = time.perf_counter(), 0, first_seed
    while (spent := time.perf_counter() - began) < seconds:
        decisions += contender(seed)
        seed += 1
    return decisions / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=2, help="the least time for each run")
    arguments = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    contenders: dict[str, Contender] = {PEER: openspiel_bots, "python-chess, Python loop": python_chess}
    contenders |= {f"tt.playtest, {name}": partial(playtest, name) for name in tt.games()}
    rates: dict[str, list[float]] = {name: [] for name in contenders}
    # Interleaved, so that a busy moment on the machine falls on all of them.
    for run in range(arguments.runs):
        for name, contender in contenders.items():
            rates[name].append(rate(contender, arguments.seconds, 1000 * run))

    build = "compiled" if COMPILED else "UNCOMPILED"
    print(f"Python {platform.python_version()} on {platform.machine()}, {build}; median of {arguments.runs} runs\n")
    print(f"{'':<30}{'decisions/s':>12}{'ratio':>8}  range of ratios")
    for name, own in rates.items():
        ratios = [mine / peer for mine, peer in zip(own, rates[PEER], strict=True)]
        median, ratio = statistics.median(own), statistics.median(ratios)
        print(f"{name:<30}{median:>12,.0f}{ratio:>8.2f}  {min(ratios):.2f} to {max(ratios):.2f}")


if __name__ == "__main__":
    main()
