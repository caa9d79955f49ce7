"""What the three island games share as games: their words, pictures and clicks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from propcache import cached_property

from tinkertable.drawing.kit import Part
from tinkertable.drawing.scene import Gesture, Scene
from tinkertable.engine.events import Event
from tinkertable.engine.game import Game
from tinkertable.engine.listener import NONE
from tinkertable.engine.parts.animation import Animation
from tinkertable.engine.parts.statistics import Heat, Repertoire, Statistics, abilities_among
from tinkertable.engine.parts.table_style import Side, Standing, TableStyle
from tinkertable.games.common.actions import pack
from tinkertable.games.families.island import features
from tinkertable.games.families.island.display import animation, art, gestures, kit, narration, picture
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
    space_name,
)
from tinkertable.games.families.island.options import IslandOptions
from tinkertable.games.families.island.rulebook import IslandRulebook, QuestRulebook


class IslandGame(Game[Journey]):
    options: IslandOptions
    cover_tiles: ClassVar[tuple[str, str]]
    action_space = pack(FLIP + 1)
    has_chance = True

    def __init__(self, options: Mapping[str, Any] | None = None, preset: str | None = None) -> None:
        super().__init__(options, preset)
        self.players = self.options.players
        self.max_decisions = 1500 * self.players
        self.rules = IslandRulebook(self.options)

    @cached_property
    def statistics(self) -> Statistics:
        note = "Each game lays its own island, so tiles count by the order in which they were laid. This is one game's."
        return Statistics(abilities_among(self.events), heat=Heat("Where moves ended", MOVED, space_name, note=note))

    @cached_property
    def table_style(self) -> TableStyle:
        return TableStyle(
            zooms=True,
            plays_forced_decisions=True,
            logs_every_step=False,
            characters=_characters,
            standing=self.standing,
        )

    @cached_property
    def animation(self) -> Animation:
        return Animation(
            partial(animation.animate, names=self._toa_names()), partial(animation.panel, names=self._toa_names())
        )

    def _toa_names(self) -> list[str]:
        return [*map(self.alias_of, TOA)]

    def goal(self, view: dict[str, Any], seat: int) -> str:
        """What the seat should do next, as far as the view shows its hand."""
        raise NotImplementedError

    def standing(self, view: dict[str, Any], seat: int) -> Standing:
        return Standing(0, "")

    def prompt(self, view: dict[str, Any]) -> str:
        return narration.prompt(view, self.options, self.alias_of)

    def narrate(self, events: Sequence[Event]) -> str:
        return narration.narrate(events, self.rules, self.seat_names(), self._toa_names())

    def draw(self, view: dict[str, Any], facing: int) -> Scene:
        names = [self.alias_of(toa) if toa else "" for toa in view["toa"]]
        scene = picture.draw(view, self.rules, names)
        scene.goal = self.goal(view, facing if view.get("viewer") is None else view["viewer"])
        return scene

    def cover(self) -> Scene:
        game = type(self)({"players": 3})
        state, numbers = game.new_state(), [tile.name for tile in game.rules.tiles]
        for toa in TOA[:3]:
            state.play(f"toa {toa}")
        # The second tile meets 1a with its b, which puts the third, at its a, beside both.
        for name, portal, meeting in zip(self.cover_tiles, (0, PER_TILE), (1, 0), strict=True):
            state.draw_tile(numbers.index(name))
            state.lay(portal, meeting)
        while state.phase == DRAWING_LOCK:
            state.apply(state.legal_actions()[0])
        state.pawns[1] = PER_TILE + 6
        return picture.draw(state.view(None), game.rules, TOA, square=True)

    def every_action(self) -> Sequence[int]:
        return features.every_action(self.rules, 0)

    def features(self, view: dict[str, Any]) -> list[float]:
        return features.features(view, self.rules)

    def gestures(self, guess: Journey, action: int) -> Sequence[Gesture]:
        return [gestures.gesture(guess, action, self._toa_names())]


class QuestGame(IslandGame):
    rolls_for_start = True
    has_secrets = True

    def __init__(self, options: Mapping[str, Any] | None = None, preset: str | None = None) -> None:
        super().__init__(options, preset)
        self.quest_rules = QuestRulebook(self.options)

    def every_action(self) -> Sequence[int]:
        return features.every_action(self.rules, sum(self.quest_rules.totals))

    def kit(self) -> Sequence[Part]:
        dice = [6, 12, *vars(self.quest_rules.source.dice).values()]
        return [*kit.island(self.rules, dice, has_marks=True), kit.tokens(self.quest_rules)]

    @cached_property
    def statistics(self) -> Statistics:
        mix, names = self.quest_rules.source.mix, [""] * (2 * PER_BACK)
        for which, mask in enumerate(MASKS):
            names[KANOHI * PER_BACK + which] = mask if getattr(mix, mask.lower()) else ""
        for which in range(len(TURAGA_NAMES) if mix.turaga else 0):
            names[TURAGA * PER_BACK + which] = "A Turaga"
        return replace(super().statistics, repertoires=[Repertoire("Token", "picked up", TOOK, tuple(names))])


def _characters(state: Journey) -> dict[int, Side]:
    return {
        seat: Side(state.game.seat_name(seat), art.NO_TOA) if toa == NONE else Side(TOA[toa], art.COLOURS[toa])
        for seat, toa in enumerate(state.toa)
    }
