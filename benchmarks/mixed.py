"""Pages at 200 tables of all the games, beside a run of the lab, large print-outs and orders, and a slow game."""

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

TABLES, SECONDS = 200, 40
#: A stranger's game with 400 actions, each of which takes nearly all of the steps that one may.
SLOW = """
board of 20 by 20 squares
each player has 0 toil
action dawdle:
  choose a spot from cells
  repeat 20000 times: add 1 to your toil
"""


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


async def play_slowly(connection):
    """Without a pause, and with a new table whenever one has used up its steps."""
    while True:
        url = orjson.loads(await connection.post("/ui/tables", {"source": SLOW, "seats": ["human"] * 2}))["url"]
        while (frame := orjson.loads(await connection.post(f"/ui{url}/frame", {}, "GET")))["actions"]:
            await connection.post(f"/ui{url}/actions", {"version": frame["version"], "actions": frame["actions"][:1]})


async def keep_printing(connection):
    while True:
        await connection.post("/ui/games/paperwar/print/a4", {"options": {}})


async def mixed(port):
    with closing(Connection(port, {})) as opener, closing(Connection(port, {})) as stranger:
        tables = [await seated(port, True, opener, game=game) for game in islice(cycle(tt.games()), TABLES)]
        war = await seated(port, True, opener, options_with(1000), "paperwar")
        await opener.post("/ui/lab", {"kind": "playtest", "game": "chessrpg", "bots": "medium", "games": 20_000})
        gc.collect(), gc.freeze()
        times, begins = [], time.perf_counter() + 4
        others = [*map(asyncio.create_task, (give_large_orders(*war), keep_printing(opener), play_slowly(stranger)))]
        await asyncio.gather(*(play(*one, begins + EVERY * n / TABLES, times) for n, one in enumerate(tables)))
        for job in others:
            assert job.cancel(), job.exception()
    return statistics.quantiles(times, n=100)


if __name__ == "__main__":
    allow_many_sockets()
    with running_relay() as (port, process):
        peer = uvloop.run(crowd(port, False, TABLES, SECONDS // 2, psutil.Process(process.pid)))
    with ExitStack() as stack:
        centiles = uvloop.run(mixed(started(stack).port))
    print(
        f"A move takes {centiles[49]:.0f} ms at the median and {centiles[98]:.0f} ms at the 99th centile. "
        f"The relay's, with nothing else going on, take {peer['median']:.0f} and {peer['p99']:.0f} ms."
    )
