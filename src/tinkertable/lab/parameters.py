"""The options that a sweep or a tuning turns, and the values that each is to take."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count, pairwise
from typing import Any

from tinkertable.common.errors import InvalidOption, listed, quoted
from tinkertable.engine.game import Game
from tinkertable.options.declarations import OptionSpec, specs_of
from tinkertable.options.values import flattened, values_of

#: For one option: its values, text such as "1..5", "0..100:25" or "a,b", or None for the usual ones.
Wanted = Iterable[Any] | str | None

#: A value for each of some parameters.
Setting = tuple[Any, ...]

MOST_VALUES = 1_000
_MOST_STEPS = 10
_NUMBER = r"\s*(-?\d{1,9}(?:\.\d{1,6})?)\s*"
_RANGE = re.compile(rf"{_NUMBER}(?:\.\.\.?|\bto\b|[-–—…]){_NUMBER}(?:(?::|\bby\b){_NUMBER})?")


@dataclass(frozen=True)
class Parameter:
    key: str
    title: str
    #: What it is now, and what it is to be set to.
    now: Any
    values: Sequence[Any]

    @property
    def is_numeric(self) -> bool:
        return all(type(value) in (int, float) for value in self.values)

    @property
    def written(self) -> str:
        """Its values, as they would be typed."""
        values = self.values
        steps = {round(later - one, 6) for one, later in pairwise(values)} if self.is_numeric else set()
        if len(values) > 3 and len(steps) == 1:
            return f"{worded(values[0])} to {worded(values[-1])}" + (f" by {worded(*steps)}" if steps != {1} else "")
        return ", ".join(map(worded, values))

    def distance(self, value: Any) -> float:
        """From 0 for no change to 1. Any change at all is half of that, since players have to learn it."""
        if value == self.now:
            return 0
        if not self.is_numeric or self.now is None:
            return 1
        return float(0.5 + 0.5 * abs(value - self.now) / max(abs(other - self.now) for other in self.values))


def worded(value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return "automatic" if value is None else f"{value:g}" if isinstance(value, float) else str(value)


def setting_in_words(parameters: Sequence[Parameter], values: Sequence[Any]) -> str:
    return listed(f"{parameter.title} = {worded(value)}" for parameter, value in zip(parameters, values, strict=True))


def usual_parameters(game: Game) -> dict[str, Parameter]:
    """Every option that has obvious values to try."""
    values, found = values_of(game.options), {}
    for key, spec in specs_of(game.options_class).items():
        if usual := _usual_values(spec, values[key]):
            found[key] = Parameter(key, spec.title, values[key], usual)
    for key, now in game.options.cells().items():
        row, column = key.partition(".")[2].rsplit(".", 1)
        found[key] = Parameter(key, f"{row} › {column.capitalize()}", now, _around(now, min(now, 1), None))
    return found


def parameters_for(game: Game, wanted: Mapping[str, Wanted], most_values: int = MOST_VALUES) -> list[Parameter]:
    usual = {key.casefold(): parameter for key, parameter in usual_parameters(game).items()}
    specs, parameters = specs_of(game.options_class), {}
    for name, given in wanted.items():
        [key] = flattened(game.options_class, {name: None})
        title, now = (specs[key].title, values_of(game.options)[key]) if key in specs else (key, None)
        parameter = usual.get(key.casefold(), Parameter(key, title, now, ()))
        if key in specs and specs[key].kind in ("table", "components"):
            raise InvalidOption(f"{key} is a table, so it cannot be varied. Compare two versions of it.")
        if given is None or (isinstance(given, str) and given in ("", parameter.written)):
            parameter = replace(
                parameter, values=[value for value in parameter.values if _suits(game, parameter, value)]
            )
        else:
            is_numeric = specs[key].kind in ("whole", "number") if key in specs else bool(parameter.values)
            parameter = replace(parameter, values=_checked(game, parameter, _read(key, given, is_numeric, most_values)))
        if not parameter.values:
            raise InvalidOption(f"Say which values of {quoted(key)} to try, as in 1..5 or a,b,c.")
        if parameter.key in parameters:
            raise chosen_twice(parameter.title)
        parameters[parameter.key] = parameter
    return [*parameters.values()]


def chosen_twice(name: str) -> InvalidOption:
    return InvalidOption(f"{quoted(name)} is chosen twice. Choose it once, with all of its values.")


def turned(game: Game, settings: Mapping[str, Any]) -> Game:
    return type(game)(values_of(game.options) | dict(settings))


def _suits(game: Game, parameter: Parameter, value: Any) -> bool:
    """Whether the game accepts this value. A usual one may clash with another option."""
    try:
        turned(game, {parameter.key: value})
    except InvalidOption:
        return False
    return True


def _usual_values(spec: OptionSpec, now: Any) -> Sequence[Any]:
    if spec.kind in ("switch", "choice"):
        return spec.choices or (False, True)
    if spec.kind == "component" and spec.component_class:
        return [*spec.component_class.built_in()]
    return _around(now, spec.low, spec.high) if spec.kind in ("whole", "number") and now is not None else ()


def _around(now: float, low: float | None, high: float | None) -> list[Any]:
    """Values from half of this one to twice it, and a few to each side if it is small."""
    least = max(min(now / 2, now - 2), 0 if low is None else low)
    most = min(max(2 * now, now + 4), float("inf") if high is None else high)
    steps = (size * 10**power for power in count(0 if isinstance(now, int) else -2) for size in (1, 2, 5))
    step = next(step for step in steps if step * _MOST_STEPS >= most - least)
    return [
        value
        for number in range(-_MOST_STEPS, _MOST_STEPS + 1)
        if least <= (value := round(now + number * step, 6)) <= most
    ]


def _read(key: str, given: Iterable[Any] | str, is_numeric: bool, most: int) -> list[Any]:
    if not isinstance(given, Iterable):
        raise InvalidOption(f"Give the values of {key} as a list, a range or text, not {quoted(given)}.")
    if isinstance(given, str) and (span := _RANGE.fullmatch(given)):
        first, last, step = map(_number, span.groups("1"))
        if step <= 0 or last < first:
            raise InvalidOption(f"The values of {key} must run upwards, as in 0..100:25, not {quoted(given)}.")
        given = (round(first + number * step, 6) for number in range(int((last - first) / step + 1e-9) + 1))
    elif isinstance(given, str):
        words = [word.strip() for word in re.split("[,;]", given) if word.strip()]
        given = [_number(word) if is_numeric and re.fullmatch(_NUMBER, word) else word for word in words]
    values = [value for value, _ in zip(given, range(most + 1), strict=False)]
    if len(values) > most:
        raise InvalidOption(f"{key} has more than {most:,} values to try. Take larger steps, as in 0..5000:100.")
    return values


def _number(text: str) -> float:
    return float(text) if "." in text else int(text)


def _checked(game: Game, parameter: Parameter, values: list[Any]) -> list[Any]:
    """As the game reads them, without repeats. Of a long range only the ends are tried."""
    spec = specs_of(game.options_class).get(parameter.key)
    numbers = all(type(value) in (int, float) for value in values)
    read = []
    for place, value in enumerate(values):
        if not numbers or place in (0, len(values) - 1):
            options = turned(game, {parameter.key: value}).options
            stored = values_of(options)[parameter.key] if spec else options.cells().get(parameter.key, value)
            value = value if numbers or (spec and spec.component_class) else stored
        read += [] if value in read else [value]
    return sorted(read) if all(type(value) in (int, float) for value in read) else read
