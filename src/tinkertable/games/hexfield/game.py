"""Hexagon Battlefield as the rest of Tinkertable sees it."""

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
from tinkertable.games.families.duel import events, features
from tinkertable.games.families.duel.actions import FIRST_FREE_FORM, pack
from tinkertable.games.families.duel.arena import SLOT_NAMES, Arena
from tinkertable.games.families.duel.display import gestures, narration, picture
from tinkertable.games.families.duel.display.art import COLOURS
from tinkertable.games.families.duel.rulebook import Rulebook
from tinkertable.games.hexfield.bots.weights import HexfieldWeights
from tinkertable.games.hexfield.display import kit
from tinkertable.games.hexfield.options import PRESETS, HexfieldOptions
from tinkertable.games.hexfield.rules import HexfieldState


class Hexfield(Game[HexfieldState]):
    name = "hexfield"
    title = "Hexagon Battlefield"
    summary = "A duel on hexagons. Step or dash onto your opponent, knock them back, and do not get hit first."
    catalogue_entry = CatalogueEntry("Hexagon duels", 3, minutes=5, difficulty="Easy")
    state_class = HexfieldState
    options_class = HexfieldOptions
    options: HexfieldOptions
    presets = PRESETS
    events = events.KINDS
    action_space = pack(FIRST_FREE_FORM, 0)
    max_decisions = 1000

    def __init__(self, options: Mapping[str, Any] | None = None, preset: str | None = None) -> None:
        super().__init__(options, preset)
        self.has_chance = self.options.rolled_damage
        self.rules = Rulebook(self.options)
        self.arena = Arena(self.options.radius, [])

    @cached_property
    def built_in_weights(self) -> Weights:
        return HexfieldWeights([self.seat_name(seat) for seat in range(2)], any(self.equipment_labels))

    @cached_property
    def equipment_labels(self) -> list[list[tuple[str, str]]]:
        """By seat. A house rule gives equipment to Red or to Blue, so the lab must say where it differs."""
        kits = [self.options.equipment.red, self.options.equipment.blue]
        names = [", ".join(filter(None, (kit.weapon, kit.items, kit.specials))) or "no equipment" for kit in kits]
        differ = any(
            self.options.carried(0, part) != self.options.carried(1, part) for part in type(kits[0]).model_fields
        )
        return [[("Equipment", name)] if differ else [] for name in names]

    @cached_property
    def statistics(self) -> Statistics:
        """Only for what somebody has."""
        lacking, repertoires = [] if self.options.dashes else ["dash"], []
        for part, heading, kind in (("items", "Item", events.ITEM), ("specials", "Special move", events.SPECIAL)):
            if carried := {*self.options.carried(0, part), *self.options.carried(1, part)}:
                names = tuple(gear.name * (row in carried) for row, gear in enumerate(getattr(self.options, part)))
                repertoires.append(Repertoire(heading, "used", kind, names))
            else:
                lacking.append(self.events[kind].name)
        heat = Heat("Where fighters were hit", events.HIT, SLOT_NAMES.__getitem__)
        return Statistics(abilities_among(self.events, but=lacking), repertoires=repertoires, heat=heat)

    @cached_property
    def table_style(self) -> TableStyle:
        return TableStyle(seat_colours=COLOURS, standing=picture.standing)

    @cached_property
    def animation(self) -> Animation:
        return Animation(gestures.animate)

    def rules_text(self) -> str:
        return fill_rules(__package__, o=self.options, slots=len(self.arena.slots))

    def seat_name(self, seat: int) -> str:
        return narration.SEAT_NAMES[seat]

    def prompt(self, view: dict[str, Any]) -> str:
        return narration.prompt(view)

    def narrate(self, events: Sequence[Event]) -> str:
        return " ".join(
            filter(None, (narration.sentence(event, events, self.options, self.seat_names()) for event in events))
        )

    def draw(self, view: dict[str, Any], facing: int) -> Scene:
        return picture.draw(view, facing == 1, self.options, self.seat_names())

    def features(self, view: dict[str, Any]) -> list[float]:
        return features.features(view, self.options, self.options.radius, self.players)

    def kit(self) -> Sequence[Part]:
        return kit.kit(self.options, self.arena)

    def gestures(self, guess: HexfieldState, action: int) -> Sequence[Gesture]:
        return gestures.gestures(guess, action, self.seat_names())
