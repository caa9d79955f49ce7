"""Take-backs, draws and leaving."""

import json
from dataclasses import replace

import pytest

import tinkertable as tt
from support.mutiny import Mutiny
from support.site import eventually
from support.tables import first_action, played, table_of
from tinkertable.storage.errors import NotYours
from tinkertable.tables.changes.offers import answer, offer_draw, take_back
from tinkertable.tables.changes.take_backs import take_back_point
from tinkertable.tables.table import LogNote


class OpenMutiny(Mutiny):
    has_secrets = False


def actions(table):
    return table.history.record().actions


def test_a_take_back_against_a_bot_returns_to_my_own_last_decision():
    table = played(table_of(players=["human", "easy"]), "e2e4", "d7d5", "a2a3", "a7a6")
    assert actions(take_back(table, [0])) == ["e2e4", "d7d5"]


def test_a_take_back_that_changes_whose_decision_it_is_needs_consent_and_is_noted_in_the_log():
    asked = take_back(played(table_of().with_seat(0, name="Ann"), "e2e4"), [0])
    assert (actions(asked), asked.offer.kind) == (["e2e4"], "take-back")
    agreed = answer(asked, [1], "take-back", True)
    assert (actions(agreed), agreed.log_notes) == ([], (LogNote(0, "Ann took back 1 step."),))


class CupsState(tt.State):
    """A player may shuffle their feet, or look under a cup, and then goes on."""

    def __init__(self, game):
        super().__init__(game)
        self.actor, self.pea, self.lifted, self.shuffles = tt.CHANCE, None, [], 0

    def legal_actions(self):
        return [*range(50)] if self.actor == tt.CHANCE else [cup for cup in range(51) if cup not in self.lifted]

    def action_name(self, action):
        return f"hide {action}" if self.actor == tt.CHANCE else "shuffle" if action == 50 else f"lift {action}"

    def seen_as(self, action, seat):
        return "hide ?" if self.actor == tt.CHANCE else self.action_name(action)

    def apply(self, action):
        if self.actor == tt.CHANCE:
            self.pea, self.actor = action, 0
        elif action == 50:
            self.shuffles += 1
        else:
            self.lifted.append(action)

    def view(self, seat=None):
        return {"lifted": [[cup, cup == self.pea] for cup in self.lifted], "shuffles": self.shuffles}

    def guess(self, seat, rng):
        twin = self.clone()
        if self.pea is not None and self.pea not in self.lifted:
            twin.pea = rng.choice([cup for cup in range(50) if cup not in self.lifted])
        return twin


class Cups(tt.Game):
    name, state_class, has_chance, has_secrets = "cups", CupsState, True, True


@pytest.mark.parametrize(("name", "point"), [("lift 7", None), ("lift 8", None), ("shuffle", 1)])
def test_a_look_cannot_be_taken_back_even_if_it_most_likely_shows_nothing(name, point):
    history = tt.History(Cups())
    history.play("hide 7")
    assert take_back_point(played(replace(table_of(Cups()), history=history), name), [0]) == point


def test_a_take_back_needs_consent_once_someone_else_has_acted():
    asked = take_back(played(table_of(), "e2e4", "d7d5"), [0])
    assert (actions(asked), asked.awaited) == (["e2e4", "d7d5"], [0, 1])
    assert actions(answer(asked, [0], "take-back", True)) == ["e2e4", "d7d5"]
    assert actions(answer(asked, [1], "take-back", True)) == []
    declined = answer(asked, [1], "take-back", False)
    assert (actions(declined), declined.offer) == (["e2e4", "d7d5"], None)


def test_a_request_to_take_back_lapses_when_play_goes_on():
    moved_on = played(take_back(played(table_of(), "e2e4", "d7d5"), [0]), "a2a3")
    with pytest.raises(tt.Mistake, match="no longer stands"):
        answer(moved_on, [1], "take-back", True)


def test_a_take_back_crosses_a_die_roll_only_at_one_screen():
    table = table_of(OpenMutiny())
    assert (len(table.history.steps), table.history.actor) == (3, 0)
    duelled = played(table, "duel 2")
    assert duelled.history.steps[-1].name.startswith("roll")
    assert take_back(duelled, [0, 1, 2]).history.record() == table.history.record()
    assert take_back_point(duelled, [0]) is None


