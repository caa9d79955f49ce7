"""The Stick Guy army."""

from tinkertable.games.paperwar.display.doodles import props
from tinkertable.games.paperwar.display.doodles.outlines import box, oval, star
from tinkertable.games.paperwar.display.doodles.pencil import (
    GLASS,
    PAPER,
    PINK,
    STEEL,
    WATER,
    YELLOW,
    Sketch,
    dots,
    line,
    patch,
    rod,
    shape,
)
from tinkertable.games.paperwar.display.doodles.props import eye, eyes, portholes


def _guy(arms: str) -> Sketch:
    limbs = line(f"M-23 46H-15L-5 26M23 46H15L5 26{arms}", width=5.6)
    head = shape(oval(0, -23, 23, 22)) + eyes(1, -27, 8.5, 12) + line("M-7 -14Q1 -8 9 -14", PAPER, 3.4)
    return limbs + shape("M-9 -2H9L15 27H-15Z", width=4) + head


_NURSE_CAP = shape("M-19 -36L-23 -52Q0 -58 23 -52L19 -36Q0 -41 -19 -36Z", PAPER, 4)
_PEOPLE = {
    "Stick Guy": _guy("M-31 20L-10 5H10L26 8L37 -8"),
    "Spear Guy": _guy("M-26 20L-10 5H10L24 13L38 6") + props.SPEAR.at(39, 0),
    "Arrow Guy": _guy("M-22 18L-10 6L10 8H30").at(-23, 0) + props.BOW.at(9, 8),
    "Healing Guy": (_guy("M-27 20L-10 5H10L28 14") + _NURSE_CAP).at(-14, 4) + props.PLUS.at(30, 14, 1.15),
    "Healing Spear Guy": (_guy("M-24 16L0 7L24 13L34 6") + _NURSE_CAP).at(0, 4)
    + props.SPEAR.at(37, 0, 1.08)
    + props.PLUS.at(-35, 18),
    "Soldier": _guy("M-20 16L0 8L28 12")
    + props.HELMET.at(0, -39, 0.95)
    + props.SWORD.at(33, 2, 0.85, 18)
    + props.SHIELD.at(-25, 18, 1.05),
}

_HIPPO_BODY = shape("M-43 8C-46 -26 -4 -26 12 -12L14 38H-3V27H-21V38H-38Z")
_HIPPO_HEAD = (
    shape(oval(5, -28, 6) + oval(23, -30, 6), PINK, 4)
    + shape("M0 -8C-2 -34 28 -34 29 -13C53 -17 54 23 30 23C14 23 1 14 0 -8Z")
    + shape(box(26, 11, 35, 20), PAPER, 2.5)
    + line("M16 6Q28 14 45 9", width=3.6)
    + eye(16, -14)
    + dots((38, -4), size=5.5)
)
_SPIKED_PLATE = shape("M-42 -10L-47 -31L-30 -19L-25 -44L-14 -21L-3 -42L2 -16Z", PAPER, 4) + shape(
    "M-44 0C-42 -26 -8 -26 6 -16V2Z", STEEL
)
_CAPE = shape("M6 -16C-8 -22 -14 -46 -38 -46Q-34 -34 -44 -28Q-42 -18 -50 -12C-30 -2 -14 -16 6 -6Z", YELLOW)
_BEASTS = {
    "Hippo": _HIPPO_BODY + _HIPPO_HEAD,
    "Armed Hippo": _HIPPO_BODY + _SPIKED_PLATE + _HIPPO_HEAD + shape("M31 -12Q40 -24 42 -44Q52 -24 45 -8Z", PAPER, 4),
    "Super Hippo": _HIPPO_BODY + _CAPE + _HIPPO_HEAD + patch(star(-20, 10, 13)),
    "Sharkie": shape(
        "M47 0C36 -14 22 -18 12 -18Q4 -36 -14 -41Q-8 -28 -12 -15L-28 -6"
        "L-46 -24L-41 2L-46 24L-28 11L-8 21L-14 36L8 26C26 26 40 16 47 0Z"
    )
    + shape("M43 7L12 5Q16 22 29 21Q38 16 43 7Z", PAPER, 3)
    + line("M16 7L21 16L26 8L31 16L36 8", width=2.6)
    + line("M-2 -3L-4 8M-10 -2L-12 7", width=3)
    + eye(22, -6, 11),
}

