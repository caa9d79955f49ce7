"""Each input gets a result that can be played and shown, or a tt.Mistake."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tinkertable as tt
from support.commands import ROOT
from support.mangling import WORDS, mangled_data, mangled_text
from tinkertable.engine.records import HouseRules
from tinkertable.lab.parameters import parameters_for
from tinkertable.options.values import values_of

GAMES = ROOT / "src" / "tinkertable" / "games"


def played(game, steps=40):
    history, bot = tt.History(game), tt.bot("random", 1)
    while history.actor is not None and len(history.steps) < steps:
        history.play(history.state.action_name(bot.choose(history.state)))
    return history


def use(game):
    history = played(game, 12)
    scene = game.draw(history.state.view(0), 0)
    (scene.svg() + game.rules_text() + history.record().dumps() + "".join(history.log())).encode()


@pytest.mark.parametrize("name", tt.games())
def test_actions(name, fuzzing, may_refuse):
    history = played(tt.load(name), 120)

    @fuzzing
    @given(st.data())
    def attempt(data):
        step = data.draw(st.integers(0, len(history.steps) - 1))
        state = history.state_after(step)
        before = state.key()
        with may_refuse(tt.IllegalAction) as refusals:
            state.play(data.draw(mangled_text(history.steps[step].name)))
        for refusal in refusals:
            assert state.key() == before
            assert len(str(refusal).encode()) < 1000

    attempt()


@pytest.mark.parametrize("name", ["chessrpg", "stadia"])
def test_positions(name, fuzzing, may_refuse):
    game = tt.load(name)

    @fuzzing
    @given(mangled_text(played(game, 70).state.position()))
    def attempt(text):
        with may_refuse(tt.InvalidPosition) as refusals:
            state = game.new_state(text)
        if not refusals:
            assert game.new_state(state.position()).key() == state.key()

    attempt()


@pytest.mark.parametrize("name", tt.games())
def test_records_and_their_house_rules(name, fuzzing, may_refuse):
    record = json.loads(played(tt.load(name)).record().dumps())

    @fuzzing
    @given(mangled_data(record) | mangled_data(record["options"]).map(lambda options: record | {"options": options}))
    def attempt(mangled):
        with may_refuse(tt.InvalidRecord):
            use(tt.History.replay(tt.Record.loads(json.dumps(mangled)), partial=True).game)

    attempt()


@pytest.mark.parametrize(
    ("name", "key", "file"),
    [
        ("stadia", "roster", "stadia/data/roster.csv"),
        ("paperwar", "spells", "paperwar/data/spells.tsv"),
        ("paperwar", "armies", "paperwar/data/pakman.tsv"),
        ("paperwar", "map", "paperwar/data/maps/cover.json"),
        ("paperwar", "map", "paperwar/data/maps/islands.json"),
    ],
)
def test_tables_and_maps(name, key, file, fuzzing, may_refuse):
    text, game_type = (GAMES / file).read_text(encoding="utf-8"), type(tt.load(name))

    @fuzzing
    @given(mangled_data(json.loads(text)).map(json.dumps) if key == "map" else mangled_text(text))
    def attempt(content):
        with may_refuse(tt.InvalidOption) as refusals:
            game = game_type({key: ["stick-guy", content] if key == "armies" else content})
        if not refusals:
            use(game)

    attempt()


@pytest.mark.parametrize("name", tt.games())
@pytest.mark.parametrize("kind", ["setting", "range"])
def test_settings_and_ranges(name, kind, fuzzing, may_refuse):
    game = tt.load(name)
    keys = st.sampled_from([*values_of(game.options), *[*game.options.cells()][:8]])

    @fuzzing
    @given(keys | keys.flatmap(mangled_text), WORDS | st.sampled_from(["0", "1", "3", "60", "1..4", "off"]))
    def attempt(key, value):
        with may_refuse(tt.InvalidOption):
            if kind == "setting":
                use(type(game)({key: value}))
            else:
                assert parameters_for(game, {key: value})[0].values

    attempt()


def test_house_rules_files(fuzzing, may_refuse):
    @fuzzing
    @given(mangled_text(HouseRules(game="hexfield", name="Mine", options={"health": 75}).dumps()))
    def attempt(text):
        with may_refuse(tt.InvalidOption):
            HouseRules.loads(text.encode(errors="surrogatepass")).dumps().encode()

    attempt()
