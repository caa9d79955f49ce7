"""`tinkertable playtest`, `compare`, `sweep` and `tune`."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from tinkertable.cli import runs
from tinkertable.cli.house_rules import GameName, PresetFlag, RulesFlag, SetFlag, chosen_game


def playtest(
    game: GameName,
    preset: PresetFlag = None,
    rules: RulesFlag = None,
    settings: SetFlag = None,
    check: Annotated[str | None, typer.Option(metavar="BOT", help="Try each finding again with this bot.")] = None,
    bots: runs.Bots = "easy",
    games: runs.Games = None,
    precision: runs.Precision = None,
    start: runs.Start = None,
    seed: runs.Seed = 1,
    workers: runs.WorkerCount = None,
    max_decisions: runs.Cap = None,
    scheduler: runs.Scheduler = None,
    checkpoint: runs.Checkpoint = None,
    csv: runs.Csv = None,
    html: runs.Html = None,
    as_json: runs.AsJson = False,
) -> None:
    """Let bots play many games, and report what is wrong."""
    from tinkertable.lab import playtest as lab

    point = runs.starting_point(start)
    chosen = chosen_game(game, preset, rules, settings, point)
    run = partial(
        lab.playtest, chosen, bots, games, seed, workers, max_decisions, start=point, precision=precision, check=check
    )
    runs.carry_out(lambda means: run(**means), scheduler, checkpoint, csv, html, as_json)


def compare(
    game: GameName,
    base_preset: Annotated[str | None, typer.Option(metavar="P", help="The base starts from this preset.")] = None,
    base_rules: Annotated[Path | None, typer.Option(metavar="FILE", help="Saved house rules for the base.")] = None,
    base_set: Annotated[list[str] | None, typer.Option(metavar="KEY=VALUE", help="One option of the base.")] = None,
    preset: PresetFlag = None,
    rules: RulesFlag = None,
    settings: SetFlag = None,
    bots: runs.Bots = "easy",
    games: runs.Games = None,
    precision: runs.Precision = None,
    start: runs.Start = None,
    seed: runs.Seed = 1,
    workers: runs.WorkerCount = None,
    max_decisions: runs.Cap = None,
    scheduler: runs.Scheduler = None,
    checkpoint: runs.Checkpoint = None,
    csv: runs.Csv = None,
    html: runs.Html = None,
    as_json: runs.AsJson = False,
) -> None:
    """Say what a change does. The variant is the base plus --preset, --rules and --set."""
    from tinkertable.lab import compare as lab

    point = runs.starting_point(start)
    base = chosen_game(game, base_preset, base_rules, base_set, point)
    variant = chosen_game(game, preset, rules, settings, base)
    run = partial(
        lab.compare, base, variant, bots, games, seed, workers, max_decisions, start=point, precision=precision
    )
    runs.carry_out(lambda means: run(**means), scheduler, checkpoint, csv, html, as_json)


def sweep(
    game: GameName,
    vary: runs.Vary,
    preset: PresetFlag = None,
    rules: RulesFlag = None,
    settings: SetFlag = None,
    bots: runs.Bots = "easy",
    games: runs.Games = None,
    precision: runs.Precision = None,
    start: runs.Start = None,
    seed: runs.Seed = 1,
    workers: runs.WorkerCount = None,
    max_decisions: runs.Cap = None,
    scheduler: runs.Scheduler = None,
    checkpoint: runs.Checkpoint = None,
    csv: runs.Csv = None,
    html: runs.Html = None,
    as_json: runs.AsJson = False,
) -> None:
    """Plot wins, draws and length against one option or two."""
    from tinkertable.lab import sweep as lab

    point = runs.starting_point(start)
    chosen, values = chosen_game(game, preset, rules, settings, point), runs.varied(vary)
    run = partial(
        lab.sweep, chosen, values, bots, games, seed, workers, max_decisions, start=point, precision=precision
    )
    runs.carry_out(lambda means: run(**means), scheduler, checkpoint, csv, html, as_json)


def tune(
    game: GameName,
    vary: runs.Vary,
    aim: Annotated[
        list[str] | None, typer.Option("--aim", metavar="AIM", help="fair (the default), draws, skill or length=N.")
    ] = None,
    trials: Annotated[int, typer.Option(metavar="N", help="The most settings to try.")] = 30,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="By default, GAME-tuned.json.")] = None,
    preset: PresetFlag = None,
    rules: RulesFlag = None,
    settings: SetFlag = None,
    bots: runs.Bots = "easy",
    games: runs.Games = None,
    precision: runs.Precision = None,
    start: runs.Start = None,
    seed: runs.Seed = 1,
    workers: runs.WorkerCount = None,
    max_decisions: runs.Cap = None,
    scheduler: runs.Scheduler = None,
    checkpoint: runs.Checkpoint = None,
    csv: runs.Csv = None,
    html: runs.Html = None,
    as_json: runs.AsJson = False,
) -> None:
    """Search for the smallest change that meets an aim, and save it as house rules."""
    from tinkertable.engine.files import require_writable
    from tinkertable.lab import tune as lab
    from tinkertable.lab.tuning import Tuning

    point = runs.starting_point(start)
    chosen, values, aims = chosen_game(game, preset, rules, settings, point), runs.varied(vary), aim or "fair"
    require_writable(save)
    run = partial(
        lab.tune, chosen, values, aims, bots, games, seed, workers, max_decisions, start=point, precision=precision
    )
    tuning = runs.carry_out(lambda means: run(trials=trials, **means), scheduler, checkpoint, csv, html, as_json)
    assert isinstance(tuning, Tuning)
    tuning.save(path := save or runs.unused_path(f"{chosen.name}-tuned"))
    print(f"Wrote {path}. Load it on the site, or with --rules.", file=sys.stderr)
