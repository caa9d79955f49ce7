"""Whatever an author keeps in a state is copied whole and counts in its key, or is refused by name."""

import copy
import pickle
import sys
import threading
import weakref
from array import array
from collections import ChainMap, Counter, OrderedDict, UserDict, UserList, defaultdict, deque
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from enum import Enum, Flag, IntEnum
from fractions import Fraction
from functools import partial
from itertools import pairwise
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel

import tinkertable as tt
from support.commands import ROOT, run
from support.small_games import Nim
from tinkertable.common.errors import UnfitField

each_way_to_copy = pytest.mark.parametrize(
    "copier",
    [lambda state: state.clone(), copy.deepcopy, lambda state: pickle.loads(pickle.dumps(state))],
    ids=["clone", "deepcopy", "pickle"],
)


def holding(value):
    state = Nim().new_state()
    state.held = value
    return state


class Thing:
    def __init__(self, **fields):
        vars(self).update(fields)

    def bump(self):
        self.count += 1


class Slotted:
    __slots__ = ("__hidden", "open")

    def __init__(self, hidden):
        self.__hidden = hidden


class Hand(list):
    def __init__(self, cards, owner):
        super().__init__(cards)
        self.owner = owner


class Stock(dict):
    def __init__(self, limit):
        super().__init__()
        self.limit = limit


class Row:
    """It can be iterated, but that does not show all of it."""

    def __init__(self, cursor):
        self.cells, self.cursor = [1, 2], cursor

    def __len__(self):
        return len(self.cells)

    def __iter__(self):
        return iter(self.cells)


class Effect:
    def __init__(self, strength):
        self.strength = strength

    def __call__(self):
        return self.strength

    def __repr__(self):
        return "an effect"


class Marked(int):
    def __new__(cls, number, mark=None):
        marked = super().__new__(cls, number)
        marked.mark = mark
        return marked


class Suit(Enum):
    HEARTS, SPADES = 1, 2


class Rank(IntEnum):
    ACE = 1


class Status(Flag):
    STUNNED, HIDDEN = 1, 2


class Point(NamedTuple):
    x: int
    y: object


@dataclass(frozen=True)
class Card:
    rank: int
    wear: object = field(default=0, compare=False, repr=False)


class Model(BaseModel):
    coins: list[int]


def adder(amount):
    return lambda number: number + amount


def unlike_values():
    return [
        *(
            None,
            False,
            True,
            0,
            1,
            1.0,
            0.5,
            -17,
            224,
            2**31,
            2**70,
            -(2**70),
            "",
            "1",
            "\ud800",
            b"1",
            bytearray(b"1"),
        ),
        *([], (), set(), frozenset(), {}, [[]], [[], []], [[1], 2], [1, [2]], ["a", "b"], ["ab"], ["ab", ""]),
        *({1, 23}, {12, 3}, {1: 2}, {2: 1}, {"a": 1, "b": 2}, {"b": 2, "a": 1}, range(2), range(3)),
        *(
            OrderedDict(a=1, b=2),
            OrderedDict(b=2, a=1),
            Counter(a=1),
            Counter(a=2),
            defaultdict(int),
            defaultdict(list),
        ),
        *(defaultdict(lambda: 1), defaultdict(lambda: 2), deque([1]), deque([1], 1), deque([1], 2)),
        *(UserDict(a=1), UserDict(a=2), UserList([1]), ChainMap({"a": 1}), ChainMap({"a": 2}), ChainMap({}, {"a": 2})),
        *(array("b", [1]), array("b", [2]), np.zeros(2), np.zeros((1, 2)), np.zeros(2, int), np.array(1), np.int8(1)),
        *(np.int8(2), np.array([[1], None], object), np.array([[2], None], object)),
        *(Fraction(1, 2), Fraction(1, 3), Decimal("0.1"), Decimal("0.2"), 1j, 2j, date(2000, 1, 1), date(2000, 1, 2)),
        *(Suit.HEARTS, Suit.SPADES, Rank.ACE, Status(0), Status.STUNNED, Status(3), Point(1, 2), (1, 2), Point(1, [2])),
        *(Hand([1], 0), Hand([1], 1), Stock(1), Stock(2), Row(0), Row(1), Effect(1), Effect(2), Slotted(1), Slotted(2)),
        *(Marked(1, "a"), Marked(1, "b"), Card(1), Card(1, 1), {Card(1)}, {Card(1, 1)}, Thing(a=1), Thing(b=1)),
        *(SimpleNamespace(a=1), SimpleNamespace(a=2), Model(coins=[1]), Model(coins=[2]), {Thing(a=1)}, {Thing(a=2)}),
        *(Thing, Row, min, max, adder, adder(1), adder(2), adder([1]), adder([2]), partial(max, 1), partial(max, 2)),
        *(Thing(count=1).bump, Thing(count=2).bump, [1].append, [2].append, iter([1, 2]), iter([2, 1])),
        *((adder(1),), (adder(2),), Card(1, adder(1)), Card(1, adder(2)), frozenset({Card(1, adder(1))})),
        *(Nim().new_state(), holding(1), tt.load("chessrpg").new_state()),
        *(tt.load("hexfield", {"health": health}).options for health in (75, 100)),
    ]


def test_states_whose_fields_differ_have_different_keys():
    first_with = {}
    for value in unlike_values():
        assert first_with.setdefault(holding(value).key(), value) is value


