"""Clocks: a time with an increment, or days for each decision. Only people are timed."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from tinkertable.common.errors import counted

_DAY = 86_400
_READINGS_KEPT = 24


class TimeControl(BaseModel):
    """Either seconds for the whole game, or days for each decision."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    seconds: int | None = Field(default=None, ge=1, le=6 * 3600, description="Each person's time for the game.")
    increment: int = Field(default=0, ge=0, le=600, description="Seconds added on handing over to someone else.")
    days: int | None = Field(default=None, ge=1, le=30, description="For each decision.")

    @model_validator(mode="after")
    def _of_one_kind(self) -> Self:
        if (self.seconds is None) == (self.days is None) or (self.days and self.increment):
            raise ValueError("a clock has either seconds and an increment, or days")
        return self

    @property
    def allowance(self) -> float:
        return self.seconds or _DAY * (self.days or 0)

    def __str__(self) -> str:
        if self.seconds is None:
            return f"{counted(self.days or 0, 'day')} per move"
        time = counted(self.seconds, "second") if self.seconds % 60 else counted(self.seconds // 60, "minute")
        return f"{time} each" + (f", plus {counted(self.increment, 'second')} a turn" if self.increment else "")


USUAL_CONTROLS = (
    *(
        TimeControl(seconds=60 * minutes, increment=more)
        for minutes, more in ((3, 2), (5, 3), (10, 5), (20, 10), (60, 30))
    ),
    *(TimeControl(days=days) for days in (1, 3, 7, 14)),
)


class Reading(NamedTuple):
    """A snapshot of a live clock at the end of a turn, before the increment is added."""

    step: int
    left: tuple[float, ...]
    begun: tuple[int, ...]


@dataclass(frozen=True)
class Clock:
    control: TimeControl
    #: Seconds left, by seat. For the seat that is running, use `deadline` instead.
    left: tuple[float, ...]
    #: The seats that have made a decision. A live clock starts only then, since a game may begin while they are away.
    begun: tuple[int, ...] = ()
    running: int | None = None
    deadline: float | None = None
    #: The clocks at recent steps, which a take-back restores.
    readings: tuple[Reading, ...] = ()
    #: For a clock of days: the furthest step of this turn. Replaying steps after a take-back earns no new time.
    furthest: int = 0

    @classmethod
    def set(cls, control: TimeControl | None, seats: int) -> Clock | None:
        return None if control is None else cls(control, (control.allowance,) * seats)

    def remaining(self, seat: int, now: float) -> float:
        return max(self.deadline - now, 0) if seat == self.running and self.deadline else self.left[seat]

    def has_run_out(self, now: float) -> bool:
        return self.deadline is not None and now >= self.deadline

    def stopped(self, now: float) -> Clock:
        left = tuple(self.remaining(seat, now) for seat in range(len(self.left)))
        return replace(self, left=left, running=None, deadline=None)

    def runs_for(self, seat: int) -> bool:
        return bool(self.control.days) or seat in self.begun

    def started(self, seat: int, now: float) -> Clock:
        return replace(self, running=seat, deadline=now + self.left[seat]) if self.runs_for(seat) else self

    def after_decision(self, seat: int, step: int, handed_over: bool) -> Clock:
        clock = replace(self, begun=tuple(sorted({*self.begun, seat})))
        if self.control.days:
            clock = clock._with(seat, self.control.allowance) if handed_over or step >= self.furthest else clock
            return replace(clock, furthest=0 if handed_over else max(self.furthest, step + 1))
        if not handed_over:
            return clock
        reading = Reading(step, tuple(round(left, 3) for left in self.left), self.begun)
        clock = replace(clock, readings=(*self.readings[1 - _READINGS_KEPT :], reading))
        return clock._with(seat, self.left[seat] + self.control.increment)

    def taken_back(self, point: int, across_turns: bool) -> Clock:
        """Within a turn the clock just goes on. Across turns, everyone gets back the time that they had."""
        if self.control.days and across_turns:
            return replace(self, left=(self.control.allowance,) * len(self.left), furthest=0)
        if (reading := next((one for one in self.readings if one.step >= point), None)) is None:
            return self
        earlier = tuple(one for one in self.readings if one.step < point)
        return replace(self, left=reading.left, begun=reading.begun, readings=earlier)

    def _with(self, seat: int, left: float) -> Clock:
        return replace(self, left=(*self.left[:seat], left, *self.left[seat + 1 :]))
