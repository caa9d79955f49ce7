"""What the lab counts in a game that is written as text."""

from collections.abc import Sequence

from tinkertable.engine.events import EventKind
from tinkertable.engine.parts.statistics import Contest, Heat, Ledger, Repertoire, Statistics, abilities_among
from tinkertable.workshop.language.trees import Line
from tinkertable.workshop.machine import events
from tinkertable.workshop.translation.terms import Sort
from tinkertable.workshop.translation.translator import Translation


def use_of(line: Line) -> str:
    """What the lab calls an action's or a trigger's use."""
    words = line.node.parts[0].text if line.node.kind in ("action", "option") else str(line.node)
    return words[:1].upper() + words[1:60]


def statistics(translation: Translation, kinds: Sequence[EventKind]) -> Statistics:
    book, actions = translation.book, translation.notes.actions
    names, phrases = tuple(kind.name for kind in book.kinds), book.script.phrases
    heading = "Card" if all(kind.is_a_card for kind in book.kinds) else "Piece"
    is_chosen = any(
        choice.sort in (Sort.THING, Sort.KIND)
        for action in actions
        if action.is_named
        for choice in action.choices.values()
    )
    has_fights = "hits" in phrases or ("move" in phrases and not book.shares_cells)
    is_bought = book.columns.get("cost") == "number" and {"place", "hits"} <= phrases
    # Where there is only one action, every game uses it.
    own = [kind for kind in kinds if kind.ability]
    return Statistics(
        abilities_among(kinds, but=[kind.name for kind in own if len(own) == 1]),
        contests=[Contest("fights", heading, events.KILLED, events.DIED, names)] * (has_fights and len(names) > 1),
        ledgers=[Ledger("Unit", "placed", "damage", "point", events.PLACED, events.HIT, names)] * is_bought,
        repertoires=[Repertoire(heading, "used", events.USED, names)] * (is_chosen and len(names) > 1),
        heat=_heat(translation, has_fights) if book.board.places else None,
    )


def _heat(translation: Translation, has_fights: bool) -> Heat:
    book = translation.book
    title, kind = (
        ("Where pieces landed", events.MOVED)
        if "move" in book.script.phrases
        else ("Where pieces were placed", events.PLACED)
    )
    title, kind = ("Where pieces died", events.DIED) if has_fights else (title, kind)
    return Heat(title, kind, [*book.board.names, ""].__getitem__)
