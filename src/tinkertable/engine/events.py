"""What happened during an action, as a few ints that the lab counts and the log puts into words."""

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


class EventKinds:
    """Numbers a game's kinds of event in the order in which they are added."""

    def __init__(self, inherited: tuple[EventKind, ...] = ()) -> None:
        self.all = inherited

    def add(self, name: str, ability: str = "", reveals: bool = False, is_the_goal: bool = False) -> int:
        self.all += (EventKind(name, ability, reveals, is_the_goal),)
        return len(self.all) - 1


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
