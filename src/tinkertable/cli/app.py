"""The commands, put together."""

from typing import Annotated

import typer

from tinkertable.cli import authoring, browse, lab, play, print_command, serve, solve

app = typer.Typer(pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve.serve)
app.command()(play.play)
app.command()(lab.playtest)
app.command()(lab.compare)
app.command()(lab.sweep)
app.command()(lab.tune)
app.command()(lab.train)
app.command()(solve.solve)
app.command()(browse.games)
app.command()(browse.options)
app.command()(browse.rules)
app.command()(browse.replay)
app.command("print")(print_command.print_game)
app.command()(authoring.new)
app.command()(authoring.check)
app.command()(serve.backup)
app.command()(serve.restore)


@app.callback(invoke_without_command=True)
def _default(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Print it and stop.")] = False
) -> None:
    """Play homebrew tabletop games, and find out whether their rules work.

    With no command, it serves on this machine and opens the browser.
    """
    if version:
        from importlib.metadata import version as version_of

        from tinkertable.engine.build import COMPILED

        print(f"tinkertable {version_of('tinkertable')}, {'compiled' if COMPILED else 'uncompiled'}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.serve()
