import re
from dataclasses import fields
from importlib.resources import files
from itertools import combinations
from xml.etree import ElementTree

import pytest

from tinkertable.games.paperwar.display.doodles import Looks, doodle, pakman, stick_guy
from tinkertable.games.paperwar.display.doodles.outlines import traced

NAMES = [
    row.split("\t")[0]
    for army in ("stick-guy.tsv", "pakman.tsv")
    for row in files("tinkertable.games.paperwar").joinpath("data", army).read_text(encoding="utf-8").splitlines()[1:]
]
TRAITS = [field.name for field in fields(Looks) if field.name != "name"]


def assert_presentable(looks):
    drawing = ElementTree.fromstring(doodle(looks))
    assert drawing.tag == "g"
    assert {part.tag for part in drawing} <= {"path", "text"}
    assert not {"id", "style", "filter", "mask"} & {name for part in drawing.iter() for name in part.attrib}
    assert any(part.get("fill") == "currentColor" for part in drawing)
    assert len(drawing) <= 30


def test_each_unit_of_the_rulebook_has_a_sketch_of_its_own():
    """All are drawn by one hand here, since each name's own wobble would tell even equal sketches apart."""
    sketches = stick_guy.SKETCHES | pakman.SKETCHES
    assert len({sketches[name].boxed().drawn(hand=0) for name in NAMES}) == 57


@pytest.mark.parametrize("name", NAMES)
def test_a_rulebook_unit_is_drawn_by_its_name_alone(name):
    assert_presentable(Looks(name))
    assert doodle(Looks(name.upper().replace(" ", "-"), air=True, magic=True)) == doodle(Looks(name))


def test_a_doodle_fills_its_box():
    for looks in [*map(Looks, NAMES), Looks("Everything", **dict.fromkeys(TRAITS, True))]:
        curves = re.findall(r'M([^MC"]+C[^M"]+)', doodle(looks))
        numbers = [[float(number) for number in re.split("[ C]", curve)] for curve in curves]
        points = [point for run in numbers for point in traced(tuple(map(complex, run[::2], run[1::2])))]
        reach = max(max(abs(point.real), abs(point.imag)) for point in points)
        assert 40 < reach < 48, looks.name


def test_any_two_traits_make_a_presentable_unit():
    for first, second in combinations(TRAITS, 2):
        assert_presentable(Looks(f"{first} {second}", **{first: True, second: True}))


def test_invented_units_differ_by_name_in_more_than_their_wobble():
    drawings = [doodle(Looks(f"Goblin {number}", melee=True)) for number in range(20)]
    assert len(set(drawings)) == 20
    assert len({re.sub(r' d="[^"]*"|<text.*</text>', "", drawing) for drawing in drawings}) > 12


def test_each_trait_shows_on_an_invented_unit():
    kinds = [Looks("Goblin", **{trait: True}) for trait in TRAITS if trait != "builds"]
    kinds += [Looks("Goblin"), Looks("Goblin", building=True, builds=True)]
    assert len({doodle(looks) for looks in kinds}) == len(kinds)


@pytest.mark.parametrize(
    "name", ["<script>alert(1)</script>", '"><a href="x">', "&", "", "\x00\ud800", "竜", "ß" * 999]
)
def test_a_name_stays_text(name):
    assert_presentable(Looks(name))
    [initial] = ElementTree.fromstring(doodle(Looks(name))).iter("text")
    assert len(initial.text) == 1
