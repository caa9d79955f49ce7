"""Links that work once: to seat a guest, to give back a lost seat, or to carry a seat to another device."""

import base64
import hmac
import secrets
import time
from collections.abc import Sequence
from dataclasses import replace

from tinkertable.storage.errors import NotYours
from tinkertable.storage.hashes import hashed
from tinkertable.tables.seats import Invitation, Seat
from tinkertable.tables.table import Table

_CARRY_LINK_LASTS = 24 * 3600
_LOST_SEAT_LINK_LASTS = 7 * 24 * 3600
_MOST_DEVICES = 4


def invitation(cookie: str, expires: float | None = None) -> Invitation:
    salt = secrets.token_hex(16)
    return Invitation(salt, hashed(_code(cookie, salt)), expires)


def for_a_lost_seat(cookie: str) -> Invitation:
    return replace(invitation(cookie, time.time() + _LOST_SEAT_LINK_LASTS), by_others=True)


def code_for(seat: Seat, cookie: str) -> str | None:
    """The code is not stored. Only the browser that made an invitation can work it out again."""
    code = seat.invitation and _code(cookie, seat.invitation.salt)
    return code if code and _opens(seat, hashed(code)) else None


def carried(table: Table, seat: int, holders: Sequence[str], holder: str, cookie: str) -> Table:
    """Makes a link that carries a seat to another device. The seats of all `holders` pass to `holder` alone."""
    own = table.seats_of(holders)
    if seat not in own:
        raise NotYours("You can carry only your own seat.")
    for number in own:
        others = [other for other in table.seats[number].holders if other not in holders]
        table = table.with_seat(number, holders=(*others, holder))
    table = replace(table, host=holder if table.host in holders else table.host)
    return table.with_seat(seat, invitation=invitation(cookie, time.time() + _CARRY_LINK_LASTS))


def invited_seat(table: Table, code: str, holder: str) -> int:
    """The seat that an invitation's code is for. A seat's token works as a code too, and is not used up."""
    digest, own = hashed(code), table.seats_of([holder])
    for number, seat in enumerate(table.seats):
        is_for_another = seat.vacant or (seat.invitation and seat.invitation.by_others and number not in own)
        if is_for_another and own and _opens(seat, digest):
            raise NotYours("You already have a seat at this table. This invitation is for someone else: pass it on.")
        if _opens(seat, digest) or seat.token_hash == digest:
            return number
    if not own:
        raise NotYours("This link has been used or withdrawn. You can watch, or ask for a new one.")
    return own[0]


def redeemed(table: Table, code: str, holder: str) -> Table:
    number = invited_seat(table, code, holder)
    seat = table.seats[number]
    if holder in seat.holders:
        return table
    if seat.invitation and seat.invitation.by_others:
        # The earlier holders keep the seat, so that the other players cannot lock its owner out.
        table = table.with_seat(number, holders=(*seat.holders[:_MOST_DEVICES], holder), invitation=None)
        return table.noting(f"The new link to {table.name_of(number)}'s seat has been used.", "alert")
    # A shared screen loses a seat that is carried away, so that it cannot see that seat's secrets.
    kept = () if len(table.seats_of(seat.holders)) > 1 else seat.holders[1 - _MOST_DEVICES :]
    return table.with_seat(number, holders=(*kept, holder), invitation=None)


def _opens(seat: Seat, digest: str) -> bool:
    offered = seat.invitation
    return offered is not None and offered.digest == digest and time.time() < (offered.expires or float("inf"))


def _code(cookie: str, salt: str) -> str:
    digest = hmac.digest(cookie.encode(errors="replace"), salt.encode(), "sha256")
    return base64.urlsafe_b64encode(digest[:18]).decode()
