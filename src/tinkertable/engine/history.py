"""A game as it was played: each step with its events, from which logs and records are made."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from itertools import cycle

from tinkertable.common.errors import IllegalAction, InvalidRecord, Mistake, listed, quoted
from tinkertable.engine.events import Event, Journal
from tinkertable.engine.game import Game
from tinkertable.engine.outcome import Cause, Departure, Outcome, Stop
from tinkertable.engine.parts.table_style import Side
from tinkertable.engine.records import Record
from tinkertable.engine.registry import game_class, game_in_text
from tinkertable.engine.secrecy import Watch, keeps_built_in_secrecy, refuse, require_declared_secrets, viewers
from tinkertable.engine.state import CHANCE, State, checked_action
from tinkertable.options.values import values_of

_WON_BY_A_BOT = "the game was won for a player who had left"
#: In a record from before the end, this stands for a written position that may hold secrets.
_HIDDEN_START = "?"


@dataclass(frozen=True, slots=True)
class Step:
    actor: int
    action: int
    name: str
    #: What those who do not see its name see instead.
    disguises: dict[int | None, str]
    events: tuple[Event, ...]

    def name_for(self, seat: int | None) -> str:
        return self.disguises.get(seat, self.name)

    def tells_only(self, seat: int) -> bool:
        """Whether it showed this seat something that a spectator did not see."""
        return self.name_for(seat) != self.name_for(None) or self.events_for(seat) != self.events_for(None)

    def events_for(self, seat: int | None) -> list[Event]:
        return [event.as_seen_by(seat) for event in self.events]


class History:
    """Plays a game by names and remembers it."""

    def __init__(self, game: Game, start: str | None = None) -> None:
        self.game = game
        self.start = start
        self.state = game.new_state(start)
        self.steps: list[Step] = []
        #: How many events its steps have had, those that were taken back included.
        self.event_count = 0
        self.departures: tuple[Departure, ...] = ()
        #: The players agreed a draw.
        self.drawn = False
        self.stopped: Stop | None = None
        #: Why the record that this came from was not played to its end.
        self.problem: str | None = None
        self._watch: Watch | None = None

    @classmethod
    def replay(cls, record: Record, game_type: type[Game] | None = None, *, partial: bool = False) -> History:
        """Plays a record again.

        An illegal action or a wrong result raises InvalidRecord. With `partial`, play stops there instead
        and `problem` says why. `game_type` is for a game that is not installed.
        """
        history = cls(_game_of(record, game_type), record.start)
        history.problem = history._follow(record)
        if history.problem and not partial:
            raise InvalidRecord(history.problem)
        return history

    @property
    def actor(self) -> int | None:
        return None if self.drawn or self.stopped or self._deserted else self.state.actor

    @property
    def outcome(self) -> Outcome | None:
        if self.drawn:
            return Outcome((), "agreed")
        if self.stopped == "aborted":
            return Outcome((), "aborted")
        if self._deserted:
            return Outcome(tuple(self.contenders), self.departures[-1].cause)
        outcome = self.state.outcome
        if outcome is None or not outcome.winners or not self.departures:
            return outcome
        winners = tuple(seat for seat in outcome.winners if seat in self.staying)
        return Outcome(winners, outcome.reason if winners else _WON_BY_A_BOT)

    @property
    def staying(self) -> list[int]:
        """The seats whose players have not left."""
        gone = {departure.seat for departure in self.departures}
        return [seat for seat in range(self.game.players) if seat not in gone]

    @property
    def contenders(self) -> list[int]:
        """The seats that have neither left nor been put out by the rules."""
        return [seat for seat in self.staying if not self.state.is_out(seat)]

    @property
    def sides(self) -> list[Side]:
        """Each seat's name and colour: its character's, once it has one."""
        style = self.game.table_style
        usual, characters = map(Side, self.game.seat_names(), cycle(style.seat_colours)), style.characters(self.state)
        return [characters.get(seat, side) for seat, side in enumerate(usual)]

    @property
    def secrets_are_out(self) -> bool:
        """Once a game is over, anyone may know all of it. One that was replayed only in part may not be over."""
        return self.outcome is not None and self.problem is None

    @property
    def _deserted(self) -> bool:
        return bool(self.departures) and (self.stopped == "abandoned" or len(self.staying) < 2)

    def play(self, name: str) -> None:
        actor, state = self.actor, self.state
        if actor is None:
            raise IllegalAction("The game is over.")
        action = checked_action(state, name)
        name = state.action_name(action)
        seats = viewers(self.game) if self.game.has_secrets else []
        disguises = {seat: seen for seat in seats if (seen := state.seen_as(action, seat)) != name}
        state.listener = journal = Journal()
        state.apply(action)
        state.listener = None
        self.steps.append(Step(actor, action, name, disguises, tuple(journal.events)))
        self.event_count += len(journal.events)

    def resign(self, seat: int, cause: Cause = "resignation") -> None:
        """That player loses. The game ends once fewer than two stay."""
        if self.actor is None:
            raise IllegalAction("The game is over.")
        if not 0 <= seat < self.game.players:
            raise IllegalAction(f"There is no seat {seat}.")
        if seat not in self.staying:
            raise IllegalAction(f"{self.game.seat_name(seat)} has already left the game.")
        self.departures += (Departure(seat, len(self.steps), cause),)

    def agree_draw(self) -> None:
        if self.actor is None:
            raise IllegalAction("The game is over.")
        self.drawn = True

    def stop(self, why: Stop) -> None:
        if self.actor is None:
            raise IllegalAction("The game is over.")
        if why == "abandoned" and not self.departures:
            raise IllegalAction("Nobody has left the game.")
        self.stopped = why

    def state_after(self, count: int) -> State:
        """A new state, as it stood after this many steps."""
        if count >= len(self.steps):
            return self.state.clone()
        state = self.game.new_state(self.start)
        for step in self.steps[:count]:
            state.apply(step.action)
        return state

    def copy(self) -> History:
        twin = copy(self)
        twin.state, twin.steps = self.state.clone(), self.steps[:]
        return twin

    def up_to(self, count: int) -> History:
        """An independent history of the first steps, without any departure or draw that followed them."""
        earlier = copy(self)
        earlier.state = self.state_after(count)
        earlier.steps = self.steps[:count]
        earlier.departures = tuple(departure for departure in self.departures if departure.after < count)
        earlier.drawn, earlier.stopped, earlier._watch = False, None, None
        return earlier

    def record(self) -> Record:
        return Record(
            game=self.game.name,
            rules_version=self.game.rules_version,
            options=values_of(self.game.options),
            start=self.start,
            actions=[step.name for step in self.steps],
            departures=list(self.departures),
            drawn=self.drawn,
            stopped=self.stopped,
            outcome=self.outcome,
            source=self.game.source,
        )

    def record_for(self, seat: int | None) -> Record:
        """Until the game is over, it holds only what this seat saw, and opens only up to the first secret."""
        self.require_declared_secrets()
        if self.secrets_are_out or not self.game.has_secrets:
            return self.record()
        start = None if self.start is None else _HIDDEN_START
        return self.record().model_copy(update={"start": start, "actions": [s.name_for(seat) for s in self.steps]})

    def require_declared_secrets(self) -> None:
        """Raises UndeclaredSecret if the log or the record would tell what a view hides. Call it before showing any.

        Each step is looked at once, however often this is called.
        """
        if self.secrets_are_out or keeps_built_in_secrecy(self.game):
            return
        if (watch := self._watch) is None:
            require_declared_secrets(self.game, self.start)
            watch = Watch.at_start(self.game, self.start)
        if watch.steps < len(self.steps) and not watch.lapse:
            watch = watch.after(step.action for step in self.steps[watch.steps :])
        self._watch = watch
        refuse(self.game, watch.lapse)

    def log(self, seat: int | None = None) -> list[str]:
        """Each step in sentences, as this seat saw it. A step that is not worth a word has an empty one."""
        self.require_declared_secrets()
        return [self.sentence(step, seat) for step in self.steps]

    def sentence(self, step: Step, seat: int | None, named: Game | None = None) -> str:
        """`named` is the game from `as_played_by`, for a sentence with its players' names."""
        game = named or self.game
        who = "Chance" if step.actor == CHANCE else game.seat_name(step.actor)
        name = step.name_for(seat)
        plain = f"{who}: {name}{'' if name.endswith('?') else '.'}" * game.table_style.logs_every_step
        return game.narrate(step.events_for(seat)) or plain

    def result(self, names: Sequence[str] = ()) -> str:
        """The outcome in a sentence, or nothing while the game goes on. `names` replace those of the sides."""
        outcome = self.outcome
        if outcome is None:
            return ""
        if self.stopped == "aborted":
            return "Aborted: nobody wins or loses."
        names, reason = names or [side.name for side in self.sides], outcome.reason
        if self._deserted:
            reason = f"{names[self.departures[-1].seat]} {self.departures[-1].deed}"
        if not outcome.winners:
            return f"{'Nobody wins' if self._deserted or reason == _WON_BY_A_BOT else 'A draw'}: {reason}."
        winners = listed(names[seat] for seat in outcome.winners)
        return f"{winners} {'wins' if len(outcome.winners) == 1 else 'win'}: {reason}."

    def _follow(self, record: Record) -> str | None:
        older = record.rules_version < self.game.rules_version
        note = " A fault in the rules has been mended since it was played." if older else ""
        leaving = list(record.departures)
        for number, name in enumerate(record.actions, start=1):
            try:
                while leaving and leaving[0].after < number:
                    self.resign(leaving[0].seat, leaving.pop(0).cause)
                self.play(name)
            except IllegalAction as reason:
                if self.game.has_secrets and name.endswith("?"):
                    return f"The record was saved before the game ended, so its action {number} is still a secret."
                return f"The record goes wrong at action {number}, {quoted(name)}. {reason}{note}"
        try:
            for departure in leaving:
                self.resign(departure.seat, departure.cause)
            if record.drawn:
                self.agree_draw()
            if record.stopped:
                self.stop(record.stopped)
        except IllegalAction as reason:
            return f"The record goes wrong at the resignation or draw after its last action. {reason}{note}"
        if record.outcome != self.outcome:
            found = self.result() or "The game is not over."
            return f"The record's outcome is not what its {len(self.steps)} actions give. {found}{note}"
        return None


def _game_of(record: Record, game_type: type[Game] | None) -> Game:
    try:
        if game_type is None:
            game_type = game_class(record.game) if record.source is None else game_in_text(record.source, record.game)
        if record.rules_version > game_type.rules_version:
            raise Mistake(
                f"It comes from a newer version of {game_type.title}: it has rules version "
                f"{record.rules_version}, and this is {game_type.rules_version}. Update Tinkertable to open it."
            )
        unknown = record.options.keys() - values_of(game_type().options).keys()
        try:
            game = game_type(record.options)
        except Mistake as mistake:
            hint = " The record may come from a newer version of Tinkertable." if unknown else ""
            raise Mistake(f"{mistake}{hint}") from None
        if game.has_secrets and record.start == _HIDDEN_START:
            raise Mistake("It was saved before the game ended, so the position that it starts from is still a secret.")
        game.new_state(record.start)
    except Mistake as mistake:
        raise InvalidRecord(f"This record cannot be opened. {mistake}") from None
    return game
