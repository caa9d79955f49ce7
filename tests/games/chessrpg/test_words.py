import random
from textwrap import dedent

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tinkertable as tt
from support.chessrpg import placed, position
from support.play import after, names, refusal
from tinkertable.games.common.refusals import BY_VARIANT
from tinkertable.games.common.squares import SQUARE_NAMES
from tinkertable.options.declarations import specs_of

BOARD = "Ke1 Rh1 Ra1 Bb1 Qd1 Pd2 Pg2 Pb7 Rg7 kh8 pg3 rc8"


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("hello", "“hello” is not an action."),
        ("e4e5", "There is no piece on e4."),
        ("c8c7", "The rook on c8 is Black's, and it is White's turn."),
        ("g7g6", "The rook on g7 is next to the enemy king, so it is frozen and cannot move or attack."),
        ("d1d2", "The pawn on d2 is your own."),
        ("d1d4", "The queen on d1 cannot reach d4, because another piece is in the way."),
        ("d1c3", "The queen on d1 is not next to one of your knights, so it cannot jump like one."),
        ("b1b3", "a bishop moves along diagonals."),
        ("g2g3", "The pawn on g2 attacks diagonally, not straight ahead."),
        ("d2e3", "goes diagonally only to attack, and e3 is empty."),
        ("e1c1", "Castling needs empty squares between the king and the rook."),
        ("b7b8", "Add q, r, b or n"),
        ("b7c8q", "The rook on c8 would survive, so the pawn on b7 does not promote. Play b7c8."),
        ("d2d3q", "Only a pawn that arrives on the last rank promotes."),
        ("Q@b1", "White has no dead queen to bring back."),
        ("Q@d1", "Only a bishop can swap"),
        ("shield d2", "Nothing is under attack"),
        ("pass", "You may pass only when you have nothing else to play."),
    ],
)
def test_a_refusal_says_why(name, reason):
    assert reason in refusal(placed(BOARD), name)


def test_a_refusal_during_an_attack_asks_for_the_shield():
    state = after(placed("Qd1 Ke1 nd6 pd7 pa7 kh8"), "d1d6")
    assert refusal(state, "h8h7").endswith("First shield d7, or take the hit (pass).")
    assert "is not next to the knight on d6" in refusal(state, "shield a7")


@pytest.mark.parametrize("seed", range(10))
def test_every_illegal_move_in_play_has_its_own_reason(seed):
    state, rng = tt.load("chessrpg").new_state(), random.Random(seed)
    while state.outcome is None:
        origin, legal = rng.choice([*state.view(0)["pieces"]]), names(state)
        for name in [origin + target for target in SQUARE_NAMES] + [f"{kind}@{origin}" for kind in "QBP"]:
            assert name in legal or refusal(state, name) != BY_VARIANT
        state.apply(rng.choice(state.legal_actions()))


def test_a_position_is_written_as_a_diagram_and_its_facts():
    state = after(placed("Pe2 Pf5 Ke1 R3@h1 pd4 kh8", "dead: Q n"), "e2e4", "d4e3")
    assert state.position() == dedent("""\
        .  .  .  .  .  .  .  k
        .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .
        .  .  .  .  .  P  .  .
        .  .  .  p  P  .  .  .
        .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .
        .  .  .  .  K  .  .  R3
        turn: black
        dead: Q n
        unmoved: e1 h1
        double step: e4
        attack: d4e3
        quiet turns: 2""")
    assert position(state.position()).key() == state.key()


def test_a_position_is_read_as_people_type_it():
    typed = "\r\n\r\n.......k\r\n" + "........\r\n" * 6 + "\t....K..R3\r\n\r\nTurn :  BLACK\r\nDead: Q, n\r\n"
    assert position(typed).key() == placed("Ke1 R3@h1 kh8", "turn: black; dead: Q n").key()


@pytest.mark.parametrize(
    ("pieces", "facts", "reason"),
    [
        ("Ke1", "", "Black must have exactly one king."),
        ("Ke1 ke8 Xa1", "", "“X” on a1 is no piece."),
        ("Ke1 ke8 R6@a1", "", "The rook on a1 must have from 1 to 5 health."),
        ("Ke1 ke8 Pa8", "", "The pawn on a8 would have been promoted."),
        ("Ke1 ke8", "trun: black", "Did you mean “turn”?"),
        ("Ke1 ke8", "unmoved: a1", "No king or rook stands unmoved on a1."),
        ("Ke1 ke8", "double step: e5", "No pawn can just have stepped two squares to e5."),
        ("Ke1 ke8", "attack: e1e2", "is not an attack that a pawn could shield."),
        ("Ke1 ke8", ". . .", "A diagram has 8 ranks, and this one has 9."),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(pieces, facts, reason):
    with pytest.raises(tt.InvalidPosition) as refused:
        placed(pieces, facts)
    assert reason in str(refused.value)


@given(st.data())
def test_a_mangled_position_is_refused_or_playable(may_refuse, data):
    text = after(placed("Pe2 Pf5 Ke1 R3@h1 pd4 kh8", "dead: Q n"), "e2e4", "d4e3").position()
    place = data.draw(st.integers(0, len(text) - 1))
    with may_refuse(tt.InvalidPosition) as refusals:
        state = position(text[:place] + data.draw(st.text("KkPpR09.: \néİ٣", max_size=2)) + text[place + 1 :])
    if refusals:
        return
    assert position(state.position()).key() == state.key()
    for action in state.legal_actions():
        state.clone().apply(action)


def test_the_log_tells_a_shield_and_a_swap_in_sentences():
    history = tt.History(tt.load("chessrpg"), placed("Qd1 Ke1 nd6 pd7 bc8 kh8").position())
    for name in ("d1d6", "shield d7", "P@c8", "d1d6"):
        history.play(name)
    assert history.log() == [
        "White's queen on d1 attacks the knight on d6.",
        "Black's pawn on d7 shields the knight. The pawn on d7 dies.",
        "Black swaps the bishop on c8 for a dead pawn.",
        "White's queen on d1 attacks the knight on d6. The knight on d6 dies. White's queen moves to d6.",
    ]


def test_the_rules_page_shows_the_values_in_force():
    assert "| Knight | 3 | 4 |" in tt.load("chessrpg", {"pieces.knight.attack": 3}).rules_text()


@pytest.mark.parametrize("spec", specs_of(tt.load("chessrpg").options_class).values(), ids=lambda spec: spec.key)
def test_every_option_changes_the_rules_page(spec):
    other = spec.choices[-1] if spec.choices else not spec.default if spec.kind == "switch" else spec.default + 1
    assert tt.load("chessrpg", {spec.key: other}).rules_text() != tt.load("chessrpg").rules_text()


@pytest.mark.parametrize(("typed", "name"), [("d2-d4", "d2d4"), ("O-O", "e1g1"), ("0-0", "e1g1"), ("b7b8=Q", "b7b8q")])
def test_a_move_may_be_typed_as_chess_players_write_it(typed, name):
    assert placed(BOARD).parse(typed) == placed(BOARD).parse(name)
