"""All that the client shows of one moment at a table, built from what its viewer may know."""

from collections.abc import Iterable, Sequence
from itertools import groupby, islice
from typing import Any, TypeVar, cast

from tinkertable.drawing.facts import facts
from tinkertable.drawing.pieces import counter
from tinkertable.drawing.scene import Gesture, Scene
from tinkertable.engine.events import Event
from tinkertable.engine.game import Game
from tinkertable.engine.history import History, Step
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import State
from tinkertable.tables.changes.take_backs import ROUGH, rolls_again, take_back_point
from tinkertable.tables.seats import HUMAN, Seat
from tinkertable.tables.stored.summary import Summary
from tinkertable.tables.table import Table
from tinkertable.web.schemas.frames import ActionGesture, DrawnScene, Frame, RecentPanel, SeatBar

#: How many steps a panel stays, so that it can still be read after the opponent's reply.
_PANEL_LASTS = 3
_LONGEST_RUN_ANIMATED = 120
_Part = TypeVar("_Part")


def frame(
    table: Table, own: list[int], step: int | None, facing: int | None, log_from: int, holder: int | None = None
) -> Frame:
    """`own` are the seats at this screen. At a shared screen, `holder` is the seat whose player is looking.

    `step` chooses an earlier moment. `log_from` skips the log lines that the page already has.
    """
    history, game = table.history, table.history.game
    steps = len(history.steps)
    step = steps if step is None else min(step, steps)
    state, viewer = history.state_after(step), viewer_at(table, own, holder)
    facing = (min(own, default=0) if facing is None else facing) % game.players
    view = state.view(viewer)
    scene = game.draw(view, facing)
    awaited = table.actor if _decides(table, own) and viewer != table.actor else None
    deciding = step == steps and _decides(table, own) and awaited is None
    long_turns = game.table_style.has_long_turns
    runs_on = long_turns and 0 < step - log_from <= _LONGEST_RUN_ANIMATED
    cues = game.animation.cues(_events(history.steps[log_from if runs_on else max(step - 1, 0) : step], viewer))
    gestures = _gestures(state) if deciding else {}
    take_back = take_back_point(table, own, guesses=ROUGH)
    # How soon someone answers would tell the others whether they had a choice.
    may_force = game.table_style.plays_forced_decisions and not (table.online and game.has_secrets)
    return {
        "version": table.version,
        "rewinds": table.rewinds,
        "step": step,
        "steps": steps,
        "log_from": log_from,
        "facing": facing,
        "viewer": viewer,
        "actor": history.actor if step == steps else state.actor,
        "own": own,
        "over": history.outcome is not None,
        "playing": [seat for seat in table.voters if seat in own and table.actor is not None],
        "deciding": deciding,
        "awaited": awaited,
        "forced": deciding and may_force and len(gestures) == 1,
        "status": Summary.of(table).status_for(own),
        "prompt": table.problem or (_prompt(history, own, view) if deciding else ""),
        "seats": [_seat(table, own, seat, state, scene) for seat in range(game.players)],
        "scene": _scene(scene) if scene else None,
        "facts": [] if scene else facts(view),
        "gestures": [
            cast(ActionGesture, vars(gesture) | {"action": name}) for name, ways in gestures.items() for gesture in ways
        ],
        "actions": list(gestures),
        "trail": game.animation.trail(_events(_since_last_turn(history, step, own), viewer)) if long_turns else None,
        "cues": _as_dicts(cues),
        "panel": _panel(history, step, viewer),
        "log": [{"seat": done.actor, "text": history.sentence(done, viewer)} for done in history.steps[log_from:]],
        "log_notes": _as_dicts(table.log_notes),
        "hints": table.allows_hints,
        "can_skip": table.awaits_bot and (len(table.seats) - len(table.people) > 1 or long_turns),
        "can_take_back": take_back is not None,
        "take_back_rerolls": take_back is not None and rolls_again(history, take_back),
    }


def viewer_at(table: Table, own: list[int], holder: int | None = None) -> int | None:
    """Whose secrets this screen may show. A shared screen shows none until one of its players takes it."""
    history, actor = table.history, table.history.actor
    # In a lobby nobody knows yet which seat they will get, and a written position has already dealt the hands.
    if table.lobby:
        return None
    if len(own) == 1 or not history.game.has_secrets:
        return actor if actor in own else own[0] if len(own) == 1 else None
    if holder is not None and holder in own and (holder == actor or _has_news(history, holder)):
        return holder
    if actor is None or actor not in own or any(step.tells_only(actor) for step in history.steps):
        return None
    return actor if history.state.view(actor) == history.state.view(None) else None


