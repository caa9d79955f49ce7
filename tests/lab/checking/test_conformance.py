"""The check passes sound games, and each planted fault fails it."""

import itertools

import pytest

import tinkertable as tt
from support.commands import tinkertable
from support.examples import edited
from support.mutiny import Mutiny, MutinyState
from support.small_games import Dash, Nim, Wager
from support.variants import FirstBlood
from tinkertable.drawing.scene import Scene


@pytest.mark.parametrize("game", [Mutiny(), Mutiny({"lives": 1}), Nim(), Wager(), Dash(), FirstBlood()], ids=repr)
def test_a_sound_game_passes(game):
    tt.check(game, games=10 if game.has_chance else 2)


class SharedList(MutinyState):
    def clone(self):
        twin = super().clone()
        twin.lives = self.lives
        return twin


class LostField(MutinyState):
    def __reduce__(self):
        return type(self), (self.game,)


class LeakedHand(MutinyState):
    def view(self, seat=None):
        return super().view(seat) | {"highest": max(self.cards, default=0)}


class LeakedEvent(MutinyState):
    def emit(self, kind, seat, subject=-1, seen_by=-1):
        super().emit(kind, seat, subject)


class PeekingGuess(MutinyState):
    def guess(self, seat, rng):
        twin = super().guess(seat, rng)
        return self.clone() if seat is None and sum(self.cards) % 2 else twin


class NoGuess(MutinyState):
    def guess(self, seat, rng):
        return self.clone()


class DeadEnd(MutinyState):
    def legal_actions(self):
        return [] if 1 in self.lives else super().legal_actions()


class BadOdds(MutinyState):
    def chance_outcomes(self):
        return [(action, 0.3) for action in self.legal_actions()]


class SameNames(MutinyState):
    def action_name(self, action):
        return super().action_name(action).split()[0]


class WrongParse(MutinyState):
    def parse(self, name):
        return self.legal_actions()[0]


class OwnRandomness(MutinyState):
    numbers = itertools.count()

    def end_turn(self):
        super().end_turn()
        self.luck = next(self.numbers)


class NotJson(MutinyState):
    def view(self, seat=None):
        return super().view(seat) | {"pair": (1, 2)}


class Raises(MutinyState):
    def end_turn(self):
        raise KeyError("oops")


class Faulty(Mutiny):
    pass


@pytest.mark.parametrize(
    ("state_class", "problem"),
    [
        (SharedList, "Playing on a clone changed its original"),
        (LostField, "A pickle is not the same as its original"),
        (LeakedHand, "can tell what is behind 'deal ?'"),
        (LeakedEvent, "can tell what is behind 'deal ?'"),
        (PeekingGuess, "a guess that depends on what it cannot see"),
        (NoGuess, "never draws them anew"),
        (DeadEnd, "The actor has no action"),
        (BadOdds, "do not sum to 1"),
        (SameNames, "Two actions share a name"),
        (WrongParse, "does not parse back"),
        (OwnRandomness, "One action gave two results"),
        (NotJson, "not JSON data"),
        (Raises, "raised KeyError"),
    ],
)
def test_a_planted_fault_is_named(state_class, problem, monkeypatch):
    monkeypatch.setattr(Faulty, "state_class", state_class)
    with pytest.raises(tt.NotConforming) as failed:
        tt.check(Faulty())
    assert problem in failed.value.problem


class Spied(MutinyState):
    def view(self, seat=None):
        self.game.last_cards = [*self.cards]
        return super().view(seat)


class LeakedPicture(Mutiny):
    state_class = Spied

    def draw(self, view, facing):
        return Scene(1, 1, str(self.last_cards))


def test_a_picture_that_depends_on_a_secret_is_caught():
    with pytest.raises(tt.NotConforming, match="can tell"):
        tt.check(LeakedPicture())


def test_the_failure_carries_a_record_that_leads_to_it(monkeypatch):
    monkeypatch.setattr(Faulty, "state_class", DeadEnd)
    with pytest.raises(tt.NotConforming) as failed:
        tt.check(Faulty())
    assert tt.History.replay(failed.value.record, Faulty).state.legal_actions() == []


def with_invariant(folder, example, invariant, *changes):
    name = f'name = "{example}"'
    return edited(
        folder, example, name, f"{name}\n    invariants = {{'so it is': lambda state: {invariant}}}", *changes
    )


@pytest.mark.parametrize(
    ("example", "invariant", "changes", "problem", "length"),
    [
        ("tictactoe", "state.owners[4] != 1", (), "does not hold.", 2),
        ("tictactoe", "state.outcome is None", (), "does not hold.", 5),
        ("tictactoe", "None", (), "gives no answer", 0),
        ("tictactoe", "state.owner", (), "raised AttributeError", 0),
        (
            "bids",
            "not set(state.hands[0]) & set(state.hands[1])",
            ("unseen.pop()", "unseen[0]", 'invariants = {"no card', 'set_aside = {"no card'),
            "does not hold in a guess",
            6,
        ),
    ],
)
def test_an_authors_invariant_is_held(tmp_path, example, invariant, changes, problem, length):
    with pytest.raises(tt.NotConforming) as failed:
        tt.check(tt.load(with_invariant(tmp_path, example, invariant, *changes)))
    assert f"The invariant “so it is” {problem}" in failed.value.problem
    assert len(failed.value.record.actions) == length


def test_the_command_says_what_held_and_how_the_games_ended(tmp_path):
    done = tinkertable("check", with_invariant(tmp_path, "tictactoe", "len(state.owners) == 9"), "--games", 4)
    assert (done.returncode, "and to 1 invariant in 4 games" in done.stdout) == (0, True)
    assert "How they ended: three in a row (" in done.stdout


@pytest.mark.parametrize(
    ("example", "changes", "part"),
    [
        (
            "tictactoe",
            ("for square in range(9) if", "for square in map(int, set('012345678')) if"),
            "The list of legal",
        ),
        (
            "pig",
            ("self.end_turn(self.stake)\n        elif", "self.end_turn(int([*{'7', '9'}][0]))\n        elif"),
            "A view",
        ),
        (
            "bids",
            ("in self.game.deck if card not in known", "in map(int, {*map(str, self.game.deck)}) if card not in known"),
            "A guess",
        ),
    ],
)
def test_rules_that_depend_on_the_order_of_a_set_are_named(tmp_path, example, changes, part):
    with pytest.raises(tt.NotConforming, match=f"{part}.* changes from one run of Python to the next"):
        tt.check(tt.load(edited(tmp_path, example, *changes)), games=1)
