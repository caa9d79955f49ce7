"""Each template, against a game that was written another way."""

import random

import pyspiel
import pytest

import tinkertable as tt
from support.effort import TIMES
from support.text_games import after, board, cards, from_template, game_of, names, number, trial
from tinkertable.workshop.files import TEMPLATES, template
from tinkertable.workshop.gaps import gaps_in

TRIALS = ("dice_skirmish", "mud_race", "pack_duel")
#: By template: OpenSpiel's game, and our name for one of its actions.
PEERS = {
    "tictactoe": ("tic_tac_toe", lambda theirs: f"mark {'abc'[int(theirs[4])]}{int(theirs[2]) + 1}"),
    "connect-four": ("connect_four", lambda theirs: f"drop {'abcdefg'[int(theirs[1])]}"),
    "breakthrough": ("breakthrough", lambda theirs: "".join(str(9 - int(c)) if c.isdigit() else c for c in theirs[:4])),
    "liars-dice": (
        "liars_dice",
        lambda theirs: f"bid {theirs.replace('-', ' × ')}" if "-" in theirs else theirs.lower(),
    ),
}


def lines_in(name):
    return len(template(name).splitlines())


def test_the_templates_are_short():
    assert (lines_in("tictactoe") <= 15, lines_in("courier") <= 70, lines_in("chessrpg") <= 200) == (True,) * 3


@pytest.mark.parametrize("name", PEERS)
def test_it_has_openspiels_actions_and_results(name):
    (peer, ours_for), game, dice = PEERS[name], from_template(name), random.Random(1)
    for _ in range(200 * TIMES):
        ours, theirs = game.new_state(), pyspiel.load_game(peer).new_initial_state()
        while not theirs.is_terminal():
            offered = {ours_for(theirs.action_to_string(action)): action for action in theirs.legal_actions()}
            assert (names(ours), ours.actor) == (set(offered), theirs.current_player())
            ours.play(chosen := dice.choice(sorted(offered)))
            theirs.apply_action(offered[chosen])
        assert ours.outcome.winners == tuple(seat for seat, score in enumerate(theirs.returns()) if score > 0)


def leaves(state):
    if state.actor is None:
        return 1
    total = 0
    for action in state.legal_actions():
        (child := state.clone()).apply(action)
        total += leaves(child)
    return total


def test_tic_tac_toe_has_its_known_games_and_positions_and_is_a_draw():
    game = from_template("tictactoe")
    solution = tt.solve(game)
    assert (leaves(game.new_state()), solution.winner) == (255_168, None)
    # The 5,478 positions, less those that are over, which differ only in how they ended.
    assert 4_520 <= solution.positions <= 5_478


def test_chessrpg_agrees_with_the_built_in_game_action_by_action():
    dice, seen, built_in, game = random.Random(1), set(), tt.load("chessrpg"), from_template("chessrpg")
    for _ in range(150 * TIMES):
        history, written = tt.History(built_in), game.new_state()
        while history.actor is not None:
            assert (names(written), written.actor) == (names(history.state), history.actor)
            history.play(name := dice.choice(sorted(names(written))))
            written.play(name)
        assert written.outcome.winners == history.outcome.winners
        health = {cell: one["numbers"]["health"] for cell, one in written.view()["pieces"].items()}
        assert health == {cell: one["health"] for cell, one in history.state.view()["pieces"].items()}
        seen |= {event.kind for step in history.steps for event in step.events}
    unseen = {kind.name for place, kind in enumerate(built_in.events) if place not in seen}
    assert unseen <= {"no action"}


def test_a_seventh_piece_with_a_new_move_and_a_new_ability_takes_a_few_lines():
    text = template("chessrpg").replace("  Pawn   |", "  Vampire | v | 3 | 3 | leap 2 straight\n  Pawn   |")
    more = "each player starts with a Vampire on a3\nwhen a Vampire kills:\n  add 2 to its health\n"
    state = after(game_of(text + more), "a3a5", "h7h6", "a5c5", "h6h5", "c5e5", "h5h4", "e5e7", "pass")
    assert state.view()["pieces"]["e7"] | {"statuses": []} == {
        "kind": "Vampire", "seat": 0, "numbers": {"health": 5}, "statuses": []
    }  # fmt: skip


def courier(*actions, players=3):
    return after(from_template("courier", players=players), *actions)


def dealt(*hands):
    return [f"draw {card}" for card in hands]


def test_a_sentry_puts_out_a_rival_whose_card_it_names():
    state = courier(*dealt("Sentry", "Maid", "Spy", "Spy"), "Sentry on P2 naming Maid")
    assert (state.is_out(1), cards(state, "discards", 1), state.actor) == (True, ["Maid"], tt.CHANCE)


