"""The values of house rules: laying them over the defaults, checking them, and reading them back."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tinkertable.common.errors import InvalidOption, Mistake, counted, listed, quoted, suggestion
from tinkertable.options.components import read_components, table_in, with_component_paths
from tinkertable.options.declarations import Options, OptionSpec, specs_of
from tinkertable.options.rows import read_rows, rows_in
from tinkertable.options.sheets import plain
from tinkertable.options.sheets.table import TYPED

OptionsT = TypeVar("OptionsT", bound=Options)

#: Finding the nearest name for an unknown option takes time, so a file of nothing else is not read to its end.
_MOST_UNKNOWN = 50
_MOST_CELLS_NAMED = 4


def values_of(options: Options) -> dict[str, Any]:
    """Every option's value as JSON data, by dotted key."""
    flat = flattened(type(options), options.model_dump(mode="json"))
    return {key: flat[key] for key in specs_of(type(options))}


def changes_in(options: Options) -> dict[str, Any]:
    """The values that differ from the game as written."""
    specs = specs_of(type(options))
    return {key: value for key, value in values_of(options).items() if value != specs[key].default}


def changes_in_words(options: Options, but: Collection[str] = ()) -> list[tuple[str, str, str]]:
    """For each house rule: its title, its value, and what that is as written. A table has no short form."""
    specs = specs_of(type(options))
    changes = [(specs[key], value) for key, value in changes_in(options).items() if key not in but]
    return [
        (spec.title, _worded(spec, value), "" if spec.kind == "table" else _worded(spec, spec.default))
        for spec, value in changes
    ]


def own_tables(options: Options) -> Iterator[tuple[str, list[dict[str, Any]]]]:
    """The title and rows of each table that is not built in, such as a roster or an army."""
    for key, value in changes_in(options).items():
        spec = specs_of(type(options))[key]
        if spec.kind == "table" and value:
            yield spec.title, value
        elif spec.component_class and table_in(spec):
            built_in = [one.model_dump(mode="json") for one in spec.component_class.built_in().values()]
            own = {one["name"]: one for one in (value if spec.kind == "components" else [value]) if one not in built_in}
            yield from ((name, [*one.values()][-1]) for name, one in own.items())


def differences_in_words(one: Options, other: Options) -> list[str]:
    specs, before, found = specs_of(type(other)), values_of(one), []
    for key, value in values_of(other).items():
        if specs[key].has_cells and (cells := _changed_cells(before.get(key, ()), value)):
            found += [f"{specs[key].title}: {row} {column} {now} in place of {was}" for row, column, now, was in cells]
        elif value != before.get(key):
            now, was = (_worded(specs[key], each) for each in (value, before.get(key, specs[key].default)))
            found.append(f"{specs[key].title}: {now}" + (", changed" if now == was else f" in place of {was}"))
    return found


def _worded(spec: OptionSpec, value: Any) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else shown(spec, value) or "none"


def shown(spec: OptionSpec, value: Any) -> str:
    """An option's value in a few words."""
    if spec.component_class:
        return listed(one["name"] for one in (value if spec.kind == "components" else [value]))
    if spec.is_keyed:
        return ", ".join(" ".join(map(str, row.values())) for row in value) or "none"
    if spec.row_class:
        cells = [f"{row} {column} {now}" for row, column, now, _ in _changed_cells(spec.default, value)]
        return ", ".join(cells) or f"a table of {counted(len(value), 'row')}"
    if value is None and spec.may_be_blank:
        return "automatic"
    return str(value).lower() if isinstance(value, bool) else str(value)


def as_settings(options: Options) -> list[str]:
    """The house rules as KEY=VALUE, as far as they have a short form."""
    specs, found = specs_of(type(options)), []
    for key, value in changes_in(options).items():
        cells = _changed_cells(specs[key].default, value) if specs[key].has_cells else []
        found += [f"{key}.{row}.{column}={now}" for row, column, now, _ in cells] or [
            f"{key}={shown(specs[key], value)}"
        ]
    return found


