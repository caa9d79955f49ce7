"""Many tables at once, on loopback, beside a relay that stores and checks nothing.

A move's time runs from when it was due until it has been answered and both of its table's sockets have it.
"""

import argparse
import asyncio
import gc
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import psutil
import uvloop
from websockets.asyncio.client import connect

import tinkertable as tt

ROOT = Path(__file__).parents[1]
sys.path[:0] = [str(ROOT / "tests"), str(ROOT / "scripts")]

from support.postgres import Postgres  # noqa: E402
from support.site import Site, eventually, free_port  # noqa: E402
from support.tables import ENDLESS  # noqa: E402

EVERY = 5.0
BOT_TABLES = 8
LONG_GAME = 2000


def script(seed, length, options=None):
    """The actions of a random game that lasts this long."""
    dice, game = random.Random(seed), tt.load("chessrpg", options)
    while True:
        state, names = game.new_state(), []
        while state.actor is not None and len(names) <= length:
            action = dice.choice(state.legal_actions())
            names.append((state.actor, state.action_name(action)))
            state.apply(action)
        if len(names) > length:
            return names[:length]


class Connection:
    """HTTP at as little cost as can be, since the load shares its cores with the site."""

    def __init__(self, port, headers):
        self.port, self.headers, self.streams = port, headers, None

    async def post(self, path, body):
        self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        (reader, writer), content = self.streams, json.dumps(body)
        headers = self.headers | {
            "Host": "127.0.0.1",
            "Content-Type": "application/json",
            "Content-Length": len(content),
        }
        lines = [f"POST {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items()), "", content]
        writer.write("\r\n".join(lines).encode())
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        answer = await reader.readexactly(int(head.partition(b"content-length:")[2].partition(b"\r")[0] or 0))
        if not head.startswith(b"http/1.1 2"):
            raise RuntimeError(answer)
        return answer

    def close(self):
        if self.streams:
            self.streams[1].close()
        self.streams = None


async def seated(port, pages, opener, options=None):
    """A new table's path, and for each seat a connection and a socket."""
    made = json.loads(
        await opener.post("/api/tables", {"game": "chessrpg", "seats": ["human"] * 2, "options": options})
    )
    path, seats = f"/{'ui' if pages else 'api'}/tables/{made['id']}", []
    for token in (seat["token"] for seat in made["seats"]):
        headers = {"Cookie": f"tinkertable={token[::-1]}"} if pages else {"Authorization": f"Bearer {token}"}
        connection = Connection(port, headers)
        if pages:
            await connection.post(f"{path}/take-seat", {"invitation": token})
            connection.close()
        url = f"ws://127.0.0.1:{port}{path}/news"
        socket = await connect(url, additional_headers=headers, proxy=None, ping_interval=None, max_size=None)
        await socket.recv()
        seats.append((connection, socket))
    return path, seats


async def move(path, seats, version, actor, name):
    pages = path.startswith("/ui")
    await seats[actor][0].post(
        f"{path}/actions", {"version": version} | ({"actions": [name]} if pages else {"action": name})
    )
    wanted = (b'"frame":{"version":%d,' if pages else b'{"version":%d,') % (version + 1)
    for _, socket in seats:
        while wanted not in await socket.recv(decode=False):
            pass


async def crowd(port, pages, count, seconds, process):
    with closing(Connection(port, {})) as opener:
        tables = [await seated(port, pages, opener) for _ in range(count)]
        wanted = {"game": "chessrpg", "seats": ["hard", "hard"], "options": ENDLESS}
        bots = [json.loads(await opener.post("/api/tables", wanted))["id"] for _ in range(BOT_TABLES)]
    scripts = [script(seed, int(seconds / EVERY)) for seed in range(count)]
    times, errors, peak, dice = [], [], 0, random.Random(0)
    gc.collect(), gc.freeze()
    begins = time.perf_counter() + 1

    async def play(table, names, offset):
        for version, (actor, name) in enumerate(names):
            due = begins + offset + version * EVERY
            await asyncio.sleep(due - time.perf_counter())
            try:
                await asyncio.wait_for(move(*table, version, actor, name), 30)
            except Exception as error:
                return errors.append(error)
            times.append(1000 * (time.perf_counter() - due))
        return None

    playing = asyncio.gather(*(play(*pair, dice.uniform(0, EVERY)) for pair in zip(tables, scripts, strict=True)))
    used = sum(sum(one.cpu_times()[:2]) for one in serving(process))
    while not playing.done():
        await asyncio.wait([playing], timeout=5)
        peak = max(peak, sum(one.memory_info().rss for one in [process, *process.children(recursive=True)]))
    used = sum(sum(one.cpu_times()[:2]) for one in serving(process)) - used
    for connection, socket in (seat for _, seats in tables for seat in seats):
        connection.close(), socket.transport.abort()
    centiles = statistics.quantiles(times, n=100)
    figures = {"moves": len(times), "errors": len(errors), "median": centiles[49], "p99": centiles[98]}
    return figures | {"MiB": peak / 2**20, "cores": used / seconds, "bots": bots}


def serving(process):
    """Without the bots' processes, which take whatever is left."""
    return [one for one in [process, *process.children(recursive=True)] if one.nice() == process.nice()]


async def late_against_early(port, pages):
    """A long game's last 200 moves and a new game's first 200, in turn."""
    names, times = script(0, LONG_GAME, ENDLESS), ([], [])
    with closing(Connection(port, {})) as opener:
        tables = [await seated(port, pages, opener, ENDLESS) for _ in times]
    for version in range(LONG_GAME - 200):
        await move(*tables[1], version, *names[version])
    for early in range(200):
        for table, version, taken in zip(tables, (early, LONG_GAME - 200 + early), times, strict=True):
            began = time.perf_counter()
            await move(*table, version, *names[version])
            taken.append(1000 * (time.perf_counter() - began))
    return [*map(statistics.median, times)]


def relay(port):
    """The peer: the same web server and framework, passing each move on from memory."""
    import uvicorn
    from fastapi import FastAPI, WebSocket

    from tinkertable.web.security.addresses import SERVING

    app, rooms = FastAPI(), []

    @app.post("/api/tables")
    async def open_table():
        rooms.append([])
        return {"id": len(rooms) - 1, "seats": [{"token": "x"}] * 2}

    @app.post("/api/tables/{room}/actions")
    async def act(room: int, body: dict):
        for socket in rooms[room]:
            await socket.send_json(body | {"version": body["version"] + 1})

    @app.websocket("/api/tables/{room}/news")
    async def news(socket: WebSocket, room: int):
        await socket.accept()
        rooms[room].append(socket)
        await socket.send_text("{}")
        await socket.receive()

    uvicorn.run(app, port=port, **SERVING)


def started(stack, arguments):
    folder, database, flags = Path(stack.enter_context(tempfile.TemporaryDirectory())), None, []
    if arguments.workers:
        stack.callback((postgres := Postgres(durable=True)).remove)
        database, flags = postgres.new_database(), ["--workers", str(arguments.workers)]
    stack.callback((site := Site(folder, database=database, flags=flags)).stop)
    return site


def answers(port):
    with suppress(OSError):
        uvloop.run(asyncio.open_connection("127.0.0.1", port))
        return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--workers", type=int, help="serve with this many, on a PostgreSQL of the benchmark's own")
    parser.add_argument("--relay", type=int, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.relay:
        return relay(arguments.relay)
    psutil.Process().rlimit(psutil.RLIMIT_NOFILE, (psutil.Process().rlimit(psutil.RLIMIT_NOFILE)[1],) * 2)

    def measured(port, pages, process):
        return uvloop.run(crowd(port, pages, arguments.tables, arguments.seconds, psutil.Process(process.pid)))

    with subprocess.Popen([sys.executable, __file__, "--relay", str(port := free_port())]) as process:
        eventually(lambda: answers(port))
        rows = {"A bare relay": measured(port, False, process) | {"bots": 0, "late": ""}}
        process.kill()
    for name, pages in (("Programs, on the public API", False), ("Pages, each sent its drawn board", True)):
        with ExitStack() as stack:
            site = started(stack, arguments)
            early, late = uvloop.run(late_against_early(site.port, pages))
            row = rows[name] = measured(site.port, pages, site.process)
            row["bots"] = sum(site.http.get(f"/api/tables/{table}").json()["version"] for table in row["bots"])
            row["late"] = f"{late:.1f} / {early:.1f} ms = {late / early:.2f}"
    print("| Sockets | Moves | Errors | Median | 99th centile | Ratio | MiB | Cores | Bots' moves | Late / early |")
    print("| --- |" + " ---: |" * 9)
    for name, row in rows.items():
        ratio = row["p99"] / rows["A bare relay"]["p99"]
        figures = "{moves:,} | {errors} | {median:.1f} ms | {p99:.0f} ms | {0:.1f} | {MiB:.0f} | {cores:.2f}"
        print(f"| {name} | {figures.format(ratio, **row)} | {row['bots']} | {row['late']} |")
    return None


if __name__ == "__main__":
    main()
