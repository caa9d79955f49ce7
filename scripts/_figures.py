"""Puts a benchmark's output into docs/performance.md, between the comments that name it."""

import os
import platform
import re
import subprocess
import sys
from pathlib import Path

from _environment import PYTHON, ROOT

PAGE = ROOT / "docs" / "performance.md"


def measure_into_page(script, arguments):
    name = " ".join([script.stem, *arguments])
    # A missing place is reported now, and not after minutes of measuring.
    with_figures(PAGE.read_text(encoding="utf-8"), name, "")
    done = subprocess.run(
        [PYTHON, "-X", "utf8", script, *arguments], stdout=subprocess.PIPE, encoding="utf-8", check=True
    )
    print(figures := f"{done.stdout.strip()}\n\nMeasured on {os.cpu_count()} cores of {_processor()}.")
    PAGE.write_text(with_figures(PAGE.read_text(encoding="utf-8"), name, figures), encoding="utf-8")


def with_figures(page, name, figures):
    place = re.search(rf"<!-- bench {re.escape(name)} -->\n(.*?)<!-- end -->", page, re.S)
    if place is None:
        sys.exit(f"{PAGE.name} has no place for “{name}”. Add the lines <!-- bench {name} --> and <!-- end --> to it.")
    return f"{page[: place.start(1)]}{figures}\n{page[place.end(1) :]}"


def _processor():
    facts = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", facts.read_text() if facts.exists() else "")
    return model[1] if model else platform.processor() or platform.machine()
