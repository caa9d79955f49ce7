# tinkertable: compiled
"""The built-in bots: each is a search of some strength, and weights."""

import secrets
from os import PathLike
from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.bots.saved import SavedBot, is_a_saved_bots_path
from tinkertable.bots.search import information_sets, montecarlo
from tinkertable.bots.search.alphabeta import AlphaBeta
from tinkertable.bots.search.budget import Budget
from tinkertable.bots.search.lookahead import Lookahead
from tinkertable.bots.strategies import Gentle, Saved, Shipped, Source
from tinkertable.common.errors import Mistake, quoted, suggestion
from tinkertable.engine.parts.judge import Judge
from tinkertable.engine.parts.planner import Planner
from tinkertable.engine.parts.weights import Restriction, Strategy
from tinkertable.engine.rng import Rng, fold_seed, mix
from tinkertable.engine.state import CHANCE, State, chance_action, choices_of

_ENDLESS: Final = 1 << 60


class Strength:
    def __init__(
        self, positions: i64, depth: i64, noise: i64, playouts: i64, blunders: i64 = 0, rolls_out: bool = False
    ) -> None:
        #: The budget for one decision, and the most turns that a search looks ahead.
        self.positions = positions
        self.depth = depth
        #: How far it misjudges. 100 is about a pawn.
        self.noise = noise
        #: The budget where there is no judge, and every line must be played out.
        self.playouts = playouts
        #: In percent of its decisions.
        self.blunders = blunders
        #: Whether it tests a planner's choices by playing on from them.
        self.rolls_out = rolls_out

    def endless(self) -> "Strength":
        """For a bot that only time stops."""
        return Strength(_ENDLESS, self.depth, self.noise, _ENDLESS, self.blunders, self.rolls_out)


_STRENGTHS: Final = {
    "beginner": Strength(1_000, 1, 200, 200, blunders=25),
    "easy": Strength(4_000, 1, 90, 1_000),
    "medium": Strength(8_000, 3, 20, 8_000),
    "hard": Strength(80_000, 40, 4, 80_000, rolls_out=True),
}
_TRAINED: Final = Strength(8_000, 40, 20, 8_000)
#: A position costs some ten times as much in a game's own Python, and again where a judge reads its view.
_TRAINED_IN_GENERAL: Final = Strength(500, 40, 20, 500)
#: `easy`, but quicker in a game with no judge.
HASTY: Final = Strength(4_000, 1, 90, 200)
LEVELS: Final = ("random", "beginner", "easy", "medium", "hard")
#: The lab's name for a bot that it trains under the rules of the run.
TRAINED: Final = "trained"


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    def choose(self, state: State) -> int:
        """An action for `state.actor`. The state is left as it was."""
        raise NotImplementedError


class RandomBot(Bot):
    def __init__(self, seed: int) -> None:
        self.rng = Rng(seed)

    def choose(self, state: State) -> int:
        actor = state.actor
        if actor is None:
            raise Mistake("The game is over, so there is nothing to choose.")
        if actor == CHANCE:
            return chance_action(state, self.rng.fraction())
        return self.decide(state, actor)

    def decide(self, state: State, seat: int) -> int:
        actions = choices_of(state)
        return actions[self.rng.below(len(actions))]