def test_states_that_are_built_alike_have_one_key():
    for one, other in zip(unlike_values(), unlike_values(), strict=True):
        assert holding(one).key() == holding(other).key(), one
    assert holding({0, 8, 16}).key() == holding({16, 8, 0}).key()
    assert holding(np.eye(2)).key() == holding(np.eye(2).T).key()


@each_way_to_copy
def test_a_copy_has_its_originals_key(copier):
    for value in unlike_values():
        state = holding(value)
        twin = copier(state)
        assert (twin.key(), type(twin.held)) == (state.key(), type(value)), value


def test_a_key_is_the_same_in_every_process():
    script = f"""
import sys; sys.path.insert(0, {str(ROOT / "tests")!r})
from support.small_games import Nim
state = Nim().new_state()
state.held = {{"ant", "bee", "cat", "dog", ("eel", frozenset("fox"))}}
print(state.key().hex())
"""
    here = holding({"ant", "bee", "cat", "dog", ("eel", frozenset("fox"))}).key().hex()
    assert run([sys.executable, "-c", script]).stdout.strip() == here


LEAVES = st.none() | st.booleans() | st.integers(-20, 300) | st.text("ab", max_size=2)
NESTED = st.recursive(
    LEAVES,
    lambda inner: st.lists(inner, max_size=3) | st.tuples(inner, inner) | st.dictionaries(LEAVES, inner, max_size=2),
    max_leaves=5,
)


@given(st.lists(NESTED, min_size=2, max_size=20))
def test_plain_data_has_one_key_for_each_way_that_it_is_written(values):
    pairs = {(repr(value), holding(eval(repr(value))).key()) for value in values}
    assert len(pairs) == len({text for text, _ in pairs}) == len({key for _, key in pairs})


def test_it_counts_which_of_two_equal_objects_a_field_refers_to():
    def pointing_at(place):
        people = [Thing(coins=0), Thing(coins=0)]
        return holding([people, people[place]]).key()

    row = [0]
    assert pointing_at(0) == pointing_at(0) != pointing_at(1)
    assert holding([row, row]).key() != holding([[0], [0]]).key()


@each_way_to_copy
def test_a_reference_back_to_the_state_leads_to_the_copy(copier):
    state = Nim().new_state()
    state.people = [Thing(table=state, game=state.game), Thing(table=state)]
    state.count_stones, state.names = lambda: state.stones, state.action_name
    twin = copier(state)
    assert twin.key() == state.key()
    assert twin.people[0].table is twin.people[1].table is twin.names.__self__ is twin
    assert twin.people[0].game is twin.game
    twin.play("take 1")
    assert (twin.count_stones(), state.count_stones(), twin.key() == state.key()) == (9, 10, False)


@each_way_to_copy
@pytest.mark.parametrize("container", [list, set, dict.fromkeys, tuple])
def test_a_long_chain_of_linked_cells_is_copied_and_keyed(copier, container):
    cells = [Thing(number=number) for number in range(3000)]
    for before, cell in pairwise(cells):
        before.links, cell.back = container([cell]), before
    state = holding(cells[0])
    twin = copier(state)
    assert twin.key() == state.key()
    last = twin.held
    while hasattr(last, "links"):
        (last,) = last.links
    assert (last.number, last.back.number) == (2999, 2998)
    last.number = 0
    assert (cells[-1].number, twin.key() == state.key()) == (2999, False)


class Town:
    def __init__(self, name):
        self.name, self.roads = name, set()

    def __hash__(self):
        return hash(self.name)

    def __eq__(self, other):
        return self.name == other.name


@each_way_to_copy
@pytest.mark.parametrize("count", [3, 500])
def test_a_ring_of_objects_that_hash_their_contents_is_copied_and_keyed(copier, count):
    towns = [Town(f"town {number}") for number in range(count)]
    for one, other in pairwise([*towns, towns[0]]):
        one.roads.add(other)
        other.roads.add(one)
    state = holding(towns)
    twin = copier(state)
    assert twin.key() == state.key()
    assert all(one in other.roads and other in one.roads for one, other in pairwise(twin.held))
    assert {id(town) for town in twin.held[1].roads} == {id(twin.held[0]), id(twin.held[2])}


class Grudge(tt.load("paperwar").state_class):
    pass


@each_way_to_copy
def test_a_variants_reference_to_a_built_in_unit_leads_to_the_copys_unit(copier):
    state, player = Grudge(tt.load("paperwar")), tt.bot("random", 1)
    while len(state.units) < 2:
        state.apply(player.choose(state))
    state.enemy = state.units[1]
    twin = copier(state)
    assert (twin.key(), twin.enemy is twin.units[1], twin.enemy is state.enemy) == (state.key(), True, False)
    twin.enemy = twin.units[0]
    assert twin.key() != state.key()


@pytest.mark.parametrize("use", [lambda state: state.clone(), lambda state: state.key(), pickle.dumps], ids=range(3))
@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: (card for card in range(3)), "a generator"),
        (lambda: [Thing(lock=threading.Lock())], "a lock"),
        (lambda: weakref.ref(Thing), "a weak reference"),
        (lambda: {"a": 1}.keys(), "a dict_keys"),
    ],
    ids=range(4),
)
def test_what_cannot_be_copied_or_keyed_is_refused_by_name(use, make, cause):
    with pytest.raises(UnfitField, match=f"The field “held” of NimState holds {cause},"):
        use(holding(make()))
