"""What a run of games was asked to do. It decides the result, whatever the machine."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from math import ceil, lcm
from os import PathLike, fspath
from typing import TYPE_CHECKING, Protocol

from tinkertable.bots.custom import CustomBot
from tinkertable.bots.levels import LEVELS, TRAINED, level_named
from tinkertable.bots.saved import SavedBot, is_a_saved_bots_path
from tinkertable.bots.strategies import has_shipped_styles, require_fit
from tinkertable.common.errors import IllegalAction, InvalidPosition, Mistake, counted, listed, quoted
from tinkertable.engine.game import Game
from tinkertable.engine.records import Record
from tinkertable.engine.rng import fold_seed, mix
from tinkertable.engine.state import State
from tinkertable.lab.seatings import seatings_of
from tinkertable.lab.statistics import games_for
from tinkertable.options.values import values_of

if TYPE_CHECKING:
    from tinkertable.drawing.scene import Scene
    from tinkertable.lab.tally import Tally

MOST_GAMES = 1_000_000_000
MOST_DECISIONS = 10_000_000
USUAL_GAMES = 400
USUAL_WEAKER_BOT = "easy"
#: Played where nobody names the bots. Many flaws show at only one strength.
USUAL_BOTS = (TRAINED, USUAL_WEAKER_BOT)
#: For a game that names no weights, in which a position costs many times as much.
_QUICK_POSITIONS = 200
#: The share of a training that is played where the shipped weights were learned under the same rules.
_REFRESHER = 0.25
#: From the weakest to the strongest.
LAB_BOTS = (*LEVELS[:-1], TRAINED, LEVELS[-1])
#: The cap on games when a precision is asked for. It is enough for the finest.
_MOST_FOR_A_PRECISION = 1_000_000
_FINEST, _COARSEST = 0.1, 25

#: Each is a level, "trained", a saved bot's file, "module:Class", or a class.
Bots = str | PathLike[str] | Sequence[str | PathLike[str] | type]


class Drill(Protocol):
    """Games that teach a bot. They count what its training needs, in place of what a report does."""

    def play(self, plan: "Plan", first: int, count: int) -> "Tally": ...


@dataclass(frozen=True)
class Plan:
    game: Game
    #: The game with each side in each seat in turn, or the game alone where sides keep their seats.
    seatings: tuple[Game, ...]
    #: One for each seat.
    bots: tuple[str, ...]
    #: The number of games. With a precision, this is the upper limit.
    games: int
    seed: int
    max_decisions: int
    #: Every game begins at this position, and then with these actions.
    start: str | None = None
    opening: tuple[str, ...] = ()
    #: In points: the run stops once no side's interval reaches further than this from its middle.
    precision: float | None = None
    #: The custom bots among them.
    guests: tuple[CustomBot, ...] = ()
    #: The saved bots among them, by name. `trained` is added once it has learned.
    saved: Mapping[str, SavedBot] = field(default_factory=dict, hash=False)
    #: The share of the usual budget that `trained` learns from.
    training: float = 1
    training_seed: int = 1
    #: For each decision of a trained bot, in place of its usual number.
    positions: int | None = None
    drill: Drill | None = field(default=None, hash=False)

    @property
    def players(self) -> str:
        return f"{listed(dict.fromkeys(self.bots))} bots"

    @property
    def beginning(self) -> str:
        """Where the games begin, in words, if that is not the usual start."""
        if self.opening:
            return f"after {counted(len(self.opening), 'action')} of a saved game"
        return "" if self.start is None else "from an edited position"

    @property
    def effort(self) -> float:
        """How much of its usual size all else in the run has. Whoever asks for a few games wants a quick answer."""
        games = self.games if self.precision is None else min(self.games, games_for(self.precision))
        return min(1, ceil(20 * games / USUAL_GAMES) / 20)

    def under(self, game: Game) -> "Plan":
        """The same games under other house rules."""
        plan = replace(self, game=game, seatings=(game,) if self.beginning else seatings_of(game))
        if plan.first_state().actor is None:
            raise InvalidPosition("Under these house rules the game is already over.")
        return plan

    def cover(self) -> "Scene | None":
        """The picture that stands for its games."""
        return self.game.draw(self.first_state().view(None), 0) if self.beginning else self.game.cover()

    @property
    def cycle(self) -> int:
        """In this many games, every bot has had every seat in every seating."""
        return self.game.players * len(self.seatings)

    def seating(self, number: int) -> int:
        """That of the game with this number. The extra step keeps a side from moving along with one bot."""
        place, seatings = number % self.cycle, len(self.seatings)
        return (place + place // lcm(self.game.players, seatings)) % seatings

    def arrangement(self, number: int) -> int:
        """It is the same for games in which the same sides and the same bots have the same seats."""
        players = self.game.players
        return self.seating(number) * players + (number % players if len(set(self.bots)) > 1 else 0)

    def for_game(self, number: int) -> "Plan":
        """The rules for the game with this number, with the sides in that game's seats."""
        game = self.seatings[self.seating(number)]
        return replace(self, game=game, seatings=(game,))

    def first_state(self) -> State:
        state = self.game.new_state(self.start)
        for number, name in enumerate(self.opening, start=1):
            try:
                state.play(name)
            except IllegalAction as reason:
                raise InvalidPosition(
                    f"Under these house rules the saved game goes wrong at action {number}, {quoted(name)}. {reason}"
                ) from None
        return state

    def afresh(self, number: int) -> "Plan":
        """This plan with fresh games, which no other number and no nearby seed gives."""
        return replace(self, seed=int(mix(fold_seed(self.seed), -number)) % 10**12)

    def played_by(self, *levels: str) -> "Plan":
        """This plan with other bots. The last level fills the seats that are left."""
        return replace(self, bots=(*levels, *levels[-1:] * self.game.players)[: self.game.players])

    def record(self, actions: Sequence[int]) -> Record:
        """The record of one game. Its last action may be one at which the rules fail."""
        state, names = self.first_state(), [*self.opening]
        for number, action in enumerate(actions, start=1):
            names.append(state.action_name(action))
            try:
                state.apply(action)
            except Exception:
                if number < len(actions):
                    raise
        game = self.game
        return Record.model_construct(
            game=game.name,
            rules_version=game.rules_version,
            options=values_of(game.options),
            start=self.start,
            actions=names,
            outcome=state.outcome,
            source=game.source,
        )

    def fingerprint(self) -> str:
        """A digest of everything that decides the result, except the code."""
        game = self.game
        described = vars(self) | {
            "game": [game.source or game.name, values_of(game.options)],
            "seatings": 0,
            "guests": 0,
        }
        return sha256(json.dumps(described, default=repr).encode()).hexdigest()

    def classes(self) -> list[type]:
        """The classes whose code decides the result."""
        return [type(self.game), self.game.state_class, *(guest.maker() for guest in self.guests)]


