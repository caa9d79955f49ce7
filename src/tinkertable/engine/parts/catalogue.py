"""What the side of a game's box would say, for someone who is choosing what to play."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class CatalogueEntry:
    #: The heading that it is listed under.
    family: str = "More games"
    #: Games are listed in this order, and the first is the one that newcomers are offered.
    place: int = 100
    #: How long a game takes people, under the rules as written. More players take longer.
    minutes: int | None = None
    difficulty: Literal["Easy", "Medium", "Hard"] | None = None
