import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tinkertable as tt
from support.chessrpg import placed
from tinkertable.engine.records import HouseRules, position_or_record
from tinkertable.games.chessrpg.game import ChessRPG


def played():
    history = tt.History(tt.load("chessrpg", {"pieces.knight.attack": 3}), placed("Qd1 Ke1 kd6 pd7").position())
    for name in ("d1d6", "shield d7", "d6d7", "d1d7"):
        history.play(name)
    return history


def edited(**changes):
    return json.dumps(json.loads(played().record().dumps()) | changes)


def opened(content, **how):
    return tt.History.replay(tt.Record.loads(content), **how)


def test_a_record_holds_its_versions_every_option_the_start_the_actions_and_the_outcome():
    data = json.loads(played().record().dumps())
    assert (data["format"], data["game"], data["rules_version"]) == (1, "chessrpg", 1)
    assert (data["options"]["pieces.knight.attack"], data["options"]["castling"]) == (3, True)
    assert data["actions"] == ["d1d6", "shield d7", "d6d7", "d1d7"]
    assert data["outcome"] == {"winners": [0], "reason": "king taken"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_a_record_opens_however_an_editor_saved_it(encoding, tmp_path):
    (tmp_path / "game.json").write_bytes(played().record().dumps().replace("\n", "\r\n").encode(encoding))
    assert tt.History.replay(tt.Record.read(tmp_path / "game.json")).state.key() == played().state.key()


def test_a_record_opens_after_a_chat_or_another_program_has_retyped_it():
    retyped = edited(tinkertable="Record ", format=1.0, game=" ChessRPG", rules_version="1")
    assert opened(f"```json\n{retyped}\n```\n").outcome == played().outcome


def test_house_rules_open_only_for_their_own_game():
    saved = HouseRules(game="ChessRPG", options={"castling": False})
    assert saved.options_for("chessrpg") == {"castling": False}
    with pytest.raises(tt.InvalidOption, match="are for “ChessRPG”, not other"):
        saved.options_for("other")


def test_a_record_from_before_an_option_existed_plays_with_its_default():
    assert opened(edited(options={})).outcome == played().outcome


def test_a_resignation_is_kept():
    history = tt.History(tt.load("chessrpg"))
    history.resign(0)
    again = opened(history.record().dumps())
    assert (again.outcome.winners, again.actor, again.result()) == ((1,), None, "Black wins: White resigned.")


def test_an_agreed_draw_is_kept():
    history = tt.History(tt.load("chessrpg"))
    history.agree_draw()
    again = opened(history.record().dumps())
    assert (again.outcome, again.actor, again.result()) == (tt.Outcome((), "agreed"), None, "A draw: agreed.")


def played_out(history, seed):
    player = tt.bot("random", seed)
    while history.actor is not None:
        history.play(history.state.action_name(player.choose(history.state)))
    return history


def test_with_three_seats_play_goes_on_and_whoever_left_cannot_win():
    results = set()
    for seed in range(20):
        history = tt.History(tt.load("bohrok", {"players": 3}))
        history.resign(1, "time")
        played_out(history, seed)
        again = opened(history.record().dumps())
        assert (again.departures, again.outcome) == (history.departures, history.outcome)
        assert history.outcome.winners == tuple(seat for seat in history.state.outcome.winners if seat != 1)
        results.add(history.result())
    assert "Nobody wins: the game was won for a player who had left." in results


def test_the_last_to_stay_wins():
    history = tt.History(tt.load("bohrok", {"players": 3}))
    history.resign(0)
    with pytest.raises(tt.IllegalAction, match="already left"):
        history.resign(0)
    history.resign(2, "time")
    assert (history.outcome, history.result()) == (tt.Outcome((1,), "time"), "Player 2 wins: Player 3 ran out of time.")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"actions": ["d1d6", "shield a7"]}, "goes wrong at action 2, “shield a7”. Only a pawn can shield"),
        ({"actions": ["d1d6", 7]}, "damaged at actions number 2"),
        ({"outcome": None}, "outcome is not what its 4 actions give. White wins"),
        ({"departures": [{"seat": 0, "after": 4}]}, "goes wrong at the resignation"),
        ({"departures": [{"seat": 0, "after": 1}]}, "goes wrong at action 2, “shield d7”. The game is over"),
        ({"departures": [{"seat": 0, "after": 1, "cause": "rain"}]}, "damaged at departures number 1 cause"),
        ({"drawn": True}, "goes wrong at the resignation or draw"),
        ({"format": 4}, "comes from a newer version of Tinkertable"),
        ({"format": 4, "actions": {}}, "comes from a newer version of Tinkertable"),
        ({"rules_version": 2}, "comes from a newer version of ChessRPG"),
        ({"options": {"dragons": 1}}, "may come from a newer version"),
        ({"game": "chess"}, "Did you mean “chessrpg”"),
        ({"start": "k"}, "A diagram has 8 ranks"),
        ({"tinkertable": "map"}, "this file does not"),
    ],
)
def test_a_damaged_or_newer_record_is_refused_with_the_cause(changes, message):
    with pytest.raises(tt.InvalidRecord) as refused:
        opened(edited(**changes))
    assert message in str(refused.value)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ('{"a":\n', "line 2"),
        ("[" * 10**5, "nested too deeply"),
        (" " * 5 * 2**20, "limit of 4 MiB"),
    ],
    ids=range(4),
)
def test_a_file_that_is_no_record_is_refused(content, message):
    with pytest.raises(tt.InvalidRecord, match=message):
        opened(content)


class Mended(ChessRPG):
    rules_version = 2


def test_a_record_that_a_mended_rule_breaks_still_opens_up_to_there_and_says_why():
    history = opened(edited(actions=["d1d6", "shield d7", "d6d8"]), game_type=Mended, partial=True)
    assert len(history.steps) == 2
    assert "at action 3" in history.problem
    assert "has been mended since" in history.problem


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["winners", "pieces", "x"]), inner),
    max_leaves=5,
)


@given(st.sampled_from([*json.loads(edited())]), JSON)
def test_any_value_in_any_field_opens_or_is_refused(may_refuse, field, value):
    with may_refuse(tt.InvalidRecord):
        assert opened(edited(**{field: value})).outcome == played().outcome


def test_a_record_below_a_stray_line_is_refused_as_a_record_and_not_taken_for_a_position():
    with pytest.raises(tt.InvalidRecord, match="line 1"):
        position_or_record('// my game\n{"tinkertable": "record"}')
