"""What the rules leave unsaid, as questions whose answers are edits."""

import re
from dataclasses import dataclass
from typing import Any

from tinkertable.workshop.editing.document import Document
from tinkertable.workshop.game import game_in_text
from tinkertable.workshop.gaps import Gap, gaps_in
from tinkertable.workshop.language.trees import Line, key_of

_GAMES, _SECONDS = 40, 1.5
_CONCERNED = {
    "no choice": ("choose",),
    "empty pile": ("draw",),
    "own piece": ("move", "place"),
    "nowhere": ("move",),
}


@dataclass
class Answer:
    label: str
    edits: list[dict[str, Any]]


@dataclass
class OpenQuestion:
    words: str
    #: The line of the text, or 0.
    number: int
    #: Said where no answer comes ready.
    advice: str
    answers: list[Answer]
    #: The actions of a game that gets there.
    actions: list[str]


def open_questions(text: str) -> list[OpenQuestion]:
    document, found = Document(text), {}
    for gap in gaps_in(game_in_text(text)(), _GAMES, seconds=_SECONDS):
        # So few games say little about a rule that is rare.
        if gap.kind != "never applies":
            answers, named = _answers(document, gap), re.search(r"at line (\d+)", gap.question)
            number = int(named[1]) if named else 0 if gap.kind == "stuck" else gap.line
            actions = gap.record.actions if gap.record and gap.kind != "endless" else []
            found[gap.kind, number] = OpenQuestion(
                gap.question, number, "" if answers else gap.advice, answers, actions
            )
    return [*found.values()]


def _answers(document: Document, gap: Gap) -> list[Answer]:
    def rule(label: str, words: str) -> Answer:
        return Answer(label, [{"op": "add", "words": words}])

    if gap.kind == "stuck":
        ends = {"They pass": "passes", "They lose": "loses", "They win": "wins", "It is a draw": "draws the game"}
        return [rule(label, f"a player who cannot act {words}") for label, words in ends.items()]
    if gap.kind == "endless":
        late = 'when round number is more than 50 because "time is up"'
        book = document.required_book()
        measures = [*["pieces"] * bool(book.board.places), *(one.name for one in book.counters_of("player")[:2])]
        most = [
            rule(f"After 50 rounds, the most {name} wins", f"the players with the most {name} win {late}")
            for name in measures
        ]
        return [rule("After 50 rounds it is a draw", f"the game is drawn {late}"), *most]
    lines = [one for one in document.lines if one.number == gap.line and one.node.kind in _CONCERNED.get(gap.kind, ())]
    shared = [rule("They share the cell", "pieces can share cells")] * (gap.kind == "own piece")
    return (_answers_at(document, lines[0], gap.kind) if lines else []) + shared


def _answers_at(document: Document, line: Line, kind: str) -> list[Answer]:
    place, parts = document.lines.index(line), line.node.parts

    def add(where: str, words: str) -> dict[str, Any]:
        return {"op": "add", "line": place, "where": where, "words": words}

    if kind == "no choice":
        needed = f"({parts[3]}) is at least ({parts[2]})" if parts[3] else f"there is ({parts[2]})"
        return [Answer("The rest of the rule is skipped", [add("before", f"only if {needed}")])]
    if kind == "own piece":
        return [Answer("That is not allowed", [add("before", f"only if there is no friend on ({parts[1]})")])]
    if kind == "nowhere":
        end = {
            "op": "word",
            "line": place,
            "path": [1],
            "words": f"({parts[1]}) if there is ({parts[1]}) else the last cell",
        }
        is_a_track = document.required_book().board.shape == "track"
        stays = Answer("The piece stays", [add("around", f"if there is ({parts[1]}):")])
        return [stays, *[Answer("It goes to the last cell", [end])] * is_a_track]
    many, pile = parts[0] or 1, parts[1]
    enough = add("around", f"if the number of cards in {pile} is at least ({many}):")
    short = f"if the number of cards in {pile} is less than ({many}):"
    piles = {
        one.name: "your" if one.owner >= 0 else "the"
        for one in document.required_book().piles
        if one.seen_by == "everyone"
    }
    refills = [
        Answer(
            f"It is refilled from {whose} {name}", [enough, add("before", f"{short}\n  put {whose} {name} into {pile}")]
        )
        for name, whose in piles.items()
        if key_of(name) not in key_of(str(pile))
    ]
    ends = {"It is a draw": "the game is drawn", "The player loses": "you lose"}
    endings = [
        Answer(label, [add("before", f'{short}\n  {words} because "the cards ran out"')])
        for label, words in ends.items()
    ]
    return [Answer("Nothing is drawn", [enough]), *refills, *endings]
