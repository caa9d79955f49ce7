"""Playing any game by names."""

import pytest

import tinkertable as tt
from tinkertable.bots.saved import SavedBot
from tinkertable.engine.registry import loaded
from tinkertable.lab.plan import plan_for
from tinkertable.lab.reports.playtest import Report
from tinkertable.lab.running.runner import Runner


def after(state, *names):
    for name in names:
        state.play(name)
    return state


def names(state, prefix=""):
    return {name for name in map(state.action_name, state.legal_actions()) if name.startswith(prefix)}


def refusal(state, name):
    before = state.key()
    with pytest.raises(tt.IllegalAction) as refused:
        state.play(name)
    assert state.key() == before
    return str(refused.value)


def bout(game, bots, games):
    """A playtest without its trial of skill, which may take more games than were asked for."""
    with Runner(1, {}) as runner:
        return Report(runner.play("Bout", plan_for(loaded(game), bots, games, 1, None, None, None)))


def untrained(name, folder):
    """The file of a bot with a game's starting weights, for a test that new shipped weights must not upset."""
    SavedBot(game=name).write(path := folder / "untrained.json")
    return path
