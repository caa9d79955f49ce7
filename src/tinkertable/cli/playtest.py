"""`tinkertable playtest`."""

import json
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from tinkertable.cli.house_rules import GameName, PresetFlag, RulesFlag, SetFlag, chosen_game
from tinkertable.cli.main import INTERRUPTED


def playtest(
    game: GameName,
    preset: PresetFlag = None,
    rules: RulesFlag = None,
    settings: SetFlag = None,
    bots: Annotated[
        str, typer.Option(metavar="A,B", help="random, easy, medium or hard. One name fills every seat.")
    ] = "easy",
    games: Annotated[int, typer.Option(metavar="N", help="400 give win rates to within 5 points.")] = 400,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same report.")] = 1,
    workers: Annotated[int | None, typer.Option(metavar="N", help="Processes. By default, one a core.")] = None,
    max_decisions: Annotated[
        int | None, typer.Option(metavar="N", help="Stop a game here and count it as unfinished.")
    ] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a page with charts.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Let bots play many games, and report what happened."""
    from rich.console import Console

    from tinkertable.engine.files import require_writable, write_text
    from tinkertable.lab import playtest as lab

    chosen = chosen_game(game, preset, rules, settings)
    require_writable(html)
    status = 0
    with _progress(games) as progress, warnings.catch_warnings():
        warnings.showwarning = lambda message, *_, **__: print(message, file=sys.stderr)
        try:
            report = lab.playtest(chosen, bots, games, seed, workers, max_decisions, progress)
        except lab.Interrupted as interrupted:
            report, status = interrupted.report, INTERRUPTED
    if as_json:
        print(json.dumps(report.to_dict(), indent=2))
    else:
        Console(highlight=False).print(report)
    if html is not None:
        write_text(html, report.to_html())
        print(f"Wrote {html}", file=sys.stderr)
    raise typer.Exit(status)


@contextmanager
def _progress(total: int) -> Iterator[Callable[[int], None]]:
    """A bar on a terminal, and a line now and then in a log."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    console = Console(stderr=True)
    if console.is_terminal:
        columns = "Playing", BarColumn(), MofNCompleteColumn(), "games", TimeRemainingColumn(), "Ctrl-C stops"
        with Progress(*columns, console=console, transient=True) as bar:
            task = bar.add_task("", total=total)
            yield lambda played: bar.update(task, completed=played)
        return
    due = 0.0

    def log(played: int) -> None:
        nonlocal due
        if time.monotonic() >= due or played == total:
            due = time.monotonic() + 5
            print(f"Played {played:,} of {total:,} games", file=sys.stderr, flush=True)

    yield log
