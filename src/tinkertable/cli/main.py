"""The `tinkertable` command."""

import io
import sys

from tinkertable.engine.errors import Mistake

INTERRUPTED = 130


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe may not have the dashes and quotes that reports use.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        from tinkertable.cli.app import app

        app(prog_name="tinkertable")
    except Mistake as mistake:
        print(f"Error: {mistake}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
