"""One name and one colour for a seat everywhere, how an ending ranks the seats, and who a record remembers."""

import json
import re

import pytest

import tinkertable as tt
from support.visitors import Person
from tinkertable.bots.saved import SavedBot
from tinkertable.tables.seats import HUMAN, Seat
from tinkertable.tables.table import Table
from tinkertable.web.views.frames import frame


def to_the_end(game, seed=1):
    history, bot = tt.History(game), tt.bot("easy", seed)
    while history.actor is not None:
        history.play(history.state.action_name(bot.choose(history.state)))
    return history


def shown(history, *names, step=None):
    seats = tuple(Seat(HUMAN, name, holders=(f"holder {n}",)) for n, name in enumerate(names))
    return frame(Table(seats, history), [0], step, None, 0)


@pytest.mark.parametrize("name", tt.games())
def test_the_log_the_ending_and_the_bars_call_people_by_their_names_and_never_by_their_sides(name):
    history = to_the_end(tt.load(name))
    names = ["Ann", "Bo", "Cy"][: history.game.players]
    last = shown(history, *names)
    assert [seat["name"] for seat in last["seats"]] == names
    words = " ".join([line["text"] for line in last["log"]] + [last["ending"]["why"], last["status"]])
    words = re.sub(r"\w+ is (Tahu|Gali|Lewa|Pohatu|Onua|Kopaka)\.|Red Wiz", "", words)
    sides = {*history.game.seat_names(), *(side.name for side in history.sides)}
    assert [side for side in sides if re.search(rf"\b{side}\b", words)] == []
    assert {"Ann", "Bo"} <= {*re.findall(r"\w+", words)}
    # Neither board shows a unit's number, a point's coordinates or a space's letter.
    assert not re.search(r"\bu\d|\d,\d|\b\d+[a-m]\b", words)


def test_without_a_name_a_seat_goes_by_its_toa_and_has_its_colour():
    history = tt.History(tt.load("bohrok", {"coloured": 120}))
    for action in ("toa Gali", "toa Tahu", "roll 1", "move 1g", "flip coloured"):
        history.play(action)
    last = shown(history, "", "")
    assert [(seat["name"], seat["colour"]) for seat in last["seats"]] == [("Gali", "#2470d0"), ("Tahu", "#d8362a")]
    assert (last["status"], last["ending"]["why"].split(":")[0]) == ("You lost", "Tahu wins")


def test_two_people_of_one_name_are_told_apart_and_markup_in_a_name_stays_text():
    history = tt.History(tt.load("hexfield"))
    assert [seat["name"] for seat in shown(history, "Ann", "Ann")["seats"]] == ["Ann (Red)", "Ann (Blue)"]
    assert [seat["name"] for seat in shown(history, "Blue", "")["seats"]] == ["Blue (Red)", "Blue"]
    assert "<b>" not in json.dumps(shown(history, "<b>", "")["scene"]["svg"])


def test_those_who_are_out_are_ranked_by_how_long_they_lasted():
    history = to_the_end(tt.load("bohrok", {"players": 4}))
    out = [step.events[0].seat for step in history.steps if step.name == "flip coloured"]
    standings = shown(history, *"ABCD")["ending"]["standings"]
    assert [(rank["place"], rank["seat"]) for rank in standings] == [
        *enumerate([*history.outcome.winners, *out[::-1]], 1)
    ]


def test_a_recap_gives_the_lines_that_name_the_player_and_is_gone_once_they_act():
    history = tt.History(tt.load("infected", {"players": 3}))
    start = "toa Tahu,toa Gali,toa Lewa,roll 12,roll 1,roll 1,tile Makuta's Temple,lay 1c a"
    turns = "roll,roll 2,move 1c,roll,roll 1,move 1g,roll,roll 2,move 1c,battle 0,roll 6,roll 1"
    for action in f"{start},{turns}".split(","):
        history.play(action)
    assert shown(history, "Ann", "Bo", "Cy")["recap"]["lines"][0] == "Cy forces a battle on Ann."
    for action in ("roll", "roll 1", "move 1i"):
        history.play(action)
    assert shown(history, "Ann", "Bo", "Cy")["recap"] is None


def test_a_record_remembers_who_played_and_the_game_goes_on_against_its_bot(site):
    ann = Person(site)
    table = ann.host(seats=["human", "medium"], names=["Ann", "ignored"])
    record = ann.http.get(f"{table}/record").json()
    assert [(seat["player"], seat["name"]) for seat in record["seats"]] == [("human", "Ann"), ("medium", "")]
    again = ann.http.post("/ui/records", json=record).json()
    assert again["notice"] is None
    assert [(seat["name"], seat["player"]) for seat in ann.room(again["url"])["seats"]] == [
        ("Ann", "human"),
        ("Black", "medium"),
    ]

    record["seats"][1]["player"] = "gone"
    assert "“gone” cannot play here" in ann.http.post("/ui/records", json=record).json()["notice"]


def test_a_saved_bot_is_in_its_owners_record_and_not_in_a_spectators(site):
    ann, bot = Person(site), json.loads(SavedBot(game="chessrpg").dumps())
    table = ann.host(seats=["human", bot])
    assert Person(site).http.get(f"{table}/record").json()["seats"][1] == {"player": "trained", "name": "", "bot": None}
    again = ann.http.post("/ui/records", json=ann.http.get(f"{table}/record").json()).json()
    assert ann.room(again["url"])["seats"][1]["player"] == "trained"
