"""Each phrase of the language, and what is said of a mistake."""

import base64
import io
import re

import pytest
from PIL import Image

import tinkertable as tt
from support.text_games import TRIALS, after, board, cards, game_of, names, number
from tinkertable.workshop.files import TEMPLATES, template
from tinkertable.workshop.game import game_in_text
from tinkertable.workshop.gaps import gaps_in
from tinkertable.workshop.language.problems import InvalidRules
from tinkertable.workshop.language.script import script_of

FIELD = """
sides White, Black
board of 5 by 5 squares
mark a3, b3 as mud
pieces:
  name  | attack | health | moves
  Guard | 2      | 3      | step straight
  Scout | 1      | 2      | slide 2 diagonally, leap 1 by 2 to attack
White starts with a Guard on a1, c3
White starts with a Scout on b1
Black starts with a Guard on d4
Black starts with a Scout on c5
each player has 0 score
pieces can be dazed
"""


def with_action(*steps, more="", start=FIELD):
    return game_of(start + "action go:\n" + "".join(f"  {step}\n" for step in steps) + more)


def cells(phrase, start=FIELD):
    state = with_action(f"choose a spot from cells that are ({phrase})", "stop", start=start).new_state()
    return " ".join(sorted(name.split()[1] for name in names(state) - {"pass"}))


def amount(phrase):
    return number(after(with_action(f"set your score to {phrase}"), "go"), "score")


def problems(text):
    with pytest.raises(InvalidRules) as raised:
        game_of(text)
    return [str(problem) for problem in raised.value.problems]


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("your Guards", "a1 c3"),
        ("enemies next to your pieces", "d4"),
        ("Black's Scout", "c5"),
        ("friends not next to an enemy", "a1 b1"),
        ("mud except column 1", "b3"),
        ("pieces where health is 3 and attack is more than 1", "a1 c3 d4"),
        ("enemies with the least health", "c5"),
        ("your Scout's moves", "a2 c2 d3"),
        ("the Guard's moves made by your Scout", "b2 c1"),
        ("2 steps forward from your Scout", "b3"),
        ("1 step diagonally back from enemy Guard", "c3 e3"),
        ("within 1 steps of a1", "a2 b2"),
        ("pieces within 2 of c5", "c3 c5 d4"),
        ("pieces in sight of c3", "a1 c5 d4"),
        ("pieces joined to c3", "c3 c5 d4"),
        ("between d1 and e2", "d1 d2 e1 e2"),
        ("corners", "a1 a5 e1 e5"),
        ("occupied edge on the home half", "a1 b1"),
        ("pieces on the last row", "c5"),
        ("row (1 + 1) on column 4", "d2"),
        ("d4, d5", "d4 d5"),
        ("mud if there is no enemy else e5", "e5"),
        ("mud unless there is an enemy", ""),
    ],
)
def test_a_group(phrase, expected):
    assert cells(phrase) == expected


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("2 + 3 * 4 - 7 / 2", 11),
        ("half of 9 - -1", 5),
        ("5 / 0", 0),
        ("the remainder of 17 / 5", 2),
        ("the larger of 3 and 8", 8),
        ("the number of Guards", 3),
        ("the total health of enemies", 5),
        ("the highest attack of your pieces + the lowest health of pieces", 4),
        ("the highest attack of pieces on mud", 0),
        ("the distance from a1 to enemies", 3),
        ("the longest line of pieces", 2),
        ("the largest group of pieces", 3),
        ("the enemy Scout's row + the column of the enemy Guard", 9),
        ("1000000000 * 1000000000", 1_000_000_000),
        ("7 if your Scout is a Guard or a Scout and 1 is 2 or 1 else 3", 7),
    ],
)
def test_a_number(phrase, expected):
    assert amount(phrase) == expected


def test_rows_and_directions_are_each_players_own():
    game = with_action("choose a spot from row 2 that is (1 step left from 1 step forward from your Scout)", "stop")
    assert (names(game.new_state()), names(after(game, "go a2"))) == ({"go a2"}, {"go d4"})


def test_a_name_that_was_chosen_is_that_one_only_with_the():
    def allowed(words):
        game = with_action("choose a piece from your pieces", f"only if there is {words} on a1", "stop")
        return names(game.new_state())

    assert (allowed("the piece"), allowed("a piece")) == ({"go a1"}, {"go a1", "go b1", "go c3"})


