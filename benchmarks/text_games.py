"""How fast games that are written as text are played at random, beside OpenSpiel's C++ in the same run."""

import argparse
import statistics
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import pyspiel

import tinkertable as tt
from memory import peak
from speed import one_core, rates_of, ratio
from tinkertable.workshop.files import template

PEERS = {"connect-four": "connect_four", "breakthrough": "breakthrough", "chessrpg": "chess"}
#: In a process of its own, so that building the parser is part of it. It prints seconds.
LOADING = """
import sys, time, tinkertable.engine.history, tinkertable as tt
began = time.perf_counter()
tt.load(sys.argv[1]).new_state()
print(time.perf_counter() - began)
"""


def theirs(name, seed):
    game, decisions = pyspiel.load_game(name), 0
    bots = [pyspiel.make_uniform_random_bot(seat, 2 * seed + seat) for seat in range(2)]
    for number in range(200):
        pyspiel.evaluate_bots(state := game.new_initial_state(), bots, number)
        decisions += state.move_number()
    return decisions


def ours(game, seed):
    return tt.playtest(game, "random", 2_000 if game.name == "chessrpg" else 10_000, seed, workers=1).to_dict()[
        "decisions"
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--no-memory", action="store_true")
    arguments = parser.parse_args()
    print("| Template | Decisions a second | OpenSpiel's game | Its decisions a second | Ratio | Seconds to load |")
    print("| --- | ---: | --- | ---: | ---: | ---: |")
    with tempfile.TemporaryDirectory() as folder, one_core():
        for name, peer in PEERS.items():
            (path := Path(folder, f"{name}.game")).write_text(template(name), encoding="utf-8")
            rates = rates_of({"ours": partial(ours, tt.load(path)), "theirs": partial(theirs, peer)}, arguments.runs, 1)
            own, other = map(statistics.median, rates.values())
            loading = float(subprocess.check_output([sys.executable, "-c", LOADING, path]))
            share = ratio(rates, "ours", "theirs")
            print(f"| `{name}` | {own:,.0f} | `{peer}` | {other:,.0f} | {share} | {loading:.2f} |")
        if not arguments.no_memory:
            short, long = (peak(str(Path(folder, "connect-four.game")), games) for games in (100_000, 1_000_000))
            print(f"\n100,000 games of `connect-four` peak at {short:.0f} MiB, and a million at {long:.0f}.")
