"""Telling code apart by its content, since a name or a version number stays the same when code is edited."""

import ast
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from importlib.metadata import version
from importlib.util import find_spec, resolve_name
from os.path import isfile
from pathlib import Path
from types import CodeType, FunctionType, ModuleType

import propcache

from tinkertable.common.errors import Mistake

_PRODUCT = Path(__file__).parents[2]
#: Its code and its data. Compiled modules are left out, since they play the same games as their source.
_PRODUCT_FILES = (".py", ".csv", ".tsv", ".json")
_LIBRARIES = tuple(Path(sysconfig.get_path(name)) for name in ("stdlib", "purelib", "platlib"))


@cache
def product() -> str:
    """A seed gives the same games only where this is the same."""
    paths = sorted((path.relative_to(_PRODUCT).as_posix(), path) for path in _PRODUCT.rglob("*"))
    content = _digest(name.encode() + path.read_bytes() for name, path in paths if path.suffix in _PRODUCT_FILES)
    return f"Tinkertable {version('tinkertable')} (code {content[:8]}) with librt {version('librt')}"


@dataclass(frozen=True)
class Code:
    """What a run depends on: the product, and the code of somebody's own game or bots."""

    product: str
    #: By the name of each of their modules, a digest of its file and of the data files that it names.
    files: Mapping[str, str]
    #: A digest of their classes as they are in memory, with all that those refer to. A notebook has no files.
    loaded: str

    @classmethod
    def behind(cls, classes: Iterable[type]) -> "Code":
        walk = _Walk(classes)
        loaded = walk.digest(walk.roots)
        return cls(product(), {name: _file_digest(name) for name in sorted(walk.imported())}, loaded)

    def require_here(self) -> None:
        """Raises if a cluster's worker has other code than the run was started with."""
        advice = "Install the same on both, and start the worker again."
        if self.product != product():
            raise Mistake(f"A worker has {product()}, and this machine has {self.product}. {advice}")
        for name, digest in self.files.items():
            if digest != _file_digest_when_first_seen(name):
                raise Mistake(f"A worker has other code or data than this machine in the module {name}. {advice}")


class _Walk:
    """Goes through everything that some classes refer to, but not into libraries."""

    def __init__(self, classes: Iterable[type]) -> None:
        self.roots = [*dict.fromkeys(base for one in classes for base in one.__mro__)]
        self._packages = {_package(root.__module__) for root in self.roots} - {"tinkertable", *sys.stdlib_module_names}
        self._modules: set[str] = set()
        #: By id, in order of first meeting. Holding each object keeps its id from being used again.
        self._seen: dict[int, tuple[int, object]] = {}

    def digest(self, start: object) -> str:
        waiting, digest = [start], sha256()
        while waiting:
            value = waiting.pop()
            if type(value) in (str, bytes, int, float, complex, bool) or value is None:
                digest.update(f"{hex(value) if type(value) is int else value!r},".encode())
            elif not isinstance(value, tuple) and id(value) in self._seen:
                digest.update(f"again {self._seen[id(value)][0]},".encode())
            else:
                self._seen[id(value)] = len(self._seen), value
                parts = self._parts(value)
                digest.update(f"{type(value).__name__} {len(parts)},".encode())
                waiting += parts
        return digest.hexdigest()

    def imported(self) -> set[str]:
        """The modules that were met, and those of the same author that they import."""
        found, waiting = set[str](), [*self._modules]
        while waiting:
            if (name := waiting.pop()) not in found and _source(name):
                found.add(name)
                waiting += filter(self._is_theirs, _imports(name))
        return found

    def _is_theirs(self, module: str | None) -> bool:
        package = _package(module or "builtins")
        if package in self._packages or package == "__main__":
            return True
        source = None if package == "tinkertable" or package in sys.stdlib_module_names else _source(package)
        return source is not None and not any(map(source[0].is_relative_to, _LIBRARIES))

    def _parts(self, value: object) -> list[object]:
        if isinstance(value, type | FunctionType | ModuleType):
            module = value.__name__ if isinstance(value, ModuleType) else value.__module__
            if not self._is_theirs(module):
                return [module, value.__name__]
            self._modules.add(module)
        match value:
            case FunctionType():
                used = {name: value.__globals__.get(name) for name in _names_in(value.__code__)}
                return [value.__code__, value.__defaults__, value.__kwdefaults__, _closure(value), used]
            case CodeType():
                return [value.co_code, value.co_consts, value.co_names]
            case type() | ModuleType():
                # Python and its libraries keep their own notes under names that begin with two underscores.
                members = {name: one for name, one in vars(value).items() if callable(one) or name[:2] != "__"}
                return [getattr(value, "__bases__", ()), members]
            case property():
                return [value.fget]
            case cached_property() | propcache.cached_property():
                return [value.func]
            case set() | frozenset():
                return sorted(_Walk(self.roots).digest(one) for one in value)  # type: ignore[return-value]
            case list() | tuple():
                return [*value]
            case Mapping():
                return [*value.items()]
        with suppress(Exception):
            # A static method, a class method or a cached function.
            return [value.__wrapped__]  # type: ignore[attr-defined]
        with suppress(Exception):
            return [[*part] if isinstance(part, Iterator) else part for part in value.__reduce_ex__(2)]
        return []


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _closure(function: FunctionType) -> list[object]:
    values = []
    for cell in function.__closure__ or ():
        # A cell is empty until its variable is first assigned.
        with suppress(ValueError):
            values.append(cell.cell_contents)
    return values


def _package(module: str) -> str:
    return module.partition(".")[0]


def _source(module: str) -> tuple[Path, bytes] | None:
    """Its path and text. A script or a notebook has none that a worker would share."""
    if brought := getattr(sys.modules.get(module), "__source__", None):
        return Path(brought.path), brought.text.encode()
    try:
        spec = None if module == "__main__" else find_spec(module)
    except (ImportError, ValueError):
        return None
    path = Path(spec.origin) if spec and spec.origin else None
    return (path, path.read_bytes()) if path and path.is_file() else None


def _nodes(path: Path, text: bytes) -> Iterator[ast.AST]:
    return ast.walk(ast.parse(text)) if path.suffix.casefold() == ".py" else iter(())


def _imports(module: str) -> Iterator[str]:
    path, text = _source(module) or (Path(), b"")
    package = module if path.stem == "__init__" else module.rpartition(".")[0]
    for node in _nodes(path, text):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and (package or not node.level):
            origin = resolve_name("." * node.level + (node.module or ""), package)
            yield from (origin, *(f"{origin}.{alias.name}" for alias in node.names))


def _file_digest(module: str) -> str:
    if (source := _source(module)) is None:
        return ""
    path, text = source
    words = {node.value for node in _nodes(path, text) if isinstance(node, ast.Constant) and type(node.value) is str}
    beside = [path.parent / word for word in sorted(words)]
    # Most words are no file's name, and Path.is_file raises for some of those.
    return _digest([text, *(file.read_bytes() for file in filter(isfile, beside))])


#: A worker goes on running what it first imported, whatever is installed later.
_file_digest_when_first_seen = cache(_file_digest)


def _digest(contents: Iterable[bytes]) -> str:
    """A digest that ignores line endings, which Git changes on Windows."""
    return sha256(b"".join(sha256(content.replace(b"\r\n", b"\n")).digest() for content in contents)).hexdigest()
