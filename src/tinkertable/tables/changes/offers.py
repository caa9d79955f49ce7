"""Draws, take-backs and new invitations to a lost seat, which need the consent of everyone who is still playing."""

from collections.abc import Collection
from dataclasses import replace

from tinkertable.common.errors import Mistake
from tinkertable.storage.errors import NotYours
from tinkertable.tables.changes.invitations import for_a_lost_seat
from tinkertable.tables.changes.take_backs import needs_consent, rewound, take_back_point
from tinkertable.tables.table import Offer, Table

_ASKING = {"draw": "offers a draw", "take-back": "asks to take back", "invitation": "asks to invite a lost seat again"}


def may_offer_draw(table: Table, own: Collection[int]) -> bool:
    """A draw needs at least two people, since bots neither offer nor accept one."""
    voters = table.voters
    return table.actor is not None and len(voters) > 1 and any(seat in own for seat in voters)


def offer_draw(table: Table, own: Collection[int]) -> Table:
    if not may_offer_draw(table, own):
        raise Mistake("A draw can be agreed only between people who are still playing.")
    if table.offer and table.offer.kind == "draw":
        return answer(table, own, "draw", True)
    return _made(table, Offer("draw", _playing(table, own)))


def take_back(table: Table, own: Collection[int], decisions: int = 1) -> Table:
    """Takes back at once, or asks for consent if that would change whose decision it is."""
    point = take_back_point(table, own, decisions)
    if point is None:
        raise Mistake("You have nothing to take back, or it would undo something that has been seen.")
    if needs_consent(table, own, point):
        return _made(table, Offer("take-back", _playing(table, own), point))
    return rewound(table, point)


def may_invite_again(table: Table, own: Collection[int], seat: int) -> bool:
    """Not in a game with secrets, where the link would show that seat's secrets to another player."""
    is_anothers = seat in table.voters and seat not in own and bool(table.seats[seat].holders)
    is_playing = table.actor is not None and any(one in own for one in table.voters)
    return is_anothers and is_playing and not table.history.game.has_secrets


def invite_again(table: Table, own: Collection[int], seat: int, cookie: str) -> Table:
    """Asks for a new link to a lost seat. Browsers that already hold the seat keep it."""
    if not may_invite_again(table, own, seat):
        raise Mistake("Only another player's seat can be invited again, during a game that has no secrets.")
    return _made(table, Offer("invitation", _playing(table, own), seat=seat, invitation=for_a_lost_seat(cookie)))


def answer(table: Table, own: Collection[int], kind: str, yes: bool) -> Table:
    """A single no ends the offer. From the seat that made it, a no withdraws it."""
    offer, seats = table.offer, _playing(table, own)
    if not seats:
        raise NotYours("Only those who are still playing can answer.")
    if offer is None or offer.kind != kind:
        raise Mistake("That offer no longer stands.")
    if not yes:
        deed = "withdrew" if offer.agreed[0] in seats else "declined"
        return replace(table, offer=None).noting(f"{table.name_of(seats[0])} {deed} the {kind}.")
    return _settled(replace(table, offer=replace(offer, agreed=tuple(dict.fromkeys((*offer.agreed, *seats))))))


def _playing(table: Table, own: Collection[int]) -> tuple[int, ...]:
    return tuple(seat for seat in table.people if seat in own)


def _made(table: Table, offer: Offer) -> Table:
    if table.offer:
        raise Mistake(f"The {table.offer.kind} must be answered or withdrawn first.")
    return _settled(replace(table, offer=offer).noting(f"{table.name_of(offer.agreed[0])} {_ASKING[offer.kind]}."))


def _settled(table: Table) -> Table:
    offer = table.offer
    if offer is None or table.yet_to_agree:
        return table
    if offer.seat is not None:
        table = replace(table, offer=None).with_seat(offer.seat, invitation=offer.invitation)
        return table.noting(
            f"{table.name_of(offer.agreed[0])} has a new link to {table.name_of(offer.seat)}'s seat.", "alert"
        )
    settled = table.drawn() if offer.kind == "draw" else rewound(table, offer.point)
    return settled.noting(f"The {offer.kind} is agreed.")
