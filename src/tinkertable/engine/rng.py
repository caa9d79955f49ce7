# tinkertable: compiled
"""The one source of seeded numbers."""

from typing import Final, TypeVar

from librt.random import Random
from mypy_extensions import i64, mypyc_attr, u64

T = TypeVar("T")

# Products are masked because they wrap only when compiled.
ALL_BITS: Final[u64] = 0xFFFF_FFFF_FFFF_FFFF
_SEED_BITS: Final = (1 << 62) - 1


def mix(seed: i64, number: i64) -> i64:
    """A new seed from two, with no pattern between neighbours (the SplitMix64 finaliser)."""
    bits = (u64(seed & _SEED_BITS) + (u64(number & _SEED_BITS) + 1) * 0x9E37_79B9_7F4A_7C15) & ALL_BITS
    bits = ((bits ^ (bits >> 30)) * 0xBF58_476D_1CE4_E5B9) & ALL_BITS
    bits = ((bits ^ (bits >> 27)) * 0x94D0_49BB_1331_11EB) & ALL_BITS
    return i64((bits ^ (bits >> 31)) >> 2)


def fold_seed(seed: int) -> i64:
    """Any whole number as a seed."""
    return seed & _SEED_BITS


@mypyc_attr(acyclic=True)
class Rng:
    def __init__(self, seed: int) -> None:
        self._source = Random(fold_seed(seed))

    def below(self, stop: i64) -> i64:
        return self._source.randrange(stop)

    def fraction(self) -> float:
        return self._source.random()

    def choice(self, items: list[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


def outcome_at(outcomes: list[tuple[int, float]], fraction: float) -> int:
    """The chance outcome that a uniform draw from [0, 1) lands on."""
    for action, probability in outcomes:
        fraction -= probability
        if fraction < 0:
            return action
    return outcomes[-1][0]
