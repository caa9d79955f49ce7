"""What every probe starts from: a trained bot, a survey of the game, and how many games it can afford."""

from dataclasses import replace

from propcache import cached_property

from tinkertable.bots.levels import TRAINED
from tinkertable.bots.saved import SavedBot
from tinkertable.lab.analysis.measures import Measures
from tinkertable.lab.plan import Plan
from tinkertable.lab.probes.survey import Survey
from tinkertable.lab.running.playout import play_games
from tinkertable.lab.running.runner import Runner
from tinkertable.lab.statistics import mean
from tinkertable.lab.tally import Tally
from tinkertable.lab.training.coach import Coach

#: In units of work, which are roughly microseconds in a small game in Python.
_A_MINUTE, _FOR_AN_ACTION, _FOR_PLAYING_OUT, _FOR_GUESSING = 60_000_000, 50, 1_200, 5_000
_MOST_GAMES = 12_000


class Unlisted:
    """Ordinary games, which a run's CSV leaves out."""

    def play(self, plan: Plan, first: int, count: int) -> Tally:
        return play_games(plan, first, count)

    def __repr__(self) -> str:
        return "unlisted"


class Testbed:
    def __init__(self, runner: Runner, run: Measures, effort: float) -> None:
        """`run` is between trained bots."""
        self.runner, self.run, self.effort = runner, run, effort
        self.plan = replace(run.plan.afresh(4), precision=None)
        self.game, self.even = self.plan.game, run.even()
        self.coach = Coach(runner, self.plan)
        self.length = max(1.0, mean(run.tally.lengths))

    @property
    def trained(self) -> SavedBot:
        return self.plan.saved[TRAINED]

    @cached_property
    def survey(self) -> Survey:
        return Survey(self.plan)

    @cached_property
    def games(self) -> float:
        """How many games between hasty bots take about a minute of one core. It is counted, so a seed decides it."""
        game = self.game
        if weights := game.weights:
            return self.effort * weights.usual_games * min(1, weights.usual_length / self.length)
        searching = _FOR_AN_ACTION * (1 + self.survey.actions / max(1, self.survey.decisions))
        each = _FOR_GUESSING if game.has_secrets else _FOR_PLAYING_OUT if game.judge is None else searching
        return self.effort * min(_MOST_GAMES, _A_MINUTE / (self.length * each))
