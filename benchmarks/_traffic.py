"""Players, a site and a bare relay, for the benchmarks of load. Run as a program, it is the relay."""

import asyncio
import json
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import psutil
import uvloop
from websockets.asyncio.client import connect

import tinkertable as tt

ROOT = Path(__file__).parents[1]
sys.path[:0] = [str(ROOT / "tests"), str(ROOT / "scripts")]

from support.postgres import Postgres  # noqa: E402
from support.site import Site, eventually, free_port  # noqa: E402

#: Seconds between the moves at one table.
EVERY = 5.0


class Connection:
    """HTTP at as little cost as can be, since the load shares its cores with the site."""

    def __init__(self, port, headers):
        self.port, self.headers, self.streams = port, headers, None

    async def post(self, path, body, method="POST"):
        # The site closes a connection that has been idle for long, and a browser would then open another.
        if self.streams and self.streams[0].at_eof():
            self.close()
        self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        (reader, writer), content = self.streams, json.dumps(body)
        headers = self.headers | {
            "Host": "127.0.0.1",
            "Content-Type": "application/json",
            "Content-Length": len(content),
        }
        lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items()), "", content]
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


@cache
def players_of(game):
    """The games from the workshop that are used here are for two."""
    return tt.load(game).players if game in tt.games() else 2


async def seated(port, pages, opener, options=None, game="chessrpg"):
    """A new table's path, and for each seat a connection and a socket."""
    made = json.loads(
        await opener.post("/api/tables", {"game": game, "seats": ["human"] * players_of(game), "options": options})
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


def serving(process):
    """Without the bots' processes, which take whatever is left."""
    return [one for one in [process, *process.children(recursive=True)] if one.nice() == process.nice()]


def allow_many_sockets():
    psutil.Process().rlimit(psutil.RLIMIT_NOFILE, (psutil.Process().rlimit(psutil.RLIMIT_NOFILE)[1],) * 2)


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


@contextmanager
def running_relay():
    """Gives its port and its process."""
    with subprocess.Popen([sys.executable, __file__, str(port := free_port())]) as process:
        try:
            eventually(lambda: answers(port))
            yield port, process
        finally:
            process.kill()


def started(stack, workers=None):
    folder, database, flags = Path(stack.enter_context(tempfile.TemporaryDirectory())), None, []
    if workers:
        stack.callback((postgres := Postgres(durable=True)).remove)
        database, flags = postgres.new_database(), ["--workers", str(workers)]
    stack.callback((site := Site(folder, database=database, flags=flags)).stop)
    return site


def answers(port):
    with suppress(OSError):
        uvloop.run(asyncio.open_connection("127.0.0.1", port))
        return True


if __name__ == "__main__":
    relay(int(sys.argv[1]))
