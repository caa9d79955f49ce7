"""What a playtest was asked to do. It decides the result, whatever the machine."""

from dataclasses import dataclass

from tinkertable.engine.game import Game


@dataclass(frozen=True)
class Plan:
    game: Game
    #: One for each seat.
    bots: tuple[str, ...]
    games: int
    seed: int
    max_decisions: int
