import pytest

import tinkertable as tt
from support.commands import ROOT, tinkertable
from tinkertable.cli.text_board import as_text
from tinkertable.engine.records import HouseRules


def test_a_game_can_be_played_by_name_or_number_and_is_saved(tmp_path):
    typed = "b2\nb2\nhint\n1\nb1\na2\nb3\n"
    flags = "--seats", "human", "--record", tmp_path / "game.json"
    said = tinkertable("play", ROOT / "examples" / "tictactoe.py", *flags, input=typed).stdout
    for words in ("[b2]", "“b2” cannot be played now", "Try: ", "X wins: three in a row."):
        assert words in said
    assert tt.Record.read(tmp_path / "game.json").actions == ["b2", "a1", "b1", "a2", "b3"]


def test_a_bot_answers_secrets_stay_hidden_and_the_end_of_input_leaves_the_game():
    done = tinkertable("play", ROOT / "examples" / "bids.py", "--seed", 1, input="1\n")
    assert (done.stdout.count("Player 2 is dealt a card."), "Player 2: play" in done.stdout) == (5, True)
    assert (done.returncode, "left unfinished" in done.stdout) == (0, True)
    assert "Black wins: White resigned" in tinkertable("play", "chessrpg", input="resign\n").stdout


@pytest.mark.parametrize("name", tt.games())
def test_every_game_shows_its_position_in_text(name):
    state, bot = tt.load(name).new_state(), tt.bot("random", 1)
    before = as_text(state, 0)
    for _ in range(12):
        state.apply(bot.choose(state))
    assert as_text(state, 0) not in ("", before)


def test_the_rules_show_the_house_rules_in_force():
    said = tinkertable("rules", "hexfield", "--set", "health=123").stdout
    assert ("House rule: Health: 123" in said, "123 health" in said) == (True, True)


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("pla", "playtest"),
        ("playtest hexf", "hexfield"),
        ("compare stadia --preset sm", "small"),
        ("play chessrpg --set pieces.kni", "pieces.knight.attack"),
    ],
)
def test_the_shell_completes_commands_games_presets_and_options(line, offered):
    asking = {"COMP_WORDS": f"tinkertable {line}", "COMP_CWORD": str(len(line.split()))}
    assert offered in tinkertable(env=asking | {"_TINKERTABLE_COMPLETE": "complete_bash"}).stdout.split()


def test_a_file_of_house_rules_brings_its_position(tmp_path):
    start = tt.load("chessrpg").new_state().position().replace("q", ".", 1)
    HouseRules(game="chessrpg", options={}, start=start).write(tmp_path / "rules.json")
    tinkertable("play", "chessrpg", "--rules", "rules.json", "--record", "game.json", input="resign\n", cwd=tmp_path)
    assert tt.Record.read(tmp_path / "game.json").start == start
