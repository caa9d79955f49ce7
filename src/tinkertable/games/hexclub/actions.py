"""The club's own forms of action, after the battle's. Their argument is a good, or for a challenge a seat."""

from typing import Final

from tinkertable.games.families.duel.actions import FIRST_FREE_FORM

BUY: Final = FIRST_FREE_FORM
SELL: Final = BUY + 1
EQUIP: Final = BUY + 2
GIFT: Final = BUY + 3
DEARER: Final = BUY + 4
CHEAPER: Final = BUY + 5
RESTOCK: Final = BUY + 6
CHALLENGE: Final = BUY + 7
REST: Final = BUY + 8
SPARE: Final = BUY + 9
KILL: Final = BUY + 10
VERBS: Final = ("buy", "sell", "equip", "gift", "dearer", "cheaper", "restock", "challenge", "rest", "spare", "kill")
