# tinkertable: compiled
"""A view as a list of numbered facts.

A value gives the fact "/hands/0/1=5", and also "/hands/*/*=5", which counts it wherever it is in its lists. A short
row in a list, such as [seat, kind, health], also gives "/units/*[0]/1=3": the row that begins with 0 has 3 in place 1.
"""

from typing import Any, Final

from librt.vecs import append, vec
from mypy_extensions import i64

from tinkertable.engine.listener import NONE

#: The fact that is always true. It is the first of every list.
ALWAYS: Final = "always"
_LONGEST_ROW: Final = 8
#: Past this, a number keeps only its three leading bits.
_LARGEST_EXACT: Final = 16
#: For one place in a view. Words that are never the same twice would otherwise fill the memory.
_MOST_REMEMBERED: Final = 500


class _Path:
    def __init__(self, exact: str, anywhere: str) -> None:
        self.exact = exact
        self.anywhere = anywhere
        self.children: dict[object, _Path] = {}
        self.rows: dict[object, _Path] = {}
        self.facts: dict[object, vec[i64]] = {}


class Facts:
    def __init__(self, names: list[str], grows: bool = False) -> None:
        """A fact that is not among `names` is added to them if `grows`, and is otherwise left out."""
        self.names = names
        self._numbers = {name: number for number, name in enumerate(names)}
        self._grows = grows
        self._root = _Path("", "")
        self._found = vec[i64]()

    def of(self, view: dict[str, Any]) -> vec[i64]:
        self._found = append(vec[i64](capacity=128), 0)
        self._visit(self._root, view)
        return self._found

    def _visit(self, path: _Path, value: object) -> None:
        if isinstance(value, dict):
            for key, inner in value.items():
                self._visit(_child(path, key, False), inner)
        elif isinstance(value, list):
            for index, inner in enumerate(value):
                self._visit(_child(path, index, True), inner)
                self._visit_row(path, inner)
        elif value is not None and value is not False:
            self._note(path, _binned(value))

    def _visit_row(self, path: _Path, row: object) -> None:
        cells: list[object] = row if isinstance(row, list) else list(row.values()) if isinstance(row, dict) else []
        if 1 < len(cells) <= _LONGEST_ROW and _is_plain(cells[0]):
            first = _binned(cells[0])
            alike = path.rows.get(first)
            if alike is None:
                alike = _Path(f"{path.anywhere}/*[{first}]", "")
                if len(path.rows) < _MOST_REMEMBERED:
                    path.rows[first] = alike
            for index in range(1, len(cells)):
                if _is_plain(cells[index]):
                    self._note(_child(alike, index, False), _binned(cells[index]))

    def _note(self, path: _Path, value: object) -> None:
        if value not in path.facts:
            numbers = [self._number(f"{path.exact}={value}")]
            if "*" in path.anywhere:
                numbers.append(self._number(f"{path.anywhere}={value}"))
            if len(path.facts) == _MOST_REMEMBERED:
                path.facts.clear()
            path.facts[value] = vec[i64]([number for number in numbers if number != NONE])
        for number in path.facts[value]:
            self._found = append(self._found, number)

    def _number(self, name: str) -> i64:
        if self._grows and name not in self._numbers:
            self._numbers[name] = len(self.names)
            self.names.append(name)
        return i64(self._numbers.get(name, -1))


def _child(path: _Path, key: object, is_index: bool) -> _Path:
    child = path.children.get(key)
    if child is None:
        child = _Path(f"{path.exact}/{key}", f"{path.anywhere}/{'*' if is_index else key}")
        if len(path.children) < _MOST_REMEMBERED:
            path.children[key] = child
    return child


def _is_plain(value: object) -> bool:
    return not isinstance(value, list) and not isinstance(value, dict)


def _binned(value: object) -> object:
    """Text stays as it is. Anything else becomes a whole number, so that near values share a fact."""
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        value = int(value) if abs(value) < 1e18 else 0
    if not isinstance(value, int):
        return str(value)
    number = int(value) + 0
    if -_LARGEST_EXACT <= number <= _LARGEST_EXACT:
        return number
    dropped = abs(number).bit_length() - 3
    return number >> dropped << dropped
