"""People at browsers of their own, without the browsers."""

import itertools
import os

_ADDRESSES = itertools.count(1)


class Person:
    def __init__(self, site, name=""):
        number = next(_ADDRESSES)
        self.site, self.name, self.address = site, name, f"10.{os.getpid() % 250}.{number // 250}.{number % 250}"
        self.http = site.browser(self.address)
        # No connection is kept, so there is nothing to close and each request may reach another worker.
        self.http.headers["Connection"] = "close"
        self.http.get("/my-games")

    def host(self, game="chessrpg", seats=("human", "invited"), **more):
        made = self.http.post("/ui/tables", json={"game": game, "seats": seats, **more})
        return made.raise_for_status().json()["url"]

    def ask(self, table, what, **body):
        return self.http.post(f"/ui{table}/{what}", json=body)

    def do(self, table, what, **body):
        answer = self.ask(table, what, **body)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    def room(self, table):
        return self.http.get(f"/ui{table}/room").json()

    def frame(self, table):
        return self.http.get(f"/ui{table}/frame").json()

    def codes(self, table):
        return [place["link"] and code_in(place["link"]) for place in self.room(table)["lobby"]["places"]]

    def sit(self, table, place, invitation=None, **more):
        self.do(table, "lobby", invitation=invitation, names={place: self.name}, ready=True, **more)

    def play(self, table, *actions):
        self.do(table, "actions", version=self.room(table)["version"], actions=actions)

    def listen(self, table):
        cookie = f"tinkertable={self.http.cookies['tinkertable']}"
        return self.site.listen(f"/ui{table}", {"Cookie": cookie, "X-Forwarded-For": self.address})


def code_in(link):
    return link["url"].partition("#invitation=")[2]


def game_between(*people, game="chessrpg", **more):
    table = people[0].host(game, ["human"] + ["invited"] * (len(people) - 1), **more)
    for place, (person, code) in enumerate(zip(people, people[0].codes(table), strict=True)):
        person.sit(table, place, code)
    return table
