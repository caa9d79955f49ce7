"""Changing a game by clicks: each edit, the menus that offer them, and the questions that they answer."""

import base64
import io
import random

import pytest
from PIL import Image

from support.text_games import after, game_of, names
from tinkertable.common.errors import Mistake
from tinkertable.engine.state import CHANCE
from tinkertable.workshop.editing.document import Document
from tinkertable.workshop.editing.edits import Edit, edited, from_position, with_house_rules
from tinkertable.workshop.editing.menus import changes_to, lines_to_add
from tinkertable.workshop.editing.move_grid import move_grid
from tinkertable.workshop.editing.questions import open_questions
from tinkertable.workshop.editing.reading import reading_of
from tinkertable.workshop.editing.recipes import recipe_menu, recipes
from tinkertable.workshop.editing.uploads import small_image
from tinkertable.workshop.files import TEMPLATES, template
from tinkertable.workshop.gaps import gaps_in
from tinkertable.workshop.language.phrases import PHRASES

NOTHING = 'game "My game"\n2 players\n'
DUEL = """game "Duel"
board of 4 by 4 squares

pieces:  # The army.
  name   | health | attack | moves
  # The only one that leaps.
  Knight | 3      | 1      | leap 1 by 2
  Guard  | 2      | 2      | step straight

each player starts with a Knight on a1  # In the corner.
each player starts with a Guard on c1

# The only action.
action move, called "{unit}{target}":
  choose a unit from your pieces
  choose a target from the unit's moves
  if there is an enemy on the target: the unit hits the enemy on the target for 1  # A fight.
  otherwise: move the unit to the target

you lose when you have no Knights
"""


def changed(text, *edits):
    document = Document(text)
    for edit in edits:
        document = edited(document, Edit(**edit))
    return document.text


def place(text, start):
    return next(at for at, line in enumerate(Document(text).lines) if line.text.startswith(start))


def labels(menu):
    return {offer.label: offer.edit for section in menu.sections for offer in section.offers}


def part(text, start, word):
    line = place(text, start)
    path = next(one.path for one in reading_of(text).sentences[line].words if one.text == word)
    return changes_to(Document(text), line, path)


def new_rows(before, text):
    return [row for row in text.splitlines() if row not in before.splitlines()]


def paint(brush, *cells, words="", seat=-2):
    return {"op": "paint", "brush": brush, "cells": cells, "words": words, "seat": seat}


def comments(text):
    return [row.partition("#")[2].strip() for row in text.splitlines() if "#" in row]


def test_a_sentence_is_built_from_menus_alone():
    text = changed(DUEL, labels(lines_to_add(Document(DUEL), None, "after"))["when a piece kills:"])
    text = changed(text, labels(part(text, "when", "a piece"))["a Knight"])
    steps = labels(lines_to_add(Document(text), place(text, "when"), "inside"))
    text = changed(text, next(edit for label, edit in steps.items() if "heals" in label))
    text = changed(text, labels(part(text, "the victim heals", "the victim"))["it"])
    assert new_rows(DUEL, text) == ["when a Knight kills:", "  it heals 1"]
    assert reading_of(text).problems == []


def test_a_menu_offers_only_what_makes_sense_in_its_place():
    amounts, cells = labels(part(DUEL, "the unit hits", "1")), labels(part(DUEL, "move the", "the target"))
    assert {"the unit's attack", "d6", "1 + 1"} <= amounts.keys()
    assert amounts.keys().isdisjoint({"the unit", "rivals", "empty cells", "it", "yes"})
    assert {"the first row", "b2", "the unit's moves"} <= cells.keys()
    assert cells.keys().isdisjoint({"d20", "you", "the unit's attack"})
    first, last = (labels(lines_to_add(Document(DUEL), place(DUEL, one), "before")) for one in ("choose a unit", "if "))
    assert not any("the unit" in label or "card" in label or "otherwise" in label for label in first)
    assert any("the target" in label for label in last)
    assert not any("cell" in label or "piece" in label for label in labels(part(template("pig"), "add face", "face")))


