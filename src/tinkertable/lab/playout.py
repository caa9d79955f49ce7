# tinkertable: compiled
"""The loop that plays a playtest's games and counts what happens in them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, u64

from tinkertable.bots.levels import Bot, bot
from tinkertable.engine.outcome import Outcome
from tinkertable.engine.pulse import pulse
from tinkertable.engine.rng import ALL_BITS, Rng, fold_seed, mix, outcome_at
from tinkertable.engine.state import CHANCE, State
from tinkertable.lab.counters import EventCounter
from tinkertable.lab.tally import COMPARED_GAMES, Tally

if TYPE_CHECKING:
    from tinkertable.engine.game import Game

#: Chance that never hands back to a player would otherwise outlast any cap on decisions.
_MOST_CHANCE_IN_A_ROW: Final = 100_000


def play_games(game: Game, levels: list[str], seed: int, first: i64, count: i64, max_decisions: i64) -> Tally:
    """Each game depends only on the seed and its own number. The bots move one seat on with each."""
    tally, start, seats = Tally(), game.new_state(), len(levels)
    counter = EventCounter(game)
    for number in range(first, first + count):
        game_seed = mix(fold_seed(seed), number)
        entrants = [(seat + int(number)) % seats for seat in range(seats)]
        bots = [bot(levels[entrants[seat]], mix(game_seed, seat)) for seat in range(seats)]
        state = start.clone()
        state.listener = counter
        length, fingerprint = _play(state, bots, Rng(game_seed), max_decisions)
        counter.end_game()
        tally.lengths[length] += 1
        if number < COMPARED_GAMES:
            tally.fingerprints.add(fingerprint)
        if state.outcome is not None:
            _count_result(tally, state, state.outcome, entrants)
    tally.games = count
    counter.write_to(tally)
    return tally


def _play(state: State, bots: list[Bot], dice: Rng, max_decisions: i64) -> tuple[int, int]:
    decisions: i64 = 0
    chances: i64 = 0
    fingerprint: u64 = 0
    while chances < _MOST_CHANCE_IN_A_ROW:
        actor = state.actor
        if actor is None:
            break
        if actor == CHANCE:
            action = outcome_at(state.chance_outcomes(), dice.fraction())
            chances += 1
        elif decisions == max_decisions:
            break
        else:
            action = bots[actor].choose(state)
            decisions += 1
            chances = 0
            if decisions & 4095 == 0:
                pulse()
        state.apply(action)
        fingerprint = ((fingerprint ^ (fingerprint >> 29)) * 0x9E37_79B9_7F4A_7C15 + u64(action + 1)) & ALL_BITS
    return int(decisions), int(fingerprint)


def _count_result(tally: Tally, state: State, outcome: Outcome, entrants: list[int]) -> None:
    tally.endings[outcome.winners, outcome.reason] += 1
    holders: dict[tuple[str, str], set[int]] = {}
    for seat, entrant in enumerate(entrants):
        if seat in outcome.winners:
            tally.bot_wins[entrant] += 1
        for label in state.labels(seat):
            holders.setdefault(label, set()).add(seat)
    for label, seats in holders.items():
        # A label that every seat has would win every game.
        if len(seats) < len(entrants):
            tally.label_games[label] += 1
            for seat in seats:
                tally.label_seats.add((label[0], label[1], seat))
            if any(state.wins_for_label(seat, label[0]) for seat in seats):
                tally.label_wins[label] += 1
