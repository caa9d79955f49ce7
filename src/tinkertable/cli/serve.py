"""`tinkertable serve`, and looking after its database."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tinkertable.cli.house_rules import GameFiles
from tinkertable.common.errors import Mistake

Location = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        help="A SQLite file's path, or postgresql://USER@HOST/NAME. By default, a file in your data folder.",
    ),
]


def serve(
    host: Annotated[
        str, typer.Option(metavar="H", help="The address to listen on. 0.0.0.0 opens it to your network.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="By default 8470, or the next free one.")
    ] = None,
    database: Location = None,
    workers: Annotated[int, typer.Option(metavar="N", min=1, max=64, help="Processes. Several need PostgreSQL.")] = 1,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Its address behind a proxy, such as https://games.example.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")] = False,
    files: GameFiles = None,
    bots: Annotated[
        list[str] | None,
        typer.Option("--bot", metavar="BOT", help="Also offer this bot: a saved one's file, or module:Class."),
    ] = None,
    reload: Annotated[bool, typer.Option("--reload", help="Pick up edits to the --game files.")] = False,
) -> None:
    """Run the site."""
    from tinkertable.bots.served import serve_bots
    from tinkertable.engine.registry import add_file
    from tinkertable.engine.secrecy import UndeclaredSecret, require_declared_secrets
    from tinkertable.web.server import run

    if reload and (not files or workers > 1):
        raise Mistake("--reload needs a --game file to watch, and one worker.")
    for path in files or ():
        try:
            require_declared_secrets(add_file(str(path))())
        except UndeclaredSecret as refusal:
            print(f"{refusal} The site refuses its tables until then.", file=sys.stderr)
    serve_bots(bots or [])
    run(host, port, database, workers, public_url, not no_browser, watched=files if files and reload else ())


def backup(file: Annotated[Path, typer.Argument(help="A new file.")], database: Location = None) -> None:
    """Copy every table, run and library to a file. It is safe while serving."""
    from tinkertable.storage.backup import back_up

    print(f"Copied {back_up(database, file)} to {file}.")


def restore(file: Annotated[Path, typer.Argument(help="What backup wrote.")], database: Location = None) -> None:
    """Fill a new database from a backup."""
    from tinkertable.storage.backup import restore

    print(f"Restored {restore(file, database)}.")
