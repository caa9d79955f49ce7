"""Every route grants a sound request. A mangled one is granted too, or refused with its cause and no effect."""

import html
import json
import re
from contextlib import closing
from dataclasses import replace
from urllib.parse import quote

import pytest
from fastapi.routing import iter_route_contexts
from hypothesis import given, settings
from hypothesis import strategies as st
from starlette.routing import Mount, WebSocketRoute
from websockets.exceptions import ConnectionClosed

from support.mangling import WORDS, mangled_data, mangled_text
from support.routes import ROUTES, VARIANTS
from support.site import Site
from tinkertable.storage.database import Database
from tinkertable.web.app import make_app
from tinkertable.web.security.addresses import Address

#: Longer ones do not get past the HTTP server.
LONGEST_PART = 6000


def fuzzed_site(folder, database=None):
    """Not the shared one, which would be left with hundreds of tables."""
    site = Site(folder, database=database)
    # It stays one browser, whatever cookie the answer to a guest's request sets.
    site.http.headers["Cookie"] = "tinkertable=host"
    yield site
    site.stop()


@pytest.fixture(scope="module")
def on_sqlite(tmp_path_factory):
    yield from fuzzed_site(tmp_path_factory.mktemp("fuzzed"))


@pytest.fixture(scope="module")
def on_postgres(tmp_path_factory, postgres):
    yield from fuzzed_site(tmp_path_factory.mktemp("fuzzed"), postgres.new_database())


def test_every_route_of_the_site_is_fuzzed(tmp_path):
    def named(route):
        if isinstance(route.original_route, Mount):
            return [f"GET {route.path}/{{file}}"]
        if isinstance(route.original_route, WebSocketRoute):
            return [f"SOCKET {route.original_route.path}"]
        return [f"{method} {route.path}" for method in route.methods - {"HEAD"}]

    with closing(Database(str(tmp_path / "tables.sqlite"))) as database:
        app = make_app(database, Address("127.0.0.1", 80))
        app.state.site.bots.stop()
    assert {name for route in iter_route_contexts(app.routes) for name in named(route)} == set(ROUTES)


def escaped(value):
    return quote(str(value), safe="", errors="surrogatepass")[:LONGEST_PART]


def refusal_of(site, route, request):
    """Sends it. Gives the cause of its refusal, or None if it was granted."""
    method, template = route.split()
    path = template.format(**{name: escaped(value) for name, value in request.path.items()})
    if method == "SOCKET":
        with site.listen(path.removesuffix("/news"), request.headers) as socket:
            try:
                assert json.loads(socket.recv(60))
            except ConnectionClosed as closed:
                return closed.rcvd.reason if 4400 <= closed.rcvd.code < 4500 else pytest.fail(str(closed))
        return None
    query = "&".join(f"{name}={escaped(value)}" for name, value in request.query.items())
    text = request.body if isinstance(request.body, str | None) else json.dumps(request.body)
    answer = site.http.request(
        method,
        f"{path}?{query}",
        content=text and text.encode(errors="surrogatepass"),
        headers={"Content-Type": "application/json"} | request.headers,
        follow_redirects=True,
    )
    if answer.is_success:
        if route == "POST /ui/lab":
            # Otherwise the queue would fill, with runs of any length.
            site.http.post(f"/ui{answer.json()['url']}/remove").raise_for_status()
        return None
    # A 405 or a 429 would mean that the request never reached its route.
    assert answer.status_code in (403, 404, 409, 422), answer.text
    if "json" in answer.headers["content-type"]:
        return answer.json()["detail"]
    return html.unescape(re.search(r"<h1>That cannot be shown</h1>\s*<p>(.*?)</p>", answer.text, re.S)[1])


def stays_on_its_route(words):
    return "/" not in words and words not in ("", ".", "..")


def mangled(request, part, name):
    """A strategy for the request, with its body or one value of its path or query mangled."""
    if part == "body":
        bodies = mangled_text(request.body) if isinstance(request.body, str) else mangled_data(request.body)
        return bodies.map(lambda body: replace(request, body=body, headers=request.headers | request.mangled_headers))
    values = getattr(request, part)
    words = WORDS | mangled_text(str(values[name])) | st.sampled_from(["-1", "7", str(2**63)])
    words = words.filter(stays_on_its_route) if part == "path" else words
    return words.map(lambda value: replace(request, **{part: values | {name: value}}))


def fuzz(site, route, prepare, part, name, examples):
    sound, causes = prepare(site), set()

    @examples
    @given(st.data())
    def attempt(data):
        nonlocal sound
        if (cause := refusal_of(site, route, data.draw(mangled(sound, part, name)))) is not None:
            assert len(cause.split()) > 2
            assert len(cause) < 2000
            causes.add(cause)
        elif route.startswith("POST"):
            # It may have used up what the next one needs, such as a turn or an invitation.
            sound = prepare(site)

    attempt()
    assert causes, f"no mangled {name or part} was refused"
    assert refusal_of(site, route, sound) is None, "a refused request had an effect"


CASES = [
    pytest.param(database, route, prepare, id=f"{database}-{route}")
    for database in ("on_sqlite", "on_postgres")
    for route, prepare in (ROUTES | VARIANTS).items()
    # The routes of the house rules' form and of the workshop's editor store nothing.
    if database == "on_sqlite" or not ("/ui/games/" in route or "/ui/workbench/" in route)
]


@pytest.mark.parametrize(("database", "route", "prepare"), CASES)
def test_a_route_grants_what_is_sound_and_refuses_the_rest_with_a_cause(database, route, prepare, fuzzing, request):
    site = request.getfixturevalue(database)
    sound = prepare(site)
    assert refusal_of(site, route, sound) is None
    few, many = (settings(fuzzing, max_examples=fuzzing.max_examples // share) for share in (10, 3))
    for part in ("path", "query"):
        for name in getattr(sound, part):
            fuzz(site, route, prepare, part, name, few)
    if sound.body is not None:
        fuzz(site, route, prepare, "body", None, few if sound.is_slow else many)
