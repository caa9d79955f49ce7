"""Games in which one trained bot is forbidden some things, and pressed to use others."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from tinkertable.bots.habits import Habits
from tinkertable.bots.levels import Bot, SearchBot, practising
from tinkertable.bots.saved import Habit, SavedBot
from tinkertable.bots.strategies import Given, Saved, by_side, drawn
from tinkertable.bots.traits import OF_EVENTS, Traits
from tinkertable.engine.parts.weights import PRESSED as APPETITE_WHEN_PRESSED
from tinkertable.engine.rng import Rng, mix
from tinkertable.engine.state import State
from tinkertable.lab.analysis.worths import Thing
from tinkertable.lab.plan import Plan
from tinkertable.lab.tally import Tally
from tinkertable.lab.training.drills import WIN, Session, hasty_strength, score, seated, without_search

FORBIDDEN, FREE, PRESSED = range(3)
#: For each thing under each of those: its games, those in which it was used, and the surprises' sum and squares.
COUNTS = 4
#: A pressed bot uses a thing this often, and then plays on as it likes. Even a good one is bad without end.
_DOSE = 2


@dataclass(frozen=True)
class Trials:
    """Each thing is treated by its own draw, so every game says something about each.

    A surprise is a game's score less what was `expected` of that seat. The counts by place come after the things'.
    """

    bot: SavedBot
    things: Sequence[Thing]
    #: For each thing: the chances of its being forbidden, and pressed.
    chances: Sequence[tuple[float, float]]
    #: By place.
    expected: Sequence[int]
    #: In decisions.
    longest: int
    #: An appetite is raised after up to this many of its decisions. Saving up from the first would ruin any opening.
    latest: int

    def play(self, plan: Plan, first: int, count: int) -> Tally:
        session, source, weights = Session(plan), Saved(without_search(self.bot)), plan.game.weights
        strength = practising(weights.practice_depth) if weights else hasty_strength(plan.game)
        size = 3 * COUNTS * len(self.things)
        totals = [0] * (size + 2 * plan.cycle)

        def play(number: int) -> None:
            state, seed = session.start(number), session.seed(number)
            players, turn = state.game.players, session.seat_of(None, state, number)
            seats = ((turn + step) % players for step in range(players))
            seat, own = next(((one, own) for one in seats if (own := self._within_reach(state, one))), (turn, {}))
            rng = Rng(mix(seed, -1))
            treatments = {index: self._drawn(index, rng.fraction()) for index in own}

            def searching(seed: int, forbidden: list[int], pressed: list[int]) -> Bot:
                strategy, habits = source.strategy(state.game, Rng(seed)), []
                appetites = {own[index]: APPETITE_WHEN_PRESSED * (index in pressed) for index in forbidden + pressed}
                if (named := state.game.weights) and appetites.keys() - {""}:
                    values, side = drawn(named, by_side(named, self.bot.sides), Rng(seed)), named.side_of(state, seat)
                    strategy = named.strategy(values | {side: {**values[side], **appetites}})
                habits += [Habit(stance="never", trait=self.things[index].trait) for index in forbidden]
                habits += [
                    Habit(stance="always", trait=self.things[index].trait) for index in pressed if not own[index]
                ]
                restriction = Habits(state.game, habits) if habits else None
                return SearchBot(seed, strength, Given(replace(strategy, restriction=restriction)))

            delay = rng.below(self.latest + 1) * any(own.values())
            subject = _Subject(state, self.things, treatments, delay, partial(searching, mix(seed, seat)))
            bots = seated(lambda _: subject, seat, lambda seed: SearchBot(seed, strength, source), state, seed)
            session.play(state, bots, seed, self.longest)
            place, result = session.place(number, seat), score(state, seat)
            totals[size + 2 * place] += 1
            totals[size + 2 * place + 1] += result
            surprise = result - self.expected[place]
            for index, treatment in treatments.items():
                for column, amount in enumerate((1, subject.uses[index] > 0, surprise, surprise * surprise)):
                    totals[(3 * index + treatment) * COUNTS + column] += amount
                if len(self.things) == 1 and treatment != FORBIDDEN and subject.uses[index] and result in (0, WIN):
                    session.keep_as_example(f"{seat} {'won' if result else 'lost'}", number)

        return session.tally(first, count, play, lambda: totals)

    def _within_reach(self, state: State, seat: int) -> dict[int, str]:
        """The things that this seat's side has, each with the name of its appetite for it, if any."""
        weights = state.game.weights
        sides = {
            side: {one.appetite_for: one.name for one in own}
            for side, own in (weights.sides if weights else {}).items()
        }
        own = sides.get(weights.side_of(state, seat), {}) if weights else {}
        return {
            index: own.get(thing.name, "")
            for index, thing in enumerate(self.things)
            if thing.name in own or not any(thing.name in other for other in sides.values())
        }

    def _drawn(self, index: int, fraction: float) -> int:
        forbidden, pressed = self.chances[index]
        return FORBIDDEN if fraction < forbidden else PRESSED if fraction < forbidden + pressed else FREE


class _Subject(Bot):
    """It counts what it uses."""

    def __init__(
        self,
        state: State,
        things: Sequence[Thing],
        treatments: dict[int, int],
        delay: int,
        make: Callable[[list[int], list[int]], Bot],
    ) -> None:
        self._make, self._traits, self.uses = make, Traits(state.game), Counter[int]()
        self._by_trait = {things[index].trait: index for index in treatments}
        self._needs_events = any(trait.startswith(OF_EVENTS) for trait in self._by_trait)
        self._forbidden, self._pressed = (
            [one for one in treatments if treatments[one] == own] for own in (FORBIDDEN, PRESSED)
        )
        self._delay, self._pressing = delay, list[int]()
        self._bot = make(self._forbidden, [])

    def choose(self, state: State) -> int:
        self._delay -= 1
        pressing = [index for index in self._pressed if self._delay < 0 and self.uses[index] < _DOSE]
        if pressing != self._pressing:
            self._pressing, self._bot = pressing, self._make(self._forbidden, pressing)
        action = self._bot.choose(state)
        for trait in self._by_trait.keys() & self._traits.of(state, action, self._needs_events):
            self.uses[self._by_trait[trait]] += 1
        return action
