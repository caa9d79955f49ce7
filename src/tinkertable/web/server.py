"""Running the site."""

import errno
import gc
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from functools import partial
from ipaddress import ip_address
from pathlib import Path
from types import FrameType
from urllib.parse import urlsplit

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from tinkertable.bots.workers.processes import follow
from tinkertable.common.errors import Mistake, quoted
from tinkertable.engine.build import COMPILED, UNCOMPILED_NOTICE
from tinkertable.storage.database import Database
from tinkertable.storage.sole_server import AlreadyServed, sole_server
from tinkertable.web.app import make_app
from tinkertable.web.reloading import Reloader
from tinkertable.web.security.addresses import SERVING, Address, Addresses, listen, url_of
from tinkertable.web.security.rate_limits import MOST_SOCKETS
from tinkertable.web.threads import SWITCH_INTERVAL

_USUAL_PORTS = range(8470, 8490)


class _Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """A second Ctrl-C would skip stopping the bots and the lab, so it changes nothing."""
        if not self.should_exit:
            print("Stopping…", file=sys.stderr, flush=True)
            super().handle_exit(sig, frame)


def run(
    host: str,
    port: int | None,
    database: str | None,
    workers: int,
    public_url: str | None,
    open_browser: bool,
    watched: Sequence[Path],
) -> None:
    public_url = public_url and _origin(public_url)
    with closing(Database(database)) as opened, ExitStack() as held:
        if workers > 1 and not opened.shared:
            raise Mistake("Several workers need PostgreSQL. Add --database postgresql://USER@HOST/NAME.")
        try:
            announce = held.enter_context(sole_server(opened))
        except AlreadyServed as running:
            print(f"Tinkertable is already running at {running.url}/ (stop it there to start it with other settings)")
            if open_browser:
                webbrowser.open(f"{running.url}/")
            return
        opened.migrate().close()
        # Listening first gives a clear error, and lets the browser's first request wait rather than fail.
        listener = _listen(host, port)
        listening, chosen_port = listener.getsockname()[:2]
        address = Address(listening, chosen_port, public_url, workers)
        url = url_of("127.0.0.1" if ip_address(address.host).is_unspecified else address.host, address.port)
        announce(public_url or url)
        if not COMPILED:
            print(UNCOMPILED_NOTICE, file=sys.stderr)
        print(f"Tinkertable is at {url}/ (Ctrl-C stops it, and your games are kept)", flush=True)
        if (outward := Addresses(address).outward_url) not in (None, url):
            print(f"{'Visitors' if public_url else 'Other devices'} find it at {outward}/", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(f"{public_url or url}/",), daemon=True).start()
        _serve(database, address, listener, watched)


def _serve(database: str | None, address: Address, listener: socket.socket, watched: Sequence[Path]) -> None:
    app = partial(_app, database, address, os.getpid())
    config = uvicorn.Config(app, factory=True, workers=address.workers, timeout_worker_healthcheck=60, **SERVING)
    with suppress(KeyboardInterrupt):
        if watched:
            Reloader(config, listener, watched).run()
        elif address.workers > 1:
            Multiprocess(config, [listener]).run()
        else:
            _Server(config).run([listener])


def _app(database: str | None, address: Address, first_process: int) -> FastAPI:
    if os.getpid() != first_process:
        follow(first_process)
    _allow_many_sockets()
    app = make_app(Database(database), address)
    # A full garbage collection pauses every table, so make it rare and skip the objects loaded so far.
    gc.freeze()
    gc.set_threshold(20_000, 20, 200)
    sys.setswitchinterval(SWITCH_INTERVAL)
    return app


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_SOCKETS * 3 if most == resource.RLIM_INFINITY else min(MOST_SOCKETS * 3, most)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


def _origin(url: str) -> str:
    """The origin of a URL, spelt as in a browser's Origin header."""
    with suppress(ValueError):
        parts = urlsplit(url.strip().lower())
        usual = {"http": 80, "https": 443}.get(parts.scheme)
        if usual and parts.hostname and parts.path in ("", "/") and not (parts.query or parts.username):
            return f"{parts.scheme}://{parts.netloc.removesuffix(f':{usual}') if parts.port else parts.netloc}"
    raise Mistake(f"--public-url must be an address with no path, such as https://games.example, not {quoted(url)}.")


def _listen(host: str, port: int | None) -> socket.socket:
    for candidate in _USUAL_PORTS if port is None else [port]:
        try:
            return listen(host, candidate)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise Mistake(f"Cannot listen on {host}, port {candidate}: {error.strerror}.") from None
    raise Mistake(f"Port {port or _USUAL_PORTS[0]} is in use. Stop the other program, or choose another with --port.")
