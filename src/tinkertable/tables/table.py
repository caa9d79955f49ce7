"""One table at one moment. Tables are immutable, so a change that cannot be stored is simply dropped."""

from __future__ import annotations

import secrets
import time
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from propcache import cached_property

from tinkertable.bots.custom import CustomBot
from tinkertable.bots.served import served
from tinkertable.bots.workers.jobs import Player, SavedText
from tinkertable.common.errors import IllegalAction, Mistake, NoLegalAction
from tinkertable.engine.game import Game
from tinkertable.engine.history import History
from tinkertable.engine.outcome import Cause
from tinkertable.engine.parts.table_style import Side
from tinkertable.engine.records import MOST_ACTIONS
from tinkertable.engine.rng import outcome_at
from tinkertable.engine.secrecy import is_built_in
from tinkertable.engine.state import CHANCE
from tinkertable.storage.errors import NotYours
from tinkertable.tables.chat import Remark, Voice, with_remark
from tinkertable.tables.clocks import Clock
from tinkertable.tables.seats import HUMAN, STAND_IN, Invitation, Seat
from tinkertable.tables.summary import Summary

_DICE = secrets.SystemRandom()


@dataclass(frozen=True)
class Lobby:
    #: The lobby seat whose player starts. None means that the seats are drawn by lot.
    first: int | None = None
    #: Why the game cannot begin with the sides that have been chosen.
    problem: str = ""
    #: The id of the table whose rematch this is.
    rematch_of: str | None = None


@dataclass(frozen=True)
class Offer:
    kind: Literal["draw", "take-back", "invitation"]
    #: The seats that have agreed, starting with the one that made the offer.
    agreed: tuple[int, ...]
    #: For a take-back: how many steps it would keep.
    point: int = 0
    #: For an invitation: the seat that was lost, and the link that it would get.
    seat: int | None = None
    invitation: Invitation | None = None


@dataclass(frozen=True)
class LogNote:
    """A line in the log that is not an action, such as a note of a take-back."""

    #: How many steps come before it.
    after: int
    text: str


def new_id() -> str:
    return secrets.token_hex(12)


@dataclass(frozen=True, kw_only=True)
class TableDetails:
    """The fields of a table that are stored together as JSON, under these names."""

    #: The holder that opened it.
    host: str | None = None
    #: None once everyone has sat down.
    lobby: Lobby | None = None
    clock: Clock | None = None
    offer: Offer | None = None
    #: Hints are allowed even though it is online.
    hints: bool = False
    #: The id of its rematch.
    sequel: str | None = None
    sequel_has_begun: bool = False
    #: Someone pressed "Skip ahead", so bots do not pause until a person next decides.
    hurried: bool = False
    #: The holders that no longer list it among their games.
    dismissed: tuple[str, ...] = ()
    log_notes: tuple[LogNote, ...] = ()


