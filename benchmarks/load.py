"""Many tables at once, on loopback, beside a relay that stores and checks nothing.

A move's time runs from when it was due until it has been answered and both of its table's sockets have it.
"""

import argparse
import asyncio
import gc
import json
import random
import statistics
import time
from contextlib import ExitStack, closing

import psutil
import uvloop

import tinkertable as tt
from _traffic import EVERY, Connection, allow_many_sockets, move, running_relay, seated, serving, started

from support.tables import ENDLESS  # isort: skip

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
    figures = {"errors": len(errors), "median": centiles[49], "p99": centiles[98]}
    return figures | {"MiB": peak / 2**20, "cost": 1000 * used / len(times), "bots": bots}


async def late_against_early(port, pages):
    """A long game's last 200 moves and a new game's first 200, in turns of twenty."""
    names, times = script(0, LONG_GAME, ENDLESS), ([], [])
    with closing(Connection(port, {})) as opener:
        tables = [await seated(port, pages, opener, ENDLESS) for _ in times]
    for version in range(LONG_GAME - 200):
        await move(*tables[1], version, *names[version])
    for early in range(0, 200, 20):
        for table, first, taken in zip(tables, (early, LONG_GAME - 200 + early), times, strict=True):
            for version in range(first, first + 20):
                began = time.perf_counter()
                await move(*table, version, *names[version])
                taken.append(1000 * (time.perf_counter() - began))
    return [*map(statistics.median, times)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--workers", type=int, help="serve with this many, on a PostgreSQL of the benchmark's own")
    parser.add_argument("--pages-only", action="store_true")
    arguments = parser.parse_args()
    allow_many_sockets()

    def measured(port, pages, process):
        return uvloop.run(crowd(port, pages, arguments.tables, arguments.seconds, psutil.Process(process.pid)))

    with running_relay() as (port, process):
        peer = measured(port, False, process) | {"bots": 0, "late": ""}
    rows = {"A bare relay": peer}
    for name, pages in (("Programs, on the public API", False), ("Pages", True))[arguments.pages_only :]:
        with ExitStack() as stack:
            site = started(stack, arguments.workers)
            early, late = uvloop.run(late_against_early(site.port, pages))
            row = rows[name] = measured(site.port, pages, site.process)
            row["bots"] = sum(site.http.get(f"/api/tables/{table}").json()["version"] for table in row["bots"])
            row["late"] = f"{late / early:.2f}"
    print("| Sockets | Errors | Median | 99th centile | Processor, a move | Ratio | MiB | Bots' moves | Late / early |")
    print("| --- |" + " ---: |" * 8)
    for name, row in rows.items():
        figures = "{errors} | {median:.0f} ms | {p99:,.0f} ms | {cost:.2f} ms | {0:.1f} | {MiB:.0f} | {bots} | {late}"
        print(f"| {name} | {figures.format(row['cost'] / peer['cost'], **row)} |")


if __name__ == "__main__":
    main()
