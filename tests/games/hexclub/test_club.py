import pytest
from hypothesis import given
from hypothesis import strategies as st

import tinkertable as tt
from support.effort import spot_check
from support.hexfield import club, fighters, member, open_round, won_by
from support.play import after, bout, names, refusal


def shelf(state, good):
    return state.view(None)["shop"][good]


def beaten(state, victor, challenged, gift="Bandage"):
    won_by(after(state, f"challenge {challenged}"), victor)
    return state if state.outcome else after(state, f"gift {gift}")


@pytest.mark.parametrize("players", [2, 8])
def test_it_conforms_with_the_fewest_and_the_most_members(players):
    spot_check(tt.load("hexclub", {"players": players, "health": 60}), 300)


def test_members_begin_in_the_first_of_five_areas_with_a_few_coins():
    state = club(8)
    assert {(one["area"], one["coins"]) for one in state.view(None)["members"]} == {(0, 12)}
    assert len({(area.radius, area.rocks) for area in state.game.options.areas}) == 5


def test_by_house_rule_the_first_round_is_a_truce():
    state = club(2, truce=True)
    assert "truce" in refusal(state, "challenge 1")
    assert "challenge 1" in names(open_round(after(state, "rest", "rest")))


def test_by_house_rule_those_who_start_late_have_more_coins():
    state = tt.load("hexclub", {"coins.late": 4}).new_state()
    assert [member(state, seat)["coins"] for seat in range(3)] == [12, 16, 16]


def test_each_round_the_market_moves_by_chance():
    state = after(club(2), "rest", "rest")
    assert state.actor == tt.CHANCE
    after(state, "dearer Mace", "cheaper Sword", "restock Axe")
    assert (shelf(state, "Mace")["price"], shelf(state, "Sword")["price"], shelf(state, "Axe")["stock"]) == (16, 11, 2)
    assert shelf(open_round(after(state, "rest", "rest")), "Mace") | {"offer": 0} == {
        "price": 15,
        "offer": 0,
        "stock": 2,
        "history": [12, 12, 16, 16],
    }


def test_better_goods_are_scarcer_and_dearer():
    state = after(tt.load("hexclub").new_state(), "dearer Snare", "cheaper Snare")
    odds = {state.action_name(action): chance for action, chance in state.chance_outcomes()}
    weapons = sorted(state.game.options.weapons, key=lambda weapon: weapon.bonus)
    assert weapons == sorted(weapons, key=lambda weapon: weapon.price)
    assert weapons == sorted(weapons, key=lambda weapon: -odds[f"restock {weapon.name}"])
    assert shelf(state, "Dagger")["stock"] > shelf(state, "Axe")["stock"]


def test_buying_raises_a_price_and_selling_lowers_it():
    state = after(club(), "buy Dagger")
    assert (member(state, 0)["coins"], shelf(state, "Dagger")["price"], shelf(state, "Dagger")["stock"]) == (4, 9, 1)
    assert refusal(state, "buy Dagger") == "Dagger costs 9 coins, and you have 4."
    after(state, "sell Dagger")
    assert (member(state, 0)["coins"], member(state, 0)["weapon"], shelf(state, "Dagger")["price"]) == (8, None, 8)


def test_what_is_sold_out_or_already_known_cannot_be_bought():
    state = after(club(coins={"start": 200}), "buy Axe", "buy Pounce")
    assert (refusal(state, "buy Axe"), refusal(state, "buy Pounce")) == (
        "Axe is sold out.",
        "You cannot hold another Pounce.",
    )


@given(st.data(), st.integers(0, 100), st.integers(2, 999))
def test_no_sequence_of_trades_makes_coins_from_nothing_within_a_turn(data, resale, price):
    """Whatever a member holds, getting back to at least that pack never leaves more coins."""
    weapons = [{"name": "Stick", "bonus": 1, "price": price}, {"name": "Pin", "bonus": 1, "price": 2}]
    rules = {"weapons": weapons, "items": [], "specials": [], "coins": {"start": 999, "resale": resale}}
    state = tt.load("hexclub", rules).new_state()
    while state.actor == tt.CHANCE:
        state.apply(data.draw(st.sampled_from(state.legal_actions())))
    for good in range(2):
        state.members[0].pack[good] = data.draw(st.integers(0, 5))
    seen = []
    for _ in range(25):
        coins, pack = state.members[0].coins, list(state.members[0].pack)
        for earlier_coins, earlier_pack in seen:
            assert coins <= earlier_coins or any(now < then for now, then in zip(pack, earlier_pack, strict=True))
        seen.append((coins, pack))
        if trades := sorted(names(state, "buy") | names(state, "sell")):
            state.play(data.draw(st.sampled_from(trades)))


def test_a_member_fights_with_the_equipped_weapon_and_all_else_that_it_owns():
    state = after(club(coins={"start": 99}), "buy Dagger", "buy Sword", "buy Boots", "buy Javelin")
    assert fighters(after(state.clone(), "challenge 1"), "weapon") == ["Dagger", None]
    after(state, "equip Sword", "challenge 1")
    assert [fighters(state, field)[0] for field in ("weapon", "items", "specials")] == [
        "Sword",
        {"Boots": 1},
        {"Javelin": 2},
    ]


def test_a_member_may_be_challenged_by_name():
    assert club().parse("challenge green") == club().parse("challenge 2")


def test_a_rest_earns_coins_and_ends_the_turn():
    state = after(club(), "rest")
    assert (member(state, 0)["coins"], state.actor) == (18, 1)


def test_the_battle_is_at_full_health_on_the_challengers_board_and_the_challenged_moves_first():
    state = after(club(areas=[3, 0, 1], health=200), "challenge 2")
    fight = state.view(None)["battle"]
    assert (state.actor, fighters(state, "health"), fight["radius"], len(fight["rocks"])) == (2, [200, 200], 3, 4)


