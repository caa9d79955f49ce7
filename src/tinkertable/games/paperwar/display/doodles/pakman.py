"""The Pakman army, whose people are plump gumdrops with a sprout on top and big feet."""

from tinkertable.games.paperwar.display.doodles import props
from tinkertable.games.paperwar.display.doodles.outlines import box, oval, star
from tinkertable.games.paperwar.display.doodles.pencil import (
    BLUE,
    GLASS,
    GRAPHITE,
    ORANGE,
    OWNER,
    PAPER,
    PINK,
    RED,
    STEEL,
    WATER,
    WOOD,
    YELLOW,
    Sketch,
    dots,
    line,
    patch,
    rod,
    shape,
)
from tinkertable.games.paperwar.display.doodles.props import bubbles, eye, eyes, portholes

_BODY = shape("M0 -27C22 -27 31 -6 31 9C31 27 14 30 0 30C-14 30 -31 27 -31 9C-31 -6 -22 -27 0 -27Z")
_FACE = eyes(1, -3, 10, 17) + line("M-7 13Q1 21 9 13", width=4)
_FEET = line("M12 28V40").paired() + shape("M8 45Q8 35 17 37Q27 39 27 45Z", PAPER, 4).paired()
_SPROUT = line("M0 -27Q-2 -37 5 -41") + shape(oval(10, -41, 6), YELLOW, 3.6)
_PAK = _FEET + _BODY + _FACE
_FROWN = line("M-17 -15L-3 -9M19 -15L5 -9", width=4)

_WARRIOR = _PAK + _FROWN + props.SWORD.at(41, 8, 1.2, 6)
_BANDANA = shape("M-22 -18L-42 -30L-38 -17L-45 -6Z", YELLOW, 3.6) + rod("M-21 -18Q0 -24 21 -18", YELLOW, 5)
_FEATHERED_CAP = shape("M-8 -30Q-12 -52 -34 -52Q-30 -32 -8 -30Z", YELLOW, 4) + shape(
    "M-29 -13Q-22 -36 0 -36Q14 -34 32 -20Z", WOOD
)
_SCUBA = (
    shape("M-42 20V-8Q-35 -20 -27 -8V20Z", YELLOW)
    + shape("M6 27L38 36L30 47L8 40Z", YELLOW, 4).paired()
    + _BODY
    + rod("M4 17Q-22 20 -22 -6V-38L-13 -42", PAPER, 4)
    + shape("M-10 -15H24Q32 -4 24 7H11L7 3L3 7H-10Q-17 -4 -10 -15Z", GLASS, 4)
    + dots((-1, -5), (17, -5))
)
_PEOPLE = {
    "Pakman": line("M29 8L41 -6M-29 10L-40 20") + _SPROUT + _PAK,
    "Pak Warrior": _SPROUT + _WARRIOR + _BANDANA,
    "Pak Soldier": props.HORNS.at(0, -24)
    + _WARRIOR
    + shape("M-27 -14C-22 -42 22 -42 27 -14Z", STEEL)
    + shape(oval(-28, 18, 16), WOOD)
    + dots((-28, 18), size=9),
    "Pak Medic": _PAK
    + shape("M-24 -17L-30 -47Q0 -56 30 -47L24 -17Q0 -24 -24 -17Z", PAPER)
    + line("M0 -45V-28M-9 -36H9", PINK, 8)
    + props.PLUS.at(36, 20, 0.85),
    "Pak Archer": _PAK + _FEATHERED_CAP + props.BOW.at(35, 6, 0.95),
    "Pak Sniper": _PAK
    + _FEATHERED_CAP
    + shape("M-20 -10H22L20 3Q10 9 3 -2H-1Q-8 9 -18 3Z", GRAPHITE, 3)
    + line("M-13 -2L-9 -6M9 -2L13 -6", PAPER, 2.5)
    + (line("M20 0H54V-6", width=7) + rod("M16 -11H30", GLASS, 4) + shape("M-18 0L26 -4V6H2L-16 14Z", WOOD, 4)).at(
        14, 20, 1, -16
    ),
    "Scuba Pak": _SCUBA + bubbles((8, -42, 5), (30, -35, 8)),
    "Harpoon Scuba Pak": _SCUBA
    + props.HARPOON.at(38, -10, 1.15, -76)
    + shape(box(-14, -5, 14, 5), STEEL, 4).at(32, 16, 1, -76),
}

