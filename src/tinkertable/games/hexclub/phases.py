"""The stages of a round."""

from typing import Final

MARKET_RISE: Final = 0
MARKET_FALL: Final = 1
MARKET_STOCK: Final = 2
TURN: Final = 3
BATTLE: Final = 4
FIRST_GIFT: Final = 5
MERCY: Final = 6
SECOND_GIFT: Final = 7
PHASE_NAMES: Final = ("market", "market", "market", "turn", "battle", "gift", "spare or kill", "gift")