@dataclass(frozen=True)
class Table(TableDetails):
    seats: tuple[Seat, ...]
    history: History
    id: str = field(default_factory=new_id)
    chat: tuple[Remark, ...] = ()
    #: Counts the changes to the game. An action names the version that it answers.
    version: int = 0
    #: Counts every change, chat included. It is separate so that a message does not make an action stale.
    revision: int = 0
    #: Counts the times that steps were undone or replaced. While it stays the same, steps are only added.
    rewinds: int = 0
    #: When the version last changed.
    updated: float = field(default_factory=time.time)

    @cached_property
    def actor(self) -> int | None:
        return None if self.lobby else self.history.actor

    @cached_property
    def is_quick(self) -> bool:
        """Whether an action and a picture are known to take a millisecond or so, and so need no thread."""
        game = self.history.game
        return game.lists_every_action and is_built_in(type(game))

    @cached_property
    def is_at_a_dead_end(self) -> bool:
        return self.actor is not None and not self.history.state.legal_actions()

    @cached_property
    def problem(self) -> str | None:
        """Why play cannot go on, although the game is not over."""
        if self.history.problem or self.actor is None or not self.is_at_a_dead_end:
            return self.history.problem
        return str(NoLegalAction(self.history.game.title, self.actor))

    @property
    def holders(self) -> set[str]:
        """The host, and everyone who holds a seat."""
        return {*filter(None, [self.host]), *(holder for seat in self.seats for holder in seat.holders)}

    @cached_property
    def humans(self) -> list[int]:
        """The seats that were given to people."""
        return [number for number, seat in enumerate(self.seats) if seat.player == HUMAN]

    @cached_property
    def people(self) -> list[int]:
        """The seats of the people who have not left."""
        return [seat for seat in self.history.staying if self.seats[seat].player == HUMAN]

    @cached_property
    def online(self) -> bool:
        """Whether it is a lobby, or its people are at more than one screen."""
        return bool(self.lobby) or len({self.seats[seat].holders[-1:] or seat for seat in self.humans}) > 1

    @property
    def allows_hints(self) -> bool:
        return self.hints or not self.online

    @cached_property
    def awaits_bot(self) -> bool:
        people = self.people
        # With no person left, bots stop at the game's cap on decisions. They could otherwise play for days.
        played = len(self.history.steps) - max((gone.after for gone in self.history.departures), default=0)
        goes_on = len(self.history.steps) < MOST_ACTIONS and (bool(people) or played < self.history.game.max_decisions)
        return self.actor not in (None, CHANCE, *people) and goes_on and not self.problem

    @cached_property
    def awaited(self) -> list[int]:
        """The people who have something to do."""
        if self.lobby:
            return [number for number, seat in enumerate(self.seats) if not seat.ready]
        return [seat for seat in self.people if seat == self.actor or seat in self.yet_to_agree]

    @cached_property
    def voters(self) -> list[int]:
        """The people whose consent an offer needs. Those who are out of the game are not asked."""
        return [seat for seat in self.people if not self.history.state.is_out(seat)]

    @property
    def yet_to_agree(self) -> list[int]:
        offer = self.offer
        return [seat for seat in self.voters if seat not in (*offer.agreed, offer.seat)] if offer else []

    @property
    def may_be_aborted(self) -> bool:
        """A game can be aborted until every person has made a decision."""
        steps = self.history.steps
        has_barely_begun = any(all(step.actor != seat for step in steps) for seat in self.people)
        return self.actor is not None and self.online and not self.history.departures and has_barely_begun

    @property
    def has_guests(self) -> bool:
        return self.history.outcome is None and any(self.seats[seat].over_network for seat in self.people)

    @property
    def guest_on_clock(self) -> bool:
        actor = self._timed_seat
        return bool(actor is not None and self.clock and self.clock.runs_for(actor) and self.seats[actor].over_network)

    @property
    def _timed_seat(self) -> int | None:
        return self.actor if self.clock and self.actor in self.people and not self.problem else None

    def bot_at(self, seat: int) -> Player:
        occupant = self.seats[seat]
        if occupant.saved_bot is not None:
            return SavedText(occupant.saved_bot)
        name = STAND_IN if occupant.player == HUMAN else occupant.plays_as
        return guest if isinstance(guest := served().get(name), CustomBot) else name

    @cached_property
    def sides(self) -> list[Side]:
        return self.history.sides

    @cached_property
    def names(self) -> list[str]:
        """What each seat is called everywhere: by its person's name, and otherwise by its side's."""
        # Until the game begins, nobody knows which of its seats they will get.
        numbers = [f"Player {seat + 1}" for seat in range(len(self.seats))]
        sides = numbers if self.lobby else [side.name for side in self.sides]
        names = [seat.name or side for seat, side in zip(self.seats, sides, strict=True)]
        return [
            f"{name} ({side})" if name != side and names.count(name) > 1 else name
            for name, side in zip(names, sides, strict=True)
        ]

    @cached_property
    def named_game(self) -> Game:
        """The game, with these names in its words and pictures."""
        return self.history.game.as_played_by(self.names, [side.name for side in self.sides])

    @cached_property
    def summary(self) -> Summary:
        history, actor, deciding = self.history, self.history.actor, None
        name, outcome = "" if actor is None or actor < 0 else self.name_of(actor), history.outcome
        if actor is None:
            status = history.result(self.names)
        elif actor in self.people and not self.problem:
            status, deciding = f"Waiting for {name}", actor
        else:
            status = f"{name} is thinking…" if self.awaits_bot else "Stopped, unfinished"
        winners = outcome.winners if outcome else ()
        return Summary(status, deciding, name, tuple(self.awaited), self.online, len(history.steps), winners)

    def name_of(self, seat: int) -> str:
        return self.names[seat]

    def seats_of(self, keys: Collection[str]) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.answers_to(keys)]

    def with_seat(self, number: int, **changes: Any) -> Table:
        seats = (*self.seats[:number], replace(self.seats[number], **changes), *self.seats[number + 1 :])
        return replace(self, seats=seats)

    def noting(self, text: str, voice: Voice = "table") -> Table:
        """Tells everyone at an online table of something that is not a move."""
        return replace(self, chat=with_remark(self.chat, voice, "", text)) if self.online else self

    def begun(self) -> Table:
        """Leaves the lobby, rolls any opening dice, and starts the clock."""
        history = self.history.copy()
        roll_dice(history)
        return replace(self, history=history, lobby=None)._timed(self.clock, time.time())

    def played(self, own: Collection[int], *names: str, by_bot: bool = False) -> Table:
        """Plays actions for a person or a bot. If one is refused, none is played.

        The exception is an action that may have shown a die or a secret. It stays played, or a player could peek.
        """
        now, offer, stands = time.time(), self.offer, False
        history, clock = self._in_play(now)
        if history.problem:
            raise IllegalAction(history.problem)
        if self.actor is not None and self.is_at_a_dead_end:
            raise NoLegalAction(history.game.title, self.actor)
        for name in names:
            actor, step = history.actor, len(history.steps)
            try:
                _play(history, own, name, by_bot, self.names)
            except Mistake:
                if stands:
                    break
                raise
            stands = stands or history.game.has_secrets or history.actor == CHANCE
            roll_dice(history)
            handed_over = history.actor != actor
            if clock and actor is not None and not by_bot:
                clock = clock.after_decision(actor, step, handed_over)
            if offer and _lapses(offer, None if by_bot else actor, handed_over):
                offer = None
        table = self.next_version(history, clock, now, offer)
        # A seat that plays is not lost, so any new link that the others made for it is withdrawn.
        for seat in own:
            if (invitation := table.seats[seat].invitation) and invitation.by_others:
                table = table.with_seat(seat, invitation=None)
        return table

    def resigned(self, own: Collection[int], seat: int | None = None) -> Table:
        """At a shared screen, `seat` says who gives up. Without it, that is whoever is to decide."""
        if seat is None:
            seats = [one for one in own if one in self.people] or own
            seat = self.actor if self.actor is not None and self.actor in seats else min(seats)
        if seat not in own:
            raise NotYours("You can resign only your own seat.")
        return self._left_by(seat)

    def aborted(self, note: str) -> Table:
        """Ends the game with no result."""
        table = self.begun() if self.lobby else self
        history, clock = table._in_play(now := time.time())
        history.stop("aborted")
        seats = tuple(replace(seat, invitation=None, side=None, ready=True) for seat in table.seats)
        return replace(table.next_version(history, clock, now), seats=seats).noting(note)

    def with_network(self, is_open: bool) -> Table:
        """Pauses a guest's clock while the home network is closed, and resumes it afterwards."""
        clock, now = self.clock, time.time()
        if clock is None or not self.guest_on_clock or is_open == (clock.running is not None):
            return self
        return replace(self, updated=now)._timed(clock, now) if is_open else replace(self, clock=clock.stopped(now))

    def flagged(self) -> Table:
        """Applies any clock timeout."""
        clock = self.clock
        if clock is None or clock.running is None or not clock.has_run_out(time.time()):
            return self
        return self._left_by(clock.running, "time")

    def drawn(self) -> Table:
        history, clock = self._in_play(now := time.time())
        history.agree_draw()
        return self.next_version(history, clock, now)

    def next_version(self, history: History, clock: Clock | None, now: float, offer: Offer | None = None) -> Table:
        """The table with this history. It takes a stopped `clock`, and starts it for whoever is to decide."""
        if history.departures and history.actor is not None and not self._is_contested(history):
            history.stop("abandoned")
        offer = None if history.actor is None else offer
        table = replace(self, history=history, offer=offer, version=self.version + 1, updated=now, clock=clock)
        table = table._timed(clock, now) if clock else table
        return replace(table, hurried=False) if table.hurried and not table.awaits_bot else table

    def _timed(self, clock: Clock | None, now: float) -> Table:
        seat = self._timed_seat
        return replace(self, clock=clock.started(seat, now) if clock and seat is not None else clock)

    def _is_contested(self, history: History) -> bool:
        """Whether two or more seats can still win, at least one of them a person's."""
        contenders = history.contenders
        return len(contenders) > 1 and any(self.seats[seat].player == HUMAN for seat in contenders)

    def _in_play(self, now: float, even_late: bool = False) -> tuple[History, Clock | None]:
        """A copy of the history that may be changed, and the clock stopped at `now`."""
        if self.lobby:
            raise IllegalAction("The game has not begun. It begins when everyone has sat down.")
        clock = self.clock
        if clock and clock.running is not None and clock.has_run_out(now) and not even_late:
            raise IllegalAction(f"{self.name_of(clock.running)} has run out of time.")
        return self.history.copy(), clock and clock.stopped(now)

    def _left_by(self, seat: int, cause: Cause = "resignation") -> Table:
        history, clock = self._in_play(now := time.time(), even_late=cause == "time")
        history.resign(seat, cause)
        table = self.next_version(history, clock, now)
        more = "" if table.actor is None else " A bot plays the seat on."
        return table.noting(f"{self.name_of(seat)} {history.departures[-1].deed}.{more}")


def _lapses(offer: Offer, person: int | None, handed_over: bool) -> bool:
    """Whether a decision ends the offer. `person` is None for a bot's."""
    if offer.kind == "draw":
        return handed_over and person is not None and person not in offer.agreed
    return offer.kind == "take-back" or person == offer.seat


def _play(history: History, own: Collection[int], name: str, by_bot: bool, names: list[str]) -> None:
    actor = history.actor
    if actor is not None and actor not in own:
        raise NotYours(f"It is {names[actor]}'s decision.")
    if actor is not None and actor not in history.staying and not by_bot:
        raise NotYours("You have left this game, and a bot plays your seat.")
    if len(history.steps) >= MOST_ACTIONS:
        raise IllegalAction(f"A table holds at most {MOST_ACTIONS:,} actions.")
    history.play(name)


def roll_dice(history: History) -> None:
    """Plays chance, from the system's generator, until a seat is to decide."""
    state = history.state
    while history.actor == CHANCE and len(history.steps) < MOST_ACTIONS and state.legal_actions():
        history.play(state.action_name(outcome_at(state.chance_outcomes(), _DICE.random())))
