"""The draft's spread of cards and the board, drawn from a view."""

from collections.abc import Sequence
from typing import Any

from tinkertable.common.errors import counted, listed
from tinkertable.drawing.scene import Badge, Scene, Spot
from tinkertable.drawing.squares import CELL, SquareBoard
from tinkertable.drawing.svg import at, rect
from tinkertable.engine.parts.table_style import Standing
from tinkertable.games.common.squares import SQUARE_NAMES, SQUARES, shifted
from tinkertable.games.stadia.display import art
from tinkertable.games.stadia.elements import ELEMENTS, STATS
from tinkertable.games.stadia.options import StadiaOptions
from tinkertable.games.stadia.patterns import jumps_of, moves_in_words

_CARDS_ACROSS, _CARD_STEP_X, _CARD_STEP_Y, _MARGIN = 4, 198, 99, 6


def draw(view: dict[str, Any], facing: int, options: StadiaOptions, names: Sequence[str]) -> Scene:
    scene = _spread(view, options, names) if view["roster"] else _board(view, facing, options, names)
    scene.goal = (
        f"Kill {'both enemy Magic figures' if options.size == 'big' else 'the enemy Magic figure'}: the purple stars."
    )
    for side, team in enumerate(view["teams"]):
        scene.emblems[side] = art.side_icon(side)
        scene.badges[side] = _picks(team, options) if view["roster"] else _powers(team, options)
    scene.legend = [Badge(stat.capitalize(), art.stat_icon(stat)) for stat in STATS]
    if not view["roster"]:
        scene.legend.append(Badge("A chance with * could be changed by a sacrifice"))
        scene.legend += [Badge(_wheel(element, options), art.emblem_icon(element)) for element in ELEMENTS]
    return scene


def standing(view: dict[str, Any], seat: int) -> Standing:
    left = view["teams"][seat]["figures"]
    return Standing(left, f"{counted(left, 'figure')} left")


def _wheel(element: str, options: StadiaOptions) -> str:
    prey = getattr(options.beats, element)
    return element.capitalize() + ("" if prey == "none" else f" beats {prey.capitalize()}")


def _spread(view: dict[str, Any], options: StadiaOptions, names: Sequence[str]) -> Scene:
    rows = []
    for element in ELEMENTS:
        figures = [figure for figure in view["roster"] if figure["element"] == element]
        rows += [figures[start : start + _CARDS_ACROSS] for start in range(0, len(figures), _CARDS_ACROSS)]
    height = len(rows) * _CARD_STEP_Y + 8
    scene = Scene(8 * CELL, height, "The draft", below=[rect(0, 0, 8 * CELL, height, fill="#8fb4cf")])
    for row, figures in enumerate(rows):
        for place, figure in enumerate(figures):
            x, y, seat = _MARGIN + place * _CARD_STEP_X, _MARGIN + row * _CARD_STEP_Y, figure["seat"]
            face = art.card(figure["name"], figure["element"], _stats(figure), seat)
            barred = seat is None and figure["element"] not in view["needs"]
            scene.pieces[figure["name"]] = at(x, y, face, opacity=0.5 if barred else None)
            size = art.CARD_WIDTH, art.CARD_HEIGHT
            scene.spots.append(Spot(figure["name"], x, y, *size, _label(figure, names), **_details(figure, options)))
    return scene


def stadium(flipped: bool) -> SquareBoard:
    return SquareBoard(flipped=flipped, rim=22, light="#eef3f1", dark="#a3c4da", ink="#23405a")


def _board(view: dict[str, Any], facing: int, options: StadiaOptions, names: Sequence[str]) -> Scene:
    board = stadium(facing == 1)
    scene = Scene(*board.size, "Skyland Stadia board", below=[board.surface()], attempt="{0}{1}")
    for square in board.names:
        figure = view["board"].get(square)
        if figure is None:
            scene.spots.append(board.spot(square, f"{square}, empty"))
            continue
        scene.pieces[square] = board.on(
            square, art.token_on_a_screen(figure["name"], figure["element"], figure["seat"])
        )
        jumps = jumps_of(getattr(options.moves, figure["element"]))
        targets = [SQUARE_NAMES[to] for jump in jumps if (to := shifted(SQUARES[square], *jump)) is not None]
        reach = tuple(to for to in targets if view["board"].get(to, {}).get("seat") != figure["seat"])
        label = f"{square}, {_label(figure, names)}"
        scene.spots.append(board.spot(square, label, owner=figure["seat"], reach=reach, **_details(figure, options)))
    if battle := view["battle"]:
        scene.above.append(board.arrow(battle["from"], battle["on"]))
    elif view["phase"] == "turn":
        scene.advice = "Choose a figure to see its card, its moves and its chances."
    return scene


def _stats(figure: dict[str, Any]) -> tuple[int, ...]:
    return tuple(figure[stat] for stat in STATS)


def _label(figure: dict[str, Any], names: Sequence[str]) -> str:
    owner = "" if figure["seat"] is None else f"{names[figure['seat']]}'s "
    stats = ", ".join(f"{stat} {figure[stat]}" for stat in STATS)
    return f"{owner}{figure['name']}, {figure['element'].capitalize()}, {stats}"


def _details(figure: dict[str, Any], options: StadiaOptions) -> dict[str, Any]:
    element = figure["element"]
    moves = getattr(options.moves, element)
    hunters = [other.capitalize() for other in ELEMENTS if getattr(options.beats, other) == element]
    fears = f", and fears {listed(hunters)}" if hunters else ""
    return {
        "details": (f"{_wheel(element, options)}{fears}. It moves {moves_in_words(moves)}.",),
        "card": art.full_card(figure["name"], element, _stats(figure), figure["seat"], moves),
    }


def _picks(team: dict[str, Any], options: StadiaOptions) -> list[Badge]:
    return [Badge("", text=f"{team['figures']} of {16 if options.size == 'big' else 8} picked")]


def _powers(team: dict[str, Any], options: StadiaOptions) -> list[Badge]:
    limits, figures = options.thresholds, team["figures"]
    sacrifice = f"Magic may sacrifice while its team has {limits.sacrifice} figures or more. It has {figures}."
    revival = {
        "waiting": f"It needs every Undead and Life figure dead, with {limits.revival} figures or fewer left by then.",
        "ready": "A turn can be spent to put a dead Undead figure on the back row.",
        "used": "There is only one a game.",
        "lost": f"The last Undead or Life figure died with more than {limits.revival} figures left.",
    }[team["revival"]]
    return [
        Badge(f"Dead: {listed(team['dead']) or 'nobody'}.", text=f"{figures} left"),
        _power("Sacrifice", "magic", "ready" if team["sacrifice"] else "no", sacrifice),
        _power("Revival", "undead", team["revival"], revival),
    ]


def _power(name: str, element: str, standing: str, label: str) -> Badge:
    return Badge(label, art.emblem_icon(element), f"{name}: {standing}", "good" if standing == "ready" else "plain")
