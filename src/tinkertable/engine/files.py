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
_OTHER_ALPHABETS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "big5", "cp949"]
_LIKELY = re.compile(r"[àáâãäåæçèéêëíîïñóôõöøúüß\xa0]|\b[ÀÁÄÅÇÉÑÖØÜ]|(?<=[a-z])’(?=s\b)|(?<= )[–—](?= )")


def read_bytes(path: str | PathLike[str]) -> bytes:
    """At most one byte past the limit, which `decode` then refuses."""
    try:
        with Path(path).open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        raise Mistake(f"Cannot read {path}: {getattr(error, 'strerror', error)}.") from None


def require_writable(path: Path | None) -> None:
    """Better to hear of it before a long run than after."""
    if path is not None and (path.is_dir() or not path.parent.is_dir()):
        raise Mistake(f"Cannot write {path}: {'it is a folder' if path.is_dir() else 'its folder does not exist'}.")


def write_text(path: str | PathLike[str], text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: str | PathLike[str], content: bytes) -> None:
    try:
        Path(path).write_bytes(content)
    except OSError as error:
        raise Mistake(f"Cannot write {path}: {error.strerror}.") from None


def require_small(content: bytes | str) -> None:
    if len(content) > LARGEST_FILE:
        raise Mistake(f"The file is larger than the limit of {LARGEST_FILE >> 20} MiB.")


def decode(content: bytes | str) -> str:
    require_small(content)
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
        return _from_code_page(content)


def _from_code_page(content: bytes) -> str:
    # Runs of high bytes are another alphabet. A few lone accents are too little for statistics to go on.
    if re.search(rb"[\x80-\xff]{4}", content):
        from charset_normalizer import from_bytes

        if guess := from_bytes(content, cp_isolation=_OTHER_ALPHABETS).best():
            return str(guess)
    readings = [content.decode(encoding, errors="replace") for encoding in ("cp1252", "mac_roman", "cp850")]
    return max(readings, key=lambda text: len(_LIKELY.findall(text)))


def read_json(content: bytes | str) -> Any:
    # One that was passed on in a chat may still have its code fence.
    text = re.sub(r"(?m)^```\w*", "", decode(content))
    if not text.strip():
        raise Mistake("The file is empty.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise Mistake(f"It is not JSON: see line {error.lineno}, column {error.colno} ({error.msg}).") from None
    except (RecursionError, ValueError):
        raise Mistake("Its JSON is nested too deeply or holds too long a number.") from None
