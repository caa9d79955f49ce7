# tinkertable: compiled
"""A linear policy and a linear judge over the facts of a view.

Both are one table, with a column for each fact. Each seat has a row for each word of an action's name, and then a row
for each seat's result as that seat foresees it.
"""

import re
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from tinkertable.bots.general.facts import Facts
from tinkertable.engine.parts.judge import Judge
from tinkertable.engine.parts.policy import Policy
from tinkertable.engine.parts.search_hints import SearchHints
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import State

#: The table holds whole numbers, in thousandths.
UNIT: Final = 1000
#: A square such as e4, a word, a number or a sign.
_WORD: Final = re.compile(r"[^\W\d_]\d+|[^\W\d_]+(?!\d)|\d+|\S")
_MOST_NAMES: Final = 20_000
_WIN: Final = 5_000
#: In score: what a search adds to an action for each unit of the policy's liking.
_LIKING: Final = 150.0


def words_in(name: str) -> list[str]:
    """Each with its place, since "Spy naming Heir" is not "Heir naming Spy"."""
    return [f"{place} {word}" for place, word in enumerate(_WORD.findall(name), start=1)]


class Model:
    def __init__(self, players: i64, words: list[str], facts: list[str], table: list[int]) -> None:
        self.players = players
        self.words: i64 = len(words)
        self.columns: i64 = len(facts)
        self.facts = Facts(facts)
        self._table = vec[i64](table)
        self._numbers = {word: number for number, word in enumerate(words)}
        self._names: dict[str, vec[i64]] = {}

    def word_row(self, seat: i64, word: i64) -> i64:
        return seat * (self.words + self.players) + word

    def result_row(self, viewer: i64, seat: i64) -> i64:
        return self.word_row(viewer, self.words + seat)

    def total(self, row: i64, facts: vec[i64]) -> float:
        total, first = i64(0), row * self.columns
        for fact in facts:
            total += self._table[first + fact]
        return float(total) / UNIT

    def words_of(self, state: State, action: i64) -> vec[i64]:
        name = state.action_name(action)
        if name not in self._names:
            if len(self._names) == _MOST_NAMES:
                self._names.clear()
            self._names[name] = vec[i64]([self._numbers[word] for word in words_in(name) if word in self._numbers])
        return self._names[name]

    def likings(self, seat: i64, facts: vec[i64], named: list[vec[i64]]) -> vec[float]:
        """For each action, by its words: the logarithm of its odds, with 0 for the likeliest."""
        by_word: dict[int, float] = {}
        likings, most = vec[float](capacity=len(named)), -1e18
        for words in named:
            liking = 0.0
            for word in words:
                if word not in by_word:
                    by_word[word] = self.total(self.word_row(seat, word), facts)
                liking += by_word[word]
            likings = append(likings, liking)
            most = max(most, liking)
        for index in range(i64(len(likings))):
            likings[index] -= most
        return likings

    def likings_in(self, state: State, seat: i64, actions: vec[i64]) -> vec[float]:
        named = [self.words_of(state, action) for action in actions]
        return self.likings(seat, self.facts.of(state.view(seat)), named)


def chances_from(likings: vec[float], sharpness: float) -> vec[float]:
    chances, total = likings[:], 0.0
    for index in range(i64(len(chances))):
        # This is exp, by squaring, since C libraries do not round it alike.
        odds = max(0.0, 1 + sharpness * likings[index] / 64)
        for _ in range(6):
            odds *= odds
        chances[index] = odds
        total += odds
    for index in range(i64(len(chances))):
        chances[index] /= total
    return chances


def drawn_from(chances: vec[float], rng: Rng) -> i64:
    left = rng.fraction()
    for index in range(i64(len(chances) - 1)):
        left -= chances[index]
        if left < 0:
            return index
    return len(chances) - 1


class LearnedJudge(Judge):
    def __init__(self, model: Model) -> None:
        self._model = model

    def score(self, state: State, seat: i64) -> i64:
        actor, model = state.actor, self._model
        viewer = seat if actor is None or actor < 0 else i64(actor)
        result = model.total(model.result_row(viewer, seat), model.facts.of(state.view(viewer)))
        return i64(int(_WIN * max(-0.95, min(result, 0.95))))

    def worth_of_a_win(self) -> i64:
        return _WIN


class LearnedHints(SearchHints):
    def __init__(self, model: Model) -> None:
        self._model = model

    def leanings(self, state: State, seat: i64, actions: vec[i64]) -> vec[i64]:
        return vec[i64]([int(_LIKING * max(-20.0, one)) for one in self._model.likings_in(state, seat, actions)])


class LearnedPolicy(Policy):
    def __init__(self, model: Model, sharpness: float) -> None:
        self._model = model
        self._sharpness = sharpness

    def choose(self, state: State, actions: list[int], noise: i64, rng: Rng) -> int | None:
        seat = state.actor
        assert seat is not None
        likings = self._model.likings_in(state, seat, vec[i64](actions))
        return actions[drawn_from(chances_from(likings, self._sharpness), rng)]
