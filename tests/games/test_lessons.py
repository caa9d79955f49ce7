"""Every game's lessons can be done, in every way that they accept."""

import pytest

import tinkertable as tt
from tinkertable.engine.lessons import lessons_of

LESSONS = [
    pytest.param(name, lesson, id=f"{name}: {lesson.title}")
    for name in tt.games()
    for lesson in lessons_of(type(tt.load(name)))
]


def solutions(lesson, count=None):
    return [task.solution for task in lesson.tasks[:count]]


@pytest.mark.parametrize(("name", "lesson"), LESSONS)
def test_a_lesson_is_done_by_its_examples_and_by_anything_else_that_it_accepts(name, lesson):
    game = tt.load(name, lesson.options)
    lesson.played(game, solutions(lesson))
    for done, task in enumerate(lesson.tasks):
        state = lesson.played(game, solutions(lesson, done)).state
        assert state.actor == 0, task.say
        for other in filter(task.accepts, map(state.action_name, state.legal_actions())):
            # On a board with no grid, later examples name points that follow from the earlier ones.
            later = solutions(lesson)[done + 1 :] if game.lists_every_action else []
            order = [other, *task.solution[1:]] if game.lists_every_action else [other]
            lesson.played(game, [*solutions(lesson, done), order, *later])


@pytest.mark.parametrize("name", tt.games())
def test_each_game_has_lessons_that_take_about_five_minutes_and_show_a_win(name):
    lessons = lessons_of(type(tt.load(name)))
    assert 5 <= sum(len(lesson.tasks) for lesson in lessons) <= 15
    outcomes = [lesson.played(tt.load(name, lesson.options), solutions(lesson)).outcome for lesson in lessons]
    assert {outcome.winners for outcome in outcomes if outcome} == {(0,)}


def test_another_legal_move_is_refused_and_so_is_one_too_many():
    game = tt.load("chessrpg")
    lesson = next(one for one in lessons_of(type(game)) if one.title == "There is no check")
    with pytest.raises(tt.IllegalAction, match="asks for something else"):
        lesson.played(game, [["e1e2"]])
    with pytest.raises(tt.IllegalAction, match="is done"):
        lesson.played(game, [*solutions(lesson), ["e1e2"]])
