"""Reading what people save: any usual encoding, within a size limit."""

import json
import re
import warnings
from os import PathLike
from pathlib import Path
from typing import Any

from tinkertable.common.errors import Mistake, quoted

LARGEST_FILE = 4 * 1024 * 1024


class FileNotice(UserWarning):
    """How a file was read, where what is made of it has no list of notices."""


def read_bytes(path: str | PathLike[str]) -> bytes:
    """At most one byte past the limit, which `decode` then refuses."""
    try:
        with Path(path).open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        raise Mistake(f"Cannot read {path}: {getattr(error, 'strerror', error)}.") from None


def require_writable(path: Path | None) -> None:
    """Fails now if the file cannot be written, and not at the end of a long run."""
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


def read_text(content: bytes | str) -> tuple[str, list[str]]:
    """The text, and a notice that names its encoding if that was not Unicode."""
    require_small(content)
    if isinstance(content, str):
        return content.removeprefix("\ufeff"), []
    import chardet

    # Among all the code pages that there ever were, a lone accent in Windows-1252 is often taken for another's.
    era = chardet.EncodingEra.MODERN_WEB
    encoding = chardet.detect(content, encoding_era=era, max_bytes=LARGEST_FILE, prefer_superset=True)["encoding"]
    if encoding is None:
        raise Mistake("It is not a text file, or it is damaged.")
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Mistake(f"Line {line} has a damaged character. Mend it, and save the file as UTF-8.") from None
    if encoding.casefold().startswith("utf") or not (
        word := re.search(r"\w{0,20}[^\x00-\x7f][^\x00-/:-@]{0,20}", text)
    ):
        return text, []
    how = f"the file is not Unicode, and was read as {encoding}, which gives {quoted(word[0])}."
    return text, [f"{how} If that is wrong, save it as UTF-8."]


def decode(content: bytes | str) -> str:
    """As `read_text`, with the notice as a warning."""
    text, notices = read_text(content)
    warn_of(notices)
    return text


def warn_of(notices: list[str]) -> None:
    for notice in notices:
        warnings.warn(notice, FileNotice, stacklevel=3)


def is_json(text: str) -> bool:
    return bool(re.match(r"\s*(?:```\w*\s*)?(?:\{|\[\s*[{\]])", text[:1000]))


def read_json(text: str) -> Any:
    # One that was passed on in a chat may still have its code fence.
    text = re.sub(r"(?m)^```\w*", "", text)
    if not text.strip():
        raise Mistake("The file is empty.")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except Mistake:
        raise
    except json.JSONDecodeError as error:
        raise Mistake(f"It is not JSON: see line {error.lineno}, column {error.colno} ({_slip(error)}).") from None
    except (RecursionError, ValueError):
        raise Mistake("Its JSON is nested too deeply or holds too long a number.") from None


def _slip(error: json.JSONDecodeError) -> str:
    """The usual slips of someone who types JSON, in plain words."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if after.startswith(("//", "/*", "#")):
        return "it cannot hold comments"
    if after.startswith(("“", "”", "„", "‘", "'")):
        return 'text goes between straight double quotes, "like this"'
    if before.endswith(",") and after.startswith(("]", "}")):
        return "remove the comma before this bracket"
    return error.msg


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found and found[key] != value:
            raise Mistake(f"It gives {quoted(key)} twice, with different values. Keep only one.")
        found[key] = value
    return found
