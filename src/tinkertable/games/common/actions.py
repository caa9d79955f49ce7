# tinkertable: compiled
"""An action as an int: its form, and then an argument of twelve bits, which may be two squares."""

from librt.vecs import append, vec
from mypy_extensions import i64, u64

from tinkertable.games.common.squares import lowest


def pack(form: i64, argument: i64 = 0) -> i64:
    return form << 12 | argument


def form_of(action: i64) -> i64:
    return action >> 12


def argument_of(action: i64) -> i64:
    return action & 4095


def pack_squares(form: i64, origin: i64, target: i64) -> i64:
    return pack(form, origin << 6 | target)


def origin_of(action: i64) -> i64:
    return action >> 6 & 63


def target_of(action: i64) -> i64:
    return action & 63


def with_moves(actions: vec[i64], origin: i64, targets: u64) -> vec[i64]:
    """Adds an action of form 0 from the origin to each of these squares."""
    while targets:
        actions = append(actions, pack_squares(0, origin, lowest(targets)))
        targets &= targets - 1
    return actions
