"""Toa Landing is tile 1 and the Temple tile 2. Lava Falls, where it is laid, is tile 3."""

import pytest

import tinkertable as tt
from support.islands import begun, give, hand, lay, lying, pawns, put, walk
from support.play import after, names, refusal


def together(players=2, **options):
    return put(begun("infected", players, **options), *["1g"] * players)


def beat(state, other):
    return after(state, f"battle {other}", "roll 6", "roll 1")


def teams(state):
    return "".join(team[0] for team in state.view(None)["teams"])


@pytest.mark.parametrize(
    ("options", "expected"), [({}, "fi"), ({"players": 5}, "fffii"), ({"players": 3, "infected": "0, 2"}, "ifi")]
)
def test_the_later_half_or_the_listed_seats_start_infected(options, expected):
    assert teams(tt.load("infected", options).new_state()) == expected


@pytest.mark.parametrize(
    ("seats", "cause"), [([], "each team"), ([0, 1], "each team"), ([2], "last is 1"), ("red", "“red”")]
)
def test_both_teams_need_a_member(seats, cause):
    with pytest.raises(tt.InvalidOption, match=cause):
        tt.load("infected", {"infected": seats})


def setting_up(**options):
    return after(
        tt.load("infected", {"players": 3, **options}).new_state(),
        "toa Tahu",
        "toa Gali",
        "toa Lewa",
        "roll 9",
        "roll 1",
        "roll 1",
    )


def test_tiles_are_laid_in_turn_anywhere_until_the_first_infected_seat_places_the_temple():
    state = after(setting_up(), "tile Long Dunes")
    assert (state.actor, len(names(state, "lay"))) == (0, 6)
    assert after(state, "lay 1e d", "tile Makuta's Temple").actor == 2
    assert (pawns(after(state, "lay 2a a")), state.actor) == (["1m", "1m", "3m"], 0)


def test_laying_can_be_automatic_for_one_seat_or_for_all():
    assert after(setting_up(), "tile Long Dunes", "auto").actor == tt.CHANCE
    assert after(setting_up(), "tile Long Dunes", "auto", "lay 1a a", "tile The Reef").actor == 1
    assert after(setting_up(automatic_laying=True), "tile Long Dunes").actor == tt.CHANCE


def test_there_are_no_keys_locks_or_makuta():
    state = lay(begun("infected"))
    assert (lying(state, "3m"), "locks" in state.view(0)) == (["large Rahi"], False)
    assert "move 2m" in names(after(put(state, "2a"), "roll", "roll 1"))


def test_the_infected_pass_rahi_and_may_choose_to_fight():
    state = walk(put(lay(begun("infected")), "1m", "3a"), "1g")
    assert "move 3d" in names(after(state, "roll", "roll 2"))
    assert names(after(state, "move 3m")) == {"fight", "pass"}
    assert pawns(after(state.clone(), "pass"))[1] == "3m"
    assert pawns(after(state, "fight", "draw Rahi 7", "roll 6"))[1] == "3a"


def test_the_infected_cannot_take_turaga_by_any_means():
    state = walk(put(lay(begun("infected"), "Frozen Lake"), "1m", "3a"), "1g")
    assert walk(state, "3h").actor == 0
    robber = give(give(walk(together(), "1m"), 0, "Vakama", "Hau"), 1, "Akaku")
    assert names(after(walk(robber, "1m"), "akaku 0")) == {"take kanohi 2", "pass"}


def test_the_akaku_never_looks_at_a_teammate():
    state = give(give(give(together(3), 0, "Akaku"), 1, "Hau"), 2, "Hau")
    assert names(state, "akaku") == {"akaku 2"}


def test_a_battle_at_the_start_replaces_the_move_and_is_with_an_opponent():
    state = together(3)
    assert names(state) == {"roll", "battle 2"}
    assert beat(state, 2).actor == 1


def test_a_battle_may_end_a_move_once_a_turn():
    state = walk(put(begun("infected", 4, defeats=3), "1m", "1m", "1g", "1g"), "1g")
    assert names(state) == {"battle 2", "battle 3", "pass"}
    assert beat(state, 2).actor == 1


def test_a_jump_starts_no_battle():
    state = after(give(put(begun("infected"), "1m", "1g"), 0, "Miru"), "jump", "move 1g")
    assert state.actor == 1