def _changed_cells(before: Sequence[Mapping[str, Any]], after: Sequence[Mapping[str, Any]]) -> list[tuple[Any, ...]]:
    """Each is its row, its column, what it is and what it was. There are none if more than a few differ."""
    if [[*row.values()][:1] for row in before] != [[*row.values()][:1] for row in after]:
        return []
    cells = [
        (next(iter(row.values())), key, value, was.get(key))
        for was, row in zip(before, after, strict=True)
        for key, value in row.items()
        if value != was.get(key)
    ]
    return cells if len(cells) <= _MOST_CELLS_NAMED else []


def flattened(options_class: type[Options], values: Mapping[str, Any]) -> dict[str, Any]:
    """Flat or nested values, in any letter case, by dotted key."""
    if not isinstance(values, Mapping):
        raise InvalidOption(f"Options are pairs of a name and a value, not {quoted(values)}.")
    mistakes: list[str] = []
    flat = dict(_flatten(values, "", specs_of(options_class), mistakes))
    if mistakes:
        raise InvalidOption("\n".join(mistakes))
    return flat


def with_paths(options_class: type[Options], values: Mapping[str, Any]) -> dict[str, Any]:
    """Takes one line of text for a table as a file's name. Never use it on what a server or a file says."""
    specs, flat = specs_of(options_class), flattened(options_class, values)
    for key, value in flat.items():
        spec = specs.get(key)
        if spec and spec.component_class:
            flat[key] = with_component_paths(spec, value)
        elif spec and spec.kind == "table" and isinstance(value, str) and len(value.splitlines()) == 1:
            flat[key] = Path(value.strip()).expanduser()
    return flat


def build_options(options_class: type[OptionsT], values: Mapping[str, Any]) -> tuple[OptionsT, list[str]]:
    """The defaults with these flat values laid over them, and notices of anything that was left out."""
    specs, notices, mistakes = specs_of(options_class), [], []
    flat = {key: spec.default for key, spec in specs.items()}
    # A cell goes after its table, which would otherwise replace it.
    for key, value in sorted(values.items(), key=lambda item: _is_a_cell(item[0], specs)):
        try:
            notices += _lay(key, value, flat, specs)
        except InvalidOption as mistake:
            mistakes.append(str(mistake))
    nested: dict[str, Any] = {}
    for key, value in flat.items():
        *groups, name = key.split(".")
        level = nested
        for group in groups:
            level = level.setdefault(group, {})
        level[name] = value
    try:
        options = options_class.model_validate(nested)
    except ValidationError as error:
        # A check across options is misled where one of them could not be read.
        errors = [one for one in error.errors() if not mistakes or _key_of(one) in specs]
        mistakes += dict.fromkeys(_explained(one, specs, flat) for one in errors)
        # A row that was left out may be why there are too few.
        raise InvalidOption("\n".join([*mistakes, *notices])) from None
    if mistakes:
        raise InvalidOption("\n".join(mistakes))
    return options, notices


def _is_a_cell(key: str, specs: dict[str, OptionSpec]) -> bool:
    return key not in specs and specs[key.partition(".")[0]].has_cells


def _lay(key: str, value: Any, flat: dict[str, Any], specs: dict[str, OptionSpec]) -> list[str]:
    """Lays one value over `flat`, and gives its notices."""
    spec = specs.get(key)
    if _is_a_cell(key, specs):
        owner = specs[key.partition(".")[0]]
        flat[owner.key] = _with_cell(owner, flat[owner.key], key, value)
    elif spec is None:
        table, row = _keyed_row(key, value, specs)
        flat[table] = [*flat[table], row]
    elif not (spec.row_class or spec.component_class):
        flat[key] = _tidied(spec, value)
    elif not (isinstance(value, list | dict) and value == spec.default):
        read, notices = (read_rows if spec.row_class else read_components)(spec, value)
        flat[key] = [*flat[key], *read] if spec.is_keyed else read
        return notices
    return []


