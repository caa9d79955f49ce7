"""Each request to a site of our own gets an answer, or a refusal in words."""

import json
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.mangling import WORDS, mangled_data
from support.visitors import Person

TABLE = {
    "game": "hexfield",
    "options": {"health": 75},
    "preset": "armed",
    "seats": ["human", "human"],
    "start": None,
    "clock": {"seconds": 300, "increment": 3},
}
ORDER = {
    "kind": "sweep",
    "game": "hexfield",
    "name": "x",
    "vary": {"health": "0"},
    "seed": 1,
    "games": 1,
    "precision": 5,
}
REQUESTS = {
    "/api/tables": TABLE,
    "/api{table}/actions": {"version": 0, "action": "step b3"},
    "/ui/tables": TABLE | {"seats": ["human", "invited"], "lots": True},
    "/ui{table}/actions": {"version": 0, "actions": ["step b3"]},
    "/ui{table}/hint": {"version": -1, "facing": 0},
    "/ui{lobby}/lobby": {
        "names": {"0": "Ann"},
        "players": {"1": "invited"},
        "sides": {"0": "Pakman"},
        "invitation": None,
    },
    "/ui{lobby}/chat": {"text": "Hello"},
    "/ui/games/hexclub/draft": {"name": "Mine", "options": {"areas": [{"name": "Yard", "radius": 2, "rocks": "c1"}]}},
    "/ui/lab": ORDER,
}
PATHS = ["/api/tables/{}", "/tables/{}", "/games/{}", "/games/hexfield?health={}", "/games/hexfield?like={}", "/lab/{}"]
PATHS += ["/games/hexfield/lab?like={}", "/my-games?show={}", "/ui{table}/frame?step={}", "/ui/lab/{}/variants/0"]


def assert_answered(answer):
    assert answer.status_code < 500, answer.text
    if answer.is_error and "json" in answer.headers.get("content-type", ""):
        assert 0 < len(answer.json()["detail"]) < 2000


@pytest.fixture
def places(any_site):
    """With the headers of whoever holds them."""
    table, [bearer, _] = any_site.open(game="hexfield")
    host = Person(any_site)
    lobby = host.host("paperwar")
    cookie = {"Cookie": f"tinkertable={host.http.cookies['tinkertable']}", "Content-Type": "application/json"}
    return {"table": table.removeprefix("/api"), "lobby": lobby}, bearer | cookie


@pytest.mark.parametrize("route", REQUESTS)
def test_bodies(any_site, places, route, fuzzing):
    @fuzzing
    @given(mangled_data(REQUESTS[route]))
    def attempt(body):
        assert_answered(any_site.http.post(route.format(**places[0]), content=json.dumps(body), headers=places[1]))

    attempt()


def test_addresses(any_site, places, fuzzing):
    @fuzzing
    @given(st.sampled_from(PATHS), WORDS)
    def attempt(path, words):
        part = quote(words[:6000], safe="", errors="surrogatepass")
        assert_answered(any_site.http.get(path.format(part, **places[0]), headers=places[1]))

    attempt()
