"""The clicks that make each action, what it would do, and how it is animated."""

from collections.abc import Sequence

from tinkertable.drawing.dice import die_icon
from tinkertable.drawing.scene import Cue, Gesture, Tone
from tinkertable.engine.events import Event
from tinkertable.engine.listener import NONE
from tinkertable.games.common.actions import origin_of, target_of
from tinkertable.games.common.squares import SQUARE_NAMES, each
from tinkertable.games.stadia import events
from tinkertable.games.stadia.actions import PASS, READY, SACRIFICE, SWAP, figure_of, revival_square
from tinkertable.games.stadia.display.art import emblem_icon
from tinkertable.games.stadia.elements import ELEMENTS, MAGIC
from tinkertable.games.stadia.position import ARRANGING, BATTLE, DRAFT, LOST_FOR_GOOD, READY_TO_USE
from tinkertable.games.stadia.rules import StadiaState


def gestures(state: StadiaState, action: int) -> list[Gesture]:
    names = state.rules.names
    if state.phase == DRAFT:
        by_card = Gesture((names[figure_of(action)],), hint=f"Pick {names[figure_of(action)]}.", tone="unmarked")
        policy = state.game.weights.untrained.policy if state.game.weights else None
        if policy is None or action not in policy.proposals(state)[:1]:
            return [by_card]
        hint = "Takes the best figure left, each time."
        return [by_card, Gesture(button="Finish the draft for me", hint=hint, repeats=True)]
    if state.phase == ARRANGING:
        return [Gesture(button="Ready")] if action == READY else _swaps(state, action - SWAP)
    if state.phase == BATTLE:
        return [_answer(state, action)]
    if action == PASS:
        return [Gesture(button="Pass", hint="You have nothing else to play.")]
    if action > PASS:
        name, square = names[figure_of(action)], SQUARE_NAMES[revival_square(action)]
        hint = f"Spend your turn to revive an Undead figure on {square}."
        return [Gesture((square,), f"Revive {name}", emblem_icon("undead"), hint, "revive", "good")]
    origin, target = origin_of(action), target_of(action)
    clicks = SQUARE_NAMES[origin], SQUARE_NAMES[target]
    return [Gesture(clicks) if state.figure_at(target) == NONE else _attack(state, origin, target, clicks)]


def _swaps(state: StadiaState, element: int) -> list[Gesture]:
    one, other = (SQUARE_NAMES[square] for square in each(state.squares_of(state.mover, element)))
    hint = f"Swap your two {ELEMENTS[element].capitalize()} figures. Each pair swaps only once."
    return [Gesture(clicks, hint=hint, mark="swap", tone="good") for clicks in ((one, other), (other, one))]


def _answer(state: StadiaState, action: int) -> Gesture:
    side = state.actor or 0
    attacker, defender = state.figure_at(state.attacker_square), state.figure_at(state.battle_square)
    attacks, other = side == state.mover, state.has_sacrificed(1 - side)
    flags = (action != PASS, other) if attacks else (other, action != PASS)
    lead = state.margin(attacker, defender, state.face, *flags) * (1 if attacks else -1)
    name = state.rules.names[attacker if attacks else defender]
    note = f"{name} {'wins' if lead > 0 else 'loses' if lead < 0 else 'ties'}"
    if state.defender_follows():
        note += ", so far"
    if action == PASS:
        return Gesture(button="No sacrifice", note=note, automatic=not _is_worth_asking(state, side))
    square = action - SACRIFICE
    figure, icon = state.rules.names[state.figure_at(square)], emblem_icon(ELEMENTS[state.element_at(square)])
    note += _side_effects(state, side, square)
    hint = f"If you sacrifice {figure}, {note}."
    return Gesture((SQUARE_NAMES[square],), f"Sacrifice {figure}", icon, hint, tone="hurt", note=note)


def _is_worth_asking(state: StadiaState, side: int) -> bool:
    """Whether a sacrifice could change who wins, or would make the revival ready."""
    attacker, defender = state.figure_at(state.attacker_square), state.figure_at(state.battle_square)
    for theirs in {state.has_sacrificed(1 - side), state.has_sacrificed(1 - side) or state.defender_follows()}:
        flags = [(ours, theirs) if side == state.mover else (theirs, ours) for ours in (False, True)]
        margins = [int(state.margin(attacker, defender, state.face, *both)) for both in flags]
        if len({(margin > 0, margin < 0) for margin in margins}) > 1:
            return True
    offered = [action - SACRIFICE for action in state.legal_actions() if action != PASS]
    return any(_without(state, square).revival(side) == READY_TO_USE != state.revival(side) for square in offered)


def _without(state: StadiaState, square: int) -> StadiaState:
    after = state.clone()
    after.remove(square, events.SACRIFICE)
    return after


def _side_effects(state: StadiaState, side: int, square: int) -> str:
    """What a sacrifice would give up besides the figure."""
    after = _without(state, square)
    costs = {
        "you lose the revival for good": after.revival(side) == LOST_FOR_GOOD != state.revival(side),
        "it is your other Magic figure": state.element_at(square) == MAGIC,
        "no sacrifice after it": not after.can_sacrifice(state.fighter_square(side)),
    }
    return "".join(f"; {cost}" for cost, holds in costs.items() if holds)


def _attack(state: StadiaState, origin: int, target: int, clicks: tuple[str, str]) -> Gesture:
    """The odds with a sacrifice assume that it is always made, which wins as often as making it only when it helps."""
    attacker, defender = state.figure_at(origin), state.figure_at(target)

    def chance(by_attacker: bool, by_defender: bool) -> str:
        wins, losses = map(int, state.odds(attacker, defender, by_attacker, by_defender))
        decided = wins + losses
        return f"{wins} in {decided} ({wins / decided:.0%})" if decided else "none, as every roll ties"

    hint = f"{state.rules.names[attacker]}'s chance against {state.rules.names[defender]}: {chance(False, False)}."
    ours, theirs = state.can_sacrifice(origin), state.can_sacrifice(target)
    hint += f" With your sacrifice: {chance(True, False)}." if ours else ""
    hint += f" Against a sacrifice: {chance(False, True)}." if theirs else ""
    hint += f" If both sacrifice: {chance(True, True)}." if ours and theirs else ""
    wins, losses = map(int, state.odds(attacker, defender, False, False))
    tone: Tone = "good" if wins > losses else "fatal" if wins < losses else "hurt"
    mark = f"{wins / (wins + losses):.0%}" if wins + losses else "tie"
    return Gesture(clicks, hint=hint, mark=mark + "*" * (ours or theirs), tone=tone)


def animate(happened: Sequence[Event], names: Sequence[str]) -> list[Cue]:
    cues = []
    for event in happened:
        place, origin = SQUARE_NAMES[event.place], SQUARE_NAMES[event.origin]
        match event.kind:
            case events.PICK:
                cues.append(Cue("appear", names[event.subject]))
            case events.MOVE:
                cues.append(Cue("slide", place, origin))
            case events.SWAP:
                cues += [Cue("slide", place, origin), Cue("slide", origin, place)]
            case events.ATTACK:
                cues.append(Cue("strike", place, origin))
            case events.DIE:
                cues.append(Cue("float", place, icon=die_icon(event.amount)))
            case events.LOST | events.SACRIFICE:
                cues.append(Cue("vanish", place))
            case events.REVIVAL:
                cues.append(Cue("appear", place))
    return cues
