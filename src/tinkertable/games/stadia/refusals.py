"""Why an action is refused, in the game's words. Asked only about an illegal one."""

import re

from tinkertable.common.errors import quoted, suggestion
from tinkertable.engine.listener import NONE
from tinkertable.engine.state import CHANCE
from tinkertable.games.common.notation import index_of
from tinkertable.games.common.refusals import BY_VARIANT
from tinkertable.games.common.squares import SQUARE_NAMES, SQUARES, bit
from tinkertable.games.stadia.elements import ELEMENTS, SIDE_NAMES, UNDEAD
from tinkertable.games.stadia.figures import Figures
from tinkertable.games.stadia.patterns import moves_in_words
from tinkertable.games.stadia.position import ARRANGING, BATTLE, DRAFT


def why_not(state: Figures, name: str) -> str:
    verb, _, rest = name.partition(" ")
    verb = verb.casefold()
    if state.actor == CHANCE:
        return "The die must be rolled first: roll 1 to roll 6."
    if state.phase == DRAFT:
        return _pick(state, rest) if verb == "pick" else "The draft is not over. Pick a figure, as in “pick Spyro”."
    if state.phase == ARRANGING:
        if verb == "swap" and rest.casefold() in ELEMENTS:
            return f"Your {rest.capitalize()} figures have been swapped already, and each pair swaps only once."
        return "Before play you may only swap your two figures of an element, as in “swap fire”, or say “ready”."
    if state.phase == BATTLE:
        return _sacrifice(state, SQUARES.get(rest.casefold()) if verb == "sacrifice" else None)
    if move := re.fullmatch(r"([a-h][1-8])([a-h][1-8])", name.casefold()):
        return _move(state, SQUARES[move[1]], SQUARES[move[2]])
    if verb == "revive":
        return _revive(state, *rest.rpartition(" ")[::2])
    if verb == "sacrifice":
        return "A sacrifice is made only in a Magic figure's battle, after the roll."
    if verb == "pass":
        return "You may pass only when you have nothing else to play."
    return f"{quoted(name)} cannot be played now. Write a move like b2d4, or “revive Hex a1”."


def _pick(state: Figures, name: str) -> str:
    names = state.rules.names
    figure = index_of(name, names)
    if figure is None:
        return f"The roster has no {quoted(name)}. {suggestion(name, names)}"
    element = ELEMENTS[state.rules.elements[figure]].capitalize()
    share = f"two {element} figures" if state.rules.is_big else f"{element} figure"
    refusal = state.pick_refusal(state.mover, figure) or BY_VARIANT
    return refusal.format(name=names[figure], owner=SIDE_NAMES[state.owner_of(figure)], share=share)


def _sacrifice(state: Figures, square: int | None) -> str:
    side = state.actor or 0
    if square is None:
        return "The battle is not over. Sacrifice one of your other figures, or pass."
    if square == state.fighter_square(side):
        return f"{state.rules.names[state.figure_at(square)]} is in the battle, and cannot be its own sacrifice."
    return f"You can sacrifice only your own figures, and you have none on {SQUARE_NAMES[square]}."


def _move(state: Figures, origin: int, target: int) -> str:
    if state.figure_at(origin) == NONE:
        return f"There is no figure on {SQUARE_NAMES[origin]}."
    name, side, element = state.rules.names[state.figure_at(origin)], state.mover, state.element_at(origin)
    if state.side_at(origin) != side:
        return f"{name} is {SIDE_NAMES[1 - side]}'s, and it is {SIDE_NAMES[side]}'s turn."
    if not state.rules.reach(element, origin) & bit(target):
        moves = moves_in_words(getattr(state.rules.source.moves, ELEMENTS[element]))
        return f"{name} cannot reach {SQUARE_NAMES[target]}: {ELEMENTS[element].capitalize()} moves exactly {moves}."
    if state.figures(side) & bit(target):
        return f"{name} cannot land on a friend, and {state.rules.names[state.figure_at(target)]} is one."
    return BY_VARIANT


def _revive(state: Figures, name: str, square: str) -> str:
    side = state.mover
    if refusal := state.revival_refusal(side):
        return refusal.format(most=state.rules.revival_up_to)
    undead = [state.rules.names[figure] for figure in state.team_of(side) if state.rules.elements[figure] == UNDEAD]
    if name.casefold() not in map(str.casefold, undead):
        return f"Only one of your dead Undead figures can be revived. {suggestion(name, undead)}"
    return f"A figure is revived on an empty square of your back row, and {quoted(square)} is not one."
