"""What every stored JSON file has in common: it says what it is, and which version of its format."""

import json
from collections.abc import Mapping
from difflib import get_close_matches
from os import PathLike
from pathlib import Path
from typing import ClassVar, Self

from pydantic import BaseModel, ConfigDict, PositiveInt, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from tinkertable.common.errors import Mistake, quoted, some
from tinkertable.common.files import read_bytes, read_json, read_text, require_writable, warn_of, write_text
from tinkertable.common.messages import in_one_message, place_of, refuse


class Document(BaseModel):
    model_config = ConfigDict(frozen=True)

    #: What the file's "tinkertable" field says.
    _kind: ClassVar[str]
    #: The newest format version that this release reads.
    _format: ClassVar[int]
    #: By field: the version that added it. A file is written in the oldest format that can hold it.
    _added_in: ClassVar[Mapping[str, int]] = {}
    _error: ClassVar[type[Mistake]]
    _indent: ClassVar[int | None] = 1

    @classmethod
    def loads(cls, content: bytes | str) -> Self:
        document, notices = cls.with_notices(content)
        warn_of([f"{cls._kind}: {notice}" for notice in notices])
        return document

    @classmethod
    def with_notices(cls, content: bytes | str) -> tuple[Self, list[str]]:
        """Reads a file, and gives notices of how it was read and of fields that were not used."""
        try:
            text, notices = read_text(content)
            document, unused = cls._validated(read_json(text))
        except Mistake as mistake:
            raise cls._error(f"This {cls._kind} cannot be opened. {mistake}") from None
        subject = "this field was" if len(unused) == 1 else "these fields were"
        return document, notices + ([f"{subject} not used: {some([*map(quoted, unused)], 8)}."] if unused else [])

    @classmethod
    def read(cls, path: str | PathLike[str]) -> Self:
        try:
            return cls.loads(read_bytes(path))
        except cls._error as mistake:
            raise cls._error(f"{Path(path).name}: {mistake}") from None

    @classmethod
    def require_place(cls, path: str | PathLike[str] | None) -> None:
        """Fails now, and not after a long run. Every kind ends in .json, so one is easily saved over another."""
        require_writable(file := None if path is None else Path(path))
        try:
            there = read_json(read_text(read_bytes(file))[0]) if file and file.is_file() else None
        except Mistake:
            return
        kind = str(there.get("tinkertable", cls._kind) if isinstance(there, dict) else cls._kind).strip().casefold()
        if kind != cls._kind:
            raise Mistake(f"{file} holds a {kind[:40]}, and not a {cls._kind}. Choose another name.")

    def dumps(self) -> str:
        added = {name for name in self._added_in if getattr(self, name) is not None}
        fields = self.model_dump(mode="json", exclude=self._added_in.keys() - added)
        data = {"tinkertable": self._kind, "format": max(map(self._added_in.__getitem__, added), default=1)} | fields
        return json.dumps(data, indent=self._indent, ensure_ascii=False) + "\n"

    def write(self, path: str | PathLike[str]) -> None:
        self.require_place(path)
        write_text(path, self.dumps())

    @classmethod
    def _validated(cls, data: object) -> tuple[Self, list[str]]:
        """The document, and the fields in it that are not known."""
        data = {key.strip().casefold(): value for key, value in data.items()} if isinstance(data, dict) else {}
        if str(data.get("tinkertable")).strip().casefold() != cls._kind:
            raise Mistake(f'A {cls._kind} has the field "tinkertable": "{cls._kind}", and this file does not.')
        try:
            version = TypeAdapter(PositiveInt).validate_python(data.get("format"))
        except ValidationError:
            raise Mistake('Its "format" must be a whole number from 1.') from None
        if version > cls._format:
            raise Mistake(
                f"It comes from a newer version of Tinkertable: it has format {version}, and this version "
                f"reads up to {cls._format}. Update Tinkertable to open it."
            )
        # A field that is not known may be a later version's. One that is nearly a missing field's name is a slip.
        absent = [name for name in cls.model_fields if name not in data]
        unknown = [key[:50] for key in data if key not in (*cls.model_fields, "tinkertable", "format")]
        mistakes = [
            f"{quoted(key)} is not known. Did you mean {quoted(near[0])}?"
            for key in unknown[:50]
            if (near := get_close_matches(key, absent, n=1, cutoff=0.8))
        ]
        try:
            document = cls.model_validate(data)
        except ValidationError as error:
            mistakes += [*map(_damage, error.errors())]
            raise Mistake(in_one_message(mistakes)) from None
        refuse(mistakes)
        return document, unknown


def _damage(error: ErrorDetails) -> str:
    cause, place = error["msg"].removeprefix("Value error, "), place_of(error)
    return f"It is damaged{f' at {place}' if place else ''}: {cause[:1].lower()}{cause[1:]}."
