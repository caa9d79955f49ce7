"""Commands for whoever writes a game: `new` and `check`."""

import shlex
from collections import Counter
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import TYPE_CHECKING, Annotated

import typer

from tinkertable.cli import lab_flags
from tinkertable.cli.house_rules import GameName, PresetFlag, RulesFlag, SetFlag, chosen_game
from tinkertable.common.errors import Mistake, counted, quoted, some

if TYPE_CHECKING:
    from tinkertable.engine.game import Game
    from tinkertable.engine.records import Record

_MOST_LISTED = 40


def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="Such as mygame.")],
    template: Annotated[
        str | None,
        typer.Option(
            "--from", metavar="TEMPLATE", help="Write NAME.game, with no Python, from a template such as tictactoe."
        ),
    ] = None,
) -> None:
    """Write a small working game to start from."""
    from tinkertable.common.files import write_text
    from tinkertable.engine.registry import NAME, games

    given = Path(name)
    template = template or ("tictactoe" if given.suffix.casefold() == ".game" else None)
    stem = given.name.casefold().removesuffix(".py").removesuffix(".game").replace(" ", "_")
    if not NAME.fullmatch(stem):
        raise Mistake(f"A game's name is up to 40 letters, digits and dashes, with a letter first, not {quoted(stem)}.")
    path = given.with_name(f"{stem}.game" if template else f"{stem}.py")
    if stem in games() or path.exists():
        raise Mistake(f"There is already {f'a file {path}' if path.exists() else f'a game called {stem}'}.")
    words = stem.replace("_", " ").replace("-", " ")
    if template:
        from tinkertable.workshop import files as workshop

        text = workshop.retitled(workshop.template(template), words.capitalize())
    else:
        starter = Template((files("tinkertable.cli") / "starter.txt").read_text(encoding="utf-8"))
        class_name = f"{words.title().replace(' ', '').removesuffix('Game')}Game"
        text = starter.substitute(name=stem, title=words.capitalize(), class_name=class_name, file=path.name)
    write_text(path, text)
    print(f"Wrote {path}. Play it with: tinkertable serve --game {path} --reload")


def check(
    game: GameName,
    preset: PresetFlag = None,
    rules: RulesFlag = None,
    settings: SetFlag = None,
    games: Annotated[int, typer.Option(metavar="N", min=1, max=100_000, help="Games to examine.")] = 20,
    seed: lab_flags.Seed = 1,
) -> None:
    """Look for faults in a game, and for what its rules leave unsaid, each with the shortest record that shows it."""
    from tinkertable.lab.checking.conformance import Inspection

    chosen = chosen_game(game, preset, rules, settings)
    found = _tell_of_gaps(chosen, game, 10 * games, seed) if chosen.source else 0
    inspection = Inspection(chosen)
    for fault in () if found else inspection.faults(games, seed):
        found += 1
        print(f"Fault {found}: {fault.problem}\n  {fault.advice}".rstrip())
        _show_where(fault.record, chosen, game)
    if found:
        raise typer.Exit(lab_flags.GAME_FAILED)
    invariants = f" and to {counted(len(chosen.invariants), 'invariant')}" if chosen.invariants else ""
    print(f"{chosen.title} kept to the contract{invariants} in {counted(games, 'game')}.")
    stopped = f"stopped unfinished after {counted(chosen.max_decisions, 'decision')}"
    endings = Counter(record.outcome.reason if record.outcome else stopped for record in inspection.records)
    print(f"How they ended: {some([f'{reason} ({count})' for reason, count in endings.most_common()], 8)}.")


def _tell_of_gaps(chosen: "Game", given: str, games: int, seed: int) -> int:
    """Gives how many of them must be mended."""
    from tinkertable.workshop.game import TextGame
    from tinkertable.workshop.gaps import gaps_in

    assert isinstance(chosen, TextGame)
    gaps = gaps_in(chosen, games, seed)
    for gap in gaps:
        print(f"{f'Line {gap.line}: ' if gap.line else ''}{gap.question}\n  {gap.advice}")
        if gap.record:
            _show_where(gap.record, chosen, given)
    return sum(gap.is_a_fault for gap in gaps)


def _show_where(record: "Record", chosen: "Game", given: str) -> None:
    from tinkertable.engine.game_files import source_of

    if not (actions := record.actions):
        print("  It shows at the start.")
        return
    shown = actions if len(actions) <= _MOST_LISTED else ["…", *actions[-_MOST_LISTED // 4 :]]
    print(f"  It shows after {counted(len(actions), 'action')}: {', '.join(shown)}")
    record.write(path := lab_flags.unused_path(f"{chosen.name}-fault"))
    command = ["tinkertable", "replay", str(path), *(["--game", given] if source_of(type(chosen)) else [])]
    print(f"  To see it: {shlex.join(command)}")
