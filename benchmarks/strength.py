"""How well the bots play. Seats are rotated, and a draw or an unfinished game counts half."""

import math
import random
import statistics
import time
from itertools import pairwise

import tinkertable as tt
from _parts import run_one_of
from tinkertable.bots.levels import LEVELS
from tinkertable.bots.workers.processes import Workers, core_count
from tinkertable.engine.rng import Rng
from tinkertable.lab.plan import plan_for
from tinkertable.lab.running.playout import Playout
from tinkertable.lab.running.runner import Runner
from tinkertable.lab.statistics import share

#: The games of skill, with the preset for two, and the games for the lower rungs and for the slow top one.
LADDER = [
    ("chessrpg", None, 100, 30),
    ("paperwar", None, 200, 40),
    ("paperwar", "balanced", 400, 60),
    ("stadia", None, 200, 60),
    ("hexfield", None, 200, 100),
    ("hexclub", "duel", 600, 200),
    ("makuta", None, 600, 400),
    ("infected", None, 2000, 1000),
]
AGAINST_TREE_SEARCH = ("chessrpg", "stadia")
SECONDS = 0.05


def score(runner, game, bots, games):
    """The first bot's, with how far its 95% interval reaches."""
    tally = runner.play("", plan_for(game, bots, games, 1, None, None, None)).tally
    won = share("", 2 * tally.bot_wins[0] + games - tally.decided, 2 * games, worth=0.5)
    return f"{won.rate:.0%} ± {50 * (won.high - won.low):.0f}"


def ladder(arguments):
    print("| Game | " + " | ".join(f"`{high}` against `{low}`" for low, high in pairwise(LEVELS)) + " |")
    print("| --- |" + " ---: |" * (len(LEVELS) - 1))
    with Runner(None, {}) as runner:
        for name, preset, games, slow_games in LADDER:
            if name in (arguments.only or [name]):
                game = tt.load(name, preset=preset)
                scores = [
                    score(runner, game, [high, low], arguments.games or (slow_games if high == LEVELS[-1] else games))
                    for low, high in pairwise(LEVELS)
                ]
                print(f"| {game.title}{f', `{preset}`' if preset else ''} | {' | '.join(scores)} |", flush=True)


def seeing_all(name, seed):
    """Half points in one game against `medium`, for `hard` when it searches the true state and not a guess."""
    game, open_game, seat = tt.load(name), tt.load(name), seed % 2
    open_game.has_secrets = False
    state, hard, others = game.new_state(), tt.bot("hard", seed), tt.bot("medium", -seed)
    while state.actor is not None:
        seen = state.clone()
        seen.game = open_game
        state.apply(hard.search(seen, seat) if state.actor == seat else others.choose(state))
    return 1 + (seat in state.outcome.winners) - (1 - seat in state.outcome.winners)


def luck(arguments):
    workers = Workers(core_count())
    for name, usual in {"makuta": 200, "infected": 1000}.items():
        games = arguments.games or usual
        points = sum(future.result() for future in [workers.submit(seeing_all, name, seed) for seed in range(games)])
        won = share("", points, 2 * games, worth=0.5)
        print(f"- {tt.load(name).title}: {won.percent} of {games:,} games ({won.interval}).", flush=True)
    workers.stop()


class Node:
    def __init__(self):
        self.visits, self.score, self.children = 0, 0.0, {}


