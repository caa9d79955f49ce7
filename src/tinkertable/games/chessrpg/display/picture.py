# tinkertable: compiled
"""The ChessRPG table, drawn from a view."""

from functools import cache, lru_cache
from operator import itemgetter
from typing import Any

from tinkertable.common.errors import counted
from tinkertable.drawing.scene import Badge, Scene, Spot
from tinkertable.drawing.squares import SquareBoard
from tinkertable.drawing.svg import Svg
from tinkertable.engine.parts.table_style import Standing
from tinkertable.games.chessrpg.display import art
from tinkertable.games.chessrpg.options import ChessRPGOptions
from tinkertable.games.chessrpg.pieces import BLACK, SIDE_NAMES

ABILITIES = {
    "king": "Enemies next to it are frozen.",
    "queen": "While it has a clear line to the enemy king, he freezes nobody.",
    "bishop": "It can be swapped for one of its side's dead pieces.",
    "knight": "Friends next to it can also jump like a knight.",
    "rook": "Friends next to it cannot be attacked.",
    "pawn": "It can take the hit for a friend next to it.",
}
#: For each flag on a piece in the view: the kind whose ability sets it, its mark, its name and its meaning.
_CONDITIONS = {
    "guarded": ("rook", art.GUARDED, "Guarded", "cannot be attacked"),
    "knight_lent": ("knight", art.KNIGHT_LENT, "Knight-lent", "can also jump like a knight"),
    "frozen": ("king", art.FROZEN, "Frozen", "cannot move or attack"),
    "cancelled": ("queen", art.CANCELLED, "Cancelled", "is in a queen's sight, and freezes nobody"),
}
_LOOKS = ("kind", "seat", "attack", "health", "full_health", *_CONDITIONS)
_looks_in_view = itemgetter(*_LOOKS[:-1])
_NUMBERS = Badge("Attack, and health left", art.BASE_ICON)
_MARKS = [
    (kind, Badge(f"{name}: {meaning}", art.mark_icon(mark))) for kind, mark, name, meaning in _CONDITIONS.values()
]


def draw(view: dict[str, Any], facing: int, options: ChessRPGOptions) -> Scene:
    board, surface, empty = _empty(facing == BLACK)
    scene = Scene(
        *board.size, "ChessRPG board", below=[surface], attempt="{0}{1}", goal="Take the enemy king. There is no check."
    )
    spots, flipped = dict(empty), board.flipped
    cancelled, able = view["cancelling"].values(), vars(options.abilities)
    for square, piece in view["pieces"].items():
        spots[square], scene.pieces[square] = _occupied(
            flipped, square, able[piece["kind"]], *_looks_in_view(piece), square in cancelled
        )
    scene.below += [art.line_of_sight(*map(board.corner, ends)) for ends in view["cancelling"].items()]
    scene.spots += spots.values()
    if attack := view["attack"]:
        scene.above.append(board.arrow(attack["from"], attack["on"]))
    else:
        scene.advice = "Choose a piece to see what it can do."
        own = (piece["kind"] for piece in view["pieces"].values() if piece["seat"] == view["turn"])
        if able["bishop"] and view["dead"][view["turn"]] and "bishop" in own:
            scene.advice += " Choose a bishop to swap it for one of your dead."
    for side, dead in enumerate(view["dead"]):
        scene.emblems[side] = art.piece_icon("king", side)
        scene.badges[side] = [Badge(f"Dead {kind}", art.piece_icon(kind, side)) for kind in dead]
    scene.legend += [_NUMBERS, *[badge for ability, badge in _MARKS if able[ability]]]
    return scene


def standing(view: dict[str, Any], seat: int) -> Standing:
    left = sum(piece["seat"] == seat for piece in view["pieces"].values())
    return Standing(left, f"{counted(left, 'piece')} left")


# Most of a board is as it was a move ago, and a busy site draws hundreds a second.
@cache
def _empty(flipped: bool) -> tuple[SquareBoard, Svg, dict[str, Spot]]:
    board = SquareBoard(flipped=flipped)
    return board, board.surface(), {square: board.spot(square, f"{square}, empty") for square in board.names}


@lru_cache(maxsize=8192)
def _occupied(flipped: bool, square: str, is_able: bool, *looks: Any) -> tuple[Spot, Svg]:
    board, piece = SquareBoard(flipped=flipped), dict(zip(_LOOKS, looks, strict=True))
    has_ability = is_able and not piece["cancelled"]
    spot = board.spot(square, _label(square, piece), details=_details(piece, has_ability), owner=piece["seat"])
    return spot, board.on(square, art.piece(**piece))


def _label(square: str, piece: dict[str, Any]) -> str:
    conditions = [name.lower() for field, (_, _, name, _) in _CONDITIONS.items() if piece[field]]
    stats = [f"attack {piece['attack']}", f"health {piece['health']} of {piece['full_health']}"]
    return ", ".join([square, f"{SIDE_NAMES[piece['seat']]} {piece['kind']}", *stats, *conditions])


def _details(piece: dict[str, Any], has_ability: bool) -> tuple[str, ...]:
    ability = [ABILITIES[piece["kind"]]] if has_ability else []
    now = [f"{name}: it {meaning}." for field, (_, _, name, meaning) in _CONDITIONS.items() if piece[field]]
    return (*ability, *now)
