"""Remakes the weights that `easy`, `medium` and `hard` play from. The same code gives the same files."""

import argparse
import json
from dataclasses import replace

import tinkertable as tt
from _environment import ROOT
from tinkertable.bots.saved import SavedBot
from tinkertable.bots.strategies import by_side
from tinkertable.games.paperwar.maps import Map
from tinkertable.lab.plan import plan_for
from tinkertable.lab.training.runner import TrainingRunner

AS_WRITTEN = "as-written"
#: Budgets, as multiples of the game's usual one. All other rules begin from what the rules as written have taught.
FOR_THE_RULES_AS_WRITTEN, FOR_OTHERS = 4, 0.5
#: The paper war has four sides to learn, and its `balanced` plays quite differently.
LONGER = {("paperwar", AS_WRITTEN): 8, ("paperwar", "balanced"): 6}


def rule_sets(name):
    game = tt.load(name)
    yield AS_WRITTEN, game
    yield from ((preset, tt.load(name, preset=preset)) for preset in game.presets)
    for sheet in Map.built_in() if name == "paperwar" else ():
        if (on_it := tt.load(name, {"map": sheet})).options != game.options:
            yield f"map-{sheet}", on_it


def remake(name, runner, only):
    folder = ROOT / "src" / "tinkertable" / "games" / name / "data" / "bots"
    folder.mkdir(parents=True, exist_ok=True)
    for title, game in rule_sets(name):
        if only and title not in only:
            continue
        taught = {} if title == AS_WRITTEN else SavedBot.read(folder / f"{AS_WRITTEN}.json").sides
        earlier = by_side(game.weights, taught)
        times = LONGER.get((name, title), FOR_THE_RULES_AS_WRITTEN if title == AS_WRITTEN else FOR_OTHERS)
        lessons = runner.train(
            replace(plan_for(game, "random", 1, 1, None, None, None), training=times), None, 1, earlier
        )
        if runner.stopped:
            raise KeyboardInterrupt
        data = json.loads(lessons.bot.dumps())
        if len(data["sides"]) == 1:
            # Where both sides are alike, a style that was outplayed is of no use under other rules either.
            data["sides"] = {side: [one for one in styles if one["share"]] for side, styles in data["sides"].items()}
        (folder / f"{title}.json").write_text(json.dumps(data, indent=1) + "\n", encoding="utf-8")
        kept = [f"{100 * change.gain.value:+.0f}" for change in lessons.changes if change.kept]
        print(f"{name}, {title}: {lessons.games:,} games, and gains of {', '.join(kept) or 'nothing'}.", flush=True)


def main():
    parser = argparse.ArgumentParser(prog="scripts/train", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="by default, every game that has weights")
    parser.add_argument("--only", nargs="+", metavar="RULES", help=f"such as {AS_WRITTEN} or balanced")
    arguments = parser.parse_args()
    with TrainingRunner(None, {}) as runner:
        for name in arguments.games or tt.games():
            if (weights := tt.load(name).weights) and weights.package:
                remake(name, runner, arguments.only)


if __name__ == "__main__":
    main()
