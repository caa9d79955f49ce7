"""A game's whole text, as blocks of lines and tables."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from propcache import cached_property

from tinkertable.workshop.language import problems as limits
from tinkertable.workshop.language.phrases import PHRASES
from tinkertable.workshop.language.problems import InvalidRules, Problem, Problems, Wrong, past_the_limit
from tinkertable.workshop.language.sentences import WORD, Reader
from tinkertable.workshop.language.tables import HEADING, Table, table_in
from tinkertable.workshop.language.trees import Line, Node, spellings

_QUOTED = r'["“”„][^"“”„]*["“”„]'
_TAB = 4


@dataclass(frozen=True, eq=False)
class Script:
    text: str
    #: The lines at the left edge. The others are their children.
    rules: list[Line]
    tables: list[Table]
    #: What could not be read. The rest is kept, so that its problems can be told as well.
    problems: Problems
    reader: Reader

    def named(self, *kinds: str) -> list[Line]:
        return [line for line in self.rules if line.node.kind in kinds]

    @cached_property
    def nodes(self) -> list[Node]:
        return [node for rule in self.rules for line in rule.walk() for node in line.node.walk()]

    @cached_property
    def words(self) -> set[str]:
        """The names that it uses, in each of their spellings."""
        return {key for name in {node.key for node in self.nodes if node.kind == "name"} for key in spellings(name)}

    @cached_property
    def phrases(self) -> set[str]:
        """The kinds of phrase that it uses."""
        return {node.kind for node in self.nodes}


def lines_of(text: str) -> list[str]:
    return re.split(r"\r\n?|\n", text)


def script_of(text: str) -> Script:
    """It raises InvalidRules only past a limit, or if it is not text."""
    if len(text) > limits.MOST_CHARACTERS:
        raise past_the_limit("characters", limits.MOST_CHARACTERS)
    if found := re.search(r"[\0\ud800-\udfff]", text):
        raise InvalidRules([Problem(len(lines_of(text[: found.start()])), "This line has a damaged character.")])
    lines = lines_of(unicodedata.normalize("NFC", text).replace("\ufeff", ""))
    if sum(bool(line.strip()) for line in lines) > limits.MOST_LINES:
        raise past_the_limit("lines", limits.MOST_LINES)
    problems, reader = Problems(), Reader()
    rules, tables = _outline(lines, problems)
    if sum(len(WORD.findall(line.text)) for rule in rules for line in rule.walk()) > limits.MOST_WORDS:
        raise past_the_limit("words and signs outside its tables", limits.MOST_WORDS)
    for table in tables:
        for name in (table.name, *table.columns, *(str(row[0]) for row in table.rows)):
            reader.learn(name)
    before, failures = {*reader.names}, dict[Line, str]()
    # A name of several words may be used before the line that gives it, so such lines are read again.
    for is_again in (False, True):
        longer = {name.split()[0] for name in reader.names - before if " " in name}
        for rule in rules:
            for line in rule.walk():
                if not is_again or line in failures or longer.intersection(WORD.findall(line.text.casefold())):
                    failures.pop(line, None)
                    if len(failures) <= limits.MOST_FIELDS and (wrong := _read(reader, line, line is rule)):
                        failures[line] = wrong
    for line, wrong in failures.items():
        problems.add(line.number, wrong)
    return Script(text, rules, tables, problems, reader)


def _read(reader: Reader, line: Line, is_a_rule: bool) -> str:
    """Gives what is wrong with it."""
    line.node = Node("unread")
    try:
        node = reader.read(line.text, "rule" if is_a_rule else "step")
    except Wrong as wrong:
        return wrong.words
    if line.children and not PHRASES[node.kind].is_a_block:
        return f"Nothing can go under this line. Move line {line.children[0].number} back to the left, in line with it."
    line.node = node
    return ""


def _outline(lines: list[str], problems: Problems) -> tuple[list[Line], list[Table]]:
    root, tables = Line(0, ""), []
    #: The blocks that are open, each with its heading's indent and its own.
    blocks: list[tuple[Line, int, int | None]] = [(root, -1, None)]
    waiting = [*_filled(lines)][::-1]
    while waiting:
        number, indent, written, above = waiting.pop()
        text, comment = _cut(written, "#")
        while indent <= blocks[-1][1]:
            blocks.pop()
        parent, outer, usual = blocks[-1]
        blocks[-1] = parent, outer, indent if usual is None else usual
        if usual not in (None, indent):
            problems.add(number, "This line does not start in line with the others of its block. Add or remove spaces.")
        if parent is root and (heading := HEADING.fullmatch(text[:2000])):
            rows = []
            while waiting and waiting[-1][1] > indent:
                rows.append(waiting.pop()[::2])
            with problems.at(number):
                tables.append(table_in(heading, number, rows, problems))
            continue
        # What follows a colon on the same line is the block's first step.
        first, depth = None, len(blocks)
        while text:
            head, text = _cut(text, ":")
            parent.children.append(line := Line(number, head, *(("", "") if first else (comment, above))))
            first, parent, depth = first or line, line, depth + 1
            if depth > limits.DEEPEST_BLOCK + 1:
                raise past_the_limit("blocks within blocks", limits.DEEPEST_BLOCK, number)
        blocks += [(first, indent, None)] if first else []
    return root.children, tables


def _filled(lines: list[str]) -> Iterator[tuple[int, int, str, str]]:
    """Each line that says something: its number, its indent, its text, and the comment above it."""
    above: list[str] = []
    for number, line in enumerate(lines, start=1):
        text = line.strip()
        # A game that was passed on in a chat may still have its code fence.
        if text and not text.startswith(("#", "```")):
            yield number, len(line[: line.index(text[0])].expandtabs(_TAB)), text, " ".join(above)
        above = [*above[-20:], text.lstrip("# ")] if text.startswith("#") else []


def _cut(text: str, mark: str) -> tuple[str, str]:
    """At the first such mark that is not in quotation marks."""
    found = next((one for one in re.finditer(f"{_QUOTED}|{mark}", text) if one[0] == mark), None)
    return (text[: found.start()].strip(), text[found.end() :].strip()) if found else (text, "")
