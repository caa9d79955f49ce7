"""Quest for Makuta as the rest of Tinkertable sees it."""

from collections.abc import Sequence
from typing import Any

from propcache import cached_property

from tinkertable.drawing.kit import Cutouts, Part
from tinkertable.engine.parts.catalogue import CatalogueEntry
from tinkertable.engine.parts.table_style import Standing
from tinkertable.engine.parts.weights import Weights
from tinkertable.engine.rules_text import fill_rules
from tinkertable.games.families.island import events as e
from tinkertable.games.families.island.display import art
from tinkertable.games.families.island.game import QuestGame
from tinkertable.games.families.island.names import KEY, PER_BACK, SYMBOLS, TOA, face_name
from tinkertable.games.makuta import goals
from tinkertable.games.makuta.bots.weights import MakutaWeights
from tinkertable.games.makuta.options import PRESETS, MakutaOptions
from tinkertable.games.makuta.rules import MakutaState

#: The faces of the masks and the Turaga, by name.
_HELPERS = {face_name(face): face for face in range(KEY * PER_BACK) if face % PER_BACK < len(TOA)}


class Makuta(QuestGame):
    name = "makuta"
    title = "Quest for Makuta"
    summary = "Explore a growing island, gather masks and keys, and beat Makuta. Our reconstruction."
    catalogue_entry = CatalogueEntry("The island", 5, minutes=25, difficulty="Medium")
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

    def goal(self, view: dict[str, Any], seat: int) -> str:
        hand, toa = view["hands"][seat], view["toa"][seat]
        faces = [_HELPERS[token["face"]] for token in hand if token["face"] in _HELPERS]
        most = self.quest_rules.die(faces) + self.quest_rules.bonus(faces, TOA.index(toa) if toa else 0)
        return goals.next_goal(view, seat, most, self.options.makuta.weakest)

    def standing(self, view: dict[str, Any], seat: int) -> Standing:
        return goals.standing(view, seat)
