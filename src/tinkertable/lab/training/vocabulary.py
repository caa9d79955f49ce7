"""The words and facts that a general bot will weigh, found by playing at random."""

from collections import Counter
from collections.abc import Sequence

from tinkertable.bots.general.facts import ALWAYS, Facts
from tinkertable.bots.general.model import words_in
from tinkertable.bots.levels import Bot
from tinkertable.bots.saved import MOST_CELLS, GeneralWeights
from tinkertable.common.errors import quoted
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import State, choices_of
from tinkertable.lab.plan import Plan
from tinkertable.lab.running.faults import failure
from tinkertable.lab.training.drills import Session

_MOST_WORDS, _MOST_FACTS, _LONGEST = 160, 600, 300
#: In units of work, which are roughly microseconds in a small game in Python.
_FOR_THE_VOCABULARY, _FOR_A_TRAINING = 600_000, 45_000_000
_FOR_A_STEP, _FOR_A_DECISION, _FOR_AN_ACTION = 6, 20, 2
_FEWEST_GAMES, _MOST_GAMES = 200, 150_000


class Vocabulary(Bot):
    def __init__(self, plan: Plan) -> None:
        self._players, self._rng = plan.game.players, Rng(plan.seed)
        self._facts = Facts([ALWAYS], grows=True)
        self._seen, self._offered = Counter[int](), Counter[str]()
        self._work = self.games = self.decisions = 0
        session = Session(plan)

        def play(number: int) -> None:
            session.play(session.start(number), [self] * self._players, session.seed(number))
            self._work += _FOR_A_STEP * (1 + len(session.playout.actions))

        while self._work < _FOR_THE_VOCABULARY and self.games < plan.games // 20 + 1:
            if fault := session.tally(self.games, 1, play, list).fault:
                raise failure(plan.for_game(self.games), fault)
            self.games += 1

    def choose(self, state: State) -> int:
        actions = choices_of(state)
        if len(actions) > 1:
            facts = [*self._facts.of(state.view(state.actor))]
            self._seen.update(facts)
            self._offered.update(state.action_name(action) for action in actions)
            self._work += _FOR_A_DECISION + _FOR_AN_ACTION * len(actions) + len(facts) // 2
            self.decisions += 1
        return int(actions[self._rng.below(len(actions))])

    def usual_games(self) -> int:
        return max(_FEWEST_GAMES, min(_FOR_A_TRAINING * self.games // self._work, _MOST_GAMES))

    def blank(self) -> GeneralWeights:
        offered = Counter[str]()
        for name, count in self._offered.items():
            offered.update(dict.fromkeys(words_in(name), count))
        words = [word for word, _ in offered.most_common(_MOST_WORDS) if len(word) <= _LONGEST]
        rows, names = self._players * (len(words) + self._players), self._facts.names
        # One that is always true, or has hardly been seen, tells nothing.
        telling = [fact for fact, count in self._seen.most_common() if 2 < count != self.decisions]
        facts = [ALWAYS, *(names[fact] for fact in telling if fact and len(names[fact]) <= _LONGEST)]
        facts = facts[: min(_MOST_FACTS, MOST_CELLS // rows)]
        return GeneralWeights(players=self._players, words=words, facts=facts, table=[0] * rows * len(facts))

    def labels(self, words: Sequence[str]) -> dict[str, str]:
        """By word, what a reader would call the actions that have it. Of words that mark the same ones, the first."""
        having: dict[str, list[str]] = {word: [] for word in words}
        for name in self._offered:
            for word in having.keys() & words_in(name):
                having[word].append(name)
        labels: dict[tuple[str, ...], tuple[str, str]] = {}
        for word, names in having.items():
            place, text = word.split(" ", 1)
            label = names[0] if len(names) == 1 else f"{text} …" if place == "1" else f"… {text} …"
            labels.setdefault(tuple(names), (word, quoted(label)))
        return dict(labels.values())
