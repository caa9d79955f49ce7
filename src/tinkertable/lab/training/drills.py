"""The kinds of training game for a game that names its weights, and what each counts."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from traceback import format_exception

from tinkertable.bots.levels import HASTY, Bot, RandomBot, SearchBot, Strength, practising, strength_of
from tinkertable.bots.saved import SavedBot
from tinkertable.bots.strategies import Given, Saved, Shipped, Source
from tinkertable.engine.game import Game
from tinkertable.engine.parts.weights import Values, Weights
from tinkertable.engine.rng import Rng, fold_seed, mix
from tinkertable.engine.state import State
from tinkertable.lab.plan import MOST_DECISIONS, Plan
from tinkertable.lab.running.counters import EventCounter
from tinkertable.lab.running.playout import Playout
from tinkertable.lab.tally import Fault, Tally

#: What a win scores. A draw scores one seat's even share of it.
WIN = 720
#: The part of a result that comes from a quick win or a slow loss. It is all that a side which always loses can go by.
_PACE = 0.2
_USUAL_LENGTH = 200


class Session:
    """The games of one batch. Each depends only on the plan's seed and its own number."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.playout = Playout()
        self._starts = starts_of(plan)
        self._examples: dict[str, tuple[int, tuple[int, ...]]] = {}

    def tally(self, first: int, count: int, play: Callable[[int], None], totals: Callable[[], list[int]]) -> Tally:
        lengths = Counter[int]()
        for number in range(first, first + count):
            self.playout = Playout()
            try:
                play(number)
            except Exception as error:
                return Tally(fault=Fault(number, self.playout.listed(), "".join(format_exception(error)), ""))
            lengths[int(self.playout.decisions)] += 1
        return Tally(count, lengths=lengths, examples=self._examples, totals=totals())

    def keep_as_example(self, shows: str, number: int) -> None:
        """The game that was just played, unless an earlier one shows the same."""
        if shows not in self._examples:
            self._examples[shows] = number, self.playout.listed()

    def place(self, number: int, seat: int) -> int:
        """Numbers the seats of all the seatings."""
        return self.plan.seating(number) * self.plan.game.players + seat

    def start(self, number: int, side: str | None = None) -> State:
        """A seating that lacks `side` gives way to the next."""
        first, count = self.plan.seating(number), len(self._starts)
        starts = (self._starts[(first + skipped) % count] for skipped in range(count))
        return next(start for start in starts if side is None or side in sides_in(start)).clone()

    def seed(self, number: int) -> int:
        return int(mix(fold_seed(self.plan.seed), number))

    def seat_of(self, side: str | None, state: State, number: int) -> int:
        """Each seat of the side in turn."""
        seats = range(state.game.players)
        own = seats if side is None else [seat for seat, one in enumerate(sides_in(state)) if one == side]
        return own[number // len(self.plan.seatings) % len(own)]

    def play(self, state: State, bots: list[Bot], seed: int, longest: int = MOST_DECISIONS) -> None:
        self.playout.play(state, bots, Rng(seed), min(longest, self.plan.max_decisions))


def weights_of(game: Game) -> Weights:
    assert game.weights is not None
    return game.weights


def starts_of(plan: Plan) -> list[State]:
    """One for each seating."""
    return [replace(plan, game=game).first_state() for game in plan.seatings]


def sides_in(state: State) -> list[str]:
    """By seat."""
    return [weights_of(state.game).side_of(state, seat) for seat in range(state.game.players)]


def rivals_in(plan: Plan) -> dict[str, str]:
    """Each side that the plan seats, and the next side at its table. Where all are alike, that is itself."""
    rivals: dict[str, str] = {}
    for start in starts_of(plan):
        sides = [*dict.fromkeys(sides_in(start))]
        rivals = dict(zip(sides, sides[1:] + sides[:1], strict=True)) | rivals
    return {side: rivals[side] for side in weights_of(plan.game).sides if side in rivals}


def score(state: State, seat: int) -> int:
    """A game that was cut short goes by the judge, so that a side which is losing gains little by dragging it out."""
    even, outcome, judge = WIN // state.game.players, state.outcome, state.game.judge
    if outcome is not None:
        return WIN * (seat in outcome.winners) if outcome.winners else even
    lead = 0 if judge is None else max(-1, min(int(judge.score(state, seat)) / int(judge.worth_of_a_win()), 1))
    return even + int(lead * min(even, WIN - even) / 2)


def _maker(saved: SavedBot | None, game: Game, blunders: int = 0) -> Callable[[int], Bot]:
    if saved is None:
        return RandomBot
    if saved.habits is not None:
        return hasty(saved, game)
    strength = strength_of(saved) if saved.general else practising(weights_of(game).practice_depth, blunders)
    source = Saved(saved)
    return lambda seed: SearchBot(seed, strength, source)


def hasty(saved: SavedBot | None, game: Game) -> Callable[[int], Bot]:
    """The bot, or else `easy`, thinking as little as will do where games must be many."""
    source = Shipped() if saved is None else Saved(without_search(saved))
    return lambda seed: SearchBot(seed, hasty_strength(game), source)


def hasty_strength(game: Game) -> Strength:
    """A search among secrets always spends its whole budget, even with a judge."""
    return Strength(HASTY.playouts, HASTY.depth, HASTY.noise, HASTY.playouts) if game.has_secrets else HASTY


def without_search(saved: SavedBot) -> SavedBot:
    general = saved.general and saved.general.model_copy(update={"searches": False})
    return saved.model_copy(update={"general": general})


def seated(hero: Callable[[int], Bot], seat: int, rival: Callable[[int], Bot], state: State, seed: int) -> list[Bot]:
    return [(hero if other == seat else rival)(mix(seed, other)) for other in range(state.game.players)]


@dataclass(frozen=True)
class Bout:
    """One bot in a seat of this side, and another in all the other seats. None is any side, or random play."""

    side: str | None
    hero: SavedBot
    rivals: SavedBot | None


@dataclass(frozen=True)
class Matches:
    """Gives the hero's total score in each bout. All bouts meet the same seeds."""

    bouts: Sequence[Bout]
    #: A multiple of the plan's cycle.
    games_each: int

    def play(self, plan: Plan, first: int, count: int) -> Tally:
        session, totals = Session(plan), [0] * len(self.bouts)
        makers: dict[int, list[Callable[[int], Bot]]] = {}

        def play(number: int) -> None:
            index, own = divmod(number, self.games_each)
            bout, seed = self.bouts[index], session.seed(own)
            state = session.start(own, bout.side)
            if index not in makers:
                makers[index] = [_maker(bout.hero, plan.game), _maker(bout.rivals, plan.game)]
            seat, (hero, rival) = session.seat_of(bout.side, state, own), makers[index]
            session.play(state, seated(hero, seat, rival, state, seed), seed)
            totals[index] += score(state, seat)

        return session.tally(first, count, play, lambda: totals)


@dataclass(frozen=True)
class Exploration:
    """One side draws each of its weights anew for every game.

    It gives the sums of its scores, its rewards and their squares, and then each value's games and rewards.
    """

    side: str
    #: By weight, and then by value: the chance of drawing it.
    chances: Mapping[str, Mapping[int, float]]
    rivals: SavedBot
    #: In percent of the rivals' decisions.
    blunders: int

    def play(self, plan: Plan, first: int, count: int) -> Tally:
        session, rival, weights = Session(plan), _maker(self.rivals, plan.game, self.blunders), weights_of(plan.game)
        firsts = [*accumulate((2 * len(own) for own in self.chances.values()), initial=3)]
        totals, strength = [0] * firsts[-1], practising(weights.practice_depth)

        def play(number: int) -> None:
            state, seed = session.start(number, self.side), session.seed(number)
            values, places = self._drawn(Rng(mix(seed, -1)))
            source: Source = Given(weights_of(state.game).strategy(weights.starts | {self.side: values}))
            seat = session.seat_of(self.side, state, number)
            bots = seated(lambda seed: SearchBot(seed, strength, source), seat, rival, state, seed)
            session.play(state, bots, seed, weights.longest_practice * len(bots))
            # If a game that is cut short counted for anything, it would learn to hoard until then, and never to win.
            result, length = score(state, seat) if state.outcome else 0, int(session.playout.decisions)
            reward = round(result + _PACE * (WIN - 2 * result) * length / (length + _USUAL_LENGTH))
            totals[0] += result
            totals[1] += reward
            totals[2] += reward * reward
            for start, place in zip(firsts, places, strict=False):
                totals[start + 2 * place] += 1
                totals[start + 2 * place + 1] += reward

        return session.tally(first, count, play, lambda: totals)

    def _drawn(self, rng: Rng) -> tuple[Values, list[int]]:
        values, places = {}, []
        for name, own in self.chances.items():
            left, place = rng.fraction(), 0
            for value, chance in own.items():
                values[name], left, place = value, left - chance, place + 1
                if left < 0:
                    break
            places.append(place - 1)
        return values, places


@dataclass(frozen=True)
class Handicaps:
    """Games from starts with pieces missing. Imbalances that arise in play would be biased by how they arose.

    A game is the row (each piece's surplus, 1, seat 0's result). This gives the sum of each row's products with itself.
    """

    bot: SavedBot

    def play(self, plan: Plan, first: int, count: int) -> Tally:
        session, weights, maker = Session(plan), weights_of(plan.game), _maker(self.bot, plan.game)
        width = len(weights.worths()) + 2
        totals = [0] * width * width

        def play(number: int) -> None:
            seed = session.seed(number)
            state, surplus = weights.handicapped(Rng(mix(seed, -1)))
            # Its actions would not follow from the usual start, so the session must not keep them for a fault's record.
            Playout().play(state, seated(maker, 0, maker, state, seed), Rng(seed), plan.max_decisions)
            row = [*surplus, 1, score(state, 0)]
            for place, product in enumerate(one * other for one in row for other in row):
                totals[place] += product

        return session.tally(first, count, play, lambda: totals)


@dataclass(frozen=True)
class Census:
    """A bot against itself. It gives the games in which each of these was used."""

    bot: SavedBot
    #: Each is (heading, name).
    things: Sequence[tuple[str, str]]

    def play(self, plan: Plan, first: int, count: int) -> Tally:
        session, maker, totals = Session(plan), _maker(self.bot, plan.game), [0] * len(self.things)

        def play(number: int) -> None:
            state, seed = session.start(number), session.seed(number)
            counter = state.listener = EventCounter(state.game)
            session.play(state, seated(maker, 0, maker, state, seed), seed)
            used = set(counter.used())
            for place, thing in enumerate(self.things):
                totals[place] += thing in used

        return session.tally(first, count, play, lambda: totals)
