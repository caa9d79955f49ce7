"""A real server on a real database, started as a user would start it."""

import os
import re
import socket
import subprocess
import time

import httpx2 as httpx
from websockets.sync.client import connect

from support.commands import TINKERTABLE


class Site:
    def __init__(self, folder, env=None, database=None, flags=()):
        self.folder, self.env, self.port, self.flags = folder, env or {}, 0, flags
        self.database = database or f"sqlite:///{folder / 'tables.sqlite'}"
        self.start()

    @property
    def arguments(self):
        return ["serve", "--no-browser", "--port", str(self.port), "--database", self.database, *self.flags]

    def start(self):
        command = [*TINKERTABLE, *self.arguments]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | self.env)
        self.url, port = re.search(r"(http://.*:(\d+))/", self.process.stdout.readline()).groups()
        self.port = int(port)
        self.http = self.browser()

    def browser(self, address=None):
        """With cookies of its own. From an address, it comes as a proxy on this machine would pass it on."""
        headers = {"X-Forwarded-For": address} if address else {}
        return httpx.Client(base_url=self.url, timeout=60, trust_env=False, headers=headers)

    def page(self, path):
        """Nothing while the site is starting again."""
        try:
            return self.http.get(path).text
        except httpx.TransportError:
            return ""

    def listen(self, path, headers=None):
        return connect(f"{self.url.replace('http', 'ws')}{path}/news", additional_headers=headers, proxy=None)

    def act(self, table, bearer, version, action):
        return self.http.post(f"{table}/actions", json={"version": version, "action": action}, headers=bearer)

    def own_turn(self, table, bearer):
        return eventually(lambda: (seen := self.http.get(table, headers=bearer).json()).get("actions") and seen)

    def kill(self):
        self.process.kill()
        self.stop()

    def stop(self):
        self.http.close()
        self.process.terminate()
        self.process.stdout.close()
        self.process.wait(60)

    def open(self, seats=("human", "human"), game="chessrpg", **more):
        made = self.http.post("/api/tables", json={"game": game, "seats": seats, **more}).raise_for_status().json()
        return f"/api/tables/{made['id']}", [{"Authorization": f"Bearer {seat['token']}"} for seat in made["seats"]]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(ask, seconds=60):
    """The first answer that is true."""
    began = time.monotonic()
    while not (answer := ask()):
        waited = time.monotonic() - began
        assert waited < seconds, "it never happened"
        # Asking takes time from what is awaited.
        time.sleep(min(0.02 + waited / 4, 0.4))
    return answer