def uct(root_state, rng):
    """The textbook's search. Its playouts, where nearly all of its time goes, run in the compiled loop."""
    root, deadline, game = Node(), time.perf_counter() + SECONDS, root_state.game
    players = [tt.bot("random", rng.below(1 << 60))] * game.players
    while not root.visits or time.perf_counter() < deadline:
        state, node, path = root_state.clone(), root, []
        while (actor := state.actor) is not None and (node.visits or node is root):
            if actor == tt.CHANCE:
                action = players[0].choose(state)
            elif untried := [action for action in state.legal_actions() if action not in node.children]:
                action = untried[rng.below(len(untried))]
            else:
                action = most_promising(node)
            state.apply(action)
            node = node.children.setdefault(action, Node())
            path.append((actor, node))
        Playout().play(state, players, rng, game.max_decisions)
        winners = state.outcome.winners if state.outcome else ()
        for actor, node in [(None, root), *path]:
            node.visits += 1
            node.score += float(actor in winners) if winners else 0.5
    return max(root.children, key=lambda action: (root.children[action].visits, root.children[action].score))


def most_promising(node):
    spread = 2 * math.log(node.visits)
    bounds = {action: one.score / one.visits + math.sqrt(spread / one.visits) for action, one in node.children.items()}
    return max(bounds, key=bounds.get)


def against_tree_search(name, seed):
    """The score of `hard` in one game, and how long each of its searches took."""
    game, rng, seat, times = tt.load(name), Rng(seed), seed % 2, []
    state, hard, dice, decisions = game.new_state(), tt.bot("hard", seed, SECONDS), tt.bot("random", seed), 0
    while state.actor is not None and decisions < game.max_decisions:
        decisions += state.actor != tt.CHANCE
        if state.actor == seat:
            began = time.perf_counter()
            action = hard.choose(state)
            times.append(time.perf_counter() - began)
        elif state.actor == tt.CHANCE or len(state.legal_actions()) == 1:
            action = dice.choose(state)
        else:
            action = uct(state, rng)
        state.apply(action)
    winners = state.outcome.winners if state.outcome else ()
    return float(seat in winners) if winners else 0.5, times


def tree_search(arguments):
    workers, games = Workers(core_count()), arguments.games or 100
    for name in arguments.only or AGAINST_TREE_SEARCH:
        played = [
            future.result() for future in [workers.submit(against_tree_search, name, seed) for seed in range(games)]
        ]
        score = statistics.mean(score for score, _ in played)
        slow = statistics.quantiles([taken for _, times in played for taken in times], n=100)[98]
        print(f"{name}: `hard` scores {score:.0%} in {games} games. 99% of its decisions took up to {slow:.3f} s.")
    workers.stop()


def timekeeping(arguments):
    """How far `hard` overruns its time, in each game's first decisions."""
    for name in arguments.only or tt.games():
        state, hard, times = tt.load(name).new_state(), tt.bot("hard", 1, SECONDS), []
        while state.actor is not None and len(times) < 150:
            began = time.perf_counter()
            action = hard.choose(state)
            times.append(time.perf_counter() - began)
            state.apply(action)
        print(f"{name}: the longest of {len(times)} decisions took {max(times) / SECONDS:.0%} of its time.")


def solver(arguments):
    """From the start, and from positions that a few random actions lead to."""
    game, dice, games, won, played = tt.load("hexfield", {"health": 75}), random.Random(0), arguments.games or 100, 0, 0
    perfect = tt.solve(game)
    while played < games:
        state = game.new_state()
        for _ in range(dice.randrange(8) if played else 0):
            if state.actor is not None:
                state.apply(dice.choice(state.legal_actions()))
        seat = winner_of(state.clone(), [perfect.best_action] * 2)
        if seat is not None and state.actor is not None:
            players, played = [perfect.best_action] * 2, played + 1
            players[seat] = tt.bot("hard", played).choose
            won += winner_of(state, players) == seat
    print(f"hexfield at health 75: `hard` won {won} of {games} games that can be won, against the best defence.")


def winner_of(state, players):
    for _ in range(300):
        if state.outcome:
            return next(iter(state.outcome.winners), None)
        state.apply(players[state.actor](state))
    return None


if __name__ == "__main__":
    parts = {"ladder": ladder, "luck": luck, "tree-search": tree_search, "solver": solver, "time": timekeeping}
    run_one_of(parts, __doc__)
