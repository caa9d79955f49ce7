"""Quest for Makuta as the rest of Tinkertable sees it."""

from collections.abc import Sequence
from functools import cached_property

from tinkertable.drawing.kit import Cutouts, Part
from tinkertable.engine.parts.weights import Weights
from tinkertable.engine.rules_text import fill_rules
from tinkertable.games.families.island import events as e
from tinkertable.games.families.island.display import art
from tinkertable.games.families.island.game import QuestGame
from tinkertable.games.families.island.names import SYMBOLS
from tinkertable.games.makuta.bots.weights import MakutaWeights
from tinkertable.games.makuta.options import PRESETS, MakutaOptions
from tinkertable.games.makuta.rules import MakutaState


class Makuta(QuestGame):
    name = "makuta"
    title = "Quest for Makuta"
    summary = "Explore a growing island, gather masks and keys, and beat Makuta. Our reconstruction, for 2 to 6."
    state_class = MakutaState
    options_class = MakutaOptions
    options: MakutaOptions
    cover_tiles = "The Caldera", "Makuta's Temple"
    presets = PRESETS
    events = e.kinds(*e.OF_TOKENS, e.CHALLENGED)

    @cached_property
    def locks(self) -> list[int]:
        return [sum(1 << SYMBOLS.index(symbol) for symbol in vars(lock).values()) for lock in self.options.locks]

    def kit(self) -> Sequence[Part]:
        locks = [art.icon(art.seal([*vars(lock).values()]), 60, 60) for lock in self.options.locks]
        return [
            *super().kit(),
            Cutouts("Locks", locks, 0.75, note="Draw six, and lay one before each entrance of the Temple."),
        ]

    @cached_property
    def built_in_weights(self) -> Weights:
        return MakutaWeights()

    def rules_text(self) -> str:
        return fill_rules(__package__, o=self.options)
