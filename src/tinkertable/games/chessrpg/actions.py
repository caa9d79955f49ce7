# tinkertable: compiled
"""The forms of action, and their names."""

from typing import Final

from mypy_extensions import i64

from tinkertable.games.chessrpg.pieces import LETTERS
from tinkertable.games.common.actions import form_of, origin_of, target_of
from tinkertable.games.common.squares import SQUARE_NAMES

#: A move or an attack. One that promotes has the new kind, 1 to 4, as its form.
PLAIN_FORM: Final = 0
#: The origin holds the kind that comes back.
SWAP_FORM: Final = 5
SHIELD_FORM: Final = 6
PASS_FORM: Final = 7
PASS: Final = PASS_FORM << 12
ACTION_SPACE: Final = PASS + 1


def name_of(action: i64) -> str:
    form, target = form_of(action), SQUARE_NAMES[target_of(action)]
    if form == PASS_FORM:
        return "pass"
    if form == SHIELD_FORM:
        return f"shield {target}"
    if form == SWAP_FORM:
        return f"{LETTERS[origin_of(action)].upper()}@{target}"
    move = SQUARE_NAMES[origin_of(action)] + target
    return move if form == PLAIN_FORM else move + LETTERS[form]
