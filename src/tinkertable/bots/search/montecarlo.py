# tinkertable: compiled
"""Monte Carlo tree search, for a game with no judge and no secrets."""

from math import sqrt
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tinkertable.bots.search.budget import Budget
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import CHANCE, State, chance_action, choices_of

_EXPLORATION: Final = 0.7
#: A playout this long counts as a draw.
LONGEST_PLAYOUT: Final = 400


class _Node:
    def __init__(self) -> None:
        self.children: dict[int, _Node] = {}
        self.visits: i64 = 0
        #: The number of playouts in which it could have been chosen again.
        self.offers: i64 = 0
        #: The wins of whoever chose it.
        self.wins = 0.0
        #: The only actions to try from here, if not all.
        self.among: list[int] | None = None


def choose(state: State, budget: Budget, rng: Rng, among: list[int] | None = None) -> int:
    root = _Node()
    root.among = among
    while not budget.used_up:
        _one_pass(root, state.clone(), budget, rng)
    return max(root.children, key=lambda action: (root.children[action].visits, root.children[action].wins))


def random_results(state: State, budget: Budget, rng: Rng) -> list[float]:
    """By seat: its wins in games played on at random. Each starts with one, so that a few games say little."""
    wins = [1.0] * state.game.players
    while not budget.used_up:
        ended = state.clone()
        _one_pass(None, ended, budget, rng)
        for seat in () if ended.outcome is None else ended.outcome.winners:
            wins[seat] += 1
    return wins


def result_for(state: State, seat: int) -> float:
    outcome = state.outcome
    return 0.5 if outcome is None or not outcome.winners else 1.0 if seat in outcome.winners else 0.0


def doubt(offers: i64, visits: i64) -> float:
    """The exploration bonus: how much better an action may be than its results so far."""
    # A fourth root stands in for the usual logarithm, which C libraries do not round alike.
    return _EXPLORATION * (sqrt(sqrt(float(offers))) / sqrt(float(visits)))


def _one_pass(root: _Node | None, state: State, budget: Budget, rng: Rng) -> None:
    path: list[tuple[_Node, int]] = []
    node: _Node | None = root
    for _ in range(LONGEST_PLAYOUT):
        actor = state.actor
        if actor is None:
            break
        if actor == CHANCE:
            action = chance_action(state, rng.fraction())
        elif node is None:
            actions = choices_of(state)
            action = actions[rng.below(len(actions))]
        else:
            action = _select(node, choices_of(state) if node.among is None else vec[i64](node.among), rng)
        if node is not None:
            if action not in node.children:
                node.children[action] = _Node()
            child = node.children[action]
            path.append((child, actor))
            node = child if child.visits else None
        state.apply(action)
        budget.spend()
    for visited, chooser in path:
        visited.visits += 1
        visited.wins += result_for(state, chooser)


def _select(node: _Node, actions: vec[i64], rng: Rng) -> int:
    untried: list[int] = []
    best, best_bound = actions[0], -1.0
    for action in actions:
        child = node.children.get(action)
        if child is None:
            untried.append(action)
            continue
        child.offers += 1
        bound = child.wins / float(child.visits) + doubt(child.offers, child.visits)
        if bound > best_bound:
            best, best_bound = action, bound
    return rng.choice(untried) if untried else best
