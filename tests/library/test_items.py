from contextlib import closing

import pytest

import tinkertable as tt
from tinkertable.library import items
from tinkertable.library.items import Library, Owner
from tinkertable.storage.database import Database
from tinkertable.storage.errors import NotFound, TooMuch

ANN, BO = Owner(["ann"], "home"), Owner(["bo"], "home")


@pytest.fixture
def library(location):
    with closing(Database(location).migrate()) as database:
        yield Library(database)


def add(library, name="Ford", owner=ANN, **content):
    return library.add(owner, "paperwar", "map", name, content)


def saved(library, owner=ANN):
    return {item.name: content for item, content in library.contents(owner, "paperwar")}


def test_a_name_that_is_taken_gets_a_number_and_the_same_thing_is_kept_once(library):
    ids = [add(library, width=width).id for width in (1, 2, 1, 2)]
    assert (ids[:2] == ids[2:], saved(library)) == (True, {"Ford": {"width": 1}, "Ford 2": {"width": 2}})
    assert library.copy(ANN, ids[0]).name == "Ford 3"
    with pytest.raises(tt.Mistake, match="already has one called “Ford 2”"):
        library.rename(ANN, ids[0], " Ford  2")


def test_nobody_else_can_see_or_change_an_item(library):
    item = add(library)
    for ask in (library.content, library.versions, library.copy, library.delete, library.undelete, library.erase):
        with pytest.raises(NotFound):
            ask(BO, item.id)
    assert (library.items(BO), library.items(Owner(["phone", "ann"]))) == ([], [item])


def test_earlier_versions_are_kept_up_to_the_limit(library, monkeypatch):
    monkeypatch.setattr(items, "VERSIONS_KEPT", 3)
    item = add(library, width=1)
    for width in (2, 2, 3, 4):
        library.update(ANN, item.id, "Bridge", {"width": width})
    assert [version.number for version in library.versions(ANN, item.id)] == [4, 3, 2]
    assert (library.content(ANN, item.id, 2)[1], saved(library)) == ({"width": 2}, {"Bridge": {"width": 4}})


def test_a_deleted_item_comes_back_beside_a_new_namesake_until_its_days_are_over(library, monkeypatch):
    item = add(library, width=1)
    library.delete(ANN, item.id)
    add(library, width=2)
    assert library.undelete(ANN, item.id).name == "Ford 2"
    library.delete(ANN, item.id)
    monkeypatch.setattr(items, "DAYS_DELETED_ARE_KEPT", -1)
    assert [one.name for one in library.items(ANN)] == ["Ford"]


def test_past_a_limit_a_save_is_refused_and_changes_nothing(library, monkeypatch):
    monkeypatch.setattr(items, "MOST_ITEMS", 2)
    monkeypatch.setattr(items, "LARGEST_LIBRARY", 1)
    monkeypatch.setattr(items, "MOST_FROM_AN_ADDRESS", 1)
    first, _ = add(library, text="x" * 600_000), add(library, "Second")
    before = saved(library)
    with pytest.raises(TooMuch, match="has 2 items"):
        add(library, "Third")
    with pytest.raises(tt.Mistake, match="limit of 1 MiB for one item"):
        add(library, owner=BO, text="x" * 1_100_000)
    with pytest.raises(TooMuch, match="Your library is at the limit"):
        library.update(ANN, first.id, "Renamed", {"text": "y" * 600_000})
    with pytest.raises(TooMuch, match="Your network's"):
        add(library, owner=BO, text="x" * 600_000)
    assert (saved(library), saved(library, BO)) == (before, {})
