"""Things that more than one doodle holds, wears or stands on.

Each is around the origin. Hand weapons point up, guns point right, and hats sit on the origin.
"""

from tinkertable.games.paperwar.display.doodles.outlines import box, oval, star
from tinkertable.games.paperwar.display.doodles.pencil import (
    GLASS,
    ORANGE,
    PAPER,
    PINK,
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

SPEAR = line("M0 46V-20", width=5.5) + shape("M0 -46Q13 -27 9 -20L0 -15L-9 -20Q-13 -27 0 -46Z", STEEL)
SWORD = shape("M-7 6L-8 -31L0 -45L8 -31L7 6Z", PAPER, 4) + line("M-12 7H12M0 7V20", width=6)
CLUB = shape("M-3 20L-11 -26C-13 -46 13 -46 11 -26L3 20Z", WOOD, 4) + line("M-11 -31H-17M11 -31H17M9 -19H15M-9 -19H-15")
BOW = line("M0 -33L-9 0L0 33", width=2.5) + rod("M0 -33Q32 0 0 33", width=4) + line("M-12 0H30")
BOW += shape("M27 -7L39 0L27 7Z", STEEL, 4)
HARPOON = line("M-20 0H22", width=5.5) + shape("M13 -11L37 0L13 11L19 0Z", PAPER, 4)
GUN = shape("M-14 -8H26V4H2L-1 17H-13Z", STEEL) + line("M27 -11V7", width=6)
MISSILE = (
    shape("M-6 -6L-22 -13L-18 0L-22 13L-6 6Z", YELLOW, 3.6)
    + shape(box(-15, -7, 9, 7), PAPER, 3.6)
    + shape("M9 -7Q19 -6 24 0Q19 6 9 7Z", YELLOW, 3.6)
)
BOMB = line("M5 -12Q8 -23 15 -21") + shape(oval(0, 2, 15), "#57534e") + shape(star(18, -22, 9, 6), YELLOW, 2)
SHIELD = shape("M-15 -15Q0 -13 0 -19Q0 -13 15 -15Q18 12 0 21Q-18 12 -15 -15Z")

PLUS = shape("M-7 -18H7V-7H18V7H7V18H-7V7H-18V-7H-7Z", PINK, 4)
STAR = shape(star(0, 0, 17), YELLOW, 3.5)
BOLT = shape("M-2 -22H13L5 -6H16L-9 24L-3 3H-14Z", YELLOW, 3.8)
COIN = shape(oval(0, 0, 13), YELLOW, 4) + line("M0 -5V5", width=4)
UP_ARROW = shape("M0 -19L17 1H7V17H-7V1H-17Z", YELLOW, 4)
FLAME = shape("M2 -26Q5 -14 11 -9L16 -17C28 4 18 20 0 20C-18 20 -26 4 -16 -13L-10 -6Q-10 -18 2 -26Z", ORANGE, 4)
FLAME += patch("M0 -6C14 6 10 16 0 16C-10 16 -14 6 0 -6Z", YELLOW)
DROP = shape("M0 -18C20 5 12 15 0 15C-12 15 -20 5 0 -18Z", WATER, 4)

CLOUD = shape("M-28 12C-46 12 -44 -9 -28 -7C-26 -20 -8 -20 -3 -11C4 -22 26 -19 27 -6C45 -9 46 12 28 12Z", PAPER)
WAVES = shape("M-45 -5Q-34 4 -23 -6Q-11 4 0 -6Q11 4 23 -6Q34 4 45 -5Q44 9 32 9H-32Q-44 9 -45 -5Z", WATER, 3.6)
FLAG = shape("M0 -30L26 -21L0 -11Z", width=4) + line("M0 -31V0")
CRATE = shape(box(-14, -13, 14, 13), WOOD, 4) + line("M-13 -12L13 12M13 -12L-13 12", width=3)
WHEEL = shape(oval(0, 0, 10), PAPER, 5.5) + dots((0, 0), size=5)
ROTOR = line("M0 0V16", width=5.5) + shape("M0 0C12 -9 34 -6 34 0C34 6 12 6 0 0Z", STEEL, 4).paired()

CROWN = shape("M-16 2L-21 -21L-9 -11L0 -25L9 -11L21 -21L16 2Z", YELLOW, 4)
HORNS = shape("M13 2Q34 0 32 -27Q24 -12 9 -12Z", PAPER, 4).paired()
HELMET = shape("M-29 6L-23 0C-23 -27 23 -27 23 0L29 6Z", STEEL)


def wizard_hat(colour: str, cone: str = "M-23 0L2 -47L23 0Z") -> Sketch:
    return shape(cone, colour) + shape(oval(0, 2, 32, 7), PAPER, 4) + patch(star(0, -16, 8))


def eye(x: float, y: float, size: float = 13) -> Sketch:
    return dots((x, y), size=size, colour=PAPER) + dots((x + size / 9, y), size=size / 2)


def eyes(x: float, y: float, apart: float = 10, size: float = 16) -> Sketch:
    whites = dots((x - apart, y), (x + apart, y), size=size, colour=PAPER)
    return whites + dots((x - apart + 1.5, y), (x + apart + 1.5, y), size=size / 2)


def bubbles(*places: tuple[float, float, float]) -> Sketch:
    return shape("".join(oval(*place) for place in places), GLASS, 3.4)


def portholes(y: float, *across: float, size: float = 9) -> Sketch:
    return dots(*((x, y) for x in across), size=size, colour=PAPER)
