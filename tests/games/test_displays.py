"""What each game's table tells its players."""

import re
from math import dist

import pytest

import tinkertable as tt
from support.chessrpg import placed
from support.islands import begun, give, lay, put
from support.paperwar import BLUE, war
from support.play import after
from tinkertable.drawing.menus import Selection
from tinkertable.engine.events import Journal
from tinkertable.games.stadia.display import art

MARKET = "dearer Axe", "cheaper Boots", "restock Bandage"


def scene_of(state, seat=0):
    return state.game.draw(state.view(seat), seat)


def spot(state, name):
    return next(one for one in scene_of(state).spots if one.id == name)


def gestures(state, name):
    return state.game.gestures(state, state.parse(name))


def offers(state, *chosen):
    menu = state.game.free_placement.menu(state, Selection(chosen))
    return {offer.button: offer for _, some in menu.groups for offer in some}


def test_a_king_whose_freeze_is_cancelled_says_so_and_not_that_it_freezes():
    assert spot(placed("Ka1 Qb2 ke8"), "e8").details == ("Enemies next to it are frozen.",)
    assert spot(placed("Ka1 Qb5 ke8"), "e8").details == ("Cancelled: it is in a queen's sight, and freezes nobody.",)


@pytest.mark.parametrize(
    ("pieces", "is_threatened"),
    [("Ke1 re7", True), ("Ke1 Pd2 re7", False), ("Ke1 Rd1 re7", False), ("Ke1 rd7 nc7", False), ("Ke1 rf3 ng4", True)],
)
def test_a_king_is_threatened_only_if_it_could_be_killed_with_no_guard_and_no_shield(pieces, is_threatened):
    state = placed(f"{pieces} kh8")
    assert bool(state.game.table_style.threat(state, 0)) == is_threatened


def test_the_shop_says_why_a_good_cannot_be_bought_exactly_when_it_cannot():
    state = after(tt.load("hexclub", {"coins.start": 60}).new_state(), *MARKET, "buy Axe", "buy Pounce")
    legal = {*map(state.action_name, state.legal_actions())}
    for good in state.game.options.goods:
        assert spot(state, f"good {good.name}").label.endswith("left") == (f"buy {good.name}" in legal)
    assert spot(state, "good Sword").details[0] == "It costs 17 coins, and Red has 14."
    assert spot(state, "good Pounce").details[0] == "Red cannot hold another."


def test_a_better_weapon_is_equipped_when_bought_and_otherwise_asked_about():
    state = after(tt.load("hexclub", {"coins.start": 60}).new_state(), *MARKET, "buy Dagger")
    assert gestures(state, "buy Sword")[0].then == ("equip Sword",)
    assert gestures(state, "rest")[0].warning == ""
    state.play("buy Sword")
    assert gestures(state, "rest")[0].warning == "Your Sword is not equipped. Go on without it?"
    assert () in [gesture.clicks for gesture in gestures(state, "equip Sword")]


def test_every_member_shows_coins_and_an_area_even_in_a_battle():
    state = after(tt.load("hexclub").new_state(), *MARKET, "challenge 1")
    assert [[badge.text for badge in badges[:2]] for badges in scene_of(state).badges.values()] == [
        ["12 coins", "Meadow 1/5"]
    ] * 3


def test_the_clubs_rules_give_each_goods_stock_step_and_rolls_from_1_to_100():
    rows = re.findall(r"\| ([\w ]+) \| (\d+) \| (\d+) \| ([\d.]+)% \| (\d+)–(\d+) \|", tt.load("hexclub").rules_text())
    assert rows[0][:3] == ("Dagger", "2", "1")
    assert [roll for *_, low, high in rows for roll in range(int(low), int(high) + 1)] == [*range(1, 101)]


def test_makutas_goal_follows_the_players_progress():
    state = begun()
    assert scene_of(state).goal.startswith("Find the Temple")
    lay(state, "Makuta's Temple")
    assert (
        scene_of(give(state, 0, "sun key", "moon key")).goal == "Find the star key, for the lock of sun, moon and star."
    )
    assert "you can roll at most 6, and Makuta has at least 18" in scene_of(give(state, 0, "star key")).goal
    assert scene_of(give(state, 0, "Vakama", "Hau")).goal.endswith("and challenge Makuta.")


