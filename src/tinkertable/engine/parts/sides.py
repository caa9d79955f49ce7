"""What each person may choose before a game begins, such as an army or a team."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tinkertable.options.declarations import Options, specs_of
from tinkertable.options.values import values_of


@dataclass(frozen=True)
class Sides:
    """A side is JSON data with a "name"."""

    noun: str
    offered: Sequence[Mapping[str, Any]]
    #: By seat, under the options in force.
    taken: Sequence[Mapping[str, Any]]
    #: The options that give each seat its side.
    as_options: Callable[[Sequence[Mapping[str, Any]]], dict[str, Any]]
    #: The option whose files a person may bring as a side of their own.
    brought_as: str | None = None


def component_sides(options: Options) -> Sides | None:
    """From the option that holds a component for each seat, if there is one."""
    for key, spec in specs_of(type(options)).items():
        if spec.kind == "components" and spec.component_class:
            built_in = [one.model_dump(mode="json") for one in spec.component_class.built_in().values()]
            taken = values_of(options)[key]
            return Sides(spec.component_class.noun, built_in, taken, _under(key), brought_as=key)
    return None


def _under(key: str) -> Callable[[Sequence[Mapping[str, Any]]], dict[str, Any]]:
    return lambda sides: {key: list(sides)}
