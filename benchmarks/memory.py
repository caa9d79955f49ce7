"""A long playtest's peak memory, as a ratio to that of one a tenth as long."""

import argparse
import subprocess
import sys
import tempfile

#: In a process of its own, with a checkpoint and a CSV file. It prints KiB.
PLAYTEST = """
import pathlib, sys, tinkertable as tt
tt.playtest(sys.argv[1], "random", int(sys.argv[2]), workers=1, checkpoint="kept", csv="games.csv").to_dict()
print(pathlib.Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0])
"""


def peak(name, games):
    with tempfile.TemporaryDirectory() as folder:
        return int(subprocess.check_output([sys.executable, "-c", PLAYTEST, name, str(games)], cwd=folder)) / 1024


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="hexfield")
    name = parser.parse_args().game
    short, long = peak(name, 100_000), peak(name, 1_000_000)
    print(
        f"100,000 games peak at {short:.0f} MiB and a million at {long:.0f}, which is {long / short:.2f} times as much."
    )
