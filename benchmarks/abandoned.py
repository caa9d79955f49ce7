"""A site's memory as tables are opened and left. One in ten has two pages and a move before that."""

import argparse
import asyncio
from contextlib import ExitStack, closing

import psutil
import uvloop

from _traffic import Connection, move, seated, started


async def abandon(port, count):
    with closing(Connection(port, {})) as opener:
        for _ in range(count // 10):
            for _ in range(9):
                await opener.post("/api/tables", {"game": "chessrpg", "seats": ["human"] * 2})
            path, seats = await seated(port, True, opener)
            await move(path, seats, 0, 0, "e2e4")
            for connection, socket in seats:
                connection.close(), socket.transport.abort()


async def in_fours(port, count):
    await asyncio.gather(*(abandon(port, count // 4) for _ in range(4)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100_000)
    fifth = parser.parse_args().tables // 5
    print("| Tables | The server's MiB | The database's MiB |\n| ---: | ---: | ---: |")
    with ExitStack() as stack:
        site = started(stack)
        for total in range(fifth, 5 * fifth + 1, fifth):
            uvloop.run(in_fours(site.port, fifth))
            memory, disk = psutil.Process(site.process.pid).memory_info().rss, (site.folder / "tables.sqlite").stat()
            print(f"| {total:,} | {memory / 2**20:.0f} | {disk.st_size / 2**20:.0f} |", flush=True)
