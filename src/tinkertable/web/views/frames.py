"""All that the client shows of one moment at a table, built from what its viewer may know."""

from collections.abc import Iterable, Sequence
from itertools import groupby, islice
from typing import cast

import orjson
from pydantic_core import to_jsonable_python

from tinkertable.drawing.facts import facts
from tinkertable.drawing.scene import Gesture, Scene
from tinkertable.engine.events import Event
from tinkertable.engine.game import Game
from tinkertable.engine.history import History, Step
from tinkertable.engine.records import MOST_ACTIONS
from tinkertable.engine.rng import Rng
from tinkertable.engine.state import State
from tinkertable.tables.changes.take_backs import ROUGH, rolls_again, take_back_point
from tinkertable.tables.table import Table
from tinkertable.web.schemas.frames import DrawnScene, Frame, LogNote, Pointed, RecentPanel
from tinkertable.web.views.endings import ending_of
from tinkertable.web.views.pointing import DANGER, ringed
from tinkertable.web.views.recaps import recap_for
from tinkertable.web.views.seat_bars import seat_bars

#: How many steps a panel stays, so that it can still be read after the opponent's reply.
_PANEL_LASTS = 3
_LONGEST_RUN_ANIMATED = 120


def frame(
    table: Table, own: list[int], step: int | None, facing: int | None, log_from: int, holder: int | None = None
) -> Frame:
    """`own` are the seats at this screen. At a shared screen, `holder` is the seat whose player is looking.

    `step` chooses an earlier moment. `log_from` skips the log lines that the page already has.
    """
    history, game = table.history, table.named_game
    steps = len(history.steps)
    step, log_from = steps if step is None else min(step, steps), min(log_from, MOST_ACTIONS)
    state, viewer = history.state_after(step), viewer_at(table, own, holder)
    facing = (min(own, default=0) if facing is None else facing) % game.players
    view = state.view(viewer)
    scene = game.draw(view, facing)
    awaited = table.actor if decides(table, own) and viewer != table.actor else None
    deciding = step == steps and decides(table, own) and awaited is None
    long_turns = game.table_style.has_long_turns
    runs_on = long_turns and 0 < step - log_from <= _LONGEST_RUN_ANIMATED
    cues = game.animation.cues(_events(history.steps[log_from if runs_on else max(step - 1, 0) : step], viewer))
    # A preview or a warning that is made from a guess cannot give a secret away.
    guess = state.guess(state.actor, Rng(0)) if deciding else None
    gestures = _gestures(game, guess) if guess else {}
    cautions = _cautions(game, guess) if guess and table.allows_hints else {}
    take_back = take_back_point(table, own, guesses=ROUGH)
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
        "forced": _forced(table, gestures),
        "status": table.summary.status_for(own),
        "prompt": table.problem or (game.prompt(view) if deciding else ""),
        "ending": ending_of(table, own) if step == steps else None,
        "recap": recap_for(table, table.actor or 0) if deciding else None,
        "threat": _threat(game, guess, scene) if guess and scene and table.allows_hints else None,
        "seats": seat_bars(table, own, state, scene),
        "scene": _scene(scene) if scene else None,
        "facts": [] if scene else facts(view),
        "actions": list(gestures),
        "gestures": list(gestures.values()),
        "cautions": cautions,
        "trail": game.animation.trail(_events(_since_last_turn(history, step, own), viewer)) if long_turns else None,
        "cues": list(cues),
        "panel": _panel(game, history.steps[max(step - _PANEL_LASTS, 0) : step], viewer),
        "log": [{"seat": one.actor, "text": history.sentence(one, viewer, game)} for one in history.steps[log_from:]],
        "log_notes": _log_notes(table),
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


def decides(table: Table, own: list[int]) -> bool:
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


def _panel(game: Game, recent: list[Step], viewer: int | None) -> RecentPanel | None:
    for age, done in enumerate(reversed(recent)):
        if panel := game.animation.panel(done.events_for(viewer)):
            return cast(RecentPanel, vars(panel) | {"fresh": age == 0})
    return None


def _log_notes(table: Table) -> list[LogNote]:
    history = table.history
    notes = [(note.after, note.text) for note in table.log_notes]
    notes += [(gone.after, f"{table.name_of(gone.seat)} {gone.deed}.") for gone in history.departures]
    notes += [(len(history.steps), "The players agreed a draw.")] * history.drawn
    return [{"after": after, "text": text} for after, text in sorted(notes, key=lambda note: note[0])]


def _threat(game: Game, guess: State, scene: Scene) -> Pointed | None:
    threat = game.table_style.threat and game.table_style.threat(guess, guess.actor or 0)
    return {"words": threat.words, "overlay": "".join(ringed(scene, threat.spots, DANGER))} if threat else None


def _cautions(game: Game, guess: State) -> dict[str, str]:
    """By action: the threat that it leaves. There are none if every action leaves one, as there is no way out."""
    found, seat, actions = {}, guess.actor or 0, guess.legal_actions()
    if game.table_style.threat is None:
        return {}
    for action in actions:
        after = guess.clone()
        after.apply(action)
        if threat := game.table_style.threat(after, seat):
            found[guess.action_name(action)] = threat.words
    return found if len(found) < len(actions) else {}


def _forced(table: Table, gestures: dict[str, Sequence[Gesture]]) -> str | None:
    game = table.history.game
    # How soon someone answers would tell the others whether they had a choice.
    if table.online and game.has_secrets:
        return None
    if len(gestures) == 1 and game.table_style.plays_forced_decisions:
        return next((name for name, ways in gestures.items() if not any(way.preview for way in ways)), None)
    return next((name for name, ways in gestures.items() for way in ways if way.automatic), None)


def _scene(scene: Scene) -> DrawnScene:
    return {
        "svg": scene.svg_parts(),
        "width": scene.width,
        "height": scene.height,
        "label": scene.label,
        "spots": scene.spots,
        "legend": scene.legend,
        "shelves": list(scene.shelves.items()),
        "focus": scene.focus,
        "surround": scene.surround,
        "goal": scene.goal,
        "advice": scene.advice,
        "attempt": scene.attempt,
    }


def _gestures(game: Game, guess: State) -> dict[str, Sequence[Gesture]]:
    """Each legal action's gestures. A game with free placement has none, and uses menus."""
    named = {guess.action_name(action): action for action in guess.legal_actions()}
    if not game.lists_every_action:
        return dict.fromkeys(named, ())
    return {name: game.gestures(guess, action) or [Gesture(button=name)] for name, action in named.items()}


def as_json(shown: object) -> bytes:
    """orjson is several times as fast as pydantic here, which writes any rarer type that a game puts in a scene."""
    return orjson.dumps(shown, default=to_jsonable_python)
