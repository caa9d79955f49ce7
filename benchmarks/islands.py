"""How long the island games last between easy bots, and whether Quest for Makuta can be won at every turn."""

import argparse
import sys
from functools import partial
from multiprocessing import Pool
from pathlib import Path

import tinkertable as tt
from tinkertable.games.families.island.names import STARTING_TURN
from tinkertable.lab.plan import plan_for
from tinkertable.lab.running.runner import Runner

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from support.islands import can_be_won, steps_of

PLAYERS = 2, 3, 6


def is_spoilt(players: int, seed: int) -> bool:
    states = steps_of(tt.load("makuta", {"players": players}), "easy", seed)
    return any(not state.outcome and state.phase == STARTING_TURN and not can_be_won(state) for state in states)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    games = parser.parse_args().games
    print("| Game | " + " | ".join(f"Length with {players}" for players in PLAYERS) + " | With a winner |")
    print("| --- |" + " ---: |" * (len(PLAYERS) + 1))
    with Runner(None, {}) as runner:
        for name in ("makuta", "infected", "bohrok"):
            plans = [
                plan_for(tt.load(name, {"players": count}), "easy", games, 1, None, None, None) for count in PLAYERS
            ]
            runs = [runner.play(name, plan) for plan in plans]
            lengths = " | ".join(f"{run.length()['mean']:.0f}" for run in runs)
            decided = sum(run.tally.decided for run in runs) / games / len(runs)
            print(f"| {runs[0].plan.game.title} | {lengths} | {decided:.1%} |", flush=True)
    with Pool() as pool:
        spoilt = sum(sum(pool.map(partial(is_spoilt, players), range(games), 20)) for players in PLAYERS)
    print(f"\n{spoilt} of {games * len(PLAYERS):,} games of Quest for Makuta reached a position that cannot be won.")


if __name__ == "__main__":
    main()
