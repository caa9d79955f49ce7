"""A search lets each seat act on all that it has seen, and on nothing else."""

import pytest

import tinkertable as tt
from support import blind_games as games
from support.play import after
from support.small_games import Indifferent


class JudgedCups(games.Cups):
    judge = Indifferent()


def choices(state, level):
    return {state.action_name(tt.bot(level, seed).choose(state)) for seed in range(2 if level == "hard" else 8)}


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize(
    ("game", "best"),
    [
        pytest.param(games.Cups, "die", id="a blind guess wins 1 in 3, and the die 3 in 4"),
        pytest.param(JudgedCups, "die", id="so too with a judge"),
        pytest.param(games.RivalHides, "die", id="so too if the rival hides the pea"),
        pytest.param(games.ToldCups, "cups", id="a pea that it sees being hidden is a sure win"),
        pytest.param(games.ShownCups, "cups", id="so is one that only its view shows"),
        pytest.param(games.RivalSeeks, "cups", id="a blind rival misses 2 in 3, and the die wins 1 in 4"),
        pytest.param(games.RivalSeeksADeal, "cups", id="so too if chance hides the pea"),
        pytest.param(games.RivalIsShown, "die", id="a rival who is shown the pea never misses"),
    ],
)
def test_a_bot_takes_the_better_odds(game, best, level):
    assert choices(game().new_state(), level) == {best}


class BluffState(games.CupsState):
    def __init__(self, game):
        super().__init__(game)
        self.pea = 1

    def apply(self, action):
        super().apply(action)
        if action == games.BLIND:
            self.actor = 1


class Bluff(games.RivalSeeks):
    state_class = BluffState


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_bot_does_not_take_its_own_secret_to_be_known(level):
    assert choices(Bluff().new_state(), level) == {"cups"}


def test_a_bot_names_the_cup_that_it_was_shown():
    assert choices(after(games.ShownCups().new_state(), "cups", "hide 2"), "easy") == {"name 2"}


class LongRoadState(tt.State):
    """The first step decides the game, which then goes on for longer than any playout."""

    def __init__(self, game):
        super().__init__(game)
        self.first, self.steps = None, 0

    def legal_actions(self):
        return [] if self.outcome else [0, 1, 2]

    def action_name(self, action):
        return "abc"[action]

    def apply(self, action):
        self.first, self.steps, self.actor = self.first or "abc"[action], self.steps + 1, 1 - self.actor
        if self.steps == 1000:
            self.finish([self.first != "b"], "the end of the road")

    def view(self, seat=None):
        return {"first": self.first}


class KnowsTheRoad(tt.Judge):
    def score(self, state, seat):
        return 100 if (state.first == "b") == (seat == 0) else -100


class LongRoad(tt.Game):
    name, state_class, has_secrets, judge = "road", LongRoadState, True, KnowsTheRoad()


def test_a_search_with_secrets_uses_the_games_judge():
    assert choices(LongRoad().new_state(), "easy") == {"b"}
