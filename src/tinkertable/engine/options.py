"""The values of house rules: laying them over the defaults, checking them, and reading them back."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from tinkertable.engine.components import read_components, with_component_paths
from tinkertable.engine.declarations import Options, OptionSpec, specs_of
from tinkertable.engine.errors import InvalidOption, Mistake, counted, listed, quoted, suggestion
from tinkertable.engine.rows import read_rows, rows_in

OptionsT = TypeVar("OptionsT", bound=Options)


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


def differences_in_words(one: Options, other: Options) -> list[str]:
    specs, before, found = specs_of(type(other)), values_of(one), []
    for key, value in values_of(other).items():
        if value != before.get(key):
            now, was = (_worded(specs[key], each) for each in (value, before.get(key, specs[key].default)))
            found.append(f"{specs[key].title}: {now}" + (", changed" if now == was else f" in place of {was}"))
    return found


def _worded(spec: OptionSpec, value: Any) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else shown(spec, value) or "none"


def shown(spec: OptionSpec, value: Any) -> str:
    """An option's value in a few words."""
    if spec.component_class:
        return listed(one["name"] for one in (value if spec.kind == "components" else [value]))
    if spec.row_class and spec.row_class.keyed:
        return ", ".join(" ".join(map(str, row.values())) for row in value) or "none"
    if spec.row_class:
        return f"a table of {counted(len(value), 'row')}"
    if value is None and spec.may_be_blank:
        return "automatic"
    return str(value).lower() if isinstance(value, bool) else str(value)


def flattened(options_class: type[Options], values: Mapping[str, Any]) -> dict[str, Any]:
    """Flat or nested values, in any letter case, by dotted key."""
    if not isinstance(values, Mapping):
        raise InvalidOption(f"Options are pairs of a name and a value, not {quoted(values)}.")
    return dict(_flatten(values, "", specs_of(options_class)))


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
    specs, notices = specs_of(options_class), []
    flat = {key: spec.default for key, spec in specs.items()}
    for key, value in values.items():
        spec = specs.get(key)
        if spec is None:
            table, row = _keyed_row(key, value, specs)
            flat[table] = [*flat[table], row]
        elif not (spec.row_class or spec.component_class):
            flat[key] = _tidied(spec, value)
        elif not (isinstance(value, list | dict) and value == spec.default):
            read, left_out = (read_rows if spec.row_class else read_components)(spec, value)
            flat[key] = [*flat[key], *read] if spec.row_class and spec.row_class.keyed else read
            notices += left_out
    nested: dict[str, Any] = {}
    for key, value in flat.items():
        *groups, name = key.split(".")
        level = nested
        for group in groups:
            level = level.setdefault(group, {})
        level[name] = value
    try:
        return options_class.model_validate(nested), notices
    except ValidationError as error:
        # A row that was left out may be why there are too few.
        raise InvalidOption("\n".join([_explained(error, specs, flat), *notices[:5]])) from None


def _flatten(values: Mapping[str, Any], prefix: str, specs: dict[str, OptionSpec]) -> Iterator[tuple[str, Any]]:
    for name, value in values.items():
        key = prefix + str(name).strip().casefold().replace("-", "_")
        owner = specs.get(key.partition(".")[0])
        if owner and owner.row_class and owner.row_class.keyed and ("." in key or isinstance(value, Mapping)):
            # What follows the table's key is a user's own name, so it keeps its spelling.
            key = owner.key + (prefix + str(name).strip())[len(owner.key) :]
            nests = isinstance(value, Mapping) and key.count(".") < 2
            yield from _flatten(value, f"{key}.", specs) if nests else [(key, value)]
            continue
        if key in specs:
            yield key, value
            continue
        members = [known for known in specs if known.startswith(f"{key}.")]
        if members and isinstance(value, Mapping):
            yield from _flatten(value, f"{key}.", specs)
        elif members:
            raise InvalidOption(f"{quoted(key)} is a group of options. Name one, such as {quoted(members[0])}.")
        else:
            raise InvalidOption(f"There is no option {quoted(key)}. {suggestion(key, specs)}")


def _keyed_row(key: str, value: Any, specs: dict[str, OptionSpec]) -> tuple[str, dict[str, Any]]:
    table, _, rest = key.partition(".")
    first, dot, second = rest.rpartition(".")
    columns = [column.key for column in specs[table].columns]
    if not dot:
        raise InvalidOption(f"{quoted(key)} is too short. Write {table}.{columns[0].upper()}.{columns[1].upper()}.")
    text = " ".join(map(str, value)) if isinstance(value, list | tuple) else value
    try:
        [row], _ = rows_in(specs[table], [dict(zip(columns, (first, second, text), strict=True))])
    except Mistake as mistake:
        raise InvalidOption(f"{quoted(key)} cannot be set: {str(mistake).partition(': ')[2]}") from None
    return table, row.model_dump(mode="json")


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


def _explained(error: ValidationError, specs: dict[str, OptionSpec], values: dict[str, Any]) -> str:
    first = error.errors()[0]
    place = ".".join(map(str, first["loc"]))
    if first["type"] == "value_error":
        # A game's own check, which words its own message.
        return f"{place} {first['ctx']['error']}" if place in specs else str(first["ctx"]["error"])
    if place in specs and specs[place].kind != "data":
        return _refusal(specs[place], values[place])
    return f"{place}: {first['msg']}."
