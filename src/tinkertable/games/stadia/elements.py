"""The sides, the elements, the stats, and the two battle tables."""

from typing import Final

SIDE_NAMES: Final = ("Sun", "Moon")

ELEMENTS: Final = ("magic", "water", "fire", "tech", "wind", "earth", "life", "undead")
ELEMENT_COUNT: Final = 8
MAGIC: Final = 0
LIFE: Final = 6
UNDEAD: Final = 7

STATS: Final = ("attack", "defense", "speed", "luck")
#: For each face of the die, from 1, the stats that are added up.
BATTLE_TABLES: Final = {
    "standard": (("attack",), ("defense",), ("speed",), ("luck",), ("attack", "defense"), ("speed", "luck")),
    "pairs": tuple((one, other) for index, one in enumerate(STATS) for other in STATS[index + 1 :]),
}
FACES: Final = 6
