# tinkertable: compiled
"""What a member keeps between battles."""

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.engine.listener import NONE


@mypyc_attr(serializable=True)
class Member:
    def __init__(self, coins: i64, pack: vec[i64]) -> None:
        self.coins = coins
        #: How many it has of each good, its equipped weapon included.
        self.pack = pack
        self.weapon: i64 = NONE
        self.area: i64 = 0
        self.out = False

    def copy(self) -> "Member":
        twin = Member(self.coins, self.pack[:])
        twin.weapon = self.weapon
        twin.area = self.area
        twin.out = self.out
        return twin

    def give_up(self, good: i64) -> None:
        self.pack[good] -= 1
        if good == self.weapon and not self.pack[good]:
            self.weapon = NONE
