import copy
import pickle
import sys
from dataclasses import dataclass

import pytest

import tinkertable as tt
from support.commands import run
from support.mutiny import Mutiny
from support.play import after, names
from support.small_games import Dash, Nim, NimState
from support.variants import FirstBlood
from tinkertable.engine.rng import Rng, mix
from tinkertable.games.chessrpg.game import ChessRPG
from tinkertable.games.chessrpg.rules import ChessRPGState

COPIERS = [
    lambda state: state.clone(),
    copy.copy,
    copy.deepcopy,
    lambda state: pickle.loads(pickle.dumps(state)),
]


def test_games_stays_a_function_once_the_package_of_that_name_is_imported():
    script = "import tinkertable as tt; a = tt.games(); import tinkertable.games.chessrpg.rules; print(a == tt.games())"
    assert run([sys.executable, "-c", script]).stdout == "True\n"
    assert "chessrpg" in tt.games()


def test_every_public_name_loads():
    assert all(getattr(tt, name) is not None for name in tt.__all__)
    assert {"Game", "playtest"} < set(dir(tt))


def test_an_unknown_game_gets_the_nearest_name():
    with pytest.raises(tt.UnknownGame, match="Did you mean “chessrpg”"):
        tt.load("chesrpg")


def test_play_takes_any_spacing_and_letter_case():
    assert (
        after(tt.load("chessrpg").new_state(), " E2E4 ").key() == after(tt.load("chessrpg").new_state(), "e2e4").key()
    )


@pytest.mark.parametrize(
    ("name", "reason"),
    [("take 9", "Did you mean"), (3, "is not text"), ("x" * 10**6, "more than 200 characters")],
    ids=range(3),
)
def test_a_refused_action_changes_nothing(name, reason):
    state = Nim().new_state()
    with pytest.raises(tt.IllegalAction, match=reason):
        state.play(name)
    assert state.key() == Nim().new_state().key()


def test_nothing_can_be_played_after_the_end():
    state = after(Nim().new_state(), "take 3", "take 3", "take 3", "take 1")
    with pytest.raises(tt.IllegalAction, match="The game is over"):
        state.play("take 1")


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_keeps_a_subclass_of_compiled_rules_and_what_it_added(copier):
    state = after(FirstBlood().new_state(), "e2e4", "d7d5", "e4d5")
    twin = after(copier(state), "d8d5")
    assert (type(twin), twin.kills, state.kills) == (type(state), [1, 1], [1, 0])
    assert state.view(0)["pieces"]["d5"]["kind"] == "pawn"


@dataclass
class Purse:
    coins: list


class Cluttered(NimState):
    __slots__ = ("slot",)
    shadowed = 0

    def __init__(self, game):
        super().__init__(game)
        self.options = game.options
        self.slot, self.shadowed = [1], 5
        self.purse, self.seen, self.piles = Purse([2]), {3}, {"a": [4]}
        self.alias = self.purse.coins


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize(
    "change",
    [
        lambda state: state.slot.append(0),
        lambda state: state.purse.coins.append(0),
        lambda state: state.seen.add(0),
        lambda state: state.piles["a"].append(10**30),
        lambda state: setattr(state, "late", None),
    ],
)
def test_fields_of_any_shape_are_copied_and_count_in_the_key(copier, change):
    state = Cluttered(Nim())
    twin = copier(state)
    assert (twin.key(), twin.shadowed, twin.alias is twin.purse.coins) == (state.key(), 5, True)
    change(twin)
    assert twin.key() != state.key() == Cluttered(Nim()).key()


def test_an_added_field_counts_in_the_key_of_compiled_rules():
    state = FirstBlood().new_state()
    twin = state.clone()
    twin.kills[0] = 2
    assert twin.key() != state.key()


def test_two_ways_to_one_position_have_one_key():
    one, other = (tt.load("chessrpg").new_state() for _ in range(2))
    assert after(one, "g1f3", "a7a6", "b1c3").key() == after(other, "b1c3", "a7a6", "g1f3").key()


class PawnsFirstState(ChessRPGState):
    def legal_actions(self):
        return [action for action in super().legal_actions() if self.action_name(action) in ("e2e4", "e7e5")]


class PawnsFirst(ChessRPG):
    state_class = PawnsFirstState


def test_the_compiled_list_gives_way_to_an_override():
    assert names(PawnsFirst().new_state()) == {"e2e4"}
    assert tt.playtest(PawnsFirst(), "random", 50, workers=1, max_decisions=2).to_dict()["distinct_games"] == 1


def test_overriding_a_method_that_compiled_rules_call_directly_is_refused():
    class Blind(ChessRPGState):
        def kind_at(self, square):
            return 0

    with pytest.raises(tt.Mistake, match="Blind cannot override kind_at"):
        Blind(tt.load("chessrpg"))


def test_a_game_of_free_points_plays_and_records_points_that_it_does_not_list():
    history = tt.History(Dash())
    history.play("move 2.25,2.50")
    assert tt.History.replay(history.record(), Dash).state.view(None)["runners"][0] == [225, 250]
    with pytest.raises(tt.IllegalAction, match="more than 3 inches"):
        history.play("move 5,5")


def test_chance_is_an_actor_with_outcomes():
    state = after(Mutiny().new_state(), "deal 1")
    assert state.actor == tt.CHANCE
    assert state.chance_outcomes() == [(2, 0.25), (3, 0.25), (4, 0.25), (5, 0.25)]


def test_each_seat_reads_only_its_own_card_in_the_log():
    history = tt.History(Mutiny())
    history.play("deal 4")
    assert history.log(0) == ["The captain is dealt a 4."]
    assert history.log(1) == history.log(None) == ["The captain is dealt a card."]
    assert [history.steps[0].name_for(seat) for seat in (0, 1, None)] == ["deal 4", "deal ?", "deal ?"]


def test_a_seat_that_is_out_is_skipped_and_still_wins_with_its_team():
    state = after(Mutiny({"lives": 1}).new_state(), "deal 1", "deal 5", "deal 3", "duel 2", "roll 1")
    assert (state.is_out(0), state.actor) == (True, 1)
    assert after(state, "duel 2", "roll 1").outcome.winners == (0, 1)


def test_a_seed_gives_these_first_numbers():
    rng = Rng(1)
    assert [rng.below(1000) for _ in range(5)] == [682, 123, 594, 773, 649]
    assert mix(1, 2) == 4477959822570722647
