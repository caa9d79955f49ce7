"""Reading what people type: names, and the "name: value" lines of a position."""

import re
from collections.abc import Collection, Mapping, Sequence

from tinkertable.common.errors import InvalidPosition, listed, quoted


def split_facts(text: str, names: Collection[str]) -> tuple[dict[str, str], list[str]]:
    """Splits the text into the values of the lines with these names, and all other lines that are not blank."""
    facts: dict[str, str] = {}
    others = []
    for line in filter(None, map(str.strip, text.splitlines())):
        name, colon, fact = line.partition(":")
        name = " ".join(name.casefold().split())
        if not colon or name not in names:
            others.append(line)
        elif name in facts:
            raise InvalidPosition(f"The line {quoted(name)} is given twice.")
        else:
            facts[name] = fact.strip()
    return facts, others


def index_of(name: str, names: Sequence[str]) -> int | None:
    """Ignores case."""
    return next((index for index, known in enumerate(names) if known.casefold() == name.casefold()), None)


def choice_in(facts: Mapping[str, str], name: str, choices: Sequence[str]) -> int:
    """The index of the fact's value among the choices. The first is the default."""
    text = facts.get(name, choices[0])
    if text.casefold() not in choices:
        raise InvalidPosition(f"{name} must be {listed(choices, 'or')}, not {quoted(text)}.")
    return choices.index(text.casefold())


def number_in(facts: Mapping[str, str], name: str, most: int = 10_000) -> int:
    text = facts.get(name, "0")
    if not re.fullmatch(r"[0-9]{1,9}", text) or int(text) > most:
        raise InvalidPosition(f"{name} must be a whole number from 0 to {most:,}, not {quoted(text)}.")
    return int(text)
