"""What the three island games share as games: their words, pictures and clicks."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from tinkertable.drawing.scene import Cue, Gesture, Panel, Scene
from tinkertable.engine.events import Event
from tinkertable.engine.game import Game
from tinkertable.engine.rng import Rng, outcome_at
from tinkertable.engine.state import CHANCE, State
from tinkertable.games.makuta import gestures, motion, narration, picture
from tinkertable.games.makuta.box import Atlas, Lore
from tinkertable.games.makuta.journey import Journey
from tinkertable.games.makuta.names import FLIP, pack
from tinkertable.games.makuta.options import IslandOptions

_TILES_ON_THE_COVER = 4


class IslandGame(Game):
    options: IslandOptions
    action_space = pack(FLIP + 1)
    has_chance = True
    zooms = True
    plays_forced_decisions = True
    logs_every_step = False

    def __init__(self, options: Mapping[str, Any] | None = None, preset: str | None = None) -> None:
        super().__init__(options, preset)
        self.players = self.options.players
        self.max_decisions = 1500 * self.players
        self.atlas = Atlas(self.options)

    def prompt(self, view: dict[str, Any]) -> str:
        return narration.prompt(view)

    def narrate(self, events: Sequence[Event]) -> str:
        return narration.narrate(events, self.atlas)

    def draw(self, view: dict[str, Any], facing: int) -> Scene:
        return picture.draw(view, self.atlas)

    def cover(self) -> Scene:
        """A few tiles into a game."""
        state, rng = cast(Journey, self.new_state()), Rng(sum(self.name.encode()))
        while state.actor is not None and len(state.laid) < _TILES_ON_THE_COVER:
            outcomes = state.chance_outcomes() if state.actor == CHANCE else []
            state.apply(outcome_at(outcomes, rng.fraction()) if outcomes else rng.choice(state.legal_actions()))
        return picture.draw(state.view(None), self.atlas, square=True)

    def gestures(self, guess: State, action: int) -> Sequence[Gesture]:
        return [gestures.gesture(cast(Journey, guess), action)]

    def animate(self, events: Sequence[Event]) -> Sequence[Cue]:
        return motion.animate(events)

    def panel(self, events: Sequence[Event]) -> Panel | None:
        return motion.panel(events)


class QuestGame(IslandGame):
    has_secrets = True

    def __init__(self, options: Mapping[str, Any] | None = None, preset: str | None = None) -> None:
        super().__init__(options, preset)
        self.lore = Lore(self.options)
