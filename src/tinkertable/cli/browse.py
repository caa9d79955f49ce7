"""Commands that only look: `games`, `options`, `rules` and `replay`."""

from pathlib import Path
from typing import Annotated

import typer

from tinkertable.cli.house_rules import GameFiles, GameName, PresetFlag, RulesFlag, SetFlag, chosen_game
from tinkertable.common.errors import InvalidRecord


def games() -> None:
    """List the games."""
    from tinkertable.engine import registry

    for name in registry.games():
        game = registry.game_class(name)
        print(f"{name:<12}{game.title}. {game.summary}")


def options(game: GameName) -> None:
    """List a game's house rules and presets."""
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    from tinkertable.engine.registry import named_or_in_file
    from tinkertable.options.declarations import specs_of
    from tinkertable.options.values import shown

    game_type = named_or_in_file(game)
    rules = Table(Column("Option", no_wrap=True), "Default", "Values", "Meaning", box=None, pad_edge=False)
    for spec in specs_of(game_type.options_class).values():
        rules.add_row(*map(Text, (spec.key, shown(spec, spec.default), spec.allowed, f"{spec.title}. {spec.help}")))
    presets = Table(Column("\nPreset", no_wrap=True), "\nMeaning", box=None, pad_edge=False)
    for name, preset in game_type.presets.items():
        presets.add_row(Text(name), Text(preset.help))
    Console().print(rules, *([presets] if game_type.presets else []))


def rules(game: GameName, preset: PresetFlag = None, rules: RulesFlag = None, settings: SetFlag = None) -> None:
    """Print a game's rules, with the house rules in force and your own tables as they were read."""
    from rich.console import Console
    from rich.markdown import Markdown
    from rich.table import Table
    from rich.text import Text

    from tinkertable.options.values import changes_in_words, own_tables

    chosen, console = chosen_game(game, preset, rules, settings), Console(highlight=False, markup=False)
    console.print(chosen.title, style="bold")
    for title, value, _ in changes_in_words(chosen.options):
        console.print(f"House rule: {title}: {value}")
    console.print("", Markdown(chosen.rules_text()))
    for title, rows in own_tables(chosen.options):
        table = Table(*map(str.capitalize, rows[0]), title=Text(title), title_justify="left", box=None, pad_edge=False)
        for row in rows:
            table.add_row(*(Text(f"{cell:g}" if isinstance(cell, float) else str(cell)) for cell in row.values()))
        console.print("", table)


def replay(
    file: Annotated[Path, typer.Argument(help="A record, as downloaded from a table.")], files: GameFiles = None
) -> None:
    """Print a record's log, its last position and its result."""
    from tinkertable.cli.text_board import as_text
    from tinkertable.engine.history import History
    from tinkertable.engine.records import Record
    from tinkertable.engine.registry import add_file

    for path in files or ():
        add_file(str(path))
    history = History.replay(Record.read(file), partial=True)
    for number, step in enumerate(history.steps, start=1):
        print(f"{number:>4}  {history.sentence(step, None)}")
    print(f"\n{as_text(history.state, None)}\n")
    if history.problem:
        raise InvalidRecord(history.problem)
    print(history.result() or "The game is not over.")
