"""What a visitor asks of the lab."""

from collections.abc import Callable
from math import ceil, prod
from typing import Annotated, Any, Literal, Unpack

from pydantic import BaseModel, Field

from tinkertable.common.errors import Mistake, listed, some
from tinkertable.engine.game import Game
from tinkertable.engine.records import LONGEST_RULES_NAME, Record, position_or_record
from tinkertable.engine.registry import game_class, game_in_text
from tinkertable.lab.analysis.aims import Priced, aims_named
from tinkertable.lab.experiments.compare import base_for, compare
from tinkertable.lab.experiments.playtest import playtest
from tinkertable.lab.experiments.sweep import sweep, sweep_parameters
from tinkertable.lab.experiments.tune import (
    MOST_PARAMETERS,
    MOST_TRIALS,
    USUAL_TRIALS,
    runs_in_a_tuning,
    tune,
    tuning_parameters,
)
from tinkertable.lab.parameters import parameters_for, turned
from tinkertable.lab.plan import USUAL_BOTS, USUAL_GAMES, Plan, plans_for, require_count
from tinkertable.lab.reports.result import Result
from tinkertable.lab.reports.solved import Solved
from tinkertable.lab.running.runner import Means, Progress
from tinkertable.lab.solver.solve import require_solvable_kind, solve
from tinkertable.lab.statistics import games_for, roughly
from tinkertable.options.values import changes_in, differences_in_words

#: For any other, it is `easy`.
_SECOND_OPINIONS = {"easy": "medium", "hard": "medium"}
#: Unfinished games add nothing to a win rate, so a precision may take this many times the usual games.
_ALLOWANCE = 4
#: In MiB.
_MEMORY_FOR_SOLVING = 512

Words = Annotated[str, Field(max_length=2_000)]


