# tinkertable: compiled
"""The loop that plays a run's games and counts what happens in them."""

from __future__ import annotations

from traceback import format_exception
from typing import TYPE_CHECKING, Final

from librt.vecs import append, vec
from mypy_extensions import i64, u64

from tinkertable.bots.custom import BotFailed, CustomBot
from tinkertable.bots.levels import Bot, RandomBot, SearchBot, bot, strength_of
from tinkertable.bots.strategies import Saved
from tinkertable.engine.outcome import Outcome
from tinkertable.engine.parts.judge import Judge
from tinkertable.engine.pulse import pulse
from tinkertable.engine.rng import ALL_BITS, Rng, fold_seed, mix
from tinkertable.engine.state import CHANCE, State, chance_action
from tinkertable.lab.running.counters import EventCounter
from tinkertable.lab.running.labels import LabelCounter
from tinkertable.lab.running.leads import leaders
from tinkertable.lab.tally import COMPARED_GAMES, EARLY, Fault, Played, Tally

if TYPE_CHECKING:
    from tinkertable.lab.plan import Plan

#: Chance that never hands back to a player would otherwise outlast any cap on decisions.
_MOST_CHANCE_IN_A_ROW: Final = 100_000
#: The games in which the lead is followed. It takes long next to random play, and without a judge.
_FOLLOWED: Final = 5_000
_FOLLOWED_WHERE_COSTLY: Final = 400
_PLAYING_OUT: Final = ("easy", "medium", "hard")


class Playout:
    """One game. It keeps its actions, the one that is being applied included."""

    def __init__(self) -> None:
        self.actions = vec[i64](capacity=64)
        self.decisions: i64 = 0

    def play(self, state: State, bots: list[Bot], dice: Rng, max_decisions: i64) -> None:
        chances: i64 = 0
        while chances < _MOST_CHANCE_IN_A_ROW:
            actor = state.actor
            if actor is None:
                break
            if actor == CHANCE:
                action = chance_action(state, dice.fraction())
                chances += 1
            elif self.decisions == max_decisions:
                break
            else:
                action = bots[actor].choose(state)
                self.decisions += 1
                chances = 0
                if self.decisions & 4095 == 0:
                    pulse()
            self.actions = append(self.actions, action)
            state.apply(action)

    def fingerprint(self) -> int:
        bits: u64 = 0
        for action in self.actions:
            bits = ((bits ^ (bits >> 29)) * 0x9E37_79B9_7F4A_7C15 + u64(action + 1)) & ALL_BITS
        return int(bits)

    def listed(self) -> tuple[int, ...]:
        return tuple([int(action) for action in self.actions])


class _Table:
    """For the games of one arrangement of the sides and the bots."""

    def __init__(self, plan: Plan) -> None:
        self.start: State = plan.first_state()
        self.counter = EventCounter(plan.game)


class _Entries:
    """Makes a plan's bots, anew for each game."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._guests: dict[str, CustomBot] = {guest.name: guest for guest in plan.guests}
        self._sources = {name: Saved(saved) for name, saved in plan.saved.items()}

    def seated(self, name: str, seed: int) -> Bot:
        if name == "random":
            return RandomBot(seed)
        if name in self._sources:
            return SearchBot(seed, strength_of(self._plan.saved[name], self._plan.positions), self._sources[name])
        return self._guests[name].seated(seed) if name in self._guests else bot(name, seed)

    def learned_judge(self) -> Judge | None:
        for source in self._sources.values():
            return source.strategy(self._plan.game, Rng(0)).judge
        return None


def play_games(plan: Plan, first: i64, count: i64, lists_games: bool = False, lists_uses: bool = False) -> Tally:
    """Each game depends only on the seed and its own number. The bots and the sides change seats with each.

    If the game's code raises, the tally ends before that game, and holds the fault.
    """
    tally, tables, label_counter = Tally(), dict[int, _Table](), LabelCounter(len(plan.bots))
    arrangements: list[int] = [plan.arrangement(place) for place in range(plan.cycle)]
    levels, seed, cap = list(plan.bots), fold_seed(plan.seed), i64(plan.max_decisions)
    seats, entries = len(levels), _Entries(plan)
    judge = plan.game.judge or entries.learned_judge()
    followed = _FOLLOWED_WHERE_COSTLY if plan.game.judge is None or set(levels) == {"random"} else _FOLLOWED
    # Without a judge the lead is found by playouts, which would take a hundred times as long as these games.
    has_leads = judge is not None or any(level in _PLAYING_OUT for level in levels)
    for number in range(first, first + count):
        game_seed, arrangement = mix(seed, number), arrangements[number % len(arrangements)]
        if arrangement not in tables:
            tables[arrangement] = _Table(plan.for_game(int(number)))
        start, counter = tables[arrangement].start, tables[arrangement].counter
        entrants = [(seat + int(number)) % seats for seat in range(seats)]
        bots = [entries.seated(levels[entrants[seat]], mix(game_seed, seat)) for seat in range(seats)]
        state, playout = start.clone(), Playout()
        state.listener = counter
        try:
            playout.play(state, bots, Rng(game_seed), cap)
            outcome = state.outcome
            winners = () if outcome is None else outcome.winners
            follows = has_leads and number < followed and len(winners) > 0
            ahead = leaders(start, playout.actions, judge, Rng(game_seed)) if follows else []
        except Exception as error:
            earlier = play_games(plan, first, number - first, lists_games, lists_uses)
            earlier.fault = Fault(
                int(number),
                playout.listed(),
                "".join(format_exception(error)),
                str(error) if isinstance(error, BotFailed) else "",
            )
            return earlier
        labels = [] if outcome is None else label_counter.count(state, winners)
        if outcome is not None:
            _count_result(tally, outcome, entrants, arrangement)
        used = counter.used() if lists_uses else []
        tally.lengths[int(playout.decisions)] += 1
        if number < COMPARED_GAMES:
            tally.fingerprints.add(playout.fingerprint())
        shows = counter.end_game(winners, number < followed) + _count_leads(tally, ahead, winners)
        shows += ["any", "unfinished" if outcome is None else "won" if winners else "draw"]
        if number < followed:
            shows += [f"{heading}: {label}" for heading, label, won in labels if won]
            shows += [f"seat {seat}" for seat in winners] + [f"bot {entrants[seat]}" for seat in winners]
        if new := [shown for shown in shows if shown not in tally.examples]:
            tally.examples.update(dict.fromkeys(new, (int(number), playout.listed())))
        if lists_games:
            tally.played.append(Played(int(number), int(playout.decisions), outcome, entrants, labels, used))
    tally.games = count
    label_counter.write_to(tally)
    for arrangement, table in tables.items():
        table.counter.write_to(tally, arrangement)
    return tally


def _count_leads(tally: Tally, ahead: list[int], winners: tuple[int, ...]) -> list[str]:
    for tenth, seat in enumerate(ahead, start=1):
        tally.leads[tenth, seat, int(seat in winners)] += 1
    return ["runaway"] if ahead and all(seat in winners for seat in ahead[EARLY - 1 :]) else []


def _count_result(tally: Tally, outcome: Outcome, entrants: list[int], arrangement: int) -> None:
    winners = outcome.winners
    tally.endings[winners, outcome.reason] += 1
    if winners:
        tally.arranged_games[arrangement] += 1
    for seat, entrant in enumerate(entrants):
        if seat in winners:
            tally.bot_wins[entrant] += 1
            tally.arranged_wins[arrangement, seat] += 1
