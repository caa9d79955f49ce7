import pytest

import tinkertable as tt
from tinkertable.options.values import changes_in


def changes(options=None, preset=None):
    return changes_in(tt.load("chessrpg", options, preset).options)


@pytest.mark.parametrize(
    "options",
    [{"pieces.knight.attack": 3}, {"pieces": {"knight": {"attack": 3}}}, {" Pieces.Knight.ATTACK ": " 3 "}],
)
def test_an_option_is_set_flat_nested_or_as_text_and_its_neighbours_keep_their_defaults(options):
    assert changes(options) == {"pieces.knight.attack": 3}


@pytest.mark.parametrize("word", ["false", "No", "OFF", "0", False])
def test_a_switch_takes_the_usual_words(word):
    assert changes({"castling": word}) == {"castling": False}


def test_a_choice_takes_any_letter_case():
    assert changes({"no-action": "Lose"}) == {"no_action": "lose"}


def test_options_are_laid_over_the_preset():
    assert changes({"rook_guards_king": True}, "no-fortress") == {
        "rook_guards_rooks": False,
        "bishop_swaps_for_bishop": False,
    }


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (
            {"pieces.night.attack": 3},
            "There is no option “pieces.night.attack”. Did you mean “pieces.knight.attack”?",
        ),
        ({"pieces.knight": 3}, "is a group of options. Name one, such as “pieces.knight.attack”."),
        ({"pieces.pawn.health": 0}, "pieces.pawn.health must be a whole number from 1 to 99, not “0”."),
        ({"pieces.pawn.health": 1.5}, "must be a whole number from 1 to 99, not “1.5”."),
        ({"pieces.pawn.health": True}, "must be a whole number from 1 to 99, not “true”."),
        ({"pieces.pawn.health": None}, "must be a whole number from 1 to 99"),
        ({"castling": "maybe"}, "castling must be true or false, not “maybe”."),
        ({"no_action": "win"}, "no_action must be pass, draw or lose, not “win”."),
        (["castling"], "Options are pairs of a name and a value"),
    ],
)
def test_a_bad_option_is_refused_with_the_cause(options, message):
    with pytest.raises(tt.InvalidOption) as refused:
        changes(options)
    assert message in str(refused.value)


def test_an_unknown_preset_gets_the_nearest_name():
    with pytest.raises(tt.InvalidOption, match="Did you mean “no-fortress”"):
        changes(preset="nofortress")
