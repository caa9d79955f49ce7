# tinkertable: compiled
"""Leaves out of a page's message what the last one held. The page has the other half, in `shared/updates.js`."""

from typing import Any


class Abridger:
    """For one socket. Each part that was in the previous frame is replaced with its index there."""

    def __init__(self) -> None:
        #: By its hash, since to keep the text would cost each socket a whole picture.
        self._places: dict[int, int] = {}
        self._lists: dict[str, list[Any]] = {}

    def abridged(self, frame: Any) -> dict[str, Any]:
        short: dict[str, Any] = frame.copy()
        short["seats"] = self._changes("seats", short["seats"])
        if short["scene"] is not None:
            scene: dict[str, Any] = short["scene"].copy()
            scene["svg"] = self._new_svg(scene["svg"])
            scene["spots"] = self._changes("spots", scene["spots"])
            scene["legend"] = self._changes("legend", scene["legend"])
            short["scene"] = scene
        return short

    def _new_svg(self, parts: list[Any]) -> list[Any]:
        last, short = self._places, list[Any]()
        self._places = {}
        for place, part in enumerate(parts):
            mark = hash(part)
            self._places[mark] = place
            short.append(last.get(mark, part))
        return short

    def _changes(self, name: str, parts: list[Any]) -> list[Any]:
        last, short = self._lists.get(name, []), parts.copy()
        self._lists[name] = parts
        for place in range(min(len(last), len(parts))):
            if last[place] is parts[place] or last[place] == parts[place]:
                short[place] = place
        return short