def test_nobody_enters_a_rock():
    assert (
        refusal(after(club(areas=[2]), "challenge 1", "step e2", "step b3", "step e1", "step b2"), "step d1")
        == "There is a rock on d1."
    )


@pytest.mark.parametrize(
    ("rocks", "message"),
    [("c3", "middle seven"), ("a4", "is a start"), ("z9", "no slot"), ("d2", "trap a fighter on d1")],
)
def test_rocks_that_would_spoil_a_board_are_refused(rocks, message):
    with pytest.raises(tt.InvalidOption, match=message):
        tt.load("hexclub", {"areas": [{"name": "Pit", "radius": 3, "rocks": rocks.replace("c3", "d4")}]})


def test_a_battle_is_called_off_after_40_quiet_turns():
    state = tt.load("hexclub", {"areas": [{"name": "Field", "radius": 2, "shrink_every": 0}]}).new_state()
    after(open_round(state), "challenge 1", *(["step e2", "step a4", "step e3", "step a3"] * 10)[:39])
    assert state.view(None)["phase"] == "battle"
    assert (after(state, "step a3").view(None)["phase"], state.actor) == ("turn", 1)


@pytest.mark.parametrize(("areas", "then"), [((1, 0), 2), ((0, 3), 1), ((2, 0), 2)])
def test_the_victor_advances_unless_the_loser_was_two_or_more_behind_and_draws_a_gift(areas, then):
    state = beaten(club(areas=areas), 0, 1)
    assert (member(state, 0)["area"], member(state, 0)["items"], names(state)) == (
        then,
        {"Bandage": 1},
        {"spare", "kill"},
    )


def test_a_challenged_member_who_wins_is_the_one_who_chooses_and_the_turn_goes_on_from_the_challenger():
    state = beaten(club(), 2, 2)
    assert (state.actor, member(state, 2)["area"]) == (2, 1)
    assert after(state, "kill").actor == 1


def test_sparing_earns_a_second_gift():
    state = after(beaten(club(), 0, 1), "spare", "gift Axe")
    assert (member(state, 0)["weapon"], member(state, 1)["coins"], state.actor) == ("Axe", 12, 1)


def test_a_gift_that_cannot_be_kept_is_paid_in_coins():
    assert member(after(beaten(club(), 0, 1, "Pounce"), "spare", "gift Pounce"), 0)["coins"] == 12 + 7


def test_killing_takes_the_losers_coins_and_weapon_and_sends_them_back():
    state = after(beaten(after(club(areas=[2, 2, 2]), "buy Dagger"), 1, 1), "kill")
    assert [member(state, 0)[field] for field in ("coins", "weapon", "area", "out")] == [0, None, 0, False]
    assert [member(state, 1)[field] for field in ("coins", "weapon")] == [16, "Dagger"]


def test_by_house_rule_the_killed_are_out_and_the_last_member_left_wins():
    state = after(beaten(club(killed="out"), 0, 1), "kill")
    assert (state.is_out(1), state.actor, names(state, "challenge")) == (True, 2, {"challenge 0"})
    assert after(beaten(state, 2, 0), "kill").outcome == tt.Outcome((2,), "last member left")


def test_a_member_who_would_advance_from_the_last_area_wins():
    assert beaten(club(areas=[4, 3]), 0, 1).outcome.winners == (0,)
    assert beaten(club(areas=[4, 2]), 0, 1).outcome is None


def test_no_lead_makes_the_game_unwinnable_even_if_the_others_only_rest():
    state = club(2, areas=[4, 0])
    for _ in range(3):
        open_round(after(state, "rest", "rest"))
    assert beaten(state, 0, 1).outcome.winners == (0,)


def test_inventories_last_between_battles_less_what_was_used():
    state = after(club(coins={"start": 20}), "buy Boots", "buy Boots", "challenge 1", "step e2", "use Boots")
    assert member(after(won_by(state, 1), "gift Snare", "spare", "gift Snare"), 0)["items"] == {"Boots": 1}


def test_quiet_turns_draw_by_house_rule_and_a_victory_resets_them():
    assert after(club(draw_after_quiet_turns=2), "rest", "rest").outcome.winners == ()
    assert after(beaten(after(club(draw_after_quiet_turns=2), "rest"), 1, 0), "kill", "rest").outcome is None


@pytest.mark.parametrize("players", [2, 4, 8])
def test_clubs_of_easy_bots_end_and_use_everything(players):
    report = bout(tt.load("hexclub", {"players": players}), "easy", 100).to_dict()
    used = {ability["name"]: ability["count"] for ability in report["abilities"]}
    assert report["unfinished"] + report["draws"] <= 5
    assert [name for name in ("buy", "sell", "item", "special", "spare", "kill") if used[name] < 30] == []


def test_a_well_armed_leader_challenges_its_rival_and_not_a_straggler():
    state = club(areas=[4, 3, 0], health=200)
    for rich in state.members[:2]:
        rich.coins, rich.weapon = 0, 4
        for good in (4, 12, 13, 14, 15):
            rich.pack[good] = 1
    assert {state.action_name(tt.bot("easy", seed).choose(state)) for seed in range(8)} == {"challenge 1"}


def test_bots_value_gear_that_a_player_invented():
    weapons = [{"name": "Twig", "bonus": 1, "price": 9}, {"name": "Laser", "bonus": 90, "price": 9}]
    state = club(weapons=weapons, health=200)
    assert {state.action_name(tt.bot("hard", seed).choose(state)) for seed in range(4)} == {"buy Laser"}
