import json
from importlib.resources import files

import pytest

import tinkertable as tt
from support.small_games import Nim
from tinkertable.bots.saved import SavedBot
from tinkertable.bots.strategies import drawn, shipped_styles
from tinkertable.engine.rng import Rng

LEARNERS = [name for name in tt.games() if tt.load(name).weights.sides]
BOT = {"tinkertable": "bot", "format": 1, "game": "chessrpg", "sides": {"Every side": [{"share": 100, "weights": {}}]}}


def written(folder, content):
    (path := folder / "bot.json").write_text(content if isinstance(content, str) else json.dumps(content))
    return path


def with_style(**style):
    return BOT | {"sides": {"Every side": [{"share": 100, "weights": {}} | style]}}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (json.dumps(BOT)[:-9], "cannot be opened.*JSON"),
        (BOT | {"tinkertable": "record"}, 'has the field "tinkertable": "bot"'),
        (BOT | {"format": 2}, "newer version of Tinkertable"),
        (with_style(share=0), "It is damaged: no style of “Every side” has a share"),
        (BOT | {"sides": {"Everyone": BOT["sides"]["Every side"]}}, "play “Everyone”, and the sides here are"),
        (with_style(weights={"queen": "much"}), "damaged at .*queen"),
        (with_style(weights={"queen": 10**30}), "damaged at .*queen"),
        (
            BOT | {"general": {"players": 2, "words": ["1 a"], "facts": ["always"], "table": [1]}},
            "has 1 numbers.*need 6",
        ),
        (BOT | {"game": "stadia"}, "trained for “stadia”, and cannot play ChessRPG"),
        (BOT | {"general": {"players": 1, "words": [], "facts": ["always"], "table": [0]}}, "for 1 player, and this"),
    ],
)
def test_a_bot_that_is_damaged_or_for_another_game_is_refused_with_the_cause(content, cause, tmp_path):
    path, game = written(tmp_path, content), tt.load("chessrpg")
    with pytest.raises(tt.InvalidBot, match=cause):
        tt.playtest(game, path, 1, workers=1)
    with pytest.raises(tt.InvalidBot, match=cause):
        tt.bot(path).choose(game.new_state())


def test_a_saved_bot_plays_as_the_one_that_was_trained(tmp_path):
    training, state = tt.train(Nim(), 300, workers=1), Nim().new_state()
    training.save(path := tmp_path / "nim.json")
    assert SavedBot.read(path) == training._lessons.bot
    assert all(tt.bot(str(path), seed).choose(state) == training.bot(seed).choose(state) for seed in range(5))


def test_trained_is_no_level():
    with pytest.raises(tt.Mistake, match=r"tt\.train\(game\)\.bot\(\)"):
        tt.bot("trained")


def test_weights_that_the_rules_lack_are_left_out_and_others_are_held_to_their_range():
    weights = tt.load("chessrpg").weights
    styles = SavedBot.loads(json.dumps(with_style(weights={"camel": 5, "queen": 9999}))).sides
    assert drawn(weights, styles, Rng(0)) == {"Every side": weights.starts["Every side"] | {"queen": 200}}


@pytest.mark.parametrize("name", LEARNERS)
def test_each_preset_plays_from_shipped_weights_of_its_own_that_the_game_knows(name):
    folder = files(tt.load(name).weights.package) / "data" / "bots"
    for preset in (None, *tt.load(name).presets):
        game = tt.load(name, preset=preset)
        styles = SavedBot.loads((folder / f"{preset or 'as-written'}.json").read_text(encoding="utf-8")).sides
        assert shipped_styles(game) == styles
        for side, starts in game.weights.starts.items():
            assert all(style.weights.keys() <= starts.keys() for style in styles[side])


def test_house_rules_play_from_the_nearest_shipped_weights():
    balanced, nearly = (tt.load("paperwar", changes, "balanced") for changes in ({}, {"attack_fee": 2}))
    assert shipped_styles(nearly) == shipped_styles(balanced) != shipped_styles(tt.load("paperwar", {"attack_fee": 2}))