def test_infected_shows_the_teams_before_anyone_has_a_toa():
    badges = scene_of(tt.load("infected").new_state()).badges
    assert [badges[seat][0].text for seat in (0, 1)] == ["Free", "Infected"]


def test_the_loser_of_a_battle_is_told_what_was_taken_and_nobody_else_is():
    state = give(put(begun("infected", 3), "1m", "1a", "1m"), 2, "Miru")
    after(state, "battle 2", "roll 6", "roll 1", "spoils")
    state.listener = journal = Journal()
    state.apply(state.legal_actions()[0])
    told = [state.game.narrate([event.as_seen_by(seat) for event in journal.events]) for seat in range(3)]
    assert ["takes the Miru from Lewa" in words for words in told] == [True, False, True]


def test_a_repair_that_is_out_of_reach_is_offered_with_the_reason():
    state = war((BLUE, "Stick Guy", 1, 1), (BLUE, "House", 9, 9, 2))
    assert (
        offers(state, "u1")["Repair House"].refusal
        == "It is 10.94 in away, and your Stick Guy cannot get next to it this turn."
    )


def test_units_that_are_placed_or_moved_for_the_player_are_too_far_apart_for_one_fireball():
    state = war((BLUE, "House", 6, 6), points=(3, 0))
    after(state, *offers(state, "u1")["Soldier"].variants[0].actions)
    crowd = war(*[(BLUE, "Soldier", 3 + 1.3 * n, 2) for n in range(3)])
    after(crowd, *crowd.game.free_placement.aim(crowd, Selection(("u1", "u2", "u3")), 500, 500, None).actions)
    for moved in (state, crowd):
        points = [one["at"] for one in moved.view(None)["units"] if one["type"] == "Soldier"]
        assert len(points) == 3
        assert min(dist(one, other) for one in points for other in points if one is not other) > 1


def test_the_paper_wars_menus_name_no_unit_by_number_and_no_point_by_coordinates():
    state = war(
        (BLUE, "Stick Guy", 1, 1),
        (BLUE, "House", 1.6, 1, 2),
        (BLUE, "Flaming People-launcher", 5, 5),
        (BLUE, "Sail Boat", 1, 3.2),
        terrain=[{"kind": "water", "polygon": [[0, 3], [4, 3], [4, 4], [0, 4]]}],
    )
    placement, words = state.game.free_placement, []
    for chosen in ("u1", "u2", "u3", "u4"):
        menu = placement.menu(state, Selection((chosen,)))
        words += [menu.title, menu.instruction, *menu.details]
        for offer in offers(state, chosen).values():
            words += [offer.button, offer.refusal]
        for tool in ("", *(one.tool for offer in offers(state, chosen).values() for one in offer.variants)):
            words += [
                placement.aim(state, Selection((chosen,), tool), x, y, None).hint
                for x, y in ((190, 130), (200, 380), (900, 900))
            ]
    assert [one for one in words if re.search(r"\bu\d|\d,\d", one)] == []


@pytest.mark.parametrize("name", ["Sir Reginald Fortescue-Smythe the Third", "WWWWWWWWWWWWWWWWWWWW", "Wham-Shell"])
def test_a_long_name_is_on_its_token_and_its_card_whole_and_within_them(name):
    for picture, room in ((art.token(name, "fire", 0), 72), (art.card(name, "fire", (100,) * 4, 0), 145)):
        lines = [one for one in re.findall(r'<text [^>]*font-size="(\d+)"([^>]*)>([^<]*)', picture) if one[2] != "100"]
        assert re.findall(r"\w+", " ".join(words for *_, words in lines)) == re.findall(r"\w+", name)
        assert all(
            f'textLength="{room}"' in more or 0.55 * int(size) * len(words) <= room for size, more, words in lines
        )
