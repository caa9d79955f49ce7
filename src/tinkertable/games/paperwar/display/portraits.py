"""Each kind of unit, in a picture and in words."""

from functools import lru_cache

from tinkertable.common.errors import counted, listed
from tinkertable.drawing.pieces import SEAT_COLOURS
from tinkertable.drawing.scene import Branch
from tinkertable.drawing.svg import Svg, at, document
from tinkertable.games.paperwar.actions import inches
from tinkertable.games.paperwar.armies.lineage import Lineage
from tinkertable.games.paperwar.display.doodles import Looks, doodle
from tinkertable.games.paperwar.rulebook import Kind, Roll, Rulebook
from tinkertable.options.sheets import is_blank

SEAT_NAMES = ("Blue", "Red", "Green", "Purple", "Orange", "Teal")
COLOURS = SEAT_COLOURS


@lru_cache(maxsize=2000)
def doodle_of(kind: Kind) -> Svg:
    return doodle(
        Looks(
            kind.name,
            building=kind.is_building,
            air=kind.air,
            swims=kind.water,
            water_only=kind.water_only,
            melee=bool(kind.attacks) and kind.range <= 100,
            ranged=bool(kind.attacks) and kind.range > 100,
            blast=kind.damage_radius > 0,
            carries=kind.transport > 0,
            throws=kind.is_launcher,
            magic=kind.magic > 0,
            provides=kind.provides > 0,
            mends=kind.heal > 0,
            powers_up=kind.water_power + kind.air_power > 0,
            builds=kind.is_building and bool(kind.builds),
            big=kind.size >= 200,
        )
    )


def icon(kind: Kind, seat: int) -> Svg:
    return document(108, 108, at(54, 54, doodle_of(kind), color=COLOURS[seat]))


def figures(kind: Kind, power_up: int = 0) -> str:
    """The kind's row of its army's table in words, without its cost and health."""
    parts = [f"move {inches(kind.move)}"] if kind.move else []
    if kind.attacks:
        ranges = listed(dict.fromkeys(map(inches, kind.ranges)))
        parts.append(f"attack {' + '.join(str(attack + power_up) for attack in kind.attacks)} at {ranges}")
    elif kind.is_launcher:
        parts.append(f"throws {inches(kind.range)}")
    return " · ".join(parts)


def specials(kind: Kind) -> str:
    return "" if is_blank(kind.row.special) else str(kind.row.special)


def summary(kind: Kind) -> str:
    makes = f"builds {listed(one.name for one in kind.builds)}" if kind.is_building and kind.builds else ""
    return " · ".join(filter(None, (f"Health {kind.health}", figures(kind), specials(kind), makes)))


def build_tree(rules: Rulebook) -> Branch:
    return Branch("Build tree", children=tuple(_army(rules, army) for army in rules.rolls))


def _army(rules: Rulebook, army: Roll) -> Branch:
    seat, lineage, kinds = rules.armies.index(army), Lineage([kind.row for kind in army.kinds]), army.kinds
    # Breadth first from the base, so each unit's parent is the first that leads to it.
    parents: dict[int, int | None] = {lineage.base: None}
    order = [lineage.base]
    for parent in order:
        for child in range(len(kinds)):
            if child not in parents and parent in lineage.builders[child] + lineage.sources[child]:
                parents[child] = parent
                order.append(child)

    def branch(index: int) -> Branch:
        kind, parent = kinds[index], parents[index]
        how = "Upgrade" if parent in lineage.sources[index] else "Build"
        others = [
            f"{words} {listed((kinds[one].name for one in makers if one != parent), 'or')}"
            for words, makers in (("built by", lineage.builders[index]), ("upgraded from", lineage.sources[index]))
            if set(makers) - {parent}
        ]
        also = [f"{'You start with one. It is also' if parent is None else 'Also'} {listed(others)}."] if others else []
        line = " · ".join(filter(None, (f"Health {kind.health}", figures(kind), specials(kind))))
        children = tuple(branch(child) for child in order if parents[child] == index)
        return Branch(kind.name, icon(kind, seat), f"{how}: {counted(kind.cost, 'point')}", (line, *also), children)

    return Branch(f"The {army.name} army", icon(army.worker, seat), children=(branch(lineage.base),))
