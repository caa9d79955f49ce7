"""A game's house rules, as its text gives them: its players, its named numbers and its tables."""

from typing import Any, ClassVar

from pydantic import create_model

from tinkertable.common.errors import quoted
from tinkertable.engine.game import PLAYERS_OPTION
from tinkertable.options.declarations import Options, Row, column, option
from tinkertable.workshop.language.problems import MOST_KINDS, Wrong
from tinkertable.workshop.language.script import Script
from tinkertable.workshop.language.tables import Table
from tinkertable.workshop.machine.codes import LARGEST
from tinkertable.workshop.translation.settings import option_key, player_counts, setting_in


class _Row(Row):
    most_rows: ClassVar[int] = MOST_KINDS


def options_class(script: Script) -> type[Options]:
    """What is wrong goes to the script's problems."""
    fields: dict[str, Any] = {}
    if len(counts := player_counts(script)) > 1:
        fields[PLAYERS_OPTION] = int, option(counts[0], "Players", low=counts[0], high=counts[-1])
    for line in script.named("define"):
        with script.problems.at(line.number):
            if setting := setting_in(line):
                ends = {} if isinstance(setting.default, bool) else {"low": setting.low, "high": setting.high}
                declared = option(setting.default, _title(setting.name), setting.help[:300], **ends)
                fields[_field(setting.name, Options)] = type(setting.default), declared
    for table in script.tables:
        with script.problems.at(table.line):
            row_class = _row_class(table)
            rows = tuple(row_class(**dict(zip(row_class.model_fields, row, strict=True))) for row in table.rows)
            fields[_field(table.name, Options)] = tuple[row_class, ...], option(rows, _title(table.name))  # type: ignore[valid-type]
    made: type[Options] = create_model("HouseRules", __base__=Options, **fields)
    return made


def _row_class(table: Table) -> type[Row]:
    if len(table.rows) > MOST_KINDS:
        raise Wrong(f"A game can have at most {MOST_KINDS} kinds of piece and card.")
    fields: dict[str, Any] = {"name": (str, column("Name"))}
    for place, name in enumerate(table.columns[1:], start=1):
        numbers = [cell for row in table.rows if isinstance(cell := row[place], int)]
        high = min(max(99, 10 * max(map(abs, numbers), default=0)), LARGEST)
        low = 0 if min(numbers, default=0) >= 0 else -high
        blank = option(int(name == "count"), _title(name), low=low, high=high) if numbers else option("", _title(name))
        fields[_field(name, Row)] = int if numbers else str, blank
    if len(fields) < len(table.columns):
        raise Wrong("Two of this table's columns have names that differ only in a space or a hyphen.")
    made: type[Row] = create_model("Kind", __base__=_Row, **fields)
    return made


def _field(name: str, base: type) -> str:
    key = option_key(name)
    if hasattr(base, key) or key.startswith("model_") or not key.isidentifier():
        raise Wrong(f"{quoted(name)} is a word that Tinkertable keeps for itself. Choose another name.")
    return key


def _title(name: str) -> str:
    return name[:1].upper() + name[1:]
