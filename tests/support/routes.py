"""A sound request for each route of the site. Each first sets up what it needs, such as a table of its own."""

import json
from dataclasses import dataclass, field
from functools import cache
from itertools import count

import tinkertable as tt
from support.paperwar import GOBLINS, RIVER
from support.site import eventually
from support.visitors import code_in
from tinkertable.bots.saved import SavedBot
from tinkertable.engine.records import HouseRules


@dataclass
class Request:
    path: dict = field(default_factory=dict)
    query: dict = field(default_factory=dict)
    #: Sent as JSON, unless it is text.
    body: dict | str | None = None
    headers: dict = field(default_factory=dict)
    #: Added whenever the body is mangled.
    mangled_headers: dict = field(default_factory=dict)
    #: Whether a success keeps a core busy for a second or more.
    is_slow: bool = False


TABLE = {
    "game": "hexfield",
    "options": {"health": 75},
    "preset": "armed",
    "seats": ["human", "human"],
    "start": None,
    "clock": {"seconds": 300, "increment": 3},
}
TRICKSTER = {
    "tinkertable": "bot",
    "format": 1,
    "game": "hexfield",
    "habits": [{"stance": "never", "trait": "word dash"}],
}
ORDER = {
    "kind": "sweep",
    "game": "hexfield",
    "name": "Mine",
    "options": {"dashes": 2},
    "vary": {"health": "50,75"},
    "bots": "random",
    "seed": 1,
    "games": 2,
}
DRAFT = {"name": "Mine", "options": {"areas": [{"name": "Yard", "radius": 2, "rocks": "c1"}], "health": 60}}
MAP = {"name": "Ford", "terrain": [RIVER], "starts": [[2, 1], [2, 9]], "width": 12, "height": 11}
ITEM = {"game": "paperwar", "kind": "map", "name": "Ford", "value": {"starts": MAP["starts"]}, "unused": [[0, {}]]}
IN_A_LESSON = {"orders": [["move u2 3,4"]], "chosen": ["u2"], "tool": "", "step": 1}
TOSS = "let goal be 3\neach player has 0 heads\naction toss: add 1 to your heads\nyou win when your heads is goal\n"
REWORDING = {"op": "word", "line": 3, "path": [0], "words": "d6"}
TRIAL = {"text": TOSS, "position": TOSS, "played": ["toss"], "fixes_rolls": True}
#: One pixel, in a file that is also text.
GIF = "GIF89a\1\0\1\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"
_NUMBERS = count()
ANOTHER_MACHINE = {"X-Forwarded-For": "203.0.113.1"}


def record():
    history = tt.History(tt.load("hexfield", {"health": 75}))
    history.play("step b3")
    return json.loads(history.record().dumps()) | {"seats": [{"player": "human", "name": "Ann"}] * 2}


def table(site, *steps, game="hexfield", seats=("human", "human")):
    """At this machine's own screen. Each step is the end of a route and its body."""
    made = site.http.post("/ui/tables", json={"game": game, "seats": seats}).raise_for_status()
    table_id = made.json()["url"].rpartition("/")[2]
    for route, body in steps:
        site.http.post(f"/ui/tables/{table_id}/{route}", json=body).raise_for_status()
    return {"table_id": table_id}


def moved(site, *steps):
    return table(site, ("actions", {"version": 0, "actions": ["step b3"]}), *steps)


def finished(site):
    return moved(site, ("actions", {"version": 1, "actions": ["step d3"]}), ("resign", None))


def lobby(site):
    return table(site, game="paperwar", seats=("human", "invited"))


def with_a_token(site, **more):
    path, [bearer, _] = site.open(game="hexfield")
    return Request({"table_id": path.rpartition("/")[2]}, headers=bearer, **more)


def invited(site):
    path = lobby(site)
    link = site.http.get(f"/ui/tables/{path['table_id']}/room").json()["lobby"]["places"][1]["link"]
    return Request(path, body={"invitation": code_in(link)}, headers={"Cookie": "tinkertable=guest"})


def between_two(site, *steps):
    """This machine holds the first seat, and a guest has taken these steps at the second."""
    guest = invited(site)
    path = f"/ui/tables/{guest.path['table_id']}"
    site.http.post(f"{path}/lobby", json={"ready": True}).raise_for_status()
    for route, body in (("lobby", guest.body | {"ready": True}), *steps):
        site.http.post(f"{path}/{route}", json=body, headers=guest.headers).raise_for_status()
    return guest.path


