"""The solver is right about a game however its state is kept, or says why it cannot be."""

from collections import OrderedDict, UserDict
from dataclasses import dataclass

import pytest

import tinkertable as tt
from support.small_games import Indifferent, Nim, NimState
from tinkertable.common.errors import NoLegalAction, UnfitField


def nim_with(state_class, **members):
    return type("Variant", (Nim,), {"state_class": state_class, **members})()


class Labelled(list):
    pass


def labelled(number):
    items = Labelled()
    items.label = number
    return items


@pytest.mark.parametrize(
    ("wrap", "unwrap"),
    [
        (lambda number: UserDict(stones=number), lambda held: held["stones"]),
        (lambda number: OrderedDict.fromkeys([number, *range(11)]), lambda held: next(iter(held))),
        (lambda number: dict.fromkeys([number, *range(11)]), lambda held: next(iter(held))),
        (labelled, lambda held: held.label),
        (lambda number: lambda: number, lambda held: held()),
    ],
    ids=["mapping", "ordered dictionary", "dictionary's order", "list's field", "closure"],
)
def test_nim_is_solved_wherever_its_stones_are_counted(wrap, unwrap):
    class Wrapped(NimState):
        stones = property(lambda self: unwrap(self.held), lambda self, number: setattr(self, "held", wrap(number)))

    solution = tt.solve(nim_with(Wrapped))
    assert (solution.winner, solution.decisions, solution.positions) == (0, 5, tt.solve(Nim()).positions)


class Player:
    def __init__(self, table):
        self.table = table

    def take(self, count):
        NimState.apply(self.table, count)


class Seated(NimState):
    def __init__(self, game):
        super().__init__(game)
        self.people = [Player(self), Player(self)]

    def apply(self, action):
        self.people[self.actor].take(action)


class SeatedNim(Nim):
    state_class = Seated


def test_a_game_whose_players_refer_back_to_it_is_checked_solved_and_playtested():
    tt.check(SeatedNim())
    assert tt.solve(SeatedNim()).record().actions[0] == "take 2"
    assert tt.playtest(SeatedNim(), "random", 4, workers=1).to_dict()["games"] == 4


@dataclass
class Token:
    count: int


TOKENS = [Token(count) for count in range(4)]


class Tokened(NimState):
    def __init__(self, game):
        super().__init__(game)
        self.taken = []

    def apply(self, action):
        self.taken.append(TOKENS[action])
        super().apply(action)


class TokenedNim(Nim):
    state_class = Tokened


def test_a_best_action_is_found_where_the_rules_have_used_one_object_twice():
    state, solution = TokenedNim().new_state(), tt.solve(TokenedNim())
    for _ in range(3):
        state.play("take 1")
    assert state.action_name(solution.best_action(state)) == "take 3"


def test_a_field_that_cannot_be_keyed_is_named():
    class Dealing(NimState):
        def __init__(self, game):
            super().__init__(game)
            self.deck = (card for card in range(3))

    with pytest.raises(UnfitField, match="“deck” of Dealing holds a generator"):
        tt.solve(nim_with(Dealing))


class Stuck(NimState):
    def legal_actions(self):
        return [] if self.stones == 6 else super().legal_actions()


def test_a_seat_with_no_legal_action_is_named_with_the_way_there():
    with pytest.raises(NoLegalAction, match=r"seat 0 is to act, but has no legal action.*after: take 1, take 3\.$"):
        tt.solve(nim_with(Stuck))


@pytest.mark.parametrize("members", [{}, {"judge": Indifferent()}, {"has_secrets": True}], ids=range(3))
@pytest.mark.parametrize(("level", "stones"), [("random", 6), ("easy", 6), ("hard", 6), ("hard", 10)])
def test_a_bot_names_a_seat_with_no_legal_action_that_it_meets(members, level, stones):
    state = nim_with(Stuck, **members).new_state()
    state.stones = stones
    with pytest.raises(NoLegalAction, match="has no legal action"):
        tt.bot(level, 1).choose(state)


def test_a_game_whose_players_win_or_lose_together_is_refused():
    class Together(NimState):
        def finish(self, winners, reason):
            super().finish([0, 1] if winners == [0] else [], reason)

    with pytest.raises(tt.Unsolvable, match="its players can win together"):
        tt.solve(nim_with(Together))
