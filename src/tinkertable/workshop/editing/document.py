"""A game's text as rows that can be changed, beside the lines that were read from them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from propcache import cached_property

from tinkertable.common.errors import Mistake
from tinkertable.workshop.language.phrases import PHRASES
from tinkertable.workshop.language.problems import InvalidRules, Problems, Wrong
from tinkertable.workshop.language.script import lines_of, script_of
from tinkertable.workshop.language.trees import Line, Node, article_for, key_of, spellings
from tinkertable.workshop.translation.declarations import rulebook_of
from tinkertable.workshop.translation.rulebook import Rulebook

Where = Literal["before", "after", "inside", "around"]
Way = Literal["up", "down", "in", "out"]
INDENT = "  "
_HEADINGS = [*dict.fromkeys(phrase.gives for phrase in PHRASES.values() if phrase.level == "rule")]


class Document:
    """Each change gives a new one."""

    def __init__(self, text: str) -> None:
        self.text, self.rows, self.script = text, lines_of(text.rstrip()), script_of(text)
        #: A page names a line by its place in this list, since one row may hold several.
        self.lines = [line for rule in self.script.rules for line in rule.walk()]
        self.parents = {child: line for line in self.lines for child in line.children}

    @cached_property
    def book(self) -> Rulebook | None:
        """None while a declaration is wrong."""
        with suppress(InvalidRules):
            return rulebook_of(self.script, {}, Problems())
        return None

    def required_book(self) -> Rulebook:
        if self.book is None:
            raise Mistake("Mend the mistakes in the rules first.")
        return self.book

    def refuse_declarations(self) -> None:
        """Raises what is wrong with the first that is wrong."""
        try:
            rulebook_of(self.script, {}, Problems())
        except InvalidRules as invalid:
            raise Mistake(invalid.problems[0].words) from None

    def line(self, place: int | None) -> Line:
        if place is None or not 0 <= place < len(self.lines):
            raise Mistake("The rules have no such line.")
        return self.lines[place]

    def siblings(self, line: Line) -> list[Line]:
        return self.parents[line].children if line in self.parents else self.script.rules

    def ancestry(self, line: Line) -> list[Line]:
        """From its rule down to itself."""
        return [*self.ancestry(self.parents[line]), line] if line in self.parents else [line]

    def read(self, words: str, level: str) -> Node:
        try:
            return self.script.reader.read(words.strip().removesuffix(":"), level)
        except Wrong as wrong:
            raise Mistake(wrong.words) from None

    def spliced(self, *changes: tuple[int, int, Sequence[str]]) -> "Document":
        """Each replaces the rows from a start to an end."""
        rows = self.rows[:]
        for start, end, new in sorted(changes, key=lambda change: change[:2], reverse=True):
            # A rule that is taken out leaves one blank row, and not two.
            is_between_blanks = not new and start > 0 and not "".join(rows[start - 1 : start] + rows[end : end + 1])
            rows[start - is_between_blanks : end] = new
        return Document("\n".join(rows).strip("\n") + "\n")

    def span(self, line: Line) -> tuple[int, int]:
        """Its rows, with the comment above it and all that is under it."""
        start = line.number - 1
        while start and self.rows[start - 1].lstrip().startswith("#"):
            start -= 1
        return start, max(one.number for one in line.walk())

    def _indent(self, line: Line) -> str:
        row = self.rows[line.number - 1]
        return row[: len(row) - len(row.lstrip())]

    def _inner_indent(self, line: Line) -> str:
        below = [child for child in line.children if child.number != line.number]
        return self._indent(below[0]) if below else self._indent(line) + INDENT

    def _sharing_its_row(self, line: Line) -> list[Line]:
        return [one for one in self.lines if one.number == line.number]

    def _unfolded(self, *lines: Line) -> "Document":
        """With each of their rows cut at its colons. The lines keep their places."""
        changes = []
        for first, *others in {line.number: self._sharing_its_row(line) for line in lines}.values():
            rows = [self._indent(first) + _row(first.text, True, first.comment)]
            for depth, one in enumerate(others):
                rows.append(self._inner_indent(first) + INDENT * depth + _row(one.text, _is_a_block(one)))
            changes += [(first.number - 1, first.number, rows)] * bool(others)
        return self.spliced(*changes) if changes else self

    def reworded(self, nodes: Mapping[Line, Node]) -> "Document":
        changes = {}
        for line in nodes:
            chain = self._sharing_its_row(line)
            words = ": ".join(str(nodes[one]) if one in nodes else one.text for one in chain)
            row = _row(
                words, _is_a_block(replace(chain[-1], node=nodes.get(chain[-1], chain[-1].node))), chain[0].comment
            )
            changes[line.number] = line.number - 1, line.number, [self._indent(line) + row]
        return self.spliced(*changes.values())

    def renamed(self, old: str, new: str, lines: Iterable[Line]) -> "Document":
        """Wherever those lines use the name, or its plural."""

        def in_braces(found: re.Match[str]) -> str:
            return new if key_of(found[0]) == key_of(old) else found[0]

        def changed(node: Node) -> Node:
            if node.kind == "name" and key_of(old) in spellings(node.key):
                name = new + "s" * (len(node.key) > len(key_of(old)) and not new.endswith("s"))
                article = article_for(new) if node.article in ("a", "an") else node.article
                return replace(node, text=name, article=article)
            if node.kind == "text":
                return replace(node, text=re.sub(r"(?<=\{)[^{}'’]+", in_braces, node.text))
            return replace(node, parts=tuple(part and changed(part) for part in node.parts))

        nodes = {line: changed(line.node) for line in lines if line.node.kind != "unread"}
        return self.reworded({line: node for line, node in nodes.items() if str(node) != str(line.node)})

    def added(self, place: int, where: Where, words: str) -> "Document":
        whole = self._unfolded(self.line(place))
        line, new = whole.line(place), lines_of(words)
        (start, end), indent = whole.span(line), whole._inner_indent(line) if where == "inside" else whole._indent(line)
        rows = [indent + row for row in new]
        if where == "around":
            return whole.spliced((start, end, [*rows, *(INDENT + row for row in whole.rows[start:end])]))
        return whole.spliced((at := start if where == "before" else end, at, rows))

    def with_rule(self, words: str) -> "Document":
        """It goes after the last rule of its own heading, or of an earlier one."""
        rows = lines_of(words)
        phrase = PHRASES[self.read(rows[0].partition(":")[0] if rows[0].endswith(":") else rows[0], "rule").kind]
        rank = _HEADINGS.index(phrase.gives)
        known = [
            (_HEADINGS.index(PHRASES[one.node.kind].gives), one)
            for one in self.script.rules
            if one.node.kind in PHRASES
        ]
        earlier = [(self.span(one)[1], own == rank and not _is_a_block(one)) for own, one in known if own <= rank]
        if rank > 1 or phrase.name.endswith("starts"):
            earlier += [(table.last_line, False) for table in self.script.tables]
        at, is_alike = max(earlier, default=(0, True))
        is_close = is_alike and not phrase.is_a_block
        return self.spliced((at, at, [""] * (not is_close) + rows))

    def without(self, lines: Iterable[Line], instead: Sequence[str] = ()) -> "Document":
        """Whole rules. `instead` takes the place of the first, and then their comments stay."""
        changes = []
        for place, line in enumerate(lines):
            start, end = self.span(line)
            comments = [*self.rows[start : line.number - 1], *[f"# {line.comment}"] * bool(line.comment)]
            changes.append((start, end, [*comments, *(instead if place == 0 else ())] if instead else []))
        return self.spliced(*changes) if changes else self

    def with_rules_for(self, old: Sequence[Line], new: Sequence[str]) -> "Document":
        if old or not new:
            return self.without(old, new)
        return self.with_rule("\n".join(new))

    def removed(self, place: int) -> "Document":
        whole = self._unfolded(self.line(place)) if self.line(place) in self.parents else self
        return whole.without([whole.line(place)])

    def ways_to_move(self, line: Line) -> list[Way]:
        siblings, depth = self.siblings(line), len(self.ancestry(line))
        at = siblings.index(line)
        can: dict[Way, bool] = {
            "up": at > 0,
            "down": at < len(siblings) - 1,
            "in": depth > 1 and at > 0 and _is_a_block(siblings[at - 1]),
            "out": depth > 2,
        }
        return [way for way, is_possible in can.items() if is_possible]

    def moved(self, place: int, way: Way) -> "Document":
        line = self.line(place)
        if way not in self.ways_to_move(line):
            raise Mistake(f"This line cannot move {way}.")
        siblings = self.siblings(line)
        other = self.parents[line] if way == "out" else siblings[siblings.index(line) + (1 if way == "down" else -1)]
        whole = self._unfolded(line, other) if line in self.parents else self
        line, other = whole.line(place), whole.line(self.lines.index(other))
        own, others = whole.span(line), whole.span(other)
        rows = whole.rows[slice(*own)]
        if way in ("up", "down"):
            return whole.spliced((*own, whole.rows[slice(*others)]), (*others, rows))
        indent = whole._inner_indent(other) if way == "in" else whole._indent(other)
        rows = [indent + row.removeprefix(whole._indent(line)) for row in rows]
        if way == "in":
            return whole.spliced((*own, rows))
        return whole.spliced((own[0], others[1], [*whole.rows[own[1] : others[1]], *rows]))


def _is_a_block(line: Line) -> bool:
    return bool(line.children) or (line.node.kind in PHRASES and PHRASES[line.node.kind].is_a_block)


def _row(words: str, is_a_block: bool, comment: str = "") -> str:
    return words + ":" * is_a_block + f"  # {comment}" * bool(comment)


def written(node: Node) -> str:
    """A line, with its colon."""
    return _row(str(node), PHRASES[node.kind].is_a_block)
