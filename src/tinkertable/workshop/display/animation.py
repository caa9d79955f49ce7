"""Showing what has just happened: cues on the board, and the dice beside it."""

from collections.abc import Sequence

from tinkertable.drawing.dice import die_icon
from tinkertable.drawing.scene import Cue, Panel
from tinkertable.engine.events import Event
from tinkertable.engine.listener import NONE
from tinkertable.engine.parts.animation import Animation
from tinkertable.workshop.machine import events
from tinkertable.workshop.translation.translator import Translation

_MOST_CUES = 24


def animation_of(translation: Translation, seats: Sequence[str]) -> Animation:
    book = translation.book

    def cues(happened: Sequence[Event]) -> list[Cue]:
        found, names = [], [*book.board.names, ""]
        for event in happened:
            if event.kind == events.OUT and book.players > 2:
                found.append(Cue("banner", "", text=f"{seats[event.seat]} is out", tone="fatal"))
            if (
                event.kind not in (events.PLACED, events.MOVED, events.HIT, events.DIED, events.TRANSFORMED)
                or event.place == NONE
            ):
                continue
            place, origin = names[event.place], names[event.origin]
            if event.kind == events.HIT:
                found += [Cue("strike", place, origin)] * bool(origin) + [
                    Cue("float", place, text=f"−{event.amount}", tone="hurt")
                ]
            elif event.kind == events.DIED:
                found.append(Cue("vanish", place))
            else:
                slides = event.kind == events.MOVED and origin and not book.shares_cells
                found.append(Cue("slide", place, origin) if slides else Cue("appear", place))
        return found[:_MOST_CUES]

    def panel(happened: Sequence[Event]) -> Panel | None:
        roll = next((event for event in happened if event.kind == events.ROLLED), None)
        if roll is None:
            return None
        who = "Chance" if roll.seat == NONE else seats[roll.seat]
        return Panel(f"{who} rolled {roll.amount}", (), die_icon(roll.amount, roll.origin))

    return Animation(cues, panel)
