# tinkertable: compiled
"""Where a state sends its events."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

#: No subject, place or detail.
NONE: Final[i64] = -1
EVERYONE: Final = -1


@mypyc_attr(allow_interpreted_subclasses=True)
class Listener:
    def hear(
        self,
        kind: i64,
        seat: i64,
        subject: i64,
        place: i64,
        amount: i64,
        origin: i64,
        detail: i64,
        seen_by: i64,
    ) -> None:
        raise NotImplementedError
