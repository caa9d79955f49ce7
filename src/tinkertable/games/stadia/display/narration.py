"""The log's sentences, a battle's sums, and the questions put to a player."""

from collections.abc import Sequence
from typing import Any

from tinkertable.drawing.dice import die_icon
from tinkertable.drawing.scene import Panel
from tinkertable.engine.events import Event
from tinkertable.games.common.squares import SQUARE_NAMES
from tinkertable.games.stadia import events
from tinkertable.games.stadia.elements import BATTLE_TABLES, ELEMENTS
from tinkertable.games.stadia.options import StadiaOptions


def narrate(happened: Sequence[Event], options: StadiaOptions, names: Sequence[str]) -> str:
    return " ".join(filter(None, (_sentence(event, happened, options, names[event.seat]) for event in happened)))


def _sentence(event: Event, happened: Sequence[Event], options: StadiaOptions, side: str) -> str:
    figure, place = options.roster[event.subject], SQUARE_NAMES[event.place]
    kinds = {other.kind for other in happened}
    match event.kind:
        case events.ROLL_OFF:
            tie = " too, so both roll again" if event.amount == event.detail else ""
            return f"{side} rolls a {event.amount}{tie}."
        case events.FIRST_PICK | events.FIRST_MOVE:
            return f"{side} {'picks' if event.kind == events.FIRST_PICK else 'moves'} first."
        case events.PICK:
            return f"{side} picks {figure.name} ({figure.element.capitalize()})."
        case events.SWAP:
            return f"{side} swaps the two {ELEMENTS[event.subject].capitalize()} figures."
        case events.READY:
            return f"{side} is ready."
        case events.MOVE if events.WON in kinds:
            return f"{figure.name} takes {place}."
        case events.MOVE:
            return f"{side}'s {figure.name} moves from {SQUARE_NAMES[event.origin]} to {place}."
        case events.ATTACK:
            return f"{side}'s {figure.name} attacks {options.roster[event.detail].name} on {place}."
        case events.ADVANTAGE:
            foe = options.roster[event.detail]
            return f"{figure.element.capitalize()} has the advantage over {foe.element.capitalize()}."
        case events.DIE:
            return f"The die shows {event.amount}: {_stats(event.amount, options)}."
        case events.TOTAL if events.NO_SACRIFICE not in kinds:
            first = event == next(other for other in happened if other.kind == events.TOTAL)
            return f"{figure.name} has {event.amount}" + (" and" if first else ".")
        case events.SACRIFICE:
            return f"{side} sacrifices {figure.name} on {place}."
        case events.NO_SACRIFICE:
            return f"{side} makes no sacrifice."
        case events.TIE:
            return "It is a tie, so the die is rolled again."
        case events.STAND_OFF:
            return f"Every roll would tie, so {figure.name} goes back to {place}."
        case events.LOST:
            return f"{figure.name} is killed."
        case events.REVIVAL_READY:
            return f"{side} may now revive an Undead figure."
        case events.REVIVAL_LOST:
            return f"{side} has too many figures left, and loses the revival for good."
        case events.REVIVAL:
            return f"{side} revives {figure.name} on {place}."
        case events.NO_ACTION:
            return f"{side} has nothing to play, and passes."
    return ""


def _stats(face: int, options: StadiaOptions) -> str:
    return " and ".join(stat.capitalize() for stat in BATTLE_TABLES[options.battle_table][face - 1])


def panel(happened: Sequence[Event], options: StadiaOptions) -> Panel | None:
    totals = [event for event in happened if event.kind == events.TOTAL]
    if not totals:
        return None
    face = totals[0].detail
    stats = BATTLE_TABLES[options.battle_table][face - 1]
    amounts = {(event.kind, event.seat): event.amount for event in happened}
    named = {events.ELEMENT_BONUS: "Element", events.SACRIFICE_BONUS: "Sacrifice"}
    bonuses = [kind for kind in named if amounts.get((kind, 0)) or amounts.get((kind, 1))]
    rows = [("Figure", *(stat.capitalize() for stat in stats), *(named[kind] for kind in bonuses), "Total")]
    for total in totals:
        figure = options.roster[total.subject]
        extra = [f"+{amount}" if (amount := amounts.get((kind, total.seat))) else "–" for kind in bonuses]
        rows.append((figure.name, *(str(getattr(figure, stat)) for stat in stats), *extra, str(total.amount)))
    winner = next((row for row, total in enumerate(totals, start=1) if (events.WON, total.seat) in amounts), None)
    return Panel(f"Rolled {face}: {_stats(face, options)}", tuple(rows), die_icon(face), winner)


def prompt(view: dict[str, Any], options: StadiaOptions) -> str:
    if view["phase"] == "draft":
        return f"Pick a figure. Your team needs {'two' if options.size == 'big' else 'one'} of each element."
    if view["phase"] == "arranging":
        return "Before play, you may swap the two figures of any element."
    battle = view["battle"]
    if battle is None:
        ready = view["teams"][view["turn"]]["revival"] == "ready"
        return "Instead of moving, you may revive an Undead figure: choose a square on your back row." if ready else ""
    if battle["asked"] is None:
        return ""
    attacks = battle["asked"] == view["turn"]
    name, lead = view["board"][battle["from" if attacks else "on"]]["name"], battle["margin"] * (1 if attacks else -1)
    bonus = options.bonus.sacrifice * len(BATTLE_TABLES[options.battle_table][view["die"] - 1])
    if lead > (bonus if battle["defender_follows"] else 0):
        return f"{name} wins without a sacrifice."
    if -lead > bonus:
        return f"{name} is losing, and a sacrifice would not be enough."
    standing = "is ahead, but may be answered" if lead > 0 else "is losing" if lead < 0 else "is level"
    return f"{name} {standing}. To add {bonus}, choose another of your figures to sacrifice."