_BARREL = line("M0 0L25 -11", width=7) + shape("M-11 9C-12 -12 12 -12 11 9Z", STEEL, 4)
_BOATS = {
    "Sail Boat": shape("M5 -46Q34 -22 39 10H5Z")
    + shape("M-3 -34L-33 10H-3Z", PAPER)
    + line("M4 -46V20")
    + shape("M-44 19H45Q38 38 26 43H-27Q-39 36 -44 19Z"),
    "Battleship": _BARREL.at(23, -3).paired()
    + line("M0 -22V-42M-9 -34H9")
    + shape("M-13 8V-13H-8V-24H8V-13H13V8Z", STEEL)
    + shape("M-47 6H47L35 35H-38Z")
    + portholes(20, -22, -2, 18),
    "Submarine": line("M2 -20V-38H15", width=6.5)
    + shape("M-32 10L-47 -7V27Z", YELLOW)
    + shape("M-13 -6L-10 -23H15L19 -6Z")
    + shape(oval(5, 11, 42, 22))
    + shape(oval(-15, 11, 6.5) + oval(5, 11, 6.5) + oval(25, 11, 6.5), GLASS, 3),
}

_HELICOPTER = (
    props.ROTOR.at(10, -31)
    + line("M0 22V36M24 22V36M-12 36H35L42 31")
    + shape("M-44 -18L-34 -6H-14C-6 -24 42 -24 43 6C43 30 -4 30 -14 10L-42 5Z")
    + shape("M17 -15Q41 -12 42 7H17Z", GLASS, 4)
)
_PLANE = (
    shape("M-4 -44Q8 -50 15 -42L21 0L15 42Q8 50 -4 44Z")
    + shape("M-44 -21H-35L-26 0L-35 21H-44Z")
    + shape("M-42 0Q-10 -14 26 -11Q38 -8 38 0Q38 8 26 11Q-10 14 -42 0Z", PAPER)
    + dots((14, 0), size=10)
    + line("M44 -17V17", width=5.5)
)
_WARPLANE = (
    props.MISSILE.at(10, -31)
    + props.MISSILE.at(10, 31)
    + shape("M-26 -46H-9L25 0L-9 46H-26L-15 0Z")
    + shape("M-48 -22H-39L-24 0L-39 22H-48L-43 0Z")
    + shape("M-42 0Q-10 -14 22 -10Q36 -8 49 0Q36 8 22 10Q-10 14 -42 0Z", STEEL)
    + dots((16, 0), size=10)
)
_AIRCRAFT = {
    "Helicopter": _HELICOPTER,
    "Warcopter": shape("M-44 -24L-46 -38L-28 -12Z", YELLOW, 4)
    + rod("M30 6H51", STEEL, 4)
    + _HELICOPTER.at(0, -6)
    + props.MISSILE.at(8, 29, 1.45),
    "Plane": _PLANE.at(0, 0, 1.05, -35),
    "Warplane": _WARPLANE.at(0, 0, 1.05, -35),
    "Transport Helicopter": props.ROTOR.at(-26, -33, 0.66)
    + props.ROTOR.at(26, -24, 0.66)
    + dots((-24, 32), (24, 32), size=14)
    + shape("M-42 -22H-18L-13 -10H28Q46 -6 46 14Q46 26 32 26H-28Q-44 22 -42 -22Z")
    + shape(box(-28, 0, -15, 13) + box(-6, 0, 7, 13) + "M24 -2H41L45 13H24Z", PAPER, 3),
}

