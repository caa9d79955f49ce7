"""The `tinkertable` command."""

import io
import sys

import typer

from tinkertable.cli import browse, playtest
from tinkertable.engine.errors import Mistake

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(playtest.playtest)
app.command()(browse.games)
app.command()(browse.options)
app.command()(browse.replay)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe may not have the dashes and quotes that reports use.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="tinkertable")
    except Mistake as mistake:
        print(f"Error: {mistake}", file=sys.stderr)
        sys.exit(2)
