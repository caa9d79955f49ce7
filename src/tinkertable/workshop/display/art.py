"""Pieces and cards."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tinkertable.common.unicode import graphemes
from tinkertable.drawing import pieces
from tinkertable.drawing.pieces import SEAT_COLOURS, Piece
from tinkertable.drawing.svg import Svg, at, circle, document, element, fitted_text, group, path, rect
from tinkertable.engine.listener import NONE
from tinkertable.workshop.display.pictures import PICTURES, picture_for
from tinkertable.workshop.language.images import DRAWING, IMAGE
from tinkertable.workshop.language.trees import key_of
from tinkertable.workshop.translation.rulebook import Rulebook

INK, PAPER = "#2b2622", "#fffdf7"
_LIGHT = {"white": "#f1e6cc", "yellow": "#f0c02f", "gold": "#e2b13c", "silver": "#c9ced4"}
_COLOURS = _LIGHT | {"black": "#3b3f4a", "red": "#d2452f", "blue": "#2f6fc4", "green": "#2e8b4f", "purple": "#8a4fc0"}
_COLOURS |= {"orange": "#d97416", "pink": "#c9448c", "brown": "#84573a", "grey": "#66707c", "gray": "#66707c"}
_NEUTRAL = "#7d7668"
_STATUS_COLOURS = ("#2a7fb8", "#2e8b4f", "#8a4fc0", "#b8651b", "#b83a62", "#55606e")
#: Where all pieces are of one kind, these tell the sides apart without their colours.
_SIDE_MARKS = ("diamond", "ring", "star", "cross", "heart", "bolt", "drop", "tree")
_CORNER_COLUMNS = ("attack", "strength", "power", "value", "rank", "die")


def seat_colours(book: Rulebook) -> list[str]:
    named = [_COLOURS.get(key_of(side).rpartition(" ")[2]) for side in book.sides] + [None] * book.players
    spare = iter(colour for colour in (*SEAT_COLOURS, "#c9448c", "#66707c") if colour not in named)
    return [colour or next(spare) for colour in named[: book.players]]


def sign(book: Rulebook, kind: int, colour: str, seat: int = NONE) -> Svg | None:
    """Around the origin, about 50 across."""
    name, given = book.kinds[kind].name, book.pictures.get(kind, "")
    if DRAWING.fullmatch(given):
        line = path(given, fill="none", stroke=colour, stroke_width=7, stroke_linecap="round", stroke_linejoin="round")
        return at(-28, -28, line, scale=0.56)
    if IMAGE.fullmatch(given):
        return element("image", href=given, x=-27, y=-27, width=54, height=54)
    found = picture_for(given) or picture_for(name)
    if not found and len(book.kinds) == 1 and seat != NONE:
        found = picture_for([*book.sides[seat:], ""][0]) or _SIDE_MARKS[seat]
    return path(PICTURES[found], fill=colour, fill_rule="evenodd") if found else None


def numbers_of(book: Rulebook, kind: int, now: Mapping[str, int] | None = None) -> dict[str, int]:
    """Those worth showing, by name."""
    usual = {key: value for key, value in book.kinds[kind].values.items() if isinstance(value, int) and key != "count"}
    return {name: value for name, value in (usual | dict(now or {})).items() if key_of(name) not in book.quiet}


def numbers_in_words(book: Rulebook, kind: int, now: Mapping[str, int] | None = None) -> str:
    return ", ".join(f"{name} {value}" for name, value in numbers_of(book, kind, now).items())


def corner_columns(book: Rulebook) -> tuple[str | None, str | None]:
    """The two numbers that a piece wears, on its left and on its right."""
    numbers = [
        key for key, sort in book.columns.items() if sort == "number" and key not in ("count", "cost", *book.quiet)
    ]
    right = "health" if "health" in (*numbers, *book.counters) else None
    left = next((key for key in (*_CORNER_COLUMNS, *numbers) if key in numbers and key != right), None)
    return left, right


def status_mark(book: Rulebook, name: str) -> Svg:
    known = [
        key
        for key, (_, what) in book.names.items()
        if what in ("status", "phrase of your own") and key not in book.quiet
    ]
    colour = _STATUS_COLOURS[known.index(key_of(name)) % len(_STATUS_COLOURS)]
    letter = fitted_text(0, 5.5, graphemes(name)[0].upper(), 16, 16, fill="#fff", font_weight=700)
    return group(circle(0, 0, 12, fill=colour, stroke=PAPER, stroke_width=2), letter)


def status_icon(book: Rulebook, name: str) -> Svg:
    return document(28, 28, at(14, 14, status_mark(book, name)))


def shown_statuses(book: Rulebook, statuses: Sequence[str]) -> list[str]:
    return [name for name in statuses if key_of(name) not in book.quiet]


def piece(
    book: Rulebook, kind: int, seat: int | None, now: Mapping[str, int] | None = None, statuses: Sequence[str] = ()
) -> Piece:
    fill = _NEUTRAL if seat is None else seat_colours(book)[seat]
    ink, name = INK if fill in _LIGHT.values() else "#fff", book.kinds[kind].name
    numbers, corners = numbers_of(book, kind, now), corner_columns(book)
    letters = "".join(graphemes(word)[0] for word in name.split()[:2]) if " " in name else "".join(graphemes(name)[:2])
    face = sign(book, kind, ink, NONE if seat is None else seat) or fitted_text(
        0, 12, letters, 34, 52, fill=ink, font_weight=700
    )
    parts = [circle(52, 53, 40, opacity=0.22), circle(50, 49, 40, fill=fill, stroke=INK, stroke_width=3)]
    parts.append(at(50, 46 if any(corners) else 49, face))
    if (left := numbers.get(corners[0] or "")) is not None:
        parts += [
            rect(3, 68, 30, 28, rx=7, fill=INK),
            fitted_text(18, 90, str(left), 23, 25, fill="#fff", font_weight=700),
        ]
    if (right := numbers.get(corners[1] or "")) is not None:
        is_hurt = right < book.kinds[kind].values.get("health", 0)
        parts.append(circle(82, 82, 15.5, fill="#b3261e" if is_hurt else PAPER, stroke=INK, stroke_width=2))
        parts.append(fitted_text(82, 90, str(right), 23, 24, fill="#fff" if is_hurt else INK, font_weight=700))
    marks = shown_statuses(book, statuses)
    parts += [at((14, 86, 38, 62)[place], 14, status_mark(book, mark)) for place, mark in enumerate(marks[:4])]
    return Piece(", ".join(filter(None, (name, numbers_in_words(book, kind, now), *marks))), group(*parts), seat)


def card(
    book: Rulebook, kind: int, now: Mapping[str, int] | None = None, statuses: Sequence[str] = (), id: str = ""
) -> Piece:
    values, numbers = book.kinds[kind].values, numbers_of(book, kind, now)
    # Only a rank needs no word to say what it is.
    rank = next((f"{numbers.pop(key)} " for key in ("value", "rank") if key in numbers), "")
    title = rank + book.kinds[kind].name
    texts = [
        value for key, value in values.items() if book.columns.get(key) == "text" and key not in ("letter", *book.quiet)
    ]
    words = " ".join([*filter(None, texts), *(f"{name.capitalize()} {value}." for name, value in numbers.items())])
    words = " ".join([words, *(f"{name.capitalize()}." for name in shown_statuses(book, statuses))]).strip()
    icon = sign(book, kind, INK)
    return pieces.card(title, words, id=id, icon=icon and at(0, 0, icon, scale=0.8))


def icon(book: Rulebook, kind: int, seat: int | None = None) -> Svg:
    """Its picture alone, with no numbers."""
    return piece(replace(book, quiet={*book.columns, "health"}), kind, seat).picture()
