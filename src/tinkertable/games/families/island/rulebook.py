# tinkertable: compiled
"""What is in the box, in the form that the rules read: the tiles, and the tokens with their powers."""

from __future__ import annotations

from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from tinkertable.engine.fields.kinds import Shared
from tinkertable.games.families.island import tiles
from tinkertable.games.families.island.names import (
    HAU,
    KAKAMA,
    KAUKAU,
    KEY,
    MASKS,
    PAKARI,
    PER_BACK,
    PER_TILE,
    RAHI,
    TURAGA,
)

LANDING: Final[i64] = 0
TEMPLE: Final[i64] = 1


class Tile:
    def __init__(self, name: str, region: str, paths: str, tokens: str = "") -> None:
        links = tiles.links_in(paths)
        self.name, self.region = name, region
        self.places: list[int] = [*links]
        self.portals: list[int] = [place for place in links if place < 6]
        self.links = [vec[i64](sorted(links.get(place, ()))) for place in range(int(PER_TILE))]
        self.marks: list[tuple[int, int]] = tiles.marks_in(tokens)


class IslandRulebook(Shared):
    def __init__(self, options: Any) -> None:
        super().__init__(options)
        name, region, ring = tiles.TEMPLE
        temple = Tile(name, region, ring + (tiles.OPEN_TEMPLE if options.temple_is_open else ""))
        self.tiles = [Tile(*tiles.LANDING), temple]
        self.tiles += [Tile(row.name, row.region, row.paths, row.tokens) for row in options.tiles]
        self.players: i64 = options.players
        self.quiet_limit: i64 = options.quiet_limit
        self.deals_toa: bool = options.toa == "dealt"


class QuestRulebook(Shared):
    def __init__(self, options: Any) -> None:
        super().__init__(options)
        supply = [0] * int(6 * PER_BACK)
        for which in range(6):
            supply[which] = getattr(options.mix, MASKS[which].lower())
            supply[int(TURAGA * PER_BACK) + which] = options.mix.turaga
            supply[int(KEY * PER_BACK) + which] = getattr(options, "keys", 0)
        for number, kind in enumerate((options.rahi.small, options.rahi.large, options.rahi.giant)):
            # Spread evenly over the class's strengths.
            span = kind.strongest - kind.weakest + 1
            for token in range(kind.count):
                supply[
                    (int(RAHI) + number) * int(PER_BACK) + kind.weakest + (2 * token + 1) * span // (2 * kind.count)
                ] += 1
        #: By face, and by back.
        self.supply = vec[i64](supply)
        self.totals = vec[i64]([sum(supply[back * int(PER_BACK) : (back + 1) * int(PER_BACK)]) for back in range(6)])
        self.limits = vec[i64]([options.hand.kanohi, options.hand.turaga, getattr(options.hand, "keys", 0)])
        self.turaga: i64 = options.bonuses.turaga
        self.own_turaga: i64 = options.bonuses.own_turaga
        self.hau: i64 = options.bonuses.hau
        self.pakari: i64 = options.bonuses.pakari
        self.plain: i64 = options.dice.plain
        self.kaukau: i64 = options.dice.kaukau
        self.kakama: i64 = options.dice.kakama

    def bonus(self, faces: list[int], toa: i64) -> i64:
        """Masks of one kind do not add up."""
        total = (self.hau if int(HAU) in faces else i64(0)) + (self.pakari if int(PAKARI) in faces else i64(0))
        for face in faces:
            if face // PER_BACK == TURAGA:
                total += self.own_turaga if face % PER_BACK == toa else self.turaga
        return total

    def die(self, faces: list[int]) -> i64:
        sides = max(self.plain, self.kaukau) if int(KAUKAU) in faces else self.plain
        return max(sides, self.kakama) if int(KAKAMA) in faces else sides