_WIZ = (
    _BODY.at(0, 2, 1.12)
    + eyes(1, 2, 10, 15)
    + shape("M1 14Q12 10 19 21Q8 26 1 19Q-6 26 -17 21Q-10 10 1 14Z", PAPER, 2.4)
)
_TITAN = (
    shape("M6 24H26L30 46H6Z", STEEL).paired()
    + rod("M24 4Q44 6 41 -14", OWNER, 9).paired()
    + shape(oval(40, -20, 10), PAPER).paired()
    + _BODY.at(0, 3, 1.08)
    + eyes(1, -2, 10, 16)
    + _FROWN.at(0, 1)
    + shape(box(-12, 14, 14, 23), PAPER, 3.4)
    + shape("M-24 -17L-27 -45L-6 -24Z", RED, 4)
    + shape("M24 -17L27 -45L6 -24Z", YELLOW, 4)
    + shape("M-12 -23L0 -52L12 -23Z", BLUE, 4)
)
_WIZARDS = {
    "Red Wiz": _FEET.at(0, 3)
    + _WIZ
    + props.wizard_hat(RED, "M-25 0L2 -42L25 0Z").at(0, -19)
    + line("M44 -8V47")
    + props.FLAME.at(45, -22, 0.7),
    "Blu Wiz": _WIZ
    + props.WAVES.at(2, 41)
    + props.wizard_hat(BLUE, "M23 0C18 -30 2 -50 -20 -44Q-34 -40 -38 -26Q-14 -36 -23 0Z").at(0, -19)
    + props.DROP.at(47, 4, 0.85),
    "Yelo Wiz": props.CLOUD.at(0, 36)
    + _WIZ
    + props.wizard_hat(YELLOW, "M-23 0L-11 -34L26 -47L12 -28L23 0Z").at(0, -19)
    + props.BOLT.at(47, 2, 0.9),
    "Pak Titan": _TITAN,
}

_BEAK = shape("M26 -6L46 3L26 12Z", ORANGE, 4)
_FLIERS = {
    "Pak Bird": line("M-4 26V38M10 26V38")
    + shape("M-22 0L-44 -8L-38 6L-44 16L-22 16Z", PAPER, 4)
    + _BEAK
    + shape(oval(3, 3, 28, 26))
    + shape("M0 6Q6 -24 -22 -40Q-22 -32 -32 -29Q-24 -4 0 6Z", PAPER)
    + eye(17, -4, 15),
    "Pak Eagle": shape("M10 -6Q24 -36 48 -44Q50 -24 42 -19L47 -11L37 -4L39 5L14 20Z").paired()
    + shape("M-8 26L-18 45L0 40L18 45L8 26Z", PAPER, 4)
    + shape(oval(0, 10, 20, 22))
    + shape("M-17 2C-22 -34 22 -34 17 2L9 -1L0 7L-9 -1Z", PAPER, 4)
    + shape("M-7 -7H7L0 9Z", YELLOW, 3)
    + line("M-10 -17L-4 -13M10 -17L4 -13", width=5),
    "Pak Blimp": shape("M-24 -12L-46 -36L-43 -12L-46 12Z", YELLOW)
    + line("M-8 12V24M18 12V24")
    + shape("M-16 23H26L21 39H-11Z", WOOD)
    + shape(oval(5, -12, 42, 26))
    + shape("M-37 -12Q5 -30 47 -12Q5 6 -37 -12Z", PAPER, 3),
    "Pak Copter": props.ROTOR.at(0, -39, 1.3)
    + line("M12 26L18 43M8 43H32").paired()
    + shape(box(26, 4, 46, 18), STEEL, 4).paired()
    + _BODY.at(0, 3)
    + shape("M-22 4C-22 -22 22 -22 22 4Q0 12 -22 4Z", GLASS, 4)
    + dots((-7, -3), (9, -3), size=8),
}

_SWIMMERS = {
    "Amphibious Bus": shape("M-45 -20Q-45 -28 -36 -28H24Q33 -28 35 -6L46 -2V24H-45Z")
    + shape(box(-36, -19, -20, -3) + box(-13, -19, 3, -3) + box(10, -19, 26, -3), PAPER, 3)
    + rod("M-26 -33V-42H-16", YELLOW, 4)
    + props.WAVES.at(0, 33)
    + props.WHEEL.at(-24, 24)
    + props.WHEEL.at(24, 24),
    "Whaley": rod("M16 -12Q14 -42 0 -34M16 -12Q18 -42 32 -34", WATER, 4)
    + shape(
        "M47 16C47 -22 -8 -20 -16 6Q-26 16 -29 -4Q-16 -8 -17 -24Q-28 -22 -33 -15"
        "Q-38 -22 -48 -22Q-50 -8 -41 -3C-42 32 -18 41 12 41Q47 41 47 16Z"
    )
    + shape("M46 22Q24 30 4 22Q0 36 12 41Q42 41 46 22Z", PAPER, 3.4)
    + eye(22, 8),
    "Pak Ship": line("M-6 -20V-46", width=4)
    + shape("M-6 -46L-28 -39L-6 -32Z", YELLOW, 3.6)
    + rod("M8 -8L37 -22", STEEL, 7)
    + shape("M-28 8C-30 -36 20 -36 18 8Z")
    + eyes(-4, -8, 8, 13)
    + shape("M-46 -6Q-34 8 0 8Q34 8 47 -4C44 28 28 40 0 40C-28 40 -44 28 -46 -6Z")
    + portholes(23, -18, 0, 18),
}

