import json
import socket
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient
from websockets.exceptions import ConnectionClosed

from support.visitors import Person, game_between
from tinkertable.storage.database import Database
from tinkertable.web.app import make_app
from tinkertable.web.security import rate_limits
from tinkertable.web.security.addresses import Address


def until_refused(ask, most):
    for count in range(most):
        if (answer := ask()).status_code == 429:
            return count, answer.json()["detail"]
    return None


def test_new_tables_are_limited_by_address_and_not_for_this_machine(site):
    body = {"game": "chessrpg", "seats": ["human", "human"]}
    ann = Person(site)
    count, reason = until_refused(lambda: ann.http.post("/api/tables", json=body), 45)
    assert (count >= 20, "the limit is 20 at once" in reason) == (True, True)
    assert Person(site).http.post("/api/tables", json=body).status_code == 201
    assert until_refused(lambda: site.http.post("/api/tables", json=body), 25) is None


def test_a_spectator_who_floods_the_chat_does_not_silence_the_players(site):
    ann, bo, cy = (Person(site) for _ in range(3))
    table = game_between(ann, bo)
    assert "Too many messages" in until_refused(lambda: cy.ask(table, "chat", text="boo"), 40)[1]
    assert ann.ask(table, "chat", text="hush").status_code == 204


def test_requests_are_limited_and_the_limit_lifts_with_time(tmp_path, monkeypatch):
    """In this process, since a busy machine may not be able to ask quickly enough."""
    now = [0.0]
    monkeypatch.setattr(rate_limits, "time", SimpleNamespace(monotonic=lambda: now[0]))
    app = make_app(Database(str(tmp_path / "tables.sqlite")), Address("127.0.0.1", 80))
    hasty = TestClient(app, "http://localhost", client=("203.0.113.1", 1))
    count, reason = until_refused(lambda: hasty.get("/ui/none"), 700)
    assert (count, "Too many requests" in reason) == (600, True)
    now[0] += 0.105
    assert until_refused(lambda: hasty.get("/ui/none"), 700)[0] == 10
    app.state.site.bots.stop()


def test_open_sockets_are_limited_by_address(site):
    table, _ = site.open()
    headers = {"X-Forwarded-For": Person(site).address}
    with ExitStack() as sockets:
        for _ in range(100):
            assert json.loads(sockets.enter_context(site.listen(table, headers)).recv(30))["version"] == 0
        with pytest.raises(ConnectionClosed, match=r"4429.*100 tables open"):
            sockets.enter_context(site.listen(table, headers)).recv(30)


def test_a_long_name_is_refused(site):
    ann = Person(site)
    assert "at most 24 characters" in ann.ask(ann.host(), "lobby", names={0: "x" * 25}).json()["detail"]


def test_a_proxy_that_adds_no_header_is_not_taken_for_this_machine(site):
    url = site.http.post("/ui/tables", json={"game": "chessrpg", "seats": ["human", "human"]}).json()["url"]

    def my_games(version):
        with socket.create_connection(("127.0.0.1", site.port)) as connection:
            connection.sendall(f"GET /my-games HTTP/{version}\r\nHost: 127.0.0.1\r\nConnection: close\r\n\r\n".encode())
            return b"".join(iter(lambda: connection.recv(1 << 16), b"")).decode()

    assert [url in my_games(version) for version in ("1.1", "1.0")] == [True, False]
