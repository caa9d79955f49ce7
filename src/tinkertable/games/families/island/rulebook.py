# tinkertable: compiled
"""What is in the box, in the form that the rules read: the tiles, and the tokens with their powers."""

from __future__ import annotations

from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64, u64

from tinkertable.engine.fields.kinds import Shared
from tinkertable.games.families.island import names as n
from tinkertable.games.families.island import tiles

LANDING: Final[i64] = 0
TEMPLE: Final[i64] = 1
FAR: Final[i64] = 9999


class Tile:
    def __init__(self, name: str, region: str, paths: str, tokens: str = "") -> None:
        links = tiles.links_in(paths)
        self.name, self.region = name, region
        self.places: list[int] = [*links]
        self.portals: list[int] = [place for place in links if place < 6]
        self.links = [vec[i64](sorted(links.get(place, ()))) for place in range(int(n.PER_TILE))]
        self.marks: list[tuple[int, int]] = tiles.marks_in(tokens)


class IslandRulebook(Shared):
    def __init__(self, options: Any) -> None:
        super().__init__(options)
        name, region, ring = tiles.TEMPLE
        temple = Tile(name, region, ring + (tiles.OPEN_TEMPLE if options.temple_is_open else ""))
        self.tiles = [Tile(*tiles.LANDING), temple]
        self.tiles += [Tile(row.name, row.region, row.paths, row.tokens) for row in options.tiles]
        #: By tile and then place: a bit for each place that a path leads to.
        self.links = vec[u64]([sum([1 << int(place) for place in near]) for tile in self.tiles for near in tile.links])
        #: FAR for every space that an island can have. A search for routes starts from a copy.
        self.unreached = vec[i64]([int(FAR)] * len(self.links))
        self.players: i64 = options.players
        self.quiet_limit: i64 = options.quiet_limit
        self.deals_toa: bool = options.toa == "dealt"


class QuestRulebook(Shared):
    def __init__(self, options: Any) -> None:
        super().__init__(options)
        per_back = int(n.PER_BACK)
        supply = [0] * (6 * per_back)
        for which in range(6):
            supply[which] = getattr(options.mix, n.MASKS[which].lower())
            supply[int(n.TURAGA) * per_back + which] = options.mix.turaga
            supply[int(n.KEY) * per_back + which] = getattr(options, "keys", 0)
        for number, kind in enumerate((options.rahi.small, options.rahi.large, options.rahi.giant)):
            # Spread evenly over the class's strengths.
            span = kind.strongest - kind.weakest + 1
            for token in range(kind.count):
                strength = kind.weakest + (2 * token + 1) * span // (2 * kind.count)
                supply[(int(n.RAHI) + number) * per_back + strength] += 1
        #: How many tokens the box holds of each face, and of each back.
        self.supply = vec[i64](supply)
        self.totals = vec[i64]([sum(supply[back * per_back : (back + 1) * per_back]) for back in range(6)])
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
        hau, pakari, turaga = i64(0), i64(0), i64(0)
        for held in faces:
            face = i64(held)
            if face == n.HAU:
                hau = self.hau
            elif face == n.PAKARI:
                pakari = self.pakari
            elif face // n.PER_BACK == n.TURAGA:
                turaga += self.own_turaga if face % n.PER_BACK == toa else self.turaga
        return hau + pakari + turaga

    def die(self, faces: list[int]) -> i64:
        sides = self.plain
        for face in faces:
            if face == n.KAUKAU or face == n.KAKAMA:
                sides = max(sides, self.kaukau if face == n.KAUKAU else self.kakama)
        return sides
