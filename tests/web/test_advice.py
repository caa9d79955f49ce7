import pytest

import tinkertable as tt
from support.visitors import Person, game_between

KING_IN_SIGHT = "....k...\n" + "........\n" * 6 + "K...R..."


def hint(person, table):
    return person.ask(table, "hint", version=person.room(table)["version"])


def test_a_hint_finds_the_winning_move(site):
    ann = Person(site)
    found = hint(ann, ann.host(seats=["human", "easy"], start=KING_IN_SIGHT)).json()
    assert (found["action"], found["overlay"].count("hinted")) == ("e1e8", 2)


@pytest.mark.parametrize("name", [*tt.games(), "mutiny"])
def test_a_hint_can_be_played_in_every_game(site, name):
    ann = Person(site)
    table = ann.host(name, ["human"] * (3 if name == "mutiny" else tt.load(name).players))
    found = hint(ann, table).json()
    assert found["words"]
    ann.play(table, found["action"])


def test_online_a_hint_needs_the_tables_leave_and_ones_own_turn(site):
    ann, bo = Person(site), Person(site)
    assert "does not allow hints" in hint(ann, game_between(ann, bo)).json()["detail"]
    table = game_between(ann, bo, hints=True)
    assert [hint(person, table).status_code for person in (ann, bo, Person(site))] == [200, 403, 403]


def test_there_is_no_graph_before_the_end(site):
    ann, bo = Person(site), Person(site)
    table = game_between(ann, bo)
    ann.play(table, "e2e4"), bo.play(table, "e7e5")
    assert ann.http.get(f"/ui{table}/review").status_code == 422
    bo.do(table, "resign")
    assert "White ahead" in ann.http.get(f"/ui{table}/review").json()["graph"]
