"""A trick in words."""

from tinkertable.bots.saved import Habit
from tinkertable.bots.traits import BLANK, taken_apart
from tinkertable.common.errors import listed, quoted
from tinkertable.lab.probes.bouts import Trick
from tinkertable.lab.probes.testbed import Testbed


def in_words(trick: Trick, testbed: Testbed) -> str:
    kinds: dict[str, list[str]] = {}
    for flag, _, kind in (habit.trait.partition(": ") for habit in trick if habit.stance == "keep"):
        kinds.setdefault(flag.replace("_", " "), []).append(kind or "side")
    kept = [f"keep your {listed(own)} {flag}" for flag, own in kinds.items()]
    return listed([*kept, *(_habit(habit, testbed) for habit in trick if habit.stance != "keep")])


def _habit(habit: Habit, testbed: Testbed) -> str:
    sort, _, detail = habit.trait.partition(" ")
    if habit.stance in ("always", "never"):
        return f"{habit.stance} {_deed(sort, detail, testbed)}"
    name = _usual_name(detail, testbed)
    if taken_apart(name).is_a_rank:
        return f"always go as far {'forward' if habit.stance == 'highest' else 'back'} as you can, as in {quoted(name)}"
    return f"always take the {habit.stance} number in a choice like {quoted(name)}"


def _deed(sort: str, detail: str, testbed: Testbed) -> str:
    if sort == "word":
        return f"choose an action with {quoted(detail)} in it"
    if sort in ("is", "like"):
        name = detail if sort == "is" else _usual_name(detail, testbed)
        is_one_of_many = sort == "like" and BLANK in detail
        return f"make a move like {quoted(name)}" if is_one_of_many else f"choose {quoted(name)}"
    game, (event, _, subject) = testbed.game, detail.partition(": ")
    if sort == "causes":
        return f"choose what brings {quoted(event)} to an enemy"
    number, kind = next((number, kind) for number, kind in enumerate(game.events) if kind.name in (event, detail))
    if verb := next((one.verb for one in game.statistics.repertoires if one.kind == number and subject), None):
        return f"have {subject} {verb}"
    return f"choose what leads to {quoted(kind.ability or kind.name)}"


def _usual_name(shape: str, testbed: Testbed) -> str:
    return testbed.survey.names[shape].most_common(1)[0][0]
