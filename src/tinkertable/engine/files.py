"""Reading what people save: any usual encoding, within a size limit."""

import codecs
import json
import re
from os import PathLike
from pathlib import Path
from typing import Any

from tinkertable.engine.errors import Mistake

LARGEST_FILE = 4 * 1024 * 1024

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]


def read_bytes(path: str | PathLike[str]) -> bytes:
    """At most one byte past the limit, which `decode` then refuses."""
    try:
        with Path(path).open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Mistake(f"Cannot read {path}: {error.strerror}.") from None


def write_text(path: str | PathLike[str], text: str) -> None:
    try:
        Path(path).write_text(text, encoding="utf-8")
    except OSError as error:
        raise Mistake(f"Cannot write {path}: {error.strerror}.") from None


def decode(content: bytes | str) -> str:
    if len(content) > LARGEST_FILE:
        raise Mistake(f"The file is larger than the limit of {LARGEST_FILE >> 20} MiB.")
    if isinstance(content, str):
        return content.removeprefix("\ufeff")
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding, errors="replace")
    if b"\0" in content[:2]:
        return content.decode("utf-16-be" if content[0] == 0 else "utf-16-le", errors="replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")


def read_json(content: bytes | str) -> Any:
    # One that was passed on in a chat may still have its code fence.
    text = re.sub(r"\A\s*```\w*", "", decode(content)).rstrip().removesuffix("```")
    if not text.strip():
        raise Mistake("The file is empty.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise Mistake(f"It is not JSON: see line {error.lineno}, column {error.colno} ({error.msg}).") from None
    except (RecursionError, ValueError):
        raise Mistake("Its JSON is nested too deeply or holds too long a number.") from None
