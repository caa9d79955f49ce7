"""A report's parts in reading order, which the terminal and the HTML file both show."""

from dataclasses import dataclass

from tinkertable.engine.declarations import specs_of
from tinkertable.engine.errors import counted, listed
from tinkertable.engine.options import changes_in, shown
from tinkertable.lab.findings import findings
from tinkertable.lab.measures import Measures
from tinkertable.lab.statistics import Share, share
from tinkertable.lab.tally import COMPARED_GAMES

_LONG = 12
METHOD = (
    "Bots are not people: these figures show what the rules reward at this level of play. An interval is the "
    "range of true rates that fit these games (Wilson, 95%)."
)


@dataclass(frozen=True)
class Section:
    title: str
    note: str
    shares: list[Share]
    #: What each count is a count of.
    unit: str = "Games"
    #: A further column: its heading, and a cell for each share.
    extra: tuple[str, list[str]] | None = None

    @property
    def headings(self) -> list[str]:
        return [self.unit, "Share", "95% interval", *([self.extra[0]] if self.extra else [])]

    @property
    def rows(self) -> list[list[str]]:
        rows = [[one.name, f"{one.count:,}", one.percent, one.interval] for one in self.shares]
        return [[*row, cell] for row, cell in zip(rows, self.extra[1], strict=True)] if self.extra else rows


def summary(measures: Measures) -> list[str]:
    if not measures.tally.games:
        return ["No game was played to its end."]
    found = [finding.text for finding in findings(measures)]
    return found or ["Nothing stands out: these games show no clear advantage for any side."]


def facts(measures: Measures) -> dict[str, str]:
    plan, tally = measures.plan, measures.tally
    specs = specs_of(plan.game.options_class)
    changes = [f"{key}={shown(specs[key], value)}" for key, value in changes_in(plan.game.options).items()]
    stopped = f" of the {plan.games:,} asked for (stopped early)" if tally.games < plan.games else ""
    among = f" among the first {COMPARED_GAMES:,}" if tally.games > COMPARED_GAMES else ""
    length = "{mean:,.1f} decisions on average, median {median:,g}, 90% within {p90:,}"
    distinct = f"{len(tally.fingerprints):,} distinct{among}"
    return {
        "House rules": ", ".join(changes) or "none: the game as written",
        "Bots": listed(plan.bots) + (", rotating through the seats" if len(set(plan.bots)) > 1 else ""),
        "Games": f"{tally.games:,}{stopped} with seed {plan.seed}, of which {distinct}",
        "Draws": f"{tally.draws:,}",
        "Unfinished": f"{tally.games - tally.finished:,} (the cap is {counted(plan.max_decisions, 'decision')})",
        "Length": length.format_map(measures.length()) if tally.games else "–",
    }


def sections(measures: Measures) -> list[Section]:
    tally = measures.tally
    if not tally.games:
        return []
    finished = f"Of {tally.finished:,} finished games."
    found = [Section("Wins by seat", finished, [*measures.seats(), share("Draw", tally.draws, tally.finished)])]
    if len(set(measures.plan.bots)) > 1:
        found.append(Section("Wins by bot", finished, measures.bots(), "Wins"))
    for heading, shares in measures.labels().items():
        always = all(one.of == tally.finished for one in shares)
        note = finished if always else "Of the finished games in which one side had it."
        found.append(Section(f"Wins by {heading.lower()}", note, shares, "Wins"))
    for contest in measures.plan.game.contests():
        title, shares = f"{contest.fights.capitalize()} won, by {contest.heading.lower()}", measures.record_in(contest)
        note = f"Of the {contest.fights} that each took part in, on either side."
        if shares:
            found.append(Section(title, note, shares, "Won", ("Fought", [f"{one.of:,}" for one in shares])))
    # The long tables would bury the short ones.
    found.sort(key=lambda section: len(section.shares) > _LONG)
    found.append(Section("How games ended", f"Of all {tally.games:,} games.", measures.endings()))
    if abilities := measures.abilities():
        uses = [f"{tally.events[kind] / tally.games:.2f}" for kind in abilities]
        note = "How many games each one appeared in, and how often it was used."
        found.append(Section("Abilities", note, [*abilities.values()], extra=("Per game", uses)))
    return found
