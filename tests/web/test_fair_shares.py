"""However slow a visitor's game is, the others go first. These tests compare orders, and no times."""

import asyncio
import os
import threading
import time
from inspect import iscoroutinefunction

import anyio
import pytest
from fastapi.routing import iter_route_contexts

from support.site import eventually
from support.text_games import SLOW
from tinkertable.storage.database import Database
from tinkertable.storage.errors import TooMuch
from tinkertable.web.app import make_app
from tinkertable.web.background import Background
from tinkertable.web.security.addresses import Address
from tinkertable.web.security.rate_limits import MOST_WAITING, SECONDS_AT_ONCE, Limits, Share, current_share
from tinkertable.web.threads import in_a_thread


async def as_visitor(share, job):
    current_share.set(share)
    return await in_a_thread(job)


def test_a_visitor_with_hundreds_of_slow_requests_has_two_threads_and_is_then_refused():
    limits, begun, gate = Limits(), [], threading.Event()

    def slow():
        begun.append(1)
        gate.wait(60)

    async def crowded():
        share = limits.share_of("stranger")
        jobs = [asyncio.create_task(as_visitor(share, slow)) for _ in range(MOST_WAITING + 2)]
        try:
            while len(begun) < 2:
                await asyncio.sleep(0.01)
            with anyio.fail_after(30):
                assert await asyncio.create_task(as_visitor(limits.share_of("other"), lambda: len(begun))) == 2
            with pytest.raises(TooMuch, match="still busy"):
                limits.share_of("stranger")
        finally:
            gate.set()
            await asyncio.gather(*jobs)

    anyio.run(crowded)
    assert len(begun) == MOST_WAITING + 2


def test_processor_time_is_counted_and_past_the_allowance_it_is_waited_for():
    def busy():
        began = time.thread_time()
        while time.thread_time() < began + 0.1:
            pass

    (share := Share()).spend(SECONDS_AT_ONCE)
    assert share.seconds_to_wait() == 0
    share.spend(0.05)
    assert 0 < share.seconds_to_wait() <= 0.2
    share.spend = (spent := []).append
    anyio.run(as_visitor, share, busy)
    assert (share.seconds_to_wait(), spent[0] >= 0.1) == (0, True)


def test_no_route_takes_a_thread_outside_its_visitors_share(tmp_path):
    app = make_app(Database(str(tmp_path / "tables.sqlite")), Address("127.0.0.1", 1))
    endpoints = [route.endpoint for route in iter_route_contexts(app.routes) if getattr(route, "endpoint", None)]
    assert len(endpoints) > 50
    assert [one.__name__ for one in endpoints if not iscoroutinefunction(one)] == []


def test_a_visitors_jobs_leave_a_process_to_the_others(request):
    request.addfinalizer((background := Background()).stop)
    slow = [background.submit(time.sleep, 100, visitor="stranger") for _ in range(5)]
    assert background.submit(os.getpid, visitor="other").result(60) != os.getpid()
    assert not any(job.done() for job in slow)


def test_a_strangers_bots_keep_no_other_bot_waiting(own_site):
    stranger, other = own_site.browser("203.0.113.7"), own_site.browser("203.0.113.8")

    def opened(visitor, **wanted):
        return f"/api/tables/{visitor.post('/api/tables', json=wanted).raise_for_status().json()['id']}"

    slow = [opened(stranger, source=SLOW, seats=["hard", "human"]) for _ in range(18)]
    for game in ({"game": "hexfield"}, {"source": SLOW.replace("3500", "1")}):
        table = opened(other, seats=["random", "human"], **game)
        eventually(lambda table=table: other.get(table).json()["version"])
    assert not all(other.get(table).json()["version"] for table in slow)
