"""Reading one line. Lark parses it, and this says which words are keywords, and what went wrong."""

import re
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from functools import cache
from itertools import pairwise
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput
from lark.lexer import Lexer
from lark.parsers.lalr_interactive_parser import InteractiveParser

from tinkertable.common.errors import listed, quoted
from tinkertable.workshop.language.phrases import BUILT_IN_NAMES, DIRECTIONS, LEVELS, PHRASES, PROPERTIES, Phrase
from tinkertable.workshop.language.problems import DEEPEST_PHRASE, Wrong
from tinkertable.workshop.language.trees import ARTICLES, Node, key_of, spellings

WORD = re.compile(r"""["“”„][^"“”„]*["“”„]?|['’][sS]\b|(?<=[sS])['’](?!\w)|\d*[dD]\d+\b|\d+|\w+(?:-[^\W\d]\w*)*|\S""")
_SAME = {
    "are": "is",
    "have": "has",
    "passes": "pass",
    "’s": "'s",
    "'": "'s",
    "’": "'s",
    "×": "*",
    "÷": "/",
    "−": "-",
    "–": "-",
    "else": "else",
}
_SAME |= {word: word for word in ("is", "its", "has", "pass", "unless", "less", "'s", "as")}
#: A comma before one of these is only punctuation.
_AFTER_A_COMMA = frozenset(("otherwise", "because", "called", "seen", "with", "or", "and", "else", "while", "if"))
_LONGEST_NAME = 6
_OPEN = {"NAME": "a name", "NEW": "a new name", "NUMBER": "a number", "TEXT": "words in quotation marks"}

Keyword = tuple[str, ...]


def _stem(word: str) -> str:
    word = word.casefold()
    return _SAME.get(word) or word.removesuffix("s") or word


def _keyword(words: str) -> Keyword:
    found = tuple(_stem(word) for word in WORD.findall(words) if word not in ARTICLES)
    return found if found == (",",) else tuple(stem for stem in found if stem != ",")


class _Grammar(Transformer[Token, Node]):
    def __init__(self) -> None:
        #: Each run of keywords is one terminal.
        self.terminals: dict[Keyword, str] = {("(",): "OPEN", (")",): "CLOSE", (",",): "COMMA"}
        self.wording_of = {"OPEN": "(", "CLOSE": ")", "COMMA": ","}
        self.after_a_new_name: set[Keyword] = {(",",)}
        rules: dict[str, list[str]] = {level: [f"{tighter}_"] for level, tighter in pairwise(LEVELS)} | {
            "rule": [],
            "step": [],
            "place": [],
        }
        rules["filter"].append("place_")
        for phrase in PHRASES.values():
            for number, wording in enumerate(phrase.wordings):
                rules[phrase.level].append(f"{self._symbols(phrase, wording)} -> {phrase.name}_{number}")
                setattr(self, f"{phrase.name}_{number}", _builder(phrase, wording))
        rules["word"] = ["NAME", "NUMBER", "DICE", "_OPEN value_ _CLOSE"]
        lines = [f"?{level}_: {' | '.join(ways)}" for level, ways in rules.items()]
        declared = ["NAME", "NEW", "NUMBER", "DICE", "TEXT", *(f"_{name}" for name in self.terminals.values())]
        text = "\n".join([*lines, "names: NEW | names _COMMA NEW", f"%declare {' '.join(declared)}"])
        self.parser = Lark(text, parser="lalr", lexer=_NoLexer, start=["rule_", "step_", "value_"], transformer=self)
        self.starting_with: dict[str, list[Keyword]] = {}
        for keyword in sorted(self.terminals, key=len, reverse=True):
            self.starting_with.setdefault(keyword[0], []).append(keyword)

    def _symbols(self, phrase: Phrase, wording: list[str | int]) -> str:
        symbols = []
        for part in wording:
            if isinstance(part, int):
                level = phrase.holes[part].level
                symbols.append(level if level.isupper() or level == "names" else f"{level}_")
            elif keyword := _keyword(part):
                self.after_a_new_name.update([keyword] if symbols[-1:] == ["NEW"] else [])
                name = self.terminals.setdefault(keyword, f"K{len(self.terminals)}")
                self.wording_of.setdefault(name, part.removeprefix(", "))
                symbols.append(f"_{name}")
        return " ".join(symbols)

    def names(self, parts: list[Any]) -> Node:
        return Node("names", (*(parts[0].parts if len(parts) > 1 else ()), _leaf(parts[-1])))


