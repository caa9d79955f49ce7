"""What the three island games share as games: their words, pictures and clicks."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, cast

from tinkertable.drawing.kit import Part
from tinkertable.drawing.scene import Cue, Gesture, Panel, Scene
from tinkertable.engine.events import Event, Heat, Repertoire
from tinkertable.engine.game import Game
from tinkertable.engine.state import State
from tinkertable.games.families.island import features
from tinkertable.games.families.island.display import animation, gestures, kit, narration, picture
from tinkertable.games.families.island.events import MOVED, TOOK
from tinkertable.games.families.island.journey import Journey
from tinkertable.games.families.island.names import (
    DRAWING_LOCK,
    FLIP,
    KANOHI,
    MASKS,
    PER_BACK,
    PER_TILE,
    TOA,
    TURAGA,
    TURAGA_NAMES,
    pack,
    space_name,
)
from tinkertable.games.families.island.options import IslandOptions
from tinkertable.games.families.island.rulebook import IslandRulebook, QuestRulebook


class IslandGame(Game):
    options: IslandOptions
    cover_tiles: ClassVar[tuple[str, str]]
    action_space = pack(FLIP + 1)
    has_chance = True
    zooms = True
    plays_forced_decisions = True
    logs_every_step = False

    def __init__(self, options: Mapping[str, Any] | None = None, preset: str | None = None) -> None:
        super().__init__(options, preset)
        self.players = self.options.players
        self.max_decisions = 1500 * self.players
        self.rules = IslandRulebook(self.options)

    def heat(self) -> Heat:
        note = "Each game lays its own island, so tiles count by the order in which they were laid. This is one game's."
        return Heat("Where moves ended", MOVED, space_name, note=note)

    def prompt(self, view: dict[str, Any]) -> str:
        return narration.prompt(view)

    def narrate(self, events: Sequence[Event]) -> str:
        return narration.narrate(events, self.rules)

    def draw(self, view: dict[str, Any], facing: int) -> Scene:
        return picture.draw(view, self.rules)

    def cover(self) -> Scene:
        game = type(self)({"players": 3})
        state, numbers = cast(Journey, game.new_state()), [tile.name for tile in game.rules.tiles]
        for toa in TOA[:3]:
            state.play(f"toa {toa}")
        # The second tile meets 1a with its b, which puts the third, at its a, beside both.
        for name, portal, meeting in zip(self.cover_tiles, (0, PER_TILE), (1, 0), strict=True):
            state.draw_tile(numbers.index(name))
            state.lay(portal, meeting)
        while state.phase == DRAWING_LOCK:
            state.apply(state.legal_actions()[0])
        state.pawns[1] = PER_TILE + 6
        return picture.draw(state.view(None), game.rules, square=True)

    def every_action(self) -> Sequence[int]:
        return features.every_action(self.rules, 0)

    def features(self, view: dict[str, Any]) -> list[float]:
        return features.features(view, self.rules)

    def gestures(self, guess: State, action: int) -> Sequence[Gesture]:
        return [gestures.gesture(cast(Journey, guess), action)]

    def animate(self, events: Sequence[Event]) -> Sequence[Cue]:
        return animation.animate(events)

    def panel(self, events: Sequence[Event]) -> Panel | None:
        return animation.panel(events)


class QuestGame(IslandGame):
    rolls_for_start = True
    has_secrets = True

    def __init__(self, options: Mapping[str, Any] | None = None, preset: str | None = None) -> None:
        super().__init__(options, preset)
        self.quest_rules = QuestRulebook(self.options)

    def every_action(self) -> Sequence[int]:
        return features.every_action(self.rules, sum(self.quest_rules.totals))

    def kit(self) -> Sequence[Part]:
        return [*kit.island(self.rules, has_marks=True), kit.tokens(self.quest_rules)]

    def repertoires(self) -> Sequence[Repertoire]:
        mix, names = self.quest_rules.source.mix, [""] * (2 * PER_BACK)
        for which, mask in enumerate(MASKS):
            names[KANOHI * PER_BACK + which] = mask if getattr(mix, mask.lower()) else ""
        for which in range(len(TURAGA_NAMES) if mix.turaga else 0):
            names[TURAGA * PER_BACK + which] = "A Turaga"
        return [Repertoire("Token", "picked up", TOOK, tuple(names))]
