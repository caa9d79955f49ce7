"""What a newcomer does first with an install, as a check of it."""

import json
import re
import subprocess
import time
import urllib.request

PLAYTEST = "playtest", "chessrpg", "--bots", "easy", "--games", "10", "--seed", "1", "--json"
_PATIENCE = 300


def first_steps(command, folder, **how):
    """`command` starts Tinkertable, and `how` is for `subprocess`. Gives a seeded playtest's JSON."""

    def said(*arguments):
        return subprocess.run([*command, *arguments], cwd=folder, stdout=subprocess.PIPE, check=True, **how).stdout

    assert b", compiled" in said("--version")
    said("new", "mygame")
    said("print", "mygame.py")
    assert (folder / "mygame.pdf").read_bytes().startswith(b"%PDF")
    serve = [*command, "serve", "--no-browser", "--port", "0", "--database", "mes données.sqlite"]
    with subprocess.Popen(serve, cwd=folder, stdout=subprocess.PIPE, **how) as site:
        try:
            _use(re.search(r"http://\S+/", site.stdout.readline().decode())[0])
        finally:
            site.kill()
    return json.loads(said(*PLAYTEST))


def _use(url):
    table = _ask(f"{url}api/tables", {"game": "chessrpg", "seats": ["easy", "human"]})["id"]
    _wait_for(lambda: _ask(f"{url}api/tables/{table}")["version"], "the bot's move")
    run = _ask(f"{url}ui/lab", {"kind": "playtest", "game": "hexfield", "bots": "easy", "games": 400})["url"]
    _wait_for(lambda: not _ask(f"{url}ui{run}")["under_way"], "the lab's run")
    assert _ask(f"{url}{run[1:]}/result.json")["games"] == 400
    assert _fetch(f"{url}ui/games/hexfield/print/a4", {"options": {}}).startswith(b"%PDF")


def _wait_for(is_done, what):
    deadline = time.monotonic() + _PATIENCE
    while not is_done():
        assert time.monotonic() < deadline, f"{what} never came"
        time.sleep(0.5)


def _ask(url, body=None):
    return json.loads(_fetch(url, body))


def _fetch(url, body=None):
    request = urllib.request.Request(url, body and json.dumps(body).encode(), {"Content-Type": "application/json"})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=_PATIENCE) as answer:
        return answer.read()
