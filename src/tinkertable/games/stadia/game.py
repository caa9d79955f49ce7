"""Skyland Stadia as the rest of Tinkertable sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from propcache import cached_property

from tinkertable.drawing.kit import Part
from tinkertable.drawing.scene import Gesture, Scene
from tinkertable.engine.events import Event
from tinkertable.engine.game import Game
from tinkertable.engine.parts.animation import Animation
from tinkertable.engine.parts.catalogue import CatalogueEntry
from tinkertable.engine.parts.statistics import Contest, Heat, Statistics, abilities_among
from tinkertable.engine.parts.table_style import TableStyle
from tinkertable.engine.parts.weights import Weights
from tinkertable.engine.rules_text import fill_rules
from tinkertable.games.common.squares import SQUARE_NAMES
from tinkertable.games.stadia import events, features
from tinkertable.games.stadia.actions import pick
from tinkertable.games.stadia.bots.weights import StadiaWeights
from tinkertable.games.stadia.display import gestures, kit, narration, picture
from tinkertable.games.stadia.elements import BATTLE_TABLES, ELEMENTS, SIDE_NAMES
from tinkertable.games.stadia.options import PRESETS, StadiaOptions
from tinkertable.games.stadia.patterns import moves_in_words
from tinkertable.games.stadia.rulebook import Rulebook
from tinkertable.games.stadia.rules import StadiaState


class Stadia(Game[StadiaState]):
    name = "stadia"
    title = "Skyland Stadia"
    summary = "Draft a team of figures, move them by their elements, and roll for each battle. Kill the Magic figures."
    catalogue_entry = CatalogueEntry("On a chessboard", 2, minutes=30, difficulty="Medium")
    state_class = StadiaState
    options_class = StadiaOptions
    options: StadiaOptions
    presets = PRESETS
    events = events.KINDS
    has_chance = True
    rolls_for_start = True
    max_decisions = 2000

    def __init__(self, options: Mapping[str, Any] | None = None, preset: str | None = None) -> None:
        super().__init__(options, preset)
        self.action_space = pick(len(self.options.roster))

    @cached_property
    def rules(self) -> Rulebook:
        return Rulebook(self.options)

    @cached_property
    def built_in_weights(self) -> Weights:
        return StadiaWeights(self.new_state())

    @cached_property
    def statistics(self) -> Statistics:
        roster = self.options.roster
        by = {"Figure": [one.name for one in roster], "Element": [one.element.capitalize() for one in roster]}
        return Statistics(
            abilities_among(self.events),
            contests=[
                Contest("battles", heading, events.WON, events.LOST, tuple(names)) for heading, names in by.items()
            ],
            heat=Heat("Where battles were fought", events.ATTACK, SQUARE_NAMES.__getitem__),
        )

    @cached_property
    def table_style(self) -> TableStyle:
        return TableStyle(seat_colours=("#d98416", "#5563c1"), standing=picture.standing)

    @cached_property
    def animation(self) -> Animation:
        return Animation(
            cues=lambda events: gestures.animate(events, self.rules.names),
            panel=lambda events: narration.panel(events, self.options),
        )

    def rules_text(self) -> str:
        table = BATTLE_TABLES[self.options.battle_table]
        return fill_rules(__package__, o=self.options, elements=ELEMENTS, table=table, in_words=moves_in_words)

    def seat_name(self, seat: int) -> str:
        return SIDE_NAMES[seat]

    def prompt(self, view: dict[str, Any]) -> str:
        return narration.prompt(view, self.options)

    def narrate(self, events: Sequence[Event]) -> str:
        return narration.narrate(events, self.options, self.seat_names())

    def draw(self, view: dict[str, Any], facing: int) -> Scene:
        return picture.draw(view, facing, self.options, self.seat_names())

    def cover(self) -> Scene:
        """The board as it is after a draft in the roster's order."""
        state = self.new_state()
        state.play("roll 2")
        while not state.view(None)["board"]:
            state.apply(state.legal_actions()[0])
        return self.draw(state.view(None), 0)

    def features(self, view: dict[str, Any]) -> list[float]:
        return features.features(view, self.options)

    def kit(self) -> Sequence[Part]:
        return kit.kit(self.options)

    def gestures(self, guess: StadiaState, action: int) -> Sequence[Gesture]:
        return gestures.gestures(guess, action)
