"""`tinkertable print`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tinkertable.cli.house_rules import GameName, PresetFlag, RulesFlag, SetFlag, chosen_game


def print_game(
    game: GameName,
    preset: PresetFlag = None,
    rules: RulesFlag = None,
    settings: SetFlag = None,
    paper: Annotated[str, typer.Option(metavar="SIZE", help="letter or a4.")] = "letter",
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="By default, GAME.pdf.")] = None,
) -> None:
    """Make a PDF of the rules, the board and the pieces."""
    from tinkertable.cli.lab_flags import unused_path
    from tinkertable.common.files import require_writable, write_bytes
    from tinkertable.printing import pdf_of
    from tinkertable.printing.errors import Unprintable

    chosen = chosen_game(game, preset, rules, settings)
    require_writable(out)
    try:
        pdf = pdf_of(chosen, paper)
    except Unprintable as names:
        print(f"Notice: {names}", file=sys.stderr)
        pdf = pdf_of(chosen, paper, anyway=True)
    write_bytes(path := out or unused_path(chosen.name, ".pdf"), pdf)
    print(f"Wrote {path}. Print it at 100%, and not to fit the page.")
