"""How long a playtest with no flags takes, with nothing cached, and what it says first."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import tinkertable as tt


def timed(name):
    """The seconds until its first answer and until its end, and its report."""
    with tempfile.TemporaryDirectory() as cache, tempfile.TemporaryFile() as report:
        command = [sys.executable, "-m", "tinkertable", "playtest", name, "--json"]
        began, env = time.monotonic(), os.environ | {"TINKERTABLE_CACHE": cache}
        with subprocess.Popen(command, stdout=report, stderr=subprocess.PIPE, text=True, env=env) as process:
            answers = [time.monotonic() - began for line in process.stderr if line.startswith("So far")]
        report.seek(0)
        return answers[0], time.monotonic() - began, json.load(report)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", metavar="GAME")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="write each report's JSON here")
    arguments = parser.parse_args()
    print("| Game | First answer, in seconds | The whole | Fair | Its first findings |")
    print("| --- | ---: | ---: | --- | --- |")
    for name in arguments.only or tt.games():
        first, whole, report = timed(name)
        if arguments.keep:
            (arguments.keep / f"{name}.json").write_text(json.dumps(report), encoding="utf-8")
        fair = {True: "yes", False: "no", None: "open"}[report["verdict"]["fair"]]
        kinds = ", ".join(f"`{one['kind']}`" for one in report["findings"][:3]) or "none"
        print(f"| {tt.load(name).title} | {first:.1f} | {whole:.0f} | {fair} | {kinds} |", flush=True)


if __name__ == "__main__":
    main()
