"""What the table offers, without a browser."""

import random
from xml.etree import ElementTree

import pytest

import tinkertable as tt
from support.paperwar import BLUE, GOBLINS, PAKS, RED, RIVER, box, damage, points, unit, war
from support.play import after
from tinkertable.drawing.menus import Selection
from tinkertable.games.paperwar.display.paper import MARGIN


def offers(state, *chosen):
    menu = state.game.free_placement.menu(state, Selection(chosen))
    return {offer.button: offer for offer in [*(one for _, some in menu.groups for one in some), *menu.standing]}


def aim(state, chosen, x, y, spot=None, tool=""):
    return state.game.free_placement.aim(
        state, Selection(tuple(chosen), tool), 100 * x + MARGIN, 100 * y + MARGIN, spot
    )


def test_the_build_menu_shows_costs_and_why_not():
    found = offers(tt.load("paperwar").new_state(), "u2")
    assert (found["Energy Fountain"].note, found["Energy Fountain"].refusal) == ("2 points", "")
    assert found["House"].refusal == "House costs 5 points, and you have 2."
    assert (found["Next unit"].note, found["End turn"].note) == ("3 yet to act", "3 free attacks left")


def test_a_dock_too_far_from_water_gets_a_warning_and_a_way_to_the_shore():
    state = war((BLUE, "Stick Guy", 1, 1), (BLUE, "Stick Guy", 5, 4.5), terrain=[RIVER], points=[9, 0])
    far = offers(state, "u1")["Dock"]
    assert "too far from water" in far.warning
    assert offers(state, "u2")["Dock"].warning == ""
    after(state, *next(one for one in far.variants if one.button == "Shore").actions, "end", "end")
    assert unit(after(state, "build u5 Sail Boat"), "u6")["at"][1] >= 5


def test_a_build_can_be_repeated():
    state = war((BLUE, "House", 3, 3), points=[7, 0])
    repeat = offers(state, "u1")["Stick Guy"].variants[0]
    assert (repeat.button, points(after(state, *repeat.actions))) == ("×7", 0)


def test_pointing_gives_the_routes_length_and_goes_as_far_as_it_can():
    state = war((BLUE, "Stick Guy", 1, 3), terrain=[box("wall", 2, 2, 4, 9)])
    assert aim(state, ["u1"], 5, 3).hint == "Move 4.83 in."
    assert aim(state, ["u1"], 7, 2).hint.startswith("The route is 6.41 in. Move 4.9")


def test_fifty_units_move_upgrade_and_attack_together():
    crowd = [(BLUE, "Spear Guy", 1 + n % 10 * 0.3, 1 + n // 10 * 0.3) for n in range(50)]
    state, ids = war(*crowd, (RED, "Skydock", 9, 6), (RED, "Bunker", 11, 1)), [f"u{n + 1}" for n in range(50)]
    assert len(aim(state, ids, 4, 4).actions) == 50
    after(state, *aim(state, ids, 4, 4).actions)
    after(state, *offers(state, *ids)["Arrow Guy ×50"].actions, "end", "end")
    volley = aim(state, ids, 9, 6, "u51")
    assert volley.hint == "3 units attack. Destroys Skydock."
    assert damage(after(state, *volley.actions), "u51") == [None]


def test_a_blast_that_would_hit_your_own_asks_first():
    state = war((BLUE, "Supernuke", 1, 1), (BLUE, "Pakman", 5, 4), (RED, "Pakman", 5, 5), armies=PAKS)
    assert aim(state, ["u1"], 5, 5).warning == "This also hits 1 of your own. Go ahead?"
    assert aim(state, ["u1"], 5, 6.9).warning == ""


@pytest.mark.parametrize(
    "options",
    [
        {"map": "islands"},
        {"map": "two-forts", "armies": PAKS},
        {"map": "river", "armies": [GOBLINS, "stick-guy", "pakman"]},
    ],
    ids=["islands", "forts", "three"],
)
def test_all_that_is_offered_during_a_war_is_legal_and_well_drawn(options):
    state, rng, bot = tt.load("paperwar", options).new_state(), random.Random(1), tt.bot("easy", seed=1)
    played = 0
    while state.outcome is None:
        units = state.view(None)["units"]
        own = [one["id"] for one in units if one["seat"] == state.actor]
        chosen = (
            rng.sample(own, min(len(own), rng.choice([1, 1, 1, 4])))
            if rng.random() < 0.9
            else [rng.choice(units)["id"]]
        )
        found = [one for offer in offers(state, *chosen).values() for one in (offer, *offer.variants)]
        tool, target = rng.choice(["", rng.choice(found).tool]), rng.choice(units)
        pointed = (
            aim(state, chosen, *target["at"], target["id"], tool),
            aim(state, chosen, rng.uniform(-1, 9), rng.uniform(-1, 12), None, tool),
        )
        for order in (*found, *pointed):
            played += len(order.actions)
            after(state.clone(), *order.actions)
        for shown in (state.game.free_placement.menu(state, Selection(tuple(chosen), tool)), *pointed):
            assert ElementTree.fromstring(shown.overlay or "<g/>").tag == "g"
        state.apply(bot.choose(state))
    assert played > 500
