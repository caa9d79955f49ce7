"""Whether each `balanced` preset is fair under two separate trainings, and whether it has an exploit."""

import argparse
from dataclasses import replace

import tinkertable as tt
from tinkertable.lab.analysis.fairness import unfairness
from tinkertable.lab.plan import plans_for
from tinkertable.lab.probes.hunt import hunt
from tinkertable.lab.probes.testbed import Testbed
from tinkertable.lab.training.runner import TrainingRunner

#: Fewer where they are slow.
GAMES = {"chessrpg": 400, "stadia": 500, "hexclub": 500, "hexfield": 600, "paperwar": 400}
USUAL_GAMES, BEGINNERS_GAMES = 2000, 100
MAPS = ("open-field", "river", "mountain-pass")
#: The share of the usual training. It begins from the preset's shipped weights.
TRAINING = 0.5


def rule_sets(names):
    for name in names:
        if name == "paperwar":
            yield from ((f", `{sheet}`", tt.load(name, {"map": sheet}, "balanced")) for sheet in MAPS)
        else:
            yield "", tt.load(name, preset="balanced")


def shares_in(run):
    sides = [side for group in run.sides().values() for side in group[:-1]]
    return ", ".join(f"{side.name} {side.wins / run.tally.decided:.0%}" for side in sides)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", metavar="GAME")
    parser.add_argument("--seed", type=int, default=9001)
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    names = arguments.only or [name for name in tt.games() if "balanced" in tt.load(name).presets]
    print("| Game | Games each | With a winner | Furthest from even | First training | Second training | Exploit |")
    print("| --- | ---: | ---: | ---: | --- | --- | --- |")
    with TrainingRunner(arguments.workers, {}) as runner:
        for sheet, game in rule_sets(names):
            games = GAMES.get(game.name, USUAL_GAMES)
            plan, weaker = plans_for(game, None, games, arguments.seed, None, None, None)
            plans = [replace(plan.afresh(n), training=TRAINING, training_seed=arguments.seed + n) for n in (1, 2)]
            runs = [runner.play(game.name, one) for one in plans]
            ordinary = runner.play(game.name, replace(weaker, games=BEGINNERS_GAMES))
            found = hunt(Testbed(runner, runs[0], 1), ordinary).exploits
            cells = [
                f"{game.title}{sheet}",
                f"{games:,}",
                f"{sum(run.tally.decided for run in runs) / 2 / games:.0%}",
                " and ".join(f"{100 * unfairness(run).value:.1f}" for run in runs),
                *map(shares_in, runs),
                found[0].words if found else "none found",
            ]
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
