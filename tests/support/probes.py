"""The lab's probes by themselves, without the hundreds of ordinary games that a playtest plays first."""

from contextlib import contextmanager
from dataclasses import replace

from tinkertable.lab.plan import plans_for
from tinkertable.lab.probes.appraisal import appraise
from tinkertable.lab.probes.hunt import hunt
from tinkertable.lab.probes.setting import Setting
from tinkertable.lab.training.runner import TrainingRunner


@contextmanager
def _setting(game, games, workers):
    plan, weaker = plans_for(game, None, games, 1, None, None, None)
    with TrainingRunner(workers, {}) as runner:
        run = runner.play("Trained", replace(plan, games=12, training=min(plan.training, 0.1)))
        yield Setting(runner, run, plan.effort), weaker


def exploits_in(game, games=100, workers=1):
    with _setting(game, games, workers) as (setting, weaker):
        ordinary = setting.runner.play("Easy", replace(weaker, games=60))
        return [one.finding() for one in hunt(setting, ordinary).exploits]


def worths_in(game, games=100):
    with _setting(game, games, 1) as (setting, _):
        return {one.thing.name: one for one in appraise(setting)}