def _has_news(history: History, seat: int) -> bool:
    """Whether its latest decision showed it a secret, which it needs a moment to read."""
    for step in reversed(history.steps):
        if step.tells_only(seat) or step.actor == seat:
            return step.tells_only(seat)
    return False


def player_name(seats: Sequence[Seat], own: list[int], seat: int) -> str:
    occupant = seats[seat]
    if occupant.player != HUMAN:
        return f"{occupant.plays_as.capitalize()} bot"
    if own == [seat]:
        return "You"
    return occupant.name or ("At this screen" if seat in own else "An empty seat" if occupant.vacant else "A person")


def guess_at(table: Table, own: list[int], step: int | None) -> tuple[State, bool]:
    """The state with the secrets that this screen cannot see drawn anew, and whether it is to decide."""
    history = table.history
    now = step is None or step >= len(history.steps)
    state = history.state if now or step is None else history.state_after(step)
    return state.guess(viewer_at(table, own), Rng(0)), now and _decides(table, own)


def _decides(table: Table, own: list[int]) -> bool:
    return table.actor in own and table.actor in table.people and not table.problem


def _events(steps: Iterable[Step], viewer: int | None) -> list[Event]:
    return [event for step in steps for event in step.events_for(viewer)]


def _since_last_turn(history: History, step: int, own: list[int]) -> list[Step]:
    """The other players' latest turns. Empty once this screen's player has acted."""
    turns = groupby(reversed(history.steps[:step]), lambda done: done.actor)
    actor = history.steps[step].actor if step < len(history.steps) else history.actor
    found: list[Step] = []
    for seat, steps in islice(turns, history.game.players - 1):
        if seat in own and (seat == actor or len(own) == 1):
            break
        found += steps
    return found[::-1]


def _panel(history: History, step: int, viewer: int | None) -> RecentPanel | None:
    for age, done in enumerate(reversed(history.steps[max(step - _PANEL_LASTS, 0) : step])):
        if panel := history.game.animation.panel(done.events_for(viewer)):
            return cast(RecentPanel, vars(panel) | {"fresh": age == 0})
    return None


def _seat(table: Table, own: list[int], seat: int, state: State, scene: Scene | None) -> SeatBar:
    return {
        "name": table.history.game.seat_name(seat),
        "player": player_name(table.seats, own, seat) + _standing(table, seat, state),
        "emblem": scene.emblems.get(seat) if scene and scene.emblems else _emblem(state.game, seat),
        "badges": _as_dicts(scene.badges.get(seat, [])) if scene else [],
    }


def _standing(table: Table, seat: int, state: State) -> str:
    if gone := next((departure for departure in table.history.departures if departure.seat == seat), None):
        return f" ({gone.deed}{'' if table.actor is None else ', a bot plays on'})"
    return " (out)" if state.is_out(seat) else ""


def _prompt(history: History, own: list[int], view: dict[str, Any]) -> str:
    """Before a player's first decision, the prompt starts with the game's summary."""
    has_begun = any(step.actor in own for step in history.steps)
    return " ".join(filter(None, ["" if has_begun else history.game.summary, history.game.prompt(view)]))


def _emblem(game: Game, seat: int) -> str:
    name = game.seat_name(seat)
    return counter(seat, name if len(name) < 3 else "").picture()


def _scene(scene: Scene) -> DrawnScene:
    return {
        "svg": scene.svg_parts(),
        "width": scene.width,
        "height": scene.height,
        "label": scene.label,
        "spots": _as_dicts(scene.spots),
        "legend": _as_dicts(scene.legend),
        "shelves": [(heading, _as_dicts(badges)) for heading, badges in scene.shelves.items()],
        "focus": scene.focus,
        "surround": scene.surround,
        "advice": scene.advice,
        "attempt": scene.attempt,
    }


def _gestures(state: State) -> dict[str, Sequence[Gesture]]:
    """Each legal action's gestures. A game with free placement has none, and uses menus."""
    # A preview made from a guess cannot give a secret away.
    guess, game = state.guess(state.actor, Rng(0)), state.game
    named = {guess.action_name(action): action for action in guess.legal_actions()}
    if not game.lists_every_action:
        return dict.fromkeys(named, ())
    return {name: game.gestures(guess, action) or [Gesture(button=name)] for name, action in named.items()}


def _as_dicts(parts: Iterable[_Part]) -> list[_Part]:
    """Dictionaries give the same JSON as dataclasses, and serialise faster."""
    return cast(list[_Part], [vars(part) for part in parts])
