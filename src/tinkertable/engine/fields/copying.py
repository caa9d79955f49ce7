# tinkertable: compiled
"""Copying the fields of a state, for a clone or for a pickle.

It gives what `deepcopy` gives, and sooner. It also copes with what that and `pickle` get wrong: a long chain of
objects such as a board of linked cells, a cycle through a set, a container's subclass with fields, and a lambda.
"""

import pickle
from collections import deque
from copy import deepcopy
from types import CellType, FunctionType, MethodType
from typing import Any, Final

from mypy_extensions import i64

from tinkertable.common.errors import UnfitField
from tinkertable.engine.fields.kinds import (
    FUNCTION,
    METHOD,
    PLAIN,
    STATE,
    WEAK,
    Form,
    Unfit,
    captured_by,
    fields_of,
    form_of,
    form_of_class,
    is_atom,
    is_constant,
    is_importable,
    items_of,
)

#: Below this depth an object is left empty, and filled later, so that neither this nor `pickle` recurses far.
_FILLED_AT_ONCE: Final = 32
#: Tuples and the like cannot be filled later.
DEEPEST: Final = 160

#: An empty object, and the items and fields that belong in it.
Fill = tuple[Any, list[Any], dict[str, Any]]


class Copier:
    """For one copy. `memo` is as for `deepcopy`. The copy is whole once `fill_all` has been given `fills`."""

    def __init__(self, memo: dict[int, Any], for_pickle: bool) -> None:
        self.memo = memo
        self.fills: list[Fill] = []
        #: Whether `pickle` needs the copy. If not, it can take the original.
        self.has_stand_ins = False
        self._for_pickle = for_pickle
        self._depth: i64 = 0
        self._put_off: list[tuple[Any, Any]] = []
        # Objects that cannot be hashed yet, as their fields are being copied, and how often one was met again.
        self._unfinished: list[int] = []
        self._cycles: i64 = 0

    def copy_fields(self, owner: object, fields: dict[str, Any]) -> dict[str, Any]:
        copies: dict[str, Any] = {}
        for name, value in fields.items():
            try:
                copies[name] = self._copy(value)
                while self._put_off:
                    original, twin = self._put_off.pop()
                    self._copy_into(twin, original, form_of(original), True)
            except Unfit as cause:
                raise UnfitField(type(owner).__name__, name, str(cause)) from cause.__cause__
        return copies

    def _copy(self, value: Any) -> Any:
        if is_atom(value):
            return value
        identity = id(value)
        if identity in self.memo:
            if identity in self._unfinished:
                self._cycles += 1
            return self.memo[identity]
        if self._depth > DEEPEST:
            raise Unfit(f"values that cannot change, nested more than {DEEPEST} deep")
        self._depth += 1
        if type(value) is list and self._depth < _FILLED_AT_ONCE:
            twin: Any = value.copy()
            self.memo[identity] = twin
            self._copy_each(twin)
        else:
            twin = self._copy_object(value, form_of(value))
        self._depth -= 1
        return twin

    def _copy_each(self, items: list[Any]) -> list[Any]:
        for index in range(len(items)):
            if not is_atom(items[index]):
                items[index] = self._copy(items[index])
        return items

    def _copy_object(self, value: Any, form: Form) -> Any:
        sort = form.sort
        if sort == FUNCTION and self._for_pickle and not is_importable(value):
            return self._copy_function(value)
        if self._for_pickle and sort == STATE:
            return value
        # Even a constant may hold something that `pickle` cannot take, such as a lambda.
        if is_constant(value) and not (self._for_pickle and sort == PLAIN):
            return value
        if sort == PLAIN:
            return self._copy_sealed(value, form) if form.is_sealed else self._copy_open(value, form)
        if sort == FUNCTION:
            return self._copy_function(value)
        if sort == METHOD:
            owner = self._copy(value.__self__)
            twin = MethodType(value.__func__, owner) if type(value) is MethodType else None
            return self.memo.setdefault(id(value), twin or self._made(getattr, (owner, value.__name__), True))
        if sort == WEAK:
            raise Unfit("a weak reference")
        try:
            return deepcopy(value, self.memo)
        except RecursionError:
            raise Unfit(f"a {type(value).__name__} that is nested too deeply") from None
        except (TypeError, pickle.PicklingError) as error:
            raise Unfit(f"a {type(value).__name__}") from error

    def _copy_open(self, value: Any, form: Form) -> Any:
        room = value.maxlen if form.base is deque else None
        if form.base is CellType:
            twin = self.memo[id(value)] = self._made(_empty_cell, (), False)
        else:
            twin = self.memo[id(value)] = self._made(_empty, (type(value), room), form.pickles_whole)
        if form.hashes_contents:
            self._unfinished.append(id(value))
            self._copy_into(twin, value, form, False)
            self._unfinished.pop()
        elif self._depth < _FILLED_AT_ONCE:
            self._copy_into(twin, value, form, False)
        else:
            self._put_off.append((value, twin))
        return twin

    def _copy_into(self, twin: Any, value: Any, form: Form, later: bool) -> None:
        cycles = self._cycles
        items, fields = self._copy_each(items_of(value, form)), self._copied_fields(value)
        cannot_hash_yet = (form.is_mapping or form.is_set) and self._cycles != cycles
        if later or cannot_hash_yet or isinstance(twin, _Call):
            self.fills.append((twin, items, fields))
            self.has_stand_ins = True
        else:
            _fill(twin, items, fields)

    def _copy_sealed(self, value: Any, form: Form) -> Any:
        contents = type(value), self._copy_each(items_of(value, form)), self._copied_fields(value)
        # A cycle through one of its items has copied it meanwhile.
        return self.memo.setdefault(id(value), self._made(_sealed, contents, form.pickles_whole))

    def _copy_function(self, function: Any) -> Any:
        model = function
        if self._for_pickle:
            import cloudpickle  # type: ignore[import-untyped]

            cells = tuple([CellType() for _ in function.__closure__ or ()])
            model = _Call(pickle.loads, (cloudpickle.dumps(_function(function, cells, None, None)),))
        parts = (model, *self._copy_each(captured_by(function)))
        return self.memo.setdefault(id(function), self._made(_function, parts, False))

    def _copied_fields(self, value: Any) -> dict[str, Any]:
        return {name: self._copy(field) for name, field in fields_of(value).items()}

    def _made(self, maker: Any, arguments: tuple[Any, ...], can_be_pickled: bool) -> Any:
        if not self._for_pickle or (can_be_pickled and not isinstance(arguments[0], _Call)):
            return maker(*arguments)
        self.has_stand_ins = True
        return _Call(maker, arguments)


