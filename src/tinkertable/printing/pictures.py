"""Our SVG on a PDF's page."""

from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from typing import Any
from xml.etree import ElementTree

from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import String
from reportlab.platypus import Flowable
from svglib.svglib import svg2rlg

from tinkertable.drawing.svg import Svg
from tinkertable.printing import fonts


class Picture(Flowable):  # type: ignore[misc]
    def __init__(self, svg: Svg, width: float) -> None:
        super().__init__()
        self._svg = svg
        _, _, self._across, self._down = map(float, svg.partition('viewBox="')[2].partition('"')[0].split())
        self.width, self.height = width, width * self._down / self._across

    def wrap(self, *_: float) -> tuple[float, float]:
        return self.width, self.height

    def draw(self) -> None:
        canvas, drawing = self.canv, _drawing(self._svg)
        canvas.saveState()
        canvas.scale(self.width / drawing.width, self.width / drawing.width)
        renderPDF.draw(drawing, canvas, 0, 0)
        canvas.restoreState()


@lru_cache(maxsize=128)
def _drawing(svg: Svg) -> Any:
    root = ElementTree.fromstring(svg)
    root.set("font-family", "Helvetica")
    limits = {}
    for element in root.iter():
        # svglib knows neither weights as numbers, nor squeezed text, nor an outline behind its letters.
        if int(element.get("font-weight", 0)) >= 600:
            element.set("font-weight", "bold")
        if "textLength" in element.attrib:
            limits[element.text] = float(element.attrib["textLength"])
        if "paint-order" in element.attrib:
            element.attrib.pop("stroke", None)
    ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
    drawing = svg2rlg(BytesIO(ElementTree.tostring(root)))
    for words in _strings(drawing):
        if words.text.encode("cp1252", "replace").decode("cp1252") != words.text:
            words.fontName = fonts.BOLD if "Bold" in words.fontName else fonts.PLAIN
        left, _, right, _ = words.getBounds()
        if right - left > limits.get(words.text, right - left):
            words.fontSize *= limits[words.text] / (right - left)
    return drawing


def _strings(shape: Any) -> Iterator[Any]:
    if isinstance(shape, String):
        yield shape
    for inner in getattr(shape, "contents", ()):
        yield from _strings(inner)