def _flatten(
    values: Mapping[str, Any], prefix: str, specs: dict[str, OptionSpec], mistakes: list[str]
) -> Iterator[tuple[str, Any]]:
    for name, value in values.items():
        if len(mistakes) >= _MOST_UNKNOWN:
            return
        key = prefix + str(name).strip().casefold().replace("-", "_")
        owner = specs.get(key.partition(".")[0])
        if owner and (
            (owner.has_cells and "." in key) or (owner.is_keyed and ("." in key or isinstance(value, Mapping)))
        ):
            # What follows the table's key is a user's own name, so it keeps its spelling.
            key = owner.key + (prefix + str(name).strip())[len(owner.key) :]
            nests = isinstance(value, Mapping) and key.count(".") < 2
            yield from _flatten(value, f"{key}.", specs, mistakes) if nests else [(key, value)]
            continue
        if key in specs:
            yield key, value
            continue
        members = [known for known in specs if known.startswith(f"{key}.")]
        if members and isinstance(value, Mapping):
            yield from _flatten(value, f"{key}.", specs, mistakes)
        elif members:
            mistakes.append(f"{quoted(key)} is a group of options. Name one, such as {quoted(members[0])}.")
        else:
            mistakes.append(f"There is no option {quoted(key)}. {suggestion(key, specs)}")


def _keyed_row(key: str, value: Any, specs: dict[str, OptionSpec]) -> tuple[str, dict[str, Any]]:
    table, _, rest = key.partition(".")
    first, dot, second = rest.rpartition(".")
    columns = [column.key for column in specs[table].columns]
    if not dot:
        raise InvalidOption(f"{quoted(key)} is too short. Write {table}.{columns[0].upper()}.{columns[1].upper()}.")
    text = " ".join(map(str, value)) if isinstance(value, list | tuple) else value
    try:
        [row], _ = rows_in(specs[table], [dict(zip(columns, (first, second, text), strict=True)) | {TYPED: True}])
    except Mistake as mistake:
        causes = " ".join(line.partition(": ")[2] for line in str(mistake).splitlines()).strip()
        raise InvalidOption(f"{quoted(key)} cannot be set: {causes}") from None
    return table, row.model_dump(mode="json")


def _with_cell(spec: OptionSpec, rows: list[dict[str, Any]], key: str, value: Any) -> list[dict[str, Any]]:
    (name, dot, heading), (first, *columns) = key.partition(".")[2].rpartition("."), [one.key for one in spec.columns]
    if not dot:
        raise InvalidOption(f"{quoted(key)} is too short. Write {spec.key}.{first.upper()}.COLUMN.")
    names = [str(row[first]) for row in rows]
    column = next((one for one in columns if plain(one) == plain(heading)), None)
    if plain(name) not in map(plain, names):
        raise InvalidOption(f"{spec.key} has no row called {quoted(name)}. {suggestion(name, names)}")
    if column is None:
        raise InvalidOption(f"{spec.key} has no column {quoted(heading)} to set. {suggestion(heading, columns)}")
    place = names.index(name) if name in names else [*map(plain, names)].index(plain(name))
    changed = [*rows[:place], rows[place] | {column: value}, *rows[place + 1 :]]
    return read_rows(spec, changed)[0]


def _tidied(spec: OptionSpec, value: Any) -> Any:
    if isinstance(value, bool) and spec.kind in ("whole", "number"):
        raise InvalidOption(_refusal(spec, value))
    if not isinstance(value, str) or spec.kind in ("text", "data"):
        return value
    text = value.strip()
    if spec.may_be_blank and text.casefold() in ("", "automatic"):
        return None
    return next((choice for choice in spec.choices if str(choice).casefold() == text.casefold()), text)


def _refusal(spec: OptionSpec, value: Any) -> str:
    return f"{spec.key} must be {spec.allowed}, not {quoted(shown(spec, value))}."


def _key_of(error: ErrorDetails) -> str:
    return ".".join(map(str, error["loc"]))


def _explained(error: ErrorDetails, specs: dict[str, OptionSpec], values: dict[str, Any]) -> str:
    place = _key_of(error)
    if error["type"] == "value_error":
        # A game's own check, which words its own message.
        return f"{place} {error['ctx']['error']}" if place in specs else str(error["ctx"]["error"])
    if place in specs and specs[place].kind != "data":
        return _refusal(specs[place], values[place])
    return f"{place}: {error['msg']}."
