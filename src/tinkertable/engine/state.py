# tinkertable: compiled
"""One moment of a game, and the contract that every game's rules keep."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Final, Self, cast, final

from librt.strings import BytesWriter
from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.common.errors import IllegalAction, InvalidPosition, NoLegalAction, quoted, suggestion
from tinkertable.engine.fields.copying import Copier, fill_all
from tinkertable.engine.fields.keys import KeyWriter, OutlineWriter, Writer
from tinkertable.engine.fields.kinds import fields_of, form_of, is_atom, is_constant
from tinkertable.engine.final_methods import require_no_final_override
from tinkertable.engine.listener import EVERYONE, NONE, Listener
from tinkertable.engine.outcome import Outcome
from tinkertable.engine.rng import Rng, outcome_at

if TYPE_CHECKING:
    from tinkertable.engine.game import Game

CHANCE: Final = -1
LONGEST_NAME: Final = 200

# Ready-made int objects: making new ones is most of the cost of a list of actions.
_BOXED_COUNT: Final = 4096
_BOXED: Final[list[object]] = list(range(_BOXED_COUNT))


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """A game writes `legal_actions`, `action_name`, `apply` and `view`. The rest has defaults.

    A state holds no history and no random generator. It may have any fields: the engine copies,
    pickles and identifies them.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        #: The seat that decides next, or CHANCE; None once the game is over.
        self.actor: int | None = 0
        self.outcome: Outcome | None = None
        #: Hears this state's events. A copy starts with none.
        self.listener: Listener | None = None
        own_class = type(self)
        self._all_compiled = "__mypyc_attrs__" in vars(own_class)
        self._has_fast_actions = own_class.legal_actions is cast(Any, State).legal_actions
        self._has_fast_chances = own_class.chance_outcomes is cast(Any, State).chance_outcomes
        if not self._all_compiled:
            require_no_final_override(cast(type, own_class))

    # The rules

    def legal_actions(self) -> list[int]:
        """In a fixed order, at chance too. Empty only when the game is over."""
        actions = self._actions()
        boxed: list[object] = [None] * len(actions)
        for index in range(i64(len(actions))):
            action = actions[index]
            if 0 <= action < _BOXED_COUNT:
                boxed[index] = _BOXED[action]
            else:
                boxed[index] = action
        return cast(list[int], boxed)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """(action, probability) pairs when the actor is CHANCE. By default all are equally likely."""
        if self.actor != CHANCE:
            return []
        actions, weights = self.legal_actions(), self._weights()
        if len(weights) == 0:
            return [(action, 1 / len(actions)) for action in actions]
        total = float(_sum(weights))
        return [(action, float(weights[index]) / total) for index, action in enumerate(actions)]

    def action_name(self, action: int) -> str:
        """No two legal actions share a name. Only names are stored or sent."""
        raise NotImplementedError(f"{type(self).__name__} needs an action_name method")

    def apply(self, action: int) -> None:
        """Carries out a legal action and sets `actor`, or calls `finish`. It checks nothing."""
        raise NotImplementedError(f"{type(self).__name__} needs an apply method")

    def parse(self, name: str) -> int:
        """The legal action with this name. A game whose list is only a selection overrides it."""
        folded = name.casefold()
        loose = []
        for action in self.legal_actions():
            candidate = self.action_name(action)
            if candidate == name:
                return action
            if len(candidate) == len(name) and candidate.casefold() == folded:
                loose.append(action)
        if len(loose) == 1:
            return loose[0]
        raise IllegalAction(self.why_not(name))

    def why_not(self, name: str) -> str:
        """Why this name is no legal action, in the game's words, and from what the actor may know."""
        names = [self.action_name(action) for action in self.legal_actions()]
        return f"{quoted(name)} cannot be played now. {suggestion(name, names)}"

    def finish(self, winners: Iterable[int], reason: str) -> None:
        self.outcome = Outcome(tuple(sorted(winners)), reason)
        self.actor = None

    def emit(
        self,
        kind: i64,
        seat: i64,
        subject: i64 = NONE,
        place: i64 = NONE,
        amount: i64 = 0,
        origin: i64 = NONE,
        detail: i64 = NONE,
        seen_by: i64 = EVERYONE,
    ) -> None:
        """Reports an event of one of the kinds that the game declares."""
        listener = self.listener
        if listener is not None:
            listener.hear(kind, seat, subject, place, amount, origin, detail, seen_by)

    # What each seat knows

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """JSON data built from what this seat may see. None is a spectator."""
        raise NotImplementedError(f"{type(self).__name__} needs a view method")

    def seen_as(self, action: int, seat: int | None) -> str:
        """What this seat sees of an action that is about to be applied."""
        return self.action_name(action)

    def guess(self, seat: int | None, rng: Rng) -> Self:
        """A state that this seat cannot tell from this one, with every secret drawn anew."""
        return self.clone()

    # The seats

    def team(self, seat: int) -> int:
        """Seats with the same number play together, for now."""
        return seat

    def is_out(self, seat: int) -> bool:
        return False

    def labels(self, seat: int) -> list[tuple[str, str]]:
        """(heading, label) pairs, such as ("Army", "Red"), under which the lab counts this seat's result."""
        return []

    def wins_for_label(self, seat: int, heading: str) -> bool:
        """Whether a finished game counts as won for this seat's label under that heading."""
        return self.outcome is not None and seat in self.outcome.winners

    # Positions as text

    def position(self) -> str:
        """Text that `Game.new_state` reads back."""
        raise InvalidPosition(f"{self.game.title} has no way to write a position.")

    def set_up(self, position: str) -> None:
        raise InvalidPosition(f"{self.game.title} has no way to read a position.")

    # What the engine owns

    def play(self, name: object) -> None:
        """`apply` by name. It raises IllegalAction with the reason, and then changes nothing."""
        self.apply(checked_action(self, name))

    def clone(self) -> Self:
        return self._bare_copy() if self._all_compiled else self.__deepcopy__({})

    def key(self) -> bytes:
        """Compact bytes, equal for two states of one game only where their futures are the same."""
        key = self._known_key()
        if self._has_added_fields():
            self._write_added(key, KeyWriter())
        return key.getvalue()

    def __repr__(self) -> str:
        actor = "chance" if self.actor == CHANCE else f"seat {self.actor}"
        return f"<{type(self).__name__}: {self.outcome or f'{actor} to act'}>"

    def _repr_html_(self) -> str | None:
        """For a notebook: what a spectator sees."""
        scene = self.game.draw(self.view(None), 0)
        return None if scene is None else f'<div style="max-width: 26rem">{scene.svg()}</div>'

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = memo[id(self)] = self._bare_copy()
        if self._has_added_fields():
            copies = twin._known_parts()
            for place, part in self._known_parts().items():
                memo[id(part)] = copies.get(place, part)
            copier = Copier(memo, False)
            for name, value in copier.copy_fields(self, self._added_fields()).items():
                object.__setattr__(twin, name, value)
            fill_all(copier.fills)
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        fields, copier = fields_of(self) | {"listener": None}, Copier({id(self): self}, True)
        if not self._all_compiled:
            copier.memo.update({id(part): part for part in self._known_parts().values()})
            copies = copier.copy_fields(self, self._added_fields())
            if copier.has_stand_ins:
                fields.update(copies)
        # The game comes first, because unpickling it loads a file that this class may be in.
        # The fields come once the state exists, because they may refer to it.
        return _blank, (self.game, type(self)), (fields, copier.fills), None, None, _restore

    @final
    def _bare_copy(self) -> Self:
        own_class = type(self)
        twin: Self = own_class.__new__(own_class)
        self._copy_to(twin)
        return twin

    @final
    def _has_added_fields(self) -> bool:
        """A variant that only overrides rules has none, and is copied as quickly as its base."""
        return not self._all_compiled and (bool(getattr(self, "__dict__", None)) or self._known_fields().has_more)

    @final
    def _known_fields(self) -> _KnownFields:
        known = _KNOWN_FIELDS.get(type(self))
        if known is None:
            known = _KNOWN_FIELDS[type(self)] = _KnownFields(self._bare_copy())
        return known

    @final
    def _added_fields(self) -> dict[str, Any]:
        """The fields that `_copy_to` and `_write_key` do not know."""
        known = self._known_fields().names
        return {name: value for name, value in fields_of(self).items() if name not in known}

    @final
    def _known_parts(self) -> dict[int, Any]:
        """What `_copy_to` copies and an added field may refer to, such as a unit, each numbered by its place."""
        parts: dict[int, Any] = {}
        names = self._known_fields().of_the_rules
        for place, name in enumerate(names):
            value = getattr(self, name)
            if not is_constant(value):
                parts[place] = value
                if isinstance(value, list) and value and not is_atom(value[0]):
                    for index, item in enumerate(value):
                        parts[place + (index + 1) * len(names)] = item
        return parts

    @final
    def _known_key(self) -> BytesWriter:
        key = BytesWriter()
        actor = self.actor
        if actor is None:
            key.append(0)
            outcome = self.outcome
            Writer().write(key, None if outcome is None else (str(outcome.reason), *map(int, outcome.winners)))
        else:
            key.append(actor - CHANCE + 1)
        self._write_key(key)
        return key

    @final
    def _write_added(self, key: BytesWriter, writer: Writer) -> None:
        writer.know(self, -1)
        writer.know(self.game, -2)
        for place, part in self._known_parts().items():
            writer.know(part, -3 - place)
        writer.write_fields(key, self, self._added_fields())

    # Short cuts for compiled rules. A compiled class that adds fields extends both of the last two.

    def _actions(self) -> vec[i64]:
        """Stands in for `legal_actions`, unless a subclass overrides that."""
        raise NotImplementedError(f"{type(self).__name__} needs a legal_actions method")

    def _weights(self) -> vec[i64]:
        """At chance: how many ways lead to each legal action. Empty if they are equally likely."""
        return vec[i64]()

    def _copy_to(self, twin: Self) -> None:
        twin.game = self.game
        twin.actor = self.actor
        twin.outcome = self.outcome
        twin.listener = None
        twin._all_compiled = self._all_compiled
        twin._has_fast_actions = self._has_fast_actions
        twin._has_fast_chances = self._has_fast_chances

    def _write_key(self, key: BytesWriter) -> None:
        pass


