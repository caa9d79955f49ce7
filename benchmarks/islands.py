"""Do games of Quest for Makuta between easy bots stay winnable? It looks at the start of every turn."""

import argparse
import sys
from functools import partial
from multiprocessing import Pool
from pathlib import Path

import tinkertable as tt
from tinkertable.games.families.island.names import STARTING_TURN

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from support.islands import can_be_won, steps_of


def is_spoilt(players: int, seed: int) -> bool:
    states = steps_of(tt.load("makuta", {"players": players}), "easy", seed)
    return any(not state.outcome and state.phase == STARTING_TURN and not can_be_won(state) for state in states)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    with Pool() as pool:
        for players in (2, 3, 6):
            spoilt = sum(pool.map(partial(is_spoilt, players), range(games), 20))
            print(f"{players} players: {spoilt} of {games:,} games reached a position that cannot be won.", flush=True)


if __name__ == "__main__":
    main()
