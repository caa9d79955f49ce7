"""Two sets of house rules, played through the same games."""

from collections.abc import Sequence
from typing import Unpack

from tinkertable.common.errors import Mistake
from tinkertable.engine.game import Game
from tinkertable.engine.records import Record
from tinkertable.engine.registry import loaded
from tinkertable.lab.plan import Bots, Plan, plans_for
from tinkertable.lab.reports.comparison import BASE, VARIANT, Comparison, Pair
from tinkertable.lab.reports.result import unless_stopped
from tinkertable.lab.running.runner import Means, Runner
from tinkertable.lab.training.runner import TrainingRunner
from tinkertable.options.declarations import specs_of
from tinkertable.options.values import changes_in


def compare(
    base: Game | str,
    variant: Game | str,
    bots: Bots | None = None,
    games: int | None = None,
    seed: int = 1,
    workers: int | None = None,
    max_decisions: int | None = None,
    *,
    start: str | Record | None = None,
    precision: float | None = None,
    **means: Unpack[Means],
) -> Comparison:
    """Plays `games` under each, and gives each difference with its interval. Without `bots`, at two strengths."""
    old, new = (plans_for(loaded(one), bots, games, seed, max_decisions, start, precision) for one in (base, variant))
    one, other = old[0].game, new[0].game
    if not _names_of(one) & _names_of(other) and not (one.source and other.source):
        raise Mistake(f"Compare a game with its own house rules or variants, not {one.name} with {other.name}.")
    with TrainingRunner(workers, means, keeps_games=True) as runner:
        pairs = play_pairs(runner, "Comparison", old, new)
    return unless_stopped(Comparison(pairs, runner.stopped), runner.stopped)


def base_for(variant: Game, base: Game) -> Game:
    """`base` or, if that is no different, the game of which the variant is a subclass."""
    if type(base) is not type(variant) or base.options != variant.options:
        return base
    for parent in type(variant).__mro__[1:]:
        if issubclass(parent, Game) and hasattr(parent, "name") and hasattr(parent, "state_class"):
            known = specs_of(parent.options_class)
            return parent({key: value for key, value in changes_in(variant.options).items() if key in known})
    return base


def _names_of(game: Game) -> set[str]:
    """Its own, and those of the games that it is a variant of."""
    return {vars(kind)["name"] for kind in type(game).__mro__ if "name" in vars(kind)}


def play_pairs(runner: Runner, stage: str, bases: Sequence[Plan], variants: Sequence[Plan]) -> list[Pair]:
    """A pair for each strength of bot. One that a stop left unplayed is dropped, unless it is the first."""
    pairs: list[Pair] = []
    for base, variant in zip(bases, variants, strict=True):
        others = f" with {base.players}" if pairs else ""
        pairs.append(Pair(*runner.play_together(stage + others, {BASE + others: base, VARIANT + others: variant})))
    return [pairs[0], *(pair for pair in pairs[1:] if pair.base.tally.games)]