_FISH = shape("M18 0Q4 -19 -10 -2L-21 -10V10L-10 2Q4 19 18 0Z", width=3.4) + dots((7, -1), size=5, colour=PAPER)
_BOWL = (
    shape("M-25 -28C-54 -8 -44 28 -22 34H22C44 28 54 -8 25 -28Z", GLASS)
    + patch("M-36 -9Q-18 -17 0 -10Q18 -3 36 -10C44 10 34 26 21 31H-21C-34 26 -44 10 -36 -9Z", WATER)
    + shape(box(-31, -36, 31, -25) + "M-28 31H28L36 46H-36Z")
)
_POT = shape("M-26 12C-46 26 -30 45 -18 45H18C30 45 46 26 26 12Z") + shape(box(-32, 5, 32, 15), PAPER, 4)
_BUILDINGS = {
    "Pakdome": _SPROUT.at(0, 0, 1.1)
    + shape("M-46 38C-50 -50 50 -50 46 38Z")
    + shape("M-13 38C-16 2 16 2 13 38Z", PAPER)
    + shape(oval(-27, 9, 7) + oval(27, 9, 7) + oval(0, -10, 7), YELLOW, 3.4),
    "Aquarium": _BOWL + _FISH.at(1, 9, 1.15),
    "Super Aquarium": props.CROWN.at(0, -35, 1.1)
    + rod("M20 -32Q42 -62 49 -26", WATER, 5).paired()
    + _BOWL
    + _FISH.at(-10, 0, 0.9)
    + _FISH.mirrored().at(11, 18, 0.85),
    "Skydock": shape("M-20 46L-9 -8H9L20 46Z")
    + props.CLOUD.at(0, 20, 0.95)
    + shape("M-18 -22C-18 -52 18 -52 18 -22Z", GLASS)
    + shape("M-47 -24H47Q36 -3 0 -3Q-36 -3 -47 -24Z")
    + portholes(-14, -20, 0, 20, size=7),
    "Bubble Fountain": _POT
    + bubbles((-17, -12, 12), (16, -27, 17), (-20, -39, 7), (37, -3, 6))
    + line("M7 -29Q9 -36 16 -37", WATER, 4),
    "Sky Fountain": rod("M-14 6L-20 -18M14 6L20 -18", GLASS, 3)
    + _POT
    + props.CLOUD.at(0, -28, 1.1)
    + props.UP_ARROW.at(0, -14, 0.95),
    "Cannon": line("M-36 -2Q-46 -10 -40 -20", width=4)
    + (shape("M-22 -20L36 -14V14L-22 20C-48 20 -48 -20 -22 -20Z") + shape(box(34, -18, 45, 18), STEEL)).at(
        0, -8, 1, -25
    )
    + shape(oval(-8, 24, 21), WOOD)
    + line("M-8 4V44M-26 14L10 34M-26 34L10 14", width=3.4),
    "Bunker": shape("M-46 26L-34 -14Q-32 -24 -20 -24H20Q32 -24 34 -14L46 26Z")
    + shape(box(-23, -11, 23, 3), GRAPHITE)
    + portholes(-4, -6, 6, size=8)
    + shape(oval(-33, 27, 13, 9) + oval(33, 27, 13, 9), WOOD, 4)
    + shape(oval(-11, 29, 11, 9) + oval(11, 29, 11, 9), WOOD, 4),
    "Supernuke": shape("M16 6Q38 18 37 46L14 32Z", YELLOW).paired()
    + shape(box(-11, 30, 11, 43), STEEL)
    + shape("M0 -48C28 -30 28 10 17 34H-17C-28 10 -28 -30 0 -48Z")
    + shape("M0 -48Q14 -39 19 -24H-19Q-14 -39 0 -48Z", PAPER)
    + shape(star(0, 3, 17, 8, 0.6), YELLOW, 3),
}

SKETCHES: dict[str, Sketch] = _PEOPLE | _WIZARDS | _FLIERS | _SWIMMERS | _BUILDINGS