class Order(BaseModel):
    kind: Literal["playtest", "compare", "sweep", "tune", "solve"]
    game: Words
    options: dict[str, Any] = {}
    name: Annotated[str, Field(max_length=LONGEST_RULES_NAME)] = ""
    #: The other house rules of a comparison.
    base: dict[str, Any] = {}
    vary: Annotated[dict[Words, Words], Field(max_length=MOST_PARAMETERS)] = {}
    aims: Annotated[list[Words], Field(max_length=8)] = ["fair"]
    trials: int = USUAL_TRIALS
    #: None for the usual two strengths.
    bots: Literal["random", "beginner", "easy", "medium", "trained", "hard"] | None = None
    #: A playtest with named bots also asks those of another strength.
    check: bool = False
    games: int | None = None
    precision: float | None = None
    seed: Annotated[int, Field(ge=0, le=10**15)] = 1
    #: A position, or the text of a record.
    start: str | None = None
    #: For a game that is written as text: its rules, and the other version that a comparison sets them against.
    source: str | None = None
    base_source: str | None = None
    #: The library's item from which the workshop sent it.
    item: Annotated[str, Field(pattern=r"^[0-9a-f]{0,24}$")] = ""

    def checked(self, most_games: int) -> "Order":
        """It refuses at once what the run would refuse later, and keeps only what differs from the rulebook."""
        game, base = self.loaded(), self.base_rules()
        self.plan(game)
        if self.kind == "solve":
            require_solvable_kind(game)
            if isinstance(self._start(), Record):
                raise Mistake("The solver begins at the usual start or at a position, and not at a saved game.")
        is_the_same = type(base_for(game, base)) is type(game) and not differences_in_words(base.options, game.options)
        if self.kind == "compare" and is_the_same:
            raise Mistake("Both sets of rules are the same. Change a house rule, or compare with other rules.")
        training = game.weights.usual_games if game.weights and self.bots == "trained" else 0
        if (games := ceil(self._runs(game) * (self._games_each() + training))) > most_games:
            raise Mistake(
                f"That is about {games:,} games, and the limit for one run here is {most_games:,}. "
                "Ask for less precision, or fewer settings."
            )
        tidied = {
            "game": game.address,
            "source": game.source,
            "options": changes_in(game.options),
            "base": changes_in(base.options),
        }
        return self.model_copy(update=tidied)

    def trying(self, run: Literal["playtest", "compare", "tune"], change: dict[str, Any], aim: str) -> "Order":
        """The order that tries a change which this one's report suggests."""
        options = changes_in(turned(self.loaded(), change).options)
        update = {
            "kind": run,
            "options": options,
            "base": self.options,
            "base_source": None,
            "name": "",
            "vary": {},
            "aims": [aim],
        }
        return self.model_copy(update=update)

    def loaded(self) -> Game:
        return self._game_type(self.source)(self.options)

    def base_rules(self) -> Game:
        return self._game_type(self.base_source or self.source)(self.base)

    def _game_type(self, source: str | None) -> type[Game]:
        return game_class(self.game) if source is None else game_in_text(source, self.game)

    def plan(self, game: Game) -> Plan:
        """The plan of the order's first games, under these rules."""
        return plans_for(game, self.bots, self.games, self.seed, None, self._start(), self.precision)[0]

    def question(self) -> str:
        """A few words that tell this order from others in a list."""
        game = self.loaded()
        if self.kind in ("sweep", "tune"):
            rules = (
                listed(parameter.title for parameter in parameters_for(game, self.vary))
                or "The lab's own choice of rules"
            )
        else:
            base = self.base_rules() if self.kind == "compare" else type(self.loaded())()
            rules = self.name or some(differences_in_words(base.options, game.options), 3)
        beginning = self.plan(game).beginning
        words = f"{rules}, {beginning}" if rules and beginning else rules or beginning.capitalize() or "As written"
        return "".join(filter(str.isprintable, words))

    def carry_out(self, **means: Unpack[Means]) -> Result:
        game, most = self.loaded(), self.games or self._games_each() * (_ALLOWANCE if self.precision else 1)
        how: dict[str, Any] = {"bots": self.bots, "games": most, "seed": self.seed, "precision": self.precision}
        how |= {"start": self._start(), **means}
        match self.kind:
            case "playtest":
                return playtest(
                    game, check=_SECOND_OPINIONS.get(self.bots, "easy") if self.bots and self.check else None, **how
                )
            case "compare":
                return compare(base_for(game, self.base_rules()), game, **how)
            case "sweep":
                return sweep(game, self.vary, **how)
            case "tune":
                return tune(
                    game,
                    self.vary,
                    None if self.aims == ["fair"] and not self.vary else self.aims,
                    trials=self.trials,
                    **how,
                )
            case "solve":
                return self._solved(game, means.get("progress") or (lambda _: None))

    def _solved(self, game: Game, progress: Callable[[Progress], None]) -> Solved:
        def tell(found: int) -> None:
            progress(Progress(f"Solving: {roughly(found):,} positions so far", 0, 0, {}))

        plan = self.plan(game)
        return Solved(plan, solve(game, plan.start, _MEMORY_FOR_SOLVING, tell))

    def _start(self) -> str | Record | None:
        return position_or_record(self.start) if self.start else None

    def _games_each(self) -> int:
        return self.games or (games_for(self.precision) if self.precision else USUAL_GAMES)

    def _runs(self, game: Game) -> float:
        if self.kind == "solve":
            return 0
        strengths = 1 if self.bots else len(USUAL_BOTS)
        if self.kind == "sweep":
            return strengths * prod(len(parameter.values) for parameter in sweep_parameters(game, self.vary))
        if self.kind == "tune":
            if Priced() in aims_named(self.aims) and self.bots not in (None, "trained"):
                raise Mistake("Fair prices can only be measured with trained bots.")
            require_count("trials", self.trials, MOST_TRIALS)
            return runs_in_a_tuning(self.trials, tuning_parameters(game, self.vary), aims_named(self.aims), strengths)
        return strengths * (2 if self.kind == "compare" else 1)
