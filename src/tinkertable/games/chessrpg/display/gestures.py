# tinkertable: compiled
"""The clicks that make each action, what it would do, and how it is animated."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from tinkertable.drawing.scene import Cue, Gesture, Tone
from tinkertable.engine.events import Event
from tinkertable.engine.listener import NONE
from tinkertable.games.chessrpg import events
from tinkertable.games.chessrpg.actions import PASS_FORM, SHIELD_FORM, SWAP_FORM
from tinkertable.games.chessrpg.board import castling_rook
from tinkertable.games.chessrpg.display.art import piece_icon
from tinkertable.games.chessrpg.pieces import KIND_NAMES, KING
from tinkertable.games.chessrpg.refusals import the_piece
from tinkertable.games.chessrpg.rules import ChessRPGState
from tinkertable.games.common.actions import form_of, origin_of, target_of
from tinkertable.games.common.squares import SQUARE_NAMES

_NO_EFFECT: tuple[str, str, Tone] = ("", "", "plain")


def gestures(state: ChessRPGState, action: int) -> list[Gesture]:
    form, target = form_of(action), target_of(action)
    if form == SWAP_FORM:
        kind = KIND_NAMES[origin_of(action)]
        hint = f"The bishop joins the dead, and the {kind} comes back at full health."
        icon = piece_icon(kind, state.mover)
        return [
            Gesture((SQUARE_NAMES[target],), f"Swap for {kind}", icon, hint, tone="unmarked", note="At full health")
        ]
    if state.pending_attack != NONE:
        return _answers(state, target if form == SHIELD_FORM else NONE)
    if form == PASS_FORM:
        return [Gesture((), "Pass", hint="You have nothing else to play.")]
    return _moves(state, origin_of(action), target, form)


def _answers(state: ChessRPGState, shield: int) -> list[Gesture]:
    attacker = origin_of(state.pending_attack)
    victim = state.victim_of(attacker, target_of(state.pending_attack))
    hit = victim if shield == NONE else shield
    kind, left = KIND_NAMES[state.kind_at(hit)], state.health_at(hit) - state.damage(attacker, hit)
    note = f"The {kind} keeps {left} health" if left > 0 else f"The {kind} dies"
    press = Gesture((), "Take the hit", piece_icon(kind, 1 - state.mover), _effect(state, attacker, hit)[0], note=note)
    if shield == NONE:
        return [press]
    pawn = SQUARE_NAMES[shield]
    press = replace(press, button=f"Shield with {pawn}")
    onto = Gesture((pawn, SQUARE_NAMES[victim]), hint=press.hint, mark="shield", tone="good")
    return [press, replace(press, clicks=(pawn,), tone="good"), onto]


def _moves(state: ChessRPGState, origin: int, target: int, promotion: int) -> list[Gesture]:
    clicks = SQUARE_NAMES[origin], SQUARE_NAMES[target]
    if state.kind_at(origin) == KING and abs(target - origin) == 2:
        rook = SQUARE_NAMES[castling_rook(origin, target)]
        return [Gesture(clicks, hint="Castle."), Gesture((clicks[0], rook), hint="Castle.", tone="unmarked")]
    victim = state.victim_of(origin, target)
    if victim == NONE and not promotion:
        return [_step(clicks)]
    hint, mark, tone = _NO_EFFECT if victim == NONE else _effect(state, origin, victim)
    if victim != NONE and state.shields_for(victim):
        hint += " A pawn may shield it."
    if not promotion:
        return [Gesture(clicks, hint=hint, mark=mark, tone=tone)]
    kind = KIND_NAMES[promotion]
    return [Gesture(clicks, f"Promote to {kind}", piece_icon(kind, state.mover), hint, mark, tone)]


@cache
def _step(clicks: tuple[str, str]) -> Gesture:
    return Gesture(clicks)


def _effect(state: ChessRPGState, attacker: int, victim: int) -> tuple[str, str, Tone]:
    damage, piece = state.damage(attacker, victim), the_piece(state, victim)
    left = state.health_at(victim) - damage
    if left > 0:
        return f"The {piece} would take {damage} damage and have {left} health left.", f"−{damage}", "hurt"
    return f"The {piece} would die.", "kill", "fatal"


def animate(happened: Sequence[Event]) -> list[Cue]:
    cues = []
    for event in happened:
        place, origin = SQUARE_NAMES[event.place], SQUARE_NAMES[event.origin]
        match event.kind:
            case events.MOVE:
                cues.append(Cue("slide", place, origin))
            case events.ATTACK:
                cues.append(Cue("strike", place, origin))
            case events.SHIELD:
                cues.append(Cue("strike", origin, place))
            case events.WOUND | events.DEATH:
                tone: Tone = "hurt" if event.kind == events.WOUND else "fatal"
                cues.append(Cue("float", place, text=f"−{event.amount}", tone=tone))
                cues += [Cue("vanish", place)] if event.kind == events.DEATH else []
            case events.SWAP:
                cues += [Cue("vanish", place), Cue("appear", place)]
            case events.PROMOTION:
                cues.append(Cue("appear", place))
    return cues
