from collections import Counter

import pytest

import tinkertable as tt
from support.islands import begun, can_be_won, give, hand, lay, lying, pawns, put, space, steps_of, walk
from support.play import after, names, refusal
from tinkertable.games.families.island.bots.odds import Might

KEYS = "sun key", "moon key", "star key"


def lava(*held, at="2a", **options):
    return give(put(lay(begun(**options)), at), 0, *held)


def temple(*held, **options):
    """Seat 0 is next to the entrance 2a, whose lock is sun, moon and star."""
    return give(put(lay(begun(**options), "Makuta's Temple"), "1a"), 0, *held)


def odds(state):
    return {state.action_name(action): round(chance, 6) for action, chance in state.chance_outcomes()}


def test_each_player_picks_a_toa_or_has_one_dealt():
    state = after(tt.load("makuta").new_state(), "toa Gali")
    assert refusal(state, "toa Gali") == "Gali is taken."
    assert odds(after(state, "deal")) == {f"toa {toa}": 0.2 for toa in ("Tahu", "Lewa", "Pohatu", "Onua", "Kopaka")}
    assert tt.load("makuta", {"toa": "dealt"}).new_state().actor == tt.CHANCE


def test_the_highest_d12_starts_and_those_who_tie_roll_again():
    state = after(tt.load("makuta", {"players": 3}).new_state(), "toa Tahu", "toa Gali", "toa Lewa")
    assert len(odds(state)) == 12
    assert after(state, "roll 3", "roll 9", "roll 9", "roll 1", "roll 2").actor == 2


def test_the_box_holds_twenty_tiles_and_the_tokens_that_the_reviews_count():
    game = tt.load("makuta")
    assert (len(game.rules.tiles), [*game.quest_rules.totals]) == (20, [24, 12, 24, 19, 19, 19])
    strengths = [sorted({face % 64 for face in game.new_state().unseen(back, 0)}) for back in (3, 4, 5)]
    assert strengths == [[*range(1, 8)], [*range(7, 15)], [*range(14, 21)]]
    marks = Counter(back for tile in game.rules.tiles for _, back in tile.marks)
    assert (marks[0], marks[1], marks[2], len(game.locks)) == (24, 12, 24, 9)


def test_play_starts_on_toa_landing_which_has_three_exits():
    view = begun().view(None)
    assert (view["pawns"], view["open_portals"], view["pile"]) == (["1m", "1m"], ["1a", "1c", "1e"], 19)


def test_you_move_at_least_one_space_and_up_to_the_d6():
    state = after(begun(), "roll")
    assert len(odds(state)) == 6
    assert names(after(state, "roll 1")) == {"move 1g", "move 1i", "move 1k"}
    assert refusal(state, "move 1m") == "You must move at least one space."
    assert refusal(state, "move 1a") == "1a is 2 spaces away by the shortest open way, and you rolled 1."


def test_pawns_pass_each_other_and_share_a_space():
    assert {"move 1g", "move 1a"} <= names(after(put(begun(), "1m", "1g"), "roll", "roll 2"))


def test_you_must_stop_at_a_rahi():
    moves = names(after(lava(), "roll", "roll 3"), "move 2")
    assert moves == {"move 2m", "move 2g", "move 2h", "move 2i"}


def test_an_open_portal_draws_a_tile_which_is_turned_as_you_like_and_ends_the_turn():
    state = walk(begun(), "1a")
    assert len(odds(state)) == 19
    assert names(after(state, "tile Ash Fields")) == {"lay 1a a", "lay 1a c", "lay 1a e"}
    view = after(state, "lay 1a c").view(None)
    assert (state.actor, view["tiles"][1]) == (1, {"name": "Ash Fields", "at": [1, 0], "turn": 1})
    assert (lying(state, "2m"), lying(state, "2i")) == (["giant Rahi", "Kanohi"], ["key"])
    assert "move 2c" in names(after(state, "roll", "roll 3"))


def test_other_edges_need_not_match_and_portals_that_meet_are_joined():
    """Tile 2 lies east of Toa Landing, tile 3 south-east and tile 4 south-west, so 4 touches both 1 and 3."""
    state = lay(lay(begun(), "The Caldera", "1a", 1), "The Reef", "2a", 0)
    assert state.view(None)["tiles"][2]["at"] == [0, 1]
    joined = lay(state.clone(), "Tidal Flats", "1c", 2)
    walled = lay(state.clone(), "Long Dunes", "1c", 0)
    assert names(after(put(joined, "4d"), "roll", "roll 1")) == {"move 4m", "move 3e"}
    assert "3e" in state.view(None)["open_portals"]
    assert "3e" not in walled.view(None)["open_portals"]
    assert names(after(put(walled, "3e"), "roll", "roll 1")) == {"move 3k"}


def test_you_may_take_the_token_that_you_stop_on_and_only_you_see_it():
    state = walk(lava(), "2h")
    assert names(state) == {"take kanohi 1", "pass"}
    assert odds(after(state, "take kanohi 1"))["draw Hau"] == round(4 / 24, 6)
    assert (hand(after(state, "draw Hau"), 0), hand(state, 0, 1), state.actor) == (["Hau"], [None], 1)


