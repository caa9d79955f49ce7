"""What every installed game must do. A new game is picked up by itself."""

import re
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import pytest

import tinkertable as tt
from support.commands import ROOT
from support.effort import TIMES, seeded, spot_check
from support.mutiny import Mutiny
from tinkertable.lab.checking.conformance import Inspection
from tinkertable.lab.checking.walks import Walker
from tinkertable.options.declarations import specs_of

TRANSCRIPTS = Path(__file__).parent / "transcripts"
GAMES = [tt.load(name) for name in tt.games()]
PRESETS = [(game.name, preset) for game in GAMES for preset in game.presets]
#: Random play does not come this far.
LATE_ENDINGS = {
    "makuta": {"Makuta is beaten"},
    "infected": {"every Toa is free"},
    "paperwar": {"the last army standing"},
    "hexclub": {"came through the last area"},
}


@pytest.fixture(autouse=True)
def fewer_positions(monkeypatch):
    """Each new kind of action and event is still examined, and so is each game's end."""
    if TIMES == 1:
        monkeypatch.setattr("tinkertable.lab.checking.walks._THEN_ONE_IN", 40)
        monkeypatch.setattr("tinkertable.lab.checking.conformance.Walker", partial(Walker, examined=60))


def other_values(spec, number):
    """A long list of choices is one of a family, whose members take turns at its values."""
    values = [
        value for value in ([not spec.default] if spec.kind == "switch" else spec.choices) if value != spec.default
    ]
    return values if len(values) < 5 else [values[number % len(values)]]


CHOICES = [
    (game.name, spec.key, value)
    for game in GAMES
    for number, spec in enumerate(specs_of(game.options_class).values())
    for value in other_values(spec, number)
]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_it_conforms_from_start_to_end(game):
    inspection = Inspection(game)
    assert [*inspection.faults(2 * TIMES, seeded(1))] == []
    outcomes = [record.outcome for record in inspection.records]
    assert all(outcomes)
    assert {outcome.reason for outcome in outcomes} >= LATE_ENDINGS.get(game.name, set())


@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_it_conforms_to_the_end_under_each_preset(name, preset):
    assert spot_check(tt.load(name, preset=preset)).outcome


@pytest.mark.parametrize(("name", "key", "value"), CHOICES)
def test_it_conforms_under_each_switch_and_choice(name, key, value):
    assert spot_check(tt.load(name, {key: value}), seed=len(key)).outcome


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_its_picture_is_well_formed_svg(game):
    assert ElementTree.fromstring(game.cover().svg()).tag.endswith("svg")


@pytest.mark.parametrize("name", tt.games())
def test_nothing_outside_its_folder_names_it(name):
    package = ROOT / "src" / "tinkertable"
    sources = [path for path in package.rglob("*.*") if path.suffix in (".py", ".js", ".html", ".css")]
    # One of the workshop's templates has a built-in game's name.
    own = package / "games", package / "workshop" / "files.py"
    outside = [path for path in sources if not any(map(path.is_relative_to, own))]
    files = [*outside, ROOT / "pyproject.toml", ROOT / "setup.py"]
    assert [path.name for path in files if re.search(name, path.read_text(encoding="utf-8"), re.I)] == []


def transcript_of(history):
    lines = [
        f"{step.name:<22}  {sentence}".rstrip() for step, sentence in zip(history.steps, history.log(), strict=True)
    ]
    return "\n".join([*lines, "", history.result(), ""])


@pytest.mark.parametrize("game", [*GAMES, Mutiny()], ids=lambda game: game.name)
def test_its_transcript_plays_as_written(game, request):
    """The actions come from the file, so only a change to the rules or their words shows as a difference."""
    path, history = TRANSCRIPTS / f"{game.name}.txt", tt.History(game)
    if path.exists():
        for line in path.read_text(encoding="utf-8").split("\n\n")[0].splitlines():
            history.play(line.split("  ")[0])
    if request.config.getoption("--rewrite-transcripts"):
        player = tt.bot("easy", seed=5)
        while history.outcome is None:
            history.play(history.state.action_name(player.choose(history.state)))
        path.write_text(transcript_of(history), encoding="utf-8")
    assert transcript_of(history) == path.read_text(encoding="utf-8")
