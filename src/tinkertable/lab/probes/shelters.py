"""The flags in a view that keep a thing from harm, as `guarded` does. A fortress is built of those."""

from collections import Counter, defaultdict
from itertools import combinations
from typing import Any

from tinkertable.bots.flags import belongings
from tinkertable.bots.saved import Habit

#: A flag shelters a thing if it is harmed this many times less often, and enough harm was seen to tell.
_SAFER, _FEWEST_HARMED = 4, 5
_MOST_KINDS = 8


class Shelters:
    def __init__(self, players: int) -> None:
        self._players = players
        #: By seat and key: the things of the seats that waited at the last decision.
        self._before: dict[tuple[int, object], dict[str, Any]] = {}
        #: By flag and whether it was set.
        self._seen, self._harmed = Counter[tuple[str, bool]](), Counter[tuple[str, bool]]()
        self._kinds = defaultdict[str, Counter[str]](Counter)

    def begin(self) -> None:
        self._before = {}

    def watch(self, view: dict[str, Any], actor: int) -> None:
        now = {(seat, key): one for seat in range(self._players) for key, one in belongings(view, seat, self._players)}
        for place, thing in self._before.items():
            after = now.get(place)
            is_harmed = after is None or any(
                type(value) is int and type(after.get(key)) is int and after[key] < value
                for key, value in thing.items()
            )
            kind = next((value for value in thing.values() if isinstance(value, str)), "")
            for flag in (key for key, value in thing.items() if isinstance(value, bool)):
                self._seen[flag, thing[flag]] += 1
                self._harmed[flag, thing[flag]] += is_harmed
                self._kinds[flag][kind] += 1
        self._before = {place: thing for place, thing in now.items() if place[0] != actor}

    def tricks(self) -> list[tuple[Habit, ...]]:
        """Keeping each two kinds of thing sheltered, since one may have to shelter the other, and then each one."""
        found: list[tuple[Habit, ...]] = []
        for flag, kinds in self._kinds.items():
            (inside, hit_inside), (outside, hit) = (
                (self._seen[flag, is_set], self._harmed[flag, is_set]) for is_set in (True, False)
            )
            if inside and hit >= _FEWEST_HARMED and _SAFER * hit_inside * outside < hit * inside:
                traits = [f"{flag}: {kind}" if kind else flag for kind, _ in kinds.most_common(_MOST_KINDS)]
                habits = [Habit.model_construct(stance="keep", trait=trait) for trait in traits]
                found += [*combinations(habits, 2), *combinations(habits, 1)]
        return found
