"""How hard the random tests try. EFFORT=10 makes them about ten times as long, on other examples each time."""

import os
import random

import tinkertable as tt
from tinkertable.engine.rng import Rng
from tinkertable.lab.checking.steps import check_position, check_record, take_step

TIMES = int(os.environ.get("EFFORT", "1"))
#: Of the positions on a long walk, those that are examined.
SHARE = TIMES / 8


def seeded(seed):
    return seed if TIMES == 1 else random.randrange(1 << 30)


def spot_check(game, decisions, seed=1):
    """The conformance check on a sample of one game's positions, which reaches its late rules at little cost."""
    seed = seeded(seed)
    history, player, sampler = tt.History(game), tt.bot("random", seed), random.Random(seed)
    print(f"seed {seed}")
    while history.actor is not None and decisions:
        decisions -= history.actor != tt.CHANCE
        action = player.choose(history.state)
        if not history.steps or sampler.random() < SHARE:
            check_position(history, Rng(sampler.getrandbits(60)))
            take_step(history, action)
        else:
            history.play(history.state.action_name(action))
    check_position(history, Rng(seed))
    check_record(history)
