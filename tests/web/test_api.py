import json
import re

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from support.commands import tinkertable
from support.site import eventually, free_port


def test_a_new_table_has_a_token_for_each_person_and_none_for_a_bot(any_site):
    made = any_site.http.post("/api/tables", json={"game": "chessrpg", "options": {}, "seats": ["human", "easy"]})
    assert made.status_code == 201
    assert [seat["token"] is None for seat in made.json()["seats"]] == [False, True]


def test_only_the_bearer_whose_decision_it_is_gets_actions(any_site):
    table, [white, black] = any_site.open(options={"pieces.pawn.health": 2})
    seen = [any_site.http.get(table, headers=bearer).json() for bearer in (white, black, {})]
    assert [len(one["actions"]) for one in seen] == [44, 0, 0]
    assert (seen[0]["version"], seen[0]["actor"], seen[0]["outcome"]) == (0, 0, None)
    assert seen[2]["view"]["pieces"]["e2"]["health"] == 2


def test_an_action_is_taken_or_refused_with_the_right_status(any_site):
    table, [white, black] = any_site.open()
    refused = [({}, 0, "e2e4"), ({"Authorization": "Bearer x"}, 0, "e2e4"), (black, 0, "e2e4"), (white, 7, "e2e4")]
    assert [any_site.act(table, *attempt).status_code for attempt in refused] == [401, 401, 403, 409]
    illegal = any_site.act(table, white, 0, "a1a3")
    assert (illegal.status_code, "in the way" in illegal.json()["detail"]) == (422, True)
    taken = any_site.act(table, white, 0, "e2e4")
    assert (taken.status_code, taken.json()["version"], taken.json()["actor"]) == (200, 1, 1)
    assert any_site.act(table, white, 0, "e2e4").status_code == 409


def test_the_end_gives_an_outcome_and_no_actor(any_site):
    table, [white, _] = any_site.open(start="....k...\n" + "........\n" * 6 + "K...R...")
    seen = any_site.act(table, white, 0, "e1e8").json()
    assert (seen["actor"], seen["outcome"]) == (None, {"winners": [0], "reason": "king taken"})


def test_a_bot_thinks_outside_the_request(any_site):
    table, [white, _] = any_site.open(["human", "hard"])
    assert any_site.act(table, white, 0, "e2e4").json()["actor"] == 1
    assert any_site.own_turn(table, white)["version"] == 2


def test_a_killed_server_loses_nothing_and_its_bot_goes_on(own_site):
    table, [white, _] = own_site.open(["human", "hard"])
    own_site.act(table, white, 0, "e2e4").raise_for_status()
    own_site.kill()
    own_site.start()
    assert own_site.own_turn(table, white)["view"]["pieces"]["e4"]["kind"] == "pawn"


