"""How a game ended, and who left it early."""

from dataclasses import dataclass
from typing import Literal

Cause = Literal["resignation", "time"]
#: An aborted game has no winner. An abandoned one is won by those who stay and are not out.
Stop = Literal["aborted", "abandoned"]


@dataclass(frozen=True, slots=True)
class Outcome:
    """The winning seats, none for a draw, and a short phrase such as "king taken"."""

    winners: tuple[int, ...]
    reason: str


@dataclass(frozen=True, slots=True)
class Departure:
    """A player who has lost by leaving. The seat is still played while two others stay."""

    seat: int
    #: How many actions had been played.
    after: int
    cause: Cause = "resignation"

    @property
    def deed(self) -> str:
        return "resigned" if self.cause == "resignation" else "ran out of time"
