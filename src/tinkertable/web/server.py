"""Running the site."""

import errno
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from ipaddress import ip_address

import uvicorn

from tinkertable.engine.build import COMPILED, UNCOMPILED_NOTICE
from tinkertable.engine.errors import Mistake
from tinkertable.tables.database import open_database
from tinkertable.tables.store import Store
from tinkertable.web.app import make_app

_USUAL_PORTS = range(8470, 8490)


def run(host: str, port: int | None, database: str | None, open_browser: bool) -> None:
    store = Store(open_database(database))
    # Listening first gives a clear error, and lets the browser's first request wait rather than fail.
    listener = _listen(host, port)
    address, port = listener.getsockname()[:2]
    app = make_app(store, loopback_only=ip_address(address).is_loopback)
    shown = "127.0.0.1" if ip_address(address).is_unspecified else address
    url = f"http://[{shown}]:{port}/" if ":" in shown else f"http://{shown}:{port}/"
    if not COMPILED:
        print(UNCOMPILED_NOTICE, file=sys.stderr)
    print(f"Tinkertable is at {url} (Ctrl-C stops it, and your games are kept)", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    config = uvicorn.Config(
        app, log_level="warning", proxy_headers=False, ws_max_size=1024, timeout_graceful_shutdown=3
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in _USUAL_PORTS if port is None else [port]:
        try:
            listener = socket.create_server((host, candidate), family=family, backlog=1024)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise Mistake(f"Cannot listen on {host}, port {candidate}: {error.strerror}.") from None
        else:
            # asyncio sets this only on sockets that it made, and without it each answer waits 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise Mistake(f"Port {port or _USUAL_PORTS[0]} is in use. Stop the other program, or choose another with --port.")
