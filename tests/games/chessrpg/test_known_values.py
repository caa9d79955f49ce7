import random

import chess
import pytest

import tinkertable as tt
from support.play import names


def sequences(state, depth):
    if depth == 1:
        return len(state.legal_actions())
    total = 0
    for action in state.legal_actions():
        child = state.clone()
        child.apply(action)
        total += sequences(child, depth - 1)
    return total


@pytest.mark.parametrize(("depth", "count"), [(1, 44), (2, 1_936), (3, 82_858), (4, 3_539_514)])
def test_sequences_of_decisions_from_the_start(depth, count):
    assert sequences(tt.load("chessrpg").new_state(), depth) == count


def test_without_abilities_or_health_the_actions_are_pseudo_legal_chess_moves():
    options = {f"pieces.{kind}.health": 1 for kind in chess.PIECE_NAMES[1:]} | {"castling": False}
    game, choose = tt.load("chessrpg", options, preset="no-abilities"), random.Random(1).choice
    en_passants = promotions = 0
    for _ in range(200):
        state, board = game.new_state(), chess.Board()
        board.set_castling_fen("-")
        while state.outcome is None:
            moves = list(board.pseudo_legal_moves)
            assert names(state) == {move.uci() for move in moves}
            move = choose(moves)
            en_passants += board.is_en_passant(move)
            promotions += move.promotion is not None
            state.play(move.uci())
            board.push(move)
    assert en_passants
    assert promotions
