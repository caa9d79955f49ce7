"""The process that carries out one run. It says its news in lines of JSON."""

import _thread
import json
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from tinkertable.common.errors import Mistake
from tinkertable.lab.reports.rendering.page import body, whole_page
from tinkertable.lab.reports.result import Interrupted, Result
from tinkertable.lab.running.checkpoint import OutdatedCheckpoint
from tinkertable.lab.running.faults import GameFailed
from tinkertable.lab.running.runner import Progress, WorkersLost
from tinkertable.runs.orders import Order
from tinkertable.runs.states import DONE, FAILED, STOPPED

Say = Callable[[dict[str, Any]], None]
_CHECKPOINT = "checkpoint"


def main(folder: Path) -> None:
    """Reads the order from the folder, and writes the results there."""
    with os.fdopen(os.dup(sys.stdout.fileno()), "w", buffering=1) as pipe:
        # A game's own printing must not be taken for news.
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
        order = Order.model_validate_json((folder / "order.json").read_bytes())

        def say(news: dict[str, Any]) -> None:
            print(json.dumps(news), file=pipe)

        ending: dict[str, Any] = {"state": STOPPED}
        with suppress(KeyboardInterrupt):
            signal.signal(signal.SIGINT, signal.default_int_handler)
            ending = _ending(order, folder, say, _Stopper(resumes=(folder / _CHECKPOINT).exists()))
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        say(ending)


class _Stopper:
    """Any input asks the run to stop. The end of its input means that the site has gone.

    A run that resumes stops only once it has read its checkpoint, so that it reports the games in there.
    """

    def __init__(self, resumes: bool) -> None:
        self._may_stop, self._is_asked, self._lock = not resumes, False, threading.Lock()
        # On Windows, anything that touches a pipe waits while a thread is blocked reading it, and a new process
        # touches its standard input as it starts (CPython issue 78961). So the pipe is moved out of their way.
        self._pipe = os.dup(0)
        with Path(os.devnull).open("rb") as nothing:
            os.dup2(nothing.fileno(), 0)
        threading.Thread(target=self._listen, daemon=True).start()

    def has_caught_up(self) -> None:
        with self._lock:
            is_due, self._may_stop = self._is_asked and not self._may_stop, True
        if is_due:
            raise KeyboardInterrupt

    def _listen(self) -> None:
        if os.read(self._pipe, 1):
            with self._lock:
                self._is_asked = True
                if self._may_stop:
                    _thread.interrupt_main()
            while os.read(self._pipe, 1):
                pass
        os._exit(0)


def _ending(order: Order, folder: Path, say: Say, stopper: _Stopper) -> dict[str, Any]:
    try:
        result, state = _result(order, folder, say, stopper), DONE
    except WorkersLost:
        # The site treats it as a crash, and starts it again from its checkpoint.
        sys.exit(1)
    except Interrupted as interrupted:
        result, state = interrupted.report, STOPPED
    except GameFailed as failed:
        failed.record.write(folder / "fault.json")
        print(failed.details, file=sys.stderr)
        return {"state": FAILED, "summary": str(failed), "files": ["fault.json"]}
    except Mistake as mistake:
        return {"state": FAILED, "summary": str(mistake)}
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    outline = result._outline()
    shown = body(outline)
    texts = {"body.html": shown, "report.html": whole_page(outline, shown), "result.json": json.dumps(result.to_dict())}
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    summary, variants = outline.summary, [*outline.variants.items()]
    files = [*texts, *["games.csv"] * (order.kind != "solve")]
    return {"state": state, "summary": summary, "variants": variants, "files": files}


def _result(order: Order, folder: Path, say: Say, stopper: _Stopper) -> Result:
    def tell(progress: Progress) -> None:
        wins = [
            [title, [[one.name, one.rate, one.low, one.high] for one in shares]]
            for title, shares in progress.wins.items()
        ]
        say(
            {
                "stage": progress.stage,
                "played": progress.played,
                "total": progress.total,
                "wins": wins,
                "answer": progress.answer,
            }
        )
        stopper.has_caught_up()

    checkpoint = folder / _CHECKPOINT
    try:
        return order.carry_out(checkpoint=checkpoint, csv=folder / "games.csv", progress=tell)
    except OutdatedCheckpoint:
        checkpoint.unlink()
        return _result(order, folder, say, stopper)
