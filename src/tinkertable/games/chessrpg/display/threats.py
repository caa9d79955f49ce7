"""The game has no check, so beginners are told when their king can be killed."""

from tinkertable.engine.listener import NONE
from tinkertable.engine.parts.table_style import Threat
from tinkertable.games.chessrpg.actions import PASS_FORM, SWAP_FORM
from tinkertable.games.chessrpg.pieces import KING
from tinkertable.games.chessrpg.refusals import the_piece
from tinkertable.games.chessrpg.rules import ChessRPGState
from tinkertable.games.common.actions import form_of, origin_of, target_of
from tinkertable.games.common.squares import SQUARE_NAMES, lowest


def threat_to_the_king(state: ChessRPGState, seat: int) -> Threat | None:
    """What the opponent could do if it were their move. A king that a pawn can shield is not in danger yet."""
    trial = state.clone()
    if trial.pending_attack != NONE and trial.actor != seat:
        trial.play("pass")
    if trial.outcome is not None or trial.pending_attack != NONE:
        return None
    trial.mover = trial.actor = 1 - seat
    king = lowest(trial.squares_of(seat, KING))
    for action in () if trial.shields_for(king) else trial.legal_actions():
        is_on_the_king = form_of(action) not in (SWAP_FORM, PASS_FORM) and target_of(action) == king
        if is_on_the_king and trial.would_arrive(origin := origin_of(action), king):
            words = f"The {the_piece(trial, origin)} can kill your king."
            return Threat(words, (SQUARE_NAMES[origin], SQUARE_NAMES[king]))
    return None