class _NoLexer(Lexer):
    """Tokens are fed to the parser one at a time, since what a word is depends on what could come next."""

    def __init__(self, _: object) -> None:
        pass

    def lex(self, lexer_state: object, parser_state: object) -> Iterator[Token]:
        return iter(())


class _Leaf(Token):
    article = ""


def _leaf(part: _Leaf | Node) -> Node:
    if isinstance(part, Node):
        return part
    return Node(part.type.casefold().replace("new", "name"), text=str(part), article=part.article)


def _builder(phrase: Phrase, wording: list[str | int]) -> Callable[[list[Any]], Node]:
    holes = [part for part in wording if isinstance(part, int)]

    def built(children: list[Any]) -> Node:
        given = dict(zip(holes, map(_leaf, children), strict=True))
        parts: tuple[Any, ...] = tuple(map(given.get, range(len(phrase.holes))))
        depth = 1 + max((part.depth for part in given.values()), default=0)
        if phrase.name == "comma" and parts[0].kind == "comma":
            parts, depth = (*parts[0].parts, parts[1]), max(parts[0].depth, parts[1].depth + 1)
        if depth > DEEPEST_PHRASE:
            raise Wrong(
                f"This has phrases within phrases more than {DEEPEST_PHRASE} deep. Give a part a name, with “let”."
            )
        return Node(phrase.name, parts, depth=depth)

    return built


_grammar = cache(_Grammar)


