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

from _status import Status

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "tinkertable.json"
WHEELS_SOURCE = ROOT / "dist" / "source.txt"
OLDEST = (3, 11)
#: For the environment's Python, which can read TOML.
_LIST_NEEDS = """
import json, sys, tomllib
with open("pyproject.toml", "rb") as file:
    settings = tomllib.load(file)
needs = sum(map(settings["project"]["optional-dependencies"].get, sys.argv[1:]), settings["project"]["dependencies"])
print(json.dumps([settings["build-system"]["requires"], needs]))
"""
_BUILD = "import sys; from building.backend import build_wheel; build_wheel(sys.argv[1])"
_IS_COMPILED = "from tinkertable.engine.build import COMPILED; assert COMPILED"
_PROGRESS = b"tinkertable: "


class _Failed(Exception):
    pass


def prepare(*extras):
    """Installs a compiled copy, so that no stale module can ever lie beside the source."""
    stamp = _read_stamp() if PYTHON.exists() else {}
    extras = sorted({*extras, *stamp.get("extras", [])})
    wanted = {"extras": extras, "libraries": _digest(["pyproject.toml", "constraints.txt"]), "source": source_digest()}
    if any(stamp.get(part) != wanted[part] for part in wanted) or _can_compile_at_last(stamp):
        try:
            with Status() as status:
                _set_up(stamp, wanted, status)
        except _Failed as failure:
            sys.exit(f"{failure}\nThe set-up failed: see above. It needs the internet the first time.")


def hand_over(*arguments):
    """Becomes the environment's Python, so that Ctrl-C and the exit status are the command's own."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    child = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(child.wait())


def _can_compile_at_last(stamp):
    """An uncompiled install is made again once there is a compiler that it has not tried yet."""
    if stamp["compiled"] or os.environ.get("TINKERTABLE_COMPILE") == "0" or _compiler() in ("", stamp.get("compiler")):
        return False
    del stamp["source"]
    return True


def _set_up(stamp, wanted, status):
    must_build = stamp.get("source") != wanted["source"]
    status.say(
        "Setting up Tinkertable in .venv. "
        + "This takes a few minutes, the first time and after an update." * must_build
    )
    if not _works([str(PYTHON), "-m", "pip", "--version"]):
        status.show("making an environment")
        _create()
        stamp, must_build = {}, True
    STAMP.write_text(json.dumps({} if must_build else stamp))
    tools, needs = json.loads(_finished(_start("-c", _LIST_NEEDS, *wanted["extras"])))
    ready = _ready_wheel(wanted["source"]) if must_build else None
    if must_build and not ready:
        status.show("fetching the tools that compile the engine, and a compiler if there is none")
        _finished(_pip(*tools))
        stamp["compiler"] = _compiler()
    # The libraries arrive while the engine compiles.
    libraries = _pip(*needs)
    with tempfile.TemporaryDirectory() as folder:
        wheel = ready or (_build(folder, status) if must_build else None)
        status.show("installing the libraries")
        _finished(libraries)
        if wheel:
            _finished(_pip("--no-deps", "--force-reinstall", str(wheel)))
            stamp["compiled"] = _works([str(PYTHON), "-c", _IS_COMPILED])
    STAMP.write_text(json.dumps({**stamp, **wanted}))


def _ready_wheel(source):
    """One that `scripts/wheels` has made for this computer, from this very source."""
    if not WHEELS_SOURCE.is_file() or WHEELS_SOURCE.read_text() != source:
        return None
    for wheel in sorted(WHEELS_SOURCE.parent.glob("*.whl")):
        if _works([str(PYTHON), "-m", "pip", "install", "--dry-run", "--no-deps", "--no-index", str(wheel)]):
            return wheel
    return None


def _compiler():
    """Which one the build will use, if any. Ours is fetched if the system has none, without waiting long if offline."""

    def asked():
        command = [str(PYTHON), "-m", "building.compilers"]
        return subprocess.run(command, cwd=str(ROOT), capture_output=True, check=False).stdout.decode().strip()

    choice = asked()
    if "==" in choice:
        _pip("--retries", "1", "--timeout", "15", choice).wait()
        choice = asked()
    return "" if "==" in choice else choice


def _build(folder, status):
    build = _start("-c", _BUILD, folder, output=subprocess.PIPE)
    for line in build.stdout:
        if line.startswith(_PROGRESS):
            status.show(line[len(_PROGRESS) :].decode().strip())
    for line in _finished(build).splitlines():
        if line.startswith("Could not compile"):
            status.say(line)
    return next(Path(folder).glob("*.whl"))


def _pip(*arguments):
    pinned = ["--quiet", "--disable-pip-version-check", "--no-warn-script-location", "--constraint", "constraints.txt"]
    return _start("-m", "pip", "install", *arguments, *pinned)


def _start(*arguments, output=None):
    """What it writes is kept in a file, so that it can neither block on a full pipe nor break into the status line."""
    log = tempfile.TemporaryFile()  # noqa: SIM115
    job = subprocess.Popen([str(PYTHON), *arguments], cwd=str(ROOT), stdout=output or log, stderr=log)
    job.log = log
    return job


def _finished(job):
    """What it wrote."""
    with job, job.log:
        job.wait()
        job.log.seek(0)
        written = job.log.read().decode(errors="replace")
    if job.returncode:
        raise _Failed(written)
    return written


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


def source_digest():
    found = [path for folder in ("src/tinkertable", "building") for path in (ROOT / folder).rglob("*")]
    names = [path.relative_to(ROOT).as_posix() for path in found if "__pycache__" not in path.parts and path.is_file()]
    return _digest(["pyproject.toml", "setup.py", *sorted(names)]) + os.environ.get("TINKERTABLE_COMPILE", "")


def _digest(names):
    digest = hashlib.sha256()
    for name in names:
        digest.update(name.encode() + (ROOT / name).read_bytes())
    return digest.hexdigest()
