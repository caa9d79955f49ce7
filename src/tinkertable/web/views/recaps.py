"""What happened to a player during a long turn of the others."""

import re

from tinkertable.common.errors import counted
from tinkertable.engine.state import CHANCE
from tinkertable.tables.table import Table
from tinkertable.web.schemas.frames import Recap

#: Fewer of the others' decisions than this are easily followed as they are played.
_LONG = 5
_MOST_LINES = 4


def recap_for(table: Table, seat: int) -> Recap | None:
    """For a seat that is to decide, until it has begun its own turn."""
    history, game = table.history, table.named_game
    own, others, since = 0, 0, len(history.steps)
    for number in reversed(range(len(history.steps))):
        actor = history.steps[number].actor
        if actor == seat:
            own += not others
            # A decision that played itself, such as a roll, does not begin the turn.
            if others or own > game.table_style.plays_forced_decisions:
                break
        elif actor != CHANCE:
            others, since = others + 1, number
    if not others or (others < _LONG and not game.table_style.has_long_turns):
        return None
    steps = history.steps[since:]
    steps = steps[: next((number for number, step in enumerate(steps) if step.actor == seat), None)]
    if game.animation.recap:
        lines = [*game.animation.recap([event for step in steps for event in step.events_for(seat)], seat)]
    else:
        name = re.compile(rf"(?<!\w){re.escape(table.name_of(seat))}(?!\w)")
        lines = [*filter(name.search, (history.sentence(step, seat, game) for step in steps))][-_MOST_LINES:]
    if not lines and others < _LONG:
        return None
    return {"since": since, "lines": lines or [f"The others made {counted(others, 'move')}."]}
