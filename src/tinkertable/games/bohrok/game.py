"""Bohrok as the rest of Tinkertable sees it."""

from collections.abc import Sequence
from typing import Any

from propcache import cached_property

from tinkertable.drawing.kit import Part
from tinkertable.engine.parts.catalogue import CatalogueEntry
from tinkertable.engine.parts.weights import Weights
from tinkertable.engine.rules_text import fill_rules
from tinkertable.games.bohrok.bots.weights import BohrokWeights
from tinkertable.games.bohrok.options import PRESETS, BohrokOptions
from tinkertable.games.bohrok.rules import BohrokState
from tinkertable.games.families.island import events as e
from tinkertable.games.families.island.display import art, kit
from tinkertable.games.families.island.game import IslandGame


class Bohrok(IslandGame):
    name = "bohrok"
    summary = "Land on a token each turn and turn it up. Wake a Bohrok, and you are out."
    catalogue_entry = CatalogueEntry("The island", 7, minutes=5, difficulty="Easy")
    state_class = BohrokState
    options_class = BohrokOptions
    options: BohrokOptions
    cover_tiles = "Lily Harbour", "Dry Canyon"
    presets = PRESETS
    events = e.kinds(e.FLIPPED, e.ROLLS_AGAIN, e.GOES_FAR)

    def kit(self) -> Sequence[Part]:
        faces = [art.paper(True)] * self.options.coloured + [art.BLANK] * (self.options.tokens - self.options.coloured)
        return [
            *kit.island(self.rules, [self.options.die], has_marks=False),
            kit.two_sided(faces, [art.paper()] * len(faces)),
        ]

    def rules_text(self) -> str:
        return fill_rules(__package__, o=self.options)

    @cached_property
    def built_in_weights(self) -> Weights:
        return BohrokWeights()

    def goal(self, view: dict[str, Any], seat: int) -> str:
        return "Be the last Toa left. Every move must end on a token."
