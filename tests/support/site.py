"""A real server on a real database, started as a user would start it."""

import os
import re
import subprocess
import time

import httpx2 as httpx

from support.commands import TINKERTABLE


class Site:
    def __init__(self, folder, env=None):
        self.folder, self.env, self.port = folder, env or {}, 0
        self.start()

    def start(self):
        database = f"sqlite:///{self.folder / 'tables.sqlite'}"
        command = [*TINKERTABLE, "serve", "--no-browser", "--port", str(self.port), "--database", database]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | self.env)
        self.url, port = re.search(r"(http://.*:(\d+))/", self.process.stdout.readline()).groups()
        self.port = int(port)
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)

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


def eventually(ask, seconds=60):
    """The first answer that is true."""
    deadline = time.monotonic() + seconds
    while not (answer := ask()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return answer
