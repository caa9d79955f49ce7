"""A battle, drawn from its view."""

from collections.abc import Sequence
from typing import Any

from tinkertable.common.errors import counted
from tinkertable.drawing.hexes import HexBoard
from tinkertable.drawing.scene import Badge, Scene
from tinkertable.drawing.svg import Svg, arrow, at, circle, fitted_text, group, rect, text
from tinkertable.engine.parts.table_style import Standing
from tinkertable.games.families.duel.arena import SLOT_NAMES, SLOTS, Arena
from tinkertable.games.families.duel.display import art
from tinkertable.games.families.duel.options import BattleOptions

SIZE = 800
_BAR_WIDTH = 340
_SLOT_FILLS = {"open": "#f3e7c9", "closing": "#e9a79b", "closed": "#00000038"}


def draw(
    view: dict[str, Any],
    flipped: bool,
    options: BattleOptions,
    names: Sequence[str],
    ground: str = "#3f5d52",
    title: str = "",
) -> Scene:
    arena = Arena(view["radius"], [])
    board = HexBoard(SIZE / 2, 438, 328 / (1.5 * view["radius"] + 1), flipped)
    scene = Scene(SIZE, SIZE, "The battlefield", below=[rect(0, 0, SIZE, SIZE, fill=ground)], attempt="step {1}")
    for slot in reversed(arena.slots) if flipped else arena.slots:
        _draw_slot(scene, board, SLOT_NAMES[slot], arena.axial(slot), view, options, names)
    for place, fighter in enumerate(reversed(view["fighters"]) if flipped else view["fighters"]):
        scene.below.append(
            at(24 + place * (SIZE - 48 - _BAR_WIDTH), 16, _health_bar(fighter, names[fighter["seat"]], options.health))
        )
        scene.emblems[fighter["seat"]] = art.fighter_icon(fighter["seat"], names[fighter["seat"]])
        scene.badges[fighter["seat"]] = [_knock_back_badge(fighter, view), *gear_badges(fighter, options)]
        if fighter["knock_back"] not in (None, fighter["slot"]) and all(one["health"] for one in view["fighters"]):
            start, end = (board.centre(*arena.axial(SLOTS[fighter[key]])) for key in ("slot", "knock_back"))
            scene.below.append(group(arrow(*start, *end, art.COLOURS[fighter["seat"]], 0.3 * board.size), opacity=0.75))
    shrinks = f"Shrinks in {counted(view['shrinks_in'], 'turn')}" if view["shrinks_in"] else ""
    scene.below.append(text(SIZE - 18, SIZE - 16, shrinks, 23, "end", fill="#fff", font_weight=600))
    scene.below.append(fitted_text(18, SIZE - 16, title, 23, 260, "start", fill="#fff", font_weight=600))
    scene.legend = [
        Badge("A dash left", art.icon("dash")),
        Badge("An arrow shows where a hit would knock a fighter"),
    ]
    scene.legend += [Badge("Pink slots are about to close")] if view["shrinks_in"] else []
    scene.goal = "Move onto your opponent to attack, until their health is gone."
    advice = ["Choose a marked slot."] if view["stage"] == "move" else []
    scene.advice = " ".join([*advice, f"The arena {shrinks.lower()}."] if shrinks else advice)
    return scene


