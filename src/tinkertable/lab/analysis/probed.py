"""What a playtest's probes found, laid over the findings from its ordinary games."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tinkertable.lab.analysis.exploits import Hunted
from tinkertable.lab.analysis.findings import Remedy
from tinkertable.lab.analysis.measures import Measures
from tinkertable.lab.analysis.second_opinion import Checked
from tinkertable.lab.analysis.strengths import UNTRIED
from tinkertable.lab.analysis.worths import Worth, mispriced, why_unused

#: These go before a price, since they hold whatever is bought.
_GRAVER = ("weak_bot", "few_distinct_games", "unfinished", "luck", "seat_advantage", "draws")


@dataclass
class Probed:
    hunted: Hunted | None = None
    worths: Sequence[Worth] = ()
    #: By a finding's kind and subject.
    remedies: dict[tuple[str, str], Remedy] = field(default_factory=dict)

    def among(self, found: list[Checked], run: Measures) -> list[Checked]:
        exploits = [Checked(one.finding()) for one in (self.hunted.exploits if self.hunted else ())]
        graver = [one for one in found if one.leads and not one.finding.is_minor and one.finding.kind in _GRAVER]
        prices = [*map(Checked, mispriced(self.worths, run))]
        return [*map(self._completed, [*exploits, *graver, *prices, *(one for one in found if one not in graver)])]

    def _completed(self, one: Checked) -> Checked:
        finding = one.finding
        if remedy := self.remedies.get((finding.kind, finding.subject)):
            finding = replace(
                finding, remedy=remedy, gist=replace(finding.gist, advice=remedy.words or finding.gist.advice)
            )
        if why := why_unused(finding.names, self.worths):
            finding = replace(finding, text=finding.text.replace(UNTRIED, why))
        return replace(one, finding=finding)