class _KnownFields:
    """The fields that a class's `_copy_to` sets."""

    def __init__(self, bare_copy: State) -> None:
        fields = fields_of(bare_copy)
        self.names = set(fields)
        #: The class also has slots or compiled attributes besides these.
        self.has_more = not self.names.issuperset(form_of(bare_copy).attributes)
        # Compiled code holds a vec by value, so nothing can refer to one.
        self.of_the_rules = sorted([name for name in self.names - _ENGINES_FIELDS if not isinstance(fields[name], vec)])


_ENGINES_FIELDS: Final = frozenset(
    {"game", "actor", "outcome", "listener", "_all_compiled", "_has_fast_actions", "_has_fast_chances"}
)
_KNOWN_FIELDS: Final[dict[type, _KnownFields]] = {}


def outline(state: State) -> bytes:
    """Like `key`, but blind to whether two equal objects are one and the same.

    Rules may put one of their module's objects into a state again and again. Playing on a copy then gives two
    equal objects where playing on the original gives one, and so another key, but the same outline.
    """
    key = state._known_key()
    if state._has_added_fields():
        state._write_added(key, OutlineWriter())
    return key.getvalue()


def actions_of(state: State) -> vec[i64]:
    """The legal actions, for compiled loops."""
    if state._has_fast_actions:
        return state._actions()
    return vec[i64](state.legal_actions())


