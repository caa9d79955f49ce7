"""Ready-made counters, dice and cards."""

from dataclasses import dataclass
from itertools import count

from tinkertable.common.unicode import wrapped
from tinkertable.drawing.dice import die_face
from tinkertable.drawing.svg import Svg, at, circle, document, fitted_text, group, path, rect

SEAT_COLOURS = ("#2f6fc4", "#d2452f", "#2e8b4f", "#8a4fc0", "#d98416", "#128a92")

FACE_DOWN = "a card, face down"

_INK, _PAPER = "#2b2622", "#fffdf7"
_CARD_WIDTH, _CARD_HEIGHT = 100, 140


@dataclass(frozen=True)
class Piece:
    #: What a screen reader says.
    label: str
    #: In a box that starts at the origin.
    art: Svg
    seat: int | None = None
    width: float = 100
    height: float = 100
    #: On a tabletop, the name of its spot, which a gesture can click.
    id: str = ""

    def fitted(self, x: float, y: float, side: float) -> Svg:
        """In the middle of a square with this corner."""
        scale = side / max(self.width, self.height)
        return at(x + (side - scale * self.width) / 2, y + (side - scale * self.height) / 2, self.art, scale=scale)

    def picture(self) -> Svg:
        """By itself, for a badge or for print."""
        return document(self.width, self.height, self.art)


def counter(seat: int, mark: str = "") -> Piece:
    """In the seat's colour. Its mark, by default the seat's number, tells it apart without that."""
    disc = circle(50, 50, 39, fill=SEAT_COLOURS[seat % len(SEAT_COLOURS)], stroke=_INK, stroke_width=3)
    ring = circle(50, 50, 33, fill="none", stroke="#fff", stroke_width=1.5, opacity=0.5)
    sign = fitted_text(50, 65, mark or str(seat + 1), 42, 54, fill="#fff", font_weight=700)
    return Piece(mark or f"counter {seat + 1}", group(disc, ring, sign), seat)


def die(face: int, sides: int = 6, id: str = "") -> Piece:
    return Piece(f"a die showing {face}", at(5, 5, *die_face(face, sides), scale=1.5), id=id)


def card(title: object, words: str = "", colour: str = _INK, id: str = "", icon: Svg | None = None) -> Piece:
    """A title alone, such as a number, is drawn large. `icon` is drawn around the origin, about 40 across."""
    title, parts = str(title), [_card_stock(_PAPER)]
    if words or icon:
        # Beside many words, the icon is made smaller.
        is_wordy = len(words) > 24
        top = (62 if is_wordy else 84) if icon else 34
        # Long words get smaller type, and are never cut short.
        for size in count(13, -0.5):
            lines = wrapped(words, int(168 / size))
            if len(lines) * 1.2 * size <= 134 - top or size <= 1:
                break
        parts += [fitted_text(50, 22, title, 17, 88, fill=colour, font_weight=700), path("M8 28H92", stroke=colour)]
        parts += (
            [at(50, (28 + top + 4) / 2 if words else 82, icon, scale=0.72 if is_wordy else 1.1 if words else 1.7)]
            if icon
            else []
        )
        parts += [
            fitted_text(50, top + 1.2 * size * row, line, size, 88, fill=_INK) for row, line in enumerate(lines, 1)
        ]
    else:
        size = 54 if len(title) < 3 else 22
        parts.append(fitted_text(50, 70 + size / 3, title, size, 84, fill=colour, font_weight=700))
    return Piece(f"{title}: {words}" if words else title, group(*parts), None, _CARD_WIDTH, _CARD_HEIGHT, id)


def card_back(id: str = "") -> Piece:
    pattern = path("M50 36L76 70L50 104L24 70ZM12 12H88V128H12Z", fill="none", stroke="#f3dfae", stroke_width=2.5)
    return Piece(FACE_DOWN, group(_card_stock("#8c3b3b"), pattern), None, _CARD_WIDTH, _CARD_HEIGHT, id)


def _card_stock(fill: str) -> Svg:
    return rect(1, 1, _CARD_WIDTH - 2, _CARD_HEIGHT - 2, rx=9, fill=fill, stroke=_INK, stroke_width=1.5)
