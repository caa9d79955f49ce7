"""The island with its tokens and pawns, and what is shown beside it."""

import cmath
from collections.abc import Sequence
from typing import Any

from tinkertable.common.errors import counted, listed
from tinkertable.drawing.scene import Badge, Scene, Spot, Tone
from tinkertable.drawing.svg import Svg, at, circle, group, path, rect, text
from tinkertable.games.families.island.display import art, powers
from tinkertable.games.families.island.display.landscape import (
    SEA,
    SIZE,
    SPACE,
    Chart,
    hexagon,
    tile_number,
    tile_picture,
    xy,
)
from tinkertable.games.families.island.names import BACKS
from tinkertable.games.families.island.rulebook import IslandRulebook

View = dict[str, Any]
_OPEN = "#ffd23c"


def draw(view: View, rules: IslandRulebook, names: Sequence[str], square: bool = False) -> Scene:
    chart = Chart(view, rules, square)
    scene = Scene(chart.width, chart.height, f"The island, with {counted(len(chart.tiles), 'tile')}", surround=SEA)
    scene.below += [rect(0, 0, chart.width, chart.height, fill=SEA)]
    scene.below += [at(*xy(middle), path(hexagon(SIZE + 13), fill="#5fa6b8")) for _, middle, _ in chart.tiles]
    scene.below += [at(*site, path(hexagon(SIZE - 12), fill="#fff", opacity=0.14)) for site in sorted(chart.sites)]
    for number, (tile, middle, turn) in enumerate(chart.tiles, start=1):
        scene.below.append(at(*xy(middle), tile_picture(tile, turn), tile_number(tile, number)))
    scene.below += [_signpost(chart, portal) for portal in view["open_portals"]]
    for entrance, symbols in view.get("locks", {}).items():
        middle = chart.tile_at(entrance)[1]
        scene.below.append(at(*xy(middle + 0.6 * (chart.spaces[entrance] - middle)), art.seal(symbols)))
    for space, point in chart.spaces.items():
        scene.spots.append(_spot(view, chart, space, point, rules.source, names))
        if lying := _token_stack(view, space, rules.source):
            scene.pieces[space] = at(*xy(point), lying)
    _pawns(view, chart, scene)
    for seat, toa in enumerate(view["toa"]):
        scene.emblems[seat] = art.pawn_icon(toa, _is_infected(view, seat)) if toa else art.unchosen_icon()
        scene.badges[seat] = _badges(view, seat, rules.source)
    scene.shelves = {heading: badges for heading, badges in _shelves(view, rules).items() if badges}
    scene.legend = _legend(view)
    place = view["pawns"][view["turn"]]
    if len(chart.sites) == 1:
        scene.focus = min(chart.sites)
    elif place and not chart.sites:
        scene.focus = xy(chart.spaces[place])
    return scene


def _is_infected(view: View, seat: int) -> bool:
    return "teams" in view and view["teams"][seat] == "infected"


def _signpost(chart: Chart, portal: str) -> Svg:
    way = chart.spaces[portal] - chart.tile_at(portal)[1]
    arrow = path("M-5 -11L11 0L-5 11Z", fill=_OPEN, stroke=art.INK, stroke_width=2, stroke_linejoin="round")
    return at(*xy(chart.spaces[portal] + way * 0.33), group(arrow, transform=f"rotate({cmath.phase(way) * 57.3:.0f})"))


def _token_stack(view: View, space: str, options: Any) -> Svg | None:
    if space in view.get("face_down", ()):
        return art.paper()
    tokens = view.get("tokens", {}).get(space)
    if not tokens:
        return None
    top, *under = tokens if "Rahi" in tokens[0]["back"] else tokens[::-1]
    peeking = [at(15, 14, powers.picture_of(one, options), scale=0.62) for one in under[:1]]
    count = [
        circle(-14, 15, 9, fill="#fff", stroke=art.INK),
        text(-14, 19.5, len(tokens) - ("Rahi" in top["back"]), 12, font_weight=800),
    ]
    return group(powers.picture_of(top, options), *peeking, *(count if len(under) > 1 else []))