@pytest.mark.parametrize(
    ("tile", "at", "held"),
    [
        ("Lava Falls", "2h", ["Hau", "Miru", "Akaku", "Pakari"]),
        ("Frozen Lake", "2h", ["Nuju", "Matau"]),
        ("Long Dunes", "2h", KEYS),
    ],
)
def test_you_hold_four_kanohi_two_turaga_and_three_keys_and_drop_one_to_make_room(tile, at, held):
    state = walk(give(put(lay(begun(), tile), "2a"), 0, *held), at)
    after(state, *names(state, "take"))
    assert len(names(state, "drop")) == len(names(state)) == len(held)
    state.apply(state.legal_actions()[0])
    state.apply(state.legal_actions()[0])
    assert (len(hand(state, 0)), lying(state, "1m")) == (len(held), [held[0]])


def test_one_dropped_token_is_taken_at_a_stop_and_stays_known_to_all():
    state = lava("Hau", "Pakari", at="1g")
    for token in state.hand(0):
        state.discard(0, token, 8)
    after(walk(state, "1m"), "take kanohi 7")
    assert (state.actor, hand(state, 0, 1), lying(state, "1m")) == (1, ["Pakari"], ["Hau"])


def test_a_rahi_must_be_exceeded():
    state = after(walk(lava("Hau"), "2m"), "draw Rahi 9")
    assert pawns(after(state.clone(), "roll 4", "lose kanohi 6"))[0] == "2a"
    assert lying(after(state, "roll 5"), "2m") == ["key"]


def test_a_win_takes_all_that_lies_under_it_and_gives_another_turn():
    state = after(walk(lava("Miru"), "2m"), "draw Rahi 7", "roll 1", "lose kanohi 6")
    walk(give(put(state, "2a", "2a"), 1, "Nokama"), "2m")
    after(state, "roll 1", "take key 5", "draw sun key", "take kanohi 6")
    assert (sorted(hand(state, 1)), state.actor, "roll" in names(state)) == (["Miru", "Nokama", "sun key"], 1, True)


def test_after_a_loss_chance_picks_a_token_to_go_under_the_rahi_and_you_fall_back_a_space():
    state = after(walk(lava("Miru", "sun key", at="1g"), "2m"), "draw Rahi 7", "roll 6")
    assert odds(state) == {"lose kanohi 6": 0.5, "lose key 7": 0.5}
    after(state, "lose key 7")
    assert (pawns(state)[0], state.actor) == ("2a", 1)
    assert (lying(state, "2m", 0), lying(state, "2m", 1)) == (["Rahi 7", "key", "sun key"], ["Rahi 7", "key", "key"])


@pytest.mark.parametrize(
    ("held", "sides", "bonus"),
    [
        (["Nuju"], 6, 5),
        (["Vakama", "Vakama"], 6, 20),
        (["Hau", "Hau", "Pakari"], 6, 8),
        (["Kaukau"], 8, 0),
        (["Kaukau", "Kakama"], 12, 0),
    ],
)
def test_turaga_and_masks_give_their_bonus_and_die_and_masks_of_a_kind_do_not_add_up(held, sides, bonus):
    state = after(walk(lava(*held), "2m"), "draw Rahi 14")
    assert (len(odds(state)), state.view(1)["bonuses"][0]) == (sides, bonus)


def test_a_declared_token_is_kept_and_known_to_all_and_the_others_stay_secret():
    state = after(lava("Kaukau", "Hau", "Hau", "Miru"), "roll")
    assert hand(state, 0, 1) == ["Kaukau", None, None, None]
    after(state, "roll 8", "move 2m", "draw Rahi 7", "roll 8")
    assert hand(state, 0, None) == ["Kaukau", "Hau", None, None]


def test_the_miru_is_spent_on_a_jump_that_replaces_the_roll_and_cannot_start_a_fight():
    assert "needs a Miru" in refusal(lava(), "jump")
    state = after(lava("Miru", at="1m"), "jump")
    assert refusal(state, "move 2m") == "A jump cannot start a fight."
    assert (pawns(after(state, "move 2j"))[0], hand(state, 0), state.actor) == ("2j", [], 1)
    assert "challenge" not in names(after(temple("Miru", *KEYS), "jump", "move 2a"))


def test_the_akaku_is_spent_to_look_at_a_hand_on_your_space_and_choose_one():
    state = give(put(give(begun(players=3), 0, "Akaku"), "1m", "1g", "1k"), 1, "Hau", "sun key")
    assert "akaku 1" not in names(state)
    after(walk(state, "1g"), "akaku 1")
    assert (hand(state, 1, 0), hand(state, 1, 2)) == (["Hau", "sun key"], [None, None])
    assert (hand(after(state, "take key 3"), 0), hand(state, 1)) == (["sun key"], ["Hau"])


