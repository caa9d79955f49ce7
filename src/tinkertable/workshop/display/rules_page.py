"""The rules page: the game's own sentences, in sections, with the values in force."""

import re
from collections.abc import Iterator, Sequence

from tinkertable.common.errors import counted, listed
from tinkertable.engine.rules_text import as_plain_words
from tinkertable.workshop.language.phrases import PHRASES
from tinkertable.workshop.language.trees import Line
from tinkertable.workshop.translation.rulebook import Rulebook

#: By the heading of a line's phrase.
_SECTIONS = {
    "The board": "The board",
    "Counters and piles": "What there is to keep track of",
    "Words of your own": "Words that these rules use",
    "Play": "Play",
    "Triggers": "Whenever it happens",
    "Endings": "The end",
}
_REASON = re.compile(r'(?i),? because +["“„].*')


def rules_page(book: Rulebook) -> str:
    script = book.script
    parts = [as_plain_words(line.node.parts[0].text) for line in script.named("about")]
    sides = f": {listed(map(as_plain_words, book.sides[: book.players]))}" if book.sides else ""
    teams = f" They sit in turn in {book.teams} teams." if book.teams > 1 else ""
    you = "“You” is whoever's turn it is, or the owner of the piece in question."
    parts.append(f"It is for {counted(book.players, 'player')}{sides}.{teams} {you}")
    for number, table in enumerate(script.tables):
        rows = [[kind.values[column] for column in table.columns] for kind in book.kinds if kind.table == number]
        parts += [
            f"## {as_plain_words(table.name.capitalize())}",
            _table([column.capitalize() for column in table.columns], rows),
        ]
    for heading, title in _SECTIONS.items():
        lines = [
            line for line in script.rules if PHRASES[line.node.kind].gives == heading and line.node.kind != "quiet"
        ]
        if heading == "Play" and not script.named("turn"):
            parts += ["## Play", "On your turn, take one of these actions."]
        elif lines:
            parts.append(f"## {title}")
        parts += ["\n".join(_items(book, lines, 0))] * bool(lines)
    return "\n\n".join(parts) + "\n"


def _table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    rule = ["---:" if isinstance(cell, int) else "---" for cell in rows[0]]
    cells = [[as_plain_words(str(cell)) for cell in row] for row in (headings, *rows)]
    return "\n".join(f"| {' | '.join(row)} |" for row in (cells[0], rule, *cells[1:]))


def _items(book: Rulebook, lines: Sequence[Line], depth: int) -> Iterator[str]:
    for line in lines:
        words, remark = _words(book, line), as_plain_words(f"{line.above} {line.comment}")
        words = as_plain_words(words[:1].upper() + words[1:])
        words = (
            (f"**{words}:**" if depth == 0 else f"{words}:")
            if line.children
            else words + "." * (not words.endswith(('."', '!"')))
        )
        yield f"{'  ' * depth}- {words}{f' *{remark}*' if remark else ''}"
        yield from _items(book, line.children, depth + 1)


def _words(book: Rulebook, line: Line) -> str:
    kind, parts = line.node.kind, line.node.parts
    if kind == "define" and (value := book.settings.get(parts[0].key)) is not None:
        return f"{parts[0].text}: {('no', 'yes')[value] if isinstance(value, bool) else value}"
    if kind in ("define", "define_for"):
        name = f"the {parts[0].text} of a {parts[1].text}" if kind == "define_for" else parts[0].text
        return f"“{name}” means {parts[-1] if kind == 'define_for' else parts[1]}"
    if PHRASES[kind].gives == "Endings" and parts and parts[-1] and parts[-1].kind == "text":
        return f"{_REASON.sub('', line.text)} ({parts[-1].text})"
    if kind in ("action", "option"):
        return f"the action “{parts[0].text}”" if kind == "action" else str(parts[0].text)
    return "on your turn" if kind == "turn" else line.text
