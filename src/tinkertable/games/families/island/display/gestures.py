"""The clicks and buttons that make each action, with the odds as far as the actor may know them."""

from collections.abc import Sequence
from typing import Any

from tinkertable.drawing.dice import die_icon
from tinkertable.drawing.scene import Gesture
from tinkertable.drawing.svg import at
from tinkertable.engine.listener import NONE
from tinkertable.games.common.actions import argument_of, form_of
from tinkertable.games.families.island import names as n
from tinkertable.games.families.island import views
from tinkertable.games.families.island.bots import odds
from tinkertable.games.families.island.display import art, powers
from tinkertable.games.families.island.display.landscape import Chart, middle_of, offset, tile_picture, xy
from tinkertable.games.families.island.island import axial
from tinkertable.games.families.island.journey import Journey
from tinkertable.games.families.island.names import space_name
from tinkertable.games.families.island.quest import Quest


def gesture(state: Any, action: int, names: Sequence[str]) -> Gesture:
    """`names` are by Toa."""
    verb, argument = form_of(action), argument_of(action)
    match verb:
        case n.CHOOSE:
            turaga = f"Turaga {n.TURAGA_NAMES[argument]}" if isinstance(state, Quest) else ""
            return Gesture(button=n.TOA[argument], icon=art.pawn_icon(n.TOA[argument]), note=turaga)
        case n.MOVE:
            return _move(state, argument)
        case n.PLACE:
            return Gesture((space_name(argument),), tone="good")
        case n.LAY:
            return _lay(state, *divmod(argument, 6))
        case n.TAKE | n.DROP:
            return _token(state, verb, argument)
        case n.ROLL:
            sides = odds.own_might(state, state.turn).sides
            return Gesture(button=f"Roll the d{sides}", icon=die_icon(sides, sides))
        case n.JUMP:
            return Gesture(button="Jump anywhere", icon=art.icon(art.token("Kanohi", "Miru")), note="Spends the Miru")
        case n.LOOK:
            mask = art.icon(art.token("Kanohi", "Akaku"))
            return Gesture(button=f"Rob {names[state.toa[argument]]}", icon=mask, note="Spends the Akaku")
        case n.FIGHT | n.CHALLENGE | n.BATTLE:
            return _fight(state, verb, argument, names)
    return _PLAIN.get(verb) or Gesture(button="Take nothing" if state.phase != n.STOPPED else _pass_label(state))


_PLAIN = {
    n.DEAL: Gesture(button="Any", icon=die_icon(5)),
    n.SPOILS: Gesture(button="Take a Kanohi", icon=art.icon(art.back("Kanohi")), note="Unseen"),
    n.AUTO: Gesture(button="Lay my tiles for me"),
}


def _pass_label(state: Quest) -> str:
    return "Draw a tile" if state.is_open(state.pawns[state.turn]) else "Go on" if state.victorious else "End the turn"


def _percent(chance: float) -> str:
    return f"{min(max(chance, 0.01), 0.99) if 0 < chance < 1 else chance:.0%}"


def _die_and_bonus(might: odds.Might) -> str:
    return f"d{might.sides} + {might.bonus}" if might.bonus else f"d{might.sides}"


def _against_rahi(state: Quest, space: int) -> tuple[float, str]:
    might, strengths = odds.own_might(state, state.turn), odds.strengths_of(state, state.rahi[space])
    low, high = min(strengths), max(strengths)
    return might.beats(strengths), f"{_die_and_bonus(might)} against {low if low == high else f'{low} to {high}'}"


def _move(state: Journey, space: int) -> Gesture:
    clicks = (space_name(space),)
    if isinstance(state, Quest) and state.rahi[space] != NONE:
        chance, sums = _against_rahi(state, space)
        verb = "Fight" if state.halts(state.turn, space) else "You may fight"
        hint = f"{verb} the Rahi: {sums} wins {_percent(chance)}."
        return Gesture(clicks, hint=hint, mark=_percent(chance), tone="hurt" if chance >= 0.5 else "fatal")
    return Gesture(clicks, hint="Move here, and draw a tile." if state.is_open(space) else "", tone="good")


def _lay(state: Any, portal: int, meeting: int) -> Gesture:
    view, (cell, turn) = Journey.view(state), state.placement(portal, meeting)
    middle = middle_of(*axial(cell)) + Chart(view, state.rules).shift
    tile = state.rules.tiles[state.drawn]
    # A Rahi is drawn last, since it lies on top.
    backs = sorted(tile.marks, key=lambda mark: mark[1]) if isinstance(state, Quest) else []
    marks = [
        at(*xy(offset(place, turn)), art.back(n.BACKS[back])) for place, back in backs if state.quest_rules.totals[back]
    ]
    clicks = (space_name(portal),) if len(view["laying_at"]) > 1 else ()
    preview = at(*xy(middle), tile_picture(tile, turn), *marks, opacity=0.92)
    return Gesture(clicks, "Lay it", tone="good", preview=preview)


def _token(state: Quest, verb: int, number: int) -> Gesture:
    seat = state.actor
    assert seat is not None
    token, options = views.token_view(state, number, seat), state.quest_rules.source
    power = powers.power_of(token, n.TOA[state.toa[seat]], options)
    back = state.backs[number]
    full = verb == n.TAKE and len(state.hand(seat, back)) >= state.quest_rules.limits[back]
    note = " · ".join(filter(None, (power, "You must drop one" if full else "")))
    button = f"{n.VERBS[verb].capitalize()} {powers.name_of(token)}"
    return Gesture(button=button, icon=art.icon(powers.picture_of(token, options)), note=note)


def _fight(state: Any, verb: int, other: int, names: Sequence[str]) -> Gesture:
    might = odds.own_might(state, state.turn)
    if verb == n.FIGHT:
        chance, sums = _against_rahi(state, state.pawns[state.turn])
        return Gesture(button="Fight the Rahi", note=f"{_percent(chance)}: {sums}")
    if verb == n.CHALLENGE:
        strengths = state.makutas_strengths()
        sums = f"{_die_and_bonus(might)} against {strengths[0]} to {strengths[-1]}"
        return Gesture(button="Challenge Makuta", note=f"{_percent(might.beats(strengths))}: {sums}")
    toa, shown = n.TOA[state.toa[other]], odds.shown_might(state, other)
    sums = f"{_percent(might.outrolls(shown))}: {_die_and_bonus(might)} against {_die_and_bonus(shown)}"
    note = f"{sums}, if it hides nothing new" if state.hand(other) else sums
    return Gesture(
        button=f"Battle {names[state.toa[other]]}", icon=art.pawn_icon(toa, bool(state.team(other))), note=note
    )
