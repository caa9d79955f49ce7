# tinkertable: compiled
"""The fields of a state as bytes, which are equal only where the rules could not tell two states apart.

Each value's class counts, and so do the order of a dictionary, and which places hold one and the same object.
The bytes are the same in every process.
"""

import copyreg
import pickle
from collections import deque
from enum import Enum
from hashlib import blake2b
from types import MethodType, ModuleType
from typing import Any, Final

from librt.strings import BytesWriter, write_f64_le, write_i32_le
from mypy_extensions import i32, i64, u8

from tinkertable.common.errors import UnfitField
from tinkertable.engine.fields.kinds import (
    ARRAY,
    FUNCTION,
    METHOD,
    NAMED,
    PLAIN,
    SHARED,
    STATE,
    WEAK,
    Shared,
    Unfit,
    captured_by,
    fields_of,
    form_of,
    is_constant,
    is_importable,
    items_of,
)

# The first byte of a value. The bytes from _SMALL up are each a whole small number.
_NONE: Final = 0
_FALSE: Final = 1
_TRUE: Final = 2
_INT: Final = 3
_LONG: Final = 4
_FLOAT: Final = 5
_TEXT: Final = 6
_BYTES: Final = 7
_LIST: Final = 8
_TUPLE: Final = 9
_OBJECT: Final = 10
#: An object that can change, met for the first time. Its contents come later.
_NEW: Final = 11
_AGAIN: Final = 12
_SMALL: Final = 16
_LEAST_SMALL: Final = -16
_MOST_SMALL: Final = _LEAST_SMALL + 255 - _SMALL
_DIGEST_SIZE: Final = 12
_OUTLINE_DEPTH: Final = 24
_MOST_CACHED: Final = 4096


class Writer:
    """Writes constants. Its two subclasses differ in how they write what can change."""

    def __init__(self) -> None:
        #: By `id`: the objects that are written as a number.
        self.numbers: dict[int, int] = {}
        # An `id` is unique only while its object lives.
        self.kept: list[Any] = []
        self.field = ""

    def know(self, value: object, number: int) -> None:
        self.numbers.setdefault(id(value), number)
        self.kept.append(value)

    def write_fields(self, key: BytesWriter, owner: object, fields: dict[str, Any]) -> None:
        # Fields may come and go, so their names count too.
        label, names = _layout(type(owner), fields)
        key.write(label)
        try:
            for name in names:
                self.field = name
                self.write(key, fields[name])
            self.finish(key)
        except Unfit as cause:
            raise UnfitField(type(owner).__name__, self.field, str(cause)) from cause.__cause__

    def write(self, key: BytesWriter, value: Any) -> None:
        kind = type(value)
        if kind is int:
            _write_int(key, value)
        elif value is None:
            key.append(_NONE)
        elif kind is bool:
            key.append(u8(_TRUE) if value else u8(_FALSE))
        elif kind is str:
            _write_bytes(key, _TEXT, value.encode("utf-8", "surrogatepass"))
        elif kind is float:
            key.append(_FLOAT)
            write_f64_le(key, value)
        elif kind is bytes:
            _write_bytes(key, _BYTES, value)
        elif kind is not list and is_constant(value):
            self.write_contents(key, value)
        else:
            number = self.numbers.get(id(value))
            if number is None:
                self.write_changeable(key, value)
            else:
                key.append(_AGAIN)
                _write_int(key, number)

    def write_contents(self, key: BytesWriter, value: Any) -> None:
        kind = type(value)
        if kind is list or kind is tuple:
            key.append(u8(_LIST) if kind is list else u8(_TUPLE))
            self.write_each(key, value if kind is list else list(value))
            return
        key.append(_OBJECT)
        form = form_of(value)
        if form.sort != PLAIN:
            label, parts = _taken_apart(value, form.sort)
            key.write(label)
            self.write_each(key, parts)
            return
        fields = fields_of(value)
        label, names = _layout(kind, fields)
        key.write(label)
        for name in names:
            self.write(key, fields[name])
        if form.base is deque:
            self.write(key, value.maxlen)
        if form.is_set:
            self.write_members(key, items_of(value, form))
        elif form.base is not object:
            self.write_each(key, items_of(value, form))

    def write_each(self, key: BytesWriter, items: list[Any]) -> None:
        _write_int(key, len(items))
        for item in items:
            self.write(key, item)

    def write_members(self, key: BytesWriter, members: list[Any]) -> None:
        _write_int(key, len(members))
        for encoded in sorted([self.encoded(member) for member in members]):
            key.write(encoded)

    def encoded(self, value: Any) -> bytes:
        key = BytesWriter()
        self.write(key, value)
        return key.getvalue()

    def write_changeable(self, key: BytesWriter, value: Any) -> None:
        raise NotImplementedError

    def finish(self, key: BytesWriter) -> None:
        """Writes whatever has been put off."""


