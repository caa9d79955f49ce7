"""Positions as text: a diagram with rank 8 on top, then any facts that it cannot show."""

import re

from tinkertable.common.errors import IllegalAction, InvalidPosition, quoted, suggestion
from tinkertable.engine.listener import NONE
from tinkertable.games.chessrpg.actions import SWAP_FORM, name_of
from tinkertable.games.chessrpg.moves import Moves
from tinkertable.games.chessrpg.pieces import BLACK, EMPTY, KIND_NAMES, KING, LETTERS, PAWN, ROOK, SIDE_NAMES, WHITE
from tinkertable.games.chessrpg.views import dead_kinds
from tinkertable.games.common.actions import form_of, origin_of, target_of
from tinkertable.games.common.notation import choice_in, number_in, split_facts
from tinkertable.games.common.squares import SQUARE_NAMES, SQUARES, bit, count, each

_FACTS = ("turn", "dead", "unmoved", "double step", "attack", "quiet turns", "just passed")
_HOMES = {0: ROOK, 4: KING, 7: ROOK, 56: ROOK, 60: KING, 63: ROOK}
_MOST_DEAD = 64


def in_uci(name: str, side: int) -> str:
    """Chess players also write e2-e4, e4xd5, e7e8=Q and O-O."""
    castling = {"o-o": "e1g1", "o-o-o": "e1c1"}.get(name.casefold().replace("0", "o"))
    if castling:
        return castling.replace("1", "8" if side == BLACK else "1")
    return re.sub(r"(?i)^([a-h][1-8])[-x ]?([a-h][1-8])=?", r"\1\2", name)


def write(state: Moves) -> str:
    cells = [_cell(state, square) for square in range(64)]
    width = max(map(len, cells))
    rows = [" ".join(cell.ljust(width) for cell in cells[start : start + 8]) for start in range(56, -1, -8)]
    dead = [_letter(side, KIND_NAMES.index(kind)) for side in (WHITE, BLACK) for kind in dead_kinds(state, side)]
    facts = {
        "turn": SIDE_NAMES[state.mover].lower(),
        "dead": " ".join(dead),
        "unmoved": " ".join(SQUARE_NAMES[square] for square in each(state.unmoved)) or "none",
        "double step": "" if state.double_stepper == NONE else SQUARE_NAMES[state.double_stepper],
        "attack": "" if state.pending_attack == NONE else name_of(state.pending_attack),
        "quiet turns": str(state.quiet_turns or ""),
        "just passed": _passes(state),
    }
    return "\n".join([row.rstrip() for row in rows] + [f"{name}: {fact}" for name, fact in facts.items() if fact])


def read(state: Moves, text: str) -> bool:
    """Sets the position up, and tells whether both players have passed."""
    facts, rows = split_facts(text, _FACTS)
    if stray := next((row.partition(":")[0] for row in rows if ":" in row), None):
        raise InvalidPosition(f"A position has no line {quoted(stray)}. {suggestion(stray, _FACTS)}")
    state.clear()
    _read_diagram(state, rows)
    state.mover = choice_in(facts, "turn", ("white", "black"))
    _read_dead(state, facts.get("dead", ""))
    _check_kings(state)
    _read_unmoved(state, facts.get("unmoved"))
    if "double step" in facts:
        _read_double_step(state, _square(facts["double step"]))
    if "attack" in facts:
        _read_attack(state, facts["attack"])
    state.quiet_turns = number_in(facts, "quiet turns") if state.rules.quiet_limit else 0
    passes = choice_in(facts, "just passed", ("no", "yes", "both"))
    state.just_passed = passes > 0
    return passes == 2


def _passes(state: Moves) -> str:
    if state.outcome is not None and state.outcome.reason == "both players passed":
        return "both"
    return "yes" if state.just_passed else ""


def _letter(side: int, kind: int) -> str:
    return LETTERS[kind].upper() if side == WHITE else LETTERS[kind]


def _cell(state: Moves, square: int) -> str:
    kind, health = state.kind_at(square), state.health_at(square)
    if kind == EMPTY:
        return "."
    return _letter(state.side_at(square), kind) + ("" if health == state.full_health(kind) else str(health))


