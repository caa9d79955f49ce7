"""A game under one set of house rules: what it declares, and how it is shown."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self

from propcache import cached_property
from typing_extensions import TypeVar

from tinkertable.common.errors import InvalidOption, InvalidPosition, Mistake, quoted, suggestion
from tinkertable.drawing.kit import Part
from tinkertable.drawing.scene import Gesture, Scene
from tinkertable.engine.events import Event, EventKind
from tinkertable.engine.features import hashed
from tinkertable.engine.game_files import source_of
from tinkertable.engine.parts.animation import Animation
from tinkertable.engine.parts.catalogue import CatalogueEntry
from tinkertable.engine.parts.free_placement import FreePlacement
from tinkertable.engine.parts.judge import Judge
from tinkertable.engine.parts.sides import Sides, component_sides
from tinkertable.engine.parts.statistics import Ledger, Repertoire, Statistics, abilities_among
from tinkertable.engine.parts.table_style import TableStyle
from tinkertable.engine.parts.weights import Weights
from tinkertable.engine.rng import Rng, outcome_at
from tinkertable.engine.rules_text import filled_in
from tinkertable.engine.state import CHANCE, State
from tinkertable.options.declarations import Options, specs_of
from tinkertable.options.values import build_options, changes_in, flattened, values_of

LONGEST_POSITION = 100_000
#: The key of the option that says how many play, in a game that has one.
PLAYERS_OPTION = "players"
_MOST_PLAYERS_OFFERED = 12
_LONGEST_DEAL = 200
_BYTES_FOR_A_LETTER_OF_OPTIONS = 15

#: Covariant, so that any game passes for a plain `Game`. It is only ever handed its own states.
StateType = TypeVar("StateType", bound=State, default=State, covariant=True)


@dataclass(frozen=True)
class Preset:
    """A named set of house rules."""

    title: str
    help: str
    options: Mapping[str, Any]


class Game(Generic[StateType]):
    """A game needs a `name` and a `state_class`. Everything else has a default."""

    name: ClassVar[str]
    #: What a site's links call it. It is the name, except for a game that the site keeps as text.
    address: ClassVar[str]
    #: The text of a game that is written as text.
    source: ClassVar[str | None] = None
    state_class: type[StateType]
    options_class: ClassVar[type[Options]] = Options
    presets: ClassVar[Mapping[str, Preset]] = {}
    events: ClassVar[Sequence[EventKind]] = ()
    #: What must be true of every state, by what it says in words. Only `check` looks at them.
    invariants: ClassVar[Mapping[str, Callable[[Any], object]]] = {}

    title: ClassVar[str]
    summary: ClassVar[str] = ""
    catalogue_entry: ClassVar[CatalogueEntry] = CatalogueEntry()
    #: Raised when a mended bug changes play, so that a record can say why it stops short.
    rules_version: ClassVar[int] = 1

    players: int = 2
    #: Where a playtest stops a game and calls it unfinished, in players' decisions.
    max_decisions: int = 1000
    #: Every action is below this. None when actions hold free points.
    action_space: int | None = None
    has_chance: bool = False
    has_secrets: bool = False
    #: False when seat 0 starts.
    rolls_for_start: bool = False
    #: False when `legal_actions` is only a selection, and the state parses names itself.
    lists_every_action: bool = True
    _aliases: Mapping[str, str] = {}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if isinstance(judge := vars(cls).get("judge"), type):
            raise Mistake(f"The judge of {cls.__name__} is a class. Write: judge = {judge.__name__}()")
        if "name" in vars(cls) and "address" not in vars(cls):
            cls.address = cls.name
        if "name" in vars(cls) and "title" not in vars(cls):
            cls.title = cls.name.replace("_", " ").capitalize()

    def __init__(self, options: Mapping[str, Any] | None = None, preset: str | None = None) -> None:
        values = {} if preset is None else flattened(self.options_class, self.preset_named(preset).options)
        values |= flattened(self.options_class, {} if options is None else options)
        #: `notices` tell of anything in the options that was left out.
        self.options, self.notices = build_options(self.options_class, values)

    @classmethod
    def preset_named(cls, name: str) -> Preset:
        preset = cls.presets.get(name.strip().casefold())
        if preset is None:
            raise InvalidOption(f"{cls.title} has no preset {quoted(name)}. {suggestion(name, cls.presets)}")
        return preset

    def new_state(self, position: str | None = None) -> StateType:
        """The start of a game, or a position as `State.position` writes it."""
        state = self.state_class(self)
        if position is not None:
            if len(position) > LONGEST_POSITION:
                raise InvalidPosition(f"A position has at most {LONGEST_POSITION:,} characters.")
            state.set_up(position)
        return state

    # The optional parts. Each is described in `engine.parts`.

    @cached_property
    def judge(self) -> Judge | None:
        """Without one, untrained bots play games out."""
        return None if self.built_in_weights is None else self.built_in_weights.untrained.judge

    @cached_property
    def built_in_weights(self) -> Weights | None:
        return None

    @property
    def weights(self) -> Weights | None:
        """None once `judge` is replaced, since a planner or policy would play on and never ask the new judge."""
        weights = self.built_in_weights
        return weights if weights is not None and self.judge is weights.untrained.judge else None

    @cached_property
    def statistics(self) -> Statistics:
        ledgers = self.ledgers()
        repertoires = [Repertoire(one.heading, one.got, one.bought, tuple(one.names)) for one in ledgers]
        return Statistics(abilities_among(self.events), ledgers=ledgers, repertoires=repertoires)

    def ledgers(self) -> Sequence[Ledger]:
        """For the things that are bought, such as units."""
        return ()

    @cached_property
    def table_style(self) -> TableStyle:
        return TableStyle()

    @cached_property
    def animation(self) -> Animation:
        return Animation()

    @cached_property
    def free_placement(self) -> FreePlacement | None:
        return None

    def sides(self) -> Sides | None:
        """What people may choose for themselves before they sit down."""
        return component_sides(self.options)

    def player_counts(self) -> range:
        """How many can play, under some house rules."""
        spec = specs_of(self.options_class).get(PLAYERS_OPTION)
        if spec is None or spec.kind != "whole" or spec.default != type(self)().players:
            return range(self.players, self.players + 1)
        most = _MOST_PLAYERS_OFFERED if spec.high is None else min(int(spec.high), _MOST_PLAYERS_OFFERED)
        return range(2 if spec.low is None else max(int(spec.low), 1), most + 1)

    def options_for_players(self, count: int) -> dict[str, Any]:
        """The options to change so that this many play, which is one of `player_counts`."""
        return {PLAYERS_OPTION: count} if count != self.players else {}

    @cached_property
    def memory_needed(self) -> int:
        """Roughly how many bytes these rules take up, without any state. A site limits its cache by it."""
        return _BYTES_FOR_A_LETTER_OF_OPTIONS * len(self.options.model_dump_json())

    # For agents that learn

    def every_action(self) -> Sequence[int] | None:
        """All that a seat could ever be offered. Their places in this list are their numbers in other libraries."""
        return None if self.action_space is None else range(self.action_space)

    def features(self, view: dict[str, Any]) -> list[float]:
        """A view as numbers, always equally many."""
        return hashed(view)

    # Words and pictures. These are handed only what the viewer may know.

    def rules_text(self) -> str:
        """The rules in force, as Markdown. By default the class's docstring, with each {option} filled in."""
        return filled_in(inspect.cleandoc(type(self).__doc__ or self.summary), values_of(self.options))

    def seat_name(self, seat: int) -> str:
        return f"Player {seat + 1}"

    def seat_names(self) -> list[str]:
        return [self.seat_name(seat) for seat in range(self.players)]

    def alias_of(self, character: str) -> str:
        """The name of whoever plays this character."""
        return self._aliases.get(character, character)

    def as_played_by(self, names: Sequence[str], sides: Sequence[str]) -> Self:
        """A copy for words and pictures, which calls each seat by its player's name. `sides` are its own names."""
        if names == self.seat_names():
            return self
        named = object.__new__(type(self))
        # These two parts hold functions that are bound to the game that made them.
        vars(named).update({key: one for key, one in vars(self).items() if key not in ("animation", "free_placement")})
        vars(named).update(seat_name=names.__getitem__, _aliases=dict(zip(sides, names, strict=True)))
        return named

    def prompt(self, view: dict[str, Any]) -> str:
        """What the actor is being asked, if it is more than to take a turn."""
        return ""

    def narrate(self, events: Sequence[Event]) -> str:
        """One action's events in sentences. If this is empty, the log names the action."""
        return ""

    def draw(self, view: dict[str, Any], facing: int) -> Scene | None:
        """The board, as seen from the side of the seat `facing`."""
        return None

    def cover(self) -> Scene | None:
        """The picture that stands for the game. By default its start, once any cards have been dealt."""
        state, rng = self.new_state(), Rng(0)
        for _ in range(_LONGEST_DEAL):
            if not self.has_secrets or state.actor != CHANCE:
                break
            state.apply(outcome_at(state.chance_outcomes(), rng.fraction()))
        return self.draw(state.view(0 if self.has_secrets else None), 0)

    def kit(self) -> Sequence[Part]:
        """What is printed after the rules. By default, the cover's board and the pieces on it."""
        cover = self.cover()
        return cover.kit() if cover else ()

    def gestures(self, guess: StateType, action: int) -> Sequence[Gesture]:  # type: ignore[misc]
        """The clicks that make a legal action. Without any it gets a button."""
        return ()

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[object, ...]:
        if source := source_of(type(self)):
            return source.make, (type(self).__name__, values_of(self.options))
        return type(self), (values_of(self.options),)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({changes_in(self.options) or ''})"
