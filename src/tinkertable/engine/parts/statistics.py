"""What the lab counts in a game, besides its results."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from tinkertable.engine.events import EventKind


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
    names: Sequence[str]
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
    #: By name: why it cannot be used under these rules, such as "the map has no water".
    barred: Mapping[str, str] = field(default_factory=dict)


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


@dataclass(frozen=True)
class Statistics:
    #: The kinds of event whose use the lab reports, by number.
    abilities: Mapping[int, EventKind]
    #: Fights within a game, in which the lab keeps each subject's record.
    contests: Sequence[Contest] = ()
    #: Things that are bought, for which the lab weighs what they did against what they cost.
    ledgers: Sequence[Ledger] = ()
    #: Amounts that the lab follows from round to round.
    trends: Sequence[Trend] = ()
    #: Things among which the lab looks for the unused and the dominant.
    repertoires: Sequence[Repertoire] = ()
    heat: Heat | None = None


def abilities_among(events: Sequence[EventKind], but: Collection[str] = ()) -> dict[int, EventKind]:
    return {number: kind for number, kind in enumerate(events) if kind.ability and kind.name not in but}
