"""Actions by name."""

import re
from collections.abc import Sequence
from typing import TypeVar

from tinkertable.common.errors import IllegalAction, quoted, suggestion
from tinkertable.engine.listener import NONE
from tinkertable.games.paperwar import actions as a
from tinkertable.games.paperwar.geometry.terrain import hundredths
from tinkertable.games.paperwar.places import site
from tinkertable.games.paperwar.rulebook import Kind, Rulebook, Spell
from tinkertable.games.paperwar.rules import War
from tinkertable.games.paperwar.unit import Unit
from tinkertable.options.sheets import plain

Named = TypeVar("Named", Kind, Spell)

_NUMBER = r"-?(?:[0-9]{1,6}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})"
_POINT = rf"\(?(?P<x>{_NUMBER}) ?, ?(?P<y>{_NUMBER})\)?"
_TARGET = r"u(?P<target>[0-9]{1,6})"
#: For each verb, an example, and what follows its unit.
_FORMS = {
    "move": ("move u3 4.25,6", f" {_POINT}"),
    "build": ("build u1 Stick Guy 2,1.5", f" (?P<name>.+?)(?: {_POINT})?"),
    "upgrade": ("upgrade u3 Spear Guy", " (?P<name>.+)"),
    "attack": ("attack u4 u9", rf" (?:{_TARGET}|{_POINT})(?: using u(?P<using>[0-9]{{1,6}}))?"),
    "repair": ("repair u2 u1", f" {_TARGET}"),
    "heal": ("heal u2 u3", f" {_TARGET}"),
    "load": ("load u2 u5", f" {_TARGET}"),
    "unload": ("unload u2 3,4", f" {_POINT}"),
    "cast": ("cast u6 Spark u9", f" (?P<name>.+?) (?:{_TARGET}|{_POINT})"),
}
_PATTERNS = {verb: re.compile(rf"u(?P<unit>[0-9]{{1,6}}){rest}", re.IGNORECASE) for verb, (_, rest) in _FORMS.items()}


def name_of(rules: Rulebook, action: int) -> str:
    verb, other, aim = a.verb_of(action), a.other_of(action), a.aim_of(action)
    if verb == a.END:
        return "end"
    words = [a.VERBS[verb], f"u{a.unit_of(action)}"]
    if verb in (a.BUILD, a.UPGRADE, a.CAST):
        words.append(rules.spells[other].name if verb == a.CAST else rules.kinds[other].name)
    if verb in (a.MOVE, a.BUILD, a.BOMBARD, a.UNLOAD) or (verb == a.CAST and rules.spells[other].at_point):
        words.append(a.point_name(aim))
    elif verb != a.UPGRADE:
        words.append(f"u{aim}")
    if verb in (a.ATTACK, a.BOMBARD) and other:
        words.append(f"using u{other}")
    return " ".join(words)


def action_named(war: War, name: str) -> int:
    """Reads a name, without checking that the action is legal."""
    word, _, rest = name.partition(" ")
    word = word.casefold()
    if name.casefold() == "end":
        return a.END
    if word not in _FORMS:
        raise IllegalAction(f"{quoted(name)} is no action. {suggestion(word, [*_FORMS, 'end'])}")
    parts = _PATTERNS[word].fullmatch(rest)
    if parts is None:
        raise IllegalAction(f"{quoted(name)} cannot be read. Write it like {quoted(_FORMS[word][0])}.")
    found, verb = parts.groupdict(), a.VERBS.index(word)
    unit = _unit(war, found["unit"])
    target = _unit(war, found["target"]) if found.get("target") else None
    place = _point(war.rules, found["x"], found["y"]) if found.get("x") else NONE
    other, at_point = 0, target is None
    if verb in (a.BUILD, a.UPGRADE):
        kind = _named(found["name"], war.rules.armies[unit.seat].kinds, "The army has no unit")
        other, place = kind.number, 0 if verb == a.UPGRADE else _site(war, unit, kind) if place == NONE else place
    elif verb == a.CAST:
        spell = _named(found["name"], war.rules.spells, "There is no spell")
        other, at_point = spell.number, spell.at_point
    elif verb == a.ATTACK:
        other, at_point = _unit(war, found["using"]).id if found["using"] else 0, unit.kind.damage_radius > 0
        verb = a.BOMBARD if at_point else a.ATTACK
    if target is not None:
        return a.pack(verb, unit.id, other, target.place() if at_point else target.id)
    if not at_point:
        raise IllegalAction(war.is_idle(unit) or f"{unit.title()} must aim that at a unit, not at a point.")
    return a.pack(verb, unit.id, other, place)


def _unit(war: War, digits: str) -> Unit:
    unit = war.find(int(digits))
    if unit is None:
        raise IllegalAction(f"There is no unit u{int(digits)}{' any more' if 0 < int(digits) <= war.last_id else ''}.")
    return unit


def _point(rules: Rulebook, across: str, down: str) -> int:
    x, y = hundredths(float(across)), hundredths(float(down))
    if not (0 <= x <= rules.width and 0 <= y <= rules.height):
        raise IllegalAction(
            f"{across},{down} is off the sheet, which is {rules.width / 100:g} by {rules.height / 100:g} inches."
        )
    return a.point(x, y)


def _named(name: str, choices: Sequence[Named], none: str) -> Named:
    found = next((one for one in choices if one.name == name), None)
    found = found or next((one for one in choices if plain(one.name) == plain(name)), None)
    if found is None:
        raise IllegalAction(f"{none} called {quoted(name)}. {suggestion(name, [one.name for one in choices])}")
    return found


def _site(war: War, builder: Unit, kind: Kind) -> int:
    place = site(war, builder, kind)
    if place == NONE:
        raise IllegalAction(war.cannot_build(builder, kind) or no_room(builder, kind))
    return place


def no_room(host: Unit, kind: Kind) -> str:
    return f"There is no {'open water' if kind.water_only else 'room'} next to {host.title()}."
