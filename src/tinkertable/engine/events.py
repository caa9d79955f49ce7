"""What happened during an action, as a few ints that the lab counts and the log puts into words."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from tinkertable.engine.listener import EVERYONE, NONE, Listener


@dataclass(frozen=True)
class EventKind:
    """One kind of event that a game declares. An event's `kind` is its index among them."""

    name: str
    #: Set for an ability, whose use the lab reports: what one use is, in the players' words.
    ability: str = ""
    #: It is meant to show a secret, so `check` does not call that a leak.
    reveals: bool = False
    #: It is how games are won, so that winners do it says nothing about its strength.
    is_the_goal: bool = False


@dataclass(frozen=True)
class Contest:
    """Two kinds of event that mark a subject's wins and losses, such as a figure's in its battles."""

    #: What is fought, in the plural, and what fights: "battles", "figure".
    fights: str
    heading: str
    won: int
    lost: int
    #: By subject. Subjects with the same name are counted together.
    names: tuple[str, ...]


@dataclass(frozen=True)
class Ledger:
    """Two kinds of event whose amounts are what a subject cost, and what it then did."""

    #: What is bought, how it is got, what it yields and what pays for it: "Unit", "built", "damage", "point".
    heading: str
    got: str
    yields: str
    currency: str
    bought: int
    earned: int
    #: By subject. Subjects with the same name are counted together.
    names: tuple[str, ...]
    #: Names that are not meant to yield, such as a unit with no attack.
    peaceful: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Trend:
    """A kind of event whose `amount` is a subject's figure as its turn ends, in the round `detail` (from 1)."""

    title: str
    kind: int
    #: By subject.
    names: tuple[str, ...]


@dataclass(frozen=True)
class Repertoire:
    """A kind of event whose `subject` is something that a seat chose to use, such as an item."""

    #: What one is, and what is done with it: "Item", "used".
    heading: str
    verb: str
    kind: int
    #: By subject. One with an empty name is not in play, and is left out.
    names: tuple[str, ...]


@dataclass(frozen=True)
class Heat:
    """A kind of event whose places the lab shows on the board."""

    title: str
    kind: int
    #: The id of a place's spot or, for a board without any, an area in the scene as (x, y, width, height).
    where: Callable[[int], str | tuple[float, float, float, float]]
    #: Places that are the same in these bits are counted together.
    grain: int = -1
    note: str = ""


class Event(NamedTuple):
    kind: int
    seat: int
    subject: int = NONE
    place: int = NONE
    amount: int = 0
    origin: int = NONE
    detail: int = NONE
    #: A bit for each seat that sees it whole.
    seen_by: int = EVERYONE

    def as_seen_by(self, seat: int | None) -> "Event":
        """Everyone sees what kind of thing happened, to whom and where. The rest may be secret, as may who sees it."""
        if self.seen_by == EVERYONE or (seat is not None and self.seen_by >> seat & 1):
            return self
        return self._replace(subject=NONE, amount=0, detail=NONE, seen_by=0)


class Journal(Listener):
    """Keeps every event that it hears."""

    def __init__(self) -> None:
        self.events: list[Event] = []

    def hear(
        self,
        kind: int,
        seat: int,
        subject: int,
        place: int,
        amount: int,
        origin: int,
        detail: int,
        seen_by: int,
    ) -> None:
        self.events.append(Event(kind, seat, subject, place, amount, origin, detail, seen_by))
