"""A playtest's result."""

from dataclasses import asdict
from typing import Any

from tinkertable.engine.options import changes_in
from tinkertable.lab.findings import findings
from tinkertable.lab.measures import Measures
from tinkertable.lab.plan import Plan
from tinkertable.lab.tally import Tally


class Report:
    def __init__(self, plan: Plan, tally: Tally) -> None:
        self._measures = Measures(plan, tally)

    def to_dict(self) -> dict[str, Any]:
        """JSON data. It holds no timings, so a seed always gives the same."""
        measures = self._measures
        plan, tally = measures.plan, measures.tally
        return {
            "game": plan.game.name,
            "options": changes_in(plan.game.options),
            "bots": list(plan.bots),
            "seed": plan.seed,
            "max_decisions": plan.max_decisions,
            "games": tally.games,
            "interrupted": tally.games < plan.games,
            "distinct_games": len(tally.fingerprints),
            "unfinished": tally.games - tally.finished,
            "draws": tally.draws,
            "shared_wins": tally.shared_wins,
            "decisions": sum(length * games for length, games in tally.lengths.items()),
            "seats": [*map(asdict, measures.seats())],
            "by_bot": [*map(asdict, measures.bots())],
            "by_label": {heading: [*map(asdict, shares)] for heading, shares in measures.labels().items()},
            "contests": {one.heading: [*map(asdict, measures.record_in(one))] for one in plan.game.contests()},
            "ledgers": {one.heading: [*map(asdict, measures.accounts(one))] for one in plan.game.ledgers()},
            "trends": {
                trend.title: {name: [*map(asdict, rounds)] for name, rounds in measures.course(trend).items()}
                for trend in plan.game.trends()
            },
            "length": measures.length(),
            "endings": [*map(asdict, measures.endings())],
            "abilities": [
                asdict(used) | {"name": plan.game.events[kind].name, "text": used.name, "uses": tally.events[kind]}
                for kind, used in measures.abilities().items()
            ],
            "findings": [*map(asdict, findings(measures))],
        }

    def to_html(self) -> str:
        """One page with its charts inside."""
        from tinkertable.lab.page import report_page

        return report_page(self._measures)

    def __rich__(self) -> object:
        from tinkertable.lab.terminal import report_renderable

        return report_renderable(self._measures)

    def __str__(self) -> str:
        from tinkertable.lab.terminal import report_text

        return report_text(self._measures)

    def __repr__(self) -> str:
        return f"<Report: {self._measures.plan.game.title}, {self._measures.tally.games:,} games>"
