"""Bodies for invented units, each with a clear space for an initial."""

from dataclasses import dataclass

from tinkertable.games.paperwar.display.doodles import props
from tinkertable.games.paperwar.display.doodles.outlines import box, oval
from tinkertable.games.paperwar.display.doodles.pencil import (
    GLASS,
    ORANGE,
    OWNER,
    PAPER,
    STEEL,
    WOOD,
    Sketch,
    dots,
    line,
    rod,
    shape,
)
from tinkertable.games.paperwar.display.doodles.props import eye, eyes


@dataclass(frozen=True)
class Body:
    sketch: Sketch
    #: Where a hat sits, if one would suit it.
    top: tuple[float, float] | None
    #: Where the initial goes.
    chest: tuple[float, float]
    #: Words in a name that ask for this body.
    suits: str = ""
    #: How far to the side things are held, so that they do not hide a face or a wing.
    reach: float = 37


_LEGS = line("M12 26V43H23", width=5.5).paired()
_WHEELS = props.WHEEL.at(22, 34).paired()


def walkers(trim: str) -> list[Body]:
    person = (
        _LEGS
        + shape("M-14 -8H14L27 31H-27Z")
        + shape(oval(0, -22, 17, 16), PAPER)
        + dots((-5, -24), (7, -24), size=5.5)
    )
    robot = _LEGS + shape(box(-26, -6, 26, 30)) + shape(box(-19, -32, 19, -6), trim) + dots((-7, -19), (8, -19))
    egg = _LEGS + shape("M0 -34C26 -34 42 32 0 32C-42 32 -26 -34 0 -34Z") + eyes(0, -13, 9, 15)
    cat = (
        _LEGS
        + shape("M8 -25L27 -39L28 -12Z", trim, 4).paired()
        + shape("M-29 -8C-29 -35 29 -35 29 -8V18Q29 32 0 32Q-29 32 -29 18Z")
        + eyes(0, -11, 11, 15)
    )
    return [
        Body(
            person + line("M-4 -15Q1 -12 6 -15", width=3),
            (0, -34),
            (0, 14),
            "guy man girl king queen knight ninja pirate witch wizard",
        ),
        Body(robot, (0, -33), (0, 12), "bot mech droid"),
        Body(egg, (0, -30), (0, 13), "pak egg blob"),
        Body(cat, (0, -27), (0, 14), "cat dog fox wolf lion tiger"),
    ]


def giants(trim: str) -> list[Body]:
    dinosaur = (
        shape("M-40 8L-39 -14L-27 -9L-20 -28L-9 -15L2 -30L8 -8Z", trim, 4)
        + shape("M-47 20Q-30 -14 4 -12V-24C4 -44 42 -42 42 -22Q42 -12 25 -12L24 44H8V33H-12V44H-28V26Z")
        + eye(22, -28, 12)
    )
    ogre = (
        shape(box(7, 26, 28, 45), trim).paired()
        + shape("M-36 8C-42 -46 42 -46 36 8Q36 36 0 36Q-36 36 -36 8Z")
        + eye(0, -15, 22)
        + shape("M14 0L22 -14L26 2Z", PAPER, 3).paired()
    )
    return [
        Body(dinosaur, (20, -38), (-3, 11), "rex saur dino dragon", 51),
        Body(ogre, (0, -30), (0, 16), "ogre troll giant titan", 45),
    ]


def vehicles(trim: str) -> list[Body]:
    truck = shape("M-40 -18H12V-8H30L41 10V32H-40Z") + shape("M17 -1H27L33 11H17Z", trim, 3) + _WHEELS
    tank = (
        shape("M-18 -8C-18 -34 18 -34 18 -8Z", trim)
        + shape("M-38 26L-30 -10H30L38 26Z")
        + rod("M-32 34H32", STEEL, 12)
        + dots((-30, 34), (-10, 34), (10, 34), (30, 34), size=6)
    )
    return [Body(truck, None, (-10, 3), "truck jeep bus car van", 47), Body(tank, None, (0, 8), "tank", 43)]


