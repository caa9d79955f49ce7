"""All that a page is sent of a table besides its game."""

from dataclasses import dataclass
from typing import Literal, NotRequired, TypedDict

from tinkertable.tables.chat import Voice


class Link(TypedDict):
    url: str
    qr: NotRequired[str]


class Remark(TypedDict):
    number: int
    voice: Voice
    name: str
    text: str


class RoomSeat(TypedDict):
    name: str
    player: str
    present: bool
    playing: bool
    #: Seconds on its clock.
    left: float | None
    may_invite: bool
    link: Link | None


class OpenOffer(TypedDict):
    kind: Literal["draw", "take-back", "invitation"]
    by: int
    waits_for: list[int]
    steps: int
    seat: int | None


class Place(TypedDict):
    given_name: str
    vacant: bool
    ready: bool
    side: str | None
    link: Link | None


class Lobby(TypedDict):
    first: int | None
    problem: str
    rematch_of: str | None
    places: list[Place]
    #: As JSON, or "null".
    clock: str
    may_add_a_seat: bool
    may_remove_a_seat: bool


class Room(TypedDict):
    version: int
    revision: int
    own: list[int]
    hosting: bool
    online: bool
    over: bool
    url: str
    network: Literal["fixed", "open", "closed"]
    seats: list[RoomSeat]
    #: The seat whose clock is running.
    running: int | None
    watching: int
    offer: OpenOffer | None
    may_offer_draw: bool
    may_abort: bool
    clock_waits: bool
    sequel: str | None
    sequel_has_begun: bool
    #: The number of the last remark that this visitor has read.
    read: int | None
    chat: list[Remark]
    lobby: Lobby | None


@dataclass
class SideChoice:
    """The armies or teams that a lobby offers."""

    noun: str
    names: list[str]
    game: str
    #: The option under which players may bring their own.
    key: str | None


@dataclass
class Turns:
    """The ids of a visitor's tables."""

    awaiting: list[str]
    unfinished: list[str]
