"""Invitations, lobbies, chat and rematches, as the pages ask for them."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.site import eventually
from support.visitors import Person, code_in, game_between


@pytest.fixture
def people(any_site):
    return [Person(any_site, name) for name in ("Ann", "Bo", "Cy")]


def names(person, table):
    return [seat["name"] for seat in person.room(table)["seats"]]


def record(person, table):
    return person.http.get(f"{table}/record").json()


def test_the_game_begins_when_everyone_has_sat_down(people):
    ann, bo, _ = people
    table = ann.host()
    ann.sit(table, 0)
    assert "has not begun" in ann.ask(table, "actions", version=0, actions=["e2e4"]).json()["detail"]
    bo.sit(table, 1, ann.codes(table)[1])
    assert [person.frame(table)["status"] for person in people] == ["Your turn", "Waiting for Ann", "Waiting for Ann"]


def test_an_invitation_seats_one_person_even_when_many_try_at_once(any_site):
    ann, guests = Person(any_site), [Person(any_site) for _ in range(6)]
    table = ann.host()
    code = ann.codes(table)[1]
    assert guests[0].do(table, "invitation", invitation=code)["seat"] == 1
    with ThreadPoolExecutor(6) as threads:
        answers = threads.map(lambda guest: guest.ask(table, "lobby", invitation=code).status_code, guests)
    assert sorted(answers) == [204] + [403] * 5


def test_only_the_host_sees_an_invitation_and_cannot_use_it_up(people):
    ann, bo, _ = people
    table = ann.host()
    code = ann.codes(table)[1]
    assert bo.codes(table) == [None, None]
    assert "pass it on" in ann.ask(table, "lobby", invitation=code).json()["detail"]
    ann.do(table, "lobby", players={1: "invited"})
    assert bo.ask(table, "lobby", invitation=code).status_code == 403
    assert bo.ask(table, "lobby", invitation=ann.codes(table)[1]).status_code == 204


def test_nobody_arranges_what_is_not_theirs(people):
    ann, bo, cy = people
    table = ann.host("infected")
    bo.do(table, "lobby", invitation=ann.codes(table)[1])
    for wish in ({"names": {0: "x"}}, {"sides": {0: "Infected"}}, {"players": {0: "easy"}}):
        assert bo.ask(table, "lobby", **wish).status_code == 403
    assert [cy.ask(table, "lobby", **wish).status_code for wish in ({"first": 1}, {"ready": True})] == [403, 403]
    assert ann.ask(table, "lobby", first=2).status_code == 422


def test_whoever_is_chosen_starts_and_the_others_agree_to_that_again(people):
    ann, bo, _ = people
    table = ann.host()
    ann.sit(table, 0)
    bo.sit(table, 1, ann.codes(table)[1], first=1)
    assert [place["ready"] for place in ann.room(table)["lobby"]["places"]] == [False, True]
    assert ann.ask(table, "lobby", ready=True, version=0).status_code == 409
    ann.sit(table, 0)
    assert names(ann, table) == ["Bo", "Ann"]


def test_lots_give_either_order(site):
    assert eventually(lambda: names(ann := Person(site, "Ann"), game_between(ann, Person(site), lots=True))[0] == "Ann")
    assert eventually(lambda: names(ann := Person(site, "Ann"), game_between(ann, Person(site), lots=True))[1] == "Ann")


def test_each_person_brings_their_own_army_and_keeps_it_whoever_starts(people):
    ann, bo, _ = people
    table = ann.host("paperwar")
    army = record(ann, table)["options"]["armies"][0] | {"name": "Bo's <b>own</b>"}
    ann.sit(table, 0)
    assert bo.ask(table, "lobby", invitation=ann.codes(table)[1], sides={1: army | {"units": []}}).status_code == 422
    bo.sit(table, 1, ann.codes(table)[1], sides={1: army}, first=1)
    assert "Bo's &lt;b&gt;own" in ann.http.get(f"/ui{table}/rules").json()["rules"].replace("&#39;", "'")
    ann.sit(table, 0, sides={0: "Pakman"}), bo.sit(table, 1)
    assert [one["name"] for one in record(ann, table)["options"]["armies"]] == [army["name"], "Pakman"]


def test_a_game_waits_until_each_team_has_a_member(people):
    ann, bo, _ = people
    table = ann.host("infected")
    ann.sit(table, 0, sides={0: "Infected"})
    bo.sit(table, 1, ann.codes(table)[1])
    assert "each team at least one member" in ann.room(table)["lobby"]["problem"]
    bo.do(table, "lobby", sides={1: "Free"})
    assert [place["ready"] for place in ann.room(table)["lobby"]["places"]] == [False, True]
    ann.sit(table, 0)
    assert (ann.room(table)["lobby"], record(ann, table)["options"]["infected"]) == (None, [0])


def test_the_host_can_give_an_empty_seat_to_a_bot(people):
    ann = people[0]
    table = ann.host(seats=["invited", "human"])
    ann.sit(table, 1, players={0: "easy"})
    assert eventually(lambda: ann.frame(table)["deciding"])


def test_a_seat_is_carried_to_another_device_and_works_on_both(people):
    ann, bo, phone = people
    table = game_between(ann, bo)
    assert bo.ask(table, "carry", seat=0).status_code == 403
    code = code_in(ann.do(table, "carry", seat=0))
    phone.do(table, "take-seat", invitation=code)
    phone.play(table, "e2e4"), bo.play(table, "e7e5"), ann.play(table, "d2d4")
    assert Person(ann.site).ask(table, "take-seat", invitation=code).status_code == 403


def test_a_seat_that_leaves_a_shared_screen_takes_its_secrets_along(people):
    screen, phone, _ = people
    table = screen.host("mutiny", ["human", "human", "easy"])
    phone.do(table, "take-seat", invitation=code_in(screen.do(table, "carry", seat=1)))
    assert [person.frame(table)["viewer"] for person in people] == [0, 1, None]


def test_a_token_opens_its_seat_in_a_browser(any_site):
    table, [white, _] = any_site.open()
    (ann := Person(any_site)).do(
        table := table.removeprefix("/api"), "take-seat", invitation=white["Authorization"][7:]
    )
    assert ann.frame(table)["deciding"]


def test_a_rematch_brings_everyone_to_one_table_one_seat_on(people):
    ann, bo, _ = people
    table = game_between(ann, bo, clock={"days": 3})
    assert ann.ask(table, "rematch").status_code == 422
    bo.do(table, "resign")
    with ThreadPoolExecutor(2) as threads:
        [again] = set(threads.map(lambda person: person.do(table, "rematch")["url"], (ann, bo)))
    assert (names(ann, again), bo.frame(again)["deciding"], ann.room(again)["running"]) == (["Bo", "Ann"], True, 0)


def test_a_bot_plays_on_for_whoever_resigns_among_three(people):
    table = game_between(*people, game="bohrok", options={"players": 3})
    people[0].do(table, "resign")
    assert eventually(lambda: people[1].frame(table)["deciding"])
    seen = people[1].frame(table)
    assert (seen["seats"][0]["name"], seen["log_notes"][0]["text"]) == ("Ann", "Ann resigned.")
    assert seen["seats"][0]["player"].endswith("(resigned, a bot plays on)")


def test_my_games_show_where_it_is_my_turn(people):
    ann, bo, _ = people
    table = game_between(ann, bo)
    ann.play(table, "e2e4")
    assert [person.http.get("/ui/my-games").json()["awaiting"] for person in people] == [[], [table[8:]], []]
    assert "Waiting for Bo" in ann.http.get("/my-games").text


def test_removing_a_game_leaves_it_to_the_others(people):
    ann, bo, _ = people
    table = game_between(ann, bo)
    assert "Abort or resign it first" in ann.ask(table, "remove").json()["detail"]
    ann.do(table, "resign"), ann.do(table, "remove")
    assert [table in person.http.get("/my-games").text for person in (ann, bo)] == [False, True]


def test_chat_says_who_speaks_and_keeps_only_text(people):
    ann, bo, cy = people
    table = game_between(ann, bo)
    ann.do(table, "chat", text=" good\x00luck\n\u202e🎲 ", name="Bo")
    body = json.dumps({"text": "half \ud83c", "name": "Ann"})
    cy.http.post(f"/ui{table}/chat", content=body, headers={"Content-Type": "application/json"}).raise_for_status()
    said = [(remark["voice"], remark["name"], remark["text"]) for remark in bo.room(table)["chat"]]
    assert said == [("player", "Ann", "good luck 🎲"), ("spectator", "Ann", "half")]
    assert "at most 500 characters" in ann.ask(table, "chat", text="x" * 501).json()["detail"]


def test_the_page_socket_brings_presence_chat_and_each_move(people):
    ann, bo, cy = people
    table = game_between(ann, bo)

    def hears(socket, wanted):
        return eventually(lambda: wanted(news := json.loads(socket.recv(30))) and news)

    with bo.listen(table) as socket:
        last = first = json.loads(socket.recv(30))["frame"]
        assert first == bo.frame(table)
        with ann.listen(table), cy.listen(table):
            hears(socket, lambda news: news["room"]["seats"][0]["present"] and news["room"]["watching"] == 1)
            for step, (player, action) in enumerate([(ann, "e2e4"), (bo, "e7e5")]):
                player.play(table, action)
                pushed = hears(socket, lambda news: news["frame"])["frame"]
                assert len(json.dumps(pushed["scene"])) < len(json.dumps(first["scene"])) / 5
                lists = [(pushed["scene"], last["scene"], name) for name in ("svg", "spots", "legend")]
                for new, old, name in [*lists, (pushed, last, "seats")]:
                    new[name] = [old[name][part] if isinstance(part, int) else part for part in new[name]]
                assert pushed == bo.frame(table) | {"log_from": step, "log": bo.frame(table)["log"][step:]}
                last = pushed
        hears(socket, lambda news: not news["room"]["seats"][0]["present"] and not news["room"]["watching"])
