import json
import re

import httpx2 as httpx
import pytest

from support.commands import tinkertable
from support.site import eventually


def act(site, table, bearer, version, action):
    return site.http.post(f"{table}/actions", json={"version": version, "action": action}, headers=bearer)


def own_turn(site, table, bearer):
    return eventually(lambda: (seen := site.http.get(table, headers=bearer).json())["actions"] and seen)


def test_a_new_table_has_a_token_for_each_person_and_none_for_a_bot(site):
    made = site.http.post("/api/tables", json={"game": "chessrpg", "options": {}, "seats": ["human", "easy"]})
    assert made.status_code == 201
    assert [seat["token"] is None for seat in made.json()["seats"]] == [False, True]


def test_only_the_bearer_whose_decision_it_is_gets_actions(site):
    table, [white, black] = site.open(options={"pieces.pawn.health": 2})
    seen = [site.http.get(table, headers=bearer).json() for bearer in (white, black, {})]
    assert [len(one["actions"]) for one in seen] == [44, 0, 0]
    assert (seen[0]["version"], seen[0]["actor"], seen[0]["outcome"]) == (0, 0, None)
    assert seen[2]["view"]["pieces"]["e2"]["health"] == 2


def test_an_action_is_taken_or_refused_with_the_right_status(site):
    table, [white, black] = site.open()
    refused = [({}, 0, "e2e4"), ({"Authorization": "Bearer x"}, 0, "e2e4"), (black, 0, "e2e4"), (white, 7, "e2e4")]
    assert [act(site, table, *attempt).status_code for attempt in refused] == [401, 401, 403, 409]
    illegal = act(site, table, white, 0, "a1a3")
    assert (illegal.status_code, "in the way" in illegal.json()["detail"]) == (422, True)
    taken = act(site, table, white, 0, "e2e4")
    assert (taken.status_code, taken.json()["version"], taken.json()["actor"]) == (200, 1, 1)
    assert act(site, table, white, 0, "e2e4").status_code == 409


def test_the_end_gives_an_outcome_and_no_actor(site):
    table, [white, _] = site.open(start="....k...\n" + "........\n" * 6 + "K...R...")
    seen = act(site, table, white, 0, "e1e8").json()
    assert (seen["actor"], seen["outcome"]) == (None, {"winners": [0], "reason": "king taken"})


def test_a_bot_thinks_outside_the_request(site):
    table, [white, _] = site.open(["human", "hard"])
    assert act(site, table, white, 0, "e2e4").json()["actor"] == 1
    assert own_turn(site, table, white)["version"] == 2


def test_a_killed_server_loses_nothing_and_its_bot_goes_on(own_site):
    table, [white, _] = own_site.open(["human", "hard"])
    act(own_site, table, white, 0, "e2e4").raise_for_status()
    own_site.kill()
    own_site.start()
    assert own_turn(own_site, table, white)["view"]["pieces"]["e4"]["kind"] == "pawn"


def test_a_plug_in_with_secrets_shows_each_bearer_only_its_own(site):
    table, bearers = site.open(["human"] * 3, "mutiny")
    hands = [site.http.get(table, headers=bearer).json()["view"]["cards"] for bearer in [*bearers, {}]]
    assert [[seat for seat, card in enumerate(hand) if card] for hand in hands] == [[0], [1], [2], []]
    assert site.http.get(table.removeprefix("/api") + "/record").json()["actions"] == ["deal ?"] * 3
    log = site.http.get(table.replace("/api", "/ui") + "/frame").json()["log"]
    assert all(line["text"].endswith("dealt a card.") for line in log)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"game": "chesrpg"}, "Did you mean “chessrpg”?"),
        ({"options": {"pieces.king.health": 0}}, "from 1 to 99"),
        ({"options": {"castling": "\ud800"}}, "true or false"),
        ({"seats": ["human"]}, "has 2 seats, not 1"),
        ({"seats": ["human", "hrad"]}, "Did you mean “hard”?"),
        ({"seats": None}, "body.seats"),
        ({"start": "nonsense"}, "A diagram has 8 ranks"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(site, changes, reason):
    body = json.dumps({"game": "chessrpg", "seats": ["human", "easy"]} | changes)
    refused = site.http.post("/api/tables", content=body, headers={"Content-Type": "application/json"})
    assert (refused.status_code, reason in refused.json()["detail"]) == (422, True)


def test_what_does_not_exist_is_404(site):
    paths = ["/api/tables/none", "/tables/none", "/games/none", "/none"]
    assert [site.http.get(path).status_code for path in paths] == [404] * 4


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


def test_a_visitor_from_elsewhere_lists_and_plays_only_their_own_tables(site):
    def visitor():
        return httpx.Client(base_url=site.url, headers={"X-Forwarded-For": "elsewhere"}, trust_env=False)

    with visitor() as owner, visitor() as stranger:
        url = owner.post("/ui/tables", json={"game": "chessrpg", "seats": ["human", "human"]}).json()["url"]
        assert [url in client.get("/").text for client in (owner, stranger, site.http)] == [True, False, False]
        move = {"version": 0, "actions": ["e2e4"]}
        for change in ("actions", "resign", "take-back", "remove"):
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