def test_a_rahi_on_the_space_comes_first():
    state = walk(give(put(lay(begun("infected")), "3a", "3m"), 0, "Vakama"), "3m")
    assert names(after(state, "draw Rahi 7", "roll 1")) == {"battle 1", "pass"}
    freed_there = put(lay(begun("infected")), "3m", "3m")
    assert "no Rahi to fight" in refusal(freed_there, "battle 1")
    assert names(freed_there) == {"roll", "fight"}


def test_each_adds_its_bonuses_and_rolls_its_own_die_and_a_tie_is_rolled_again():
    state = after(give(give(together(), 0, "Nuju"), 1, "Kakama"), "battle 1")
    sides = [
        len(state.legal_actions()),
        len(after(state, "roll 2").legal_actions()),
        len(after(state, "roll 7").legal_actions()),
    ]
    assert sides == [6, 12, 6]
    assert after(state, "roll 2", "roll 8").view(None)["defeats"] == [1, 0]


def test_a_fight_shows_the_die_and_the_bonus_and_not_the_tokens_even_to_a_teammate():
    state = after(give(together(3), 0, "Vakama", "Kaukau"), "battle 2", "roll 1", "roll 1")
    view = state.view(1)
    assert (view["dice"][0], view["bonuses"][0], hand(state, 0, 1)) == (8, 10, [None, None])


def test_the_winner_may_take_one_kanohi_blind():
    state = beat(give(together(), 1, "Miru", "Akaku"), 1)
    assert names(state) == {"spoils", "pass"}
    assert [chance for _, chance in after(state, "spoils").chance_outcomes()] == [0.5, 0.5]
    assert (hand(after(state, "lose kanohi 2"), 0), hand(state, 0, 1)) == (["Akaku"], [None])


def test_only_defeats_by_a_toa_count():
    state = after(walk(put(lay(begun("infected")), "3a"), "3m"), "draw Rahi 7", "roll 1")
    assert state.view(None)["defeats"] == [0, 0]


def test_the_second_defeat_changes_sides_resets_the_count_and_sends_turaga_to_toa_landing():
    state = after(give(give(together(3), 0, "Nuju"), 2, "Kakama"), "battle 2", "roll 1", "roll 12")
    after(walk(state, "1m"), "battle 0", "roll 12", "roll 1")
    assert (teams(state), state.view(None)["defeats"], lying(state, "1m")) == ("ifi", [0, 0, 0], ["Turaga"])
    assert (state.team(0), state.outcome) == (state.team(2), None)


def test_discards_go_to_toa_landing_or_the_temple():
    for seat, heap in enumerate(["1m", "2m"]):
        state = give(put(lay(begun("infected", **{"hand.kanohi": 1})), "3a", "3a"), seat, "Hau")
        after(walk(walk(state, "1a") if seat else state, "3h"), "take kanohi 1", "drop kanohi 4", "draw Miru")
        assert (lying(state, heap), lying(state, heap, seat)) == (["Kanohi"], ["Hau"])


def test_the_winners_are_the_other_team_as_it_stood_before_the_last_change():
    state = beat(beat(together(4, defeats=1), 2), 3)
    assert state.outcome == tt.Outcome((0, 1, 2), "every Toa is free")
    assert [dict(state.labels(seat))["Starting team"] for seat in range(4)] == ["Free", "Free", "Infected", "Infected"]


def test_it_is_a_draw_after_twenty_quiet_turns_for_each_player():
    state = begun("infected")
    for turn in range(40):
        assert state.outcome is None
        walk(state, ["1g", "2a", "1m", "2m"][turn % 4])
    assert state.outcome.winners == ()


@pytest.mark.parametrize("players", [2, 3, 6])
def test_games_end_and_the_report_gives_wins_by_starting_team(players):
    report = tt.playtest(tt.load("infected", {"players": players}), "easy", games=40, workers=1)
    found = report.to_dict()
    assert (found["unfinished"], found["draws"]) == (0, 0)
    endings = {one["name"]: one["count"] for one in found["endings"]}
    wins = {one["name"]: one["count"] for one in found["by_label"]["Starting team"]}
    assert wins == {"Free": endings["every Toa is free"], "Infected": endings.get("every Toa is infected", 0)}
    assert ("the win was shared" in str(report)) == (players > 2)
    assert "advantage" in found["findings"][0]["text"]
