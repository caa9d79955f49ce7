"""How a finished game is told: who won and why, and the final standings."""

from tinkertable.engine.history import History
from tinkertable.tables.table import Table
from tinkertable.web.schemas.frames import Ending, Rank


def ending_of(table: Table, own: list[int]) -> Ending | None:
    history, outcome = table.history, table.history.outcome
    if outcome is None:
        return None
    standings = [] if history.stopped == "aborted" else _standings(history, outcome.winners)
    if len(own) != 1 or not outcome.winners:
        return {"mood": "neither", "why": "", "standings": standings}
    result = history.result(table.names)
    return {"mood": "won" if own[0] in outcome.winners else "lost", "why": result, "standings": standings}


def _standings(history: History, winners: tuple[int, ...]) -> list[Rank]:
    """The winners, then those who were still in by how far they got, then the others by how long they lasted."""
    view, seats = history.state.view(None), range(history.game.players)
    standings = [history.game.table_style.standing(view, seat) for seat in seats]
    deeds = {gone.seat: gone.deed for gone in history.departures}
    lasted = _steps_lasted(history) | {gone.seat: gone.after for gone in history.departures}

    def merit(seat: int) -> tuple[int, int]:
        if seat in lasted and seat not in winners:
            return 0, lasted[seat]
        return (2, 0) if seat in winners or not winners else (1, standings[seat].score)

    return [
        {
            "seat": seat,
            "place": 1 + sum(merit(other) > merit(seat) for other in seats),
            "words": deeds.get(seat) or ("out" if merit(seat)[0] == 0 else standings[seat].words),
        }
        for seat in sorted(seats, key=merit, reverse=True)
    ]


def _steps_lasted(history: History) -> dict[int, int]:
    """For each seat that the rules have put out."""
    lasted = {seat: 0 for seat in range(history.game.players) if history.state.is_out(seat)}
    if len(lasted) > 1:
        state = history.state_after(0)
        for number, step in enumerate(history.steps, start=1):
            lasted |= {seat: number for seat in lasted if not state.is_out(seat)}
            state.apply(step.action)
    return lasted
