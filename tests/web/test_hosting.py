"""Backups, the home network, and the manual's recipe for nginx."""

import getpass
import json
import re
import ssl
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from ipaddress import ip_address

import httpx2 as httpx
import pytest
from websockets.sync.client import connect

import _servers
from support.commands import ROOT, run, tinkertable
from support.site import eventually, free_port
from support.tables import ENDLESS
from support.visitors import Person, code_in, game_between
from tinkertable.web.security.addresses import network_address


def test_a_backup_made_during_play_is_whole_and_restores_to_either_database(start_site, location, postgres, tmp_path):
    site, stop = start_site(database=location), threading.Event()
    ann, bo = Person(site, "Ann"), Person(site, "Bo")
    between = game_between(ann, bo)
    ann.do(between, "chat", text="Grüße")
    table, bearers = site.open(options=ENDLESS)

    def keep_playing():
        seen = site.http.get(table, headers=bearers[0]).json()
        while not stop.wait(0.01):
            site.act(
                table, bearers[seen["actor"]], seen["version"], ["g1f3", "g8f6", "f3g1", "f6g8"][seen["version"] % 4]
            )
            seen = site.http.get(table).json()

    with ThreadPoolExecutor() as threads:
        playing = threads.submit(keep_playing)
        done = tinkertable("backup", file := tmp_path / "backup.sqlite", "--database", location)
        stop.set()
    playing.result()
    assert (done.returncode, done.stdout) == (0, f"Copied 2 tables to {file}.\n")
    assert [path.name for path in tmp_path.glob("backup*")] == [file.name]
    assert "never overwrites" in tinkertable("backup", file, "--database", location).stderr
    assert "already in use" in tinkertable("restore", file, "--database", location).stderr

    other = str(tmp_path / "restored.sqlite") if location.startswith("postgresql") else postgres.new_database()
    assert tinkertable("restore", file, "--database", other).stdout == "Restored 2 tables.\n"
    restored = start_site(database=other)
    seen = restored.http.get(table).json()
    assert len(restored.http.get(f"{table.removeprefix('/api')}/record").json()["actions"]) == seen["version"] > 0
    ann.http.base_url = restored.url
    assert ann.http.get("/ui/my-games").json()["awaiting"] == [between.removeprefix("/tables/")]
    assert ann.room(between)["chat"][0]["text"] == "Grüße"


def test_a_backup_of_what_is_no_database_is_a_clear_mistake(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("Not a database at all. " * 20)
    for source, words in ((tmp_path / "none", "There is no database"), (notes, "not a database")):
        done = tinkertable("backup", tmp_path / "copy", "--database", source)
        assert (done.returncode, words in done.stderr, list(tmp_path.iterdir())) == (2, True, [notes])


def test_it_is_closed_to_the_home_network_until_this_machine_opens_it(own_site):
    host = own_site.http
    table = host.post("/ui/tables", json={"game": "chessrpg", "seats": ["human", "invited"]}).json()["url"]
    assert Person(own_site).http.post("/ui/network", json={"open": True}).status_code == 403
    opened = host.post("/ui/network", json={"open": True})
    if (address := network_address()) is None or ip_address(address).is_global:
        assert (opened.status_code, "not on a home network" in opened.text) == (422, True)
        return
    link = host.get(f"/ui{table}/room").json()["lobby"]["places"][1]["link"]
    assert "127.0.0.1" not in link["url"]
    with httpx.Client(base_url=link["url"].partition("/tables")[0], trust_env=False) as guest:
        assert table not in guest.get("/").text
        assert guest.post(f"/ui{table}/lobby", json={"invitation": code_in(link)}).status_code == 204
        host.post("/ui/network", json={"open": False}).raise_for_status()
        with pytest.raises(httpx.TransportError):
            guest.get("/")


@pytest.fixture
def behind_nginx(start_site, tmp_path):
    """The manual's configuration, with this test's ports and certificate."""
    if not (nginx := _servers.find("nginx")):
        pytest.skip("nginx was not found")
    port, key, certificate = free_port(), tmp_path / "privkey.pem", tmp_path / "fullchain.pem"
    site = start_site(flags=["--public-url", f"https://localhost:{port}"])
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost"
    run([*request.split(), "-keyout", key, "-out", certificate], check=True)
    [recipe] = re.findall(r"```nginx\n(.*?)```", (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8"), re.S)
    for theirs, ours in (
        ("/etc/letsencrypt/live/games.example", tmp_path),
        ("games.example", "localhost"),
        ("listen 443", f"listen 127.0.0.1:{port}"),
        ("8470", site.port),
    ):
        assert theirs in recipe
        recipe = recipe.replace(theirs, str(ours))
    folders = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    # As root it looks up a user to become, and builds differ on which.
    user = "user root; " if getpass.getuser() == "root" else ""
    around = "daemon off; master_process off; pid pid; events {} http { access_log access.log; %s %s }"
    (tmp_path / "nginx.conf").write_text(user + around % (folders, recipe))
    process = subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"])
    yield f"https://localhost:{port}", ssl.create_default_context(cafile=certificate), site
    process.terminate()
    process.wait(60)


def test_the_recipe_for_nginx_carries_a_game_and_logs_no_secret(behind_nginx, tmp_path):
    url, trust, site = behind_nginx

    def browser():
        return httpx.Client(base_url=url, verify=trust, trust_env=False, headers={"Origin": url}, timeout=60)

    def home(visitor):
        with suppress(httpx.TransportError):
            return visitor.get("/")

    with browser() as host, browser() as guest:
        assert "Secure" in eventually(lambda: home(host)).headers["set-cookie"]
        alone = host.post("/ui/tables", json={"game": "chessrpg", "seats": ["human", "human"]}).json()["url"]
        assert [alone in visitor.get("/").text for visitor in (host, guest, site.http)] == [True, False, False]
        table = host.post("/ui/tables", json={"game": "chessrpg", "seats": ["human", "invited"]}).json()["url"]
        link = host.get(f"/ui{table}/room").json()["lobby"]["places"][1]["link"]
        assert link["url"].startswith(f"{url}{table}#")
        guest.post(f"/ui{table}/lobby", json={"invitation": code_in(link), "ready": True}).raise_for_status()
        host.post(f"/ui{table}/lobby", json={"ready": True}).raise_for_status()
        cookie = guest.cookies["tinkertable"]
        headers = {"Cookie": f"tinkertable={cookie}", "Origin": url}
        with connect(f"wss{url[5:]}/ui{table}/news", ssl=trust, additional_headers=headers, proxy=None) as socket:
            version = json.loads(socket.recv(30))["room"]["version"]
            host.post(f"/ui{table}/actions", json={"version": version, "actions": ["e2e4"]}).raise_for_status()
            assert eventually(lambda: json.loads(socket.recv(30))["frame"])["deciding"]
        assert host.post("/ui/records", content=b" " * 3 * 2**20).status_code == 422
        assert host.get("/", headers={"Origin": "https://other.example"}).status_code == 403
    log = (tmp_path / "access.log").read_text()
    assert (table in log, code_in(link) in log, cookie in log) == (True, False, False)
