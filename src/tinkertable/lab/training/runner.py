"""A whole training, and a runner that first trains the bot `trained` for each plan that has it."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from tinkertable.bots.levels import TRAINED
from tinkertable.bots.saved import SavedBot
from tinkertable.bots.strategies import Styles, shipped_styles
from tinkertable.common.errors import Mistake
from tinkertable.lab.analysis.measures import Measures
from tinkertable.lab.plan import MOST_GAMES, Plan
from tinkertable.lab.running.runner import Runner
from tinkertable.lab.training.coach import Coach, Lessons, Stopped
from tinkertable.lab.training.named import NamedTraining
from tinkertable.lab.training.vocabulary import Vocabulary
from tinkertable.options.values import changes_in

USUAL_SEED = 1
FEWEST_GAMES = 100
_MOST_CACHED = 300
#: Games that decide whether a style is kept may run this many times as long as those that explore.
_LONGER_IN_A_MATCH = 2


class TrainingRunner(Runner):
    def play_together(
        self, stage: str, plans: Mapping[str, Plan], enough: Callable[[Measures], bool] | None = None
    ) -> list[Measures]:
        return super().play_together(stage, {title: self.ready(plan) for title, plan in plans.items()}, enough)

    def train(self, plan: Plan, games: int | None, seed: int, earlier: Styles | None = None) -> Lessons:
        """Under the plan's rules and from its start. `earlier` takes the place of the shipped styles."""
        game, wanted = plan.game, _wanted(plan, games, seed)
        lessons = Lessons(SavedBot(game=game.name, options=changes_in(game.options)))
        if (weights := game.weights) is None:
            # NumPy takes a while to load, and most runs have no use for it.
            from tinkertable.lab.training.general import GeneralTraining

            vocabulary = Vocabulary(wanted)
            coach = Coach(self, replace(wanted, games=games or _part_of(vocabulary.usual_games(), plan)))
            coach.played, run = vocabulary.games, GeneralTraining(coach, lessons, vocabulary).run
        else:
            budget = games or _part_of(weights.usual_games, plan)
            cap = min(plan.max_decisions, _LONGER_IN_A_MATCH * weights.longest_practice * game.players)
            most_decisions = None if games else budget * weights.usual_length
            coach = Coach(self, replace(wanted, games=budget, max_decisions=cap), most_decisions)
            styles = shipped_styles(game) if earlier is None else earlier
            run, lessons.had_a_head_start = NamedTraining(coach, lessons, styles).run, bool(styles)
        try:
            with self.shown_as_one("Training", coach.plan.games, coach.played):
                run()
        except (Stopped, KeyboardInterrupt):
            self.stopped = True
        lessons.budget, lessons.games, lessons.saw_an_end = coach.plan.games, coach.played, coach.saw_an_end
        if not self.stopped and earlier is None:
            _keep(self._place_of(wanted), lessons.bot)
        return lessons

    def ready(self, plan: Plan) -> Plan:
        """With its trained bot, if it has a seat for one."""
        if TRAINED not in plan.bots or TRAINED in plan.saved:
            return plan
        try:
            bot = SavedBot.read(self._place_of(_wanted(plan, None, plan.training_seed)))
        except Mistake:
            bot = self.train(plan, None, plan.training_seed).bot
        return replace(plan, saved={**plan.saved, TRAINED: bot})

    def _place_of(self, wanted: Plan) -> Path:
        code = self.code([wanted])
        key = " ".join([wanted.fingerprint(), code.product, code.loaded, *code.files.values()])
        folder = Path(os.environ.get("TINKERTABLE_CACHE") or user_cache_path("tinkertable", False))
        return folder / "bots" / f"{sha256(key.encode()).hexdigest()[:32]}.json"


def _wanted(plan: Plan, games: int | None, seed: int) -> Plan:
    """The plan without anything that has no bearing on what is learned."""
    bare = plan.played_by("random")
    return replace(
        bare,
        games=games or MOST_GAMES,
        seed=seed,
        precision=None,
        guests=(),
        saved={},
        positions=None,
        training_seed=seed,
    )


def _part_of(usual_games: int, plan: Plan) -> int:
    return max(FEWEST_GAMES, int(usual_games * plan.training))


def _keep(path: Path, bot: SavedBot) -> None:
    """A cache that cannot be written only costs time."""
    with suppress(OSError, Mistake):
        path.parent.mkdir(parents=True, exist_ok=True)
        # Another run may be reading it, so it appears whole or not at all.
        bot.write(draft := path.with_suffix(f".{os.getpid()}"))
        draft.replace(path)
        for old in sorted(path.parent.glob("?" * 32 + ".*"), key=lambda file: -file.stat().st_mtime)[_MOST_CACHED:]:
            old.unlink()