def test_the_temple_has_six_of_the_nine_locks_each_with_three_symbols():
    state = after(walk(begun(), "1a"), "tile Makuta's Temple", "lay 1a a")
    assert len(odds(state)) == 9
    locks = temple().view(None)["locks"]
    assert (len({*map(tuple, locks.values())}), {*map(len, locks.values())}) == (6, {3})


def test_only_the_matching_keys_open_a_lock_and_anyone_with_three_is_asked():
    assert names(walk(temple(*KEYS), "2a")) == {"challenge", "pass"}
    assert names(walk(temple("sun key", "moon key", "leaf key"), "2a")) == {"pass"}
    assert walk(temple("sun key", "moon key"), "2a").actor == 1


@pytest.mark.parametrize(("face", "strength"), [*enumerate([18, 20, 22, 24, 26, 28], start=1)])
def test_makutas_strength_is_set_by_a_d6_and_beating_him_wins(face, strength):
    state = after(walk(temple(*KEYS, "Vakama", "Hau", "Kakama", "Pakari"), "2a"), "challenge", f"roll {face}")
    assert after(state.clone(), f"roll {strength - 17}").outcome == tt.Outcome((0,), "Makuta is beaten")
    assert strength == 18 or after(state, f"roll {strength - 18}").outcome is None


def test_after_losing_to_makuta_a_token_goes_to_the_start_and_the_next_player_places_your_pawn():
    state = after(walk(temple(*KEYS, players=3), "2a"), "challenge", "roll 1", "roll 6", "lose key 2")
    assert (state.actor, lying(state, "1m")) == (1, ["moon key"])
    assert names(state).isdisjoint({"place 1m", "place 2a"})
    assert (pawns(after(state, "place 1e"))[0], state.actor) == ("1e", 1)


def test_the_numbers_are_house_rules():
    rules = {"dice.plain": 4, "bonuses.hau": 9, "hand.kanohi": 1, "rahi.large.weakest": 14, "mix.miru": 0}
    state = walk(lava("Hau", **rules), "2m", 4)
    assert odds(state) == {"draw Rahi 14": 1}
    assert (len(odds(after(state, "draw Rahi 14"))), state.view(0)["bonuses"][0]) == (4, 9)
    assert "draw Miru" not in odds(after(walk(lava("Hau", **rules), "2h", 4), "take kanohi 1", "drop kanohi 6"))


def test_quiet_turns_draw_only_if_asked_for():
    assert walk(walk(begun(draw_after_quiet_turns=2), "1g"), "1g").outcome.winners == ()


def test_the_odds_of_a_fight_and_a_battle():
    assert Might(6, 5).beats([7, 9, 11]) == pytest.approx((4 + 2 + 0) / 18)
    assert Might(2, 1).outrolls(Might(4, 0)) == pytest.approx(3 / 6)
    state = after(lava("Hau"), "roll", "roll 1")
    hint = state.game.gestures(state, state.parse("move 2m"))[0].hint
    assert hint == "Fight the Rahi: d6 + 5 against 7 to 14 wins 20%."


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Cove,ice,a-g-b,", "could close the island"),
        ("Cove,ice,a-m-d,m:rahi1", "no way to d that passes no Rahi"),
        ("Cove,ice,a-m-d g-h,", "no way to g"),
        ("Cove,ice,a-m-d,g:key", "no path leads to g"),
        ("Cove,ice,a-m-d,m:kanoi", "Did you mean “kanohi”"),
        ("Toa Landing,ice,a-m-d,", "a name of its own"),
        ("Cove,ice,a-m-d,m:key", "room for 1 keys"),
    ],
)
def test_tiles_that_could_spoil_a_game_are_refused(row, cause):
    with pytest.raises(tt.InvalidOption, match=cause):
        tt.load("makuta", {"tiles": f"name,region,paths,tokens\n{row}\n"})


def test_that_check_can_tell_a_lost_cause():
    assert can_be_won(begun())
    assert not can_be_won(begun(**{"mix.turaga": 0, "mix.hau": 0}))


@pytest.mark.parametrize("players", [2, 6])
def test_games_between_easy_bots_stay_winnable_and_end(players):
    start_of_a_turn = begun().phase
    for seed in range(12):
        turns = 0
        for state in steps_of(tt.load("makuta", {"players": players}), "easy", seed):
            if state.outcome is None and state.phase == start_of_a_turn:
                assert can_be_won(state)
                turns += 1
        assert state.outcome.reason == "Makuta is beaten"
        assert turns > 10


@pytest.mark.parametrize("seed", range(30))
def test_no_order_or_turning_of_tiles_closes_the_island(seed):
    state, bot = begun(), tt.bot("random", seed=seed)
    while state.pile():
        # Always the portal that is nearest the middle, to hem the island in.
        portal = min(state.open_portals(), key=lambda one: (state.distances(1, space("1m"), 999)[one], one))
        state.pawns[state.turn] = portal
        state.explore()
        while state.actor == tt.CHANCE or state.view(None)["drawn"]:
            state.apply(bot.choose(state))
    assert max(state.distances(0, space("1m"), 999)[one] for one in state.spaces()) < 999