def test_a_kinds_name_before_where_stands_for_its_pieces():
    state = after(with_action("your Scout hits c3 for 1", "remove Guards where health is 2"), "go")
    assert sorted(board(state)) == ["a1", "b1", "c5", "d4"]


def test_the_next_turn_can_be_given_and_a_piece_placed_for_nobody():
    steps = "place a Scout on e1 for nobody", "set your score to the number of enemies"
    game = with_action(
        *steps, "give the next turn to the previous player", start=FIELD.replace("Black", "Black, Red", 1)
    )
    state = after(game, "go")
    assert (state.actor, state.view(0)["pieces"]["e1"]["seat"], number(state, "score")) == (2, None, 2)


def test_reversi_turns_over_lines_and_counts_when_all_pass():
    game = game_of("""
sides Black, White
board of 8 by 8 squares
pieces: Disc
Black starts with a Disc on e4, d5
White starts with a Disc on d4, e5
let ends of a spot be your pieces where there is a cell on the line from spot to it and there is no (cell on the line from spot to it except enemies)
action put, called "{spot}":
  choose a spot from empty cells
  only if there is the spot's ends
  for each end in the spot's ends: give enemies on the line from spot to end to you
  place a Disc on the spot
the players with the most pieces win when idle turns is 2
a player who cannot act passes
""")  # fmt: skip  # noqa: E501
    states, counts = [game.new_state()], []
    for _ in range(4):
        states = [
            played
            for state in states
            for action in state.legal_actions()
            if not (played := state.clone()).apply(action)
        ]
        counts.append(len(states))
    assert counts == [4, 12, 56, 244]
    assert after(game, *["d3", "c3", "b3", "d2", "e1", "d6", "d7", "e3", "f4", "pass", "pass"]).outcome.winners == (0,)


def test_a_move_can_go_to_one_side_only():
    start = "board of 5 by 5 squares\npieces:\n  name | moves\n  Crab | step forward left, leap 2 forward 1 right\n"
    assert cells("your Crab's moves", start + "each player starts with a Crab on c1\n") == "b2 d3"


def test_an_image_that_would_unpack_into_a_huge_one_is_refused():
    def picture(side):
        Image.new("1", (side, side)).save(file := io.BytesIO(), "PNG")
        return f'picture of Guard is "data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"\n'

    assert "<image" in "".join(with_action("stop", more=picture(256)).cover().pieces.values())
    assert "at most 256 by 256" in problems(f"{FIELD}action go: stop\n{picture(257)}")[0]


def test_hexagons_have_six_neighbours_and_a_track_may_branch():
    assert cells("next to c3", "board of 3 hexagons to a side\n") == "b3 b4 c2 c4 d2 d3"
    assert cells("2 steps forward from 1", "track of 9 cells\nlink 2 to 7\n") == "3 7"
    assert cells("3 steps forward from 4", "loop of 5 cells\n") == "2"
    assert cells("next to a1", "board of 3 by 3 squares with no diagonals\nleave out b1\n") == "a2"


def test_a_board_of_more_than_64_cells_plays_alike():
    start = "board of 19 by 19 squares\npieces: Stone\neach player starts with a Stone on s1, r2\n"
    assert cells("enemies joined to s19", start) == "r18 s19"


def test_a_hit_wounds_and_then_kills_and_triggers_follow():
    triggers = """
when a piece is attacked: subtract 1 from the damage
when a Guard kills: move it to the spot
when a piece dies: add 5 to your score
"""
    game = with_action("the piece on c3 hits the piece on d4 for 3", "take another turn", more=triggers)
    assert after(game, "go").view()["pieces"]["d4"]["numbers"] == {"health": 1}
    assert (board(after(game, "go", "go"))["d4"], number(after(game, "go", "go"), "score", 1)) == ("GUARD", 5)


def test_healing_stops_at_full_health_and_a_push_at_a_piece_or_the_edge():
    state = after(
        with_action("you hit enemies for 1", "enemies heal 9", "push pieces on d4, b1 away from c3 by 9"), "go"
    )
    assert (sorted(board(state)), state.view()["pieces"]["c5"]["numbers"]) == (
        ["a1", "b1", "c3", "c5", "e5"],
        {"health": 2},
    )


def test_pieces_swap_change_sides_and_become_others():
    state = after(
        with_action("swap a1 with c5", "give the piece on d4 to you", "your Scout on b1 becomes a Guard"), "go"
    )
    assert board(state) == {"a1": "scout", "b1": "GUARD", "c3": "GUARD", "d4": "GUARD", "c5": "GUARD"}


