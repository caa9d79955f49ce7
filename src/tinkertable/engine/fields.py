# tinkertable: compiled
"""Copying, pickling and identifying a state's fields, whatever a subclass has added."""

import copyreg
from copy import deepcopy
from enum import Enum
from typing import Any, Final

from librt.strings import BytesWriter, write_i16_le, write_i64_le
from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr, u8, u64

_UNCHANGING: Final = frozenset({int, bool, float, str, bytes, type(None), frozenset, range})
_VEC_TYPES: Final[list[Any]] = [type(vec[i64]()), type(vec[u64]()), type(vec[i16]()), type(vec[u8]())]


@mypyc_attr(allow_interpreted_subclasses=True)
class Shared:
    """Built once from a game's options, and then shared by all of its states, never copied."""

    def __init__(self, options: Any) -> None:
        self.source = options

    def __deepcopy__(self, memo: object) -> "Shared":
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.source,)


def fields_of(owner: object) -> dict[str, Any]:
    """Compiled attributes, slots and ordinary attributes alike."""
    names = list(getattr(owner, "__mypyc_attrs__", ()))
    for ancestor in type(owner).__mro__:
        slots = vars(ancestor).get("__slots__", ())
        names.extend([slots] if isinstance(slots, str) else slots)
    found = {name: getattr(owner, name) for name in names if name[:2] != "__" and hasattr(owner, name)}
    found.update(getattr(owner, "__dict__", {}))
    return found


def duplicate(value: Any, memo: dict[int, Any]) -> Any:
    """`deepcopy`, with a short cut for the numbers and lists that most states are made of."""
    kind = type(value)
    if kind in _UNCHANGING:
        return value
    if kind is not list:
        return deepcopy(value, memo)
    identity = id(value)
    if identity not in memo:
        items: list[Any] = []
        memo[identity] = items
        for item in value:
            items.append(duplicate(item, memo))
    return memo[identity]


def write_value(key: BytesWriter, value: Any) -> None:
    """Appends bytes that only an equal value gives."""
    if isinstance(value, int) and -(1 << 15) <= value < 1 << 15:
        key.append(0)
        write_i16_le(key, value)
    elif value is None or isinstance(value, Shared) or getattr(value, "__shared__", False):
        key.append(1)
    elif isinstance(value, int | float | str | bytes | bytearray | range | Enum) or callable(value):
        _write_parts(key, 2, [repr(value).encode()])
    elif isinstance(value, set | frozenset):
        _write_parts(key, 3, sorted([_encoded(item) for item in value]))
    elif isinstance(value, dict):
        _write_parts(key, 4, sorted([_encoded(item) for item in value.items()]))
    elif hasattr(value, "__len__") and hasattr(value, "__iter__"):
        key.append(5)
        write_value(key, len(value))
        for item in value:
            write_value(key, item)
    else:
        write_value(key, (type(value).__name__, fields_of(value)))


def _encoded(value: Any) -> bytes:
    key = BytesWriter()
    write_value(key, value)
    return key.getvalue()


def _write_parts(key: BytesWriter, tag: int, parts: list[bytes]) -> None:
    joined = b"".join(parts)
    key.append(tag)
    write_i64_le(key, len(joined))
    key.write(joined)


def _reduce_vec(items: Any) -> tuple[Any, ...]:
    return _restore_vec, (_VEC_TYPES.index(type(items)), list(items))


def _restore_vec(type_index: int, items: list[int]) -> Any:
    return _VEC_TYPES[type_index](items)


for _vec_type in _VEC_TYPES:
    copyreg.pickle(_vec_type, _reduce_vec)
