import pytest

import tinkertable as tt
from support.commands import tinkertable
from support.site import eventually

BOTS = """
class Last:
    def choose(self, state):
        return state.parse("h7h5")

class Broken:
    def choose(self, state):
        raise KeyError("no plan")
"""
BRAWLER = {
    "tinkertable": "bot",
    "format": 1,
    "game": "paperwar",
    "sides": {"Pakman": [{"share": 100, "weights": {"building Pak Warrior": 1000, "building Pakman": 0}}]},
}


def reply(site, seat):
    table, [bearer, _] = site.open(["human", seat])
    site.act(table, bearer, 0, "e2e4").raise_for_status()
    return site.own_turn(table, bearer)


def test_a_saved_bot_plays_its_own_way_at_a_table_and_again_after_a_restart(own_site):
    table, [bearer, _] = own_site.open(["human", BRAWLER], "paperwar", options={"late_start_points": 2})
    own_site.kill()
    own_site.start()
    own_site.act(table, bearer, 0, "end").raise_for_status()
    units = own_site.own_turn(table, bearer)["view"]["units"]
    assert [one["type"] for one in units[4:]] == ["Pak Warrior"] * 2


@pytest.mark.parametrize(
    ("seat", "cause"),
    [
        (BRAWLER, "trained for “paperwar”"),
        (BRAWLER | {"sides": 3}, "damaged at sides"),
        ("trained", "trained bot's file"),
    ],
)
def test_a_bot_that_cannot_sit_down_is_refused_with_the_cause(site, seat, cause):
    refused = site.http.post("/api/tables", json={"game": "chessrpg", "seats": ["human", seat]})
    assert (refused.status_code, cause in refused.json()["detail"]) == (422, True)


def test_bots_given_to_serve_take_seats_and_one_that_fails_or_has_gone_stalls_no_table(start_site, tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    tt.train("hexfield", 100, workers=1).save(tmp_path / "Fencer.json")
    given = f"{tmp_path / 'mine.py'}:Last", f"{tmp_path / 'mine.py'}:Broken", str(tmp_path / "Fencer.json")
    site = start_site(flags=[word for bot in given for word in ("--bot", bot)])
    assert "h5" in reply(site, "last")["view"]["pieces"]
    assert reply(site, "broken")["version"] == 2
    assert 'value="fencer"' in site.page("/games/hexfield")
    assert 'value="fencer"' not in site.page("/games/chessrpg")
    duel, _ = site.open(["fencer", "easy"], "hexfield")
    assert eventually(lambda: site.http.get(duel).json()["version"] > 0)
    table, [bearer, _] = site.open(["human", "last"])
    site.stop()
    site.flags = ()
    site.start()
    site.act(table, bearer, 0, "e2e4")
    assert site.own_turn(table, bearer)["version"] == 2


@pytest.mark.parametrize(
    ("bot", "cause"), [("mine", "or module:Class"), ("mine:Easy", "another name"), ("no.json", "no.json")]
)
def test_serve_refuses_a_bot_that_it_cannot_offer(bot, cause, tmp_path):
    done = tinkertable("serve", "--no-browser", "--database", "sqlite:///x", "--bot", bot, cwd=tmp_path)
    assert (done.returncode, cause in done.stderr) == (2, True)
