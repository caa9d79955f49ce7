"""Infected's house rules."""

import re
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, model_validator

from tinkertable.common.errors import quoted
from tinkertable.engine.game import Preset
from tinkertable.games.families.island.options import QuestOptions, for_more_players
from tinkertable.options.declarations import option, quiet_turns_by_seats

_QUIET_TURNS_EACH = 20


def _seats(given: Any) -> Any:
    if given is None or (isinstance(given, str) and given.strip().casefold() in ("", "automatic")):
        return None
    words = [*map(str, given)] if isinstance(given, list | tuple) else re.findall(r"[^\s,;\[\]()]+", str(given)[:200])
    for word in words:
        if not re.fullmatch("[0-5]", word):
            raise ValueError(f"must list seats by number, from 0 to 5, and {quoted(word)} is not one.")
    return sorted({*map(int, words)})


class InfectedOptions(QuestOptions):
    infected: Annotated[tuple[int, ...] | None, BeforeValidator(_seats)] = option(
        None, "Infected at the start", "Seats, counting Player 1 as 0. Left blank, it is the later half."
    )
    defeats: int = option(2, "Defeats to change sides", low=1, high=9)
    automatic_laying: bool = option(False, "Lay the island automatically", "At the start, up to the Temple.")
    draw_after_quiet_turns: int | None = quiet_turns_by_seats(_QUIET_TURNS_EACH)  # type: ignore[assignment]

    @property
    def starting_infected(self) -> tuple[int, ...]:
        return tuple(range(self.players - self.players // 2, self.players)) if self.infected is None else self.infected

    @property
    def quiet_limit(self) -> int:
        limit = self.draw_after_quiet_turns
        return _QUIET_TURNS_EACH * self.players if limit is None else limit

    @model_validator(mode="after")
    def _both_teams_have_a_member(self) -> Self:
        seats = self.starting_infected
        if seats and max(seats) >= self.players:
            raise ValueError(
                f"infected names seat {max(seats)}, and with {self.players} players the last is {self.players - 1}."
            )
        if not 0 < len(seats) < self.players:
            raise ValueError("infected must leave each team at least one member.")
        return self


PRESETS = {
    "balanced": Preset(
        "Balanced", "Only your own Turaga helps, and only a little.", {"bonuses.turaga": 0, "bonuses.own_turaga": 2}
    ),
    "quick-start": Preset(
        "Quick start", "The Toa are dealt and the island is laid for you.", {"toa": "dealt", "automatic_laying": True}
    ),
    **for_more_players(3, 6),
}