def run(site):
    return {"run_id": site.http.post("/ui/lab", json=ORDER).raise_for_status().json()["url"].rpartition("/")[2]}


@cache
def finished_run(site):
    path = run(site)
    eventually(lambda: not site.http.get(f"/ui/lab/{path['run_id']}").json()["under_way"], 300)
    return path


def item(site, *steps):
    """In this machine's library, with two versions."""
    made = site.http.post("/ui/library", json=ITEM | {"name": f"Ford {next(_NUMBERS)}"}).raise_for_status().json()
    for route, body in (("", {"name": made["name"], "value": {"width": 5}}), *steps):
        site.http.post(f"/ui/library/{made['id']}{route}", json=body).raise_for_status()
    return {"item_id": made["id"]}


def titled():
    return f'game "Toss {next(_NUMBERS)}"\n{TOSS}'


def own_game(site):
    made = site.http.post("/ui/workshop/file", content=titled()).raise_for_status().json()
    return {"item_id": made["url"].rpartition("/")[2]}


def shared(site):
    return site.http.post("/ui/workshop/share", json={"text": TOSS}).json()["url"].rpartition("/")[2]


def private_code(site):
    with site.browser("203.0.113.2") as owner:
        return owner.post("/ui/private-link").raise_for_status().json()["url"].partition("#key=")[2]


def rematch(site):
    path = between_two(site, ("resign", None))
    return {"table_id": site.http.post(f"/ui/tables/{path['table_id']}/rematch").json()["url"].rpartition("/")[2]}


def game(name, **more):
    return {"name": name, **more}


