"""Running the product as its users do, in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
TINKERTABLE = [sys.executable, "-m", "tinkertable"]
#: The source folder holds no compiled module, so putting it first runs the same code uncompiled.
UNCOMPILED = {"PYTHONPATH": str(ROOT / "src")}


def run(command, env=None, **options):
    environment = os.environ | {"PYTHONUTF8": "1", "COLUMNS": "120"} | (env or {})
    command = [*map(str, command)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=environment, timeout=600, **options)


def tinkertable(*arguments, **options):
    return run([*TINKERTABLE, *arguments], **options)