def test_a_status_lasts_until_its_givers_turn_comes_round_and_a_bonus_while_it_holds():
    more = "dazed pieces get - 1 attack\nGuards get + 3 attack while it is next to a friend\naction wait: stop\n"
    game = with_action("enemies become dazed for 2 turns", more=more)
    attacks = [after(game, "go", *["wait"] * waits).view()["pieces"]["d4"]["numbers"]["attack"] for waits in range(4)]
    assert attacks == [4, 4, 4, 5]


def test_choices_before_the_first_change_are_one_action_and_later_ones_are_asked_in_turn():
    steps = "choose a size from 1 to 2", "add size to your score", "the next player chooses a gift from 5 to 6"
    state = after(with_action(*steps, "add gift to your score"), "go 2")
    assert (state.actor, names(state), state.view()["chosen"]) == (1, {"gift 5", "gift 6"}, {"size": 2})


def test_a_turn_has_phases_and_a_budget_of_actions():
    turn = "turn:\n  take 2 actions\n  take up to 3 actions from rest\naction rest: stop\n"
    game = with_action("add 1 to your score", more=turn)
    assert [(one.actor, names(one)) for one in (after(game, "go", "go"), after(game, "go", "go", "rest", "done"))] == [
        (0, {"rest", "done"}),
        (1, {"go"}),
    ]


BIDS = """
each player has a secret bid
turn:
  each player in turn: choose a bid from 1 to 3
  reveal every bid
  the players with the most bid win
"""


def test_choices_made_at_once_are_hidden_until_revealed():
    history = tt.History(game_of(BIDS))
    history.play("bid 3")
    assert (
        history.steps[0].name_for(1),
        number(history.state, "bid", 0),
        history.state.view(1)["players"][0]["numbers"],
    ) == ("bid ?", 3, {"bid": None})
    assert "3" not in "".join(history.log(1))
    history.play("bid 2")
    assert history.outcome.winners == (0,)
    tt.check(history.game)


FACE_DOWN = """
3 players
cards: Rock, Paper, Scissors
each player has a pile called hand, seen by its owner
each player has a pile called stake, seen by its owner
the game has a pile called bin, seen by nobody
the hand holds the cards
action lay:
  choose a card from your hand
  put the card into your stake
action peek:
  choose a victim from rivals where stake has cards
  show the victim's stake to you
action steal:
  choose a victim from rivals where hand has cards
  draw a card from the victim's hand into your hand
action burn:
  choose a card from your stake
  put the card into the bin
a player who cannot act passes
the game is drawn when turn number is more than 12
"""


def test_cards_that_are_laid_face_down_stolen_and_looked_at_keep_their_secrets():
    history = tt.History(game_of(FACE_DOWN))
    for name in ("lay Rock", "peek Player 1"):
        history.play(name)
    assert [cards(history.state, "stake", 0, seat) for seat in (0, 1, 2)] == [["Rock"], ["Rock"], ["?"]]
    assert (history.steps[0].name_for(1), "Rock" in "".join(history.log(2))) == ("lay ?", False)
    tt.check(history.game, games=2)


def test_teams_win_together_and_share_their_counters():
    text = "4 players\n2 teams\neach team has 0 flags\naction go: add 1 to your flags\nyou win when your flags is 2\n"
    assert after(game_of(text), "go", "go", "go").outcome.winners == (0, 2)


def test_a_refusal_names_the_rule():
    game = with_action(
        "choose a unit from your pieces except Scouts",
        "choose a cell from the unit's moves",
        "only if the cell is not on mud",
        "stop",
    )
    for name, words in [
        ("go b1 b2", "The Scout on b1 is Scouts. (See “go”, at line 16"),
        ("go a1 e5", "The cell e5 is not among the unit's moves"),
        ("go c3 b3", "That is allowed only if the cell is not on mud"),
    ]:
        with pytest.raises(tt.IllegalAction, match=re.escape(words)):
            game.new_state().play(name)


def test_every_named_number_and_table_cell_is_a_house_rule():
    text = FIELD + "let reward be 2\naction go: add reward + your Scout's attack to your score\n"
    game = game_in_text(text)({"reward": 10, "pieces.Scout.attack": 7})
    assert (
        number(after(game, "go"), "score"),
        "Reward: 10" in game.rules_text(),
        "| Scout | 7 |" in game.rules_text(),
    ) == (17, True, True)
    with pytest.raises(tt.InvalidOption, match="Nothing is called “Scout”"):
        game_in_text(text)({"pieces": "name,attack,health,moves\nGuard,1,1,step forward"})


