"""A solved game as a page of the lab."""

from typing import Any

from tinkertable.lab.analysis.findings import Example
from tinkertable.lab.plan import Plan
from tinkertable.lab.reports.rendering.outline import Outline, Point
from tinkertable.lab.reports.result import Result
from tinkertable.lab.reports.sections import house_rules
from tinkertable.lab.solver.solve import Solution


class Solved(Result):
    def __init__(self, plan: Plan, solution: Solution) -> None:
        self._plan, self._solution = plan, solution

    def to_dict(self) -> dict[str, Any]:
        return self._solution.to_dict()

    def _outline(self) -> Outline:
        state, actions = self._plan.first_state(), []
        for name in self._solution.record().actions:
            actions.append(state.parse(name))
            state.apply(actions[-1])
        point = Point(self._solution.summary, Example(self._plan, 0, (*actions,)))
        facts = {"House rules": house_rules(self._plan), "Example": "Both sides play perfectly."}
        return Outline("solution", self._plan, [point], facts, [], method="")
