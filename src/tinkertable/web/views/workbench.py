"""The editor's jobs. Each runs in a worker process, so that no text, however slow, holds up a table."""

from contextlib import suppress
from typing import Annotated, Any, cast

from pydantic import BaseModel, Field

from tinkertable.bots.levels import bot
from tinkertable.common.errors import IllegalAction
from tinkertable.engine.history import History
from tinkertable.engine.state import CHANCE
from tinkertable.lab.parameters import turned
from tinkertable.options.values import changes_in
from tinkertable.tables.seats import HUMAN, Seat
from tinkertable.tables.table import Table, roll_dice
from tinkertable.web.schemas.workshop import TrialFrame
from tinkertable.web.views.frames import as_json, frame
from tinkertable.web.views.templating import rules_html
from tinkertable.workshop.editing import explanations
from tinkertable.workshop.editing.document import Document
from tinkertable.workshop.editing.edits import Edit, edited, from_position, with_house_rules
from tinkertable.workshop.editing.menus import RuleMenu, changes_to, lines_to_add
from tinkertable.workshop.editing.reading import Reading, reading_of
from tinkertable.workshop.editing.recipes import recipe_menu
from tinkertable.workshop.files import TEMPLATES, template
from tinkertable.workshop.game import TextGame, game_in_text
from tinkertable.workshop.language.problems import MOST_CHARACTERS
from tinkertable.workshop.language.script import lines_of
from tinkertable.workshop.machine.state import TextState

#: A text that is a little too long still gets a reading that says so, and so is not lost.
Text = Annotated[str, Field(max_length=2 * MOST_CHARACTERS)]
_MOST_ACTIONS, _MOST_BY_THE_BOT = 5_000, 60


class Written(BaseModel):
    text: Text


class Editing(Written):
    edits: Annotated[list[Edit], Field(max_length=4)] = []
    #: House rules to write into it.
    options: dict[str, Any] = {}


class Asking(Written):
    #: The edit that the menu is to complete.
    edit: Edit


class Trial(Written):
    """A game beside the editor. Nothing is stored: the page sends all of it each time."""

    #: A text from which to take the starting pieces and the set-up.
    position: Text | None = None
    played: Annotated[list[Annotated[str, Field(max_length=200)]], Field(max_length=_MOST_ACTIONS)] = []
    fixes_rolls: bool = False
    has_a_bot: bool = False


class TrialAction(Trial):
    action: Annotated[str, Field(max_length=200)]


class TrialMoment(Trial):
    step: Annotated[int | None, Field(ge=0)] = None
    log_from: Annotated[int, Field(ge=0)] = 0


def warm_up() -> None:
    """Starting a worker takes a second or two, which the first edit should not wait for."""
    reading_of(template(TEMPLATES[0]))


def read(wanted: Editing) -> Reading:
    if not wanted.edits and not wanted.options:
        return reading_of(wanted.text)
    document = Document(wanted.text)
    for edit in wanted.edits:
        document = edited(document, edit)
    if wanted.options:
        document = with_house_rules(document, changes_in(turned(game_in_text(document.text)(), wanted.options).options))
    return reading_of(document.text)


def menu(wanted: Asking) -> RuleMenu:
    document, edit = Document(wanted.text), wanted.edit
    if edit.op == "recipe":
        return recipe_menu(document)
    if edit.op == "add":
        return lines_to_add(document, edit.line, edit.where)
    return changes_to(document, document.lines.index(document.line(edit.line)), edit.path)


def trial_frame(wanted: TrialMoment) -> bytes:
    history = _history(wanted)
    game, state, player = cast(TextGame, history.game), cast(TextState, history.state), bot("beginner")
    for _ in range(_MOST_BY_THE_BOT if wanted.step is None else 0):
        if not wanted.fixes_rolls:
            roll_dice(history)
        if not wanted.has_a_bot or history.actor in (None, CHANCE, 0):
            break
        history.play(state.action_name(player.choose(state)))
    # A bot that has had a very long turn leaves the rest of it to the author.
    is_alone = wanted.has_a_bot and history.actor in (None, CHANCE, 0)
    seats = tuple(
        Seat("beginner") if is_alone and seat else Seat(HUMAN, holders=("author",)) for seat in range(game.players)
    )
    table = Table(seats, history)
    shown = cast(TrialFrame, frame(table, table.humans, wanted.step, 0, wanted.log_from, history.actor))
    rolls = [state.action_name(action) for action in state.legal_actions()] if history.actor == CHANCE else []
    shown["played"], shown["rolls"], shown["forced"] = [step.name for step in history.steps], rolls, None
    shown["held_back"], shown["recap"] = explanations.held_back(game, state), None
    shown["title"], shown["rules"] = game.title, str(rules_html(game))
    if rolls and (action := game.names.action_for(state.legal_actions()[0])):
        shown["status"] = "What does chance bring?"
        shown["prompt"] = f"Line {action.line}: {lines_of(game.source)[action.line - 1].strip()}"
    return as_json(shown)


def check_action(wanted: TrialAction) -> None:
    _history(wanted).play(wanted.action)


def why(wanted: TrialAction) -> str:
    return explanations.why(_history(wanted), wanted.action)


def _history(trial: Trial) -> History:
    text = from_position(Document(trial.text), Document(trial.position)).text if trial.position else trial.text
    history = History(game_in_text(text)())
    with suppress(IllegalAction):
        for name in trial.played:
            history.play(name)
    return history
