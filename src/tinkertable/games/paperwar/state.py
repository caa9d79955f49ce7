# tinkertable: compiled
"""The war as the engine sees it."""

from __future__ import annotations

from typing import Any

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tinkertable.common.errors import IllegalAction
from tinkertable.games.paperwar import notation, set_up, views
from tinkertable.games.paperwar.bots.selection import selection
from tinkertable.games.paperwar.rules import War


@mypyc_attr(allow_interpreted_subclasses=True)
class PaperwarState(War):
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        set_up.deploy(self)

    def _actions(self) -> vec[i64]:
        return vec[i64]() if self.actor is None else selection(self)

    def action_name(self, action: int) -> str:
        return notation.name_of(self.rules, action)

    def parse(self, name: str) -> int:
        action = notation.action_named(self, name)
        problem = self.refusal(action)
        if problem:
            raise IllegalAction(problem)
        return action

    def view(self, seat: int | None = None) -> dict[str, Any]:
        return views.view(self)

    def labels(self, seat: int) -> list[tuple[str, str]]:
        return [("Army", self.rules.armies[seat].name)]