def test_a_counter_is_changed_whole_and_only_for_another():
    text = template("pig") + "each player has 0 life\n"
    offers = labels(part(text, "add the pot", "your score"))
    assert offers.keys() == {"your life", "the pot", "Keep only “score”"}
    assert new_rows(text, changed(text, offers["your life"])) == ["  add the pot to your life"]


def test_a_ready_made_rule_says_what_it_would_replace():
    helps = {offer.label: offer.help for section in recipe_menu(Document(DUEL)).sections for offer in section.offers}
    assert "replaces your “action move”" in helps["Walk so many steps"]
    assert "replaces" not in helps["Shoot at range"]


def test_every_phrase_of_the_language_can_be_reached_by_menus():
    rich = DUEL + "2 teams\npieces can be dazed\neach player has 0 gold\nto tidy:\n  stop\nturn:\n  take an action\n"
    rich += "the game has a pile called deck, seen by nobody\neach player has a pile called hand, seen by its owner\n"
    rich += "action think:\n  choose one:\n    option wait:\n      stop\n  if your gold is 1:\n    set your gold to 2\n"
    rich += "let reach be the Knight's moves\nwhen a piece dies: add 1 to your gold\n"
    steps = [("if there", "after"), ("choose one", "inside"), ("take an", "after"), ("otherwise", "inside")]
    menus = [lines_to_add(Document(rich), place(rich, start), where) for start, where in steps]
    menus += [
        lines_to_add(Document(text), None, "after") for text in (rich, NOTHING, "track of 9 cells\npieces: Cup\n")
    ]
    lines = [
        Document(f"{rich}turn:\n  {label}\n" if at < len(steps) else rich + label)
        for at, menu in enumerate(menus)
        for label in labels(menu)
    ]
    found = {document.lines[-1].node.kind for document in lines}
    words = [
        ("the unit hits", "1"),
        ("if there", "there is"),
        ("move the", "the target"),
        ("choose a unit", "your pieces"),
    ]
    words += [("choose a target", "the unit"), ("let reach", "'s"), ("add 1", "1")]
    document = Document(rich)
    for start, word in words:
        edits = [edit for edit in labels(part(rich, start, word)).values() if edit["op"] == "word"]
        found |= {node.kind for edit in edits for node in document.read(edit["words"], "value").walk()}
    assert PHRASES.keys() - found == set()


@pytest.mark.parametrize("name", ["skirmish", "courier", "race", "liars-dice"])
def test_whatever_a_menu_offers_for_a_step_can_be_read_and_keeps_the_comments(name):
    text, rng = template(name), random.Random(name)
    sentences = reading_of(text).sentences
    for line in rng.sample([at for at, one in enumerate(sentences) if one.depth], 4):
        path = rng.choice(sentences[line].words).path
        offers = [
            *labels(changes_to(Document(text), line, path)).values(),
            *labels(lines_to_add(Document(text), line, "before")).values(),
        ]
        for edit in rng.sample(offers, 5):
            new = changed(text, edit)
            assert Document(new).script.problems.found == set(), edit
            assert comments(new) == comments(text) or edit["op"] == "remove"


@pytest.mark.parametrize("name", TEMPLATES)
def test_a_template_that_is_written_again_from_its_tree_is_the_same_game(name):
    document = Document(template(name))
    again = document.reworded({line: line.node for line in document.lines}).text
    assert comments(again) == comments(document.text)
    assert game_of(again).program.code == game_of(document.text).program.code


