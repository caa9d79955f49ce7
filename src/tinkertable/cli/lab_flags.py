"""What the lab's commands share: their flags, their progress and their output."""

import inspect
import json
import re
import sys
import time
import warnings
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from propcache import cached_property

from tinkertable.cli import completion
from tinkertable.cli.exit_codes import INTERRUPTED
from tinkertable.cli.house_rules import PresetFlag, RulesFlag, SetFlag, chosen_game, saved_start
from tinkertable.common.errors import Mistake, quoted

if TYPE_CHECKING:
    from tinkertable.engine.game import Game
    from tinkertable.engine.records import Record
    from tinkertable.lab.reports.result import Result
    from tinkertable.lab.running.runner import Progress

GAME_FAILED = 1
Seed = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same result.")]


def _flag(metavar: str, help: str, **more: Any) -> Any:
    return typer.Option(metavar=metavar, help=help, **more)


def games_flag(help: str) -> Any:
    def number(text: str) -> int:
        # Reports write 1,500, and people type what they read.
        if not re.fullmatch(r"\s*-?(\d{1,18}|\d{1,3}(,\d{3}){1,5})\s*", text):
            raise typer.BadParameter(f"it takes a whole number, not {quoted(text)}.")
        return int(text.replace(",", ""))

    return _flag("N", help, parser=number)


_BOTS = (
    "random, beginner, easy, medium, hard, trained, a saved bot's file, or your own as module:Class. One name fills "
    "every seat. By default, easy and then trained."
)


@dataclass(frozen=True)
class Flags:
    preset: PresetFlag = None
    rules: RulesFlag = None
    settings: SetFlag = None
    bots: Annotated[str | None, _flag("A,B", _BOTS, autocompletion=completion.bots)] = None
    games: Annotated[int | None, games_flag("400 by default, which give win rates to within 5 in 100.")] = None
    precision: Annotated[
        float | None, _flag("POINTS", "Stop once win rates are known to within so many games in 100.")
    ] = None
    start: Annotated[Path | None, _flag("FILE", "Begin each game at this position or record.")] = None
    seed: Seed = 1
    workers: Annotated[int | None, _flag("N", "Processes. By default, one a core.")] = None
    max_decisions: Annotated[int | None, _flag("N", "Stop a game here and count it as unfinished.")] = None
    scheduler: Annotated[str | None, _flag("ADDRESS", "Play on this Dask scheduler's workers.")] = None
    checkpoint: Annotated[Path | None, _flag("FILE", "Keep progress here, and go on from it.")] = None
    csv: Annotated[Path | None, _flag("FILE", "Also write a row for each game.")] = None
    html: Annotated[Path | None, _flag("FILE", "Also write the result as a page, with charts.")] = None
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False

    @cached_property
    def starting_point(self) -> "str | Record | None":
        from tinkertable.common.files import read_bytes
        from tinkertable.engine.records import position_or_record

        return saved_start(self.rules) if self.start is None else position_or_record(read_bytes(self.start))

    def chosen(self, game: str, base: "Game | None" = None) -> "Game":
        return chosen_game(game, self.preset, self.rules, self.settings, base or self.starting_point)

    def carry_out(self, run: "Callable[..., Result]", keep: "Callable[[Result], None] | None" = None) -> "Result":
        """Runs it, prints its result and hands that to `keep`. If it was stopped or failed, it then exits."""
        from rich.console import Console

        from tinkertable.common.files import require_writable, write_text

        paths = [path for path in (self.checkpoint, self.csv, self.html) if path]
        if len({path.resolve() for path in paths}) < len(paths):
            raise Mistake("--checkpoint, --csv and --html each need a file of their own.")
        for path in paths:
            require_writable(path)
        result, stopped = self._result(run)
        if self.as_json:
            print(json.dumps(result.to_dict(), indent=2))
        else:
            Console(highlight=False).print(result)
        if self.html is not None:
            write_text(self.html, result.to_html())
        for path in filter(None, (self.csv, self.html)):
            print(f"Wrote {path}", file=sys.stderr)
        if keep:
            keep(result)
        if stopped:
            if self.checkpoint:
                print("The same command goes on from here.", file=sys.stderr)
            raise typer.Exit(INTERRUPTED)
        return result

    def _result(self, run: "Callable[..., Result]") -> "tuple[Result, bool]":
        from tinkertable.lab.reports.result import Interrupted
        from tinkertable.lab.running.faults import GameFailed

        passed_on = "bots", "games", "precision", "seed", "workers", "max_decisions", "scheduler", "checkpoint", "csv"
        how = {name: value for name in passed_on if (value := getattr(self, name)) is not None}
        try:
            with _progress() as progress, warnings.catch_warnings():
                warnings.showwarning = lambda message, *_, **__: print(message, file=sys.stderr)
                return run(start=self.starting_point, progress=progress, **how), False
        except Interrupted as interrupted:
            return interrupted.report, True
        except GameFailed as failed:
            print(f"{failed.details}\n{failed}", file=sys.stderr)
            failed.record.write(path := unused_path(f"{failed.record.game}-fault"))
            print(f"Wrote {path}, which `tinkertable replay` plays again.", file=sys.stderr)
            raise typer.Exit(GAME_FAILED) from None


def with_flags(command: Callable[..., None], but: Collection[str] = ()) -> Callable[..., None]:
    """Typer sees each of the Flags as a parameter, and the command gets them together as its first."""
    shared = {name: one for name, one in inspect.signature(Flags).parameters.items() if name not in but}
    own = [*inspect.signature(command).parameters.values()][1:]

    def with_each_flag(**given: Any) -> None:
        flags = Flags(**{name: given.pop(name) for name in shared})
        command(flags, **given)

    with_each_flag.__name__, with_each_flag.__doc__ = command.__name__, command.__doc__
    with_each_flag.__annotations__ = {one.name: one.annotation for one in (*own, *shared.values())}
    vars(with_each_flag)["__signature__"] = inspect.Signature([*own, *shared.values()])
    return with_each_flag


def unused_path(stem: str, suffix: str = ".json") -> Path:
    paths = (Path(f"{stem}{f'-{number}' if number > 1 else ''}{suffix}") for number in count(1))
    return next(path for path in paths if not path.exists())


@contextmanager
def _progress() -> Iterator["Callable[[Progress], None]"]:
    """A bar on a terminal, and a line now and then in a log."""
    from rich import progress as bars
    from rich.console import Console

    console, stage, due, answer = Console(stderr=True), "", 0.0, ""
    title = bars.TextColumn("{task.description}", markup=False)
    columns = title, bars.BarColumn(), bars.MofNCompleteColumn(), "games", bars.TimeRemainingColumn(), "Ctrl-C stops"
    with bars.Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Starting", total=None)

        def show(progress: "Progress") -> None:
            nonlocal stage, due, answer
            if progress.answer and progress.answer != answer:
                answer = progress.answer
                bar.console.print(f"So far: {answer}", markup=False, highlight=False)
            if stage != (stage := progress.stage):
                bar.reset(task, description=stage)
            bar.update(task, completed=progress.played, total=progress.total)
            if not console.is_terminal and (time.monotonic() >= due or progress.played == progress.total):
                due = time.monotonic() + 5
                print(f"Played {progress.played:,} of {progress.total:,} games: {stage}", file=sys.stderr, flush=True)

        yield show
