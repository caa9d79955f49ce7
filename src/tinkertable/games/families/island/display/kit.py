"""The parts of the printed kit."""

from collections.abc import Sequence

from tinkertable.common.errors import listed
from tinkertable.drawing.kit import Cutouts
from tinkertable.drawing.svg import Svg, at, fitted_text
from tinkertable.games.families.island.display import art, powers
from tinkertable.games.families.island.display.landscape import SIZE, offset, tile_picture, xy
from tinkertable.games.families.island.names import BACKS, PER_BACK, TOA, face_name
from tinkertable.games.families.island.rulebook import IslandRulebook, QuestRulebook, Tile

#: In inches.
_TILE, _TOKEN = 3.6, 0.6


def island(rules: IslandRulebook, dice: Sequence[int], has_marks: bool) -> list[Cutouts]:
    note = (
        "Cut out each hexagon."
        + " Its marks show which tokens to lay on it, face down, while they last. A Rahi goes on top." * has_marks
    )
    note += f" You also need {listed(f'a d{sides}' for sides in sorted({*dice}))}."
    tiles = [_tile(tile, has_marks) for tile in rules.tiles]
    return [Cutouts("Tiles", tiles, _TILE, note=note), pawns("Toa", infected=False)]


def pawns(title: str, infected: bool) -> Cutouts:
    return Cutouts(title, [art.pawn_icon(toa, infected) for toa in TOA], 0.7)


def tokens(quest_rules: QuestRulebook) -> Cutouts:
    faces = [face for face, count in enumerate(quest_rules.supply) for _ in range(count)]
    looks = [{"back": BACKS[face // PER_BACK], "face": face_name(face)} for face in faces]
    return two_sided(
        [powers.picture_of(one, quest_rules.source) for one in looks], [art.back(one["back"]) for one in looks]
    )


def two_sided(faces: Sequence[Svg], backs: Sequence[Svg]) -> Cutouts:
    return Cutouts("Tokens", [*map(art.icon, faces)], _TOKEN, [*map(art.icon, backs)])


def _tile(tile: Tile, has_marks: bool) -> Svg:
    marks, seen = [], list[int]()
    for place, back in tile.marks if has_marks else ():
        beside = seen.count(place) * complex(15, 9)
        marks.append(at(*xy(offset(place, 0) + beside), art.back(BACKS[back]), scale=0.62))
        seen.append(place)
    ink = "#fff" if tile.region in ("temple", "caves", "fire") else "#2a2622"
    name = fitted_text(0, -116, tile.name, 9, 66, fill=ink, font_weight=700)
    return art.icon(at(0, 0, tile_picture(tile, 0), *marks, name), SIZE * 3**0.5 + 4, 2 * SIZE + 4)
