"""Tables as the tests set them."""

import tinkertable as tt
from tinkertable.tables.changes.new_tables import with_tokens

#: ChessRPG that random play does not finish.
ENDLESS = {"draw_after_quiet_turns": 0} | {
    f"pieces.{kind}.health": 99 for kind in ("king", "queen", "rook", "bishop", "knight", "pawn")
}


def table_of(game="chessrpg", players=None, control=None, options=None):
    """Each person is at a screen of their own."""
    game = tt.load(game, options) if isinstance(game, str) else game
    return with_tokens(tt.History(game), players or ["human"] * game.players, control)[0]


def played(table, *names):
    for name in names:
        table = table.played([table.actor], name, by_bot=table.actor not in table.people)
    return table


def first_action(table):
    state = table.history.state
    return state.action_name(state.legal_actions()[0])
