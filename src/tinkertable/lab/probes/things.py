"""The units, items, figures and abilities of a game that a seat can choose to use, and what each costs."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from tinkertable.bots.traits import taken_apart
from tinkertable.engine.game import Game
from tinkertable.lab.analysis.worths import Thing
from tinkertable.lab.probes.survey import Survey
from tinkertable.lab.tally import ABILITY
from tinkertable.options.sheets import plain
from tinkertable.options.values import values_of

_MOST_THINGS = 200


def things_in(game: Game, survey: Survey) -> list[Thing]:
    named, declared = [*_named(game, survey)], [*_declared(game, survey)]
    costs, known = {one.name: one.cost for one in reversed(named)}, {one.name for one in declared}
    things = [replace(one, cost=costs.get(one.name)) for one in declared] + [
        one for one in named if one.name not in known
    ]
    places = {survey.effect_of(one.trait): place for place, one in enumerate(things)}
    for kind in game.statistics.abilities.values():
        if kind.is_the_goal or (effect := survey.effect_of(trait := f"does {kind.name}")) is None:
            continue
        if effect in places:
            things[places[effect]] = replace(things[places[effect]], alias=kind.ability)
        else:
            things.append(Thing(ABILITY, kind.ability, trait))
    prices = _prices_among_the_options(game)
    return [replace(one, **prices.get(plain(one.name), {})) for one in things[:_MOST_THINGS]]


def _declared(game: Game, survey: Survey) -> Iterator[Thing]:
    for one in game.statistics.repertoires:
        traits = {name: f"does {game.events[one.kind].name}: {name}" for name in one.names if name}
        # What comes by chance is nobody's choice.
        if any(survey.effect_of(trait) is not None for trait in traits.values()):
            yield from (
                Thing(one.heading, name, trait, barred=one.barred.get(name, "")) for name, trait in traits.items()
            )


def _named(game: Game, survey: Survey) -> Iterator[Thing]:
    """What follows the same first word in several names, as in "buy Ogre" and "buy Archer"."""
    seats, by_verb = {*map(game.seat_name, range(game.players))}, defaultdict[str, dict[str, str]](dict)
    for shape, names in survey.names.items():
        verb, *rest = taken_apart(next(iter(names), "")).words or [""]
        name = " ".join(rest)
        if (
            min(map(len, rest), default=0) > 1
            and name not in seats
            and shape.startswith(verb)
            and survey.effect_of(f"like {shape}") is not None
        ):
            by_verb[verb].setdefault(name, shape)
    for verb, shapes in by_verb.items():
        if len(shapes) > 1:
            costs = _costs(shapes, survey)
            yield from (Thing(f"“{verb}”", name, f"like {shape}", costs.get(name)) for name, shape in shapes.items())


def _costs(shapes: dict[str, str], survey: Survey) -> dict[str, float]:
    """Money is a number in the view that falls with each of them, always alike for one and not alike for all."""
    falls = {name: survey.falls[shape] for name, shape in shapes.items()}
    for path in next(iter(falls.values()))[0]:
        seen = {name: {fall.get(path, 0) for fall in own} for name, own in falls.items()}
        costs = {name: min(own) for name, own in seen.items() if len(own) == 1 and min(own) > 0}
        if len(costs) == len(shapes) and len(set(costs.values())) > 1:
            return costs
    return {}


def _prices_among_the_options(game: Game) -> dict[str, dict[str, Any]]:
    """By the name in a key such as units.Ogre.cost, ogre_price or costs.ogre."""
    found = {}
    for key, value in {**values_of(game.options), **(cells := game.options.cells())}.items():
        if key in cells:
            name, _, word = key.partition(".")[2].rpartition(".")
            is_a_price = word in ("cost", "price")
        else:
            name, count = re.subn(r"(?:^|[._])(?:cost|price)s?(?:_of)?(?:$|[._])", "", key)
            is_a_price = count > 0
        if is_a_price and type(value) in (int, float):
            found[plain(name)] = {"cost": value, "option": key}
    return found
