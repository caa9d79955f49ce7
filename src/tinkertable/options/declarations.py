"""Declaring house rules. One declaration gives the checks, the flat keys, the form and the listing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from types import NoneType
from typing import Any, ClassVar, Literal, Self, TypeVar, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field
from pydantic.fields import FieldInfo

from tinkertable.common.errors import RowMistake, listed

T = TypeVar("T")


def option(default: T, title: str, help: str = "", *, low: float | None = None, high: float | None = None) -> T:
    """Declares one house rule, a group of them, or a table's column."""
    field: T = Field(default, title=title, description=help, ge=low, le=high)
    return field


def column(title: str, help: str = "", *, low: float | None = None, high: float | None = None) -> Any:
    """A column that every row must fill."""
    return option(..., title, help, low=low, high=high)


def quiet_turns(default: int, help: str = "Turns in a row, counting each player's. 0 means never.") -> int:
    return option(default, "Draw after quiet turns", help, low=0, high=10_000)


def quiet_turns_by_seats(each: int) -> int | None:
    help = f"Turns in a row, counting each player's. Left blank, it is {each} for each player. 0 means never."
    return option(None, "Draw after quiet turns", help, low=0, high=10_000)


class OptionGroup(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, str_max_length=200)

    # A state may hold its game's options. They never change, so copies and keys pass over them.
    __shared__ = True

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        return self


class Options(OptionGroup):
    """The house rules of one game. Every option has a default, and the defaults play it as written."""

    def cells(self) -> Mapping[str, int | float]:
        """The numbers in its tables, by keys such as units.Ogre.cost. Each can be set, and the lab can vary it."""
        tables = [spec.key for spec in specs_of(type(self)).values() if spec.has_cells]
        rows = [(table, [*row.model_dump().items()]) for table in tables for row in getattr(self, table)]
        return {
            f"{table}.{cells[0][1]}.{key}": value
            for table, cells in rows
            for key, value in cells[1:]
            if type(value) in (int, float)
        }


class Row(OptionGroup):
    """One row of a table. An option of the type `tuple[SomeRow, ...]` can be given as a spreadsheet."""

    most_rows: ClassVar[int] = 100
    #: By column: what else people call it.
    other_headings: ClassVar[Mapping[str, Sequence[str]]] = {}
    #: In lower case: what else people write for a choice.
    synonyms: ClassVar[Mapping[str, str]] = {}
    #: A choice column in which an unknown word, or none, leaves the row out with a notice, and is no mistake.
    sieve: ClassVar[str | None] = None
    #: For a table of three columns: `option.first.second=third` adds a row.
    keyed: ClassVar[bool] = False
    #: The columns in inches. If a heading says "cm" or "mm", each of its cells is given with that after it.
    distances: ClassVar[Sequence[str]] = ()
    #: The columns that list words, which people part with commas.
    lists: ClassVar[Sequence[str]] = ()

    @classmethod
    def check_together(cls, cells: Sequence[Mapping[str, str]], rows: Mapping[int, Self]) -> Iterator[RowMistake]:
        """Each way in which a row does not fit the others.

        `cells` has every row as text, and `rows` those that could be read, by index, so that one refusal can tell all.
        """
        return iter(())

    @classmethod
    def as_first_stored(cls, cells: Mapping[str, str]) -> Mapping[str, str]:
        """Rewrites any cell that the first release stored and that is ambiguous, so that it keeps its meaning."""
        return cells


class Component(OptionGroup):
    """Something from a game's box, such as a map. It is given by a built-in name or by content, and stored by content.

    An option may also be a tuple of them, one for each seat.
    """

    #: What one is called in a message.
    noun: ClassVar[str]

    name: str

    @classmethod
    def built_in(cls) -> Mapping[str, Self]:
        raise NotImplementedError

    @classmethod
    def read(cls, content: Any) -> tuple[Self, list[str]]:
        """From a file's bytes, text or JSON data, with a notice for anything that was mended. It raises Mistake."""
        raise NotImplementedError


Kind = Literal["switch", "whole", "number", "choice", "text", "table", "component", "components", "data"]
_KINDS: dict[object, Kind] = {bool: "switch", int: "whole", float: "number", str: "text"}


