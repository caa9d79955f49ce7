"""`tinkertable playtest`, `compare`, `sweep`, `tune` and `train`."""

import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tinkertable.cli import completion
from tinkertable.cli.house_rules import GameName, chosen_game
from tinkertable.cli.lab_flags import Flags, games_flag, unused_path, with_flags

if TYPE_CHECKING:
    from tinkertable.lab.reports.result import Result


def _vary_flag(more: str = "") -> Any:
    words = f"An option, with values such as 1..5, 0..100:25 or a,b,c.{more}"
    return typer.Option(metavar="KEY[=VALUES]", help=words, autocompletion=completion.option_keys)


@with_flags
def playtest(
    flags: Flags,
    game: GameName,
    check: Annotated[
        str | None, typer.Option(metavar="BOT", help="Also play with this bot, and weigh the two.")
    ] = None,
) -> None:
    """Let bots play many games, and report what is wrong."""
    from tinkertable.lab.experiments import playtest as lab
    from tinkertable.lab.reports.playtest import Report

    chosen = flags.chosen(game)
    report = flags.carry_out(partial(lab.playtest, chosen, check=check))
    assert isinstance(report, Report)
    if not flags.as_json and report.save_exploit(path := unused_path(f"{chosen.name}-exploit")):
        print(
            f"Wrote {path}, a bot that plays the trick. Give it a seat on the site, or with --seats.", file=sys.stderr
        )


@with_flags
def compare(
    flags: Flags,
    game: GameName,
    base_preset: Annotated[str | None, typer.Option(metavar="P", help="The base starts from this preset.")] = None,
    base_rules: Annotated[Path | None, typer.Option(metavar="FILE", help="Saved house rules for the base.")] = None,
    base_set: Annotated[list[str] | None, typer.Option(metavar="KEY=VALUE", help="One option of the base.")] = None,
) -> None:
    """Say what a change does. The variant is the base plus --preset, --rules and --set, or a variant's .py file."""
    from tinkertable.lab.experiments import compare as lab

    base = chosen_game(game, base_preset, base_rules, base_set, flags.starting_point)
    variant = flags.chosen(game, base)
    flags.carry_out(partial(lab.compare, lab.base_for(variant, base), variant))


@with_flags
def sweep(flags: Flags, game: GameName, vary: Annotated[list[str], _vary_flag()]) -> None:
    """Plot wins, draws and length against one option or two."""
    from tinkertable.lab.experiments import sweep as lab

    flags.carry_out(partial(lab.sweep, flags.chosen(game), _varied(vary)))


@with_flags
def tune(
    flags: Flags,
    game: GameName,
    vary: Annotated[list[str] | None, _vary_flag(" Without any, the lab chooses.")] = None,
    aim: Annotated[
        list[str] | None,
        typer.Option("--aim", metavar="AIM", help="fair (the default), draws, skill, prices or length=N."),
    ] = None,
    trials: Annotated[int, typer.Option(metavar="N", help="The most settings to try.")] = 30,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="By default, GAME-tuned.json.")] = None,
) -> None:
    """Search for the smallest change that meets an aim, and save it as house rules."""
    from tinkertable.engine.records import HouseRules
    from tinkertable.lab.experiments import tune as lab
    from tinkertable.lab.reports.tuning import Tuning

    HouseRules.require_place(save)
    tuning = flags.carry_out(partial(lab.tune, flags.chosen(game), _varied(vary or []), aim or None, trials=trials))
    assert isinstance(tuning, Tuning)
    tuning.save(path := save or unused_path(f"{tuning.game.name}-tuned"))
    print(f"Wrote {path}, the best setting that it found. Load it on the site, or with --rules.", file=sys.stderr)


@partial(with_flags, but=("bots", "games", "precision", "csv"))
def train(
    flags: Flags,
    game: GameName,
    games: Annotated[int | None, games_flag("The budget. By default, about a minute's.")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the bot to this .json file.")] = None,
) -> None:
    """Let a bot learn the game under these house rules, and say what it learned."""
    from tinkertable.bots.saved import SavedBot
    from tinkertable.lab.experiments import train as lab
    from tinkertable.lab.reports.training import Training

    if save:
        SavedBot.require_name(save)
        SavedBot.require_place(save)

    def keep(training: "Result") -> None:
        assert isinstance(training, Training)
        if save:
            training.save(save)
            print(f"Wrote {save}. Give it to --bots, or choose it for a seat on the site.", file=sys.stderr)

    flags.carry_out(partial(lab.train, flags.chosen(game), games), keep)


def _varied(flags: list[str]) -> dict[str, str]:
    from tinkertable.lab.parameters import chosen_twice

    varied: dict[str, str] = {}
    for key, _, values in (flag.partition("=") for flag in flags):
        if key in varied:
            raise chosen_twice(key)
        varied[key] = values
    return varied
