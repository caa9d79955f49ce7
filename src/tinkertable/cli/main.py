"""The `tinkertable` command."""

import io
import sys
import warnings
from typing import Any

from tinkertable.cli.exit_codes import INTERRUPTED, MISTAKE
from tinkertable.common.errors import Mistake
from tinkertable.common.files import FileNotice


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe may not have the dashes and quotes that reports use.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    _show_notices()
    try:
        from tinkertable.cli.app import app

        app(prog_name="tinkertable")
    except Mistake as mistake:
        print(f"Error: {mistake}", file=sys.stderr)
        sys.exit(MISTAKE)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _show_notices() -> None:
    """A file's notice is for the user, so it comes without the line of code that gave it."""
    usual = warnings.formatwarning

    def worded(message: Warning | str, category: type[Warning], *place: Any, **more: Any) -> str:
        return f"Notice: {message}\n" if category is FileNotice else usual(message, category, *place, **more)

    warnings.formatwarning = worded
