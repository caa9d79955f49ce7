"""All that a page shows of a table besides its game: who is there, the clocks, offers and chat."""

import time
from functools import lru_cache
from typing import cast

import segno
from markupsafe import Markup

from tinkertable.engine.game import PLAYERS_OPTION
from tinkertable.options.values import changes_in_words
from tinkertable.tables.changes.invitations import code_for
from tinkertable.tables.changes.lobby import player_counts, sides_at
from tinkertable.tables.changes.offers import may_invite_again, may_offer_draw
from tinkertable.tables.table import Table
from tinkertable.web.schemas.room import Link, Lobby, OpenOffer, Place, Remark, Room
from tinkertable.web.site import Site
from tinkertable.web.views.templating import fragment
from tinkertable.web.visitors import Visitor


def room_of(table: Table, site: Site, visitor: Visitor, site_url: str, chat_from: int = 0) -> Room:
    own, there, now = table.seats_of(visitor.holders), site.presence.at(table.id), time.time()
    seated = [table.seats_of(keys) for keys in there]
    clock, addresses = table.clock, site.addresses
    may_open = addresses.can_be_opened and visitor.at_this_machine
    return {
        "version": table.version,
        "revision": table.revision,
        "own": own,
        "hosting": table.host in visitor.holders,
        "online": table.online,
        "over": table.history.outcome is not None,
        "url": f"{site_url}/tables/{table.id}",
        "network": ("open" if addresses.outward_url else "closed") if may_open else "fixed",
        "seats": [
            {
                "name": table.name_of(number),
                "player": seat.plays_as,
                "present": any(number in seats for seats in seated),
                "playing": number in table.people,
                "left": clock.remaining(number, now) if clock and number in table.humans else None,
                "may_invite": may_invite_again(table, own, number),
                "link": None if number in own or table.lobby else link_to_seat(table, number, visitor, site_url),
            }
            for number, seat in enumerate(table.seats)
        ],
        "running": clock.running if clock else None,
        "watching": seated.count([]),
        "offer": _offer(table),
        "may_offer_draw": may_offer_draw(table, own) and table.offer is None,
        "may_abort": bool(own) and table.may_be_aborted,
        "clock_waits": bool(clock and table.guest_on_clock and clock.running is None),
        "sequel": table.sequel,
        "sequel_has_begun": table.sequel_has_begun,
        "read": min((table.seats[seat].read for seat in own), default=None),
        "chat": [cast(Remark, vars(remark)) for remark in table.chat if remark.number >= chat_from],
        "lobby": _lobby(table, visitor, site_url),
    }


def terms_html(table: Table) -> Markup:
    """What someone agrees to by sitting down."""
    return fragment("terms.html", table=table, sides=sides_at(table), changes=house_rules_at(table))


def house_rules_at(table: Table) -> list[tuple[str, str, str]]:
    """The number of players is none, and nor are the sides that they choose."""
    game = table.history.game
    chosen = sides.as_options(sides.taken) if (sides := game.sides()) else ()
    return changes_in_words(game.options, but=[PLAYERS_OPTION, *chosen])


def link_to_seat(table: Table, seat: int, visitor: Visitor, site_url: str) -> Link | None:
    """The code is in the URL's fragment, which browsers never send, so it reaches no log."""
    code = code_for(table.seats[seat], visitor.cookie)
    return with_qr(f"{site_url}/tables/{table.id}#invitation={code}") if code else None


def with_qr(url: str) -> Link:
    return {"url": url, "qr": _qr(url)}


@lru_cache(maxsize=256)
def _qr(url: str) -> str:
    return str(segno.make(url, error="m", micro=False).svg_inline(omitsize=True, light="#fff", svgclass="qr"))


def _offer(table: Table) -> OpenOffer | None:
    if (offer := table.offer) is None:
        return None
    undone = table.history.steps[offer.point :] if offer.kind == "take-back" else []
    return {
        "kind": offer.kind,
        "by": offer.agreed[0],
        "waits_for": list(table.yet_to_agree),
        "steps": len(undone),
        "seat": offer.seat,
    }


def _lobby(table: Table, visitor: Visitor, site_url: str) -> Lobby | None:
    if table.lobby is None:
        return None
    places: list[Place] = [
        {
            "given_name": seat.name,
            "vacant": seat.vacant,
            "ready": seat.ready,
            "side": seat.side["name"] if seat.side else None,
            "link": link_to_seat(table, number, visitor, site_url) if seat.vacant else None,
        }
        for number, seat in enumerate(table.seats)
    ]
    counts = player_counts(table)
    return {
        "first": table.lobby.first,
        "problem": table.lobby.problem,
        "rematch_of": table.lobby.rematch_of,
        "places": places,
        "clock": table.clock.control.model_dump_json() if table.clock else "null",
        "may_add_a_seat": len(places) + 1 in counts,
        "may_remove_a_seat": len(places) - 1 in counts,
    }
