"""Compiles the marked modules with mypyc, all or none, and lists each built-in game as a plug-in."""

import os
import shutil
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build import build
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

from building import compilers, zig
from building.translation import CORES, PACKAGE, Progress, copy_loaders, translated

#: Fused arithmetic would round differently from Python's, and a newer compiler's warnings are no reason to fall back.
FLAGS = ["-ffp-contract=off", "-fno-math-errno", "-fvisibility=hidden", "-w"]


def fall_back(error: Exception) -> None:
    if os.environ.get("CI"):
        raise error
    print(f"Could not compile ({error}). Installing the slower, uncompiled engine.", file=sys.stderr)


def extensions() -> list[Extension]:
    # pip runs this file twice for its metadata before it builds, and translating to C is slow.
    if not compilers.is_wanted() or {"egg_info", "dist_info", "sdist"} & set(sys.argv):
        return []
    if not compilers.choice():
        fall_back(OSError(compilers.why_none()))
        return []
    library, loaders = translated()
    return [library, *loaders]


class CleanBuild(build):
    """A module left over from an earlier build would shadow today's source."""

    def run(self) -> None:
        shutil.rmtree(self.build_lib, ignore_errors=True)
        super().run()


class AllOrNothing(build_ext):
    """Half a compiled package cannot be imported, so one failure drops every compiled module."""

    def run(self) -> None:
        try:
            if compilers.choice() == compilers.SYSTEM:
                super().run()
            elif own := compilers.find_zig():
                zig.build(own, zig.Target.here(), self.extensions, Path(self.build_temp), Path(self.build_lib))
            copy_loaders(self.extensions[1:], Path(self.build_lib), sysconfig.get_config_var("EXT_SUFFIX"))
        except (BaseError, CCompilerError, OSError) as error:
            fall_back(error)
            for output in Path(self.build_lib).rglob(f"*{sysconfig.get_config_var('EXT_SUFFIX')}"):
                output.unlink()
            self.extensions = []

    def build_extensions(self) -> None:
        # setuptools compiles one extension's files in turn, and nearly all of ours belong to one.
        compile_files, progress = self.compiler.compile, Progress(self.extensions[0])

        def compile_on_every_core(sources: list[str], **settings: object) -> list[str]:
            def compiled(source: str) -> str:
                [made] = compile_files([source], **settings)
                progress.add(source)
                return str(made)

            return [*threads.map(compiled, sources)]

        if self.compiler.compiler_type == "msvc":
            self.compiler.initialize()
        else:
            for extension in self.extensions:
                extension.extra_compile_args = extension.extra_compile_args + FLAGS
        self.compiler.compile, self.parallel = compile_on_every_core, 2
        with ThreadPoolExecutor(CORES) as threads:
            super().build_extensions()


games = sorted(path.parent.name for path in PACKAGE.glob("games/*/game.py"))
setup(
    ext_modules=extensions(),
    cmdclass={"build": CleanBuild, "build_ext": AllOrNothing},
    entry_points={
        "console_scripts": ["tinkertable = tinkertable.cli.main:main"],
        "tinkertable.games": [f"{name} = tinkertable.games.{name}.game" for name in games],
    },
)
