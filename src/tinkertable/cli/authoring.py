"""Commands for whoever writes a game: `new` and `check`."""

import shlex
from collections import Counter
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Annotated

import typer

from tinkertable.cli import lab_flags
from tinkertable.cli.house_rules import GameName, PresetFlag, RulesFlag, SetFlag, chosen_game
from tinkertable.common.errors import Mistake, counted, quoted, some


def new(name: Annotated[str, typer.Argument(metavar="NAME", help="Such as mygame.")]) -> None:
    """Write a small working game to start from."""
    from tinkertable.common.files import write_text
    from tinkertable.engine.registry import NAME, games

    given = Path(name)
    stem = given.name.casefold().removesuffix(".py").replace(" ", "_")
    if not NAME.fullmatch(stem):
        raise Mistake(f"A game's name is up to 40 letters, digits and dashes, with a letter first, not {quoted(stem)}.")
    path = given.with_name(f"{stem}.py")
    if stem in games() or path.exists():
        raise Mistake(f"There is already {f'a file {path}' if path.exists() else f'a game called {stem}'}.")
    words = stem.replace("_", " ").replace("-", " ")
    starter = Template((files("tinkertable.cli") / "starter.txt").read_text(encoding="utf-8"))
    class_name = f"{words.title().replace(' ', '').removesuffix('Game')}Game"
    write_text(path, starter.substitute(name=stem, title=words.capitalize(), class_name=class_name, file=path.name))
    print(f"Wrote {path}. Play it with: tinkertable serve --game {path} --reload")


def check(
    game: GameName,
    preset: PresetFlag = None,
    rules: RulesFlag = None,
    settings: SetFlag = None,
    games: Annotated[int, typer.Option(metavar="N", min=1, max=100_000, help="Games to examine.")] = 20,
    seed: lab_flags.Seed = 1,
) -> None:
    """Look for faults in a game's code, each with the shortest record that shows it."""
    from tinkertable.engine.game_files import source_of
    from tinkertable.lab.checking.conformance import Inspection

    chosen, found = chosen_game(game, preset, rules, settings), 0
    inspection = Inspection(chosen)
    for found, fault in enumerate(inspection.faults(games, seed), start=1):
        actions = fault.record.actions
        print(f"Fault {found}: {fault.problem}\n  {fault.advice}".rstrip())
        print(
            f"  It shows after {counted(len(actions), 'action')}: {', '.join(actions)}"
            if actions
            else "  It shows at the start."
        )
        if actions:
            fault.record.write(path := lab_flags.unused_path(f"{chosen.name}-fault"))
            command = ["tinkertable", "replay", str(path), *(["--game", game] if source_of(type(chosen)) else [])]
            print(f"  To see it: {shlex.join(command)}")
    if found:
        raise typer.Exit(lab_flags.GAME_FAILED)
    invariants = f" and to {counted(len(chosen.invariants), 'invariant')}" if chosen.invariants else ""
    print(f"{chosen.title} kept to the contract{invariants} in {counted(games, 'game')}.")
    stopped = f"stopped unfinished after {counted(chosen.max_decisions, 'decision')}"
    endings = Counter(record.outcome.reason if record.outcome else stopped for record in inspection.records)
    print(f"How they ended: {some([f'{reason} ({count})' for reason, count in endings.most_common()], 8)}.")
