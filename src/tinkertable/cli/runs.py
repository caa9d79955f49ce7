"""What the lab's commands share: their flags, their progress and their output."""

from __future__ import annotations

import json
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tinkertable.cli import completion
from tinkertable.cli.main import INTERRUPTED
from tinkertable.engine.errors import Mistake

if TYPE_CHECKING:
    from tinkertable.engine.records import Record
    from tinkertable.lab.result import Result
    from tinkertable.lab.running.runner import Means, Progress

GAME_FAILED = 1

Bots = Annotated[
    str,
    typer.Option(
        metavar="A,B",
        help="random, easy, medium, hard, or your own as module:Class. One name fills every seat.",
        autocompletion=completion.bots,
    ),
]
Games = Annotated[
    int | None, typer.Option(metavar="N", help="400 by default, which give win rates to within 5 points.")
]
Precision = Annotated[float | None, typer.Option(metavar="POINTS", help="Stop once win rates are known this closely.")]
Start = Annotated[Path | None, typer.Option(metavar="FILE", help="Begin each game at this position or record.")]
Seed = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same result.")]
WorkerCount = Annotated[int | None, typer.Option("--workers", metavar="N", help="Processes. By default, one a core.")]
Cap = Annotated[int | None, typer.Option(metavar="N", help="Stop a game here and count it as unfinished.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")]
Checkpoint = Annotated[Path | None, typer.Option(metavar="FILE", help="Keep progress here, and go on from it.")]
Csv = Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a row for each game.")]
Html = Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a page with charts and example games.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Vary = Annotated[
    list[str],
    typer.Option(
        metavar="KEY[=VALUES]",
        help="An option, with values such as 1..5, 0..100:25 or a,b,c.",
        autocompletion=completion.option_keys,
    ),
]


def starting_point(path: Path | None) -> str | Record | None:
    from tinkertable.engine.files import read_bytes
    from tinkertable.engine.records import position_or_record

    return None if path is None else position_or_record(read_bytes(path))


def varied(flags: list[str]) -> dict[str, str]:
    return {key: values for key, _, values in (flag.partition("=") for flag in flags)}


def unused_path(stem: str, suffix: str = ".json") -> Path:
    paths = (Path(f"{stem}{f'-{number}' if number > 1 else ''}{suffix}") for number in count(1))
    return next(path for path in paths if not path.exists())


def carry_out(
    run: Callable[[Means], Result],
    scheduler: str | None,
    checkpoint: Path | None,
    csv: Path | None,
    html: Path | None,
    as_json: bool,
) -> Result:
    """Runs it and prints its result. If it was stopped or failed, it then exits."""
    from rich.console import Console

    from tinkertable.engine.files import require_writable, write_text
    from tinkertable.lab.result import Interrupted
    from tinkertable.lab.running.faults import GameFailed

    paths = [path for path in (checkpoint, csv, html) if path]
    if len({path.resolve() for path in paths}) < len(paths):
        raise Mistake("--checkpoint, --csv and --html each need a file of their own.")
    for path in paths:
        require_writable(path)
    stopped = False
    try:
        with _progress() as progress, warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: print(message, file=sys.stderr)
            result = run({"scheduler": scheduler, "checkpoint": checkpoint, "csv": csv, "progress": progress})
    except Interrupted as interrupted:
        result, stopped = interrupted.report, True
    except GameFailed as failed:
        print(f"{failed.details}\n{failed}", file=sys.stderr)
        failed.record.write(path := unused_path(f"{failed.record.game}-fault"))
        print(f"Wrote {path}, which `tinkertable replay` plays again.", file=sys.stderr)
        raise typer.Exit(GAME_FAILED) from None
    if as_json:
        print(json.dumps(result.to_dict(), indent=2))
    else:
        Console(highlight=False).print(result)
    if html is not None:
        write_text(html, result.to_html())
    for path in filter(None, (csv, html)):
        print(f"Wrote {path}", file=sys.stderr)
    if stopped:
        raise typer.Exit(INTERRUPTED)
    return result


@contextmanager
def _progress() -> Iterator[Callable[[Progress], None]]:
    """A bar on a terminal, and a line now and then in a log."""
    from rich import progress as bars
    from rich.console import Console

    console, stage, due = Console(stderr=True), "", 0.0
    title = bars.TextColumn("{task.description}", markup=False)
    columns = title, bars.BarColumn(), bars.MofNCompleteColumn(), "games", bars.TimeRemainingColumn(), "Ctrl-C stops"
    with bars.Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Starting", total=None)

        def show(progress: Progress) -> None:
            nonlocal stage, due
            if stage != (stage := progress.stage):
                bar.reset(task, description=stage)
            bar.update(task, completed=progress.played, total=progress.total)
            if not console.is_terminal and (time.monotonic() >= due or progress.played == progress.total):
                due = time.monotonic() + 5
                print(f"Played {progress.played:,} of {progress.total:,} games: {stage}", file=sys.stderr, flush=True)

        yield show
