"""Positions between turns as text: one fact to a line, such as "d1: sun Spyro"."""

from tinkertable.common.errors import InvalidPosition, quoted, suggestion
from tinkertable.engine.listener import NONE
from tinkertable.games.common.notation import choice_in, index_of, number_in, split_facts
from tinkertable.games.common.squares import SQUARE_NAMES, SQUARES, each
from tinkertable.games.stadia.elements import ELEMENTS, LIFE, MAGIC, SIDE_NAMES, UNDEAD
from tinkertable.games.stadia.figures import Figures
from tinkertable.games.stadia.position import READY_TO_USE, REVIVAL_NAMES, TURN, WAITING
from tinkertable.games.stadia.views import dead_of

_SIDES = tuple(name.lower() for name in SIDE_NAMES)
_FACTS = ("turn", "sun revival", "moon revival", "quiet turns", "just passed")


def write(state: Figures) -> str:
    if state.phase != TURN or state.outcome is not None:
        raise InvalidPosition("A position can be written only between turns, once the figures are set up.")
    lines = []
    for side, name in enumerate(_SIDES):
        places = {state.figure_at(square): SQUARE_NAMES[square] for square in each(state.figures(side))}
        places |= dict.fromkeys(dead_of(state, side), "dead")
        lines += [f"{places[figure]}: {name} {state.rules.names[figure]}" for figure in state.team_of(side)]
        lines.append(f"{name} revival: {REVIVAL_NAMES[state.revival(side)]}")
    lines += [f"turn: {_SIDES[state.mover]}", f"quiet turns: {state.quiet_turns}"]
    return "\n".join(lines + ["just passed: yes"] * state.just_passed)


def read(state: Figures, text: str) -> None:
    facts, figures = split_facts(text, _FACTS)
    for line in figures:
        _read_figure(state, line)
    state.phase = TURN
    state.mover = state.first_mover = choice_in(facts, "turn", _SIDES)
    state.quiet_turns = number_in(facts, "quiet turns") if state.rules.quiet_limit else 0
    state.just_passed = bool(choice_in(facts, "just passed", ("no", "yes")))
    for side, name in enumerate(_SIDES):
        if not state.squares_of(side, MAGIC):
            raise InvalidPosition(f"{SIDE_NAMES[side]} needs a Magic figure on the board.")
        standing = choice_in(facts, f"{name} revival", REVIVAL_NAMES)
        if standing == READY_TO_USE and state.squares_of(side, UNDEAD) | state.squares_of(side, LIFE):
            raise InvalidPosition(f"{SIDE_NAMES[side]} cannot revive while an Undead or Life figure stands.")
        state.set_revival(side, standing)
        if standing == WAITING:
            state.settle_revival(side)


def _read_figure(state: Figures, line: str) -> None:
    place, _, rest = (part.strip() for part in line.partition(":"))
    place, (side_name, _, name) = place.casefold(), " ".join(rest.split()).partition(" ")
    if place not in (*SQUARES, "dead") or side_name.casefold() not in _SIDES:
        raise InvalidPosition(
            f"{quoted(line)} cannot be read. Write “d1: sun Spyro”, “dead: moon Hex” or “turn: moon”."
        )
    names, side = state.rules.names, _SIDES.index(side_name.casefold())
    figure = index_of(name, names)
    if figure is None:
        raise InvalidPosition(f"The roster has no {quoted(name)}. {suggestion(name, names)}")
    element = state.rules.elements[figure]
    if state.owner_of(figure) != NONE:
        raise InvalidPosition(f"{names[figure]} is given twice.")
    if not state.needs(side, element):
        raise InvalidPosition(f"{SIDE_NAMES[side]} has too many {ELEMENTS[element].capitalize()} figures.")
    state.enlist(side, figure)
    if place == "dead":
        return
    if state.figure_at(SQUARES[place]) != NONE:
        raise InvalidPosition(f"Two figures stand on {place}.")
    state.place(SQUARES[place], side, figure)
