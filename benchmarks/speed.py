"""How fast games are played, as ratios to other engines in the same run."""

import argparse
import os
import platform
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import contextmanager
from functools import partial

import chess
import pyspiel

import tinkertable as tt
from tinkertable.engine.build import COMPILED
from tinkertable.games.chessrpg.game import ChessRPG
from tinkertable.games.chessrpg.rules import ChessRPGState

#: Plays some games from a seed, and gives how much it did.
Contender = Callable[[int], int]
CPP, OPENSPIEL, PYTHON_CHESS, OURS = "OpenSpiel, C++ bots", "OpenSpiel, loop", "python-chess, loop", "ChessRPG, loop"
#: In a process of its own, so that the peak is this game's. It prints seconds and KiB.
#: `getrusage` would give the parent's peak, which a child inherits.
EASY_GAMES = """
import pathlib, sys, time, tinkertable as tt
began = time.perf_counter()
tt.playtest(sys.argv[1], "easy", games=int(sys.argv[2]), workers=1)
print(time.perf_counter() - began, pathlib.Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0])
"""


def openspiel_bots(seed: int) -> int:
    game, decisions = pyspiel.load_game("chess"), 0
    bots = [pyspiel.make_uniform_random_bot(seat, 2 * seed + seat) for seat in range(2)]
    for number in range(100):
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, number)
        decisions += state.move_number()
    return decisions


def openspiel_loop(seed: int) -> int:
    game, choose, decisions = pyspiel.load_game("chess"), random.Random(seed).choice, 0
    for _ in range(50):
        state = game.new_initial_state()
        while actions := state.legal_actions():
            state.apply_action(choose(actions))
            decisions += 1
    return decisions


def python_chess_loop(seed: int) -> int:
    choose, decisions = random.Random(seed).choice, 0
    for _ in range(10):
        board = chess.Board()
        while board.halfmove_clock < 100 and (moves := list(board.legal_moves)):
            board.push(choose(moves))
            decisions += 1
    return decisions


def our_loop(seed: int) -> int:
    game, choose, decisions = tt.load("chessrpg"), random.Random(seed).choice, 0
    for _ in range(200):
        state = game.new_state()
        while actions := state.legal_actions():
            state.apply(choose(actions))
            decisions += 1
    return decisions


class OneRuleState(ChessRPGState):
    def damage(self, attacker, victim):
        return super().damage(attacker, victim)


class OneRule(ChessRPG):
    name = "one_rule"
    state_class = OneRuleState


def random_playtest(game: tt.Game, seed: int) -> int:
    games = 20 if not game.lists_every_action else 200 if game.has_secrets else 2000
    return tt.playtest(game, "random", games, seed, workers=1).to_dict()["decisions"]


def easy_playtest(workers: int, seed: int) -> int:
    """Starting the workers is part of the time."""
    return tt.playtest("chessrpg", "easy", 400, seed, workers).to_dict()["games"]


def rates_of(contenders: dict[str, Contender], runs: int, seconds: float) -> dict[str, list[float]]:
    """Interleaved, so that a busy moment on the machine falls on all of them."""
    rates: dict[str, list[float]] = {name: [] for name in contenders}
    for run in range(runs):
        for name, contender in contenders.items():
            began, done, seed = time.perf_counter(), 0, 1000 * run
            while (spent := time.perf_counter() - began) < seconds:
                done += contender(seed := seed + 1)
            rates[name].append(done / spent)
    return rates


def ratio(rates: dict[str, list[float]], name: str, peer: str) -> str:
    ratios = [mine / theirs for mine, theirs in zip(rates[name], rates[peer], strict=True)]
    return f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"


@contextmanager
def one_core():
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    yield
    os.sched_setaffinity(0, cores)


def easy_games(name: str, games: int) -> tuple[float, float]:
    """Games a second, and the peak in MiB."""
    seconds, peak = subprocess.check_output([sys.executable, "-c", EASY_GAMES, name, str(games)]).split()
    return games / float(seconds), int(peak) / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=1.5, help="the least time for each run")
    parser.add_argument("--easy-games", type=int, default=40, help="for each game's figure, in one run")
    arguments = parser.parse_args()
    build = "compiled" if COMPILED else "UNCOMPILED"
    print(f"Python {platform.python_version()} on {platform.machine()}, {build}; {arguments.runs} runs.\n")

    loops = {OPENSPIEL: openspiel_loop, PYTHON_CHESS: python_chess_loop, OURS: our_loop}
    playtests = {name: partial(random_playtest, tt.load(name)) for name in tt.games()}
    variant = {"variant": partial(random_playtest, OneRule())}
    with one_core():
        rates = rates_of({CPP: openspiel_bots, **playtests, **variant, **loops}, arguments.runs, arguments.seconds)
        print("| Game | Decisions a second | Ratio | `easy` games a second | Peak MiB |\n| --- |" + " ---: |" * 4)
        print(f"| {CPP} | {statistics.median(rates[CPP]):,.0f} | 1 | | |")
        for name in playtests:
            title = tt.load(name).title
            easy = "{:.1f} | {:.0f}".format(*easy_games(name, arguments.easy_games))
            print(
                f"| {title} | {statistics.median(rates[name]):,.0f} | {ratio(rates, name, CPP)} | {easy} |",
                flush=True,
            )
    print(f"\n- ChessRPG is {ratio(rates, 'chessrpg', 'variant')} times as fast as a variant that overrides one rule.")
    for name in loops:
        against = "" if name == OURS else f"; ours is {ratio(rates, OURS, name)} times that"
        print(f"- {name}: {statistics.median(rates[name]):,.0f} decisions a second{against}.", flush=True)
    rates = rates_of({count: partial(easy_playtest, int(count)) for count in "21"}, arguments.runs, 0.001)
    took = 400 / statistics.median(rates["2"])
    print(
        f"- 400 `easy` games of ChessRPG: {took:.0f} s on two workers, {ratio(rates, '2', '1')} times as fast as one."
    )


if __name__ == "__main__":
    main()