def test_steps_are_added_moved_and_removed_around_a_row_that_holds_two():
    hit = place(DUEL, "the unit hits")
    text = changed(
        DUEL, {"op": "add", "line": hit, "words": 'say "Ouch: #1"'}, {"op": "move", "line": hit + 1, "way": "up"}
    )
    assert new_rows(DUEL, text)[:2] == ["  if there is an enemy on the target:  # A fight.", '    say "Ouch: #1"']
    text = changed(text, {"op": "move", "line": hit, "way": "out"})
    assert text.index("the unit hits") < text.index('\n  say "Ouch') < text.index("otherwise")
    text = changed(text, {"op": "move", "line": hit + 1, "way": "in"}, {"op": "remove", "line": hit + 1})
    assert game_of(text).program.code == game_of(DUEL).program.code
    assert "The only action" not in changed(DUEL, {"op": "remove", "line": place(DUEL, "action")})


def test_a_new_name_is_carried_through_the_rules():
    rename = {"op": "word", "line": place(DUEL, "choose a unit"), "path": [1], "words": "old hero"}
    cells = [{"op": "cell", "row": 1, "words": "Elf Lord"}, {"op": "cell", "column": 3, "words": "gait"}]
    text = changed(DUEL, rename, *cells)
    assert 'called "{old hero}{target}"' in text
    assert "choose a target from the old hero's gait" in text
    assert "starts with an Elf Lord on a1  # In the corner." in text
    assert "you lose when you have no Elf Lords" in text
    assert (comments(text), names(game_of(text).new_state())) == (comments(DUEL), names(game_of(DUEL).new_state()))


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        ({"op": "cell", "row": 1, "column": 1, "words": "lots"}, "holds whole numbers"),
        ({"op": "paste", "row": 3, "words": "Total\t5\t3"}, "looks like a sum"),
        ({"op": "paste", "row": 1, "column": 1, "words": "3E+00\n2E+00"}, "holds whole numbers"),
        ({"op": "cell", "row": 1, "words": "Guard"}, "already the name"),
        ({"op": "cell", "row": 1, "words": "# 7"}, "cannot be a name"),
        ({"op": "cell", "row": 1, "column": 3, "words": "hop"}, "is not a move"),
        ({"op": "word", "line": place(DUEL, "choose"), "path": [2], "words": "pieces next to"}, "should come"),
        ({"op": "add", "words": "move it to a1"}, "goes under a heading"),
        ({"op": "board", "shape": "squares", "size": [30, 30]}, "at most 26 across"),
        ({"op": "picture", "kind": "Guard", "words": '"><script>'}, "not a picture"),
    ],
)
def test_an_edit_that_cannot_be_made_says_why(edit, words):
    with pytest.raises(Mistake, match=words):
        changed(DUEL, edit)


@pytest.mark.parametrize(
    "text",
    [
        "Name\tHealth\tAttack\nKnight\t9\t4\nOrc\t5\t2\n",
        "My army\t\t\t\r\n\r\n\tUnit\tHEALTH\tAttack\r\n\tKnight\t9\t4\r\n\t\t\t\r\n\tOrc \t5\t2",
        "name;health;attack\nKnight;9;4\nOrc;5;2",
        "health\tName\tattack\n9\tKnight\t4.0\n5,0\tOrc\t2",
        "Knight\t9\t4\nOrc\t5\t2",
    ],
)
def test_a_table_takes_a_paste(text):
    new = changed(DUEL, {"op": "paste", "row": 1, "words": text})
    assert [row[:3] for row in reading_of(new).sheets[0].rows[1:]] == [["Knight", "9", "4"], ["Orc", "5", "2"]]
    assert (reading_of(new).problems, comments(new)) == ([], comments(DUEL))


def test_a_table_with_a_row_that_cannot_be_read_is_not_written_over():
    with pytest.raises(Mistake, match="Mend it in the text"):
        changed(DUEL.replace("Guard  |", "7 |"), {"op": "add row"})


