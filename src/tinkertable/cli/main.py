"""The `tinkertable` command."""

import io
import sys

import typer

from tinkertable.cli import browse, playtest, serve
from tinkertable.engine.errors import Mistake

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve.serve)
app.command()(playtest.playtest)
app.command()(browse.games)
app.command()(browse.options)
app.command()(browse.replay)


@app.callback(invoke_without_command=True)
def _default(context: typer.Context) -> None:
    """Play homebrew tabletop games, and find out whether their rules work.

    With no command, it serves on this machine and opens the browser.
    """
    if context.invoked_subcommand is None:
        serve.serve()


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
