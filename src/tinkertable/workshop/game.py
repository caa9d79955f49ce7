"""A game that is written as text, as the rest of Tinkertable sees it."""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, ClassVar

from propcache import cached_property

from tinkertable.common.errors import InvalidOption
from tinkertable.drawing.kit import Part
from tinkertable.drawing.scene import Gesture, Scene
from tinkertable.engine.events import Event, EventKind
from tinkertable.engine.game import Game
from tinkertable.engine.parts.animation import Animation
from tinkertable.engine.parts.catalogue import CatalogueEntry
from tinkertable.engine.parts.statistics import Statistics
from tinkertable.engine.parts.table_style import TableStyle
from tinkertable.engine.parts.weights import Weights
from tinkertable.engine.registry import as_a_name
from tinkertable.options.values import changes_in, values_of
from tinkertable.workshop import measures
from tinkertable.workshop.bots.weights import weights_for
from tinkertable.workshop.display import animation, art, kit, narration, picture, refusals, rules_page, views
from tinkertable.workshop.display.gestures import Gestures
from tinkertable.workshop.display.names import ActionNames
from tinkertable.workshop.language.problems import InvalidRules
from tinkertable.workshop.language.script import Script, script_of
from tinkertable.workshop.machine import events
from tinkertable.workshop.machine.program import Program
from tinkertable.workshop.machine.state import TextState
from tinkertable.workshop.options import options_class
from tinkertable.workshop.translation.flow import rule_lines
from tinkertable.workshop.translation.translator import Translation, translated

_BYTES_FOR_AN_INSTRUCTION = 400
_LONGEST_TITLE, _LONGEST_SUMMARY = 60, 200


class TextGame(Game[TextState]):
    """`game_in_text` makes a subclass for each text."""

    state_class = TextState
    catalogue_entry = CatalogueEntry("From the workshop")
    max_decisions = 2000
    source: ClassVar[str]
    script: ClassVar[Script]
    #: It reports which rules apply, and what they leave unsaid.
    is_traced = False

    def __init__(self, options: Any = None, preset: str | None = None) -> None:
        super().__init__(options, preset)
        try:
            book, notes = self.translation.book, self.translation.notes
        except InvalidRules as invalid:
            if not changes_in(self.options):
                raise
            raise InvalidOption(f"The rules do not work with these house rules. {invalid}") from None
        self.players, self.has_secrets, self.action_space = book.players, book.has_secrets, notes.action_space
        self.has_chance = any(action.by != "player" for action in notes.actions)

    @cached_property
    def translation(self) -> Translation:
        return _translation(self.source, json.dumps(values_of(self.options)), self.is_traced)

    @cached_property
    def program(self) -> Program:
        return self.translation.program

    @cached_property
    def names(self) -> ActionNames:
        return ActionNames(self.translation)

    @cached_property
    def built_in_weights(self) -> Weights | None:
        return weights_for(self.translation)

    @cached_property
    def statistics(self) -> Statistics:
        return measures.statistics(self.translation, self.events)

    @cached_property
    def table_style(self) -> TableStyle:
        book = self.translation.book
        return TableStyle(
            plays_forced_decisions=self.has_chance,
            seat_colours=art.seat_colours(book),
            standing=lambda view, seat: picture.standing(book, view, seat),
        )

    @cached_property
    def animation(self) -> Animation:
        return animation.animation_of(self.translation, self.seat_names())

    @cached_property
    def memory_needed(self) -> int:
        return super().memory_needed + 20 * len(self.source) + _BYTES_FOR_AN_INSTRUCTION * len(self.program.rules)

    def seat_name(self, seat: int) -> str:
        return self.names.side(seat)

    def every_action(self) -> Sequence[int]:
        return range(self.translation.notes.action_space)

    def rules_text(self) -> str:
        return rules_page.rules_page(self.translation.book)

    def view_of(self, state: TextState, seat: int | None) -> dict[str, Any]:
        return views.view_of(self.translation, self.names, state, seat)

    def refusal(self, state: TextState, name: str) -> str:
        return refusals.refusal(self.translation, self.names, state, name)

    def prompt(self, view: dict[str, Any]) -> str:
        return str(view["question"])

    def narrate(self, events: Sequence[Event]) -> str:
        return narration.Narrator(self.translation, self.names, self.seat_names()).narrate(events)

    def draw(self, view: dict[str, Any], facing: int) -> Scene:
        return picture.draw(self.translation, view, facing, self.seat_names())

    def gestures(self, guess: TextState, action: int) -> Sequence[Gesture]:
        return self._gestures.of(guess, action, self.narrate)

    @cached_property
    def _gestures(self) -> Gestures:
        return Gestures(self.translation, self.names)

    def kit(self) -> Sequence[Part]:
        return kit.kit(self.translation.book)

    def __reduce__(self) -> tuple[object, ...]:
        return _made, (self.source, self.name, self.address, values_of(self.options))


@lru_cache(maxsize=64)
def game_in_text(text: str, name: str = "", address: str = "") -> type[TextGame]:
    """Raises InvalidRules. Without a `name` it takes one from its title, and its `address` is by default its name."""
    script, house_rules = _read(text)
    titles, abouts = ([line.node.parts[0].text.strip() for line in script.named(kind)] for kind in ("title", "about"))
    name = name or as_a_name([*titles, ""][0])
    own_events = (EventKind(f"line {line.number}", measures.use_of(line)) for line in rule_lines(script))
    members = {
        "__module__": __name__,
        "name": name,
        "address": address or name,
        "title": [*filter(None, titles), name.replace("_", " ").capitalize()][0][:_LONGEST_TITLE],
        "summary": re.split(r"(?<=[.!?]) ", [*abouts, ""][0])[0][:_LONGEST_SUMMARY],
        "source": text,
        "script": script,
        "options_class": house_rules,
        "events": (*events.KINDS, *own_events),
    }
    made: type[TextGame] = type("TextGame", (TextGame,), members)
    made()
    return made


@lru_cache(maxsize=64)
def _read(text: str) -> tuple[Script, Any]:
    return (script := script_of(text)), options_class(script)


@lru_cache(maxsize=128)
def _translation(text: str, options: str, is_traced: bool) -> Translation:
    translation = translated(_read(text)[0], json.loads(options), is_traced)
    translation.program.recipe = _program, (text, options, is_traced)
    return translation


def _program(text: str, options: str, is_traced: bool) -> Program:
    return _translation(text, options, is_traced).program


def _made(text: str, name: str, address: str, options: dict[str, Any]) -> TextGame:
    return game_in_text(text, name, address)(options)
