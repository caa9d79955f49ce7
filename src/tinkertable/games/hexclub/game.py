"""The club as the rest of Tinkertable sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from propcache import cached_property

from tinkertable.drawing.kit import Part
from tinkertable.drawing.scene import Gesture, Scene
from tinkertable.engine.events import Event
from tinkertable.engine.game import Game
from tinkertable.engine.parts.animation import Animation
from tinkertable.engine.parts.catalogue import CatalogueEntry
from tinkertable.engine.parts.statistics import Heat, Repertoire, Statistics, abilities_among
from tinkertable.engine.parts.table_style import TableStyle
from tinkertable.engine.parts.weights import Weights
from tinkertable.engine.rules_text import fill_rules
from tinkertable.games.families.duel.actions import pack
from tinkertable.games.families.duel.arena import SLOT_NAMES
from tinkertable.games.families.duel.display.art import COLOURS
from tinkertable.games.families.duel.display.narration import SEAT_NAMES
from tinkertable.games.families.duel.events import HIT
from tinkertable.games.families.duel.rulebook import Rulebook
from tinkertable.games.hexclub import events, features
from tinkertable.games.hexclub.actions import KILL
from tinkertable.games.hexclub.bots.weights import ClubWeights
from tinkertable.games.hexclub.display import gestures, kit, narration, picture
from tinkertable.games.hexclub.options import PRESETS, HexclubOptions
from tinkertable.games.hexclub.rulebook import ClubRulebook
from tinkertable.games.hexclub.rules import HexclubState


class Hexclub(Game[HexclubState]):
    name = "hexclub"
    title = "The Hexagon Club"
    summary = "A campaign of Hexagon Battlefield. Trade, challenge, spare or kill, and climb five areas."
    catalogue_entry = CatalogueEntry("Hexagon duels", 4, minutes=30, difficulty="Medium")
    state_class = HexclubState
    options_class = HexclubOptions
    options: HexclubOptions
    presets = PRESETS
    events = events.KINDS
    action_space = pack(KILL + 1, 0)
    has_chance = True
    max_decisions = 5000

    def __init__(self, options: Mapping[str, Any] | None = None, preset: str | None = None) -> None:
        super().__init__(options, preset)
        self.players = self.options.players
        self.rules = Rulebook(self.options)
        self.club_rules = ClubRulebook(self.options)

    @cached_property
    def built_in_weights(self) -> Weights:
        return ClubWeights(self.options)

    @cached_property
    def statistics(self) -> Statistics:
        return Statistics(
            abilities_among(self.events),
            repertoires=[Repertoire("Good", "bought", events.BUY, tuple(good.name for good in self.options.goods))],
            heat=Heat("Where members were hit", HIT, SLOT_NAMES.__getitem__, note="All areas are laid on one."),
        )

    @cached_property
    def table_style(self) -> TableStyle:
        return TableStyle(seat_colours=COLOURS, standing=lambda view, seat: picture.standing(view, seat, self.options))

    @cached_property
    def animation(self) -> Animation:
        return Animation(lambda events: gestures.animate(events, self.options, self.seat_names()))

    def rules_text(self) -> str:
        return fill_rules(__package__, o=self.options, shelves=kit.shelves(self.options))

    def seat_name(self, seat: int) -> str:
        return SEAT_NAMES[seat]

    def prompt(self, view: dict[str, Any]) -> str:
        return narration.prompt(view, self.options, self.seat_names())

    def narrate(self, events: Sequence[Event]) -> str:
        return " ".join(
            filter(None, (narration.sentence(event, events, self.options, self.seat_names()) for event in events))
        )

    def draw(self, view: dict[str, Any], facing: int) -> Scene:
        return picture.draw(view, facing, self.options, self.seat_names())

    def features(self, view: dict[str, Any]) -> list[float]:
        return features.features(view, self.options)

    def kit(self) -> Sequence[Part]:
        return kit.kit(self.options)

    def gestures(self, guess: HexclubState, action: int) -> Sequence[Gesture]:
        return gestures.gestures(guess, action, self.seat_names())
