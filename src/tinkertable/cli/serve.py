"""`tinkertable serve`."""

from typing import Annotated

import typer


def serve(
    host: Annotated[
        str, typer.Option(metavar="H", help="The address to listen on. 0.0.0.0 opens it to your network.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="By default 8470, or the next free one.")
    ] = None,
    database: Annotated[
        str | None,
        typer.Option(metavar="URL", help="sqlite:///FILE. By default, a file in your data folder."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")] = False,
) -> None:
    """Run the site."""
    from tinkertable.web.server import run

    run(host, port, database, open_browser=not no_browser)