def test_a_take_back_online_never_crosses_a_secret():
    history = tt.History(Mutiny())
    for name in ("deal 1", "deal 2", "deal 3", "duel 2", "roll 1", "defect"):
        history.play(name)
    table = replace(table_of(Mutiny()), history=history)
    assert take_back_point(table, [1]) == 5
    history.steps[-1] = replace(history.steps[-1], disguises={None: "?"})
    assert take_back_point(table, [1]) is None


def test_a_finished_game_is_taken_back_only_at_one_screen():
    resigned = played(table_of(), "e2e4").resigned([1])
    assert take_back_point(resigned, [1]) is None
    assert take_back(resigned, [0, 1]).actor == 1


def test_a_draw_needs_every_person_and_no_bot():
    offered = offer_draw(table_of("bohrok", ["human", "human", "easy", "human"], options={"players": 4}), [0])
    assert answer(offered, [1], "draw", True).history.outcome is None
    assert offer_draw(answer(offered, [1], "draw", True), [3]).history.result() == "A draw: agreed."
    with pytest.raises(tt.Mistake, match="only between people"):
        offer_draw(table_of(players=["human", "easy"]), [0])
    with pytest.raises(NotYours):
        answer(offered, [], "draw", True)


def with_one_out(table=None):
    table = table or table_of("bohrok", options={"players": 3})
    while not (out := [seat for seat in range(3) if table.history.state.is_out(seat)]):
        table = played(table, table.history.state.action_name(tt.bot("easy").choose(table.history.state)))
    return table, out


def test_someone_who_is_out_has_no_say_in_a_draw():
    table, out = with_one_out()
    first, second = {0, 1, 2} - {*out}
    with pytest.raises(tt.Mistake, match="still playing"):
        offer_draw(table, out)
    assert answer(offer_draw(table, [first]), [second], "draw", True).history.drawn


def test_an_offer_of_a_draw_outlasts_its_makers_move_and_not_the_answering_one():
    offered = played(offer_draw(table_of(), [0]), "e2e4")
    assert (offered.offer.kind, played(offered, "e7e5").offer) == ("draw", None)


def test_with_three_seats_a_bot_plays_on_for_whoever_resigns():
    table = table_of("bohrok", options={"players": 3})
    seat = table.actor
    left = table.resigned([seat])
    assert (left.actor, left.awaits_bot, left.bot_at(seat), left.awaited) == (seat, True, "medium", [])
    assert left.chat[-1].text == "Player 1 resigned. A bot plays the seat on."
    with pytest.raises(NotYours, match="a bot plays your seat"):
        left.played([seat], first_action(left))
    assert take_back_point(played(left, first_action(left)), [seat]) is None


def replayed(table):
    return tt.History.replay(tt.Record.loads(table.history.record().dumps()))


def test_with_one_out_and_one_resigned_the_last_player_wins_at_once():
    table, out = with_one_out()
    leaver, last = {0, 1, 2} - {*out}
    ended = table.resigned([leaver])
    assert ended.history.outcome == replayed(ended).outcome == tt.Outcome((last,), "resignation")


def test_once_a_resigned_seat_is_the_only_rival_the_game_ends():
    def knocked_out():
        table, out = with_one_out(table_of("bohrok", options={"players": 3}).resigned([0]))
        return out != [0] and (table, out)

    table, out = eventually(knocked_out)
    assert table.history.outcome.winners == tuple({1, 2} - {*out})


def test_resigning_against_only_bots_ends_the_game_and_can_be_taken_back():
    ended = table_of("bohrok", ["human", "easy", "easy"], options={"players": 3}).resigned([0])
    assert (replayed(ended).result(), ended.awaits_bot) == ("Player 2 and Player 3 win: Player 1 resigned.", False)
    assert take_back(ended, [0]).history.outcome is None


def test_a_game_can_be_aborted_until_everyone_has_decided_once():
    table = played(table_of(), "e2e4")
    assert (table.may_be_aborted, played(table, "e7e5").may_be_aborted) == (True, False)
    aborted = table.aborted("Nobody came.")
    assert replayed(aborted).outcome == tt.Outcome((), "aborted")
    formats = [json.loads(one.history.record().dumps())["format"] for one in (table, aborted)]
    assert formats == [1, 2]