def _draw_slot(
    scene: Scene,
    board: HexBoard,
    name: str,
    axial: tuple[int, int],
    view: dict[str, Any],
    options: BattleOptions,
    names: Sequence[str],
) -> None:
    (x, y), scale = board.centre(*axial), board.size / 72
    closes_soon = name in view["closing"] and view["shrinks_in"] <= 2
    standing = "closed" if name in view["closed"] else "closing" if closes_soon else "open"
    scene.below.append(board.hexagon(*axial, 0.95, fill=_SLOT_FILLS[standing]))
    ink = "#ffffff90" if standing == "closed" else "#6d5f45"
    if name in view["rocks"]:
        scene.below.append(at(x, y - 10 * scale, art.ROCK, scale=0.9 * scale))
    # The attacker has the slot, and its victim is pushed aside until it has retreated.
    here = [one for one in view["fighters"] if one["slot"] == name]
    here.sort(key=lambda one: not one["health"] or (view["stage"] == "retreat" and one["seat"] == view["turn"]))
    scene.above.append(text(x, y + 0.7 * board.size, name, min(26, 0.37 * board.size), fill=ink, font_weight=600))
    if not here:
        label = f"{name}, {'rock' if name in view['rocks'] else 'empty' if standing == 'open' else standing}"
        scene.spots.append(board.spot(name, *axial, label))
        return
    shares = len(here) > 1
    if shares:
        attacker = art.fighter(here[0]["seat"], names[here[0]["seat"]])
        scene.pieces[f"{name} taken"] = at(x - 22 * scale, y - 22 * scale, attacker, scale=0.7 * scale)
    top = here[-1]
    offset = 22 * scale * shares
    token = at(
        x + offset,
        y + 0.4 * offset - 14 * scale,
        art.fighter(top["seat"], names[top["seat"]]),
        scale=scale * (0.7 if shares else 0.92),
    )
    scene.pieces[name] = group(token, opacity=None if top["health"] else 0.5)
    gear = [f"{badge.text}. {badge.label}" for badge in gear_badges(top, options)]
    details = (_knock_back_badge(top, view).label, *gear)
    label = f"{name}, {names[top['seat']]}, health {top['health']}, dashes {top['dashes']}"
    scene.spots.append(board.spot(name, *axial, label, owner=top["seat"], details=details))


def _health_bar(fighter: dict[str, Any], name: str, full: int) -> Svg:
    dashes = fighter["dashes"]
    pips = [
        at(_BAR_WIDTH - 16 - 34 * pip, 15, art.sign("dash"), scale=0.72) for pip in range(dashes if dashes < 6 else 1)
    ]
    pips += [text(_BAR_WIDTH - 38, 24, dashes, 24, "end", fill="#fff", font_weight=700)] if dashes >= 6 else []
    return group(
        circle(11, 15, 10, fill=art.COLOURS[fighter["seat"]], stroke="#fff", stroke_width=2.5),
        fitted_text(30, 25, name, 28, _BAR_WIDTH - 40 - 34 * min(dashes, 5), "start", fill="#fff", font_weight=700),
        *pips,
        rect(0, 38, _BAR_WIDTH, 34, rx=10, fill="#1c1a22"),
        rect(0, 38, _BAR_WIDTH * fighter["health"] / full, 34, rx=10, fill=art.COLOURS[fighter["seat"]]),
        rect(0, 38, _BAR_WIDTH, 34, rx=10, fill="none", stroke="#fff", stroke_width=2.5),
        text(_BAR_WIDTH / 2, 63, f"{fighter['health']} / {full}", 24, fill="#fff", font_weight=700),
    )


def _knock_back_badge(fighter: dict[str, Any], view: dict[str, Any]) -> Badge:
    back = fighter["knock_back"]
    if back is None:
        return Badge("If it is hit, it chooses a slot next to the one it loses.", text="Knock-back: its choice")
    when = "If it steps and is then hit" if fighter["seat"] == view["turn"] else "If it is hit"
    return Badge(f"{when}, it goes back to {back}.", text=f"Knock-back: {back}")


def gear_badges(owner: dict[str, Any], options: BattleOptions) -> list[Badge]:
    """For a fighter or a club's member, from its `weapon`, `items` and `specials`."""
    counts = ({owner["weapon"]: 1} if owner["weapon"] else {}) | owner["items"] | owner["specials"]
    badges = [
        Badge(gear.in_words(), art.icon(art.sign_of(gear)), gear.name + ("" if count == 1 else f" ×{count}"))
        for gear in options.gear
        if (count := counts.get(gear.name)) is not None
    ]
    for effect, label in (("strength", "Added to its next attack."), ("armour", "Taken off the next hit on it.")):
        if owner.get(effect):
            badges.append(Badge(label, art.icon(effect), f"{effect.capitalize()} {owner[effect]}", "good"))
    return badges


def standing(view: dict[str, Any], seat: int) -> Standing:
    health = view["fighters"][seat]["health"]
    return Standing(health, f"{health} health left" if health else "beaten")
