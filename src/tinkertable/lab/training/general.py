"""Training for a game that names no weights: a policy and a judge, by self-play."""

from collections import Counter
from dataclasses import dataclass

from tinkertable.bots.general.model import words_in
from tinkertable.bots.levels import Bot, RandomBot, SearchBot, strength_of
from tinkertable.bots.saved import GeneralWeights, SavedBot
from tinkertable.bots.strategies import Saved, model_of
from tinkertable.engine.rng import mix
from tinkertable.engine.state import State
from tinkertable.lab.plan import Plan
from tinkertable.lab.statistics import share
from tinkertable.lab.tally import Tally
from tinkertable.lab.training.coach import CLEARLY, Coach, Lessons
from tinkertable.lab.training.drills import Bout, Session, hasty
from tinkertable.lab.training.learner import Learner
from tinkertable.lab.training.self_play import Pupil
from tinkertable.lab.training.vocabulary import Vocabulary

_STAGES, _STEPS_IN_A_STAGE, _FEWEST_IN_A_STEP = 4, 12, 12
#: Shares of the budget.
_FOR_TRIALS, _FOR_THE_CENSUS = 0.1, 0.005
#: In the trial of search against the policy alone. Each of its decisions costs as much as hundreds of others.
_DECISIONS_SEARCHED = 500
#: One game in so many has an earlier bot in one seat.
_AGAINST_THE_PAST = 4
#: Some decisions are made at random, or an action that looked bad at first would never be tried again. In each
#: step they add up to this many games' worth, and to at most this share.
_GAMES_AT_RANDOM, _MOST_AT_RANDOM = 4, 0.1


@dataclass(frozen=True)
class SelfPlay:
    now: GeneralWeights
    #: An earlier table, which has one seat now and then, or a bot that has one in every game.
    other: GeneralWeights | SavedBot
    exploring: float

    def play(self, plan: Plan, first: int, count: int) -> Tally:
        session, seats = Session(plan), range(plan.game.players)
        pupil, other = Pupil(model_of(self.now), True, self.exploring), self.other
        rival = hasty(other, plan.game) if isinstance(other, SavedBot) else Pupil(model_of(other), False, 0.0)

        def play(number: int) -> None:
            state, seed, bots = session.start(number), session.seed(number), list[Bot]([pupil] * len(seats))
            if not isinstance(rival, Pupil):
                bots[session.seat_of(None, state, number)] = rival(mix(seed, 1))
            elif number % _AGAINST_THE_PAST == 0 and len(seats) > 1:
                bots[number // _AGAINST_THE_PAST % len(seats)] = rival
                rival.begin(mix(seed, 1))
            pupil.begin(mix(seed, 0))
            session.play(state, bots, seed)
            winners = state.outcome.winners if state.outcome else ()
            pupil.learn([(1.0 if seat in winners else -1.0) if winners else 0.0 for seat in seats])

        return session.tally(first, count, play, pupil.totals)


@dataclass(frozen=True)
class Habits:
    """For each word: the decisions at which some actions had it and some did not, and those at which it was chosen."""

    bot: SavedBot | None
    words: list[str]

    def play(self, plan: Plan, first: int, count: int) -> Tally:
        session, offered, chosen = Session(plan), Counter[str](), Counter[str]()
        saved, source = self.bot, self.bot and Saved(self.bot)

        class Watched(Bot):
            def __init__(self, seed: int) -> None:
                self._bot = SearchBot(seed, strength_of(saved), source) if saved and source else RandomBot(seed)

            def choose(self, state: State) -> int:
                action = self._bot.choose(state)
                named = {one: set(words_in(state.action_name(one))) for one in state.legal_actions()}
                telling = set.union(*named.values()) - set.intersection(*named.values())
                offered.update(telling)
                chosen.update(telling & named[action])
                return action

        def play(number: int) -> None:
            seed = session.seed(number)
            session.play(session.start(number), [Watched(mix(seed, seat)) for seat in range(plan.game.players)], seed)

        return session.tally(
            first, count, play, lambda: [own[word] for word in self.words for own in (offered, chosen)]
        )


class GeneralTraining:
    def __init__(self, coach: Coach, lessons: Lessons, vocabulary: Vocabulary) -> None:
        self._coach, self._lessons, self._vocabulary = coach, lessons, vocabulary
        self._blank = blank = vocabulary.blank()
        self._learner = Learner(blank)
        lessons.bot = self._saved(blank)

    def run(self) -> None:
        coach, lessons, budget = self._coach, self._lessons, self._coach.left
        if not self._blank.words:
            return
        census = coach.whole_cycles(min(200, _FOR_THE_CENSUS * budget))
        length = self._vocabulary.decisions / self._vocabulary.games / self._blank.players
        searched = min(_FOR_TRIALS * budget / 4, _DECISIONS_SEARCHED / max(1, length))
        games = ((1 - _FOR_TRIALS) * budget - searched - 2 * census) / _STAGES
        steps, past = max(1, min(_STEPS_IN_A_STAGE, int(games / _FEWEST_IN_A_STEP))), [self._blank]
        exploring = min(_MOST_AT_RANDOM, _GAMES_AT_RANDOM * steps / max(1, games))
        for stage in range(_STAGES):
            for step in range(steps):
                drill = SelfPlay(self._learner.weights(), past[-1 - step % len(past)], exploring)
                # Smaller steps towards the end leave less noise in the table.
                self._learner.step(coach.play(drill, coach.whole_cycles(games / steps)), 1 - stage / (_STAGES + 1))
            past.append(self._learner.weights())
            new = self._saved(past[-1])
            lessons.changes.append(coach.trial(Bout(None, new, lessons.bot), None, _FOR_TRIALS * budget / _STAGES, 0))
            lessons.bot = new if lessons.changes[-1].kept else lessons.bot
        self._take_census(census)
        self._try_search(searched)

    def _saved(self, weights: GeneralWeights) -> SavedBot:
        return self._lessons.bot.model_copy(update={"general": weights})

    def _try_search(self, games: float) -> None:
        """A search sees tactics that no policy holds, but with secrets it seldom gets past its guesses."""
        alone = self._lessons.bot
        assert alone.general is not None
        searching = self._saved(alone.general.model_copy(update={"searches": True}))
        least = CLEARLY if self._coach.plan.game.has_secrets else -CLEARLY
        if self._coach.trial(Bout(None, searching, alone), None, games, least).kept:
            self._lessons.bot = searching

    def _take_census(self, games: int) -> None:
        labels = self._vocabulary.labels(self._blank.words)
        before, after = (self._coach.play(Habits(bot, [*labels]), games) for bot in (None, self._lessons.bot))
        self._lessons.uses["chose"] = [
            tuple(share(label, own[2 * place + 1], own[2 * place]) for own in (before, after))  # type: ignore[misc]
            for place, label in enumerate(labels.values())
        ]
