"""A line that says what the set-up is doing, and for how long it has been at it."""

import sys
import threading
import time

#: Where the line cannot be rewritten, as in a log, a stage's progress is repeated only this often.
_SECONDS_BETWEEN_LINES = 10


class Status:
    """It writes to standard error, since standard output belongs to the command, which may be printing JSON."""

    def __init__(self):
        self._began, self._words, self._written, self._written_at = time.monotonic(), "", "", 0.0
        self._done, self._lock = threading.Event(), threading.Lock()
        self._ticker = threading.Thread(target=self._tick, daemon=True)

    def __enter__(self):
        self._ticker.start()
        return self

    def __exit__(self, failure, *_):
        self._done.set()
        self._ticker.join()
        self.say("" if failure else f"Ready after {self._clock()}.")

    def show(self, words):
        self._words = words
        self._write()

    def say(self, sentence):
        with self._lock:
            print(f"\r{sentence:<70}" if sys.stderr.isatty() else sentence, file=sys.stderr, flush=True)

    def _tick(self):
        while not self._done.wait(1):
            self._write()

    def _write(self):
        with self._lock:
            line, stage = f"  {self._clock()}  {self._words}", self._words.partition(",")[0]
            if sys.stderr.isatty():
                print(f"\r{line:<70}", end="", file=sys.stderr, flush=True)
            elif stage != self._written or time.monotonic() > self._written_at + _SECONDS_BETWEEN_LINES:
                self._written, self._written_at = stage, time.monotonic()
                print(line, file=sys.stderr, flush=True)

    def _clock(self):
        return "{}:{:02}".format(*divmod(int(time.monotonic() - self._began), 60))
