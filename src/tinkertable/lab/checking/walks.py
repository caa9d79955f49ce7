"""One game of the conformance check: who chooses its actions, and which of its positions are examined."""

import re

from tinkertable.bots.levels import bot
from tinkertable.common.errors import NoLegalAction
from tinkertable.engine.game import Game
from tinkertable.engine.history import History
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import CHANCE
from tinkertable.lab.checking.disclosures import Disclosures
from tinkertable.lab.checking.invariants import check_invariants, check_invariants_of_guesses
from tinkertable.lab.checking.promises import Broken, Check, as_broken, insist, looks
from tinkertable.lab.checking.secrecy import check_declarations, check_secrecy
from tinkertable.lab.checking.steps import (
    BY_CHANCE,
    DEAD_END,
    at_random,
    check_actions,
    check_chance,
    check_for_a_dead_end,
    check_pictures,
    check_record,
    check_some_steps,
    check_text,
    take_step,
)

#: So many decisions are all examined. After them it is one step in so many, and each step of a new kind.
EXAMINED_DECISIONS = 300
_THEN_ONE_IN = 8
#: Where random play has had so many decisions, a bot plays the game out.
_RANDOM_DECISIONS = 300
_STEPS_FOR_A_DECISION = 100
_SHARED_START = (
    "Playing one game changed the start of the next.",
    "They share a list or a dictionary. Make it anew in `__init__`, and not on the class or the game.",
)


class Walker:
    """Random play finds odd corners, and a bot finds the late rules and endings that random play never reaches."""

    def __init__(self, game: Game, max_decisions: int, examined: int = EXAMINED_DECISIONS) -> None:
        self.game, self._max_decisions, self._examined = game, max_decisions, examined
        self.disclosures = Disclosures()
        #: The game in hand, or the last one.
        self.names: list[str] = []
        self._walks = 0
        self._kinds_seen: set[object] = set()

    def walk(self, rng: Rng) -> History:
        """Plays one more game. If that raises Broken, `names` leads to the fault."""
        self.names, self._walks = [], self._walks + 1
        with as_broken():
            return self._play(History(self.game), rng)

    def _play(self, history: History, rng: Rng) -> History:
        state, decisions, start = history.state, 0, looks(history.state)
        insist(self.game.new_state().key() == state.key(), "Two new games start differently.", BY_CHANCE)
        while True:
            _run(history, rng, check_for_a_dead_end, check_invariants)
            is_last = state.actor is None or decisions == self._max_decisions
            is_last = is_last or len(self.names) > _STEPS_FOR_A_DECISION * self._max_decisions
            follows_news = self._is_new([event.kind for step in history.steps[-1:] for event in step.events])
            examined = is_last or follows_news or decisions < self._examined or not rng.below(_THEN_ONE_IN)
            if examined:
                self._examine(history, rng)
            else:
                _run(history, rng, check_declarations)
            if is_last:
                check_record(history)
                return history
            with as_broken(check_some_steps):
                action = self._choose(history, decisions, rng)
                decisions += state.actor != CHANCE
                # Actions whose names begin with the same word count as one kind.
                if self._is_new(re.findall(r"^[^\W\d]+", state.action_name(action))) and not examined:
                    examined = True
                    self._examine(history, rng)
                if examined:
                    take_step(history, action)
                else:
                    history.play(state.action_name(action))
            if not self.names:
                insist(looks(self.game.new_state()) == start, *_SHARED_START)
            self.names.append(history.steps[-1].name)

    def _is_new(self, kinds: list[int] | list[str]) -> bool:
        known = len(self._kinds_seen)
        self._kinds_seen.update(kinds)
        return len(self._kinds_seen) > known

    def _examine(self, history: History, rng: Rng) -> None:
        key = history.state.key()
        _run(history, rng, check_actions, check_chance, check_text, check_pictures, check_declarations)
        _run(history, rng, check_secrecy, check_invariants_of_guesses, self.disclosures)
        if history.state.key() != key:
            # Those checks play on clones, so a faulty `clone` is the likelier cause.
            _run(history, rng, check_some_steps)
            raise Broken("Looking at the state changed it.", "Only `apply` may change a field.")

    def _choose(self, history: History, decisions: int, rng: Rng) -> int:
        if history.actor == CHANCE or not self._is_guided(decisions):
            return at_random(history.state, rng)
        try:
            return bot("easy", rng.below(1 << 60)).choose(history.state)
        except NoLegalAction as error:
            raise Broken(*DEAD_END) from error

    def _is_guided(self, decisions: int) -> bool:
        """Without a judge a bot is slow, so it only finishes the first two games."""
        overdue = decisions >= min(_RANDOM_DECISIONS, self._max_decisions // 2)
        if self.game.judge is None:
            return overdue and self._walks <= 2
        return overdue or self._walks % 2 == 0


def _run(history: History, rng: Rng, *checks: Check) -> None:
    for check in checks:
        with as_broken(check):
            check(history, rng)