class _Call:
    """Pickles as a call, and so unpickles as that call's result."""

    def __init__(self, maker: Any, arguments: tuple[Any, ...]) -> None:
        self._maker, self._arguments = maker, arguments

    def __reduce__(self) -> tuple[object, ...]:
        return self._maker, self._arguments


def fill_all(fills: list[Fill]) -> None:
    for twin, items, fields in fills:
        _fill(twin, items, fields)


def _empty(kind: Any, room: int | None) -> Any:
    twin = form_of_class(kind).base.__new__(kind)
    if room is not None:
        initialise: Any = deque.__init__
        initialise(twin, (), room)
    return twin


def _empty_cell() -> Any:
    """`pickle` cannot name the class of a closure's cells."""
    return CellType()


def _fill(twin: Any, items: list[Any], fields: dict[str, Any]) -> None:
    """It goes round any method of a subclass, which might count or check what is put in."""
    for name, field in fields.items():
        object.__setattr__(twin, name, field)
    if items:
        form = form_of(twin)
        if form.is_mapping:
            put = form.base.__setitem__
            for index in range(0, len(items), 2):
                put(twin, items[index], items[index + 1])
        elif form.is_set:
            form.base.update(twin, items)
        elif form.base is CellType:
            twin.cell_contents = items[0]
        else:
            form.base.extend(twin, items)


def _sealed(kind: Any, items: list[Any], fields: dict[str, Any]) -> Any:
    twin = form_of_class(kind).base.__new__(kind, items)
    _fill(twin, [], fields)
    return twin


def _function(model: Any, cells: Any, defaults: Any, keywords: Any) -> Any:
    twin = FunctionType(model.__code__, model.__globals__, model.__name__, defaults, cells or None)
    twin.__kwdefaults__, twin.__qualname__, twin.__module__ = keywords, model.__qualname__, model.__module__
    return twin
