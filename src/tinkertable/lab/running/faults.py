"""When a game's own code raises: a record that makes it happen again."""

from tinkertable.bots.levels import bot
from tinkertable.engine.records import Record
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import CHANCE
from tinkertable.lab.plan import Plan
from tinkertable.lab.running.playout import Playout
from tinkertable.lab.tally import Fault

_TRIES = 3_000
_MOST_DECISIONS_TRIED = 200_000


class GameFailed(Exception):
    """A game's code or a guest bot raised. Playing `record` again leads to it, and `details` has the traceback."""

    def __init__(self, message: str, record: Record, details: str) -> None:
        super().__init__(message, record, details)
        self.record, self.details = record, details

    def __str__(self) -> str:
        return str(self.args[0])


def failure(plan: Plan, fault: Fault) -> GameFailed:
    if fault.in_a_bot:
        message = f"{fault.in_a_bot} That was in game {fault.number + 1:,}, at the end of its record."
        return GameFailed(message, plan.record(fault.actions), fault.details)
    line = _line_that_fails(plan, fault.actions)
    record = plan.record(fault.actions if line is None else line)
    where = f"Its record fails after {len(record.actions):,} actions."
    if line is None:
        where = f"It happened while a bot thought about the position at the end of its record, with seed {plan.seed}."
    error = fault.details.strip().splitlines()[-1]
    message = f"The code of {plan.game.title} failed in game {fault.number + 1:,}, with {error.rstrip('.')}. {where}"
    return GameFailed(message, record, fault.details)


def _line_that_fails(plan: Plan, actions: tuple[int, ...]) -> tuple[int, ...] | None:
    """A bot may have met the fault in a line that it only imagined. Short random lines then look for it."""
    state = plan.first_state()
    try:
        for action in actions:
            state.apply(action)
        if state.actor is not None:
            state.chance_outcomes() if state.actor == CHANCE else state.legal_actions()
    except Exception:
        return actions
    players, dice, tried = [bot("random", 0)] * plan.game.players, Rng(0), 0
    for attempt in range(_TRIES):
        playout = Playout()
        try:
            playout.play(state.clone(), players, dice, 1 + attempt // 20)
        except Exception:
            return (*actions, *playout.listed())
        tried += playout.decisions
        if tried > _MOST_DECISIONS_TRIED:
            break
    return None
