"""How far verdicts that rest on `trained` can be trusted."""

import random
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import psutil

import tinkertable as tt
from _parts import run_one_of
from tinkertable.lab.plan import plan_for
from tinkertable.lab.statistics import share
from tinkertable.lab.training.runner import TrainingRunner

#: No training has met these games.
FRESH_SEED = 9001
#: The games in a match between two trainings.
MATCHES = {
    "paperwar": 200,
    "chessrpg": 60,
    "stadia": 60,
    "hexfield": 100,
    "hexclub": 100,
    "makuta": 1000,
    "infected": 2000,
}
FORBIDDING = 90


def played(game, bots, games):
    """Each is played on fresh seeds."""
    with TrainingRunner(None, {}) as runner:
        return runner.play("", plan_for(game, bots, games, FRESH_SEED, None, None, None)).tally


def score(tally, wins):
    """A draw or an unfinished game counts half."""
    return (wins + (tally.games - tally.decided) / 2) / tally.games


def harms_to(game, army, dice):
    """Endless changes that can only hurt it: a unit is forbidden, dearer or weaker."""
    # Where the dearer army wins a stalemate, a higher price for a starting unit is a gift, and no harm.
    gifts = {unit.kind.name for unit in game.new_state().units if game.options.larger_army_wins_stalemate}
    while True:
        changes = {}
        for unit in dice.sample(army.units, dice.randint(1, 3)):
            harms = [("cost", FORBIDDING), ("cost", 2 * unit.cost)] * (unit.name not in gifts)
            harms += [("health", unit.health // 2)] * (unit.health > 1)
            if harms:
                figure, value = dice.choice(harms)
                changes[f"units.{unit.name}.{figure}"] = value
        if changes:
            yield changes


def paper_war_harms(preset, drawn, searched):
    """For each army, some at random, and those of 30 that help it most between `medium` bots."""
    dice, base = random.Random(1), tt.load("paperwar", preset=preset)
    for army in base.options.fielded:
        side, harms = ("Army", army.name), harms_to(base, army, dice)

        def gain(changes, side=side):
            return played(tt.load("paperwar", changes, preset), "medium", 40).label_wins[side]

        yield from ((side, "drawn", next(harms)) for _ in range(drawn))
        found = sorted((next(harms) for _ in range(30 if searched else 0)), key=gain, reverse=True)
        yield from ((side, "searched", changes) for changes in found[:searched])


def harm_trials():
    """Each is a game, its preset, the options that its base adds, the games to play, and the harms."""
    named = {f"units.{name}.cost": FORBIDDING for name in ("Skydock", "Aquarium", "Pak Warrior")}
    yield "paperwar", "balanced", {}, 400, [(("Army", "Pakman"), "known", named), *paper_war_harms("balanced", 3, 3)]
    no_base = ("Army", "Pakman"), "chosen", {"units.Pakdome.cost": FORBIDDING}
    yield "paperwar", None, {}, 400, [*paper_war_harms(None, 2, 0), no_base]
    free = ("Starting team", "Free")
    weaker = [{"bonuses.turaga": 2, "bonuses.own_turaga": 4}, {"hand.turaga": 1}]
    yield "infected", None, {}, 2000, [(free, "chosen", changes) for changes in weaker]
    armed = {"rolled_damage": True, "equipment.red.weapon": "Sword"}
    yield "hexfield", "shrinking", armed, 100, [(0, "chosen", {"equipment.red.weapon": ""})]


def harm(arguments):
    print("| Rules | Side | Change | Found | Before | After |\n| --- | --- | --- | --- | ---: | ---: |")
    gains = []
    for name, preset, options, games, harms in harm_trials():
        base = played(tt.load(name, options, preset), "trained", games)
        for side, how, changes in harms:
            tallies = base, played(tt.load(name, options | changes, preset), "trained", games)
            before, after = (score(one, one.wins(side) if side == 0 else one.label_wins[side]) for one in tallies)
            gains.append(after - before)
            words = ", ".join(f"{key.removeprefix('units.')} {value or 'none'}" for key, value in changes.items())
            who = tt.load(name).seat_name(side) if side == 0 else side[1]
            print(f"| {name} {preset or ''} | {who} | {words} | {how} | {before:.0%} | {after:.0%} |", flush=True)
    helped = sum(gain > 0.1 for gain in gains)
    print(f"\nOf {len(gains)}, {helped} helped by more than 10 points. The largest gain was {100 * max(gains):.0f}.")


def measured(*command):
    """The seconds that a command takes, and the peak MiB of all its processes together."""
    began, peak = time.perf_counter(), 0
    process = psutil.Popen(
        [sys.executable, "-m", "tinkertable", *command], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    while process.poll() is None:
        try:
            peak = max(peak, sum(one.memory_info().rss for one in (process, *process.children(recursive=True))))
        except psutil.NoSuchProcess:
            continue
        time.sleep(0.2)
    if process.returncode:
        sys.exit(f"tinkertable {' '.join(command)} failed.")
    return time.perf_counter() - began, peak / 2**20


def second(arguments):
    print("| Game | Seconds | MiB | Games | The second's score | 95% interval |\n| --- |" + " ---: |" * 5)
    for name in arguments.only or MATCHES:
        game, games = tt.load(name), arguments.games or MATCHES[name]
        with tempfile.TemporaryDirectory() as folder:
            first, other = Path(folder) / "first.json", Path(folder) / "second.json"
            seconds, memory = measured("train", name, "--save", str(first))
            with TrainingRunner(None, {}) as runner:
                longer = replace(plan_for(game, "trained", 1, 2, None, None, None), training=4)
                runner.train(longer, None, 2).bot.write(other)
            tally = played(game, [other, *[first] * (game.players - 1)], games)
        won = share("", 2 * tally.bot_wins[0] + 2 * (tally.games - tally.decided) // game.players, 2 * games, worth=0.5)
        even = "" if game.players == 2 else f", where {1 / game.players:.0%} is even"
        print(
            f"| {game.title} | {seconds:.0f} | {memory:.0f} | {games:,} | {won.percent}{even} | {won.interval} |",
            flush=True,
        )


def solver(arguments):
    """The first ten settings of a fixed list that have a winner."""
    print(
        "| Radius | Health | Shrinks every | The solver's winner | Red's wins | Blue's wins |\n"
        "| ---: | ---: | ---: | --- | ---: | ---: |"
    )
    settings = [(radius, health, shrink) for health in (50, 75, 100, 125) for shrink in (0, 4) for radius in (1, 2, 3)]
    random.Random(1).shuffle(settings)
    agreed = []
    for radius, health, shrink in settings:
        game = tt.load("hexfield", {"radius": radius, "health": health, "shrink_every": shrink})
        if len(agreed) < 10 and (winner := tt.solve(game).winner) is not None:
            tally = played(game, "trained", arguments.games or 40)
            agreed.append(tally.wins(winner) > tally.wins(1 - winner))
            figures = f"{game.seat_name(winner)} | {tally.wins(0)} | {tally.wins(1)}"
            print(f"| {radius} | {health} | {shrink or 'never'} | {figures} |", flush=True)
    print(f"\n`trained` favours the solver's winner in {sum(agreed)} of {len(agreed)}.")


if __name__ == "__main__":
    parts = {"harm": harm, "second": second, "solver": solver}
    run_one_of(parts, __doc__)
