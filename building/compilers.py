"""Choosing a C compiler: the system's if it works, and otherwise the Clang in the `ziglang` package.

Run as a module, it prints the choice, or nothing if there is none.
"""

import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from functools import cache
from pathlib import Path

ZIG = "ziglang==0.17.1"
SYSTEM, OWN = "system", "zig"


def is_wanted() -> bool:
    return os.environ.get("TINKERTABLE_COMPILE") != "0"


def has_headers() -> bool:
    return Path(sysconfig.get_paths()["include"], "Python.h").is_file()


@cache
def system_compiler_works() -> bool:
    """Tries it, since a compiler can be on the path and still lack its linker or its libraries."""
    from setuptools import Distribution, Extension

    # Without Apple's developer tools, `cc` is a stub that opens a dialog about installing them.
    if sys.platform == "darwin" and subprocess.run(["xcode-select", "-p"], capture_output=True, check=False).returncode:
        return False
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
        command = Distribution({"ext_modules": [Extension("probe", [str(source)])]}).get_command_obj("build_ext")
        command.build_lib = command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
        except Exception:
            return False
    return True


def needs_zig() -> bool:
    return is_wanted() and has_headers() and not system_compiler_works()


def find_zig() -> str | None:
    """The program itself: an isolated build could not run it as `python -m ziglang`."""
    package = importlib.util.find_spec("ziglang")
    return shutil.which("zig", path=str(Path(package.origin).parent)) if package and package.origin else None


def choice() -> str:
    if not is_wanted() or not has_headers():
        return ""
    return SYSTEM if system_compiler_works() else OWN if find_zig() else ""


def why_none() -> str:
    if not has_headers():
        return "Python's headers are missing. On Debian or Ubuntu, install python3-dev"
    return "there is no C compiler, and the ziglang package is not installed"


if __name__ == "__main__":
    print(choice() or (ZIG if needs_zig() else ""))
