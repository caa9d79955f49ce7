# tinkertable: compiled
"""Which actions and rolls of a battle are worth searching."""

from typing import Final, cast

from mypy_extensions import i64

from tinkertable.engine.parts.search_hints import SearchHints
from tinkertable.engine.state import State
from tinkertable.games.families.duel.actions import ROLL, pack
from tinkertable.games.families.duel.battle import Battle

#: By how many of the lowest faces do not kill.
_ROLLS: Final = [
    [
        (int(pack(ROLL, faces[len(faces) // 2])), len(faces) / 6)
        for faces in (list(range(harmless + 1, 7)), list(range(1, harmless + 1)))
        if faces
    ]
    for harmless in range(7)
]


class BattleHints(SearchHints):
    def urgency(self, state: State, action: i64) -> i64:
        battle = cast(Battle, state)
        return battle.damage(action, 0) if battle.is_attack(action) else i64(0)

    def chances(self, state: State) -> list[tuple[int, float]]:
        """A middling roll stands for those that kill, and another for those that do not."""
        battle, harmless = cast(Battle, state), 0
        while harmless < 6 and battle.damage(battle.pending_attack, harmless + 1) < battle.waiter.health:
            harmless += 1
        return _ROLLS[harmless]
