# tinkertable: compiled
"""The four bots."""

import secrets
from typing import Final

from mypy_extensions import i64, mypyc_attr

from tinkertable.bots.search import information_sets, montecarlo
from tinkertable.bots.search.alphabeta import AlphaBeta
from tinkertable.bots.search.budget import Budget
from tinkertable.bots.search.lookahead import ROUNDS, Lookahead
from tinkertable.common.errors import Mistake, quoted, suggestion
from tinkertable.engine.parts.judge import Judge
from tinkertable.engine.parts.planner import Planner
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import CHANCE, State, chance_action, choices_of

#: For each level that searches: its budget of positions, its greatest depth, and how far it misjudges.
_SEARCHES: Final = {"easy": (4_000, 1, 90), "medium": (8_000, 3, 20), "hard": (80_000, 40, 4)}
LEVELS: Final = ("random", "easy", "medium", "hard")
_ENDLESS: Final = 1 << 60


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
    """Keeps nothing between decisions but its place in the seed's numbers."""

    def __init__(self, seed: int, positions: i64, depth: i64, noise: i64, seconds: float | None) -> None:
        super().__init__(seed)
        self._positions = positions
        self._depth = depth
        self._noise = noise
        self._seconds = seconds

    def decide(self, state: State, seat: int) -> int:
        budget = Budget(self._positions, self._seconds)
        guess = state.guess(seat, self.rng)
        game = guess.game
        judge, planner, policy = game.judge, game.planner, game.policy
        if judge is not None and planner is not None:
            return self._planned(judge, planner, guess, seat, budget)
        actions = choices_of(guess)
        if len(actions) == 1:
            return actions[0]
        if judge is not None and policy is not None:
            # A variant may have forbidden what its policy proposes.
            proposals = [action for action in policy.proposals(guess) if action in actions]
            if proposals:
                # The more a level misjudges, the further down the list it reaches.
                return self.rng.choice(proposals[: 1 + self._noise // 20])
        if game.has_secrets:
            return information_sets.choose(guess, seat, budget, self.rng)
        if judge is None:
            return montecarlo.choose(guess, budget, self.rng)
        return AlphaBeta(judge, game.search_hints, seat, budget).choose(guess, self._depth, self._noise, self.rng)

    def _planned(self, judge: Judge, planner: Planner, guess: State, seat: int, budget: Budget) -> int:
        # This raises if a variant has left no legal action, which a planner may not notice.
        if not guess._all_compiled and guess.game.lists_every_action:
            choices_of(guess)
        planned = planner.plan(guess, self._noise, self.rng)
        others = planner.alternatives(guess) if self._depth >= ROUNDS else []
        choices = list(dict.fromkeys([int(planned), *others]))
        if len(choices) == 1:
            return planned
        return Lookahead(judge, planner, guess, seat, budget).choose(choices, self.rng)


def level_named(name: str) -> str:
    level = name.strip().casefold()
    if level not in LEVELS:
        raise Mistake(f"There is no bot called {quoted(name)}. {suggestion(name, LEVELS)}")
    return level


def bot(name: str, seed: int | None = None, seconds: float | None = None) -> Bot:
    """A bot of one of the LEVELS.

    Without `seconds` its budget is a count of positions, so a seed gives the same play on any machine.
    """
    level = level_named(name)
    if seconds is not None and not 0 < seconds < 1e6:
        raise Mistake(f"seconds must be above 0, not {seconds}.")
    if seed is None:
        seed = secrets.randbits(62)
    if level == "random":
        return RandomBot(seed)
    positions, depth, noise = _SEARCHES[level]
    return SearchBot(seed, positions if seconds is None else _ENDLESS, depth, noise, seconds)


def bot_for_a_table(level: str, most_seconds: float) -> Bot:
    """The best level uses all of its time. The others stop sooner, at their count of positions."""
    if level not in _SEARCHES or level == LEVELS[-1]:
        return bot(level, seconds=most_seconds)
    positions, depth, noise = _SEARCHES[level]
    return SearchBot(secrets.randbits(62), positions, depth, noise, most_seconds)