def test_all_mistakes_are_told_at_once_with_their_lines_and_a_likely_correction():
    found = problems(
        FIELD
        + "action go:\n  chose a unit from friends\n  move your Gaurd to a2\n"
        + "  add mud to your score\n  if 3: stop\n  add 1 to gold\n"
    )
    assert [one.partition(":")[0] for one in found] == [f"Line {line}" for line in range(16, 21)]
    for words, said in zip(
        (
            "Did you mean “choose”",
            "Did you mean “Guard”",
            "the number of mud",
            "must be a yes or no",
            "each player has 0 gold",
        ),
        found,
        strict=True,
    ):
        assert words in said


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "There is no action to take"),
        ("move it to a1", "goes under a heading"),
        ("action go:", "Nothing is under this line"),
        ('game "Mine', "never closed"),
        ("action go:\n    stop\n  stop", "does not start in line"),
        ("action go:\n  otherwise: stop", "must follow an “if”"),
        ("let x be y\nlet y be x\naction go: only if x is 1", "by way of itself"),
        ("to loop: do loop\naction go: do loop", "within itself"),
        ("pieces:\n  name | cost\n  Ogre | 1.5\naction go: stop", "holds whole numbers"),
        (
            "board of 2 by 2 squares\npieces:\n  name | moves\n  Ogre | step forwrd\naction go: stop",
            "Did you mean “forward”",
        ),
        ('pieces from "/etc/passwd"', "Only a game in a file"),
        ('action go, called "x":\n  choose n from 1 to 2', "Put {n} in it"),
    ],
)
def test_a_mistake_is_named(text, words):
    assert words in " ".join(problems(text))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("#" * 500_000, "400,000 characters"),
        ("action go:\n" + "  stop\n" * 4000, "3,000 lines"),
        ("let x be " + "1 + " * 9000 + "1", "12,000 words"),
        ("let x be " + "- (" * 100 + "1" + ")" * 100, "40 deep"),
        ("action go: " + "if yes: " * 30 + "stop", "12 blocks within blocks"),
        ("board of 26 by 26 squares", "400 cells"),
        (
            "cards:\n  name | count\n  Ace | 999999\nthe game has a pile called deck, seen by nobody\ndeck holds cards",
            "512 pieces and cards",
        ),
        (
            "".join(f"to x{n}:\n" + f"  do x{n + 1}\n" * 9 for n in range(9)) + "to x9: stop\naction go: do x0",
            "15,000 instructions",
        ),
        (
            "let x7 be turn number\n"
            + "".join(f"let x{n} be " + f"x{n + 1} + " * 20 + "1\n" for n in range(7))
            + "action go: only if x0 is 1",
            "too many|instructions",
        ),
    ],
    ids=range(9),
)
def test_past_a_limit_it_is_refused(text, words):
    assert re.search(words, " ".join(problems(text)))


@pytest.mark.parametrize(
    ("steps", "more", "words"),
    [
        (["repeat until your score is 1: add 2 to your score"], "", "“action go” at line 15 does not finish"),
        (["repeat until d6 is 7: add 0 to your score"], "", "does not finish"),
        (
            ["move your Scout to e1"],
            "when a Scout lands: move it to its cell\n",
            "“when a Scout lands” at line 17 sets off a chain",
        ),
        (["choose x from cells", "choose y from cells", "choose z from cells"], "", "offers more than 5,000"),
        (["repeat 5000 times: add 1 to your score"], "", "does not finish"),
        (["repeat 100000 times: set your score to 0"], "", "past 100,000,000 steps in all"),
    ],
)
def test_a_rule_that_runs_away_stops_the_game_and_is_named(steps, more, words):
    game = with_action(*steps, more=more)
    state = game.new_state()
    while state.actor is not None:
        state.apply(state.legal_actions()[0])
    assert (state.outcome.winners, words in state.outcome.reason) == ((), True), state.outcome
    assert words[1:] in gaps_in(game, games=1)[0].question


