"""Playing any game by names."""

import pytest

import tinkertable as tt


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
