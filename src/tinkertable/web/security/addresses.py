"""The addresses under which the site can be reached, and opening it to the home network."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import ip_address, ip_network
from typing import Any
from urllib.parse import urlsplit

import uvicorn
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp

from tinkertable.common.errors import Mistake

_LOOPBACK_NAMES = ("127.0.0.1", "localhost", "::1")
_PROXY_HEADERS = (b"forwarded", b"x-forwarded-for", b"x-real-ip")
#: Access logs are off, messages from pages are tiny, and compression costs each socket 300 KiB.
SERVING: dict[str, Any] = {
    "log_level": "warning",
    "access_log": False,
    "server_header": False,
    "ws_max_size": 1024,
    "ws_per_message_deflate": False,
    "timeout_graceful_shutdown": 3,
    "timeout_keep_alive": 30,
    "forwarded_allow_ips": ["127.0.0.1", "::1"],
}


@dataclass(frozen=True)
class Address:
    """What the site was started with."""

    host: str
    port: int
    public_url: str | None = None
    workers: int = 1


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048)
    # asyncio sets this only on sockets that it made, and without it each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def network_address() -> str | None:
    """This machine's address on its network. Connecting a UDP socket picks a route and sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("198.51.100.1", 9))
        return str(probe.getsockname()[0])
    return None


class _NetworkServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leaves signals to the main server."""
        yield


class Addresses:
    def __init__(self, address: Address) -> None:
        self._address = address
        self.public_url = address.public_url
        listening = ip_address(address.host)
        outward = None if listening.is_loopback else network_address() if listening.is_unspecified else address.host
        #: Where other devices find it, if they can.
        self.outward_url = self.public_url or (outward and url_of(outward, address.port))
        #: Only a site that listens on loopback alone, in one process, can be opened from its pages.
        self.can_be_opened = listening.is_loopback and not self.public_url and address.workers == 1
        own = socket.gethostname().casefold().removesuffix(".local")
        self._names = {"localhost", own, f"{own}.local", _host_in(self.public_url or "//localhost")}
        self._network_server: tuple[_NetworkServer, asyncio.Task[None]] | None = None

    def answers_to(self, host: str) -> bool:
        """Guards against DNS rebinding, which needs a host name. Numeric addresses are therefore safe."""
        name = _host_in(f"//{host}")
        return name in self._names or _is_numeric(name)

    def is_own_origin(self, origin: str, host: str) -> bool:
        return origin == self.public_url or origin.partition("://")[2] == host

    def is_this_machine(self, connection: HTTPConnection) -> bool:
        """False at any sign of a proxy, since a proxy also connects from this machine."""
        headers, scope = connection.headers, connection.scope
        proxied = (
            self.public_url
            or scope.get("http_version") == "1.0"
            or any(name in _PROXY_HEADERS and value for name, value in scope["headers"])
        )
        direct = connection.client is not None and connection.client.host in _LOOPBACK_NAMES
        return direct and not proxied and _host_in(f"//{headers.get('host', '')}") in _LOOPBACK_NAMES

    def is_over_network(self, connection: HTTPConnection) -> bool:
        """Whether it came directly from the network, and not over loopback or through the public URL."""
        server = connection.scope.get("server")
        return server is not None and not self.public_url and not _is_loopback(server[0])

    def address_of(self, connection: HTTPConnection) -> str | None:
        """The address under which rate limits count a visitor. This machine's own user is not limited."""
        if self.is_this_machine(connection):
            return None
        host = connection.client.host if connection.client else "unknown"
        with suppress(ValueError):
            # A household has a whole /64 of IPv6 addresses.
            if ":" in host and "." not in host:
                return str(ip_network(f"{host}/64", strict=False))
        return host

    def base_for(self, connection: HTTPConnection) -> str:
        """The start of a link that is meant for someone else."""
        host = connection.headers.get("host", "")
        if self.outward_url and (self.public_url or _host_in(f"//{host}") in _LOOPBACK_NAMES):
            return self.outward_url
        return f"{'https' if connection.url.scheme in ('https', 'wss') else 'http'}://{host}"

    async def open_to_home_network(self, app: ASGIApp) -> None:
        if self._network_server:
            return
        if not self.can_be_opened:
            raise Mistake("This site's addresses were set when it was started. Use --host to change them.")
        address = network_address()
        if address is None or ip_address(address).is_global:
            raise Mistake("This computer is not on a home network. Connect it to one, and try again.")
        try:
            listener = listen(address, self._address.port)
        except OSError as error:
            raise Mistake(f"Cannot listen on {address}, port {self._address.port}: {error.strerror}.") from None
        server = _NetworkServer(uvicorn.Config(app, lifespan="off", **SERVING))
        self._network_server = server, asyncio.create_task(server.serve([listener]))
        self.outward_url = url_of(address, self._address.port)

    async def close_to_home_network(self) -> None:
        if self._network_server:
            (server, serving), self._network_server, self.outward_url = self._network_server, None, None
            server.should_exit = True
            await serving


@lru_cache(maxsize=64)
def _is_numeric(name: str) -> bool:
    with suppress(ValueError):
        return bool(ip_address(name))
    return False


@lru_cache(maxsize=64)
def _is_loopback(address: str) -> bool:
    return ip_address(address).is_loopback


@lru_cache(maxsize=64)
def _host_in(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""
