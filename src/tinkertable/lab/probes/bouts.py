"""Games between a beginner who keeps to some habits, and other bots."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from tinkertable.bots.levels import Bot, SearchBot, bot, strength_of
from tinkertable.bots.saved import Habit, SavedBot
from tinkertable.bots.strategies import Saved
from tinkertable.lab.plan import USUAL_WEAKER_BOT, Plan
from tinkertable.lab.tally import Tally
from tinkertable.lab.training.drills import Session, hasty, seated

Trick = tuple[Habit, ...]
WON, DRAWN, LOST = range(3)
RESULTS = 3


def bot_with(trick: Trick, plan: Plan) -> SavedBot:
    return SavedBot(game=plan.game.name, habits=trick)


@dataclass(frozen=True)
class Bouts:
    """For each trick and each place, which is a seat of a seating, it gives the games won, drawn and lost.

    A game that is cut short counts as drawn. All tricks meet the same seeds.
    """

    tricks: Sequence[Trick]
    #: None for `easy`.
    rival: SavedBot | None
    #: A multiple of the plan's cycle.
    games_each: int
    #: For rough games between hasty bots: the decisions after which they are cut short.
    longest: int | None = None

    def play(self, plan: Plan, first: int, count: int) -> Tally:
        session, rival = Session(plan), self._maker(self.rival, plan)
        totals = [0] * len(self.tricks) * plan.cycle * RESULTS

        def play(number: int) -> None:
            index, own = divmod(number, self.games_each)
            state, seed = session.start(own), session.seed(own)
            seat, hero = session.seat_of(None, state, own), self._maker(bot_with(self.tricks[index], plan), plan)
            session.play(state, seated(hero, seat, rival, state, seed), seed, self.longest or plan.max_decisions)
            winners, place = state.outcome.winners if state.outcome else (), session.place(own, seat)
            result = WON if seat in winners else LOST if winners else DRAWN
            totals[(index * plan.cycle + place) * RESULTS + result] += 1
            if self.longest is None:
                session.keep_as_example(f"{place} {result}", own)

        return session.tally(first, count, play, lambda: totals)

    def _maker(self, saved: SavedBot | None, plan: Plan) -> Callable[[int], Bot]:
        if self.longest is not None:
            return hasty(saved, plan.game)
        if saved is None:
            return partial(bot, USUAL_WEAKER_BOT)
        strength, source = strength_of(saved, plan.positions), Saved(saved)
        return lambda seed: SearchBot(seed, strength, source)
