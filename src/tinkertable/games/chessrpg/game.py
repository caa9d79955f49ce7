"""ChessRPG as the rest of Tinkertable sees it."""

from collections.abc import Sequence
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
from tinkertable.games.chessrpg import events, features
from tinkertable.games.chessrpg.actions import ACTION_SPACE
from tinkertable.games.chessrpg.bots.weights import ChessRPGWeights
from tinkertable.games.chessrpg.display import gestures, kit, narration, picture, threats
from tinkertable.games.chessrpg.options import PRESETS, ChessRPGOptions
from tinkertable.games.chessrpg.pieces import KIND_NAMES, SIDE_NAMES
from tinkertable.games.chessrpg.rulebook import Rulebook
from tinkertable.games.chessrpg.rules import ChessRPGState
from tinkertable.games.common.squares import SQUARE_NAMES


class ChessRPG(Game[ChessRPGState]):
    name = "chessrpg"
    title = "ChessRPG"
    summary = "Chess in which every piece has attack, health and an ability. Take the king to win."
    catalogue_entry = CatalogueEntry("On a chessboard", 1, minutes=20, difficulty="Medium")
    state_class = ChessRPGState
    options_class = ChessRPGOptions
    options: ChessRPGOptions
    presets = PRESETS
    events = events.KINDS
    action_space = ACTION_SPACE
    max_decisions = 2000

    @cached_property
    def rules(self) -> Rulebook:
        return Rulebook(self.options)

    @cached_property
    def built_in_weights(self) -> Weights:
        return ChessRPGWeights(self.new_state())

    @cached_property
    def statistics(self) -> Statistics:
        return Statistics(
            abilities_among(self.events, but=[name for name, is_on in self.options.abilities if not is_on]),
            repertoires=[
                Repertoire("Piece", "used in an attack", events.ATTACK, tuple(map(str.capitalize, KIND_NAMES)))
            ],
            heat=Heat("Where pieces died", events.DEATH, SQUARE_NAMES.__getitem__, note="White starts at the bottom."),
        )

    @cached_property
    def table_style(self) -> TableStyle:
        return TableStyle(
            seat_colours=("#c9b484", "#55606e"), standing=picture.standing, threat=threats.threat_to_the_king
        )

    @cached_property
    def animation(self) -> Animation:
        return Animation(gestures.animate)

    def rules_text(self) -> str:
        return fill_rules(__package__, o=self.options)

    def seat_name(self, seat: int) -> str:
        return SIDE_NAMES[seat]

    def prompt(self, view: dict[str, Any]) -> str:
        return narration.prompt(view)

    def narrate(self, events: Sequence[Event]) -> str:
        return narration.narrate(events, self.seat_names())

    def draw(self, view: dict[str, Any], facing: int) -> Scene:
        return picture.draw(view, facing, self.options)

    def every_action(self) -> Sequence[int]:
        return features.every_action()

    def features(self, view: dict[str, Any]) -> list[float]:
        return features.features(view)

    def kit(self) -> Sequence[Part]:
        return kit.kit(self.options)

    def gestures(self, guess: ChessRPGState, action: int) -> Sequence[Gesture]:
        return gestures.gestures(guess, action)