class SearchBot(RandomBot):
    """Keeps nothing between decisions but its style, and its place in the seed's numbers."""

    def __init__(
        self, seed: int, strength: Strength, source: Source, seconds: float | None = None, style: int | None = None
    ) -> None:
        """`style` is the seed from which it draws its style, if that is not `seed`."""
        super().__init__(seed)
        self._strength = strength
        self._source = source
        self._seconds = seconds
        self._style = mix(fold_seed(seed if style is None else style), 0)
        self._game: object = None
        self._strategy = Strategy(None)

    def decide(self, state: State, seat: int) -> int:
        return self.search(state.guess(seat, self.rng), seat)

    def search(self, guess: State, seat: int) -> int:
        game, strength = guess.game, self._strength
        if game is not self._game:
            self._game, self._strategy = game, self._source.strategy(game, Rng(self._style))
        strategy = self._strategy
        judge: Judge | None = strategy.judge
        restriction: Restriction | None = strategy.restriction
        budget = Budget(strength.playouts if judge is None else strength.positions, self._seconds)
        blunders = strength.blunders > 0 and self.rng.below(100) < strength.blunders
        if judge is not None and strategy.planner is not None:
            planned = self._planned(judge, strategy.planner, guess, seat, budget, blunders)
            return planned if restriction is None else self._within(restriction, strategy.planner, guess, planned)
        among = None if restriction is None else restriction.allowed(guess)
        actions = choices_of(guess) if among is None else vec[i64](among)
        if len(actions) == 1:
            return actions[0]
        if blunders:
            return actions[self.rng.below(len(actions))]
        if strategy.policy is not None:
            proposed = strategy.policy.choose(guess, [int(action) for action in actions], strength.noise, self.rng)
            if proposed is not None:
                return proposed
        if game.has_secrets:
            return information_sets.choose(guess, seat, judge, budget, self.rng, among)
        if judge is None:
            return montecarlo.choose(guess, budget, self.rng, among)
        search = AlphaBeta(judge, strategy.hints, seat, budget)
        return search.choose(guess, strength.depth, strength.noise, self.rng, among)

    def _within(self, restriction: Restriction, planner: Planner, guess: State, planned: int) -> int:
        if restriction.lets_pass(guess, planned):
            return planned
        allowed = restriction.allowed(guess)
        if planned in allowed:
            return planned
        liked = [action for action in planner.alternatives(guess, self.rng) if action in allowed]
        return liked[0] if liked else self.rng.choice(allowed)

    def _planned(self, judge: Judge, planner: Planner, guess: State, seat: int, budget: Budget, blunders: bool) -> int:
        # This raises if a variant has left no legal action, which a planner may not notice.
        if not guess._all_compiled and guess.game.lists_every_action:
            choices_of(guess)
        if blunders:
            return planner.blunder(guess, self.rng)
        planned = planner.plan(guess, self._strength.noise, self.rng)
        if not self._strength.rolls_out:
            return planned
        choices = list(dict.fromkeys([int(planned), *planner.alternatives(guess, self.rng)]))
        if len(choices) == 1:
            return planned
        return Lookahead(judge, planner, guess, seat, budget).choose(choices, self.rng)


def level_named(name: str, known: tuple[str, ...] = LEVELS) -> str:
    level = name.strip().casefold()
    if level not in known:
        advice = f"{suggestion(name, known)} A saved bot's name ends in .json."
        raise Mistake(f"There is no bot called {quoted(name)}. {advice}")
    return level


def bot(name: "str | PathLike[str] | SavedBot", seed: int | None = None, seconds: float | None = None) -> Bot:
    """A bot of one of the LEVELS, or the one saved in a file whose name ends in .json.

    Without `seconds` its budget is a count of positions, so a seed gives the same play on any machine.
    """
    if seconds is not None and not 0 < seconds < 1e6:
        raise Mistake(f"seconds must be above 0, not {seconds}.")
    if seed is None:
        seed = secrets.randbits(62)
    given: Any = name
    source: Source
    if is_a_saved_bots_path(given):
        given = SavedBot.read(given)
    if isinstance(given, SavedBot):
        strength, source = strength_of(given), Saved(given)
    elif given.strip().casefold() == TRAINED:
        raise Mistake("A bot is trained for one game and its house rules. Get one from tt.train(game).bot().")
    elif (level := level_named(given)) == "random":
        return RandomBot(seed)
    else:
        strength, source = _STRENGTHS[level], _source_of(level)
    return SearchBot(seed, strength if seconds is None else strength.endless(), source, seconds)


def practising(depth: i64, blunders: i64 = 0) -> Strength:
    """For training games, of which there must be many."""
    return Strength(2_000, depth, _TRAINED.noise, 0, blunders)


def strength_of(saved: SavedBot, positions: int | None = None) -> Strength:
    """`positions` takes the place of a trained bot's usual budget."""
    if saved.habits is not None:
        return _STRENGTHS["easy"]
    if positions is not None:
        return Strength(positions, _TRAINED.depth, _TRAINED.noise, positions)
    return _TRAINED_IN_GENERAL if saved.general else _TRAINED


def bot_for_a_table(player: str | SavedBot, most_seconds: float, style: int) -> Bot:
    """The best level and a saved bot use all of their time. The others stop sooner, at their count of positions.

    A table makes a new bot for each decision, and `style` keeps them to one way of playing.
    """
    seed = secrets.randbits(62)
    if isinstance(player, SavedBot):
        return SearchBot(seed, strength_of(player).endless(), Saved(player), most_seconds, style)
    if player == "random":
        return RandomBot(seed)
    strength = _STRENGTHS[player].endless() if player == LEVELS[-1] else _STRENGTHS[player]
    return SearchBot(seed, strength, _source_of(player), most_seconds, style)


def _source_of(level: str) -> Source:
    return Gentle() if level == "beginner" else Shipped()
