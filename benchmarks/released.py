"""`medium` against the first release's `medium`, over both seats and both armies. A draw counts half."""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import tinkertable as tt
from _released import Released, install
from tinkertable.bots.workers.processes import core_count
from tinkertable.lab.statistics import share

#: Each is a game, its preset, and the number of games.
MATCHES = [
    ("paperwar", None, 400),
    ("paperwar", "balanced", 400),
    ("hexclub", "duel", 800),
    ("makuta", None, 2000),
    ("infected", None, 2000),
    ("chessrpg", None, 200),
    ("stadia", None, 200),
    ("hexfield", None, 2000),
    ("bohrok", None, 800),
]
ARMIES = ["stick-guy", "pakman"]


def play(name, preset, numbers):
    """Today's half points, and each side's decisions and seconds."""
    released, points, decisions, seconds = Released(), 0, [0, 0], [0.0, 0.0]
    settings = dict(tt.load(name).presets[preset].options) if preset else {}
    rules = [settings | ({"armies": ARMIES[::way]} if name == "paperwar" else {}) for way in (1, -1)]
    games = [tt.load(name, options) for options in rules]
    for number in numbers:
        seat, way = number % 2, number // 2 % 2
        state, own, dice = games[way].new_state(), tt.bot("medium", number), tt.bot("random", -number)
        new_game, unsent, cap = (
            [name, rules[way], "medium", number + 10**6],
            [],
            sum(decisions) + games[way].max_decisions,
        )
        while state.actor is not None and sum(decisions) < cap:
            if state.actor in (seat, tt.CHANCE):
                began = time.process_time()
                action = (own if state.actor == seat else dice).choose(state)
                taken, action = time.process_time() - began, state.action_name(action)
            else:
                (action, taken), new_game, unsent = released.answer(unsent, new_game), None, []
            if state.actor != tt.CHANCE:
                decisions[state.actor != seat] += 1
                seconds[state.actor != seat] += taken
            state.play(action)
            unsent.append(action)
        winners = state.outcome.winners if state.outcome else ()
        points += 1 + (seat in winners) - (1 - seat in winners)
    released.close()
    return points, *decisions, *seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", metavar="GAME")
    parser.add_argument("--games", type=int, help="in place of the usual number")
    arguments, cores = parser.parse_args(), core_count()
    install()
    print(
        "| Game | Games | Score | 95% interval | Time for a decision, as a ratio |\n| --- | ---: | ---: | ---: | ---: |"
    )
    with ProcessPoolExecutor(cores) as workers:
        for name, preset, usual in MATCHES:
            if name in (arguments.only or [name]):
                games = arguments.games or usual
                parts = [range(games * core // cores, games * (core + 1) // cores) for core in range(cores)]
                played = workers.map(partial(play, name, preset), parts)
                points, own, theirs, own_seconds, their_seconds = map(sum, zip(*played, strict=True))
                score = share("", points, 2 * games, worth=0.5)
                title = tt.load(name).title + (f", `{preset}`" if preset else "")
                ratio = own_seconds / own / (their_seconds / theirs)
                print(f"| {title} | {games:,} | {score.percent} | {score.interval} | {ratio:.1f} |", flush=True)


if __name__ == "__main__":
    main()
