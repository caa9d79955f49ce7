"""Paper wars set out for a test."""

import tinkertable as tt

BLUE, RED, GREEN = 0, 1, 2
STICKS, PAKS = ["stick-guy"] * 2, ["pakman"] * 2
HEADER = "Name/ Picture\tBuild(B)/Upgrade(U)\tCost\tMove(in.)\tHealth\tAttack(s)\tRange(in.)\tSpecial"
_BASES = {"stick-guy": "House", "pakman": "Pakdome"}


def box(kind, left, top, right, bottom):
    return {"kind": kind, "polygon": [[left, top], [right, top], [right, bottom], [left, bottom]]}


RIVER = box("water", 0, 5, 12, 6)


def scenario(*units, terrain=(), points=(0, 0), armies=("stick-guy", "pakman"), bases=True, **options):
    """Options for a 12-inch sheet. A unit is (seat, type, x, y) and perhaps damage. They are u1, u2, and so on.

    After them each seat gets a building in the far corner, so that it stays in the game.
    """
    spare = [(seat, _BASES[army], 11.7 - 0.6 * seat, 11.7) for seat, army in enumerate(armies)] if bases else []
    placed = [
        {"seat": seat, "type": kind, "at": [x, y], "damage": sum(damage)}
        for seat, kind, x, y, *damage in (*units, *spare)
    ]
    sheet = {"width": 12, "height": 12, "terrain": [*terrain], "units": placed, "points": [*points]}
    return {"armies": [*armies], "map": sheet, **options}


def war(*units, **more):
    return tt.load("paperwar", scenario(*units, **more)).new_state()


def unit(state, id):
    return next((one for one in state.view(None)["units"] if one["id"] == id), None)


def damage(state, *ids):
    """None for a unit that is gone."""
    return [found["damage"] if (found := unit(state, id)) else None for id in ids]


def points(state, seat=BLUE):
    return state.view(None)["points"][seat]


def table(*rows):
    """An army's table, from rows whose cells are parted by |."""
    return "\n".join([HEADER, *("\t".join(cell.strip() for cell in row.split("|")) for row in rows)])


GOBLINS = table(
    "Gob | B Burrow | 1 | 5 | 1 | 0 | - | Provides 1 Repair 1",
    "Burrow | B Gob | 5 | 0 | 5 | - | - | -",
    "Toadstool | B Gob | 3 | 0 | 2 | - | - | Provides 3",
    "Slinger | U Gob | 1 | 5 | 1 | 1 | 3 | Provides 1",
    "Brute | B Burrow | 3 | 4 | 4 | 3 | 1/2 | Size 2",
    "Jetty | B Gob | 2 | 0 | 3 | - | - | -",
    "Raft | B Jetty | 1 | 6 | 2 | 0 | - | Water only Transport 4",
    "Shaman | B Burrow | 3 | 4 | 2 | 0 | - | Red magic",
)


def on_screen(page, x, y, holder="#picture > svg", margin=30):
    """Where a point of the sheet, in inches, is shown."""
    return page.locator(holder).evaluate(
        "(svg, [x, y]) => (({x, y}) => [x, y])(new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()))",
        [100 * x + margin, 100 * y + margin],
    )