def test_a_plug_in_with_secrets_shows_each_bearer_only_its_own(any_site):
    table, bearers = any_site.open(["human"] * 3, "mutiny")
    hands = [any_site.http.get(table, headers=bearer).json()["view"]["cards"] for bearer in [*bearers, {}]]
    assert [[seat for seat, card in enumerate(hand) if card] for hand in hands] == [[0], [1], [2], []]
    assert any_site.http.get(table.removeprefix("/api") + "/record").json()["actions"] == ["deal ?"] * 3
    log = any_site.http.get(table.replace("/api", "/ui") + "/frame").json()["log"]
    assert [line["text"].endswith("dealt a card.") for line in log] == [True] * 3


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"game": "chesrpg"}, "Did you mean “chessrpg”?"),
        ({"options": {"pieces.king.health": 0}}, "from 1 to 99"),
        ({"options": {"castling": "\ud800"}}, "true or false"),
        ({"seats": ["human"]}, "has 2 seats, not 1"),
        ({"seats": ["human", "hrad"]}, "Did you mean “hard”?"),
        ({"seats": None}, "“seats” must be a list"),
        ({"clock": {"seconds": 10**6}}, "must be at most 21,600"),
        ({"clock": {"seconds": 60, "days": 1}}, "either seconds"),
        ({"seats": ["human", "invited"]}, "cannot be given to"),
        ({"start": "nonsense"}, "A diagram has 8 ranks"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(site, changes, reason):
    body = json.dumps({"game": "chessrpg", "seats": ["human", "easy"]} | changes)
    refused = site.http.post("/api/tables", content=body, headers={"Content-Type": "application/json"})
    assert (refused.status_code, reason in refused.json()["detail"]) == (422, True)


def test_what_does_not_exist_is_404(any_site):
    paths = ["/api/tables/%00", f"/tables/{0:024}", "/games/none", "/none"]
    assert [any_site.http.get(path).status_code for path in paths] == [404] * 4


def test_a_body_past_the_limit_is_refused_however_it_is_sent(site):
    for content in (b" " * 5 * 2**20, (b" " * 2**20 for _ in range(5))):
        assert site.http.post("/ui/records", content=content).status_code == 413


def test_other_sites_cannot_act_or_look(site):
    body = {"game": "chessrpg", "seats": ["human", "easy"]}
    assert site.http.post("/ui/tables", json=body, headers={"Origin": "http://other.example"}).status_code == 403
    assert site.http.get("/", headers={"Host": "other.example"}).status_code == 403
    assert "default-src 'self'" in site.http.get("/").headers["content-security-policy"]


def test_users_text_stays_text_in_a_page(site):
    page = site.http.get("/games/chessrpg/rules", params={"<script>x</script>": 1})
    assert (page.status_code, "<script>x" in page.text, "&lt;script&gt;x" in page.text) == (422, False, True)


def test_a_visitor_from_elsewhere_lists_and_plays_only_their_own_tables(any_site):
    with any_site.browser("203.0.113.1") as owner, any_site.browser("203.0.113.1") as stranger:
        url = owner.post("/ui/tables", json={"game": "chessrpg", "seats": ["human", "human"]}).json()["url"]
        assert [url in client.get("/").text for client in (owner, stranger, any_site.http)] == [True, False, False]
        move = {"version": 0, "actions": ["e2e4"]}
        for change in ("actions", "resign", "take-back", "remove", "draw", "rematch"):
            assert stranger.post(f"/ui{url}/{change}", json=move).status_code == 403
        assert owner.post(f"/ui{url}/actions", json=move).status_code == 204


def test_only_the_public_routes_are_in_the_api_description(site):
    paths = site.http.get("/api/openapi.json").json()["paths"]
    assert [re.sub("{.*}", "ID", path) for path in paths] == ["/api/tables", "/api/tables/ID", "/api/tables/ID/actions"]


def test_a_port_in_use_or_a_bad_database_is_a_clear_mistake(site, tmp_path):
    busy = tinkertable("serve", "--no-browser", "--port", site.port, "--database", tmp_path / "t.sqlite")
    other = tinkertable("serve", "--no-browser", "--database", "mysql://x")
    assert (busy.returncode, "is in use" in busy.stderr) == (2, True)
    assert (other.returncode, "must be a SQLite file" in other.stderr) == (2, True)


def test_several_workers_need_postgresql_and_a_password_is_never_shown(tmp_path):
    alone = tinkertable("serve", "--no-browser", "--workers", 2, "--database", tmp_path / "t.sqlite")
    assert (alone.returncode, "need PostgreSQL" in alone.stderr) == (2, True)
    lost = tinkertable("serve", "--no-browser", "--database", f"postgresql://me:hunter2@127.0.0.1:{free_port()}/x")
    assert (lost.returncode, "Cannot open the database" in lost.stderr, "hunter2" in lost.stderr) == (2, True, False)


def test_the_socket_sends_each_bearer_its_own_view_at_once_and_after_every_action(any_site):
    table, [white, black] = any_site.open()
    with any_site.listen(table, black) as playing, any_site.listen(table) as watching:
        assert [json.loads(socket.recv(30))["version"] for socket in (playing, watching)] == [0, 0]
        any_site.act(table, white, 0, "e2e4")
        for socket, bearer in ((playing, black), (watching, {})):
            assert json.loads(socket.recv(30)) == any_site.http.get(table, headers=bearer).json()


def test_the_socket_refuses_a_wrong_token_a_missing_table_and_another_site(site):
    table, _ = site.open()
    for path, headers, code in ((table, {"Authorization": "Bearer x"}, 4401), ("/api/tables/none", {}, 4404)):
        with site.listen(path, headers) as socket, pytest.raises(ConnectionClosed) as closed:
            socket.recv(30)
        assert closed.value.rcvd.code == code
    with pytest.raises(InvalidStatus, match="403"):
        site.listen(table, {"Origin": "http://other.example"})


def test_whoever_runs_out_of_time_loses_without_anyone_asking(any_site):
    table, [white, black] = any_site.open(clock={"seconds": 1})
    any_site.act(table, white, 0, "e2e4").raise_for_status()
    with any_site.listen(table) as socket:
        any_site.act(table, black, 1, "e7e5").raise_for_status()
        seen = eventually(lambda: (seen := json.loads(socket.recv(30)))["outcome"] and seen)
    assert (seen["outcome"], seen["seconds_left"]) == ({"winners": [1], "reason": "time"}, [0, 1])


def test_the_api_has_a_page_made_from_its_description(site):
    page = site.http.get("/api/docs").text
    assert all(words in page for words in ("/api/tables/{table_id}/actions", "409", "seconds_left", "/news"))