class Reader:
    """Reads one game's lines, and learns its names as it goes, since a name may be several words."""

    def __init__(self) -> None:
        self.names: set[str] = {*map(key_of, (*BUILT_IN_NAMES, *DIRECTIONS, *PROPERTIES))}
        self._first_words = {name.split()[0] for name in self.names if " " in name}

    def learn(self, name: str) -> None:
        self.names.add(key := key_of(name))
        self._first_words.update(key.split()[:-1][:1])

    def read(self, text: str, level: str) -> Node:
        """`level` is "rule", "step" or "value"."""
        words, articles = self._words(text)
        parser, stems, at = _grammar().parser.parse_interactive(start=f"{level}_"), [*map(_stem, words)], 0
        while at < len(words):
            kind, length = self._token(parser, words, stems, at)
            if not kind:
                raise Wrong(self._confusion(parser, words, at, level))
            token = _Leaf(kind, words[at].strip('"“”„') if kind == "TEXT" else " ".join(words[at : at + length]))
            token.article = articles[at] if kind in ("NAME", "NEW") else ""
            parser.feed_token(token)
            if kind == "NEW":
                self.learn(" ".join(words[at : at + length]))
            at += length
        if not _takes(parser, "$END"):
            raise Wrong(self._confusion(parser, words, at, level))
        return _leaf(parser.feed_token(Token("$END", "")))

    def _words(self, text: str) -> tuple[list[str], list[str]]:
        """Without the articles, and then the article that each had."""
        found = [
            (word, before * (before.casefold() in ARTICLES))
            for before, word in pairwise(["", *WORD.findall(text.removesuffix("."))])
            if word.casefold() not in ARTICLES
        ]
        for word, _ in found:
            if word[0] in '"“”„' and (len(word) == 1 or word[-1] not in '"“”„'):
                raise Wrong(f"The quotation mark before {quoted(word[1:])} is never closed.")
        pairs = pairwise([*found, ("", "")])
        kept = [one for one, (after, _) in pairs if one[0] != "," or after.casefold() not in _AFTER_A_COMMA]
        return [word for word, _ in kept], [article for _, article in kept]

    def _token(self, parser: InteractiveParser, words: list[str], stems: list[str], at: int) -> tuple[str, int]:
        """Its kind and how many words it takes. The kind is empty if nothing fits."""
        grammar, word = _grammar(), words[at]
        is_a_word = word[0].isalpha() and not re.fullmatch(r"[dD]\d+", word)
        length = self._name_length(words, at) if is_a_word else 1
        for keyword in grammar.starting_with.get(stems[at], ()):
            is_here = tuple(stems[at : at + len(keyword)]) == keyword
            fits = is_here and _takes(parser, terminal := f"_{grammar.terminals[keyword]}")
            if fits and (len(keyword) >= length or not _takes(parser, "NAME")):
                return terminal, len(keyword)
        if word[0].isalpha() and _takes(parser, "NEW"):
            for end in range(at + 1, min(len(words), at + _LONGEST_NAME) + 1):
                follows = any(tuple(stems[end : end + len(one)]) == one for one in grammar.after_a_new_name)
                if follows or end == len(words) or not words[end][0].isalpha():
                    return "NEW", end - at
        kind = "NAME" if is_a_word else "TEXT" if word[0] in '"“”„' else "NUMBER" if word.isdecimal() else ""
        kind = kind or ("DICE" if re.fullmatch(r"\d*[dD]\d+", word) else "")
        kind = "NAME" if kind == "DICE" and not _takes(parser, kind) else kind
        return kind if kind and _takes(parser, kind) else "", length

    def _name_length(self, words: list[str], at: int) -> int:
        if words[at].casefold() in self._first_words:
            for length in range(min(_LONGEST_NAME, len(words) - at), 1, -1):
                if not self.names.isdisjoint(spellings(key_of(" ".join(words[at : at + length])))):
                    return length
        return 1

    def _confusion(self, parser: InteractiveParser, words: list[str], at: int, level: str) -> str:
        grammar = _grammar()
        accepted = [name for name in parser.choices() if name.isupper() and _takes(parser, name)]
        keywords = [
            grammar.wording_of[name[1:]] for name in accepted if name[0] == "_" and name not in ("_OPEN", "_COMMA")
        ]
        expected = [_OPEN[name] for name in _OPEN if name in accepted] + [*map(quoted, sorted(keywords, key=len))]
        expected = ["the end of the line"] * ("$END" in accepted) + expected
        shown = listed([*expected[:4], "more of a phrase"] if len(expected) > 5 else expected, "or")
        after = f"After {quoted(words[at - 1])}" if at else "At the start of a line"
        found = f"not {quoted(words[at])}" if at < len(words) else "but the line ends"
        return f"{after} should come {shown}, {found}. {self._correction(words, level)}".strip()

    def _correction(self, words: list[str], level: str) -> str:
        known = {
            word
            for phrase in PHRASES.values()
            for word in re.findall(r"[a-z]{2,}", re.sub(r"\{.*?\}", "", phrase.form))
        }
        known |= {word for name in self.names for word in name.split()}
        for word in (word.casefold() for word in words if word.isalpha()):
            if known.isdisjoint(spellings(word)) and (near := get_close_matches(word, known, 1, 0.75)):
                return f"Did you mean {quoted(near[0])} for {quoted(word)}?"
        stems = {*map(_stem, words)}

        def likeness(phrase: Phrase) -> tuple[int, float]:
            own = [stem for part in phrase.wordings[0] if isinstance(part, str) for stem in _keyword(part)]
            shared = [stem for stem in own if stem in stems]
            return sum(3 if stem == _stem(words[0]) else 1 for stem in shared), len(shared) / max(len(own), 1)

        nearest = max((phrase for phrase in PHRASES.values() if phrase.level in ("rule", "step")), key=likeness)
        if not words or not likeness(nearest)[0]:
            return ""
        if nearest.level != level:
            where = "under a heading, such as “action move:”" if level == "rule" else "at the left edge"
            return f"A line like “{outline_of(nearest)}” goes {where}."
        return f"Such a line goes: {outline_of(nearest)}"


def outline_of(phrase: Phrase) -> str:
    """Such as "move PIECES to CELLS"."""
    words = re.sub(r"\{(\w+).*?\}", lambda hole: hole[1].upper().replace("NEW", "NAME"), phrase.form)
    return words.replace(" [,", "[,") + ":" * phrase.is_a_block


def _takes(parser: InteractiveParser, terminal: str) -> bool:
    """The parser's table allows more than the grammar does, so the token is tried on a copy."""
    if terminal not in parser.choices():
        return False
    try:
        parser.copy(deepcopy_values=False).feed_token(Token(terminal, ""))
    except UnexpectedInput:
        return False
    return True
