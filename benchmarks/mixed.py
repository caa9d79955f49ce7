"""Pages at 200 tables of all the games, beside the heaviest work that a site's users can give it."""

import asyncio
import gc
import random
import statistics
import time
from contextlib import ExitStack, closing
from itertools import cycle, islice

import orjson
import psutil
import uvloop

import tinkertable as tt
from _traffic import EVERY, Connection, allow_many_sockets, running_relay, seated, started
from crowds import options_with
from load import crowd
from tinkertable.workshop.files import template

from support.text_games import SLOW  # isort: skip

TABLES, SECONDS = 200, 30
TEMPLATES = ("connect-four", "skirmish")
STRANGER = {"X-Forwarded-For": "203.0.113.7", "Cookie": "tinkertable=stranger"}


async def play(path, seats, begins, times):
    """Random moves, chosen from the frames that the seats are sent."""
    dice = random.Random(begins)
    frames = [orjson.loads(await connection.post(f"{path}/frame", {}, "GET")) for connection, _ in seats]
    for due in (begins + number * EVERY for number in range(int(SECONDS / EVERY))):
        if (actor := frames[0]["actor"]) is None:
            return
        await asyncio.sleep(due - time.perf_counter())
        version, name = frames[actor]["version"], dice.choice(frames[actor]["actions"])
        await seats[actor][0].post(f"{path}/actions", {"version": version, "actions": [name]})
        for seat, (_, socket) in enumerate(seats):
            while frames[seat]["version"] == version:
                frames[seat] = orjson.loads(await socket.recv(decode=False))["frame"] or frames[seat]
        times.append(1000 * (time.perf_counter() - due))


async def give_large_orders(path, seats):
    """Each side in turn points all of its units at the middle of the sheet, sends them there, and ends its turn."""
    for connection, _ in cycle(seats):
        frame = orjson.loads(await connection.post(f"{path}/frame", {}, "GET"))
        own = [spot["id"] for spot in frame["scene"]["spots"] if spot["owner"] == frame["actor"]]
        aim = orjson.loads(await connection.post(f"{path}/aim", {"chosen": own, "x": 450, "y": 560}))
        await connection.post(
            f"{path}/actions", {"version": frame["version"], "actions": [*aim["actions"][:499], "end"]}
        )
        await asyncio.sleep(EVERY)


async def keep_printing(connection):
    while True:
        await connection.post("/ui/games/paperwar/print/a4", {"options": {}})


async def play_slowly(connection):
    """Opens a table for two hard bots, and plays one itself. It then has that replayed, over and over."""
    await connection.post("/ui/tables", {"source": SLOW, "seats": ["hard"] * 2})
    url = orjson.loads(await connection.post("/ui/tables", {"source": SLOW, "seats": ["human"] * 2}))["url"]
    while (frame := orjson.loads(await connection.post(f"/ui{url}/frame", {}, "GET")))["actions"]:
        await connection.post(f"/ui{url}/actions", {"version": frame["version"], "actions": frame["actions"][:20]})
    while True:
        await connection.post(f"/ui{url}/frame?step={frame['steps'] - 1}", {}, "GET")


async def wait_for_bots(connection, waits):
    """How long an easy bot takes to open a game."""
    while True:
        began, wanted = time.perf_counter(), {"game": "hexfield", "seats": ["easy", "human"]}
        path = f"/api/tables/{orjson.loads(await connection.post('/api/tables', wanted))['id']}"
        while not orjson.loads(await connection.post(path, {}, "GET"))["version"]:
            await asyncio.sleep(0.02)
        waits.append(1000 * (time.perf_counter() - began))
        await asyncio.sleep(2)


async def heavy_work(port, connect):
    war = await seated(port, True, connect(), options_with(1000), "paperwar")
    await connect().post("/ui/lab", {"kind": "playtest", "game": "chessrpg", "bots": "medium", "games": 20_000})
    return [give_large_orders(*war), keep_printing(connect())]


async def a_stranger(_, connect):
    return [play_slowly(connect(STRANGER)) for _ in range(8)]


async def mixed(port, beside):
    with ExitStack() as stack:

        def connect(headers=None):
            return stack.enter_context(closing(Connection(port, headers or {})))

        opener, games = connect(), tt.games()
        for name in TEMPLATES:
            link = orjson.loads(await opener.post("/ui/workshop/share", {"text": template(name)}))["url"]
            games.append(link.rpartition("/")[2])
        tables = [await seated(port, True, opener, game=game) for game in islice(cycle(games), TABLES)]
        times, waits = [], []
        others = [*map(asyncio.create_task, [*await beside(port, connect), wait_for_bots(opener, waits)])]
        gc.collect(), gc.freeze()
        begins = time.perf_counter() + 4
        await asyncio.gather(*(play(*one, begins + EVERY * n / TABLES, times) for n, one in enumerate(tables)))
        for job in others:
            assert job.cancel(), job.exception()
    centiles = statistics.quantiles(times, n=100)
    return centiles[49], centiles[98], statistics.median(waits)


if __name__ == "__main__":
    allow_many_sockets()
    print("| Meanwhile | A move, median | 99th centile | A bot's answer, median |\n| --- | ---: | ---: | ---: |")
    with running_relay() as (port, process):
        peer = uvloop.run(crowd(port, False, TABLES, SECONDS // 2, psutil.Process(process.pid)))
    print(f"| Nothing, on a bare relay | {peer['median']:.0f} ms | {peer['p99']:.0f} ms | |")
    for name, beside in (("The lab, print-outs and large orders", heavy_work), ("A stranger's slow game", a_stranger)):
        with ExitStack() as stack:
            figures = uvloop.run(mixed(started(stack).port, beside))
        print(f"| {name} | {' | '.join(f'{figure:,.0f} ms' for figure in figures)} |")
