from zlib import crc32

from hypothesis import given
from hypothesis import strategies as st

from tinkertable.bots.general.facts import ALWAYS, Facts
from tinkertable.bots.general.model import words_in
from tinkertable.engine.features import HASHED, hashed

_LEAVES = st.none() | st.booleans() | st.integers(-3, 3) | st.sampled_from([1.0, 0.5, "1", "True", "a"])
_KEYS = st.sampled_from(["a", "b", "0"])
VIEWS = st.dictionaries(_KEYS, st.recursive(_LEAVES, lambda inner: st.lists(inner) | st.dictionaries(_KEYS, inner)))


def facts_in(view):
    facts = Facts([ALWAYS], grows=True)
    return sorted(facts.names[number] for number in facts.of(view))


def test_a_value_counts_at_its_place_anywhere_in_its_list_and_with_the_first_of_its_row():
    assert facts_in({"units": [[1, "ogre"]], "over": False}) == [
        "/units/*/*=1",
        "/units/*/*=ogre",
        "/units/*[1]/1=ogre",
        "/units/0/0=1",
        "/units/0/1=ogre",
        ALWAYS,
    ]


def test_large_numbers_that_are_near_share_a_fact():
    assert facts_in({"gold": 1000}) == facts_in({"gold": 1010.5}) != facts_in({"gold": 700})


def test_an_actions_words_keep_their_places():
    assert words_in("a1xb2") == ["1 a1", "2 x", "3 b2"]
    assert words_in("buy Ogre 12") == ["1 buy", "2 Ogre", "3 12"]


@given(VIEWS)
def test_the_default_features_are_those_that_agents_were_trained_on(view):
    def leaves(path, value):
        if not isinstance(value, dict | list):
            return [(path, value)]
        inner = value.items() if isinstance(value, dict) else enumerate(value)
        return [leaf for key, one in inner for leaf in leaves(f"{path}/{key}", one)]

    expected = [0.0] * HASHED
    for path, value in leaves("", view):
        expected[crc32(f"{path}={value}".encode()) % HASHED] += 1
        expected[crc32(path.encode()) % HASHED] += value if type(value) in (int, float) else 0
    assert hashed(view) == expected
