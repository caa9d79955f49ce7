"""The words in our SVG, made ready for print.

Typst draws an SVG's text in one font, one script and one direction. So any text but plain Latin is set by itself
first, and its outlines take its place in the picture.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from string import ascii_letters
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from tinkertable.drawing.svg import Svg
from tinkertable.printing.blocks import BOLD, NORMAL, Run
from tinkertable.printing.fonts import MAIN_FONT
from tinkertable.printing.typesetter import EM, Typesetter

_SVG = "{http://www.w3.org/2000/svg}"
_LATIN = re.compile("[ -~¡-¬®-ſ–—‘’“”…]*")
_FAMILIES = {"DejaVu Sans Mono": "mono|courier", "DejaVu Serif": "(?<!sans-)serif|times"}
_WEIGHTS = {"normal": NORMAL, "bold": BOLD, "bolder": BOLD, "lighter": 300}
#: How much of a line's width lies before its x, and how many ems its baseline lies below its y.
_ANCHORS = {"middle": 0.5, "end": 1}
_BASELINES = {"middle": 0.27, "central": 0.35, "hanging": 0.74}


@dataclass
class _Label:
    element: Element
    #: Its own attributes and those that it inherits.
    style: dict[str, str]
    run: Run

    @property
    def room(self) -> float | None:
        """The width into which `fitted_text` wants it."""
        room = self.element.get("textLength") or self.element.get("data-room")
        return float(room) if room else None


class Drawings:
    def __init__(self, pictures: Iterable[Svg]) -> None:
        self._roots = {svg: fromstring(svg) for svg in dict.fromkeys(pictures)}
        self._labels = [label for root in self._roots.values() for label in _labels(root, {})]
        #: Where `finished` lists each picture.
        self.places = {svg: place for place, svg in enumerate(self._roots)}

    @property
    def runs(self) -> list[Run]:
        return [label.run for label in self._labels]

    def finished(self, typesetter: Typesetter, printable: Callable[[Run], Run]) -> list[str]:
        labels = [label for label in self._labels if label.room or not _LATIN.fullmatch(label.run.text)]
        runs = [*dict.fromkeys(label.run for label in labels)]
        outlines = dict(zip(runs, typesetter.outlines([*map(printable, runs)]), strict=True))
        for label in labels:
            _set(label, outlines[label.run])
        return [tostring(root, encoding="unicode") for root in self._roots.values()]


def _labels(element: Element, inherited: dict[str, str]) -> Iterator[_Label]:
    style = inherited | element.attrib
    if element.tag == f"{_SVG}text":
        element.set("font-family", _family(style.get("font-family", "")))
        if not _LATIN.fullmatch(whole := " ".join("".join(element.itertext()).split())):
            # Any <tspan> is merged into the line, so that its letters are checked and set too.
            element.text, element[:] = whole, []
        element.text = " ".join((element.text or "").split())
        weight = style.get("font-weight", "normal")
        weight_number = int(weight) if weight.isdecimal() else _WEIGHTS.get(weight, NORMAL)
        yield _Label(element, style, Run(element.text, weight_number, style.get("font-style") in ("italic", "oblique")))
    for child in element:
        yield from _labels(child, style)


def _family(asked: str) -> str:
    """The nearest of our fonts."""
    return next((font for font, names in _FAMILIES.items() if re.search(names, asked.casefold())), MAIN_FONT)


def _set(label: _Label, outline: Element) -> None:
    """Makes the label smaller if it is too wide, and puts the outline in its place if it is not plain Latin."""
    element, style = label.element, label.style
    size, ems = _number(style.get("font-size", "16")), float(outline.attrib["viewBox"].split()[2]) / EM
    if label.room and ems * size > label.room:
        size = label.room / ems
        element.set("font-size", str(size))
    element.attrib.pop("textLength", None)
    if _LATIN.fullmatch(label.run.text):
        return
    element.tag, element.text = f"{_SVG}g", None
    # A nested <svg> takes its place in any unit, as a <text> does.
    for x, y in (("x", "y"), ("dx", "dy")):
        place = {"x": label.element.attrib.pop(x, "0"), "y": label.element.attrib.pop(y, "0")}
        element = SubElement(element, f"{_SVG}svg", place, overflow="visible")
    left = -EM * ems * _ANCHORS.get(style.get("text-anchor", ""), 0)
    down = EM * _BASELINES.get(style.get("dominant-baseline", ""), 0)
    glyphs = SubElement(element, f"{_SVG}g", transform=f"scale({size / EM}) translate({left} {down})")
    glyphs.set("stroke-width", str(_number(style.get("stroke-width", "1")) * EM / (size or 1)))
    glyphs.extend(deepcopy(outline))
    for glyph in glyphs.iter(f"{_SVG}use"):
        # It takes the label's colour. An emoji has colours of its own, and no fill.
        glyph.attrib.pop("fill", None)


def _number(length: str) -> float:
    return float(length.rstrip(ascii_letters + "%"))
