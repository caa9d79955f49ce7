"""What a script leaves to house rules: the number of players, and each named number or switch."""

from typing import NamedTuple

from tinkertable.common.errors import quoted
from tinkertable.workshop.language.problems import MOST_PLAYERS, Wrong
from tinkertable.workshop.language.script import Script
from tinkertable.workshop.language.trees import Line, Node, key_of
from tinkertable.workshop.machine.codes import LARGEST


class Setting(NamedTuple):
    name: str
    default: int | bool
    low: int
    high: int
    help: str


def option_key(name: str) -> str:
    return key_of(name).replace(" ", "_").replace("-", "_")


def literal(node: Node) -> int:
    if node.kind == "negative":
        return -literal(node.parts[0])
    if node.kind != "number":
        raise Wrong(f"A plain number goes here, and not {quoted(node)}.")
    if len(node.text) > len(str(LARGEST)) or int(node.text) > LARGEST:
        raise Wrong(f"A number can be at most {LARGEST:,}.")
    return int(node.text)


def setting_in(line: Line) -> Setting | None:
    """None for a line that names something other than a plain number, or yes or no."""
    if line.node.kind != "define":
        return None
    name, value, low, high = line.node.parts
    if value.kind == "name" and value.key in ("yes", "no"):
        return Setting(name.text, value.key == "yes", 0, 1, line.comment or line.above)
    if (value.parts[0] if value.kind == "negative" else value).kind != "number":
        if low:
            raise Wrong("Only a plain number can have a range, as in “let goal be 100 from 10 to 500”.")
        return None
    default = literal(value)
    widest = min(max(10 * abs(default), 20), LARGEST)
    least, most = (literal(low), literal(high)) if low else (0 if default >= 0 else -widest, widest)
    if not least <= default <= most:
        raise Wrong(f"{default} is not from {least} to {most}.")
    return Setting(name.text, default, least, most, line.comment or line.above)


def player_counts(script: Script) -> range:
    """With no such line there are as many as there are sides, or else two."""
    sides = [len(line.node.parts[0].parts) for line in script.named("sides")]
    fewest = most = [*sides, 2][0]
    for line in script.named("players", "sides")[::-1]:
        with script.problems.at(line.number):
            if line.node.kind == "players":
                fewest, most = literal(line.node.parts[0]), literal(line.node.parts[1] or line.node.parts[0])
            if not 1 <= fewest <= most <= MOST_PLAYERS:
                fewest = most = 2
                raise Wrong(f"A game is for 1 to {MOST_PLAYERS} players, with the smaller number first.")
    return range(fewest, most + 1)
