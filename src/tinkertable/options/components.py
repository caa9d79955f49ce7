"""The value of an option that holds components, such as a map, or an army for each seat."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from os.path import isfile
from pathlib import Path
from typing import Any

from tinkertable.common.errors import InvalidOption, Mistake, quoted, suggestion
from tinkertable.common.files import read_bytes, read_json
from tinkertable.options.declarations import Component, OptionSpec, spec_of
from tinkertable.options.sheets import plain

_MOST_SEATS = 16


def read_components(spec: OptionSpec, value: Any) -> tuple[Any, list[str]]:
    """As JSON data, with a notice for anything that was mended. Text is a name or content, never a path."""
    assert spec.component_class is not None
    found, notices, mistakes = [], [], []
    for number, given in enumerate(_each(spec, value), start=1):
        which = spec.key if spec.kind == "component" else f"{spec.key} (number {number})"
        try:
            component, mended = read_component(spec.component_class, given)
        except Mistake as mistake:
            mistakes.append(f"{which} cannot be read. {mistake}")
            continue
        found.append(component.model_dump(mode="json"))
        notices += [f"{which}: {notice}" for notice in mended]
    if mistakes:
        raise InvalidOption("\n".join(mistakes))
    return found[0] if spec.kind == "component" else found, notices


def read_component(component_class: type[Component], given: Any) -> tuple[Component, list[str]]:
    built_in = component_class.built_in()
    if _is_a_name(given):
        if named := _named(built_in, given):
            return named, []
        raise Mistake(f"No built-in {component_class.noun} is called {quoted(given)}. {suggestion(given, built_in)}")
    namesake = _named(built_in, str(given.get("name"))) if isinstance(given, Mapping) else None
    if namesake and given == namesake.model_dump(mode="json"):
        return namesake, []
    component, notices = component_class.read(read_bytes(given) if isinstance(given, PathLike) else given)
    if (namesake := _named(built_in, component.name)) and namesake != component:
        component = component.model_copy(update={"name": f"{component.name} (edited)"})
    return component, notices


def with_component_paths(spec: OptionSpec, value: Any) -> Any:
    """A name that is not built in, and that looks like a file's, becomes a path."""
    assert spec.component_class is not None
    built_in = spec.component_class.built_in()

    def as_path(given: Any) -> Any:
        if not _is_a_name(given) or _named(built_in, given):
            return given
        path = Path(given.strip()).expanduser()
        # Unlike Path.is_file, this does not raise on a name that is too long.
        return path if path.suffix or len(path.parts) > 1 or isfile(path) else given  # noqa: PTH113

    each = [as_path(given) for given in _each(spec, value)]
    return each[0] if spec.kind == "component" else each


def table_in(spec: OptionSpec) -> OptionSpec | None:
    """The option itself if it is a table, or the table of a component that is nothing but a name and a table."""
    if spec.component_class is None:
        return spec if spec.kind == "table" else None
    fields = [spec_of(spec.component_class, name) for name in spec.component_class.model_fields if name != "name"]
    return replace(fields[0], key=spec.key) if [field.kind for field in fields] == ["table"] else None


def _each(spec: OptionSpec, value: Any) -> Sequence[Any]:
    if spec.kind == "component":
        return [value]
    try:
        if _is_a_name(value):
            value = value.split(",")
        elif isinstance(value, str) and value.lstrip().startswith("["):
            value = read_json(value)
    except Mistake as mistake:
        raise InvalidOption(f"{spec.key} cannot be read. {mistake}") from None
    if not isinstance(value, list | tuple) or len(value) > _MOST_SEATS:
        raise InvalidOption(f"{spec.key} must be a short list that gives, {spec.allowed}.")
    return value


def _is_a_name(given: Any) -> bool:
    return isinstance(given, str) and len(given.strip().splitlines()) <= 1 and given.strip()[:1] not in ("{", "[")


def _named(built_in: Mapping[str, Component], name: str) -> Component | None:
    wanted = plain(name[:200])
    return next((one for key, one in built_in.items() if wanted in (plain(key), plain(one.name))), None)
