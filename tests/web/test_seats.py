"""Seats that are lost and got back, and ways out of a game."""

import random

import pytest

from support.site import eventually
from support.visitors import Person, code_in, game_between

RULES = {"game": "chessrpg", "kind": "house rules", "name": "Mine", "value": {"options": {}}}


@pytest.fixture
def people(any_site):
    return [Person(any_site, name) for name in ("Ann", "Bo", "Cy")]


def key_of(person, route=""):
    return {"code": person.http.post(f"/ui/private-link{route}").json()["url"].partition("#key=")[2]}


def test_a_private_link_carries_seats_and_library_and_loses_nothing_of_the_other_browser(people):
    ann, bo, phone = people
    table, phones_own = game_between(ann, bo), phone.host(seats=["human", "easy"])
    ann.http.post("/ui/library", json=RULES).raise_for_status()
    key = key_of(ann)
    assert key == key_of(ann)
    phone.do("/private-link", "use", **key)
    phone.play(table, "e2e4")
    later = game_between(phone, bo)
    assert [one in phone.http.get("/my-games").text for one in (table, phones_own)] == [True, True]
    assert (ann.frame(later)["deciding"], "Mine" in phone.http.get("/library").text) == (True, True)
    assert phones_own not in ann.http.get("/my-games").text


def test_a_new_private_link_cuts_off_the_old_one_and_those_who_used_it(people):
    ann, bo, thief = people
    table, key = game_between(ann, bo), key_of(ann)
    thief.do("/private-link", "use", **key)
    key_of(thief)
    assert key_of(ann, "/renew") != key
    assert (thief.frame(table)["own"], ann.frame(table)["own"]) == ([], [0])
    assert bo.ask("/private-link", "use", **key).status_code == 403


def test_the_machines_own_link_carries_its_games_and_not_its_rights(own_site):
    table = own_site.http.post("/ui/tables", json={"game": "chessrpg", "seats": ["human", "easy"]}).json()["url"]
    code = own_site.http.post("/ui/private-link").json()["url"].partition("#key=")[2]
    (phone := Person(own_site)).do("/private-link", "use", code=code)
    assert phone.frame(table)["deciding"]
    assert phone.http.post("/ui/network", json={"open": False}).status_code == 403


def test_the_other_players_together_invite_a_lost_seat_again(people):
    ann, bo, cy = people
    table, new_phone = game_between(*people, game="paperwar", options={"armies": ["pakman"] * 3}), Person(ann.site)
    with cy.listen(table):
        # With several workers, the news of that page takes a moment to reach them all.
        eventually(lambda: all(ann.room(table)["seats"][2]["present"] for _ in range(10)))
        assert "not lost" in ann.ask(table, "invite-again", seat=2).text
    eventually(lambda: ann.ask(table, "invite-again", seat=2).is_success)
    assert ann.room(table)["seats"][2]["link"] is None
    bo.do(table, "answer", kind="invitation", yes=True)
    code = code_in(ann.room(table)["seats"][2]["link"])
    assert "pass it on" in bo.ask(table, "take-seat", invitation=code).text
    new_phone.do(table, "take-seat", invitation=code)
    assert [person.frame(table)["own"] for person in (cy, new_phone)] == [[2], [2]]
    assert "has been used" in cy.room(table)["chat"][-1]["text"]
    assert "new message" in cy.http.get("/my-games").text


def test_a_seat_is_not_invited_again_in_a_game_with_secrets_or_once_it_has_played(people):
    ann, bo, cy = people
    assert "no secrets" in ann.ask(game_between(ann, bo, game="makuta"), "invite-again", seat=1).text
    table = game_between(ann, bo)
    bo.do(table, "invite-again", seat=0)
    code = code_in(bo.room(table)["seats"][0]["link"])
    ann.play(table, "e2e4")
    assert cy.ask(table, "take-seat", invitation=code).status_code == 403


def test_a_game_whose_opponent_never_comes_is_aborted_and_one_under_way_is_not(people):
    ann, bo, cy = people
    waiting, begun, going = ann.host(), game_between(ann, bo), game_between(ann, bo)
    code = ann.codes(waiting)[1]
    ann.play(begun, "e2e4"), ann.play(going, "e2e4"), bo.play(going, "e7e5")
    assert [cy.ask(table, "abort").status_code for table in (waiting, begun)] == [403, 403]
    assert [ann.ask(table, "abort").status_code for table in (waiting, begun, going)] == [204, 204, 422]
    assert bo.frame(begun)["status"] == "Aborted: nobody wins or loses."
    assert bo.ask(waiting, "take-seat", invitation=code).status_code == 403


def test_a_rematch_is_declined_and_can_be_offered_again(people):
    ann, bo, _ = people
    table = game_between(ann, bo)
    bo.do(table, "resign")
    again = ann.do(table, "rematch")["url"]
    bo.do(again, "decline")
    assert (ann.room(table)["sequel"], ann.room(again)["chat"][-1]["text"]) == (None, "Bo declined the rematch.")
    assert again not in ann.http.get("/my-games").text
    assert ann.do(table, "rematch")["url"] == bo.do(table, "rematch")["url"] != again
    assert ann.room(table)["sequel_has_begun"]


def test_a_player_who_is_out_can_remove_the_game(people):
    table, dice = game_between(*people, game="bohrok", options={"players": 3}), random.Random(1)
    while not (out := [person for person in people if not person.frame(table)["playing"]]):
        person = people[people[0].frame(table)["actor"]]
        actions = person.frame(table)["actions"]
        person.play(table, actions[dice.randrange(len(actions))])
    out[0].do(table, "remove")
    assert [table in person.http.get("/my-games").text for person in people].count(True) == 2


def test_a_message_is_flagged_until_it_is_read(people):
    ann, bo, _ = people
    table = game_between(ann, bo)
    ann.do(table, "chat", text="Your move soon")
    assert ["1 new message" in person.http.get("/my-games").text for person in (ann, bo)] == [False, True]
    bo.do(table, "read", number=99)
    ann.do(table, "chat", text="Now")
    assert "1 new message<" in bo.http.get("/my-games").text


def test_a_page_of_games_holds_no_picture_and_the_rest_are_on_the_next(own_site):
    def opened():
        return own_site.http.post("/ui/tables", json={"game": "paperwar", "seats": ["human", "human"]}).json()["url"]

    first, *_, last = (opened() for _ in range(25))
    pages = [own_site.http.get("/my-games", params={"show": 1000, "page": number}).text for number in (1, 2)]
    assert [(first in text, last in text) for text in pages] == [(False, True), (True, False)]
    thumbnail = own_site.http.get(f"{first}/thumbnail.svg")
    assert (thumbnail.text[:4], "private" in thumbnail.headers["cache-control"]) == ("<svg", True)
    assert len(pages[0]) < 24 * len(thumbnail.text) / 10
