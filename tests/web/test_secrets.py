"""Nothing that is sent to a seat or a spectator depends on what its view hides."""

import random
from dataclasses import replace

import pytest

import tinkertable as tt
from support.commands import tinkertable
from support.examples import EXAMPLES, UNDECLARED, edited
from support.mutiny import Mutiny, MutinyState
from support.tables import table_of
from tinkertable.tables.changes import lobby
from tinkertable.tables.changes.new_tables import at_a_browser, rematch
from tinkertable.web.routes.api import view_of
from tinkertable.web.views.frames import frame, viewer_at
from tinkertable.web.views.free_placement import Chosen, _selection

WITH_SECRETS = [Mutiny(), tt.load(EXAMPLES["bids"]), *(game for game in map(tt.load, tt.games()) if game.has_secrets)]


def sent(table, own):
    """Every field of the frames, the API's answer and the record, and what menus are made from."""
    earlier = len(table.history.steps) // 2
    return [
        frame(table, own, None, None, 0),
        frame(table, own, earlier, None, 0),
        view_of(table, min(own, default=None)),
        table.history.record_for(viewer_at(table, own)),
        _selection(table, own, Chosen(chosen=()))[0].key(),
    ]


def after(history, name):
    history = history.copy()
    history.play(name)
    return history


def twins(game, seat, rng):
    """Pairs of ever longer games that look alike to this seat, and whose hidden actions differ where they can."""

    def seen(history):
        step = history.steps[-1]
        return step.name_for(seat), step.events_for(seat), history.state.view(seat), history.actor

    one, other, player = tt.History(game), tt.History(game), tt.bot("random", rng.getrandbits(30))
    while (one := after(one, one.state.action_name(player.choose(one.state)))).actor is not None:
        state, actions = other.state, other.state.legal_actions()
        rng.shuffle(actions)
        names = (state.action_name(act) for act in actions if state.seen_as(act, seat) == one.steps[-1].name_for(seat))
        other = next((twin for name in names if seen(twin := after(other, name)) == seen(one)), None)
        if other is None or len(one.steps) > 120:
            return
        yield one, other


@pytest.mark.parametrize("seat", [None, 0, 1])
@pytest.mark.parametrize("game", WITH_SECRETS, ids=lambda game: game.name)
def test_two_games_that_differ_only_in_their_secrets_are_sent_alike(game, seat):
    table, own, rng, compared = table_of(game), [] if seat is None else [seat], random.Random(1), 0
    for _ in range(60):
        pairs = [pair for pair in twins(game, seat, rng) if pair[0].state.key() != pair[1].state.key()]
        for one, other in pairs[::-7]:
            assert sent(replace(table, history=one), own) == sent(replace(table, history=other), own)
            compared += 1
        if compared >= 6:
            break
    assert compared >= 6


class WrittenState(MutinyState):
    def set_up(self, position):
        self.cards, self.actor = [*map(int, position.split())], 0


class Written(Mutiny):
    state_class = WrittenState


def test_a_record_from_before_the_end_hides_a_written_position():
    history = tt.History(Written(), "5 3 4")
    record = history.record_for(0)
    assert record.start == "?"
    with pytest.raises(tt.InvalidRecord, match="still a secret"):
        tt.History.replay(record, Written)
    history.agree_draw()
    assert history.record_for(0).start == "5 3 4"


def test_an_event_does_not_tell_who_else_saw_it():
    one, other = (after(tt.History(Mutiny()), "deal 1").steps[0].events[0]._replace(seen_by=bits) for bits in (1, 3))
    assert one.as_seen_by(2) == other.as_seen_by(2)


def dealt(*cards):
    history = tt.History(Mutiny())
    for card in cards:
        history.play(f"deal {card}")
    return history


def test_a_lobby_shows_no_hand_since_nobody_has_a_seat_yet():
    table = at_a_browser(dealt(1, 2, 3), ["human", "invited", "invited"], "host", "cookie", lots=True)
    assert sent(table, [0]) == sent(replace(table, history=dealt(4, 5, 1)), [0])


def test_a_lobby_keeps_the_actions_already_played_and_a_rematch_has_sides_again():
    history = tt.History(tt.load("paperwar"))
    history.play(history.state.action_name(history.state.legal_actions()[0]))
    table = at_a_browser(history, ["human", "invited"], "host", "cookie")
    assert lobby.sides_at(table) is None
    begun = lobby.begun_if_ready(lobby.seated(table, [0, 1]))
    assert (begun.lobby, begun.history.steps[:1]) == (None, history.steps)
    assert [seat.side["name"] for seat in rematch(begun, "host").seats] == ["Pakman", "Stick Guy"]


def test_an_illegal_second_action_does_not_undo_a_roll():
    table = table_of(Mutiny()).played([0], "duel 2", "nonsense")
    assert [step.name.split()[0] for step in table.history.steps[3:]] == ["duel", "roll"]


@pytest.mark.parametrize("changes", [UNDECLARED, UNDECLARED[:2], UNDECLARED[2:4], UNDECLARED[4:]])
def test_a_game_that_hides_only_in_its_views_gives_no_log_or_record(tmp_path, changes):
    history = tt.History(tt.load(edited(tmp_path, "bids", *changes)))
    for show in (history.log, history.record_for):
        with pytest.raises(tt.UndeclaredSecret):
            show(None)


def test_the_site_and_the_terminal_refuse_such_a_game(tmp_path, start_site):
    path = edited(tmp_path, "bids", *UNDECLARED)
    site = start_site(flags=["--game", path])
    for route in ("/api/tables", "/ui/tables"):
        refusal = site.http.post(route, json={"game": "bids", "seats": ["human", "easy"]})
        assert (refusal.status_code, "Views differ between seats" in refusal.text) == (422, True)
    done = tinkertable("play", path, input="1\n")
    assert ("deal" in done.stdout, "Views differ" in done.stderr) == (False, True)


def test_a_secret_that_random_play_misses_stops_the_table_before_it_is_shown(tmp_path, start_site):
    line = ["a1", "b1", "c1", "b2", "a2", "a3", "b3", "c2"]
    path = edited(
        tmp_path,
        "tictactoe",
        "        self.owners[action] = ",
        "        self.line = [*self.line, self.action_name(action)]\n        self.owners[action] = ",
        "(tt.State):",
        "(tt.State):\n    line = ()",
        "        return {",
        f"        return {{'omen': seat == 0 and self.line == {line}}} | {{",
    )
    site = start_site(flags=["--game", path])
    table, bearers = site.open(game="tictactoe")
    answers = [site.act(table, bearers[number % 2], number, name) for number, name in enumerate(line)]
    assert [answer.status_code for answer in answers] == [200] * 7 + [422]
    page = table.removeprefix("/api")
    for route in (table, page, f"{page}/record", f"/ui{page}/frame"):
        refusal = site.http.get(route)
        assert (refusal.status_code, "would give its secrets away" in refusal.text) == (422, True)
    assert site.http.get("/my-games").is_success
