"""The bots of the first release, in a process of their own. They follow a game by its actions' names."""

import json
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from io import BytesIO
from pathlib import Path

RELEASE = "4efafed"
FOLDER = Path(sys.prefix) / "release"


def install():
    """This compiles the release, once."""
    if not FOLDER.exists():
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=Path(__file__).parents[1])
        with tempfile.TemporaryDirectory() as source, tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(source, filter="data")
            pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", FOLDER, source]
            subprocess.run(pip, check=True, stdout=sys.stderr)


class Released:
    def __init__(self):
        self._process = subprocess.Popen(
            [sys.executable, __file__],
            env=os.environ | {"PYTHONPATH": str(FOLDER)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def answer(self, actions, new_game=None):
        """Its action after these, and the seconds that it took. `new_game` is (name, options, level, seed)."""
        print(json.dumps([new_game, actions]), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def close(self):
        self._process.communicate()


def _serve():
    import tinkertable as tt

    for line in sys.stdin:
        new_game, actions = json.loads(line)
        if new_game:
            state, bot = tt.load(*new_game[:2]).new_state(), tt.bot(*new_game[2:])
        for name in actions:
            state.play(name)
        began = time.process_time()
        action = bot.choose(state)
        print(json.dumps([state.action_name(action), time.process_time() - began]), flush=True)


if __name__ == "__main__":
    _serve()
