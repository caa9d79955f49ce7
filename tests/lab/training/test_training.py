import json
import random

import pytest

import tinkertable as tt
from support import blind_games
from support.commands import tinkertable
from support.paperwar import table
from support.play import after, bout
from support.small_games import JudgedNim, Nim, Wager
from tinkertable.bots.saved import SavedBot, Style
from tinkertable.bots.strategies import Saved
from tinkertable.engine.parts.weights import EVERY_SIDE, Weight
from tinkertable.engine.rng import Rng
from tinkertable.lab.plan import plan_for
from tinkertable.lab.training.coach import Coach
from tinkertable.lab.training.explorer import Explorer
from tinkertable.lab.training.league import League
from tinkertable.lab.training.worths import fitted

WORKERS = "Gob | B Burrow | 1 | 5 | 1 | 0 | - | Provides 1", "Burrow | B Gob | 5 | 0 | 5 | - | - | -"
#: A Bombard has fine figures, but can hit only what is in the water, and the map has none.
TRAP = table(
    *WORKERS, "Bombard | B Gob | 2 | 0 | 9 | 9 | 20 | Water attacks", "Brute | B Burrow | 2 | 5 | 2 | 1 | 1/2 | -"
)


def file_of(training, folder, name="bot.json"):
    training.save(path := folder / name)
    return path


def choices(training, state):
    return {state.action_name(training.bot(seed).choose(state)) for seed in range(8)}


def stages_of(run):
    stages = set()
    run(progress=lambda progress: stages.add(progress.stage))
    return stages


def test_it_stops_buying_what_only_looks_good_and_says_so(tmp_path):
    game = tt.load("paperwar", {"armies": [TRAP, TRAP], "most_income": 4, "draw_after_quiet_turns": 10})
    training = tt.train(game, 1000, workers=1)
    [bombard] = [one for one in training.to_dict()["uses"] if one["name"] == "Bombard"]
    assert bombard["before"] > 0.9 > 0.3 > bombard["after"]
    assert "less often than a bot with no training: Bombard" in " ".join(str(training).split())
    assert bout(game, [file_of(training, tmp_path), "medium"], 40).to_dict()["by_bot"][0]["count"] >= 32


def test_forbidding_an_army_its_own_units_does_not_help_it(tmp_path):
    def pakmans_share(changes):
        game = tt.load("paperwar", changes, "balanced")
        report = bout(game, file_of(tt.train(game, 3000), tmp_path), 200).to_dict()
        return next(one["rate"] for one in report["by_label"]["Army"] if one["name"] == "Pakman")

    forbidden = {f"units.{name}.cost": 90 for name in ("Skydock", "Aquarium", "Pak Warrior")}
    assert pakmans_share(forbidden) - pakmans_share({}) <= 0.1


def test_only_the_sides_that_a_run_seats_are_trained():
    game = tt.load("paperwar", preset="balanced")
    assert len(tt.train(game, 100, workers=1).to_dict()["sides"]) == 4
    begun = tt.History(game)
    begun.play("end")
    sides = tt.train(game, 100, workers=1, start=begun.record()).to_dict()["sides"]
    assert [*sides] == ["Stick Guy going first", "Pakman going second"]


@pytest.mark.parametrize("game", [Nim(), JudgedNim()], ids=["no judge", "a judge that knows nothing"])
def test_a_game_that_names_no_weights_is_learned(game):
    training = tt.train(game, 3000, workers=1)
    assert choices(training, game.new_state()) == {"take 2"}
    assert choices(training, after(game.new_state(), "take 1")) == {"take 1"}


def test_self_play_gives_a_game_a_judge():
    training, game = tt.train(Nim(), 3000, workers=1), Nim()
    judge = Saved(training._lessons.bot).strategy(game, Rng(0)).judge
    assert (
        judge.score(after(game.new_state(), "take 2"), 0)
        > 2000
        > -2000
        > judge.score(after(game.new_state(), "take 1"), 0)
    )


@pytest.mark.parametrize(
    ("game", "best"),
    [(Wager, "gold"), (blind_games.Cups, "die"), (blind_games.ShownCups, "cups"), (blind_games.RivalSeeks, "cups")],
)
def test_it_learns_the_odds_from_only_what_its_seat_sees(game, best):
    assert choices(tt.train(game(), 4000, workers=1), game().new_state()) == {best}