class KeyWriter(Writer):
    """Numbers each object as it is met, and writes its contents later. So a cycle ends, and nothing recurses far."""

    def __init__(self) -> None:
        super().__init__()
        # Each with the field in which it was met.
        self._waiting: list[tuple[Any, str]] = []
        self._sets: list[tuple[list[Any], str]] = []

    def write_changeable(self, key: BytesWriter, value: Any) -> None:
        key.append(_NEW)
        self.numbers[id(value)] = len(self._waiting)
        self._waiting.append((value, self.field))

    def write_members(self, key: BytesWriter, members: list[Any]) -> None:
        if all(is_constant(member) for member in members):
            super().write_members(key, members)
        else:
            key.append(_NEW)
            self._sets.append((members, self.field))

    def finish(self, key: BytesWriter) -> None:
        written, sets_written = 0, 0
        while written < len(self._waiting) or sets_written < len(self._sets):
            if written < len(self._waiting):
                value, self.field = self._waiting[written]
                self.write_contents(key, value)
                written += 1
            else:
                # A set has no order in which to number its members, so it waits until most have been met elsewhere.
                members, self.field = self._sets[sets_written]
                self.write_each(key, self._in_order(members))
                sets_written += 1

    def _in_order(self, members: list[Any]) -> list[Any]:
        """By their outlines, and then by the other sets that hold them."""
        writer = OutlineWriter()
        writer.numbers = self.numbers
        outlines = [writer.encoded(member) for member in members]
        holders: dict[int, list[int]] = {}
        if len(set(outlines)) < len(outlines):
            for number, (others, _) in enumerate(self._sets):
                for other in others:
                    holders.setdefault(id(other), []).append(number)
        ranks = sorted([(outlines[at], holders.get(id(member), []), at) for at, member in enumerate(members)])
        return [members[rank[2]] for rank in ranks]


class OutlineWriter(Writer):
    """Writes a digest of each object's contents wherever it is met, down to a fixed depth."""

    def __init__(self) -> None:
        super().__init__()
        self._digests: dict[tuple[int, int], bytes] = {}
        self._depth = 0

    def write_changeable(self, key: BytesWriter, value: Any) -> None:
        place = id(value), self._depth
        if place not in self._digests:
            contents = BytesWriter()
            if self._depth < _OUTLINE_DEPTH:
                self._depth += 1
                self.write_contents(contents, value)
                self._depth -= 1
            self._digests[place] = _digest(contents.getvalue())
            self.kept.append(value)
        key.append(_NEW)
        key.write(self._digests[place])


def _taken_apart(value: Any, sort: i64) -> tuple[bytes, list[Any]]:
    """A label for what kind of thing it is, and the values that tell it from others of that kind."""
    label = _label(type(value))
    if sort == NAMED:
        if isinstance(value, Enum):
            # A mixture of flags may have no name, which the compiler's types deny.
            member: Any = value
            return label, [member.name or repr(member.value)]
        return _label(value), []
    if sort == SHARED:
        return label, [_shared_digest(value)]
    if sort == FUNCTION:
        if is_importable(value):
            return _label(value), []
        cells, defaults, keywords = captured_by(value)
        if is_constant(value):
            cells = tuple([tuple(items_of(cell, form_of(cell))) for cell in cells or ()])
            keywords = tuple((keywords or {}).items())
        return _label(value.__code__), [value.__module__, cells, defaults, keywords]
    if sort == METHOD:
        return label, [value.__self__, value.__func__ if type(value) is MethodType else value.__qualname__]
    if sort == ARRAY:
        # Unlike its pickle, this does not depend on how the array lies in memory.
        cells = value.tolist() if value.dtype.hasobject else value.tobytes()
        return label, [str(value.dtype), value.shape, cells, *_fields_as_parts(fields_of(value))]
    if sort == STATE:
        return label, [value.game, value._known_key().getvalue(), *_fields_as_parts(value._added_fields())]
    if sort == WEAK:
        raise Unfit("a weak reference")
    if "__mypyc_attrs__" in vars(type(value)):
        return label, _fields_as_parts(fields_of(value))
    parts = _pickled_parts(value)
    return label, [_whole_digest(parts)] if is_constant(value) else parts


