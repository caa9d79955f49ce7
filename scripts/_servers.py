"""Finds PostgreSQL and nginx for the tests and benchmarks, or installs them from Debian or conda-forge."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from _environment import ROOT

_OWN = ROOT / ".servers"
#: By program: its Debian package and its conda-forge package.
_PACKAGES = {"initdb": ("postgresql", "postgresql"), "nginx": ("nginx-light", "nginx")}


def find(program):
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    places = [os.environ.get("PATH", ""), *debian, "/usr/sbin", _OWN / "bin", _OWN / "sbin"]
    return shutil.which(program, path=os.pathsep.join(map(str, places)))


def from_debian(packages):
    """Installs them, and says whether it could try."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    print("Installing {} for the tests.".format(", ".join(packages)), file=sys.stderr, flush=True)
    quietly = {"env": {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}, "stdout": subprocess.DEVNULL}
    subprocess.call(["apt-get", "update", "-qq"], **quietly)
    subprocess.call(["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages], **quietly)
    return True


def provide(more_from_debian=()):
    missing = [packages for program, packages in _PACKAGES.items() if not find(program)]
    debian, conda = [*(names[0] for names in missing), *more_from_debian], [names[1] for names in missing]
    if debian and not from_debian(debian) and conda and shutil.which("micromamba"):
        verb = "install" if _OWN.exists() else "create"
        subprocess.call(
            ["micromamba", verb, "-qy", "-p", str(_OWN), "--override-channels", "-c", "conda-forge", *conda]
        )
