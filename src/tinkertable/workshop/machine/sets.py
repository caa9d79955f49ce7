# tinkertable: compiled
"""Sets of small numbers, as bits in a run of words."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from tinkertable.engine.listener import NONE

#: A table, since shifting into the sign only wraps when compiled.
_BITS: Final = vec[i64]([1 << place for place in range(63)] + [-(1 << 63)])


def bit(member: i64) -> i64:
    return _BITS[member & 63]


def lowest(word: i64) -> i64:
    whole = int(word)
    return (whole & -whole).bit_length() - 1


def has(memory: vec[i64], at: i64, member: i64) -> bool:
    return member >= 0 and memory[at + (member >> 6)] >> (member & 63) & 1 != 0


def include(memory: vec[i64], at: i64, member: i64) -> None:
    if member >= 0:
        memory[at + (member >> 6)] |= bit(member)


def exclude(memory: vec[i64], at: i64, member: i64) -> None:
    if member >= 0:
        memory[at + (member >> 6)] &= ~bit(member)


def clear(memory: vec[i64], at: i64, words: i64) -> None:
    for word in range(words):
        memory[at + word] = 0


def is_empty(memory: vec[i64], at: i64, words: i64) -> bool:
    bits = memory[at]
    for word in range(i64(1), words):
        bits |= memory[at + word]
    return bits == 0


def following(memory: vec[i64], at: i64, words: i64, member: i64) -> i64:
    """The least member above this one, or NONE. NONE gives the first."""
    start = member + 1
    for word in range(start >> 6, words):
        bits = memory[at + word]
        if word == start >> 6:
            bits = bits >> (start & 63) << (start & 63)
        if bits != 0:
            return 64 * word + lowest(bits)
    return NONE


def members(memory: vec[i64], at: i64, words: i64) -> vec[i64]:
    found = vec[i64]()
    member = following(memory, at, words, NONE)
    while member != NONE:
        found = append(found, member)
        member = following(memory, at, words, member)
    return found


def count(memory: vec[i64], at: i64, words: i64) -> i64:
    total: i64 = 0
    for word in range(words):
        bits = memory[at + word]
        while bits != 0:
            bits ^= bit(lowest(bits))
            total += 1
    return total