def _fields_as_parts(fields: dict[str, Any]) -> list[Any]:
    return [part for name in sorted(fields) for part in (name, fields[name])]


def _pickled_parts(value: Any) -> list[Any]:
    """What the value itself says that it is made of."""
    reducer: Any = copyreg.dispatch_table.get(type(value))
    try:
        reduced = value.__reduce_ex__(4) if reducer is None else reducer(value)
    except (TypeError, pickle.PicklingError) as error:
        raise Unfit(f"a {type(value).__name__}") from error
    if isinstance(reduced, str):
        return [reduced]
    padded: list[Any] = [*reduced, None, None, None]
    maker, arguments, state, items, pairs = padded[:5]
    return [maker, *arguments, state, list(items or ()), list(pairs or ())]


_SHARED_DIGESTS: Final[dict[int, tuple[Any, bytes]]] = {}


def _shared_digest(value: Any) -> bytes:
    """Options can be large, and never change, so each is read once."""
    if id(value) not in _SHARED_DIGESTS:
        digest = _whole_digest(value.source if isinstance(value, Shared) else repr(value))
        if len(_SHARED_DIGESTS) >= _MOST_CACHED:
            _SHARED_DIGESTS.clear()
        _SHARED_DIGESTS[id(value)] = value, digest
    return _SHARED_DIGESTS[id(value)][1]


def _whole_digest(value: Any) -> bytes:
    key, writer = BytesWriter(), KeyWriter()
    writer.write(key, value)
    writer.finish(key)
    return _digest(key.getvalue())


_LAYOUTS: Final[dict[tuple[Any, ...], tuple[bytes, list[str]]]] = {}


def _layout(kind: type, fields: dict[str, Any]) -> tuple[bytes, list[str]]:
    """A label for a class with these fields, and their names in order."""
    met = (kind, *fields)
    layout = _LAYOUTS.get(met)
    if layout is None:
        if len(_LAYOUTS) >= _MOST_CACHED:
            _LAYOUTS.clear()
        names = sorted(fields)
        layout = _LAYOUTS[met] = _digest(_label(kind) + repr(names).encode()), names
    return layout


_LABELS: Final[dict[Any, bytes]] = {}
_NAMESAKES: Final[dict[str, int]] = {}


def _label(named: Any) -> bytes:
    """For a class, a module, a function or its code. Those with the same name are counted in the order met."""
    label = _LABELS.get(named)
    if label is None:
        if isinstance(named, ModuleType):
            name = named.__name__
        elif hasattr(named, "co_linetable"):
            name = f"{named.co_qualname} {named.co_firstlineno} {named.co_linetable.hex()}"
        else:
            name = f"{named.__module__} {named.__qualname__}"
        _NAMESAKES[name] = _NAMESAKES.get(name, 0) + 1
        label = _LABELS[named] = _digest(f"{name} {_NAMESAKES[name]}".encode())
    return label


def _digest(contents: bytes) -> bytes:
    return blake2b(contents, digest_size=_DIGEST_SIZE).digest()


def _write_int(key: BytesWriter, number: int) -> None:
    if _LEAST_SMALL <= number <= _MOST_SMALL:
        key.append(u8(number - _LEAST_SMALL + _SMALL))
    elif -(1 << 31) <= number < 1 << 31:
        key.append(_INT)
        write_i32_le(key, i32(number))
    else:
        _write_bytes(key, _LONG, hex(number).encode())


def _write_bytes(key: BytesWriter, tag: u8, contents: bytes) -> None:
    key.append(tag)
    _write_int(key, len(contents))
    key.write(contents)
