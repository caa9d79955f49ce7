"""Events in sentences."""

from collections.abc import Sequence

from tinkertable.common.errors import counted, listed, some
from tinkertable.engine.events import Event
from tinkertable.games.paperwar import events as e
from tinkertable.games.paperwar.actions import point_name
from tinkertable.games.paperwar.display.portraits import SEAT_NAMES
from tinkertable.games.paperwar.rulebook import FREEZE, HASTE, MEND, SHIELD, Rulebook

_SPELLBOUND = {FREEZE: "It is frozen.", MEND: "It is mended.", SHIELD: "It is shielded.", HASTE: "It may move again."}


def narrate(events: Sequence[Event], rules: Rulebook) -> str:
    def unit(event: Event) -> str:
        return f"{rules.kinds[event.subject].name} u{event.detail}"

    def owned(event: Event) -> str:
        return f"{SEAT_NAMES[event.seat]}'s {unit(event)}"

    def of_kind(*kinds: int) -> list[Event]:
        return [event for event in events if event.kind in kinds]

    first, sentences = events[0], []
    if first.kind == e.MOVE:
        sentences.append(f"{owned(first)} moves to {point_name(first.place)}.")
    elif first.kind == e.DOER:
        done = next(event for event in events[1:] if event.kind != e.DOER)
        sentences.append(f"{owned(first)} {_deed(done, unit(done), rules)}.")
    elif first.kind in (e.ATTACK, e.CAST):
        spell = rules.spells[first.amount] if first.kind == e.CAST else None
        at_point = spell.at_point if spell else bool(of_kind(e.BLAST))
        target = point_name(first.origin) if at_point else owned(of_kind(e.HIT, e.BEWITCHED)[0])
        deed = f"casts {spell.name} {'at' if at_point else 'on'}" if spell else "fires at" if at_point else "attacks"
        fee = [f"paying {counted(event.amount, 'point')}" for event in of_kind(e.FEE)]
        victims = [
            f"sacrificing {'itself' if one.detail == first.detail else unit(one)}" for one in of_kind(e.SACRIFICED)
        ]
        sentences.append(", ".join(filter(None, [f"{owned(first)} {deed} {target}", listed(fee + victims)])) + ".")
        sentences += [_SPELLBOUND[spell.effect]] if spell and spell.effect in _SPELLBOUND else []
        hurt = [event for event in of_kind(e.HIT) if event.origin]
        if at_point and hurt:
            sentences.append(f"It hurts {some([*map(owned, hurt)])}.")
        elif hurt:
            sentences.append(f"It does {hurt[0].amount} damage, which leaves {hurt[0].origin} health.")
    if lost := of_kind(e.DESTROYED):
        sentences.append(f"{some([*map(unit, lost)])} {'is' if len(lost) == 1 else 'are'} destroyed.")
    sentences += [f"{SEAT_NAMES[event.seat]} can never build again, and is out." for event in of_kind(e.OUT)]
    sentences += [f"{SEAT_NAMES[first.seat]} ends the turn."] if first.kind == e.END else []
    sentences += [f"{SEAT_NAMES[event.seat]} gains {counted(event.amount, 'point')}." for event in of_kind(e.INCOME)]
    return " ".join(sentences)


def _deed(event: Event, unit: str, rules: Rulebook) -> str:
    return {
        e.MADE: f"builds {unit}",
        e.UPGRADED: f"is upgraded to {rules.kinds[event.subject].name}",
        e.REPAIRED: f"repairs {event.amount} damage on {unit}",
        e.HEALED: f"heals {event.amount} damage on {unit}",
        e.LOADED: f"boards {unit}",
        e.UNLOADED: f"unloads {unit} at {point_name(event.place)}",
        e.THROWN: f"throws {unit} to {point_name(event.place)}",
    }[event.kind]
