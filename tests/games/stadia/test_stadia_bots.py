import tinkertable as tt
from support.play import after
from support.stadia import drafted, placed, with_stats


def lead(state):
    return state.game.judge.score(state, 0)


def test_the_judgement_follows_the_roster():
    sides = "a1 Spyro, d4 Bash", "h8 Voodood, d8 Zap"
    assert lead(placed(*sides, roster=with_stats(Bash=(300, 300, 300, 300)))) > lead(placed(*sides))


def test_a_stand_off_grows_less_attractive_as_it_goes_on():
    state = placed("a1 Spyro", "h8 Voodood")
    before = lead(state)
    for _ in range(5):
        after(state, "a1a2", "h8h7", "a2a1", "h7h8")
    assert lead(state) < before


def test_bots_finish_arranging_although_they_swap():
    state, bot = drafted(), tt.bot("hard", 1)
    for _ in range(60):
        if state.view(None)["phase"] == "turn":
            break
        state.apply(bot.choose(state))
    assert state.view(None)["phase"] == "turn"
