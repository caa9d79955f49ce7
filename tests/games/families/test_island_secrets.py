import random

import pytest

import tinkertable as tt
from tinkertable.tables.changes.take_backs import take_back_point
from tinkertable.tables.seats import HUMAN, Seat
from tinkertable.tables.table import Table
from tinkertable.web.views.frames import frame

OPENING = (
    "toa Tahu,toa Gali,roll 12,roll 1,roll,roll 2,move 1a,tile Lava Falls,lay 1a a,roll,roll 5,move 2h,take kanohi 1"
)


def played(names, game=None):
    history = tt.History(game or tt.load("makuta"))
    for name in names:
        history.play(name)
    return history


def table_of(history, players=None):
    return Table(tuple(Seat(player, holders=("me",)) for player in players or [HUMAN] * history.game.players), history)


def refusals(state, seat):
    found = []
    for name in (
        ("jump", "challenge", "akaku 1", "take key 1", "move 9z", "drop kanohi 2") if state.actor == seat else ()
    ):
        try:
            found.append(state.parse(name))
        except tt.IllegalAction as refusal:
            found.append(str(refusal))
    return found


def all_that_is_shown(history, seat):
    state = history.state
    choice = (
        [tt.bot(level, seed=7).choose(state) for level in ("random", "easy", "hard")] if state.actor == seat else None
    )
    page = frame(table_of(history), [] if seat is None else [seat], None, None, 0)
    return state.view(seat), page, history.log(seat), history.record_for(seat), refusals(state, seat), choice


def twin_of(history, seat, rng):
    """The same game, with other faces for tokens that the seat has never seen, or None if it cannot be played so."""
    names = [step.name for step in history.steps]
    hidden = [number for number, step in enumerate(history.steps) if step.name_for(seat) == "draw ?"]
    if not hidden:
        return None
    number = rng.choice(hidden[-6:])
    before = history.state_after(number)
    names[number] = before.action_name(rng.choice(before.legal_actions()))
    try:
        twin = played(names, history.game)
    except tt.IllegalAction:
        return None
    token = before.token

    def was_shown(one):
        """It was declared or looked at, or it changed a die or a bonus that everyone saw."""
        state, seen = one.game.new_state(), []
        for step in one.steps:
            state.apply(step.action)
            known = token < len(state.faces) and state.face_for(token, -1 if seat is None else seat)
            seen.append((known, [*state.shown_dice], [*state.shown_bonuses]))
        return seen

    return twin if names[number] != history.steps[number].name and was_shown(twin) == was_shown(history) else None


@pytest.mark.parametrize(("name", "players"), [("makuta", 2), ("makuta", 3), ("infected", 4)])
def test_games_that_differ_only_in_a_secret_look_the_same_and_give_the_same_choice(name, players):
    rng, compared = random.Random(players), 0
    for seed in range(3):
        history, bot = tt.History(tt.load(name, {"players": players})), tt.bot("easy", seed=seed)
        while history.outcome is None and len(history.steps) < 320:
            if history.actor != tt.CHANCE and rng.random() < 0.12:
                seat = rng.choice([history.actor, history.actor, rng.randrange(players), None])
                if twin := twin_of(history, seat, rng):
                    assert twin.state.key() != history.state.key()
                    assert all_that_is_shown(twin, seat) == all_that_is_shown(history, seat)
                    compared += 1
            history.play(history.state.action_name(bot.choose(history.state)))
    assert compared >= 8


def test_a_record_from_before_the_end_holds_only_what_the_seat_saw_and_opens_that_far():
    history = played([*OPENING.split(","), "draw Hau"])
    assert [history.record_for(seat).actions[-1] for seat in (0, 1, None)] == ["draw ?", "draw Hau", "draw ?"]
    assert "still a secret" in tt.History.replay(history.record_for(0), partial=True).problem
    history.resign(0)
    assert history.record_for(0).actions[-1] == "draw Hau"


def test_a_move_can_be_taken_back_but_nothing_that_showed_a_secret():
    names = OPENING.split(",")
    assert take_back_point(table_of(played(names[:-1])), [0, 1]) == len(names) - 2
    assert take_back_point(table_of(played([*names, "draw Hau"])), [0, 1]) is None
    assert take_back_point(table_of(played([*names[:5], "roll 1"])), [0, 1]) is None
    assert take_back_point(table_of(played(names[:-1])).resigned([1]), [0, 1]) is None


def test_a_shared_screen_shows_a_hand_only_to_whoever_has_taken_it_over():
    def shown(history, holder):
        page = frame(table_of(history), [0, 1], None, None, 0, holder)
        return "Hau" in str(page), page["deciding"], page["awaited"]

    history = played([*OPENING.split(","), "draw Hau"])
    assert (shown(history, 1), shown(history, None)) == ((True, False, 0), (False, True, None))
    for name in ("roll", "roll 1", "move 1g"):
        history.play(name)
    assert [shown(history, holder) for holder in (None, 0, 1)] == [
        (False, False, 1),
        (False, False, 1),
        (True, True, None),
    ]
