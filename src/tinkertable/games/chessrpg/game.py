"""ChessRPG as the rest of Tinkertable sees it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, cast

from tinkertable.drawing.kit import Part
from tinkertable.drawing.scene import Cue, Gesture, Scene
from tinkertable.engine.events import Event, EventKind, Heat, Repertoire
from tinkertable.engine.game import Game
from tinkertable.engine.parts.judge import Judge
from tinkertable.engine.rules_text import fill_rules
from tinkertable.engine.state import State
from tinkertable.games.chessrpg import events, features
from tinkertable.games.chessrpg.actions import ACTION_SPACE
from tinkertable.games.chessrpg.bots.judge import ChessRPGJudge
from tinkertable.games.chessrpg.display import gestures, kit, narration, picture
from tinkertable.games.chessrpg.options import PRESETS, ChessRPGOptions
from tinkertable.games.chessrpg.pieces import KIND_NAMES, SIDE_NAMES
from tinkertable.games.chessrpg.rulebook import Rulebook
from tinkertable.games.chessrpg.rules import ChessRPGState
from tinkertable.games.common.squares import SQUARE_NAMES


class ChessRPG(Game):
    name = "chessrpg"
    title = "ChessRPG"
    summary = "Chess in which every piece has attack, health and an ability. Take the king to win."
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
    def judge(self) -> Judge:
        return ChessRPGJudge(self.rules)

    def abilities(self) -> dict[int, EventKind]:
        in_force = self.options.abilities
        return {number: kind for number, kind in super().abilities().items() if getattr(in_force, kind.name)}

    def repertoires(self) -> Sequence[Repertoire]:
        return [Repertoire("Piece", "used in an attack", events.ATTACK, tuple(map(str.capitalize, KIND_NAMES)))]

    def heat(self) -> Heat:
        return Heat("Where pieces died", events.DEATH, SQUARE_NAMES.__getitem__, note="White starts at the bottom.")

    def rules_text(self) -> str:
        return fill_rules(__package__, o=self.options)

    def seat_name(self, seat: int) -> str:
        return SIDE_NAMES[seat]

    def prompt(self, view: dict[str, Any]) -> str:
        return narration.prompt(view)

    def narrate(self, events: Sequence[Event]) -> str:
        return narration.narrate(events)

    def draw(self, view: dict[str, Any], facing: int) -> Scene:
        return picture.draw(view, facing, self.options)

    def every_action(self) -> Sequence[int]:
        return features.every_action()

    def features(self, view: dict[str, Any]) -> list[float]:
        return features.features(view)

    def kit(self) -> Sequence[Part]:
        return kit.kit(self.options)

    def gestures(self, guess: State, action: int) -> Sequence[Gesture]:
        return gestures.gestures(cast(ChessRPGState, guess), action)

    def animate(self, events: Sequence[Event]) -> Sequence[Cue]:
        return gestures.animate(events)
