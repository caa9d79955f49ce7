"""The lab's probes by themselves, without the hundreds of ordinary games that a playtest plays first."""

from contextlib import contextmanager
from dataclasses import replace

from tinkertable.lab.plan import plans_for
from tinkertable.lab.probes.appraisal import appraise
from tinkertable.lab.probes.hunt import hunt
from tinkertable.lab.probes.testbed import Testbed
from tinkertable.lab.training.runner import TrainingRunner


@contextmanager
def _testbed(game, games, workers):
    plan, weaker = plans_for(game, None, games, 1, None, None, None)
    with TrainingRunner(workers, {}) as runner:
        run = runner.play("Trained", replace(plan, games=12, training=min(plan.training, 0.1)))
        yield Testbed(runner, run, plan.effort), weaker


def exploits_in(game, games=100, workers=1):
    with _testbed(game, games, workers) as (testbed, weaker):
        ordinary = testbed.runner.play("Easy", replace(weaker, games=60))
        return [one.finding() for one in hunt(testbed, ordinary).exploits]


def worths_in(game, games=100):
    with _testbed(game, games, 1) as (testbed, _):
        return {one.thing.name: one for one in appraise(testbed)}