def test_painting_rewrites_only_what_it_touches_and_a_second_stroke_takes_it_off():
    strokes = [paint("piece", "b1", words="Guard"), paint("mark", "a2", words="mud"), paint("hole", "d2", seat=0)]
    text = changed(DUEL, *strokes)
    assert new_rows(DUEL, text) == ["each player starts with a Guard on b1, c1", "mark a2, a3 as mud", "leave out d2"]
    assert changed(text, *strokes) == DUEL
    text = changed(DUEL, paint("carry", "a4", "b3", seat=1), paint("piece", "d2", words="Guard", seat=-1))
    pieces = game_of(text).new_state().view(0)["pieces"]
    assert {cell: one["seat"] for cell, one in pieces.items()} == {"a1": 0, "c1": 0, "d2": None, "b3": 1, "c4": 1}
    assert comments(text) == comments(DUEL)


@pytest.mark.parametrize(
    ("shape", "size", "cells"),
    [("squares", (2, 7), {"a1", "a7"}), ("hexagon", (3, 1), {"c1", "c5"}), ("none", (1, 1), set())],
)
def test_a_new_shape_keeps_the_pieces_whose_cells_it_has(shape, size, cells):
    book = Document(changed(DUEL, {"op": "board", "shape": shape, "size": size})).book
    assert {book.board.names[start.cell] for start in book.starts} == cells


@pytest.mark.parametrize("hexagons", [False, True])
def test_a_move_is_clicked_out_and_its_words_give_the_same_cells_again(hexagons):
    rng, words = random.Random(1), ""
    for _ in range(25):
        before = {
            (cell.x, cell.y): cell.is_reached for cell in move_grid(words, hexagons, None, "jump", "", False).cells
        }
        click = rng.choice([cell for cell in before if cell != (0, 0)])
        grid = move_grid(words, hexagons, click, "jump", rng.choice(["", "move"]), False)
        again = move_grid(words := grid.words, hexagons, None, "jump", "", False)
        assert {(cell.x, cell.y): cell.is_reached for cell in again.cells} == before | {click: not before[click]}


def test_a_move_gets_its_shortest_words():
    assert move_grid("", False, (1, 2), "jump", "", True).words == "leap 1 by 2"
    assert move_grid("slide straight", False, (2, 2), "slide on", "", True).words == "slide any way"
    assert (
        move_grid("step forward to move", False, (0, -2), "slide", "attack", False).words
        == "step forward to move, slide 2 back to attack"
    )


@pytest.mark.parametrize("title", recipes())
def test_each_ready_made_rule_plays_and_adding_it_twice_changes_nothing(title):
    needs = recipes()[title].needs
    shape, cell = ("track", "1") if "track" in needs else ("squares", "b2")
    start = [
        {"op": "board", "shape": shape, "size": (5, 4)},
        {"op": "add table"},
        paint("piece", cell, words="Soldier"),
    ]
    text = changed(NOTHING, *([{"op": "add table", "words": "cards"}] if "cards" in needs else start))
    assert title in labels(recipe_menu(Document(text)))
    first = (
        "Play a card for its points"
        if "cards" in needs
        else "Roll, and move along the track"
        if "track" in needs
        else "Walk so many steps"
    )
    text = changed(text, {"op": "recipe", "words": first})
    once = changed(text, {"op": "recipe", "words": title})
    assert reading_of(once).problems == []
    assert changed(once, {"op": "recipe", "words": title}) == once
    assert "fault" not in {gap.kind for gap in gaps_in(game_of(once), 1)}


GAPS = {
    "cannot act": "board of 2 by 1 squares\npieces: Dot\n"
    "action put:\n  choose a spot from empty cells\n  place a Dot on the spot\n",
    "goes on and on": "each player has 0 coins\naction earn: add 1 to your coins\n",
    "pile is empty": """cards: Ace
the game has a pile called deck, seen by nobody
the game has a pile called table, seen by everyone
the deck holds the cards
action turn up: draw a card from the deck into the table
the game is drawn when turn number is 4
""",
    "no such cell": "track of 3 cells\npieces: Cup\neach player starts with a Cup on 1\n"
    "action go: move your Cup to 2 steps forward from your Cup\nyou win when turn number is 6\n",
    "nothing to choose": DUEL + "when a turn ends: choose a foe from enemies next to your Guard\n",
    "its own side": DUEL.replace("the unit's moves", "cells next to the unit"),
}


