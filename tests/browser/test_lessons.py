import pytest
from playwright.sync_api import expect

import tinkertable as tt
from support.by_hand import by_hand
from support.pages import assert_accessible, button, click
from tinkertable.engine.lessons import lessons_of


@pytest.mark.parametrize(("name", "size"), [*zip(tt.games(), ["phone", "laptop"] * 4, strict=False)])
def test_a_games_lessons_are_done_from_the_screen_and_lead_to_a_game(new_page, name, size):
    page = new_page(size=size)
    page.goto(f"/games/{name}")
    page.get_by_role("link", name="Learn to play").click()
    lessons = lessons_of(type(tt.load(name)))
    for lesson in lessons:
        game = tt.load(name, lesson.options)
        for done, task in enumerate(lesson.tasks):
            expect(page.locator("#task")).to_have_text(task.say)
            if "×3" in task.say:
                button(page, "Arrow Guy ×3").click()
            state = lesson.played(game, [one.solution for one in lesson.tasks[:done]]).state
            by_hand(page, state, next(filter(task.accepts, task.solution), task.solution[0]))
        expect(page.locator("#after")).to_have_text(lesson.tasks[-1].after)
        if lesson is not lessons[-1]:
            page.get_by_role("link", name="Next:").click()
    expect(page.locator("#lessons .done")).to_have_count(len(lessons))
    assert_accessible(page)
    button(page, "Play a bot").click()
    page.wait_for_url("**/tables/*")


def test_a_move_that_the_lesson_does_not_ask_for_is_turned_back_and_the_right_one_is_pointed_out(page):
    page.goto("/games/chessrpg/learn/1")
    expect(page.locator("#advice .hinted")).to_have_count(2)
    click(page, "d4", "b5")
    expect(page.get_by_role("alert")).to_contain_text("this lesson asks for something else")
    click(page, "d4", "e6")
    expect(page.locator("#task")).to_contain_text("Attack the bishop again")
    assert page.goto("/games/chessrpg/learn/99").status == 404
