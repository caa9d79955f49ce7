"""Compiles the marked modules with mypyc, all or none, and lists each built-in game as a plug-in."""

import os
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build import build
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/tinkertable")
MARK = "# tinkertable: compiled"
CORES = min(os.cpu_count() or 1, 8)
#: Small helpers must be inlined across modules. GCC inlines no function that another library could replace.
INLINING = ["-flto", "-fno-semantic-interposition", "--param=max-inline-insns-auto=30"]


def fall_back(error: Exception) -> None:
    if os.environ.get("CI"):
        raise error
    print(f"Could not compile ({error}). Installing the slower, uncompiled engine.", file=sys.stderr)


def extensions() -> list[Extension]:
    # pip runs this file twice for its metadata before it builds, and translating to C is slow.
    if os.environ.get("TINKERTABLE_COMPILE") == "0" or {"egg_info", "dist_info", "sdist"} & set(sys.argv):
        return []
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc").split()[0]
    if sys.platform != "win32" and not shutil.which(compiler):
        # Translating to C takes a minute, which would be for nothing.
        fall_back(OSError(f"there is no {compiler}"))
        return []
    from mypyc.build import mypycify

    marked = [
        path.as_posix() for path in sorted(PACKAGE.rglob("*.py")) if path.read_text(encoding="utf-8").startswith(MARK)
    ]
    # The build has no run-time dependencies to read, so strict checking is left to CI.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports", "--no-site-packages"]
    found = mypycify(flags + marked, group_name="tinkertable._native", debug_level="0", opt_level="2", multi_file=True)
    for extension in found:
        # mypyc writes the group's headers into its package's folder, and the modules' files above it.
        extension.include_dirs = [*extension.include_dirs, "build/tinkertable"]
        if sys.platform != "win32":
            # Fused arithmetic would round differently from Python's, and a newer compiler's warnings are
            # no reason to fall back.
            extension.extra_compile_args = [*extension.extra_compile_args, "-ffp-contract=off", "-Wno-error"]
    return found


def is_gcc(compiler: str) -> bool:
    """Clang's link-time optimisation needs a linker that may not be there."""
    return (
        b"Free Software Foundation" in subprocess.run([compiler, "--version"], capture_output=True, check=False).stdout
    )


class CleanBuild(build):
    """A module left over from an earlier build would shadow today's source."""

    def run(self) -> None:
        shutil.rmtree(self.build_lib, ignore_errors=True)
        super().run()


class AllOrNothing(build_ext):
    """Half a compiled package cannot be imported, so one failure drops every compiled module."""

    def build_extensions(self) -> None:
        # setuptools compiles one extension's files in turn, and nearly all of ours belong to one.
        compile_files = self.compiler.compile

        def compile_on_every_core(sources: list[str], **settings: object) -> list[str]:
            with ThreadPoolExecutor(CORES) as threads:
                batches = threads.map(lambda source: compile_files([source], **settings), sources)
                return [compiled for batch in batches for compiled in batch]

        if sys.platform != "win32":
            self.compiler.compile = compile_on_every_core
            for extension in self.extensions if is_gcc(self.compiler.compiler_so[0]) else ():
                extension.extra_compile_args = [*extension.extra_compile_args, *INLINING]
                extension.extra_link_args = [*extension.extra_compile_args, f"-flto={CORES}"]
        super().build_extensions()

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            fall_back(error)
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.extensions = []


games = sorted(path.parent.name for path in PACKAGE.glob("games/*/game.py"))
setup(
    ext_modules=extensions(),
    cmdclass={"build": CleanBuild, "build_ext": AllOrNothing},
    entry_points={
        "console_scripts": ["tinkertable = tinkertable.cli.main:main"],
        "tinkertable.games": [f"{name} = tinkertable.games.{name}.game" for name in games],
    },
)