def test_only_the_spy_knows_the_card_and_only_until_one_like_it_is_played():
    state = courier(*dealt("Spy", "Maid", "Heir", "Sentry"), "Spy on P2", "draw Maid")
    assert [cards(state, "hand", 1, seat) for seat in (0, 2, None)] == [["Maid", "?"], ["?", "?"], ["?", "?"]]
    state.play("Maid")
    assert cards(state, "hand", 1, 0) == ["?"]


def test_the_widow_must_be_played_with_a_herald():
    state = courier(*dealt("Widow", "Maid", "Spy", "Herald"))
    assert names(state) == {"Widow"}
    with pytest.raises(tt.IllegalAction, match="you must play the Widow"):
        state.play("Herald on P2")


def test_a_maid_is_safe_until_her_next_turn():
    state = courier(*dealt("Maid", "Spy", "Spy", "Sentry"), "Maid", "draw Duelist")
    assert names(state) == {"Spy on P3", "Duelist on P3"}


def test_what_a_third_player_knows_follows_a_traded_card():
    state = courier(*dealt("Spy", "Trader", "Heir", "Sentry"), "Spy on P3", "draw Maid", "Trader on P3")
    assert [cards(state, "hand", seat, 0) for seat in (1, 2)] == [["Heir"], ["?"]]


def test_a_tied_duel_kills_only_by_house_rule():
    duel = *dealt("Duelist", "Spy", "Heir", "Spy"), "Duelist on P2"
    assert [
        after(from_template("courier", players=3, tied_duel_kills=on), *duel).is_out(0) for on in (False, True)
    ] == [False, True]


def test_in_pig_a_one_loses_the_pot_and_holding_banks_it():
    lost, held = (after(from_template("pig"), "roll", "roll 5", *last) for last in (("roll", "roll 1"), ("hold",)))
    assert [(number(one, "score"), number(one, "pot"), one.actor) for one in (lost, held)] == [(0, 0, 1), (5, 0, 1)]


def test_in_the_race_a_star_gives_another_turn_and_a_rival_is_sent_back():
    state = after(from_template("race"), "roll 4", "mover 1", "roll 2", "mover 5", "roll 6", "mover 1")
    assert {cell: kind for cell, kind in board(state).items() if kind.lower() == "runner"} == {
        "4": "RUNNER",
        "7": "runner",
    }


def test_in_the_skirmish_an_army_is_bought_within_its_gold():
    state = after(from_template("skirmish", budget=8), "buy a1 Ogre", "buy a7 Rider")
    assert ({name.split()[2] for name in names(state)}, number(state, "gold")) == ({"Peasant"}, 1)


def test_in_the_mud_a_runner_stays_until_a_six():
    stuck = after(trial("mud_race"), "roll", "roll 6", "roll", "roll 1", "roll", "roll 5")
    assert board(stuck)["7"] == "RUNNER"
    for name in ("roll", "roll 1", "roll", "roll 6"):
        stuck.play(name)
    assert board(stuck)["13"] == "RUNNER"


def test_in_the_duel_equal_cards_are_shuffled_away():
    hands = dealt("Two", "Three", "Four", "Five")
    state = after(trial("pack_duel"), *hands, "lay Two", *hands, "lay Two")
    assert (cards(state, "slots", 0), cards(state, "slots", 1), len(cards(state, "pack"))) == ([], [], 48)


def test_in_the_skirmish_of_dice_a_shot_counts_half():
    armies = "buy a2 Twenty", "buy b1 Ten", "buy a7 Twenty", "buy b8 Ten"
    shot = *armies, "advance a2 a2", "target a7", "roll 13"
    assert [
        "a7" in board(after(trial("dice_skirmish"), *shot, *rolls)) for rolls in (["roll 7"], ["roll 6", "roll 3"])
    ] == [True, False]


@pytest.mark.parametrize("name", [*TEMPLATES, *TRIALS])
def test_it_conforms_and_leaves_nothing_unsaid(name):
    game = from_template(name) if name in TEMPLATES else trial(name)
    tt.check(game, games=TIMES + (2 if name in ("courier", "liars-dice") else 0), max_decisions=24)
    assert [gap for gap in gaps_in(game, games=30) if gap.is_a_fault] == []


def test_courier_keeps_its_secrets_among_four():
    tt.check(from_template("courier", players=4), games=2 * TIMES)


@pytest.mark.parametrize("name", TEMPLATES)
def test_untrained_bots_beat_random_play(name):
    game, wins = from_template(name, **{"pig": {"goal": 20}}.get(name, {})), 0
    for seed in range(games := 60 if game.has_secrets else 12):
        state, bots = game.new_state(), [tt.bot("random", seed)] * 3
        bots[seed % 2] = tt.bot("easy", seed)
        while state.actor is not None:
            state.apply(bots[state.actor].choose(state))
        wins += state.outcome.winners == (seed % 2,)
    assert wins > 0.6 * games
