"""The ChessRPG table, drawn from a view."""

from typing import Any

from tinkertable.drawing.scene import Badge, Scene
from tinkertable.drawing.squares import SquareBoard
from tinkertable.games.chessrpg import art
from tinkertable.games.chessrpg.options import ChessRPGOptions
from tinkertable.games.chessrpg.pieces import BLACK, SIDE_NAMES

_ABILITIES = {
    "king": "Enemies next to it are frozen.",
    "queen": "While it has a clear line to the enemy king, he freezes nobody.",
    "bishop": "It can be swapped for one of its side's dead pieces.",
    "knight": "Friends next to it can also jump like a knight.",
    "rook": "Friends next to it cannot be attacked.",
    "pawn": "It can take the hit for a friend next to it.",
}
#: By the view's field: the ability behind it, its mark, its name and its meaning.
_CONDITIONS = {
    "guarded": ("rook", art.GUARDED, "Guarded", "cannot be attacked"),
    "knight_lent": ("knight", art.KNIGHT_LENT, "Knight-lent", "can also jump like a knight"),
    "frozen": ("king", art.FROZEN, "Frozen", "cannot move or attack"),
}
_LOOKS = ("kind", "seat", "health", "full_health", *_CONDITIONS)


def draw(view: dict[str, Any], facing: int, options: ChessRPGOptions) -> Scene:
    board = SquareBoard(flipped=facing == BLACK)
    scene = Scene(*board.size, "ChessRPG board", below=[board.surface()], attempt="{0}{1}")
    for square in board.names:
        piece = view["pieces"].get(square)
        if piece is None:
            scene.spots.append(board.spot(square, f"{square}, empty"))
            continue
        scene.pieces[square] = board.on(square, art.piece(**{field: piece[field] for field in _LOOKS}))
        scene.spots.append(
            board.spot(square, _label(square, piece), details=_details(piece, options), owner=piece["seat"])
        )
    if attack := view["attack"]:
        scene.above.append(board.arrow(attack["from"], attack["on"]))
    else:
        scene.advice = "Choose a piece to see what it can do."
        own = [piece["kind"] for piece in view["pieces"].values() if piece["seat"] == view["turn"]]
        if options.abilities.bishop and "bishop" in own and view["dead"][view["turn"]]:
            scene.advice += " Choose a bishop to swap it for one of your dead."
    for side, dead in enumerate(view["dead"]):
        scene.emblems[side] = art.piece_icon("king", side)
        scene.badges[side] = [Badge(f"Dead {kind}", art.piece_icon(kind, side)) for kind in dead]
    scene.legend = [Badge("Health left", art.HEALTH_ICON)] + [
        Badge(f"{name}: {meaning}", art.mark_icon(mark))
        for ability, mark, name, meaning in _CONDITIONS.values()
        if getattr(options.abilities, ability)
    ]
    return scene


def _label(square: str, piece: dict[str, Any]) -> str:
    conditions = [name.lower() for field, (_, _, name, _) in _CONDITIONS.items() if piece[field]]
    stats = [f"attack {piece['attack']}", f"health {piece['health']} of {piece['full_health']}"]
    return ", ".join([square, f"{SIDE_NAMES[piece['seat']]} {piece['kind']}", *stats, *conditions])


def _details(piece: dict[str, Any], options: ChessRPGOptions) -> tuple[str, ...]:
    ability = [_ABILITIES[piece["kind"]]] if getattr(options.abilities, piece["kind"]) else []
    now = [f"{name}: it {meaning}." for field, (_, _, name, meaning) in _CONDITIONS.items() if piece[field]]
    return (*ability, *now)
