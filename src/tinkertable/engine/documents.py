"""What every stored JSON file has in common: it says what it is, and which version of its format."""

import json
from os import PathLike
from typing import ClassVar, Self

from pydantic import BaseModel, ConfigDict, PositiveInt, TypeAdapter, ValidationError

from tinkertable.engine.errors import Mistake
from tinkertable.engine.files import read_bytes, read_json, write_text


class Document(BaseModel):
    model_config = ConfigDict(frozen=True)

    #: What the file's "tinkertable" field says.
    _kind: ClassVar[str]
    #: The format version that this release writes, and the newest that it reads.
    _format: ClassVar[int]
    _error: ClassVar[type[Mistake]]

    @classmethod
    def loads(cls, content: bytes | str) -> Self:
        try:
            return cls._validated(read_json(content))
        except Mistake as mistake:
            raise cls._error(f"This {cls._kind} cannot be opened. {mistake}") from None

    @classmethod
    def read(cls, path: str | PathLike[str]) -> Self:
        return cls.loads(read_bytes(path))

    def dumps(self) -> str:
        data = {"tinkertable": self._kind, "format": self._format} | self.model_dump(mode="json")
        return json.dumps(data, indent=1, ensure_ascii=False) + "\n"

    def write(self, path: str | PathLike[str]) -> None:
        write_text(path, self.dumps())

    @classmethod
    def _validated(cls, data: object) -> Self:
        if not isinstance(data, dict) or str(data.get("tinkertable")).strip().casefold() != cls._kind:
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
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            first = error.errors()[0]
            # People count from 1.
            place = " ".join(f"number {part + 1}" if isinstance(part, int) else part for part in first["loc"])
            raise Mistake(f"It is damaged at {place}: {first['msg'].lower()}.") from None