_PIER = line("M-36 6V36M0 16V36M36 6V36", width=8) + props.WAVES.at(0, 37) + shape(box(-45, 2, 45, 21))
_BOATHOUSE = shape(box(-38, -22, -6, 2), PAPER) + shape("M-46 -20L-22 -42L2 -20Z") + line("M-22 -8V0", width=9)
_BASIN = shape("M-18 45L-12 32H12L18 45Z", STEEL) + shape("M-39 12H39Q34 36 0 36Q-34 36 -39 12Z")
_SPRAY = rod("M0 10C0 -26 26 -28 30 -4", WATER).paired()
_CATAPULT = (
    rod("M-34 26L14 -12", width=6)
    + shape("M-2 -12Q26 8 36 -24Z")
    + shape("M-44 44L-26 6H-10L14 44Z")
    + line("M-46 44H30", width=6)
    + dots((-18, 18), size=9, colour=PAPER)
)
_FLIER = line("M0 0V16M-11 4L0 9L11 4M-8 26L0 16L8 26", width=4) + shape(oval(0, -7, 9), width=4)
_MOUNT = shape("M-36 45Q-32 12 -8 12Q16 12 20 45Z") + dots((-8, 30), size=10, colour=PAPER)
_HARPOON_GUN = props.HARPOON.at(24, 0) + shape("M-28 -10H20V10H-28Q-38 0 -28 -10Z")
_BUILDINGS = {
    "House": shape(box(19, -40, 31, -12), STEEL)
    + shape(box(-35, -6, 35, 44), PAPER)
    + shape("M-46 -2L0 -45L46 -2Z")
    + shape(box(-23, 13, -3, 44))
    + shape(box(8, 11, 26, 29), YELLOW, 3.6)
    + line("M17 11V29M8 20H26", width=2.5),
    "Dock": _PIER + _BOATHOUSE + rod(oval(26, -12, 9), PAPER, 4),
    "Battle Dock": _PIER + _BOATHOUSE + rod("M22 -12L42 -38", STEEL, 7) + shape("M4 2C3 -28 39 -28 38 2Z"),
    "Helicopter Pad": line("M-35 0V-44")
    + shape("M-35 -45L-4 -39V-33L-35 -29Z", YELLOW, 4)
    + shape("M-46 8V18C-44 54 44 54 46 18V8Z", STEEL)
    + shape(oval(0, 7, 46, 29))
    + line("M-12 -7L-14 21M12 -7L14 21M-13 7H13", PAPER, 8),
    "Energy Fountain": _SPRAY + _BASIN + props.BOLT.at(0, -26, 0.95),
    "Bonus fountain": rod("M0 -14C10 -34 40 -30 42 4", WATER).paired()
    + shape(box(-6, -4, 6, 14), STEEL)
    + _BASIN
    + shape("M-25 -15H25Q22 2 0 2Q-22 2 -25 -15Z")
    + props.STAR.at(0, -36)
    + props.STAR.at(33, -39, 0.62, 20).paired(),
    "People-launcher": _CATAPULT + _FLIER.at(12, -38, 0.95, -20),
    "Super People-launcher": rod("M-24 20L-26 -8", width=6)
    + shape("M-46 -14Q-26 10 -6 -16Z")
    + _CATAPULT.at(6, 0)
    + props.WHEEL.at(-30, 41)
    + props.WHEEL.at(20, 41)
    + _FLIER.at(20, -38, 0.95, -10)
    + _FLIER.at(-26, -40, 0.95, -10),
    "Flaming People-launcher": props.FLAME.at(14, -30, 1.3, -14) + dots((11, -23), (20, -25), size=4.5) + _CATAPULT,
    "Harpoon cannon": _HARPOON_GUN.at(-8, 0, 1.05, -36) + _MOUNT,
    "Double Harpoon cannon": _HARPOON_GUN.at(-18, -8, 0.95, -46) + _HARPOON_GUN.at(-2, 10, 0.95, -26) + _MOUNT,
}

SKETCHES = _PEOPLE | _BEASTS | _BOATS | _AIRCRAFT | _BUILDINGS