def choices_of(state: State) -> vec[i64]:
    """The legal actions of an unfinished game, of which there must be some."""
    actions = actions_of(state)
    if len(actions) == 0:
        raise stuck(state)
    return actions


def chance_action(state: State, fraction: float) -> int:
    """The outcome that a uniform draw from [0, 1) lands on."""
    if not state._has_fast_chances:
        outcomes = state.chance_outcomes()
        if not outcomes:
            raise stuck(state)
        return outcome_at(outcomes, fraction)
    actions, weights = choices_of(state), state._weights()
    total = float(_sum(weights) if len(weights) else len(actions))
    for index in range(i64(len(actions))):
        fraction -= (float(weights[index]) if len(weights) else 1.0) / total
        if fraction < 0:
            return actions[index]
    return actions[-1]


def _sum(numbers: vec[i64]) -> i64:
    total: i64 = 0
    for number in numbers:
        total += number
    return total


def stuck(state: State) -> NoLegalAction:
    return NoLegalAction(state.game.title, state.actor or 0)


def checked_action(state: State, name: object) -> int:
    if not isinstance(name, str):
        raise IllegalAction(f"An action is played by its name, and {quoted(name)} is not text.")
    if state.actor is None:
        raise IllegalAction("The game is over.")
    if len(name) > LONGEST_NAME:
        raise IllegalAction(f"No action has a name of more than {LONGEST_NAME} characters.")
    return state.parse(" ".join(name.split()))


def _blank(game: Any, own_class: Any) -> Any:
    return own_class.__new__(own_class)


def _restore(state: Any, contents: Any) -> None:
    fields, fills = contents
    for name, value in fields.items():
        object.__setattr__(state, name, value)
    # The process that wrote the pickle may have run the other build.
    state._all_compiled = "__mypyc_attrs__" in vars(type(state))
    fill_all(fills)
