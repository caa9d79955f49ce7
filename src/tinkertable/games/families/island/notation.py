"""Actions by name, and why a name cannot be played. Both go only by what the actor may know."""

from typing import Any

from tinkertable.common.errors import counted, quoted
from tinkertable.games.common.actions import argument_of, form_of
from tinkertable.games.families.island import names as n
from tinkertable.games.families.island.names import face_name, space_name, symbols_of
from tinkertable.games.families.island.rulebook import FAR
from tinkertable.games.families.island.tiles import LETTERS

_WAITING_FOR = {
    n.CHOOSING_TOA: "Choose a Toa first, such as “toa Tahu”.",
    n.STARTING_TURN: "Roll first.",
    n.LAYING: "Lay the tile first.",
    n.DROPPING: "Drop a token first, to make room.",
    n.STOPPED: "You have moved this turn.",
}
_REQUIREMENTS = {
    "jump": "A jump needs a Miru, and replaces the roll.",
    "akaku": "That needs an Akaku, and an opponent with tokens on your space.",
    "challenge": "That needs an entrance of the Temple and its three keys, and cannot follow a jump.",
    "battle": "That needs an opponent on your space, and no Rahi to fight. It is once a turn, never after a jump.",
}


def name_of(state: Any, action: int) -> str:
    verb, argument = form_of(action), argument_of(action)
    return f"{n.VERBS[verb]} {_argument_name(state, verb, argument)}".strip()


def _argument_name(state: Any, verb: int, argument: int) -> object:
    match verb:
        case n.CHOOSE:
            return n.TOA[argument]
        case n.MOVE | n.PLACE:
            return space_name(argument)
        case n.TILE:
            return state.rules.tiles[argument].name
        case n.LAY:
            return f"{space_name(argument // 6)} {LETTERS[argument % 6]}"
        case n.TAKE | n.DROP | n.LOSE:
            return f"{n.BACKS[state.backs[argument]].lower()} {argument + 1}"
        case n.DRAW:
            return face_name(argument)
        case n.LOCK:
            return " ".join(symbols_of(argument))
        case n.FLIP:
            return "coloured" if argument else "white"
    return argument if verb in (n.FACE, n.LOOK, n.BATTLE) else ""


def why_not(state: Any, name: str) -> str:
    verb, _, rest = name.casefold().partition(" ")
    if verb == "move" and state.phase == n.MOVING:
        return _why_not_there(state, rest)
    if verb == "move":
        return _WAITING_FOR.get(state.phase, "")
    if verb == "toa" and state.phase == n.CHOOSING_TOA and rest.capitalize() in n.TOA:
        return f"{rest.capitalize()} is taken."
    return _REQUIREMENTS.get(verb, "")


def _why_not_there(state: Any, name: str) -> str:
    space = next((one for one in state.spaces() if space_name(one) == name), None)
    if space is None:
        return f"The island has no space {quoted(name)}. A space is a tile's number and a letter, such as 1g."
    if space == state.pawns[state.turn]:
        return "You must move at least one space."
    if getattr(state, "jumped", False):
        return "A jump cannot start a fight."
    distance = state.distances(state.turn, state.pawns[state.turn], FAR)[space]
    if distance > state.roll:
        return f"{name} is {counted(distance, 'space')} away by the shortest open way, and you rolled {state.roll}."
    return f"You must stop on a token, and {name} has none."
