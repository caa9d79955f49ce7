# tinkertable: compiled
"""The shop's prices and stock. A good is a row of the weapons, the items and the special moves, in that order."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

#: Of any one good, in the shop or in a pack.
MOST_OF_A_GOOD: Final = 9
#: How many turns the price chart shows.
_REMEMBERED: Final = 40


@mypyc_attr(serializable=True)
class Market:
    def __init__(self, usual: vec[i64], resale: i64, prices: vec[i64], stock: vec[i64]) -> None:
        self.usual = usual
        self.resale = resale
        self.prices = prices
        self.stock = stock
        #: The prices as each turn closed. No rule reads them.
        self.past: list[list[int]] = []

    def copy(self) -> "Market":
        twin = Market(self.usual, self.resale, self.prices[:], self.stock[:])
        twin.past = self.past
        return twin

    def step(self, good: i64) -> i64:
        """How far one trade moves the good's price."""
        return 1 + self.usual[good] // 10

    def buy(self, good: i64) -> i64:
        paid = self.prices[good]
        self.prices[good] += self.step(good)
        self.stock[good] -= 1
        return paid

    def takes(self, good: i64) -> bool:
        return self.prices[good] > self.step(good)

    def offer(self, good: i64) -> i64:
        """A sale first undoes a purchase's rise, so no run of trades can gain."""
        return (self.prices[good] - self.step(good)) * self.resale // 100

    def sell(self, good: i64) -> i64:
        paid = self.offer(good)
        self.prices[good] -= self.step(good)
        self.restock(good)
        return paid

    def restock(self, good: i64) -> None:
        if self.stock[good] < MOST_OF_A_GOOD:
            self.stock[good] += 1

    def close_turn(self) -> None:
        self.past = [*self.past[1 - _REMEMBERED :], [int(price) for price in self.prices]]

    def close_round(self) -> None:
        """Prices drift back towards the usual."""
        for good in range(i64(len(self.prices))):
            gap = self.usual[good] - self.prices[good]
            self.prices[good] += (gap + 3) // 4 if gap > 0 else -((3 - gap) // 4)

    def shock(self, good: i64, upwards: bool) -> None:
        change = (self.prices[good] + 2) // 3
        self.prices[good] += change if upwards else -change if self.prices[good] > 1 else i64(0)

    def rarities(self) -> list[float]:
        """Each good's chance of being restocked or given: the dearer, the rarer."""
        # The weights are ints, because Python's sum of floats differs between versions.
        weights = [100_000 // int(price) for price in self.usual]
        return [weight / sum(weights) for weight in weights]


def opening_market(usual: list[int], resale: int) -> Market:
    cheapest = min(usual)
    stock = [1 + 2 * cheapest // price for price in usual]
    return Market(vec[i64](usual), resale, vec[i64](usual), vec[i64](stock))
