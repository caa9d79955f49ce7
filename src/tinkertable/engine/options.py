"""House rules: one typed declaration gives the checks, the flat keys, the form and the docs."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, Self, TypeVar, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.fields import FieldInfo

from tinkertable.engine.errors import InvalidOption, listed, quoted, suggestion

T = TypeVar("T")


def option(default: T, title: str, help: str = "", *, low: float | None = None, high: float | None = None) -> T:
    """Declares one house rule, or a group of them."""
    field: T = Field(default, title=title, description=help, ge=low, le=high)
    return field


def quiet_turns(default: int, help: str = "Turns in a row, counting each player's. 0 means never.") -> int:
    return option(default, "Draw after quiet turns", help, low=0, high=10_000)


class OptionGroup(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    # A state may hold its game's options. They never change, so copies and keys pass over them.
    __shared__ = True

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        return self


class Options(OptionGroup):
    """The house rules of one game. Every option has a default, and the defaults play it as written."""

    draw_after_quiet_turns: int = quiet_turns(0)


OptionsT = TypeVar("OptionsT", bound=Options)
Kind = Literal["switch", "whole", "number", "choice", "text", "data"]
_KINDS: dict[object, Kind] = {bool: "switch", int: "whole", float: "number", str: "text"}


@dataclass(frozen=True)
class OptionSpec:
    """One house rule, under its dotted key."""

    key: str
    #: The titles of its groups, outermost first, and then its own.
    titles: tuple[str, ...]
    help: str
    kind: Kind
    default: Any
    low: float | None
    high: float | None
    choices: tuple[Any, ...]

    @property
    def title(self) -> str:
        return " › ".join(self.titles)

    @property
    def allowed(self) -> str:
        """The values that it takes, in words."""
        if self.kind == "switch":
            return "true or false"
        if self.kind == "choice":
            return listed(map(str, self.choices), "or")
        if self.kind not in ("whole", "number"):
            return self.kind
        noun = "a whole number" if self.kind == "whole" else "a number"
        if self.low is None:
            return noun if self.high is None else f"{noun} up to {self.high:,}"
        return f"{noun} from {self.low:,}" + ("" if self.high is None else f" to {self.high:,}")


@cache
def specs_of(options_class: type[Options]) -> dict[str, OptionSpec]:
    specs = {spec.key: spec for spec in _walk(options_class(), "", ())}
    # Inherited fields come first, but a game's own rules matter more.
    return dict(sorted(specs.items(), key=lambda item: item[0] in Options.model_fields))


def _walk(group: OptionGroup, prefix: str, titles: tuple[str, ...]) -> Iterator[OptionSpec]:
    defaults = group.model_dump(mode="json")
    for name, field in type(group).model_fields.items():
        path = (*titles, field.title or name.replace("_", " ").capitalize())
        if isinstance(inner := getattr(group, name), OptionGroup):
            yield from _walk(inner, f"{prefix}{name}.", path)
            continue
        choices = get_args(field.annotation) if get_origin(field.annotation) is Literal else ()
        kind = "choice" if choices else _KINDS.get(field.annotation, "data")
        low, high = _limit(field, "ge"), _limit(field, "le")
        yield OptionSpec(prefix + name, path, field.description or "", kind, defaults[name], low, high, choices)


def _limit(field: FieldInfo, name: str) -> float | None:
    return next((getattr(rule, name) for rule in field.metadata if hasattr(rule, name)), None)


def values_of(options: Options) -> dict[str, Any]:
    """Every option's value as JSON data, by dotted key."""
    specs = specs_of(type(options))
    flat = dict(_flatten(options.model_dump(mode="json"), "", specs))
    return {key: flat[key] for key in specs}


def changes_in(options: Options) -> dict[str, Any]:
    """The values that differ from the game as written."""
    specs = specs_of(type(options))
    return {key: value for key, value in values_of(options).items() if value != specs[key].default}


def shown(value: Any) -> str:
    """An option's value as `--set` would take it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def build_options(options_class: type[OptionsT], *layers: Mapping[str, Any]) -> OptionsT:
    """The defaults with each layer of values, flat or nested, laid over them in turn."""
    specs = specs_of(options_class)
    values = {key: spec.default for key, spec in specs.items()}
    for layer in layers:
        if not isinstance(layer, Mapping):
            raise InvalidOption(f"Options are pairs of a name and a value, not {quoted(layer)}.")
        values |= {key: _tidied(specs[key], value) for key, value in _flatten(layer, "", specs)}
    nested: dict[str, Any] = {}
    for key, value in values.items():
        *groups, name = key.split(".")
        level = nested
        for group in groups:
            level = level.setdefault(group, {})
        level[name] = value
    try:
        return options_class.model_validate(nested)
    except ValidationError as error:
        raise InvalidOption(_explained(error, specs, values)) from None


def _flatten(values: Mapping[str, Any], prefix: str, specs: dict[str, OptionSpec]) -> Iterator[tuple[str, Any]]:
    for name, value in values.items():
        key = prefix + str(name).strip().casefold().replace("-", "_")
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


def _tidied(spec: OptionSpec, value: Any) -> Any:
    if isinstance(value, bool) and spec.kind in ("whole", "number"):
        raise InvalidOption(_refusal(spec, value))
    if not isinstance(value, str) or spec.kind in ("text", "data"):
        return value
    text = value.strip()
    return next((choice for choice in spec.choices if str(choice).casefold() == text.casefold()), text)


def _refusal(spec: OptionSpec, value: Any) -> str:
    return f"{spec.key} must be {spec.allowed}, not {quoted(shown(value))}."


def _explained(error: ValidationError, specs: dict[str, OptionSpec], values: dict[str, Any]) -> str:
    first = error.errors()[0]
    if first["type"] == "value_error":
        # A game's own check, which words its own message.
        return str(first["ctx"]["error"])
    place = ".".join(map(str, first["loc"]))
    if place in specs and specs[place].kind not in ("text", "data"):
        return _refusal(specs[place], values[place])
    return f"{place}: {first['msg']}."