def test_check_finds_what_is_left_unsaid_and_a_game_that_gets_there():
    text = """
    cards: Ace, King
    the game has a pile called deck, seen by nobody
    the game has a pile called table, seen by everyone
    the deck holds the cards
    each player has 0 score
    action flip:
      only if your score is less than 2
      add 1 to your score
      draw a card from the deck into the table
      if your score is 9: you win
    """
    gaps = {gap.kind: gap for gap in gaps_in(game_of(text), games=5)}
    assert {kind: gap.line for kind, gap in gaps.items()} == {"stuck": 0, "empty pile": 10, "never applies": 11}
    assert len(tt.History.replay(gaps["empty pile"].record).steps) == 5
    assert [gap.kind for gap in gaps_in(game_of("action wait: stop"), games=2)] == ["endless"]


@pytest.mark.parametrize(
    "text",
    [*map(template, TEMPLATES), *(file.read_text(encoding="utf-8") for file in sorted(TRIALS.iterdir()))],
    ids=lambda text: text[6:16],
)
def test_a_line_that_is_written_out_reads_back_the_same(text):
    def shape(node):
        return node and (node.kind, node.text, [*map(shape, node.parts)])

    script = script_of(text)
    for rule in script.rules:
        for line in rule.walk():
            assert shape(script.reader.read(str(line.node), "rule" if line is rule else "step")) == shape(line.node)


@pytest.mark.parametrize(
    "retyped",
    [
        str.upper,
        lambda text: text.replace("\n", "\r\n\r\n"),
        lambda text: text.replace("\n  ", "\n\t").replace(" | ", "\t"),
        lambda text: f"```\n{text}```".replace("'", "’"),
    ],
)
def test_a_text_reads_alike_however_it_was_typed(retyped):
    state = after(game_of(retyped(template("breakthrough"))), "a2b3")
    assert (len(names(state)), board(state)["b3"]) == (22, "PAWN")


def test_a_turn_that_is_given_in_the_set_up_is_the_first():
    state = with_action("add 1 to your score", more="set up: give the next turn to Black\n").new_state()
    assert [state.actor, after(state.game, "go").actor, after(state.game, "go", "go").actor] == [1, 0, 1]


def test_a_piece_that_is_only_ever_placed_counts_as_used():
    game = with_action("choose a piece from your Guards", "place a Scout on e1", "you win")
    assert "Never used" not in str(tt.playtest(game, "random", 100, workers=1))
    unplaced = with_action("choose a piece from your Guards", "place a Guard on e1", "you win")
    assert "Never used" in str(tt.playtest(unplaced, "random", 100, workers=1))


@pytest.mark.parametrize(
    ("counter", "one"),
    [
        ("tricks", "trick"),
        ("lives", "life"),
        ("rubies", "ruby"),
        ("torches", "torch"),
        ("gold", "gold"),
        ("focus", "focus"),
    ],
)
def test_the_log_has_one_of_a_counter_in_the_singular(counter, one):
    history = tt.History(with_action(f"add 1 to your {counter}", more=f"each player has 0 {counter}\n"))
    history.play("go")
    assert f"gains 1 {one}, " in history.log()[0]


def test_an_ending_that_names_a_side_is_read_as_that_side():
    start = FIELD + "White starts with a Guard on e1\n"
    state = after(
        with_action("stop", more="Black wins when the number of enemy Guards is less than 3\n", start=start), "go"
    )
    assert state.outcome is None
    state = after(
        with_action("remove a1", more="Black wins when the number of enemy Guards is less than 3\n", start=start), "go"
    )
    assert state.outcome.winners == (1,)


@pytest.mark.parametrize(
    ("words", "holds"), [("2 Guards", 1), ("3 Guards", 0), ("1 Guard", 1), ("0 score", 1), ("1 score", 0)]
)
def test_having_so_many_means_at_least_so_many(words, holds):
    assert amount(f"1 if you have {words}") == holds


def test_a_step_that_never_has_anything_to_work_on_is_asked_about():
    choices = "choose a unit from your pieces", "choose a spot from empty cells"
    move, take = "move the unit to the spot", "remove enemies on the line from the unit to the spot"
    more = "the game is drawn when round number is more than 10\na player who cannot act loses\n"
    assert [(gap.kind, gap.line) for gap in gaps_in(with_action(*choices, move, take, more=more), 20)] == [
        ("nothing there", 19)
    ]
    assert "nothing there" not in [gap.kind for gap in gaps_in(with_action(*choices, take, move, more=more), 20)]


def test_the_rules_page_names_actions_and_gives_an_endings_reason_in_brackets():
    page = with_action("stop", more='you win when your score is 3 because "a hat-trick"\n').rules_text()
    assert [
        words for words in ("2 players: White and Black", "action “go”", "is 3 (a hat-trick).") if words not in page
    ] == []
