"""`check` finds each way in which a secret can get out, and passes the ways in which rules rightly show one."""

import pytest

import tinkertable as tt
from support.examples import UNDECLARED, edited

EVENTS = ('tt.EventKind("dealt"),', 'tt.EventKind("dealt"), tt.EventKind("peek")')
REVEALING = ('tt.EventKind("dealt"),', 'tt.EventKind("dealt"), tt.EventKind("peek", reveals=True)')
PLAY = "self.played.append(action)"
HIGHEST = "max(self.hands[1 - self.actor], default=0)"
SHUFFLE = "rng.shuffle(unseen)"


def on_each_play(line):
    return PLAY, f"{PLAY}\n        {line}"


def method(text):
    return "    def view(", f"    {text}\n\n    def view("


LEAKS = {
    "nothing declared": (UNDECLARED, "Views differ between seats, but the game does not declare `has_secrets`"),
    "no flag": (UNDECLARED[:2], "does not declare `has_secrets`"),
    "no guess": (UNDECLARED[4:], "no `guess`"),
    "an event for everyone": (
        (*EVENTS, *on_each_play(f"self.emit(1, self.actor, subject={HIGHEST})")),
        "learns from the event “peek”",
    ),
    "an event's public field": (
        (*EVENTS, *on_each_play(f"self.emit(1, self.actor, place={HIGHEST}, seen_by=1 << 1 - self.actor)")),
        "learns from the event “peek”",
    ),
    "whether an event happens": (
        (*EVENTS, *on_each_play("if 1 in self.hands[self.actor]: self.emit(1, self.actor)")),
        "learns from the event “peek”",
    ),
    "a guess that never shuffles": ((SHUFFLE, "pass"), "`guess` never draws them anew"),
    "a guess that stops shuffling": ((SHUFFLE, f"self.played or {SHUFFLE}"), "`guess` never draws them anew"),
    "a guess that shuffles from the true order": (
        (SHUFFLE, f"unseen.sort(key=sum(self.hands, []).count); {SHUFFLE}"),
        "a guess that depends on what it cannot see",
    ),
    "a guess that deals a played card again": (("self.played + ([]", "[] + ([]"), "does not hold in a guess"),
    "invariants on the state": (method('invariants = {"true": lambda state: True}'), "on the state's class"),
    "one hand dealt openly": (
        ("and seat != self.dealt_to()", "and seat != 0 and self.dealt_to() == 0"),
        "reads in the log what its view hides",
    ),
    "a refusal": (
        method('def why_not(self, name):\n        return f"The other hand is {self.hands[self.actor - 1]}."'),
        "A refusal tells a seat what it cannot see",
    ),
}


@pytest.mark.parametrize(("changes", "problem"), LEAKS.values(), ids=LEAKS)
def test_a_leak_is_named(tmp_path, changes, problem):
    with pytest.raises(tt.NotConforming) as failed:
        tt.check(tt.load(edited(tmp_path, "bids", *changes)))
    assert problem in failed.value.problem
    assert failed.value.advice


DISCLOSURES = {
    # The last card is dealt in secret, and ends the game with every hand on the table.
    "a showdown": (
        "if holder == seat else",
        "if holder == seat or self.outcome else",
        "        twin, known =",
        "        if self.outcome:\n            return self.clone()\n        twin, known =",
        "else tt.CHANCE\n",
        "else tt.CHANCE\n            if self.actor == 0 and action % 2:\n                self.finish([0], 'shown')\n",
    ),
    "an event that is meant to tell": (*REVEALING, *on_each_play(f"self.emit(1, self.actor, subject={HIGHEST})")),
    "an event for the holder": (
        *EVENTS,
        *on_each_play(f"self.emit(1, self.actor, subject={HIGHEST}, seen_by=1 << 1 - self.actor)"),
    ),
}


@pytest.mark.parametrize("changes", DISCLOSURES.values(), ids=DISCLOSURES)
def test_what_the_rules_mean_to_show_is_no_leak(tmp_path, changes):
    tt.check(tt.load(edited(tmp_path, "bids", *changes)))


def test_a_view_may_say_whose_it_is(tmp_path):
    path = edited(tmp_path, "tictactoe", "        return {", '        return {"me": seat} | {')
    history = tt.History(tt.load(path))
    history.play("b2")
    assert (history.state.view(1)["me"], history.log()) == (1, ["X: b2."])
