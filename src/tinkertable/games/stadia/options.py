"""Skyland Stadia's house rules and presets."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, model_validator

from tinkertable.common.errors import listed
from tinkertable.engine.game import Preset
from tinkertable.games.stadia.elements import ELEMENTS
from tinkertable.games.stadia.patterns import tidy_moves, tidy_row
from tinkertable.games.stadia.roster import Element, Figure, built_in, numbered, shortfall
from tinkertable.options.declarations import OptionGroup, Options, option, quiet_turns

Pattern = Annotated[str, AfterValidator(tidy_moves)]
SetUpRow = Annotated[str, AfterValidator(tidy_row)]
Prey = Literal[Element, "none"]


class Moves(OptionGroup):
    magic: Pattern = "1 straight, 1 diagonal"
    water: Pattern = "2 straight, 1 diagonal"
    fire: Pattern = "2 diagonal"
    tech: Pattern = "knight"
    wind: Pattern = "1 straight, 2 diagonal"
    earth: Pattern = "2 straight"
    life: Pattern = "1 diagonal, 2 diagonal"
    undead: Pattern = "1 straight, 2 straight"


class Wheel(OptionGroup):
    magic: Prey = option("undead", "Magic beats")
    water: Prey = option("fire", "Water beats")
    fire: Prey = option("life", "Fire beats")
    tech: Prey = option("magic", "Tech beats")
    wind: Prey = option("tech", "Wind beats")
    earth: Prey = option("wind", "Earth beats")
    life: Prey = option("water", "Life beats")
    undead: Prey = option("earth", "Undead beats")


class SetUp(OptionGroup):
    front: SetUpRow = option("life wind earth water water earth wind life", "Front row", "From its owner's left.")
    back: SetUpRow = option("undead tech fire magic magic fire tech undead", "Back row")
    small: SetUpRow = option("undead life wind magic earth fire tech water", "The small game's row")

    @model_validator(mode="after")
    def _every_figure_has_a_square(self) -> Self:
        for rows, text, each in (("front and back rows", f"{self.front} {self.back}", 2), ("row", self.small, 1)):
            if wrong := [f"{name} {count}" for name in ELEMENTS if (count := text.split().count(name)) != each]:
                raise ValueError(f"The set-up's {rows} must hold {each} of each element, not {listed(wrong)}.")
        return self


class Bonus(OptionGroup):
    element: int = option(10, "Element advantage", "For each stat in the battle.", low=0, high=999)
    sacrifice: int = option(10, "Sacrifice", "For each stat in the battle.", low=0, high=999)


class Thresholds(OptionGroup):
    sacrifice: int = option(8, "Sacrifice: at least", "The fewest figures with which a side may.", low=2, high=17)
    revival: int = option(8, "Revival: at most", "The most figures with which a side may.", low=0, high=16)


class Powers(OptionGroup):
    big: Thresholds = option(Thresholds(), "Big game")
    small: Thresholds = option(Thresholds(sacrifice=4, revival=4), "Small game")


class StadiaOptions(Options):
    size: Literal["big", "small"] = option("big", "Size", "16 figures a side, or 8.")
    battle_table: Literal["standard", "pairs"] = option(
        "standard", "Battle table", "With pairs, the inventor's alternate, every face adds two stats."
    )
    snake_draft: bool = option(False, "Snake draft", "After the first pick, each player picks two in a row.")
    tie: Literal["reroll", "defender", "attacker"] = option("reroll", "A tie", "Roll again, or who wins it.")
    draw_after_quiet_turns: int = quiet_turns(
        0, "Turns in a row without a death, counting each player's. 0 means never."
    )
    roster: Annotated[tuple[Figure, ...], AfterValidator(numbered)] = option(
        built_in(), "Your figures", "The figures to draft from. Untick those you lack, or bring your own table."
    )
    bonus: Bonus = option(Bonus(), "Bonuses")
    powers: Powers = option(Powers(), "Figures needed for a power")
    moves: Moves = option(Moves(), "Moves", "Exact jumps, such as: 2 straight, 1 diagonal, knight.")
    beats: Wheel = option(Wheel(), "The element wheel")
    set_up: SetUp = option(SetUp(), "Set-up")

    @model_validator(mode="after")
    def _enough_figures(self) -> Self:
        if problem := shortfall(self.roster, self.size):
            raise ValueError(problem)
        return self

    @property
    def thresholds(self) -> Thresholds:
        return self.powers.big if self.size == "big" else self.powers.small


PRESETS = {
    "balanced": Preset(
        "Balanced",
        "A snake draft and a larger element bonus level the first pick. Earth, the weakest, also has a knight's move.",
        {"snake_draft": True, "bonus.element": 25, "moves.earth": "2 straight, knight"},
    ),
    "small": Preset("Small game", "One figure of each element a side. It needs only 16 figures.", {"size": "small"}),
    "pairs": Preset(
        "Two stats", "The inventor's other battle table: every roll adds two stats.", {"battle_table": "pairs"}
    ),
    "no-stalling": Preset(
        "No stalling",
        "60 turns without a death are a draw, so nobody can run for ever.",
        {"draw_after_quiet_turns": 60},
    ),
}
