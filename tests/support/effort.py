"""How hard the random tests try. EFFORT=10 makes them about ten times as long, on other examples each time."""

import os
import random

from tinkertable.engine.rng import Rng
from tinkertable.lab.checking.walks import Walker

TIMES = int(os.environ.get("EFFORT", "1"))


def seeded(seed):
    return seed if TIMES == 1 else random.randrange(1 << 30)


def spot_check(game, decisions=None, seed=1):
    """One game of the conformance check, which examines only a sample of its positions unless effort is asked for."""
    seed, decisions = seeded(seed), decisions or game.max_decisions
    print(f"seed {seed}")
    return Walker(game, decisions, examined=1 if TIMES == 1 else decisions).walk(Rng(seed))
