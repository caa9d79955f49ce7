"""`tinkertable play`: a game in the terminal."""

from __future__ import annotations

import json
import secrets
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tinkertable.cli.house_rules import GameName, PresetFlag, RulesFlag, SetFlag, chosen_game, saved_start
from tinkertable.common.errors import IllegalAction, Mistake, NoLegalAction

if TYPE_CHECKING:
    from rich.console import Console

    from tinkertable.engine.history import History

_HUMAN = "human"
_MOST_LISTED = 40
_HELP = "Type an action or its number. Also: ? lists them all, hint, rules, resign, quit."


def play(
    game: GameName,
    preset: PresetFlag = None,
    rules: RulesFlag = None,
    settings: SetFlag = None,
    seats: Annotated[
        str, typer.Option(metavar="A,B", help="human, a level or a saved bot. The last fills the rest.")
    ] = "human,easy",
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fix the dice and the bots.")] = None,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the game's record as it goes.")] = None,
) -> None:
    """Play a game in the terminal."""
    from rich.console import Console

    from tinkertable.bots.levels import TRAINED, bot
    from tinkertable.bots.saved import SavedBot, is_a_saved_bots_path
    from tinkertable.bots.strategies import require_fit
    from tinkertable.engine.history import History
    from tinkertable.engine.records import Record, RecordedSeat
    from tinkertable.engine.state import CHANCE

    history = History(chosen_game(game, preset, rules, settings), saved_start(rules))
    console = Console(highlight=False, markup=False)
    names = [name.strip() if is_a_saved_bots_path(name) else name.strip().casefold() for name in seats.split(",")]
    count = history.game.players
    if len(names) > count and seats != "human,easy":
        raise Mistake(f"{history.game.title} has {count} seats, not {len(names)}.")
    for name in filter(is_a_saved_bots_path, names):
        require_fit(SavedBot.read(name), history.game)
    Record.require_place(record)
    seed = secrets.randbits(60) if seed is None else seed
    players = dict(enumerate((names + names[-1:] * count)[:count])) | {CHANCE: "random"}
    bots = {seat: bot(name, seed + seat) for seat, name in players.items() if name != _HUMAN}
    recorded = [
        RecordedSeat(player=TRAINED, bot=json.loads(SavedBot.read(name).dumps()))
        if is_a_saved_bots_path(name)
        else RecordedSeat(player=name)
        for name in map(players.__getitem__, range(count))
    ]
    people = [seat for seat in range(count) if seat not in bots]
    viewer, decisions = people[0] if len(people) == 1 else None, 0
    history.require_declared_secrets()
    console.print(_HELP if people else "", style="dim")
    while (actor := history.actor) is not None and (people or decisions < history.game.max_decisions):
        decisions, before = decisions + (actor != CHANCE), len(history.steps)
        if not history.state.legal_actions():
            raise NoLegalAction(history.game.title, actor)
        if actor in bots:
            history.play(history.state.action_name(bots[actor].choose(history.state)))
        elif not _ask(console, history, actor, history.game.has_secrets and len(people) > 1):
            break
        elif actor not in history.staying:
            bots[actor], people = bot("easy", seed), [seat for seat in people if seat != actor]
        if record:
            history.record().model_copy(update={"seats": recorded}).write(record)
        history.require_declared_secrets()
        for sentence in filter(None, (history.sentence(step, viewer) for step in history.steps[before:])):
            console.print(sentence)
    if history.outcome:
        _show(console, history, viewer)
    console.print(history.result() or "The game was left unfinished.", style="bold")


def _ask(console: Console, history: History, seat: int, hides: bool) -> bool:
    """False if the player quits."""
    from rich.markdown import Markdown

    from tinkertable.bots.levels import bot

    game, state = history.game, history.state
    names = [state.action_name(action) for action in state.legal_actions()]
    try:
        # Even for a forced decision: to skip it would tell the others that this player had no choice.
        if hides:
            console.input(f"{game.seat_name(seat)}, press Enter when nobody else is looking. ", markup=False)
        if len(names) == 1 and game.table_style.plays_forced_decisions:
            history.play(names[0])
            return True
        _show(console, history, seat)
        _list(console, names, _MOST_LISTED)
        while (typed := console.input(f"{game.seat_name(seat)}> ", markup=False).strip()) != "quit":
            try:
                is_a_number = typed not in names and typed in map(str, range(1, len(names) + 1))
                history.play(names[int(typed) - 1] if is_a_number else typed)
            except IllegalAction as reason:
                match typed:
                    case "resign":
                        history.resign(seat)
                        return True
                    case "?":
                        _list(console, names, len(names))
                    case "hint":
                        console.print(f"Try: {state.action_name(bot('hard', seconds=1).choose(state))}")
                    case "rules":
                        console.print(Markdown(game.rules_text()))
                    case _:
                        console.print(_HELP if typed in ("", "help") else str(reason))
            else:
                return True
    except EOFError:
        console.print()
    finally:
        if hides:
            console.clear()
    return False


def _list(console: Console, names: list[str], most: int) -> None:
    from rich.columns import Columns
    from rich.text import Text

    console.print(Columns(Text.assemble((f"{n:>2} ", "dim"), name) for n, name in enumerate(names[:most], start=1)))
    if len(names) > most:
        console.print(f"… and {len(names) - most} more. Type ? for all.", style="dim")


def _show(console: Console, history: History, seat: int | None) -> None:
    from tinkertable.cli.text_board import as_text

    prompt = history.game.prompt(history.state.view(seat)) if history.outcome is None else ""
    console.print(f"\n{as_text(history.state, seat)}\n{prompt}".rstrip() + "\n")
