"""A connection to a site that a test can cut."""

import socket
import threading
from contextlib import suppress


class Line:
    def __init__(self, site):
        self.site, self.up, self.quiet, self.ends = site, True, False, []
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        self.up = False
        while self.ends:
            _hang_up(self.ends.pop())

    def go_quiet(self):
        """As when a phone loses its signal: nothing arrives, and nothing is closed."""
        self.quiet = True

    def mend(self):
        self.up, self.quiet = True, False

    def close(self):
        self.cut()
        _hang_up(self.listener)

    def _accept(self):
        with suppress(OSError):
            while True:
                near, far = self.listener.accept()[0], socket.socket()
                if not self.up or far.connect_ex(("127.0.0.1", self.site.port)):
                    near.close(), far.close()
                    continue
                self.ends += near, far
                for pair in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=pair, daemon=True).start()

    def _carry(self, source, target):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if not self.quiet:
                    target.sendall(data)
        _hang_up(target)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