@pytest.mark.parametrize(
    ("game", "games"), [(Nim(), 600), (tt.load("paperwar", preset="balanced"), 700)], ids=["general", "named"]
)
def test_a_seed_and_a_budget_fix_the_bot_whatever_the_workers_and_through_a_stop(game, games, tmp_path):
    def stop(progress):
        if progress.played > games / 2:
            raise KeyboardInterrupt

    alone, kept = tt.train(game, games, workers=1), tmp_path / "kept"
    with pytest.raises(tt.Interrupted) as stopped:
        tt.train(game, games, workers=2, checkpoint=kept, progress=stop)
    assert "stopped early" in str(stopped.value.report)
    seen = []
    resumed = tt.train(game, games, workers=2, checkpoint=kept, progress=seen.append)
    assert seen[0].played > games / 2
    assert resumed.to_dict() == alone.to_dict() != tt.train(game, games, seed=2, workers=1).to_dict() | {"seed": 1}
    assert file_of(resumed, tmp_path, "resumed.json").read_text() == file_of(alone, tmp_path).read_text()
    assert 0.7 * games < alone.to_dict()["games"] < 1.1 * games


def test_trained_learns_under_each_set_of_rules_once(tmp_path, monkeypatch):
    monkeypatch.setenv("TINKERTABLE_CACHE", str(tmp_path))
    monkeypatch.setattr(type(tt.load("hexfield").weights), "usual_games", 100)

    def trains(**options):
        return "Training" in stages_of(
            lambda **more: tt.playtest(tt.load("hexfield", options), "trained", 2, 1, 1, 20, **more)
        )

    assert [trains(health=50), trains(health=50), trains(health=75), trains(health="50")] == [True, False, True, False]
    for file in (tmp_path / "bots").iterdir():
        file.write_text("{")
    assert trains(health=50)


def test_a_game_with_no_judge_is_playtested_by_trained_bots():
    report = tt.playtest(Nim(), games=40, workers=1).to_dict()
    assert (report["bots"], report["second"]["bots"]) == (["trained"] * 2, ["easy"] * 2)
    assert report["seats"][0]["count"] == 40


def test_every_kind_of_run_takes_trained(monkeypatch):
    monkeypatch.setattr(type(tt.load("hexfield").weights), "usual_games", 100)
    base, how = (
        tt.load("hexfield", {"health": 50, "radius": 1}),
        {"bots": "trained", "games": 2, "workers": 1, "max_decisions": 20},
    )
    compared = tt.compare(base, tt.load("hexfield", {"health": 75, "radius": 1}), **how).to_dict()
    swept = tt.sweep(base, {"health": [50, 75]}, **how).to_dict()
    tuned = tt.tune(base, {"health": [50, 75]}, trials=2, **how).to_dict()
    reports = compared["variant"], swept["points"][1]["report"], tuned["confirmation"]["base"]
    assert [(report["bots"][0], report["games"]) for report in reports] == [("trained", 2)] * 3


def test_it_says_first_whether_it_learned_anything():
    def opening(*arguments, **more):
        return tt.train(*arguments, workers=1, **more).to_dict()["learned"][0]

    assert opening("infected", 100).startswith("It began as the game's own bot, and found no better way to play, but")
    assert opening("infected", 100, max_decisions=1).startswith("No game ended within 1 decision")


def test_it_names_actions_as_the_author_did():
    assert {one["name"] for one in tt.train(Nim(), 300, workers=1).to_dict()["uses"]} >= {"“take 1”", "“take 2”"}


def test_a_bot_is_saved_only_where_it_can_be_loaded_and_replaces_only_a_bot(tmp_path):
    training, rules = tt.train(Nim(), 100, workers=1), tmp_path / "rules.json"
    with pytest.raises(tt.Mistake, match=r"ends in \.json, as in bot\.json"):
        training.save(tmp_path / "bot.txt")
    rules.write_text(kept := '{"tinkertable": "house-rules file", "format": 1}')
    with pytest.raises(tt.Mistake, match="holds a house-rules file, and not a bot"):
        training.save(rules)
    assert rules.read_text() == kept
    assert file_of(training, tmp_path) == file_of(training, tmp_path)


def test_pure_luck_has_nothing_to_learn():
    assert "nothing to learn" in str(tt.train("bohrok", workers=1))


