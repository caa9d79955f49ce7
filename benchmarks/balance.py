"""Whether each `balanced` preset is fair and decisive, on a seed that had no part in finding it."""

import argparse

import tinkertable as tt
from tinkertable.lab.analysis.fairness import unfairness
from tinkertable.lab.plan import plan_for
from tinkertable.lab.running.runner import Runner

#: Fewer where they are slow.
GAMES = {"chessrpg": 400, "stadia": 400, "hexclub": 400}
USUAL_GAMES = 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", metavar="GAME")
    parser.add_argument("--seed", type=int, default=9001)
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    print("| Game | Bots | Games | With a winner | Furthest side from even, in points | Shares of the wins |")
    print("| --- | --- | ---: | ---: | ---: | --- |")
    with Runner(arguments.workers, {}) as runner:
        for name in arguments.only or [name for name in tt.games() if "balanced" in tt.load(name).presets]:
            game, games = tt.load(name, preset="balanced"), GAMES.get(name, USUAL_GAMES)
            for bots in ("easy", "medium"):
                run = runner.play(name, plan_for(game, bots, games, arguments.seed, None, None, None))
                off, decided = unfairness(run), run.tally.decided
                sides = [side for group in run.sides().values() for side in group[:-1]]
                shares = ", ".join(f"{side.name} {side.wins / decided:.1%}" for side in sides)
                figures = f"{decided / games:.1%} | {100 * off.value:.1f} (at most {100 * off.high:.1f})"
                print(f"| {game.title} | `{bots}` | {games:,} | {figures} | {shares} |", flush=True)


if __name__ == "__main__":
    main()
