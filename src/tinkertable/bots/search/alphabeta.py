# tinkertable: compiled
"""Alpha-beta search for a game that supplies a judge and has no secrets.

Turns need not alternate: the searcher's team picks the best for it, everyone else picks the worst, and
chance is averaged.
"""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.bots.search.budget import Budget
from tinkertable.engine.listener import NONE
from tinkertable.engine.parts.judge import LARGEST_SCORE, Judge
from tinkertable.engine.parts.search_hints import SearchHints
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import CHANCE, State, choices_of, stuck

_WIN: Final = 2 * LARGEST_SCORE
_UNBOUNDED: Final[i64] = 4 * LARGEST_SCORE
_DEEPEST: Final = 64
_NO_ACTION: Final[i64] = -1
_TRIED: Final[i64] = -(1 << 40)
_HISTORY_SLOTS: Final = 1 << 13
_MOST_REMEMBERED: Final = 500_000


@mypyc_attr(acyclic=True)
class _Entry:
    """What an earlier visit proved about a position."""

    def __init__(self, depth: i64, low: i64, high: i64, best: i64) -> None:
        self.depth = depth
        self.low = low
        self.high = high
        self.best = best


class AlphaBeta:
    """One search, for one decision."""

    def __init__(self, judge: Judge, hints: SearchHints, seat: i64, budget: Budget) -> None:
        self._judge = judge
        self._hints = hints
        self._seat = seat
        self._budget = budget
        self._table: dict[bytes, _Entry] = {}
        # How often each action has refuted a line. It is made when first needed, as shallow searches never do.
        self._history = vec[i64]()
        self._met_horizon = False
        self._copies: list[State] = []

    def choose(self, state: State, most_depth: i64, noise: i64, rng: Rng, among: list[int] | None = None) -> int:
        """Deepens until the budget is used up. Each action is misjudged by up to `noise`."""
        actions = [int(action) for action in self._actions(state)]
        if among is not None:
            actions = [action for action in actions if action in among] or among.copy()
        rng.shuffle(actions)
        leanings = dict(zip(actions, self._hints.leanings(state, self._seat, vec[i64](actions)), strict=True))
        whims = {action: int(leanings[action] + rng.below(noise + 1)) for action in actions}
        actions.sort(key=lambda action: -self._hints.urgency(state, action) - leanings[action])
        for depth in range(i64(1), most_depth + 1 + (self._hints.extra_depth() if most_depth > 1 else i64(0))):
            self._met_horizon = False
            best: i64 = -_UNBOUNDED
            for action in actions.copy():
                whim = i64(whims[action])
                value = self._after(state, action, depth, best - whim, _UNBOUNDED, 0)
                if self._budget.used_up:
                    return actions[0]
                # A whim never puts off a win that is in sight.
                value += whim if -LARGEST_SCORE <= value <= LARGEST_SCORE else 0
                if value > best:
                    best = value
                    actions.remove(action)
                    actions.insert(0, action)
            if best > _WIN - _DEEPEST or not self._met_horizon:
                break
        return actions[0]

    def value(self, state: State, most_depth: i64) -> int:
        """The position's score for the searcher's seat, from the deepest search that the budget allows."""
        value = self._judge.score(state, self._seat)
        for depth in range(i64(1), most_depth + 1):
            deeper = self._value(state, depth, True, -_UNBOUNDED, _UNBOUNDED, 0)
            if self._budget.used_up:
                break
            value = deeper
        return value

    def _after(self, state: State, action: i64, depth: i64, alpha: i64, beta: i64, ply: i64) -> i64:
        child = self._copy_of(state, ply)
        child.apply(action)
        self._budget.spend()
        outcome = child.outcome
        if outcome is not None:
            if not outcome.winners:
                return 0
            return _WIN - ply if self._seat in outcome.winners else ply - _WIN
        if self._hints.is_horizon(child):
            return self._judge.score(child, self._seat)
        if ply >= _DEEPEST - 1 or self._budget.used_up:
            self._met_horizon = True
            return self._judge.score(child, self._seat)
        settled = child.actor != CHANCE and self._judge.is_settled(child)
        return self._value(child, depth - 1 if settled else depth, settled, alpha, beta, ply + 1)

    def _copy_of(self, state: State, ply: i64) -> State:
        """Each ply writes over the same state, which saves making and freeing one for each position."""
        if not state._all_compiled:
            return state.clone()
        if ply == len(self._copies):
            self._copies.append(state.clone())
        else:
            state._copy_to(self._copies[ply])
        return self._copies[ply]

    def _value(self, state: State, depth: i64, settled: bool, alpha: i64, beta: i64, ply: i64) -> i64:
        actor = state.actor
        assert actor is not None
        if actor == CHANCE:
            return self._expectation(state, depth, alpha, beta, ply)
        ours = actor == self._seat or state.team(actor) == state.team(self._seat)
        if settled and depth <= 0:
            return self._quiescence(state, ours, depth, alpha, beta, ply)
        if depth < 2:
            return self._best(state, ours, depth, alpha, beta, ply, _NO_ACTION)[0]
        key = state.key()
        entry = self._table.get(key)
        if entry is not None and entry.depth >= depth:
            self._met_horizon = True
            if entry.low >= beta or entry.low == entry.high:
                return entry.low
            if entry.high <= alpha:
                return entry.high
        first = _NO_ACTION if entry is None else entry.best
        value, action = self._best(state, ours, depth, alpha, beta, ply, first)
        if len(self._table) < _MOST_REMEMBERED:
            # A win's score depends on the way there, so only its action is kept.
            plain = -LARGEST_SCORE <= value <= LARGEST_SCORE
            low = value if plain and value > alpha else -_UNBOUNDED
            high = value if plain and value < beta else _UNBOUNDED
            self._table[key] = _Entry(depth, low, high, action)
        return value

    def _expectation(self, state: State, depth: i64, alpha: i64, beta: i64, ply: i64) -> i64:
        total, win = 0.0, self._judge.worth_of_a_win()
        least, most = _UNBOUNDED, -_UNBOUNDED
        chances = self._hints.chances(state)
        if not chances:
            raise stuck(state)
        for index in range(len(chances)):
            action, probability = chances[index]
            low, high = -_UNBOUNDED, _UNBOUNDED
            if index == len(chances) - 1 and probability > 0:
                # With the others known, so is the range in which the last outcome matters.
                needed, enough = (float(alpha) - total) / probability - 1, (float(beta) - total) / probability + 1
                low = low if needed <= float(-win) else win - 1 if needed >= float(win) else i64(int(needed))
                high = high if enough >= float(win) else 1 - win if enough <= float(-win) else i64(int(enough))
            value = self._after(state, action, depth, low, high, ply)
            least, most = value if value < least else least, value if value > most else most
            total += probability * float(win if value > win else -win if value < -win else value)
        # A result that no roll can change is no gamble.
        return least if least > LARGEST_SCORE else most if most < -LARGEST_SCORE else i64(int(total))

    def _best(
        self, state: State, ours: bool, depth: i64, alpha: i64, beta: i64, ply: i64, first: i64
    ) -> tuple[i64, i64]:
        actions = self._actions(state)
        ranks = self._ranks(state, actions, first)
        best: i64 = -_UNBOUNDED if ours else _UNBOUNDED
        best_action = actions[0]
        hope = self._hope(state, ours) if depth == 1 else _UNBOUNDED if ours else -_UNBOUNDED
        for tried in range(i64(len(actions))):
            index = _highest(ranks)
            action, quiet = actions[index], ranks[index] <= 0
            ranks[index] = _TRIED
            # Futility pruning. It counts as a position seen, so that a level's budget reaches as far as without it.
            if (hope <= alpha if ours else hope >= beta) and self._hints.is_quiet(state, action):
                self._budget.spend()
                self._met_horizon = True
                best = hope if (hope > best if ours else hope < best) else best
                continue
            # A late, quiet action gets a shallow look first, and a full one only if that surprises.
            late = quiet and tried >= 4 and depth >= 3
            value = self._after(state, action, depth - 1 if late else depth, alpha, beta, ply)
            if late and (value > alpha if ours else value < beta):
                value = self._after(state, action, depth, alpha, beta, ply)
            if value > best if ours else value < best:
                best, best_action = value, action
            if ours and best > alpha:
                alpha = best
            elif not ours and best < beta:
                beta = best
            if alpha >= beta or self._budget.used_up:
                self._credit(action, depth)
                break
        return best, best_action

    def _hope(self, state: State, ours: bool) -> i64:
        """The best that a quiet action could score for the actor, with no turn to follow."""
        margin = self._hints.quiet_margin(state)
        if margin == NONE:
            return _UNBOUNDED if ours else -_UNBOUNDED
        score = self._judge.score(state, self._seat)
        # A judge may let a lead fade from turn to turn.
        margin += (score if score > 0 else -score) // 32
        return score + margin if ours else score - margin

    def _quiescence(self, state: State, ours: bool, depth: i64, alpha: i64, beta: i64, ply: i64) -> i64:
        """Past the depth, a side may rest on the score or try an urgent action."""
        self._met_horizon = True
        best = self._judge.score(state, self._seat)
        if depth <= -self._hints.urgent_depth() or (best >= beta if ours else best <= alpha):
            return best
        actions = self._actions(state)
        urgent, ranks = vec[i64](), vec[i64]()
        for action in actions:
            if (urgency := self._hints.urgency(state, action)) > 0:
                urgent, ranks = append(urgent, action), append(ranks, urgency)
        while len(urgent) and not self._budget.used_up:
            if ours and best > alpha:
                alpha = best
            elif not ours and best < beta:
                beta = best
            index = _highest(ranks)
            if alpha >= beta or ranks[index] <= 0:
                break
            ranks[index] = _TRIED
            value = self._after(state, urgent[index], depth, alpha, beta, ply)
            if value > best if ours else value < best:
                best = value
        return best

    def _actions(self, state: State) -> vec[i64]:
        actions = self._hints.worth_trying(state)
        return actions if len(actions) else choices_of(state)

    def _ranks(self, state: State, actions: vec[i64], first: i64) -> vec[i64]:
        """The order to try: an earlier best, urgent actions above 0, then the rest by their history."""
        ranks, history, hints = actions[:], self._history, self._hints
        for index in range(i64(len(actions))):
            action = actions[index]
            urgency = -_TRIED if action == first else hints.urgency(state, action)
            credit = history[action % (_HISTORY_SLOTS - 1)] if len(history) else i64(0)
            ranks[index] = urgency if urgency > 0 else credit + _TRIED // 2
        return ranks

    def _credit(self, action: i64, depth: i64) -> None:
        if depth > 0:
            if not len(self._history):
                self._history = vec[i64]([0] * _HISTORY_SLOTS)
            self._history[action % (_HISTORY_SLOTS - 1)] += depth * depth


def _highest(ranks: vec[i64]) -> i64:
    best, highest = i64(0), ranks[0]
    for index in range(i64(1), len(ranks)):
        if (rank := ranks[index]) > highest:
            best, highest = index, rank
    return best