@pytest.mark.parametrize("words", GAPS)
def test_each_answer_to_a_question_settles_it(words):
    answers = next(one.answers for one in open_questions(GAPS[words]) if words in one.words)
    assert answers
    for answer in answers:
        text = changed(GAPS[words], *answer.edits)
        assert not any(words in gap.question for gap in gaps_in(game_of(text), 3)), text


def test_house_rules_become_the_rules_as_written():
    game = game_of(template("skirmish"))
    house = type(game)({"budget": 20, "pieces.Ogre.cost": 6}).options.model_dump(mode="json")
    text = with_house_rules(Document(game.source), house).text
    assert type(game_of(text))().options.model_dump(mode="json") == house
    assert comments(text) == comments(game.source)


def test_a_position_is_tried_under_rules_that_have_changed_since():
    position = changed(
        DUEL, paint("carry", "a4", "b3", seat=1), {"op": "add", "words": "set up:\n  set your Knight's health to 1"}
    )
    text = from_position(Document(DUEL.replace("for 1", "for 3")), Document(position)).text
    assert game_of(text).new_state().view(0)["pieces"]["a1"]["numbers"] == {"health": 1}
    assert after(game_of(text), "a1b3").outcome.winners == (0,)


def test_an_upload_is_made_small_and_loses_what_was_written_into_it():
    exif = Image.Exif()
    exif[0x010E], exif[0x0112] = "my home address", 6
    Image.new("RGB", (2000, 1000), "red").save(photo := io.BytesIO(), "JPEG", exif=exif)
    content = base64.b64decode((image := small_image(photo.getvalue())).partition(",")[2])
    assert (Image.open(io.BytesIO(content)).size, b"address" in content) == ((48, 96), False)
    assert image in reading_of(changed(DUEL, {"op": "picture", "kind": "Guard", "words": image})).sheets[0].pictures[1]
    Image.new("1", (8000, 8000)).save(huge := io.BytesIO(), "PNG")
    for content, words in (
        (huge.getvalue(), "limit"),
        (photo.getvalue()[:900], "not a whole"),
        (b"<svg/>", "not a whole"),
    ):
        with pytest.raises(Mistake, match=words):
            small_image(content)


@pytest.mark.parametrize("name", ["tictactoe", "courier", "breakthrough"])
def test_a_position_says_who_is_first_to_play(name):
    text = template(name)
    for seat in (1, 0, 1):
        text = changed(text, {"op": "starter", "seat": seat})
        state = game_of(from_position(Document(template(name)), Document(text)).text).new_state()
        while state.actor == CHANCE:
            state.apply(state.legal_actions()[0])
        assert (state.actor, reading_of(text).board.starter) == (seat, seat)


def test_a_phrase_can_give_way_to_one_that_takes_the_same_parts():
    text = template("courier")
    offered = labels(changes_to(Document(text), place(text, "each player has a pile called hand"), []))
    assert "each player has a pile called hand, seen by everyone" in offered
    text = template("tictactoe")
    offered = labels(changes_to(Document(text), place(text, "you win"), [1]))
    assert "the longest line of your pieces is more than 3" in offered


def test_the_ready_made_jump_takes_only_what_it_passes_over():
    text = "board of 4 by 4 squares\npieces: Fox\nsides Blue, Red\n"
    text += "Blue starts with a Fox on a1\nRed starts with a Fox on b2, d1\n"
    game = game_of(changed(text, {"op": "recipe", "words": "Jump over an enemy to take it"}))
    assert names(game.new_state()) == {"jump a1 c3"}
    assert sorted(after(game, "jump a1 c3").view(None)["pieces"]) == ["c3", "d1"]
