"""What every installed game must do. A new game is picked up by itself."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import tinkertable as tt
from support.commands import ROOT
from support.effort import TIMES, seeded, spot_check
from support.mutiny import Mutiny
from tinkertable.engine.declarations import specs_of

TRANSCRIPTS = Path(__file__).parent / "transcripts"
GAMES = [tt.load(name) for name in tt.games()]
PRESETS = [(game.name, preset) for game in GAMES for preset in (None, *game.presets)]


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


def length_for(game):
    """Secrets are checked from every seat's side, and free points take long to list."""
    return 300 if game.lists_every_action and not game.has_secrets else 90


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_it_conforms(game):
    tt.check(game, games=TIMES, seed=seeded(1), max_decisions=length_for(game) // 2)


@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_it_conforms_late_in_a_game_and_under_each_preset(name, preset):
    game = tt.load(name, preset=preset)
    spot_check(game, length_for(game))


@pytest.mark.parametrize(("name", "key", "value"), CHOICES)
def test_it_conforms_under_each_switch_and_choice(name, key, value):
    game = tt.load(name, {key: value})
    spot_check(game, length_for(game) // 2, seed=len(key))


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_its_picture_is_well_formed_svg(game):
    assert ElementTree.fromstring(game.cover().svg()).tag.endswith("svg")


@pytest.mark.parametrize("name", tt.games())
def test_nothing_outside_its_folder_names_it(name):
    package = ROOT / "src" / "tinkertable"
    sources = [path for path in package.rglob("*.*") if path.suffix in (".py", ".js", ".html", ".css")]
    outside = [path for path in sources if package / "games" not in path.parents]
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
