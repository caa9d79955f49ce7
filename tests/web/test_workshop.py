"""Keeping a workshop's games, on each database."""

from concurrent.futures import ThreadPoolExecutor

from support.visitors import Person
from tinkertable.workshop.files import template


def begun(http):
    return "/ui" + http.post("/ui/workshop", json={"template": "pig"}).raise_for_status().json()["url"]


def versions(http, game):
    return [one["number"] for one in http.get(f"{game.replace('workshop', 'library')}/versions").json()]


def test_of_saves_from_one_version_exactly_one_is_taken_and_the_others_are_told_of_it(any_site):
    http = Person(any_site).http
    game = begun(http)
    with ThreadPoolExecutor(6) as threads:
        saves = threads.map(lambda n: http.post(game, json={"text": f"# {n}", "base": 1, "replacing": True}), range(6))
        answers = [save.raise_for_status().json() for save in saves]
    [winner] = [number for number, answer in enumerate(answers) if answer["rival"] is None]
    assert {answer["rival"] for answer in answers} == {None, f"# {winner}"}
    assert versions(http, game) == [2]


def test_a_long_spell_of_edits_does_not_push_out_earlier_versions(site):
    http = Person(site).http
    game = begun(http)
    for base in range(1, 60):
        http.post(game, json={"text": f"# {base}", "base": base, "replacing": base > 1}).raise_for_status()
    assert versions(http, game) == [60, 1]


def test_a_game_is_private_and_a_link_and_a_table_keep_the_rules_that_they_began_with(any_site):
    owner, stranger, text = Person(any_site).http, Person(any_site).http, template("pig")
    game = begun(owner)
    link = "/games/" + owner.post("/ui/workshop/share", json={"text": text}).json()["url"].rpartition("/")[2]
    table = owner.post("/ui/tables", json={"source": text, "seats": ["human"] * 2}).json()["url"]
    owner.post(game, json={"text": "# Secret", "base": 1}).raise_for_status()
    assert stranger.get(f"{link}/download").text == owner.get(f"{table}/record").json()["source"] == text
    assert stranger.get(game.removeprefix("/ui")).status_code == 404
    assert stranger.post(game, json={"text": "# Mine", "base": 2}).status_code == 404
    assert owner.get(f"{game.replace('/ui/workshop', '/library')}/download").text == "# Secret"
