"""Compiling with Zig's Clang, for this computer or for another kind."""

import os
import platform
import shlex
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from setuptools import Extension
from setuptools.errors import CompileError

from building.translation import CORES, Progress

#: Python's integers wrap, and fused arithmetic would round differently from Python's.
_FLAGS = [
    "-O2",
    "-g0",
    "-DNDEBUG",
    "-fwrapv",
    "-ffp-contract=off",
    "-fno-math-errno",
    "-fvisibility=hidden",
    "-mcpu=baseline",
    "-w",
]


@dataclass(frozen=True)
class Target:
    #: As Zig names it.
    triple: str
    #: The ending of an extension module's file.
    suffix: str
    #: The folder of its Python's headers.
    include: Path
    #: On Windows, the folder of its Python's import library.
    libraries: Path | None = None

    @classmethod
    def here(cls) -> "Target":
        include, suffix = Path(sysconfig.get_paths()["include"]), sysconfig.get_config_var("EXT_SUFFIX")
        if sys.platform == "win32":
            # Python's own kind, which on Windows for ARM may not be the processor's.
            chip = {"win-amd64": "x86_64", "win-arm64": "aarch64"}.get(sysconfig.get_platform(), "x86")
            return cls(f"{chip}-windows-gnu", suffix, include, Path(sys.base_prefix, "libs"))
        if sys.platform == "darwin":
            return cls(f"{platform.machine().replace('arm64', 'aarch64')}-macos.11.0", suffix, include)
        # Zig would look for the system's C headers, which come with the compiler that is missing.
        library = platform.libc_ver()[0]
        return cls(f"{platform.machine()}-linux-{'gnu.2.17' if library == 'glibc' else 'musl'}", suffix, include)

    @property
    def flags(self) -> list[str]:
        flags = ["-target", self.triple, *_FLAGS, *shlex.split(os.environ.get("CFLAGS", "")), f"-I{self.include}"]
        if self.libraries:
            return flags + ([] if self.triple.startswith("x86-") else ["-DMS_WIN64"])
        # Debian keeps a header for each kind of processor beside the folder.
        return [*flags, "-fPIC", "-idirafter", str(self.include.parent)]

    @property
    def own_runtime(self) -> list[str]:
        """The source that stands in for MinGW's library, where there is one."""
        return [str(Path(__file__).with_name("windows.c"))] if self.triple.startswith("x86_64-windows") else []

    @property
    def linking(self) -> list[str]:
        if self.libraries:
            python = self.libraries / "python{}{}.lib".format(*sys.version_info)
            return [str(python), *(["-nostdlib", "-lucrtbase", "-lkernel32"] if self.own_runtime else [])]
        return ["-undefined", "dynamic_lookup"] if "macos" in self.triple else []


def build(zig: str, target: Target, extensions: list[Extension], objects: Path, into: Path) -> None:
    """Writes each extension's library under `into`."""
    progress = Progress(extensions[0])
    objects.mkdir(parents=True, exist_ok=True)

    def run(*arguments: object) -> None:
        done = subprocess.run([zig, "cc", *target.flags, *map(str, arguments)], capture_output=True, check=False)
        if done.returncode:
            raise CompileError(done.stderr.decode(errors="replace")[-2000:])

    def compiled(number: int, source: str) -> Path:
        # Numbered, since mypyc's own names could pass Windows' limit on the length of a path.
        run(*(f"-I{folder}" for folder in library.include_dirs), "-c", source, "-o", objects / f"{number}.o")
        progress.add(source)
        return objects / f"{number}.o"

    def link(extension: Extension, *parts: object) -> None:
        made = objects / f"{extension.name}{target.suffix}"
        run("-shared", "-s", *parts, *target.linking, "-o", made)
        place = into / f"{extension.name.replace('.', '/')}{target.suffix}"
        place.parent.mkdir(parents=True, exist_ok=True)
        place.write_bytes(made.read_bytes())

    library, *loaders = extensions
    with ThreadPoolExecutor(CORES) as threads:
        runtime = [compiled(-len(extensions), source) for source in target.own_runtime]
        small = threads.map(compiled, range(-len(loaders), 0), [loader.sources[0] for loader in loaders])
        largest_first = sorted(library.sources, key=os.path.getsize, reverse=True)
        link(library, *runtime, *threads.map(compiled, range(len(largest_first)), largest_first))
        for loader, made in zip(loaders, small, strict=True):
            link(loader, *runtime, made)
