# tinkertable: compiled
"""An action as an int: its form, and then an argument of twelve bits, which may be two squares."""

from mypy_extensions import i64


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
