import pytest

import tinkertable as tt
from support.flawed_games import Joust

PLANTED = {
    "seat_advantage": {"head_start": 1},
    "unfinished": {"rounds": 1, "stick": 0.005, "spear": 0.005, "axe": 0.005},
    "draws": {"even_draws": True},
    "runaway": {"momentum": True},
    "unused": {"axe_allowed": False},
    "dominant": {"axe": 0.75},
}


def flaws(data):
    """The stick is meant to be weak, and a lean that may be chance is no flaw."""
    return {one["kind"]: one for one in data["findings"] if one["kind"] not in ("uneven", "few_games")}


def playtest(options, bots="random", games=400, **how):
    return tt.playtest(Joust(options), bots, games, workers=1, **how)


def test_a_sound_game_has_no_flaws():
    assert flaws(playtest({}).to_dict()) == {}
    assert "luck" not in flaws(playtest({}, "easy", 40).to_dict())


@pytest.mark.parametrize("kind", PLANTED)
def test_a_planted_flaw_is_named_first_with_the_bots_that_played(kind):
    found = flaws(playtest(PLANTED[kind]).to_dict())
    assert [*found] == [kind]
    assert "random bots" in found[kind]["text"]


def test_a_game_in_which_no_choice_matters_is_called_luck():
    found = flaws(playtest({"stick": 0.5, "rounds": 2}, "easy", 200).to_dict())
    assert "pure luck" in found["luck"]["text"]


def test_bohrok_is_pure_luck_and_chessrpg_is_not():
    assert "pure luck" in tt.playtest("bohrok", "easy", 150, workers=1).to_dict()["findings"][0]["text"]
    chess = tt.playtest("chessrpg", "easy", 12, workers=1).to_dict()
    assert ("luck" in flaws(chess), chess["against_random"]["rate"]) == (False, 1)


@pytest.mark.parametrize(
    ("kind", "shows"),
    [
        ("seat_advantage", lambda state: state.outcome.winners == (0,)),
        ("unfinished", lambda state: state.outcome is None and state.turn == 200),
        ("draws", lambda state: state.outcome.reason == "too close"),
    ],
)
def test_the_example_game_shows_its_finding(kind, shows):
    report = playtest(PLANTED[kind], games=150)
    assert report.to_dict()["findings"][0]["kind"] == kind
    assert shows(tt.History.replay(report.examples()[0], Joust).state)


def test_what_goes_with_winning_is_not_called_its_cause():
    assert "may be the cause" in flaws(playtest(PLANTED["runaway"]).to_dict())["runaway"]["text"]


def test_a_lean_that_may_be_chance_says_how_many_games_would_tell():
    leans = (playtest({}, games=100, seed=seed).to_dict()["findings"] for seed in range(6))
    texts = [one["text"] for found in leans for one in found if one["kind"] == "few_games"]
    assert texts
    assert all("That may be chance: about " in text for text in texts)


def test_the_check_says_whether_a_finding_holds_with_another_bot():
    def verdict(options, kind):
        return flaws(playtest(options | {"rounds": 2}, games=200, check="easy").to_dict())[kind]["check"]["verdict"]

    assert verdict({"head_start": 1}, "seat_advantage") == "holds"
    # Bots that think never take up the stick, and bots that do not think do.
    unused = flaws(playtest({"stick": 0, "spear": 1, "rounds": 1, "margin": 1}, "hard", 100, check="random").to_dict())
    assert unused["unused"]["check"]["verdict"] == "fails"


def test_a_run_can_start_from_a_record_or_a_position():
    history = tt.History(Joust({"rounds": 2}))
    for name in ("axe", "miss", "axe", "hit", "axe", "miss"):
        history.play(name)
    report = playtest({"rounds": 2}, games=50, start=history.record())
    assert [seat["count"] for seat in report.to_dict()["seats"]] == [0, 50]
    assert report.examples()[0].actions[:6] == history.record().actions
    position = tt.load("chessrpg").new_state()
    position.play("e2e4")
    from_there = tt.playtest("chessrpg", "random", 10, workers=1, max_decisions=2, start=position.position())
    assert from_there.examples()[0].start == position.position()
