"""Events in sentences."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import dist

from tinkertable.common.errors import counted, listed, some
from tinkertable.engine.events import Event
from tinkertable.games.paperwar import events as e
from tinkertable.games.paperwar.actions import centre_of, inches
from tinkertable.games.paperwar.rulebook import FREEZE, HASTE, MEND, SHIELD, Rulebook

_SPELLBOUND = {FREEZE: "It is frozen.", MEND: "It is mended.", SHIELD: "It is shielded.", HASTE: "It may move again."}


def narrate(events: Sequence[Event], rules: Rulebook, names: Sequence[str]) -> str:
    """The sheet shows no numbers or coordinates, so a unit is called by its kind, and its trail shows where."""

    def unit(event: Event) -> str:
        return rules.kinds[event.subject].name

    def owned(event: Event) -> str:
        return f"{names[event.seat]}'s {unit(event)}"

    def of_kind(*kinds: int) -> list[Event]:
        return [event for event in events if event.kind in kinds]

    first, sentences = events[0], []
    if first.kind == e.MOVE:
        sentences.append(f"{owned(first)} moves {inches(dist(centre_of(first.origin), centre_of(first.place)))}.")
    elif first.kind == e.DOER:
        done = next(event for event in events[1:] if event.kind != e.DOER)
        sentences.append(f"{owned(first)} {_deed(done, unit(done), rules)}.")
    elif first.kind in (e.ATTACK, e.CAST):
        spell = rules.spells[first.amount] if first.kind == e.CAST else None
        at_point = spell.at_point if spell else bool(of_kind(e.BLAST))
        target = "a point" if at_point else owned(of_kind(e.HIT, e.BEWITCHED)[0])
        deed = f"casts {spell.name} {'at' if at_point else 'on'}" if spell else "fires at" if at_point else "attacks"
        fee = [f"paying {counted(event.amount, 'point')}" for event in of_kind(e.FEE)]
        victims = [
            f"sacrificing {'itself' if one.detail == first.detail else unit(one)}" for one in of_kind(e.SACRIFICED)
        ]
        sentences.append(", ".join(filter(None, [f"{owned(first)} {deed} {target}", listed(fee + victims)])) + ".")
        sentences += [_SPELLBOUND[spell.effect]] if spell and spell.effect in _SPELLBOUND else []
        hurt = [event for event in of_kind(e.HIT) if event.origin]
        if at_point and hurt:
            sentences.append(f"It hurts {_tally(map(owned, hurt))}.")
        elif hurt:
            sentences.append(f"It does {hurt[0].amount} damage, which leaves {hurt[0].origin} health.")
    if lost := of_kind(e.DESTROYED):
        sentences.append(f"{_tally(map(owned, lost))} {'is' if len(lost) == 1 else 'are'} destroyed.")
    sentences += [f"{names[event.seat]} can never build again, and is out." for event in of_kind(e.OUT)]
    sentences += [f"{names[first.seat]} ends the turn."] if first.kind == e.END else []
    sentences += [f"{names[event.seat]} gains {counted(event.amount, 'point')}." for event in of_kind(e.INCOME)]
    return " ".join(sentences)


def recap(events: Sequence[Event], seat: int, rules: Rulebook, names: Sequence[str]) -> list[str]:
    own = [event for event in events if event.seat == seat]
    lost = {event.detail: event.subject for event in own if event.kind == e.DESTROYED}
    hurt = {event.detail: event.subject for event in own if event.kind == e.HIT and event.detail not in lost}
    frozen = {
        event.detail: event.subject
        for event in own
        if event.kind == e.BEWITCHED and rules.spells[event.amount].effect == FREEZE and event.detail not in lost
    }
    lines = [
        f"{words.format(counted(len(units), 'unit'))}: {_tally(rules.kinds[kind].name for kind in units.values())}."
        for words, units in (("You lost {}", lost), ("{} took damage", hurt), ("{} froze", frozen))
        if units
    ]
    return lines + [f"{names[event.seat]} is out." for event in events if event.kind == e.OUT]


def _tally(units: Iterable[str]) -> str:
    return some([name + f" ×{count}" * (count > 1) for name, count in Counter(units).most_common()])


def _deed(event: Event, unit: str, rules: Rulebook) -> str:
    return {
        e.MADE: f"builds {unit}",
        e.UPGRADED: f"is upgraded to {rules.kinds[event.subject].name}",
        e.REPAIRED: f"repairs {event.amount} damage on {unit}",
        e.HEALED: f"heals {event.amount} damage on {unit}",
        e.LOADED: f"boards {unit}",
        e.UNLOADED: f"unloads {unit}",
        e.THROWN: f"throws {unit}",
    }[event.kind]