def _square(text: str) -> int:
    if text.casefold() not in SQUARES:
        raise InvalidPosition(f"{quoted(text)} is not a square. Squares run from a1 to h8.")
    return SQUARES[text.casefold()]


def _piece(letter: str) -> tuple[int, int]:
    return WHITE if letter.isupper() else BLACK, LETTERS.index(letter.lower())


def _read_diagram(state: Moves, rows: list[str]) -> None:
    if len(rows) != 8:
        raise InvalidPosition(
            f"A diagram has 8 ranks, and this one has {len(rows)}. Write each on a line, as in “r n b . k . . r”."
        )
    for rank, row in enumerate(reversed(rows)):
        cells = re.findall(r"\S[0-9]*", row)
        if len(cells) != 8:
            raise InvalidPosition(f"Rank {rank + 1} has {len(cells)} squares, not 8.")
        for square, cell in enumerate(cells, start=rank * 8):
            if cell != ".":
                _read_piece(state, square, cell)


def _read_piece(state: Moves, square: int, cell: str) -> None:
    name = SQUARE_NAMES[square]
    if cell[0] not in LETTERS + LETTERS.upper():
        raise InvalidPosition(f"{quoted(cell)} on {name} is no piece. Use K Q R B N P, in lower case for Black.")
    side, kind = _piece(cell[0])
    full = state.full_health(kind)
    health = int(cell[1:5] or full)
    if not 1 <= health <= full:
        raise InvalidPosition(f"The {KIND_NAMES[kind]} on {name} must have from 1 to {full} health.")
    if kind == PAWN and state.promotion_rank(side) & bit(square):
        raise InvalidPosition(f"The pawn on {name} would have been promoted.")
    state.place(square, side, kind, health)


def _read_dead(state: Moves, text: str) -> None:
    letters = re.findall(r"[^\s,]", text)
    if len(letters) > _MOST_DEAD:
        raise InvalidPosition(f"At most {_MOST_DEAD} pieces can be dead.")
    for letter in letters:
        if letter not in LETTERS + LETTERS.upper():
            raise InvalidPosition(f"{quoted(letter)} among the dead is no piece.")
        state.add_dead(*_piece(letter), 1)


def _check_kings(state: Moves) -> None:
    for side in (WHITE, BLACK):
        if count(state.squares_of(side, KING)) + state.dead(side, KING) != 1:
            raise InvalidPosition(f"{SIDE_NAMES[side]} must have exactly one king.")
    if state.dead(1 - state.mover, KING):
        raise InvalidPosition("The game ends when a king is taken, so the turn cannot have gone on.")


def _read_unmoved(state: Moves, text: str | None) -> None:
    at_home = [home for home, kind in _HOMES.items() if state.squares_of(home // 56, kind) & bit(home)]
    named = [] if text is None or text.casefold() == "none" else re.findall(r"[^\s,]+", text)
    for square in at_home if text is None else map(_square, named):
        if square not in at_home:
            raise InvalidPosition(f"No king or rook stands unmoved on {SQUARE_NAMES[square]}.")
        state.unmoved |= bit(square)


def _read_double_step(state: Moves, square: int) -> None:
    side = 1 - state.mover
    is_pawn = state.squares_of(side, PAWN) & bit(square)
    if not is_pawn or square // 8 != 3 + side or state.kind_at(square - 8 + 16 * side) != EMPTY:
        raise InvalidPosition(f"No pawn can just have stepped two squares to {SQUARE_NAMES[square]}.")
    state.double_stepper = square if state.rules.en_passant else NONE


def _read_attack(state: Moves, name: str) -> None:
    state.actor = state.mover
    try:
        action = state.parse(name)
    except IllegalAction as reason:
        raise InvalidPosition(f"The attack {quoted(name)} is not possible. {reason}") from None
    victim = NONE if form_of(action) >= SWAP_FORM else state.victim_of(origin_of(action), target_of(action))
    if victim == NONE or not state.shields_for(victim):
        raise InvalidPosition(f"{quoted(name)} is not an attack that a pawn could shield.")
    state.pending_attack = action
    state.actor = 1 - state.mover
