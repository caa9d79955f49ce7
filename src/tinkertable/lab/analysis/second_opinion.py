"""The findings of two strengths of bot as one list, in which the stronger leads."""

from dataclasses import dataclass, replace

from tinkertable.lab.analysis.findings import Check, Finding
from tinkertable.lab.analysis.flaws import findings
from tinkertable.lab.analysis.measures import Measures
from tinkertable.lab.plan import LAB_BOTS


@dataclass(frozen=True)
class Checked:
    finding: Finding
    #: What the other bots make of it.
    check: Check | None = None
    #: It is the stronger bots' own, or it holds with them.
    leads: bool = True

    @property
    def sureness(self) -> str:
        if self.finding.evidence is None:
            return self.finding.sureness
        if self.check is None or self.check.verdict == "unclear":
            return "Clear with these bots" if self.leads else "Seen only with the weaker bots"
        if self.check.verdict == "holds":
            return "Clear with both kinds of bot"
        return f"Only with the {'stronger' if self.leads else 'weaker'} bots"


def by_strength(asked: Measures, second: Measures | None) -> list[Measures]:
    """The stronger first. Somebody's own bot is of unknown strength, and keeps its place."""
    if second is None:
        return [asked]
    levels = [LAB_BOTS.index(bot) if bot in LAB_BOTS else len(LAB_BOTS) for bot in asked.plan.bots]
    return [second, asked] if LAB_BOTS.index(second.plan.bots[0]) > max(levels) else [asked, second]


def checked_findings(asked: Measures, second: Measures | None) -> list[Checked]:
    if second is None:
        return [*map(Checked, findings(asked))]
    # Looking twice would double the false alarms, so each look gets half of the allowance.
    strong, weak = (replace(run, alarm_share=0.5) for run in by_strength(asked, second))
    found = [Checked(finding, finding.checked(strong, weak)) for finding in findings(strong)]
    known = {(one.finding.kind, one.finding.subject) for one in found}
    for finding in findings(weak):
        if finding.example and (finding.kind, finding.subject) not in known:
            check = finding.checked(weak, strong)
            found.append(Checked(finding, check, check is not None and check.verdict == "holds"))
    # Two strengths together may show what one alone left in doubt.
    settled = {one.finding.subject for one in found if one.leads and one.finding.kind == "seat_advantage"}
    found = [one for one in found if one.finding.kind != "few_games" or one.finding.subject not in settled]
    return sorted(found, key=lambda one: (one.finding.is_minor, not one.leads))
