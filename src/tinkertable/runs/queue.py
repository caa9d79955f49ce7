"""Working through the waiting runs, one at a time, each in a process of its own."""

import json
import logging
import shutil
import subprocess
import sys
import threading
from collections import deque
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Any

from platformdirs import user_cache_path

from tinkertable.common.errors import Mistake
from tinkertable.runs.states import FAILED, RUNNING, STOPPED
from tinkertable.runs.store import Run, Runs
from tinkertable.storage.database import cause_of
from tinkertable.tables.stored.pubsub import PubSub

#: For a run that was asked for from another machine. It is then stopped, and reports what it has.
MOST_MINUTES = 30
_TICK = 0.5
_SECONDS_TO_STOP, _SECONDS_TO_LEAVE = 60, 5
_MOST_CRASHES = 3
_KEPT_CRASHING = "The lab's process kept dying, perhaps for lack of memory. The site's log may say more."
_CRASHED = {"state": FAILED, "summary": _KEPT_CRASHING}

_log = logging.getLogger(__name__)


class Queue:
    def __init__(self, runs: Runs, pubsub: PubSub) -> None:
        self._runs, self._pubsub, database = runs, pubsub, runs.database
        #: Each run under way keeps its checkpoint here, and goes on from it when the site starts again.
        self._folder = user_cache_path("tinkertable", False) / "runs" if database.shared else Path(f"{database}-runs")
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._work, name="lab", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _work(self) -> None:
        failure = ""
        while not self._stopping.wait(_TICK):
            try:
                if self._pubsub.leads and (line := self._runs.line()):
                    self._carry_out(line[0])
                failure = ""
            except Exception as error:
                if failure != (failure := cause_of(error)):
                    _log.warning("The lab is held up: %s", failure)

    def _carry_out(self, run: Run) -> None:
        folder = self._folder / run.id
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            folder.mkdir(mode=0o700, exist_ok=True)
            (folder / "order.json").write_text(json.dumps(self._runs.order(run)))
        except OSError as error:
            self._runs.finish(run, FAILED, {"summary": f"The lab cannot write its files: {error.strerror}."}, {})
            return
        except Mistake as damage:
            self._runs.finish(run, FAILED, {"summary": str(damage)}, {})
            return
        # After a crash it goes on from its checkpoint. The last try only reports the games that were played.
        for crashes in range(_MOST_CRASHES + 1):
            with _Process(folder) as process:
                ending = self._follow(run, process, {"notice": _KEPT_CRASHING} if crashes == _MOST_CRASHES else {})
            if ending is not _CRASHED:
                break
        if ending is not None:
            files = {name: (folder / name).read_bytes() for name in ending.get("files", ())}
            self._runs.finish(run, ending["state"], ending, files)
            shutil.rmtree(folder, ignore_errors=True)

    def _follow(self, run: Run, process: "_Process", notice: dict[str, str]) -> dict[str, Any] | None:
        """None if the run is left for later, or for the site's next leader. With a notice it is stopped at once."""
        began, asked = monotonic(), None
        while not self._stopping.is_set() and self._pubsub.leads:
            has_ended, news = process.has_ended(), process.news() or run.news
            if "state" in news:
                return news | notice
            if has_ended:
                return _CRASHED
            state = self._runs.report(run, news)
            if state is None or (asked and monotonic() - asked > _SECONDS_TO_STOP):
                return {"state": STOPPED} | notice
            if run.opener and monotonic() - began > 60 * MOST_MINUTES:
                notice = {"notice": f"It reached this site's limit of {MOST_MINUTES} minutes for one run."}
            if not asked and (state != RUNNING or notice):
                asked = monotonic()
                process.ask_to_stop()
            self._stopping.wait(_TICK)
        return None


class _Process:
    def __init__(self, folder: Path) -> None:
        # In a group of its own, because Ctrl-C at the site's terminal should only put the run off.
        apart: dict[str, Any] = {"process_group": 0}
        if sys.platform == "win32":
            apart = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.IDLE_PRIORITY_CLASS}
        command = [sys.executable, "-P", "-m", "tinkertable.runs", str(folder)]
        self._child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, **apart)
        self._latest = deque[str](maxlen=1)
        self._reader = threading.Thread(target=self._latest.extend, args=(self._child.stdout,), daemon=True)

    def __enter__(self) -> "_Process":
        self._reader.start()
        return self

    def __exit__(self, *_: object) -> None:
        # Asked first, it saves its checkpoint and ends its own workers.
        self.ask_to_stop()
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(_SECONDS_TO_LEAVE)
        self._child.kill()
        self._reader.join()
        with suppress(OSError):
            self._child.__exit__(None, None, None)

    def ask_to_stop(self) -> None:
        with suppress(OSError):
            print("stop", file=self._child.stdin, flush=True)

    def news(self) -> dict[str, Any]:
        """Reads a line of progress. A process that is killed may leave half a line."""
        line = next(iter([*self._latest]), "")
        return dict(json.loads(line)) if line.endswith("\n") else {}

    def has_ended(self) -> bool:
        return not self._reader.is_alive()
