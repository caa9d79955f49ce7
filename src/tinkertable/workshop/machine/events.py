"""What can happen in a game that is written as text. Each action and trigger adds a kind of its own."""

from typing import Final

from tinkertable.engine.events import EventKinds

_kinds = EventKinds()
# The seat is the thing's owner, the subject its kind, and the place its cell.
#: The amount is its cost.
PLACED: Final = _kinds.add("place")
MOVED: Final = _kinds.add("move")
#: Of the attacker. The amount is the damage, the place and the detail are the victim's cell and kind.
HIT: Final = _kinds.add("hit")
#: The amount is the health that it has left.
HURT: Final = _kinds.add("hurt")
DIED: Final = _kinds.add("die", reveals=True)
KILLED: Final = _kinds.add("kill", is_the_goal=True)
#: The detail is the new kind, or the new owner.
TRANSFORMED: Final = _kinds.add("transform")
GIVEN: Final = _kinds.add("give")
# The place is a pile. The origin is a pile too, or else `on_board` of a cell.
PUT: Final = _kinds.add("put", reveals=True)
DREW: Final = _kinds.add("draw")
PLAYED: Final = _kinds.add("play", reveals=True)
SWAPPED: Final = _kinds.add("swap")
#: The origin has a bit for each viewer.
SHOWN: Final = _kinds.add("show", reveals=True)
#: The amount is the face, and the origin the number of faces.
ROLLED: Final = _kinds.add("roll")
# The origin is the counter's number, the amount its new value and the detail its old one. The place is whose it is.
COUNTED: Final = _kinds.add("count")
HIDDEN: Final = _kinds.add("keep a secret")
REVEALED: Final = _kinds.add("reveal", reveals=True)
OUT: Final = _kinds.add("out")
PASSED: Final = _kinds.add("pass")
#: The amount is the action's code without its secrets, as it is in an action's own kind of event.
CHOSE: Final = _kinds.add("choose")
#: The origin is the number of the words.
SAID: Final = _kinds.add("say")
#: The subject is the kind that an action was done with.
USED: Final = _kinds.add("use")
#: Only in a traced program. The origin is a line that has run, or the number of something that is left unsaid.
TRACED: Final = _kinds.add("trace")
UNSAID: Final = _kinds.add("unsaid")
KINDS: Final = _kinds.all


def on_board(cell: int) -> int:
    """A cell as the origin of something that goes into a pile, and back again."""
    return -2 - cell
