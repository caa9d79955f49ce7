"""ChessRPG's house rules and presets."""

from typing import Literal

from tinkertable.engine.game import Preset
from tinkertable.games.chessrpg.pieces import KIND_NAMES
from tinkertable.options.declarations import OptionGroup, Options, option, quiet_turns


class Stats(OptionGroup):
    attack: int = option(1, "Attack", "The damage that its attack deals.", low=0, high=99)
    health: int = option(1, "Health", "The damage that it takes to kill it.", low=1, high=99)


class Pieces(OptionGroup):
    king: Stats = Stats(attack=5, health=1)
    queen: Stats = Stats(attack=4, health=2)
    bishop: Stats = Stats(attack=3, health=3)
    knight: Stats = Stats(attack=2, health=4)
    rook: Stats = Stats(attack=1, health=5)
    pawn: Stats = Stats(attack=1, health=1)


class Abilities(OptionGroup):
    king: bool = option(True, "King freezes", "Enemies next to a king cannot move or attack.")
    queen: bool = option(True, "Queen cancels", "A king in an enemy queen's sight freezes nobody.")
    bishop: bool = option(True, "Bishop swaps", "A bishop can change places with a dead piece.")
    knight: bool = option(True, "Knight lends", "Friends next to a knight have its move too.")
    rook: bool = option(True, "Rook guards", "Friends next to a rook cannot be attacked.")
    pawn: bool = option(True, "Pawn shields", "A pawn can take the hit for a friend next to it.")


class ChessRPGOptions(Options):
    pieces: Pieces = Pieces()
    abilities: Abilities = Abilities()
    rook_guards_rooks: bool = option(True, "Rooks guard each other", "Two side by side cannot be attacked.")
    rook_guards_king: bool = option(True, "Rooks guard the king", "Off, the king is never out of reach.")
    bishop_swaps_for_bishop: bool = option(True, "A bishop can swap for a bishop", "That heals it in full.")
    frozen_bishop_swaps: bool = option(True, "A frozen bishop can swap")
    frozen_pawn_shields: bool = option(True, "A frozen pawn can shield")
    castling: bool = option(True, "Castling")
    en_passant: bool = option(True, "En passant")
    no_action: Literal["pass", "draw", "lose"] = option(
        "pass", "With nothing to play", "Two passes in a row are a draw."
    )
    draw_after_quiet_turns: int = quiet_turns(
        100, "Turns in a row without a death, counting each player's. 0 means never."
    )


PRESETS = {
    "balanced": Preset(
        "Balanced", "A rook cannot guard the king, so few games are drawn.", {"rook_guards_king": False}
    ),
    "no-fortress": Preset(
        "No fortress",
        "Rooks guard neither each other nor the king, and a bishop cannot heal itself.",
        {"rook_guards_rooks": False, "rook_guards_king": False, "bishop_swaps_for_bishop": False},
    ),
    "no-abilities": Preset(
        "No abilities",
        "Attack and health alone: a gentle first game.",
        {f"abilities.{kind}": False for kind in KIND_NAMES},
    ),
    "one-hit": Preset(
        "One hit",
        "Every ability, but any attack kills, as in chess.",
        {f"pieces.{kind}.health": 1 for kind in KIND_NAMES},
    ),
}
