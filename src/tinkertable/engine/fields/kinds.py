# tinkertable: compiled
"""What the values in a state's fields are made of. Copies and keys both take them apart in this way."""

import copyreg
import sys
import weakref
from collections import Counter, OrderedDict, defaultdict, deque
from enum import Enum
from opcode import opmap
from types import (
    BuiltinFunctionType,
    CellType,
    FunctionType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
)
from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr, u8, u64

# The sorts of value.
#: A container or an object of a Python class, which is no more than its items and its fields.
PLAIN: Final = 0
#: A number, date or the like, from the standard library or NumPy.
SCALAR: Final = 1
#: A class, a module or a member of an enum.
NAMED: Final = 2
SHARED: Final = 3
FUNCTION: Final = 4
METHOD: Final = 5
STATE: Final = 6
ARRAY: Final = 7
WEAK: Final = 8
#: An object with its own hooks for copying and pickling.
OTHER: Final = 9

_BASES: Final[list[type]] = [OrderedDict, defaultdict, dict, list, deque, set, frozenset, tuple, CellType, object]
_COPY_HOOKS: Final = ("__deepcopy__", "__reduce__", "__reduce_ex__", "__getstate__", "__setstate__", "__getnewargs__")
_HEAP_TYPE: Final = 1 << 9
_IMMUTABLE_TYPE: Final = 1 << 8
#: A constant that is nested deeper than this is handled like a value that can change, which needs no recursion.
_DEEPEST_CONSTANT: Final = 16
_STORE_NONLOCAL: Final = opmap["STORE_DEREF"]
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


class Unfit(Exception):
    """Says what a value is that cannot be copied or keyed. Whoever catches it knows the field."""


class Form:
    """What all the values of one class have in common."""

    def __init__(self, kind: Any) -> None:
        #: The built-in container that it is, or else `object`.
        self.base: Any = next(base for base in _BASES if issubclass(kind, base))
        self.sort: i64 = _sort_of(kind)
        #: Its compiled attributes and slots.
        self.attributes = [name for name in getattr(kind, "__mypyc_attrs__", ()) if name[:2] != "__"]
        for ancestor in kind.__mro__:
            if "__slots__" in vars(ancestor):
                self.attributes += [name for name, slot in vars(ancestor).items() if type(slot) is MemberDescriptorType]
        if self.base is defaultdict:
            self.attributes.append("default_factory")
        self.is_mapping = issubclass(kind, dict)
        self.is_set = self.base is set or self.base is frozenset
        #: Its items are fixed when it is made.
        self.is_sealed = self.base is tuple or self.base is frozenset
        is_frozen = bool(getattr(getattr(kind, "__dataclass_params__", None), "frozen", False))
        self.hashes_contents = kind.__hash__ is not None and kind.__hash__ is not object.__hash__
        #: Nothing can be put into it, and equal ones can stand for each other.
        self.is_frozen = self.is_sealed or (is_frozen and self.hashes_contents)
        #: `pickle` drops the fields of some containers' subclasses, and calls their constructors wrongly.
        self.pickles_whole = self.base is object or kind in _BASES or kind is Counter or "_fields" in vars(kind)


_FORMS: Final[dict[type, Form]] = {}


def form_of(value: object) -> Form:
    return form_of_class(type(value))


def form_of_class(kind: type) -> Form:
    form = _FORMS.get(kind)
    if form is None:
        form = _FORMS[kind] = Form(kind)
    return form


def _sort_of(kind: Any) -> i64:
    if issubclass(kind, (weakref.ref, *weakref.ProxyTypes)):
        return WEAK
    if issubclass(kind, (type, ModuleType, Enum)):
        return NAMED
    if issubclass(kind, Shared) or getattr(kind, "__shared__", False):
        return SHARED
    if kind is FunctionType:
        return FUNCTION
    if issubclass(kind, (MethodType, BuiltinFunctionType)):
        return METHOD
    if hasattr(kind, "_write_key"):
        return STATE
    if any(ancestor.__module__ == "numpy" and ancestor.__name__ == "ndarray" for ancestor in kind.__mro__):
        return ARRAY
    if kind not in copyreg.dispatch_table and all(_adds_only_fields(ancestor) for ancestor in kind.__mro__):
        return PLAIN
    package = str(kind.__module__).partition(".")[0]
    is_value = kind.__hash__ is not None and kind.__hash__ is not object.__hash__
    return SCALAR if is_value and (package == "numpy" or package in sys.stdlib_module_names) else OTHER