@dataclass(frozen=True)
class OptionSpec:
    """One house rule under its dotted key, or one column of a table."""

    key: str
    #: The titles of its groups, outermost first, and then its own.
    titles: tuple[str, ...]
    help: str
    kind: Kind
    #: As JSON data. None for a column that must be filled.
    default: Any
    low: float | None
    high: float | None
    choices: tuple[Any, ...]
    row_class: type[Row] | None
    component_class: type[Component] | None
    #: Left blank, the game works it out.
    may_be_blank: bool

    @property
    def title(self) -> str:
        return " › ".join(self.titles)

    @property
    def is_keyed(self) -> bool:
        return bool(self.row_class and self.row_class.keyed)

    @property
    def has_cells(self) -> bool:
        """Whether `key.row.column` sets one cell. A row is named by its first."""
        return self.row_class is not None and not self.is_keyed and "." not in self.key

    @property
    def columns(self) -> list["OptionSpec"]:
        return [spec_of(self.row_class, name) for name in self.row_class.model_fields] if self.row_class else []

    @property
    def allowed(self) -> str:
        """The values that it takes, in words."""
        if self.kind == "switch":
            return "true or false"
        if self.kind == "choice":
            return listed(map(str, self.choices), "or")
        if self.kind == "table":
            return f"a table with {listed(column.key for column in self.columns)}"
        if self.component_class:
            one = listed([*self.component_class.built_in(), f"your own {self.component_class.noun}"], "or")
            return one if self.kind == "component" else f"for each seat, {one}"
        if self.kind not in ("whole", "number"):
            return "text of up to 200 characters" if self.kind == "text" else "a list"
        noun = "a whole number" if self.kind == "whole" else "a number"
        if self.low is None:
            return noun if self.high is None else f"{noun} up to {self.high:,}"
        return f"{noun} from {self.low:,}" + ("" if self.high is None else f" to {self.high:,}")


@lru_cache(maxsize=512)
def specs_of(options_class: type[Options]) -> dict[str, OptionSpec]:
    specs = {spec.key: spec for spec in _walk(options_class(), "", ())}
    # Inherited fields come first, but a game's own rules matter more.
    return dict(sorted(specs.items(), key=lambda item: item[0] in Options.model_fields))


def spec_of(group: type[OptionGroup], name: str) -> OptionSpec:
    field = group.model_fields[name]
    return _spec(name, (), field, None if field.is_required() else field.default)


def _walk(group: OptionGroup, prefix: str, titles: tuple[str, ...]) -> Iterator[OptionSpec]:
    defaults = group.model_dump(mode="json")
    for name, field in type(group).model_fields.items():
        spec = _spec(prefix + name, titles, field, defaults[name])
        if isinstance(inner := getattr(group, name), OptionGroup) and spec.kind != "component":
            yield from (replace(one, help=one.help or spec.help) for one in _walk(inner, f"{spec.key}.", spec.titles))
        else:
            yield spec


def _spec(key: str, groups: tuple[str, ...], field: FieldInfo, default: Any) -> OptionSpec:
    title = field.title or key.rpartition(".")[2].replace("_", " ").capitalize()
    origin, arguments = get_origin(field.annotation), get_args(field.annotation)
    choices, may_be_blank = arguments if origin is Literal else (), NoneType in arguments
    held = arguments[0] if origin is tuple or may_be_blank else field.annotation
    row_class = held if isinstance(held, type) and issubclass(held, Row) else None
    component_class = held if isinstance(held, type) and issubclass(held, Component) else None
    kind: Kind
    if origin is tuple:
        kind = "table" if row_class else "components" if component_class else "data"
    else:
        kind = "choice" if choices else "component" if component_class else _KINDS.get(held, "data")
    low, high = (
        next((getattr(rule, end) for rule in field.metadata if hasattr(rule, end)), None) for end in ("ge", "le")
    )
    titles, help = (*groups, title), field.description or ""
    return OptionSpec(key, titles, help, kind, default, low, high, choices, row_class, component_class, may_be_blank)


def short_name(name: str) -> str:
    """A check for a row's name, which becomes part of actions and must fit on a card."""
    if len(name) > 40:
        raise ValueError(f"a name has at most 40 characters, and this one has {len(name)}.")
    return name
