"""Translating the marked modules to C."""

import os
import re
import shutil
import threading
from itertools import zip_longest
from pathlib import Path

from setuptools import Extension

from building.bundles import bundled

PACKAGE = Path("src/tinkertable")
MARK = "# tinkertable: compiled"
CORES = min(os.cpu_count() or 1, 8)
#: Starts each line that tells the set-up script how far the build has got.
PROGRESS = "tinkertable: "
_FOR_A_PACKAGE = re.compile(r"^PyMODINIT_FUNC PyInit___init__.*$", re.MULTILINE)


class Loader(Extension):
    """A small library that loads modules from the large one. Each of them gets a copy under its own name."""

    modules: list[str]


def translated() -> tuple[Extension, list[Loader]]:
    """One library with all of the code, and its loaders."""
    from mypyc.build import mypycify

    print(f"{PROGRESS}translating the engine to C", flush=True)
    marked = [
        path.as_posix() for path in sorted(PACKAGE.rglob("*.py")) if path.read_text(encoding="utf-8").startswith(MARK)
    ]
    # The build has no run-time dependencies to read, so strict checking is left to CI.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports", "--no-site-packages"]
    library, *shims = mypycify(
        flags + marked, group_name="tinkertable._native", debug_level="0", opt_level="2", multi_file=True
    )
    # mypyc writes the group's headers into its package's folder, and the modules' files above it.
    library.include_dirs = [*library.include_dirs, "build/tinkertable"]
    modules = sorted(source for source in library.sources if Path(source).name.startswith("__native_tinkertable"))
    texts = bundled([Path(module).read_text(encoding="utf-8") for module in modules])
    bundles = [_saved(f"bundle{number}.c", [text]) for number, text in enumerate(texts)]
    library.sources = [*bundles, *(source for source in library.sources if source not in modules)]
    return library, _loaders(shims)


def _loaders(shims: list[Extension]) -> list[Loader]:
    """Python finds a module's entry point by its last name, so one library can serve any whose last names differ."""
    namesakes: dict[str, list[Extension]] = {}
    for shim in shims:
        namesakes.setdefault(shim.name.rpartition(".")[2], []).append(shim)
    loaders = []
    for number, row in enumerate(zip_longest(*namesakes.values())):
        served = [shim for shim in row if shim]
        texts = [_FOR_A_PACKAGE.sub("", Path(shim.sources[0]).read_text(encoding="utf-8")) for shim in served]
        loaders.append(Loader(served[0].name, [_saved(f"loader{number}.c", texts)]))
        loaders[-1].modules = [shim.name for shim in served]
    return loaders


def _saved(name: str, texts: list[str]) -> str:
    Path("build", name).write_text("\n".join(texts), encoding="utf-8")
    return f"build/{name}"


def copy_loaders(loaders: list[Loader], folder: Path, suffix: str) -> None:
    for loader in loaders:
        built, *copies = (folder / f"{module.replace('.', '/')}{suffix}" for module in loader.modules)
        for copy in copies:
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(built, copy)


class Progress:
    """Counts compiled files by their size, which is how the time goes."""

    def __init__(self, library: Extension) -> None:
        self._total = sum(Path(source).stat().st_size for source in library.sources)
        self._sources = library.sources
        self._done, self._lock = 0, threading.Lock()

    def add(self, source: str) -> None:
        if source not in self._sources:
            return
        with self._lock:
            before, self._done = 100 * self._done // self._total, self._done + Path(source).stat().st_size
            if (share := 100 * self._done // self._total) > before:
                print(PROGRESS + (f"compiling, {share}%" if share < 100 else "linking"), flush=True)
