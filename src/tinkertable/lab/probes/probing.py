"""All that a playtest does beyond letting bots play, where nobody has named them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tinkertable.bots.levels import TRAINED
from tinkertable.bots.saved import EXPLOIT
from tinkertable.lab.analysis.exploits import Exploit
from tinkertable.lab.analysis.findings import Finding, Remedy
from tinkertable.lab.analysis.measures import Measures
from tinkertable.lab.analysis.probed import Probed
from tinkertable.lab.analysis.second_opinion import checked_findings
from tinkertable.lab.plan import USUAL_WEAKER_BOT
from tinkertable.lab.probes.appraisal import appraise
from tinkertable.lab.probes.hunt import hunt
from tinkertable.lab.probes.levers import Levers
from tinkertable.lab.probes.testbed import Testbed
from tinkertable.lab.running.runner import Runner
from tinkertable.lab.training.coach import Stopped

#: A run with less of the usual effort has no games to spare.
_LEAST_EFFORT = 0.25
#: The kinds of finding for which a change is looked for, and the aim of a tuning that would look further.
_AIMS = {"seat_advantage": "fair", "draws": "draws", "unfinished": "draws", "runaway": ""}
#: As shares of the testbed's games, and the fewest for each change. An exploit shows in fewer games than a lean does.
_FOR_FLAWS, _FEWEST_FOR_A_FLAW, _FOR_AN_EXPLOIT, _FEWEST_FOR_AN_EXPLOIT = 0.35, 24, 0.04, 8
_STAGE = "Looking for what to change"


def probe(runner: Runner, run: Measures, ordinary: Measures) -> Probed:
    """`run` is between trained bots, and `ordinary` between beginners. After Ctrl-C it gives what it has."""
    probed = Probed()
    if runner.stopped or run.plan.effort < _LEAST_EFFORT or run.plan.game.players < 2:
        return probed
    testbed = Testbed(runner, run, run.plan.effort)
    try:
        probed.hunted = hunt(testbed, ordinary)
        probed.worths = appraise(testbed)
        for exploit in probed.hunted.exploits:
            if remedy := _remedy_for(exploit, testbed):
                probed.remedies["exploit", ""] = remedy
        flaws = [one.finding for one in checked_findings(run, ordinary) if one.leads and not one.finding.is_minor]
        probed.remedies |= _remedies([flaw for flaw in flaws if flaw.kind in _AIMS], testbed)
    except (Stopped, KeyboardInterrupt):
        runner.stopped = True
    return probed


def _excess_in(finding: Finding, run: Measures) -> float:
    evidence = finding.evidence(run) if finding.evidence else ()
    return max((one.rate - bar for one, bar in evidence if one.rate is not None), default=1)


def _remedies(flaws: list[Finding], testbed: Testbed) -> Iterator[tuple[tuple[str, str], Remedy]]:
    if not flaws or not testbed.game.options_class.model_fields:
        return
    games = _FOR_FLAWS * testbed.games
    levers = Levers(testbed.runner, testbed.plan, games, _FEWEST_FOR_A_FLAW)
    with testbed.runner.shown_as_one(_STAGE, int(games)):
        for flaw in flaws:
            lever = levers.best(partial(_excess_in, flaw), flaw.kind == "seat_advantage")
            if lever:
                yield (flaw.kind, flaw.subject), Remedy("compare", str(lever), lever.change)
            elif aim := _AIMS[flaw.kind]:
                yield (flaw.kind, flaw.subject), Remedy("tune", aim=aim)


def _remedy_for(exploit: Exploit, testbed: Testbed) -> Remedy | None:
    even, score, games = testbed.even, exploit.ordinary, _FOR_AN_EXPLOIT * testbed.games
    plan = testbed.plan.played_by(EXPLOIT, USUAL_WEAKER_BOT if score else TRAINED)
    plan = replace(plan, saved={**plan.saved, EXPLOIT: exploit.bot})

    def excess(run: Measures) -> float:
        undecided = 1 - run.tally.decided / run.tally.games
        return run.tally.bot_wins[0] / run.tally.games + even * undecided - even if score else undecided

    with testbed.runner.shown_as_one(_STAGE, int(games)):
        lever = Levers(testbed.runner, plan, games, _FEWEST_FOR_AN_EXPLOIT, exploit.words).best(excess, False)
    return Remedy("playtest", str(lever), lever.change) if lever else None