def fliers(trim: str) -> list[Body]:
    bat = (
        shape("M18 -6L46 -32Q52 -6 44 14Q36 4 32 18L18 14Z", trim).paired()
        + shape(oval(0, 2, 25, 31))
        + eyes(0, -12, 8, 13)
    )
    moth = (
        shape("M14 0C26 -50 62 -24 36 2C56 26 28 42 14 12Z", trim).paired()
        + shape(oval(0, 2, 22, 33))
        + eyes(0, -14, 8, 12)
    )
    saucer = (
        line("M14 24L22 38").paired()
        + shape("M-21 -6C-24 -40 24 -40 21 -6Z", GLASS)
        + dots((-6, -18), (7, -18))
        + shape(oval(0, 9, 45, 19))
        + dots((-29, 8), (29, 8), size=9, colour=trim)
    )
    return [
        Body(bat, (0, -27), (0, 12), "bat dragon bird hawk eagle"),
        Body(moth, (0, -28), (0, 11), "moth fly bee wasp fairy"),
        Body(saucer, None, (0, 9), "ufo saucer alien ship jet plane copter bomber", 44),
    ]


def balloons(trim: str) -> list[Body]:
    balloon = (
        line("M12 16L10 32").paired()
        + shape(box(-14, 30, 14, 45), trim)
        + shape("M-12 19C-42 -2 -36 -44 0 -44C36 -44 42 -2 12 19Z")
    )
    return [Body(balloon, None, (0, -13), reach=34)]


def paddlers(trim: str) -> list[Body]:
    octopus = (
        rod("M16 16Q26 42 38 26M6 20L10 38", OWNER, 6).paired() + shape(oval(0, -4, 29, 30)) + eyes(0, -16, 10, 14)
    )
    duck = (
        shape("M28 -27L47 -19L28 -12Z", ORANGE, 4)
        + shape("M-42 -8Q-24 2 0 -6C-12 -46 46 -46 28 -8C48 20 26 38 -4 38Q-42 38 -42 -8Z")
        + eye(18, -23, 12)
    )
    turtle = shape(oval(34, 4, 13, 12), trim) + dots((37, 1), size=5.5) + shape("M-42 30C-44 -36 32 -36 30 30Z")
    return [
        Body(octopus, (0, -32), (0, 8), "octopus squid kraken", 42),
        Body(duck, (14, -35), (-4, 15), "duck goose swan", 54),
        Body(turtle, None, (-6, 8), "turtle frog croc", 55),
    ]


def seafarers(trim: str) -> list[Body]:
    fish = (
        shape("M-22 4L-46 -20Q-38 4 -46 26Z", trim)
        + shape("M-30 4C-10 -36 34 -30 44 4C34 38 -10 42 -30 4Z")
        + eye(27, -2)
    )
    tug = (
        shape(box(-22, -24, 16, 0), trim)
        + dots((-11, -13), (5, -13))
        + shape("M-43 -2H45Q40 26 28 36H-30Q-41 22 -43 -2Z")
    )
    return [
        Body(fish, (8, -23), (2, 5), "fish shark eel whale kraken dolphin", 52),
        Body(tug, None, (0, 15), "boat ship ferry raft carrier", 46),
    ]


def towers(trim: str) -> list[Body]:
    keep = shape("M-26 45L-22 -8L-30 -14V-34H-17V-25H-7V-34H7V-25H17V-34H30V-14L22 -8L26 45Z")
    keep += shape("M-9 45C-10 20 10 20 9 45Z", trim, 4)
    hut = shape(box(-28, 0, 28, 45)) + shape("M-40 2Q-14 -10 0 -36Q14 -10 40 2Z", trim)
    pyramid = shape("M-43 45L-14 -24H14L43 45Z") + shape(box(-20, -32, 20, -20), trim)
    return [
        Body(keep, (0, -34), (0, 3), "tower fort castle wall"),
        Body(hut, (0, -30), (0, 24), "hut house farm", 42),
        Body(pyramid, (0, -33), (0, 17), "pyramid temple shrine"),
    ]


def workshops(trim: str) -> list[Body]:
    door = shape("M8 45V24Q19 8 30 24V45Z", WOOD, 4)
    factory = shape(box(-37, -34, -21, 0), trim) + shape("M-42 45V-6H-14L12 -24V-6L42 -24V45Z")
    barn = shape("M-38 45V-4L0 -30L38 -4V45Z") + rod("M-42 -2L0 -31L42 -2", trim, 7)
    return [
        Body(factory + door, (-29, -35), (-17, 20), "factory lab works", 46),
        Body(barn + door, (0, -34), (-15, 19), "barn barracks stable house", 46),
    ]
