"""Pythons for other kinds of computer, from conda-forge. Their headers are what compiling for them needs."""

import shutil
import subprocess
import sys

from _environment import ROOT


def foreign_python(platform):
    """The folder of a Python of this one's version. `platform` is conda's name, such as win-64."""
    version = "{}.{}".format(*sys.version_info)
    folder = ROOT / ".servers" / f"python-{version}-{platform}"
    if not (folder / "conda-meta").is_dir():
        if not shutil.which("micromamba"):
            sys.exit("This needs micromamba, to fetch Python for other kinds of computer. See mamba.readthedocs.io.")
        source = ["--platform", platform, "--override-channels", "-c", "conda-forge"]
        subprocess.run(["micromamba", "create", "-qy", "-p", folder, *source, f"python={version}"], check=True)
    return folder
