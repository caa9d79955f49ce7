"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import shutil
import sys

import pytest

import tinkertable as tt
from support.commands import ROOT, run, tinkertable
from tinkertable.bots.saved import SavedBot
from tinkertable.engine.records import HouseRules
from tinkertable.workshop.game import game_in_text
from tinkertable.workshop.gaps import gaps_in
from tinkertable.workshop.language.phrases import BUILT_IN_NAMES, DIRECTIONS, PHRASES, PROPERTIES
from tinkertable.workshop.language.sentences import outline_of

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
TUTORIAL, REFERENCE = ROOT / "docs" / "tutorial.md", ROOT / "docs" / "language.md"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.S)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_the_python_examples_run(page, tmp_path):
    (tmp_path / "example.py").write_text("\n".join(blocks(page, "python")), encoding="utf-8")
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    done = run([sys.executable, "example.py"], cwd=tmp_path)
    assert done.returncode == 0, done.stderr


COMMANDS = [block for page in PAGES for block in blocks(page, "sh") if block.startswith("tinkertable ")]


@pytest.mark.parametrize("block", COMMANDS, ids=lambda block: block.splitlines()[0])
def test_the_commands_run_one_after_another(block, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    (tmp_path / "raid.game").write_text("\n".join(blocks(TUTORIAL, "game")), encoding="utf-8")
    for line in block.splitlines():
        done = tinkertable(*shlex.split(line, comments=True)[1:], cwd=tmp_path)
        assert done.returncode == 0, f"{line}: {done.stderr}"


def test_the_tutorials_game_works_as_one_file(tmp_path):
    (tmp_path / "race.py").write_text("\n".join(blocks(ROOT / "docs" / "writing.md", "python")[:3]), encoding="utf-8")
    game = tt.load(tmp_path / "race.py", {"length": 6})
    tt.check(game)
    assert game.cover().pieces
    assert "6 squares" in game.rules_text()


def test_each_stage_of_the_tutorials_text_plays_and_only_the_last_leaves_nothing_unsaid():
    stages = [game_in_text("\n".join(blocks(TUTORIAL, "game")[:end]))() for end in (1, 2, 3)]
    tt.check(stages[0], games=2)
    assert [gap.kind for gap in gaps_in(stages[2], games=30) if gap.is_a_fault] == []


def test_the_references_example_plays():
    game = game_in_text(blocks(REFERENCE, "game")[0])()
    tt.check(game, games=3)
    assert gaps_in(game, games=30) == []


def test_the_reference_has_every_phrase_and_name():
    page = REFERENCE.read_text(encoding="utf-8")
    written = {re.sub(r" (?=,|'s|\[,)", "", one) for one in re.findall(r"`(.*?)`", page)}
    wanted = {re.sub(r" (?=,|'s|\[,)", "", outline_of(phrase)) for phrase in PHRASES.values()}
    signs = {"NUMBER + NUMBER", "NUMBER - NUMBER", "NUMBER * NUMBER", "NUMBER / NUMBER", "- NUMBER", "GROUP GROUP"}
    assert {*wanted, *BUILT_IN_NAMES, *DIRECTIONS, *PROPERTIES} - written == signs


def test_the_example_files_open():
    record, rules, bot = blocks(ROOT / "docs" / "formats.md", "json")
    assert tt.History.replay(tt.Record.loads(record)).result() == "Black wins: White resigned."
    assert HouseRules.loads(rules).options == {"castling": False}
    assert SavedBot.loads(bot).sides["Every side"][0].weights == {"queen": 140}


def test_the_example_map_and_army_can_be_played():
    page = ROOT / "docs" / "maps.md"
    army = re.search(r"^\| Name .*?\n\n", page.read_text(encoding="utf-8"), re.S | re.M)[0]
    assert tt.load("paperwar", {"map": blocks(page, "json")[0]}).new_state().view(None)["points"] == [0, 3]
    assert tt.load("paperwar", {"armies": [army, "pakman"]}).options.armies[0].units[2].ranges == [3, 0.5]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for target, heading in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        file = page.parent / target if target else page
        assert file.exists(), target
        assert not heading or heading in anchors_in(file), f"{target}#{heading}"


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_readme_quotes_a_real_verdict():
    headline = tt.playtest("hexfield").to_dict()["verdict"]["text"].partition(". ")[0]
    assert f"> {headline}.\n" in (ROOT / "README.md").read_text(encoding="utf-8")
