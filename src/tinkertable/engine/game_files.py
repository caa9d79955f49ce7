"""Python files that people bring: a game, or a bot. A file's text travels with it, so a worker needs no copy."""

import linecache
import sys
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from traceback import extract_tb
from types import ModuleType
from typing import Any, Self

from tinkertable.common.errors import Mistake
from tinkertable.common.files import decode, read_bytes


@dataclass(frozen=True)
class Source:
    path: str
    text: str

    @classmethod
    def read(cls, path: str) -> Self:
        return cls(str(Path(path).absolute()), decode(read_bytes(path)))

    @property
    def module_name(self) -> str:
        """A name made from the file's content, so that an edited file is another module."""
        return f"tinkertable_file_{sha256(f'{Path(self.path).name} {self.text}'.encode()).hexdigest()[:16]}"

    def module(self) -> ModuleType:
        """The file is run once in each process."""
        if (name := self.module_name) in sys.modules:
            return sys.modules[name]
        module = sys.modules[name] = ModuleType(name)
        vars(module).update(__file__=self.path, __source__=self)
        linecache.cache[self.path] = len(self.text), None, self.text.splitlines(keepends=True), self.path
        # It may import its neighbours, but they must not shadow anything that is installed.
        if (folder := str(Path(self.path).parent)) not in sys.path:
            sys.path.append(folder)
        try:
            exec(compile(self.text, self.path, "exec"), vars(module))
        except (Exception, SystemExit) as error:
            del sys.modules[name]
            raise Mistake(f"{Path(self.path).name} cannot be loaded: {explained(error)}") from error
        return module

    def make(self, name: str, *arguments: Any) -> Any:
        """Calls one of its classes."""
        return getattr(self.module(), name)(*arguments)


def source_of(made_there: type) -> Source | None:
    source: Source | None = getattr(sys.modules.get(made_there.__module__), "__source__", None)
    return source


def explained(error: BaseException) -> str:
    """An error in someone's own code, with the last line of theirs that led to it."""
    if isinstance(error, SyntaxError):
        return f"{error.msg}, at line {error.lineno} of {Path(error.filename or '').name}."
    ours = str(Path(__file__).parents[1]), "src/tinkertable", sys.base_prefix, sys.prefix
    theirs = [frame for frame in extract_tb(error.__traceback__) if not frame.filename.startswith(ours)]
    where = f", at line {theirs[-1].lineno} of {Path(theirs[-1].filename).name}" if theirs else ""
    return f"{type(error).__name__}: {str(error).rstrip('.')}{where}."
