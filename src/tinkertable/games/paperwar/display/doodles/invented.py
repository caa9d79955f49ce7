"""A doodle for a unit that nobody has drawn: its traits say what to draw, and its name picks among the choices."""

import zlib
from collections.abc import Callable, Sequence
from typing import TypeVar

from tinkertable.games.paperwar.display.doodles import bodies, props
from tinkertable.games.paperwar.display.doodles.bodies import Body
from tinkertable.games.paperwar.display.doodles.looks import Looks
from tinkertable.games.paperwar.display.doodles.outlines import oval
from tinkertable.games.paperwar.display.doodles.pencil import (
    GLASS,
    PAPER,
    PINK,
    STEEL,
    WOOD,
    YELLOW,
    Sketch,
    letter,
    line,
    rod,
    shape,
)
from tinkertable.options.sheets import plain

T = TypeVar("T")

#: Paler than any seat's colour, so that none is taken for the owner's.
_TRIMS = (PAPER, YELLOW, STEEL, WOOD, GLASS, "#ffc2d1")
_SLING = rod("M0 26V0", width=4) + shape("M-16 -10Q0 14 16 -10Z", WOOD, 4) + shape(oval(0, -24, 8), width=4)
#: The side and height of each hand, then each shoulder. More things would be a scribble at playing size.
_PLACES = ((1, 8), (-1, 14), (-1, -28), (1, -36))


def invent(looks: Looks) -> Sketch:
    name, trim = plain(looks.name), _pick(looks, "trim", _TRIMS)
    family = _family(looks)(trim)
    asked_for = [body for body in family if any(word in name for word in body.suits.split())]
    body = _pick(looks, "body", asked_for or family)
    sketch = body.sketch + letter(name.upper()[:1] or "?", 29).at(*body.chest)
    if body.top:
        sketch += _hat(looks, trim).at(*body.top)
    if looks.air and looks.building:
        sketch = props.CLOUD.at(0, 46, 1.25) + sketch
    if looks.swims or looks.water_only:
        sketch += props.WAVES.at(0, 44 if looks.building else 39)
    for thing, (side, height) in zip(_things(looks), _PLACES, strict=False):
        sketch += (thing if side > 0 else thing.mirrored()).at(side * body.reach, height)
    return sketch


def _pick(looks: Looks, what: str, choices: Sequence[T]) -> T:
    # A checksum is linear, so without the squaring a name's choices would be correlated.
    checksum = zlib.crc32(f"{what} {plain(looks.name)}".encode())
    return choices[(checksum**2 >> 24) % len(choices)]


def _family(looks: Looks) -> Callable[[str], list[Body]]:
    if looks.building:
        return bodies.workshops if looks.builds else bodies.towers
    if looks.air:
        return bodies.balloons if looks.carries else bodies.fliers
    if looks.water_only:
        return bodies.seafarers
    if looks.swims:
        return bodies.paddlers
    if looks.carries or looks.throws:
        return bodies.vehicles
    return bodies.giants if looks.big else bodies.walkers


def _hat(looks: Looks, trim: str) -> Sketch:
    if looks.magic:
        return props.wizard_hat(_pick(looks, "hat", (YELLOW, PINK, "#b79cf0"))).at(0, 0, 0.7)
    if looks.building:
        return _pick(looks, "hat", (props.FLAG.at(0, 4, 0.75), props.FLAG.mirrored().at(0, 4, 0.75), Sketch()))
    hats = (
        props.CROWN.at(0, 0, 0.7),
        props.HORNS.at(0, 4, 0.7),
        props.HELMET.at(0, 0, 0.7),
        shape("M-11 0L-13 -17H13L11 0Z", trim, 4) + line("M-20 1H20"),
        shape("M0 -3L-17 -13V6L17 -13V6Z", PINK, 3.6),
        line("M5 0L11 -11", width=4).paired() + shape(oval(13, -14, 4.5) + oval(-13, -14, 4.5), trim, 3),
        Sketch(),
    )
    return _pick(looks, "hat", hats)


def _things(looks: Looks) -> list[Sketch]:
    """What the unit holds, with what matters most to an enemy first."""
    blade = _pick(
        looks, "blade", (props.SWORD.at(0, 0, 0.9, 8), props.SPEAR.at(0, -4, 0.85), props.CLUB.at(0, 0, 0.85, 8))
    )
    guns = (props.BOW.at(-10, 0, 0.75), props.GUN.at(0, -2, 0.85, -25), props.MISSILE.at(2, -6, 1.1, -65))
    things = (
        (looks.blast, props.BOMB.at(0, 6)),
        (looks.ranged and not looks.blast, _pick(looks, "gun", guns)),
        (looks.melee, blade),
        (looks.throws, _SLING.at(0, -8, 1, 12)),
        (looks.magic, line("M0 22V-4", width=5.5) + props.STAR.at(0, -14, 0.9)),
        (looks.mends, props.PLUS.at(0, 0, 0.85)),
        (looks.carries and not looks.throws, props.CRATE.at(0, 14, 0.85)),
        (looks.powers_up, props.UP_ARROW),
        (looks.provides, props.COIN.at(0, 6, 0.9)),
    )
    return [thing for has, thing in things if has]