def _pawns(view: View, chart: Chart, scene: Scene) -> None:
    # Whoever's turn it is stands in front.
    for seat in sorted(range(len(view["toa"])), key=lambda seat: seat == view["turn"]):
        toa, space = view["toa"][seat], view["pawns"][seat]
        if toa and space:
            together = [other for other, own in enumerate(view["pawns"]) if own == space and view["toa"][other]]
            aside = (together.index(seat) - (len(together) - 1) / 2) * min(24, 64 / len(together))
            pawn = art.pawn(toa, _is_infected(view, seat))
            scene.pieces[toa] = at(*xy(chart.spaces[space] + aside - 21j), pawn, scale=1.15)


def _spot(view: View, chart: Chart, space: str, point: complex, options: Any, players: Sequence[str]) -> Spot:
    tokens, lock = view.get("tokens", {}).get(space, []), view.get("locks", {}).get(space)
    things = [players[seat] for seat, own in enumerate(view["pawns"]) if view["toa"][seat] and own == space]
    names = [powers.name_of(token) for token in tokens]
    things += [f"{names[0]} on top of {listed(names[1:])}"] if len(names) > 1 and "Rahi" in names[0] else names
    things += ["a token"] * (space in view.get("face_down", ())) + ["an open portal"] * (space in view["open_portals"])
    things += [f"an entrance locked with {listed(lock)}"] if lock else []
    title = chart.tile_at(space)[0].name + (f": {listed(things)}" if things else "")
    viewer = None if view.get("viewer") is None else view["toa"][view["viewer"]]
    lines = [f"{token['face']}: {power}." for token in tokens if (power := powers.power_of(token, viewer, options))]
    (x, y), details = xy(point), tuple(lines or [""] * bool(things))
    return Spot(
        space, x - SPACE, y - SPACE, 2 * SPACE, 2 * SPACE, f"{space}, {title}", details, round=True, title=title
    )


def _badges(view: View, seat: int, options: Any) -> list[Badge]:
    badges = []
    if "teams" in view:
        team, defeats = view["teams"][seat], view["defeats"][seat]
        tone: Tone = "hurt" if team == "infected" else "good"
        badges = [Badge(f"On the {team} team", text=team.capitalize(), tone=tone)]
        if defeats:
            so_far = counted(defeats, "defeat")
            badges.append(Badge(f"{so_far}; {options.defeats} change its side", text=so_far))
    hand = sorted(view["hands"][seat] if "hands" in view else [], key=lambda token: BACKS.index(token["back"]))
    return badges + [Badge(powers.name_of(token), art.icon(powers.picture_of(token, options))) for token in hand]


def _shelves(view: View, rules: IslandRulebook) -> dict[str, list[Badge]]:
    options, viewer, shelves = rules.source, view.get("viewer"), {}
    if viewer is not None:
        shelves["Your tokens"] = [
            Badge(
                f"{token['face']}, which {'everyone has seen' if token['public'] else 'you have not shown'}",
                art.icon(powers.picture_of(token, options)),
                f"{token['face']} {powers.power_of(token, view['toa'][viewer], options)}".strip(),
            )
            for token in sorted(view["hands"][viewer], key=lambda token: BACKS.index(token["back"]))
        ]
    held = {token["face"] for token in view["hands"][viewer]} if viewer is not None else set()
    shelves["The Temple's locks"] = [
        Badge(
            f"It needs the {listed(symbols)} keys",
            art.icon(art.lock(symbols), 74, 30),
            "",
            "good" if {f"{one} key" for one in symbols} <= held else "plain",
        )
        for symbols in view.get("locks", {}).values()
    ]
    if "face_down" in view:
        left = f"{view['coloured']} of {view['unturned']} tokens ({view['coloured'] / max(1, view['unturned']):.0%})"
        shelves["Bohrok still asleep"] = [Badge(f"Coloured: {left}", art.icon(art.paper(True)), left)]
    return shelves


def _legend(view: View) -> list[Badge]:
    sign = path("M-10 -16L16 0L-10 16Z", fill=_OPEN, stroke=art.INK, stroke_width=3)
    arrow = Badge(f"Open portal ({counted(view['pile'], 'tile')} left)", art.icon(sign))
    kinds = [kind for kind in BACKS if kind != "key" or "locks" in view] if "tokens" in view else []
    return [*(Badge(kind[0].upper() + kind[1:], art.icon(art.back(kind))) for kind in kinds), arrow]
