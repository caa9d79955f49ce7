"""Hexagon Battlefield as the rest of Tinkertable sees it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, cast

from tinkertable.drawing.kit import Part
from tinkertable.drawing.scene import Cue, Gesture, Scene
from tinkertable.engine.events import Event, EventKind, Heat, Repertoire
from tinkertable.engine.game import Game
from tinkertable.engine.parts.judge import Judge
from tinkertable.engine.rules_text import fill_rules
from tinkertable.engine.state import State
from tinkertable.games.families.duel import events, features
from tinkertable.games.families.duel.actions import FIRST_FREE_FORM, pack
from tinkertable.games.families.duel.arena import SLOT_NAMES, Arena
from tinkertable.games.families.duel.battle import Battle
from tinkertable.games.families.duel.bots.judge import BattleJudge
from tinkertable.games.families.duel.display import gestures, narration, picture
from tinkertable.games.families.duel.rulebook import Rulebook
from tinkertable.games.hexfield.display import kit
from tinkertable.games.hexfield.options import PRESETS, HexfieldOptions
from tinkertable.games.hexfield.rules import HexfieldState


class Hexfield(Game):
    name = "hexfield"
    title = "Hexagon Battlefield"
    summary = "A duel on 19 slots. Step or dash onto your opponent, knock them back, and do not get hit first."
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
    def judge(self) -> Judge:
        return BattleJudge()

    @cached_property
    def equipment_labels(self) -> list[list[tuple[str, str]]]:
        """By seat. A house rule gives equipment to Red or to Blue, so the lab must say where it differs."""
        kits = [self.options.equipment.red, self.options.equipment.blue]
        names = [", ".join(filter(None, (kit.weapon, kit.items, kit.specials))) or "no equipment" for kit in kits]
        differ = any(
            self.options.carried(0, part) != self.options.carried(1, part) for part in type(kits[0]).model_fields
        )
        return [[("Equipment", name)] if differ else [] for name in names]

    def abilities(self) -> dict[int, EventKind]:
        """Only those that somebody has."""
        has = {part: any(self.options.carried(side, f"{part}s") for side in (0, 1)) for part in ("item", "special")}
        has["dash"] = self.options.dashes > 0
        return {number: kind for number, kind in super().abilities().items() if has[kind.name]}

    def repertoires(self) -> Sequence[Repertoire]:
        """Only what somebody carries."""
        found = []
        for part, heading, kind in (("items", "Item", events.ITEM), ("specials", "Special move", events.SPECIAL)):
            carried = {*self.options.carried(0, part), *self.options.carried(1, part)}
            names = tuple(gear.name * (row in carried) for row, gear in enumerate(getattr(self.options, part)))
            found += [Repertoire(heading, "used", kind, names)] if carried else []
        return found

    def heat(self) -> Heat:
        return Heat("Where fighters were hit", events.HIT, SLOT_NAMES.__getitem__)

    def rules_text(self) -> str:
        return fill_rules(__package__, o=self.options, slots=len(self.arena.slots))

    def seat_name(self, seat: int) -> str:
        return narration.SEAT_NAMES[seat]

    def prompt(self, view: dict[str, Any]) -> str:
        return narration.prompt(view)

    def narrate(self, events: Sequence[Event]) -> str:
        return " ".join(filter(None, (narration.sentence(event, events, self.options) for event in events)))

    def draw(self, view: dict[str, Any], facing: int) -> Scene:
        return picture.draw(view, facing == 1, self.options)

    def features(self, view: dict[str, Any]) -> list[float]:
        return features.features(view, self.options, self.options.radius, self.players)

    def kit(self) -> Sequence[Part]:
        return kit.kit(self.options, self.arena)

    def gestures(self, guess: State, action: int) -> Sequence[Gesture]:
        return gestures.gestures(cast(Battle, guess), action)

    def animate(self, events: Sequence[Event]) -> Sequence[Cue]:
        return gestures.animate(events)
