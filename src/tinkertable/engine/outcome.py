"""How a game ended."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Outcome:
    """The winning seats, none for a draw, and a short phrase such as "king taken"."""

    winners: tuple[int, ...]
    reason: str
