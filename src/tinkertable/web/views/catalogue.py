"""The installed games, as the pages that offer them list them."""

from dataclasses import dataclass
from functools import lru_cache

from markupsafe import Markup

from tinkertable.engine.game import Game
from tinkertable.engine.lessons import lessons_of
from tinkertable.engine.registry import game_class, games
from tinkertable.web.views.templating import picture


@dataclass(frozen=True)
class Offered:
    game: Game
    cover: Markup
    #: Such as "2 players", "20 min" and "Easy".
    facts: tuple[str, ...]
    has_lessons: bool


def catalogue() -> list[Offered]:
    found = [offered(name) for name in games()]
    return sorted(found, key=lambda one: one.game.catalogue_entry.place)


def by_family(listed: list[Offered]) -> dict[str, list[Offered]]:
    families: dict[str, list[Offered]] = {}
    for one in listed:
        families.setdefault(one.game.catalogue_entry.family, []).append(one)
    return families


@lru_cache(maxsize=256)
def offered(name: str) -> Offered:
    game = game_class(name)()
    entry = game.catalogue_entry
    fewest, most = game.player_counts()[0], game.player_counts()[-1]
    players = f"{fewest}–{most} players" if most > fewest else f"{most} player{'s' * (most > 1)}"
    facts = players, f"{entry.minutes}{'+' * (most > fewest)} min" if entry.minutes else "", entry.difficulty
    return Offered(game, picture(game.cover()), tuple(filter(None, facts)), bool(lessons_of(type(game))))
