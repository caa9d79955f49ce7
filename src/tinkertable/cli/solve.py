"""`tinkertable solve`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from tinkertable.cli.house_rules import GameName, PresetFlag, RulesFlag, SetFlag, chosen_game, saved_start


def solve(
    game: GameName,
    preset: PresetFlag = None,
    rules: RulesFlag = None,
    settings: SetFlag = None,
    memory: Annotated[int, typer.Option(metavar="MIB", help="Give up rather than use more than this.")] = 2048,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a best line as a record.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Work out perfect play, for a small game for two with no chance or secrets."""
    from rich.console import Console

    from tinkertable.engine.build import COMPILED, UNCOMPILED_NOTICE
    from tinkertable.engine.records import Record
    from tinkertable.lab.solver import solve as lab

    chosen = chosen_game(game, preset, rules, settings)
    if saved_start(rules):
        print(f"Notice: the solver begins at the usual start, and not at the position in {rules}.", file=sys.stderr)
    Record.require_place(record)
    if not COMPILED:
        print(UNCOMPILED_NOTICE, file=sys.stderr)
    with Console(stderr=True).status("Solving") as status:
        solution = lab.solve(chosen, memory=memory, progress=lambda found: status.update(f"{found:,} positions found"))
    print(json.dumps(solution.to_dict(), indent=2) if as_json else solution)
    if record is not None:
        solution.record().write(record)
        print(f"Wrote {record}", file=sys.stderr)
