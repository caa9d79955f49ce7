"""Showing what happened: animations, and the sums of a fight."""

from collections.abc import Sequence

from tinkertable.drawing.dice import die_icon
from tinkertable.drawing.scene import Cue, Panel, Tone
from tinkertable.engine.events import Event
from tinkertable.engine.listener import NONE
from tinkertable.games.families.island import events as e
from tinkertable.games.families.island.display import art
from tinkertable.games.families.island.names import TOA, space_name


def animate(events: Sequence[Event], names: Sequence[str]) -> list[Cue]:
    cues, steps = [], tuple(space_name(event.place) for event in events if event.kind == e.STEP)
    for event in events:
        toa, space = TOA[event.origin], space_name(max(0, event.place))
        if event.kind in (e.MOVED, e.JUMPED, e.LOST, e.BANISHED) and event.place != event.detail:
            cues.append(Cue("travel", space_name(event.detail), piece=toa, via=steps or (space,)))
        elif event.kind in (e.ROLLED, e.STRUCK):
            cues.append(Cue("float", "", piece=toa, icon=die_icon(event.amount, event.detail)))
        elif event.kind in (e.RAHI, e.MAKUTA):
            cues.append(Cue("float", space, text=str(event.amount), tone="fatal"))
        elif event.kind == e.WON:
            cues.append(Cue("float", space, text="Won", tone="good"))
        elif event.kind == e.FLIPPED:
            cues.append(Cue("vanish", space))
            out, bohrok = f"{names[event.origin]} wakes a Bohrok, and is out.", art.icon(art.paper(True))
            cues += [Cue("banner", "", text=out, tone="fatal", icon=bohrok)] if event.amount else []
        elif event.kind in (e.INFECTED, e.FREED):
            infected = event.kind == e.INFECTED
            words = f"{names[event.origin]} changes sides, and is now {'infected' if infected else 'free'}."
            tone: Tone = "fatal" if infected else "good"
            cues.append(Cue("banner", "", text=words, tone=tone, icon=art.pawn_icon(toa, infected)))
    return cues


def panel(events: Sequence[Event], names: Sequence[str]) -> Panel | None:
    blow = next((event for event in events if event.kind == e.STRUCK and event.place != NONE), None)
    if blow is None:
        return None
    toa, total = names[blow.origin], blow.amount + blow.subject
    defeat = next((event for event in events if event.kind == e.DEFEATED), None)
    foe = names[defeat.origin if defeat.origin != blow.origin else defeat.subject] if defeat else "To beat"
    rows = (
        ("Who", f"d{blow.detail}", "Bonus", "Total"),
        (toa, str(blow.amount), f"+{blow.subject}", str(total)),
        (foe, "", "", str(blow.place)),
    )
    wins, loses = total > blow.place, defeat or total < blow.place
    title = f"{toa} wins" if wins else f"{toa} loses" if loses else "A tie is not enough"
    return Panel(title, rows, die_icon(blow.amount, blow.detail), 1 if wins else 2)
