"""What users stored with a release opens whole. Add a folder for each new format, and never change an old one."""

import json
from pathlib import Path

import pytest

import tinkertable as tt
from support.commands import tinkertable
from tinkertable.bots.saved import SavedBot
from tinkertable.bots.strategies import by_side, in_full
from tinkertable.engine.records import HouseRules
from tinkertable.options.values import changes_in, values_of

HERE = Path(__file__).parent


def stored(pattern):
    return pytest.mark.parametrize(
        "path", sorted(HERE.glob(f"*/{pattern}")), ids=lambda path: str(path.relative_to(HERE))
    )


def test_every_game_has_a_stored_record():
    assert {path.stem for path in HERE.glob("*/records/*.json")} == set(tt.games())


@stored("records/*.json")
def test_a_record_plays_to_its_result_under_its_own_rules(path):
    written, history = json.loads(path.read_bytes()), tt.History.replay(tt.Record.read(path))
    assert [step.name for step in history.steps] == written["actions"]
    assert list(history.outcome.winners) == written["outcome"]["winners"] != []
    assert written["options"].items() <= values_of(history.game.options).items()


@stored("house-rules.json")
def test_house_rules_keep_every_value(path):
    saved = HouseRules.read(path)
    assert changes_in(tt.load(saved.game, saved.options).options) == json.loads(path.read_bytes())["options"]


@stored("map.json")
def test_a_map_keeps_its_terrain_and_its_forces(path):
    game, written = tt.load("paperwar", {"map": path}), json.loads(path.read_bytes())
    assert values_of(game.options)["map"]["terrain"] == written["terrain"] != []
    assert len(game.new_state().view(None)["units"]) == len(written["units"])


@stored("bot.json")
def test_a_bot_keeps_every_weight(path):
    written = json.loads(path.read_bytes())
    weights = tt.load(written["game"], written["options"]).weights
    for side, styles in written["sides"].items():
        for style, read in zip(styles, by_side(weights, SavedBot.read(path).sides)[side], strict=True):
            assert style["weights"].items() <= in_full(weights, side, read.weights).items()


@stored("tables.sqlite")
def test_a_database_is_served_from_either_kind(path, location, start_site, tmp_path):
    (tmp_path / "old.sqlite").write_bytes(path.read_bytes())
    assert tinkertable("restore", tmp_path / "old.sqlite", "--database", location).returncode == 0
    site = start_site(database=location)
    for asked in json.loads(path.with_name("answers.json").read_bytes()):
        # The first release had another name for this private route.
        answer = site.http.get(asked["path"].replace("/company", "/room"), headers=asked["headers"])
        assert answer.status_code == 200
        assert [words for words in asked["holds"] if words not in answer.text] == []