def test_a_fault_in_the_rules_comes_with_its_record():
    class Faulty(Nim.state_class):
        def apply(self, action):
            if self.stones - action == 2:
                raise KeyError("two stones")
            super().apply(action)

    game = type("FaultyNim", (Nim,), {"state_class": Faulty})()
    with pytest.raises(tt.GameFailed, match="two stones") as failed:
        tt.train(game, 400, workers=1)
    assert sum(int(name[-1]) for name in failed.value.record.actions) == 8


def test_the_command_says_what_each_piece_is_worth_and_its_bot_can_be_played(tmp_path):
    rules = "chessrpg", "--preset", "one-hit"
    done = tinkertable(
        "train", *rules, "--games", "1500", "--save", "Bot.json", "--html", "bot.html", "--json", cwd=tmp_path
    )
    worths = {one["name"]: one["value"] for one in json.loads(done.stdout)["worths"]}
    assert worths["pawn"] == 1 < worths["knight"] < worths["queen"]
    assert "Bar chart: What each piece is worth" in (tmp_path / "bot.html").read_text(encoding="utf-8")
    assert "games: Training" in done.stderr
    played = tinkertable("playtest", *rules, "--bots", "Bot.json,random", "--games", "4", "--json", cwd=tmp_path)
    assert json.loads(played.stdout)["by_bot"][0]["count"] == 4


@pytest.mark.parametrize("games", [0, 99, 2.5, 10**10])
def test_a_budget_out_of_range_is_refused(games):
    with pytest.raises(tt.Mistake, match="A training takes from 100 to"):
        tt.train("hexfield", games)


def test_least_squares_finds_the_worths_that_made_the_results():
    dice, totals = random.Random(1), [0] * 25
    for _ in range(20_000):
        surplus = [dice.randint(-2, 2) for _ in range(3)]
        wins = dice.random() < 0.55 + 0.02 * (2 * surplus[0] + 6 * surplus[1] + 3 * surplus[2])
        row = [*surplus, 1, 720 * wins]
        totals = [total + product for total, product in zip(totals, [a * b for a in row for b in row], strict=True)]
    worths, weights = fitted({"pawn": 100, "rook": 100, "knight": 350}, totals)
    assert [one.low <= truth <= one.high < 1.5 * truth for one, truth in zip(worths, (1, 3, 1.5), strict=True)] == [
        True
    ] * 3
    assert weights == pytest.approx({"pawn": 100, "rook": 300, "knight": 43}, rel=0.2)


def test_a_league_mixes_styles_that_beat_each_other_and_drops_one_that_all_beat():
    class Scripted(Coach):
        def shares(self, bouts, games_each):
            styles = [[bot.sides[EVERY_SIDE][0].weights["dice"] for bot in (one.hero, one.rivals)] for one in bouts]
            return [float(other == 3 or (own != 3 and (own - other) % 3 == 1)) for own, other in styles]

    coach = Scripted(None, plan_for(tt.load("makuta"), "random", 1, 1, None, None, None))
    league = League(
        coach, SavedBot(game="makuta"), {EVERY_SIDE: [Style(share=1, weights={"dice": n}) for n in range(4)]}
    )
    league.settle(0)
    assert [style.share for style in league.pools[EVERY_SIDE]] == pytest.approx([33, 33, 33, 0], abs=2)


def test_exploring_finds_the_one_weight_in_forty_that_matters():
    weights, dice = [Weight(str(number)) for number in range(40)], random.Random(1)
    explorer = Explorer(weights, {one.name: 100 for one in weights}, 2)
    for _ in range(4):
        chances = explorer.chances()
        sums, counts = [0, 0, 0], {(name, value): [0, 0] for name, own in chances.items() for value in own}
        for _ in range(200):
            drawn = {name: dice.choices([*own], [*own.values()])[0] for name, own in chances.items()}
            reward = 720 * (dice.random() < (0.8 if drawn["7"] == 400 else 0.3))
            sums = [sums[0] + reward, sums[1] + reward, sums[2] + reward**2]
            for key in drawn.items():
                counts[key] = [counts[key][0] + 1, counts[key][1] + reward]
        explorer.learn(sums + [figure for pair in counts.values() for figure in pair], 200)
    changed = {name: value for name, value in explorer.best().items() if value != 100}
    assert changed["7"] == 400
    assert len(changed) <= 4