ROUTES = {
    "GET /": lambda site: Request(),
    "GET /api/docs": lambda site: Request(),
    "GET /api/openapi.json": lambda site: Request(),
    "GET /static/{file}": lambda site: Request({"file": "mark.svg"}),
    "GET /static/results/{file}": lambda site: Request({"file": "result.css"}),
    "GET /my-games": lambda site: Request(query={"page": 2}),
    "GET /ui/my-games": lambda site: Request(),
    # Only this machine can open the site to its network, and no mangled request should.
    "POST /ui/network": lambda site: Request(body={"open": False}, mangled_headers=ANOTHER_MACHINE),
    # The public API.
    "POST /api/tables": lambda site: Request(body=TABLE),
    "GET /api/tables/{table_id}": with_a_token,
    "POST /api/tables/{table_id}/actions": lambda site: with_a_token(site, body={"version": 0, "action": "step b3"}),
    "SOCKET /api/tables/{table_id}/news": with_a_token,
    # House rules.
    "GET /games/{name}": lambda site: Request(game("hexfield"), {"health": 75, "preset": "armed"}),
    "GET /games/{name}/rules": lambda site: Request(game("hexfield"), {"health": 75, "preset": "armed"}),
    "POST /ui/games/{name}/draft": lambda site: Request(game("hexclub"), body=DRAFT),
    "POST /ui/games/{name}/parameters": lambda site: Request(game("hexclub"), body=DRAFT),
    "POST /ui/games/{name}/pieces": lambda site: Request(game("paperwar"), body={"options": {"map": MAP}}),
    "POST /ui/games/{name}/print/{paper}": lambda site: Request(
        game("hexfield", paper="a4"), body={"name": "Mine", "options": {"radius": 1}}, is_slow=True
    ),
    "POST /ui/games/{name}/house-rules": lambda site: Request(
        game("hexfield"), body=json.loads(HouseRules(game="hexfield", name="Mine", options={"health": 75}).dumps())
    ),
    "POST /ui/games/{name}/opening": lambda site: Request(game("hexfield"), body=record()),
    "POST /ui/games/{name}/tables/{key}": lambda site: Request(game("paperwar", key="armies"), body=GOBLINS),
    "POST /ui/games/{name}/components/{key}": lambda site: Request(game("paperwar", key="map"), body=MAP),
    "POST /ui/games/{name}/players/{count}": lambda site: Request(game("paperwar", count=3), body={"options": {}}),
    "GET /print": lambda site: Request(),
    # Lessons.
    "GET /games/{name}/learn": lambda site: Request(game("hexfield")),
    "GET /games/{name}/learn/{number}": lambda site: Request(game("hexfield", number=2)),
    "POST /ui/games/{name}/learn/{number}/frame": lambda site: Request(
        game("hexfield", number=1), body={"orders": [["step b3"]], "step": 1, "log_from": 0}
    ),
    "POST /ui/games/{name}/learn/{number}/actions": lambda site: Request(
        game("hexfield", number=1), body={"orders": [["step b3"]]}
    ),
    "POST /ui/games/{name}/learn/{number}/menu": lambda site: Request(game("paperwar", number=1), body=IN_A_LESSON),
    "POST /ui/games/{name}/learn/{number}/aim": lambda site: Request(
        game("paperwar", number=1), body=IN_A_LESSON | {"x": 300, "y": 300, "spot": None}
    ),
    # Tables.
    "GET /ui/tables/{table_id}/costliest": lambda site: Request(finished(site), {"facing": 1}, is_slow=True),
    "POST /ui/tables": lambda site: Request(
        body=TABLE | {"seats": ["human", "invited"], "lots": True, "hints": True, "names": ["Ann", ""]}
    ),
    "POST /ui/bots": lambda site: Request(query={"game": "chessrpg"}, body=SavedBot(game="chessrpg").dumps()),
    "POST /ui/records": lambda site: Request(body=record()),
    "GET /tables/{table_id}": lambda site: Request(lobby(site)),
    "GET /tables/{table_id}/replay": lambda site: Request(finished(site)),
    "GET /tables/{table_id}/record": lambda site: Request(moved(site)),
    "GET /ui/tables/{table_id}/room": lambda site: Request(lobby(site)),
    "GET /ui/tables/{table_id}/rules": lambda site: Request(lobby(site)),
    "GET /ui/tables/{table_id}/review": lambda site: Request(finished(site)),
    "GET /ui/tables/{table_id}/frame": lambda site: Request(
        moved(site), {"step": 1, "facing": 1, "log_from": 0, "holder": 0}
    ),
    "SOCKET /ui/tables/{table_id}/news": lambda site: Request(between_two(site)),
    "POST /ui/tables/{table_id}/actions": lambda site: Request(
        table(site), body={"version": 0, "actions": ["step b3", "step d3"]}
    ),
    "POST /ui/tables/{table_id}/menu": lambda site: Request(
        table(site, game="paperwar"), body={"chosen": ["u2"], "tool": "", "step": 0}
    ),
    "POST /ui/tables/{table_id}/aim": lambda site: Request(
        table(site, game="paperwar"), body={"chosen": ["u2", "u3"], "tool": "", "x": 400, "y": 500, "spot": "u4"}
    ),
    "POST /ui/tables/{table_id}/hint": lambda site: Request(
        table(site), body={"version": 0, "facing": 0}, is_slow=True
    ),
    "POST /ui/tables/{table_id}/take-back": lambda site: Request(moved(site), body={"version": 1, "decisions": 1}),
    "POST /ui/tables/{table_id}/resign": lambda site: Request(table(site), body={"seat": 1}),
    "POST /ui/tables/{table_id}/abort": lambda site: Request(between_two(site)),
    "POST /ui/tables/{table_id}/decline": lambda site: Request(rematch(site)),
    "POST /ui/tables/{table_id}/read": lambda site: Request(between_two(site), body={"number": 0}),
    "POST /ui/tables/{table_id}/invite-again": lambda site: Request(between_two(site), body={"seat": 1}),
    "GET /tables/{table_id}/thumbnail.svg": lambda site: Request(moved(site)),
    "POST /ui/tables/{table_id}/skip": lambda site: Request(table(site)),
    "POST /ui/tables/{table_id}/remove": lambda site: Request(table(site)),
    "POST /ui/tables/{table_id}/rematch": lambda site: Request(finished(site)),
    "POST /ui/tables/{table_id}/carry": lambda site: Request(table(site), body={"seat": 1}),
    "POST /ui/tables/{table_id}/invitation": invited,
    "POST /ui/tables/{table_id}/take-seat": invited,
    "POST /ui/tables/{table_id}/lobby": lambda site: Request(
        lobby(site),
        body={"names": {"0": "Ann"}, "sides": {"0": "Pakman"}, "players": {"1": "invited"}, "first": 1, "ready": True},
    ),
    "POST /ui/tables/{table_id}/chat": lambda site: Request(table(site), body={"text": "Hello", "name": "Ann"}),
    "POST /ui/tables/{table_id}/draw": lambda site: Request(between_two(site)),
    "POST /ui/tables/{table_id}/answer": lambda site: Request(
        between_two(site, ("draw", None)), body={"kind": "draw", "yes": True}
    ),
    # The workshop.
    "GET /workshop": lambda site: Request(),
    "GET /workshop/try": lambda site: Request(),
    "GET /workshop/{item_id}": lambda site: Request(own_game(site)),
    "GET /games/{name}/download": lambda site: Request(game(shared(site))),
    "POST /ui/workshop": lambda site: Request(body={"template": "pig"}),
    "POST /ui/workshop/file": lambda site: Request(body=titled()),
    "POST /ui/workshop/share": lambda site: Request(body={"text": TOSS}),
    "POST /ui/workshop/{item_id}": lambda site: Request(own_game(site), body={"text": TOSS, "base": 1}),
    "GET /ui/workshop/{item_id}/differences": lambda site: Request(own_game(site), {"old": 1, "new": 1}),
    "POST /ui/workbench/read": lambda site: Request(body={"text": TOSS, "edits": [REWORDING], "options": {"goal": 2}}),
    "POST /ui/workbench/menu": lambda site: Request(body={"text": TOSS, "edit": REWORDING}),
    "POST /ui/workbench/questions": lambda site: Request(body={"text": TOSS}),
    "POST /ui/workbench/frame": lambda site: Request(body=TRIAL | {"step": 1, "log_from": 0}),
    "POST /ui/workbench/action": lambda site: Request(body=TRIAL | {"action": "toss"}),
    "POST /ui/workbench/why": lambda site: Request(body=TRIAL | {"action": "toss"}),
    "POST /ui/workbench/image": lambda site: Request(body=GIF),
    "POST /ui/workbench/sheet": lambda site: Request(body="name,health\nOgre,3\n"),
    "POST /ui/workbench/moves": lambda site: Request(body={"words": "step left", "click": [1, 2], "reach": "jump"}),
    # The library.
    "GET /library": lambda site: Request(),
    "GET /library/{item_id}/download": lambda site: Request(item(site), {"version": 1}),
    "GET /ui/games/{name}/library": lambda site: Request(game("paperwar")),
    "POST /ui/library": lambda site: Request(body=ITEM),
    "POST /ui/library/{item_id}": lambda site: Request(item(site), body={"name": "Bridge", "value": {"width": 6}}),
    "POST /ui/library/{item_id}/rename": lambda site: Request(item(site), body={"name": f"Bridge {next(_NUMBERS)}x"}),
    "POST /ui/library/{item_id}/copy": lambda site: Request(item(site)),
    "POST /ui/library/{item_id}/delete": lambda site: Request(item(site)),
    "POST /ui/library/{item_id}/undelete": lambda site: Request(item(site, ("/delete", None))),
    "POST /ui/library/{item_id}/erase": lambda site: Request(item(site, ("/delete", None))),
    "GET /ui/library/{item_id}/versions": lambda site: Request(item(site)),
    "POST /ui/library/{item_id}/versions/{number}": lambda site: Request(item(site) | {"number": 1}),
    "POST /ui/private-link": lambda site: Request(),
    "POST /ui/private-link/renew": lambda site: Request(),
    "POST /ui/private-link/use": lambda site: Request(body={"code": private_code(site)}),
    # The lab.
    "GET /lab": lambda site: Request(),
    "GET /games/{name}/lab": lambda site: Request(game("hexfield"), {"health": 75}),
    "POST /ui/lab": lambda site: Request(body=ORDER),
    "GET /lab/{run_id}": lambda site: Request(finished_run(site)),
    "GET /lab/{run_id}/{name}": lambda site: Request(finished_run(site) | {"name": "result.json"}),
    "GET /ui/lab/{run_id}": lambda site: Request(finished_run(site)),
    "GET /ui/lab/{run_id}/variants/{number}": lambda site: Request(finished_run(site) | {"number": 0}),
    "POST /ui/lab/{run_id}/variants/{number}/table": lambda site: Request(
        finished_run(site) | {"number": 0}, body={"others": "easy"}
    ),
    "POST /ui/lab/{run_id}/try": lambda site: Request(
        finished_run(site), body={"run": "compare", "options": {"health": 50}, "aim": "fair"}
    ),
    "POST /ui/lab/{run_id}/exploit": lambda site: Request(finished_run(site), body={"bot": TRICKSTER, "seat": 1}),
    "POST /ui/lab/{run_id}/stop": lambda site: Request(run(site)),
    "POST /ui/lab/{run_id}/remove": lambda site: Request(run(site)),
}

#: Other sound requests, for queries that replace a route's usual ones.
VARIANTS = {
    "GET /games/hexfield": lambda site: Request(query={"like": table(site)["table_id"]}),
    "GET /games/hexfield/lab": lambda site: Request(query={"like": finished_run(site)["run_id"]}),
}