def _adds_only_fields(kind: Any) -> bool:
    if kind in _BASES or kind is Counter:
        return True
    own = vars(kind)
    is_native = "__mypyc_attrs__" in own or isinstance(own.get("__new__"), BuiltinFunctionType)
    if is_native or kind.__flags__ & (_HEAP_TYPE | _IMMUTABLE_TYPE) != _HEAP_TYPE:
        return False
    # The hooks that named tuples and dataclasses are given only pass on their fields.
    hooks = [own[name] for name in _COPY_HOOKS if name in own]
    return all(getattr(hook, "__module__", "") in ("collections", "dataclasses") for hook in hooks)


def fields_of(owner: object) -> dict[str, Any]:
    """Compiled attributes, slots and ordinary attributes alike."""
    found = {name: getattr(owner, name) for name in form_of(owner).attributes if hasattr(owner, name)}
    ordinary = getattr(owner, "__dict__", None)
    if ordinary is not None:
        found.update(ordinary)
    return found


def items_of(value: Any, form: Form) -> list[Any]:
    """What a PLAIN value holds besides its fields. A mapping gives each key and then its value."""
    base = form.base
    if base is object:
        return []
    if base is CellType:
        try:
            return [value.cell_contents]
        except ValueError:
            return []
    if not form.is_mapping:
        return list(base.__iter__(value))
    items: list[Any] = []
    for name, item in base.items(value):
        items.append(name)
        items.append(item)
    return items


def is_importable(function: Any) -> bool:
    found: Any = sys.modules.get(function.__module__)
    for name in function.__qualname__.split("."):
        found = getattr(found, name, None)
    return found is function


def captured_by(function: Any) -> list[Any]:
    """What tells a lambda or an inner function from others with the same code."""
    return [function.__closure__, function.__defaults__, function.__kwdefaults__]


def is_atom(value: object) -> bool:
    kind = type(value)
    return kind is int or value is None or kind is str or kind is bool or kind is float


def is_constant(value: Any, depth: i64 = 0) -> bool:
    """Whether nothing in it can change, so that copies may share it, and it does not matter who else holds it."""
    if is_atom(value):
        return True
    if depth > _DEEPEST_CONSTANT:
        return False
    if type(value) is tuple:
        return all(is_constant(item, depth + 1) for item in value)
    form = form_of(value)
    sort = form.sort
    if sort == PLAIN:
        return form.is_frozen and is_constant((*items_of(value, form), *fields_of(value).values()), depth)
    if sort == FUNCTION:
        return is_importable(value) or _captures_constants(value, depth)
    if sort == METHOD:
        return is_constant(value.__self__, depth + 1)
    if sort == OTHER:
        return isinstance(value, (int, float, str, bytes)) and not fields_of(value)
    return sort in (SCALAR, NAMED, SHARED)


def _captures_constants(function: Any, depth: i64) -> bool:
    held = [item for cell in function.__closure__ or () for item in items_of(cell, form_of(cell))]
    defaults = (function.__defaults__, *(function.__kwdefaults__ or {}).values())
    return not (held and _STORE_NONLOCAL in function.__code__.co_code[::2]) and is_constant((*held, *defaults), depth)


def _reduce_vec(items: Any) -> tuple[Any, ...]:
    return _restore_vec, (_VEC_TYPES.index(type(items)), list(items))


def _restore_vec(type_index: int, items: list[int]) -> Any:
    return _VEC_TYPES[type_index](items)


for _vec_type in _VEC_TYPES:
    copyreg.pickle(_vec_type, _reduce_vec)
