"""Games written as text, for the tests."""

import random
from pathlib import Path
from textwrap import dedent

from tinkertable.workshop.files import template
from tinkertable.workshop.game import game_in_text

TRIALS = Path(__file__).parents[1] / "workshop" / "trials"
#: A stranger's game with 400 actions, each of which has nearly all of the steps and events that one may.
SLOW = """
board of 20 by 20 squares
each player has 0 toil
action dawdle:
  choose a spot from cells
  repeat 3500 times: add 1 to your toil
"""


def game_of(text, **options):
    return game_in_text(dedent(text))(options)


def from_template(name, **options):
    return game_in_text(template(name))(options)


def trial(name, **options):
    return game_in_text((TRIALS / f"{name}.game").read_text(encoding="utf-8"))(options)


def names(state):
    return {state.action_name(action) for action in state.legal_actions()}


def after(game, *actions):
    state = game.new_state()
    for action in actions:
        state.play(action)
    return state


def board(state):
    """By cell: the kind, in capitals for the first seat."""
    return {
        cell: (str.upper if one["seat"] == 0 else str.lower)(one["kind"])
        for cell, one in state.view()["pieces"].items()
    }


def number(state, name, seat=0):
    view = state.view(seat)
    return (view["counters"] | view["players"][seat]["numbers"])[name]


def cards(state, pile, owner=None, seat=None):
    """Those that the seat knows, and a ? for each other."""
    [found] = [one for one in state.view(seat)["piles"] if (one["name"], one["seat"]) == (pile, owner)]
    known = [card["kind"] for card in found["cards"] for _ in range(card["count"])]
    return known + ["?"] * (found["size"] - len(known))


def random_game(game, seed, most=400):
    """Each state on the way, the last included."""
    state, dice = game.new_state(), random.Random(seed)
    for _ in range(most):
        yield state
        if state.actor is None:
            break
        state.apply(dice.choice(state.legal_actions()))
