# tinkertable: compiled
"""Monte Carlo tree search for a game with secrets, in which no seat acts on what it has not seen.

Each seat has a tree of its own, which branches only on what that seat sees. Each pass starts from a new guess.

The searcher's guesses all hold its own true secrets, so the other seats would learn those by trial and error. They
therefore learn only in every second pass, which starts from what one of them would guess.

With a judge, a pass ends soon after it has left the trees. Without one, it is played out at random.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tinkertable.bots.search.budget import Budget
from tinkertable.bots.search.montecarlo import LONGEST_PLAYOUT, doubt, result_for
from tinkertable.engine.parts.judge import Judge
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import CHANCE, State, chance_action, choices_of

_NO_VIEWS: Final = -1
#: A judge often misses what is about to happen, which these would show.
_DECISIONS_PAST_THE_TREE: Final = 1


class _Record:
    """How one action has done."""

    def __init__(self) -> None:
        self.visits: i64 = 0
        #: The number of playouts in which it was legal.
        self.offers: i64 = 0
        self.wins = 0.0


class _Node:
    """The actions so far, as one seat saw them."""

    def __init__(self) -> None:
        self.children: dict[str, _Node] = {}
        #: By action, over all that the seat's view may have shown. They guide it while its own view's are few.
        self.records: dict[int, _Record] = {}
        #: By the number of a series of views, and then by action.
        self.records_by_views: dict[int, dict[int, _Record]] = {}
        #: The only actions to try from here, if not all.
        self.among: list[int] | None = None


class _Walk:
    """One seat's way down its tree in one pass."""

    def __init__(self, root: _Node, learns: bool) -> None:
        #: None once it has left the tree, and plays at random.
        self.node: _Node | None = root
        self.learns = learns
        self.views: int = _NO_VIEWS
        self.chosen: list[_Record] = []

    def see(self, seen: str) -> None:
        node = self.node
        if node is not None:
            self.node = node.children.get(seen)
            if self.node is None and self.learns:
                self.node = node.children[seen] = _Node()


class _Search:
    def __init__(self, players: int, judge: Judge | None, budget: Budget, rng: Rng) -> None:
        self._judge = judge
        self._roots = [_Node() for _ in range(players)]
        self._budget = budget
        self._rng = rng
        # Numbers each series of views that a seat has had at its decisions, by the series before it and its last.
        self._series: dict[tuple[int, str], int] = {}

    def restrict(self, seat: int, among: list[int] | None) -> None:
        self._roots[seat].among = among

    def play(self, state: State, learners: list[int]) -> None:
        walks = [_Walk(root, seat in learners) for seat, root in enumerate(self._roots)]
        judge, beyond = self._judge, 0
        for _ in range(LONGEST_PLAYOUT):
            actor = state.actor
            if actor is None:
                break
            if judge is not None and actor != CHANCE and walks[actor].node is None:
                beyond += 1
                if beyond > _DECISIONS_PAST_THE_TREE and judge.is_settled(state):
                    break
            if actor == CHANCE:
                action = chance_action(state, self._rng.fraction())
            else:
                action = self._decide(state, actor, walks[actor])
            for seat, walk in enumerate(walks):
                if walk.node is not None:
                    walk.see(state.action_name(action) if seat == actor else state.seen_as(action, seat))
            state.apply(action)
            self._budget.spend()
        for seat, walk in enumerate(walks):
            result = self._result(state, seat) if walk.chosen else 0.0
            for record in walk.chosen:
                record.visits += 1
                record.wins += result

    def _result(self, state: State, seat: int) -> float:
        judge = self._judge
        if judge is None or state.outcome is not None:
            return result_for(state, seat)
        # Even a small lead shows, and no lead is quite a win.
        lead = float(judge.score(state, seat))
        return 0.5 + 0.5 * lead / (abs(lead) + float(judge.worth_of_a_win()) / 10)

    def best(self, state: State, seat: int) -> int:
        records = self._roots[seat].records_by_views[self._series_after(_NO_VIEWS, state, seat)]
        return max(records, key=lambda action: (records[action].visits, records[action].wins))

    def _series_after(self, earlier: int, state: State, seat: int) -> int:
        return self._series.setdefault((earlier, repr(state.view(seat))), len(self._series))

    def _decide(self, state: State, seat: int, walk: _Walk) -> int:
        actions, node = choices_of(state), walk.node
        if node is None:
            return actions[self._rng.below(len(actions))]
        among = node.among
        if among is not None:
            # In another seat's guess, the searcher may hold other cards.
            kept = [int(action) for action in actions if int(action) in among]
            actions = vec[i64](kept) if kept else actions
        if len(actions) == 1:
            return actions[0]
        walk.views = self._series_after(walk.views, state, seat)
        own = node.records_by_views.setdefault(walk.views, {})
        action = self._select(node.records, own, actions)
        if action not in node.records:
            walk.node = None
        if walk.learns:
            for records in (node.records, own):
                for offered in actions:
                    if offered in records:
                        records[offered].offers += 1
                if action not in records:
                    records[action] = _Record()
                walk.chosen.append(records[action])
        return action

    def _select(self, general: dict[int, _Record], own: dict[int, _Record], actions: vec[i64]) -> int:
        untried: list[int] = []
        best, best_bound = actions[0], -1.0
        passes: i64 = 0
        for record in own.values():
            passes += record.visits
        for action in actions:
            overall = general.get(action)
            if overall is None:
                untried.append(action)
                continue
            # The general record counts as one visit.
            wins, visits = overall.wins / float(overall.visits) + doubt(overall.offers, overall.visits), i64(1)
            found = own.get(action)
            if found is not None:
                wins, visits = wins + found.wins, visits + found.visits
            bound = wins / float(visits) + doubt(passes, visits)
            if bound > best_bound:
                best, best_bound = action, bound
        return self._rng.choice(untried) if untried else best


def choose(
    state: State, seat: int, judge: Judge | None, budget: Budget, rng: Rng, among: list[int] | None = None
) -> int:
    seats = list(range(state.game.players))
    others = [other for other in seats if other != seat and not state.is_out(other)]
    search = _Search(len(seats), judge, budget, rng)
    search.restrict(seat, among)
    while not budget.used_up:
        search.play(state.guess(seat, rng), [seat])
        if others and not budget.used_up:
            search.play(state.guess(seat, rng).guess(rng.choice(others), rng), seats)
    return search.best(state, seat)
