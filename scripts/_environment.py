"""Keeps `.venv` in step with the source. It uses only the standard library, and parses on old Pythons."""

import hashlib
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "tinkertable.json"
OLDEST = (3, 11)
#: For the environment's Python, which can read TOML.
_LIST_NEEDS = """
import sys, tomllib
with open("pyproject.toml", "rb") as file:
    project = tomllib.load(file)["project"]
for needs in [project["dependencies"], *(project["optional-dependencies"][extra] for extra in sys.argv[1:])]:
    print(*needs, sep="\\n")
"""


def say(message):
    # Standard output belongs to the command, which may be printing JSON.
    print(message, file=sys.stderr, flush=True)


def prepare(*extras):
    """Installs a compiled copy, so that no stale module can ever lie beside the source."""
    stamp = _read_stamp()
    wanted = {"source": _digest(), "extras": sorted({*extras, *stamp.get("extras", [])})}
    if stamp == wanted and PYTHON.exists():
        return
    if not _works([str(PYTHON), "-m", "pip", "--version"]):
        _create()
    say("Setting up Tinkertable in .venv. This takes a few minutes, and only when something has changed.")
    STAMP.write_text("{}")
    if not _install(wanted["extras"]):
        sys.exit("The set-up failed: see above. It needs the internet the first time.")
    STAMP.write_text(json.dumps(wanted))


def hand_over(*arguments):
    """Becomes the environment's Python, so that Ctrl-C and the exit status are the command's own."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    child = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(child.wait())


def _install(extras):
    """The libraries arrive while the engine compiles."""
    needs = subprocess.check_output([str(PYTHON), "-c", _LIST_NEEDS, *extras], cwd=str(ROOT)).decode().splitlines()
    with tempfile.TemporaryDirectory() as folder:
        jobs = _pip("wheel", "--no-deps", "--wheel-dir", folder, "."), _pip("install", *needs)
        if [job.wait() for job in jobs] != [0, 0]:
            return False
        return _pip("install", "--no-deps", "--force-reinstall", str(next(Path(folder).glob("*.whl")))).wait() == 0


def _pip(*arguments):
    pinned = ["--quiet", "--disable-pip-version-check", "--constraint", "constraints.txt"]
    return subprocess.Popen([str(PYTHON), "-m", "pip", *arguments, *pinned], cwd=str(ROOT), stdout=sys.stderr)


def _create():
    check = f"import sys; sys.exit(sys.version_info < {OLDEST})"
    candidates = [sys.executable, *(shutil.which(f"python3.{minor}") for minor in range(OLDEST[1], 20))]
    python = next((found for found in candidates if found and _works([found, "-c", check])), None)
    if python is None:
        sys.exit("Tinkertable needs Python {}.{} or later. Get it from python.org.".format(*OLDEST))
    if subprocess.call([python, "-m", "venv", "--clear", str(VENV)], stdout=sys.stderr):
        sys.exit("Could not make an environment. On Debian or Ubuntu, install python3-venv and try again.")


def _works(command):
    try:
        return subprocess.call(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def _read_stamp():
    try:
        return json.loads(STAMP.read_text())
    except (OSError, ValueError):
        return {}


def _digest():
    sources = [path for path in (ROOT / "src" / "tinkertable").rglob("*") if "__pycache__" not in path.parts]
    digest = hashlib.sha256(os.environ.get("TINKERTABLE_COMPILE", "").encode())
    for path in [ROOT / "pyproject.toml", ROOT / "setup.py", ROOT / "constraints.txt", *sorted(sources)]:
        if path.is_file():
            digest.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()
