"""A hint, and the review of a finished game."""

from dataclasses import dataclass


@dataclass
class Hint:
    action: str
    words: str
    #: SVG to draw over the board.
    overlay: str


@dataclass
class Review:
    #: SVG. None if the game was too short.
    graph: str | None
    #: Each turning point's step and description.
    points: list[tuple[int, str]]
    #: The graph's key: each seat's name and colour. Empty with two seats.
    seats: list[tuple[str, str]]


@dataclass
class CostlyDecision:
    #: How many steps had been played before it.
    step: int
    #: Such as "Blunder".
    verdict: str
    played: str
    better: Hint