def plans_for(
    game: Game,
    bots: Bots | None,
    games: int | None,
    seed: int,
    max_decisions: int | None,
    start: str | Record | None,
    precision: float | None,
    training: float = 1,
) -> list[Plan]:
    """One for the bots that were named, or one for each of the usual two, whose training `training` scales."""
    if bots is not None:
        return [plan_for(game, bots, games, seed, max_decisions, start, precision)]
    plan = plan_for(game, TRAINED, games, seed, max_decisions, start, precision)
    plan = replace(
        plan,
        training=plan.effort * (_REFRESHER if has_shipped_styles(game) and not plan.beginning else 1) * training,
        positions=game.weights.quick_positions if game.weights else _QUICK_POSITIONS,
    )
    return [plan, plan.afresh(2).played_by(USUAL_WEAKER_BOT)]


def plan_for(
    game: Game,
    bots: Bots,
    games: int | None,
    seed: int,
    max_decisions: int | None,
    start: str | Record | None,
    precision: float | None,
) -> Plan:
    """Checks the arguments, and makes a plan of them."""
    games = (USUAL_GAMES if precision is None else _MOST_FOR_A_PRECISION) if games is None else games
    cap = game.max_decisions if max_decisions is None else max_decisions
    require_count("games", games, MOST_GAMES)
    require_count("max_decisions", cap, MOST_DECISIONS)
    if not isinstance(seed, int):
        raise Mistake(f"seed must be a whole number, not {quoted(seed)}.")
    if precision is not None and not (isinstance(precision, int | float) and _FINEST <= precision <= _COARSEST):
        raise Mistake(
            f"precision is in games out of 100, from {_FINEST} to {_COARSEST}, not {quoted(precision)}. "
            "3 gives win rates to within 3 in 100."
        )
    if isinstance(start, Record) and start.game.strip().casefold() != game.name:
        raise InvalidPosition(f"That is a record of {quoted(start.game)}, not of {game.name}.")
    position, opening = (start.start, tuple(start.actions)) if isinstance(start, Record) else (start, ())
    names, guests, saved = _seated(bots, game)
    # A position or an opening belongs to the sides as they sat in it.
    seatings = seatings_of(game) if position is None and not opening else (game,)
    plan = Plan(game, seatings, names, games, seed, cap, position, opening, precision, guests, saved)
    if plan.first_state().actor is None:
        raise InvalidPosition("That game is already over. Start from a position in which there is still play.")
    return plan


def require_count(name: str, value: object, most: int) -> None:
    if not isinstance(value, int) or not 1 <= value <= most:
        raise Mistake(f"{name} must be a whole number from 1 to {most:,}, not {quoted(value)}.")


def _seated(bots: Bots, game: Game) -> tuple[tuple[str, ...], tuple[CustomBot, ...], dict[str, SavedBot]]:
    given = bots.split(",") if isinstance(bots, str) else [bots] if isinstance(bots, PathLike) else bots
    if not isinstance(given, Sequence) or not all(isinstance(one, str | PathLike | type) for one in given):
        raise Mistake(
            'Give bots by name, file or class, as in ["easy", "saved.json", MyBot]. '
            "A playtest makes new ones for each game."
        )
    if len(given) not in (1, game.players):
        raise Mistake(f"{game.title} has {game.players} seats, so name 1 bot or {game.players}, not {len(given)}.")
    names, guests, saved = list[str](), dict[object, CustomBot](), dict[str, SavedBot]()
    for one in given:
        if isinstance(one, PathLike) or (isinstance(one, str) and is_a_saved_bots_path(one)):
            names.append(name := fspath(one).strip())
            saved[name] = SavedBot.read(name)
            require_fit(saved[name], game)
        elif isinstance(one, type) or ":" in one:
            guests[one] = CustomBot.entered(one)
            names.append(guests[one].name)
        else:
            names.append(level_named(one, LAB_BOTS))
    return (*names,) * (game.players // len(names)), (*guests.values(),), saved
