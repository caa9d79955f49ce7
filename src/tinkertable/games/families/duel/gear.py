"""Weapons, items and special moves, as tables that players can edit. All but the dagger are our own."""

from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import AfterValidator, model_validator

from tinkertable.options.declarations import Row, column, option, short_name

Effect = Literal["heal", "dash", "strength", "armour", "snare", "recharge"]
Condition = Literal["in line", "off line", "just hit", "wounded", "foe on edge", "from centre"]
EFFECTS, CONDITIONS = get_args(Effect), get_args(Condition)
MOST_ROWS = 16

_EFFECT_WORDS = {
    "heal": "Restores {} health.",
    "dash": "Gives {} more dash.",
    "strength": "Adds {} to your next attack.",
    "armour": "Takes {} off the next hit on you.",
    "snare": "Takes {} dash from your opponent.",
    "recharge": "Gives each of your special moves {} more use.",
}
CONDITION_WORDS = {
    "in line": "your opponent is in a straight line from you",
    "off line": "your opponent is not in a straight line from you",
    "just hit": "you were hit on the last turn",
    "wounded": "you have half your health or less",
    "foe on edge": "your opponent is on the arena's edge",
    "from centre": "you are on the centre slot",
}


def _listable(name: str) -> str:
    if "," in name or name.casefold() == "none":
        raise ValueError("a name cannot hold a comma or be “none”.")
    return short_name(name)


class Gear(Row):
    most_rows: ClassVar[int] = MOST_ROWS
    name: Annotated[str, AfterValidator(_listable)] = column("Name")

    def in_words(self) -> str:
        raise NotImplementedError


class Weapon(Gear):
    bonus: int = column("Bonus", "Added to a step's or a dash's damage.", low=0, high=999)

    def in_words(self) -> str:
        return f"Adds {self.bonus} to each step and dash attack."


class Item(Gear):
    synonyms: ClassVar[dict[str, str]] = {"armor": "armour"}
    effect: Effect = column("Effect")
    amount: int = column("Amount", low=1, high=999)

    def in_words(self) -> str:
        words = _EFFECT_WORDS[self.effect].format(self.amount)
        return words if self.amount == 1 else words.replace("dash", "dashes").replace("use.", "uses.")


class Special(Gear):
    synonyms: ClassVar[dict[str, str]] = {"fromcenter": "from centre"}
    damage: int = column("Damage", low=0, high=999)
    condition: Condition = column("Condition")
    nearest: int = option(1, "Nearest", "The least distance to the opponent.", low=1, high=10)
    furthest: int = option(1, "Furthest", "The greatest distance to the opponent.", low=1, high=10)
    takes_slot: bool = option(True, "Takes slot", "Otherwise the attacker stays where it is.")
    uses: int = option(1, "Uses", "In each battle.", low=1, high=9)

    @model_validator(mode="after")
    def _has_a_range(self) -> Self:
        if self.nearest > self.furthest:
            raise ValueError(f"its nearest, {self.nearest}, is more than its furthest, {self.furthest}.")
        return self

    @property
    def range_in_words(self) -> str:
        far = str(self.nearest) if self.nearest == self.furthest else f"{self.nearest} to {self.furthest}"
        return f"{far} slot{'s' * (self.furthest > 1)} away"

    def in_words(self) -> str:
        lands = "You take the slot" if self.takes_slot else "You stay where you are"
        times = {1: "once", 2: "twice"}.get(self.uses, f"{self.uses} times")
        return (
            f"Deals {self.damage} from {self.range_in_words}, if {CONDITION_WORDS[self.condition]}. {lands}. "
            f"It works {times} a battle."
        )


WEAPONS = (
    Weapon(name="Dagger", bonus=10),
    Weapon(name="Mace", bonus=15),
    Weapon(name="Sword", bonus=20),
    Weapon(name="Axe", bonus=30),
    Weapon(name="War Hammer", bonus=40),
)
ITEMS = (
    Item(name="Bandage", effect="heal", amount=30),
    Item(name="Potion", effect="heal", amount=70),
    Item(name="Boots", effect="dash", amount=1),
    Item(name="Whetstone", effect="strength", amount=30),
    Item(name="Buckler", effect="armour", amount=30),
    Item(name="Snare", effect="snare", amount=1),
    Item(name="Scroll", effect="recharge", amount=1),
)
SPECIALS = (
    Special(name="Javelin", damage=30, condition="in line", nearest=2, furthest=3, takes_slot=False, uses=2),
    Special(name="Pounce", damage=55, condition="off line", nearest=2, furthest=2),
    Special(name="Riposte", damage=85, condition="just hit"),
    Special(name="Last Stand", damage=100, condition="wounded", furthest=2),
)
