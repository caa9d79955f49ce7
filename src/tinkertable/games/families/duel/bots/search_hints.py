# tinkertable: compiled
"""Which actions and rolls of a battle are worth searching."""

from typing import cast

from mypy_extensions import i64

from tinkertable.engine.parts.search_hints import SearchHints
from tinkertable.engine.state import State
from tinkertable.games.families.duel.actions import ROLL, pack
from tinkertable.games.families.duel.battle import Battle


class BattleHints(SearchHints):
    def urgency(self, state: State, action: i64) -> i64:
        battle = cast(Battle, state)
        return battle.damage(action, 0) if battle.is_attack(action) else i64(0)

    def chances(self, state: State) -> list[tuple[int, float]]:
        """A middling roll stands for those that kill, and another for those that do not."""
        battle = cast(Battle, state)
        lethal = [face for face in range(1, 7) if battle.damage(battle.pending_attack, face) >= battle.waiter.health]
        groups = [faces for faces in (lethal, [face for face in range(1, 7) if face not in lethal]) if faces]
        return [(int(pack(ROLL, faces[len(faces) // 2])), len(faces) / 6) for faces in groups]
