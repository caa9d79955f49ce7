"""What the bots of a game with moving pieces may learn, and where they start from, going by its rules.

Any other game has no judge. Its bots play games out, and learn from the words of its actions and its views.
"""

from collections.abc import Mapping
from math import isqrt

from tinkertable.engine.listener import NONE
from tinkertable.engine.parts.weights import EVERY_SIDE, Strategy, Values, Weight, Weights
from tinkertable.options.sheets import is_blank
from tinkertable.workshop.bots.judge import TextHints, TextJudge
from tinkertable.workshop.language.trees import key_of, spellings
from tinkertable.workshop.translation.rulebook import Kind, Rulebook
from tinkertable.workshop.translation.terms import ON_THE_BOARD, Sort
from tinkertable.workshop.translation.translator import Translation

_WORTHS = (50, 70, 100, 140, 200)
_MOST_WEIGHED = 12
#: For a counter that an ending names.
_A_POINT = 40


def weights_for(translation: Translation) -> Weights | None:
    book, phrases = translation.book, translation.book.script.phrases
    has_fights = "hits" in phrases or "remove" in phrases or not book.shares_cells
    is_a_race = any(translation.notes.goals)
    return (
        TextWeights(translation)
        if book.board.places and phrases & {"move", "hits"} and (has_fights or is_a_race)
        else None
    )


class TextWeights(Weights):
    usual_games = 2_400
    quick_positions = 400

    def __init__(self, translation: Translation) -> None:
        self._translation, book = translation, translation.book
        self._named = _named_in_endings(book)
        self._counters = [one for holder in ("player", "team") for one in book.counters_of(holder) if not one.is_secret]
        weights = [
            Weight(
                kind.name, _WORTHS, lower=f"gives up a {kind.name} more readily", higher=f"holds on to a {kind.name}"
            )
            for kind in book.kinds[:_MOST_WEIGHED]
            if len(book.kinds) > 1 and not kind.is_a_card
        ]
        for name in (one.name for one in self._counters[:_MOST_WEIGHED]):
            start, steps = (100, (0, 30, 100, 300)) if key_of(name) in self._named else (0, (-30, 0, 30, 100))
            weights.append(
                Weight(f"its {name}", steps, start, f"cares less for its {name}", f"cares more for its {name}")
            )
        if "health" in book.counters:
            weights.append(
                Weight(
                    "its wounds", (0, 50, 100, 150), lower="cares less about wounds", higher="cares more about wounds"
                )
            )
        if any(translation.notes.goals):
            weights.append(Weight("its progress", lower="hangs back from its goal", higher="hurries to its goal"))
        else:
            weights.append(
                Weight("its closing in", (0, 50, 100, 300), lower="hangs back", higher="closes in on the enemy")
            )
        super().__init__({EVERY_SIDE: weights})

    def strategy(self, values: Mapping[str, Values]) -> Strategy:
        (book, notes, places), own = (
            (self._translation.book, self._translation.notes, self._translation.places),
            values[EVERY_SIDE],
        )
        raw = [_strength(book, kind) for kind in book.kinds]
        worths = [
            min(100 * strength // min(raw), 2_000)
            * own.get(kind.name, 100)
            // 100
            * (3 if key_of(kind.name) in self._named and len(raw) > 1 else 1)
            for kind, strength in zip(book.kinds, raw, strict=True)
        ]
        counters = [
            number
            for one in self._counters
            for seat in range(book.players)
            for number in (
                places[one.number] + (book.team_of(seat) if one.holder == "team" else seat),
                seat,
                _A_POINT * own.get(f"its {one.name}", 0) // 100,
            )
        ]
        progress = [gain * own.get("its progress", 0) // 100 for goal in notes.goals for gain in _progress(book, goal)]
        health = book.counters.get("health")
        full = [kind.values.get("health", health.start or 0) if health else 0 for kind in book.kinds]
        judge = TextJudge(worths, full, progress, counters, [int(one.interrupts) for one in notes.questions])
        if health and health.holder == "thing":
            judge.health, judge.wounds = places[health.number], own["its wounds"] * 6 // 10
        judge.closing_in, judge.step = (
            2 * own.get("its closing in", 0) // 100,
            240 if book.board.shape == "hexagons" else 1,
        )
        targets = [
            number
            for action in notes.actions
            for choice in action.choices.values()
            if (choice.sort is Sort.CELL or choice.home == ON_THE_BOARD) and not book.shares_cells
            for number in (action.first, action.first + action.size - 1, choice.stride, choice.radix)
        ]
        return Strategy(judge, TextHints(judge, targets))


def _named_in_endings(book: Rulebook) -> set[str]:
    lines = [line for rule in book.script.rules for line in rule.walk()]
    endings = [line for line in lines if line.node.kind in ("wins_when", "loses_when", "wins", "loses")]
    endings += [line for line in lines if any(child.node.kind in ("wins", "loses") for child in line.children)]
    return {key for line in endings for node in line.node.walk() if node.kind == "name" for key in spellings(node.key)}


def _strength(book: Rulebook, kind: Kind) -> int:
    """Its price, or else a blend of its numbers and of how far it can move."""
    if book.columns.get("cost") == "number":
        return max(kind.values.get("cost", 0), 1)
    product = 10_000
    for column, sort in [*book.columns.items()][:8]:
        if sort == "number" and column != "count":
            product *= 1 + min(max(kind.values.get(column, 0), 0), 1_000)
        elif sort == "pattern" and not is_blank(text := kind.values.get(column, "")):
            product *= 2 + sum(min(far, 3) for _, far, _ in book.board.pattern(text, 0))
    return isqrt(product)


def _progress(book: Rulebook, goal: set[int]) -> list[int]:
    """By cell. On a grid the last steps count most, since one piece that arrives is enough."""
    board = book.board
    ways = [board.stepped(way) for way in board.directions if board.shape != "track" or way[0] < 0]
    steps, edge = dict.fromkeys(goal, 0), [*goal]
    for cell in edge:
        for near in {way[cell] for way in ways} - steps.keys() - {NONE}:
            steps[near] = steps[cell] + 1
            edge.append(near)
    furthest = max(steps.values(), default=0)
    gains = [furthest - steps.get(cell, furthest) for cell in range(len(board.places))]
    return [10 * gain if board.shape == "track" else 80 * gain * gain // max(furthest, 1) ** 2 + gain for gain in gains]
