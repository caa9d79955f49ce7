"""The sorts of action that a game offers a choice between, found by watching some games."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from tinkertable.bots.habits import narrowed
from tinkertable.bots.levels import Bot, RandomBot
from tinkertable.bots.saved import Habit
from tinkertable.bots.traits import BLANK, Traits, taken_apart
from tinkertable.engine.rng import mix
from tinkertable.engine.state import State, choices_of
from tinkertable.lab.plan import Plan
from tinkertable.lab.probes.shelters import Shelters
from tinkertable.lab.running.faults import failure
from tinkertable.lab.training.drills import Session, hasty

_MOST_GAMES, _MOST_ACTIONS, _LONGEST_GAME = 60, 40_000, 300
#: Of one decision's actions. Where there are more, an even spread of them is looked at.
_MOST_AT_ONCE = 100
#: Names that differ only in their numbers are each a sort of their own, if there are no more than this.
_FEW_NAMES = 10
_PRICES_READ = 5
#: Of two traits that mark the same actions, the one that is easier to say and quicker to see is kept.
_SORTS = ("like", "word", "is", "does", "causes")


class Survey:
    def __init__(self, plan: Plan) -> None:
        self._players, self._traits = plan.game.players, Traits(plan.game)
        self.decisions = self.actions = self._games = 0
        #: By habit: a digest of what it would have left at each decision, and the games in which that was not all.
        self._effects, self._mattered = (
            defaultdict[tuple[str, str], int](int),
            defaultdict[tuple[str, str], set[int]](set),
        )
        self._decided = Counter[tuple[str, str]]()
        #: By shape: how often each name of that shape was offered.
        self.names = defaultdict[str, Counter[str]](Counter)
        self.shelters = Shelters(self._players)
        #: By shape: for each time that it was looked at, what each number in the view fell by.
        self.falls = defaultdict[str, list[dict[str, float]]](list)
        session, makers = Session(plan), [RandomBot, *(hasty(one, plan.game) for one in (None, *plan.saved.values()))]

        def play(number: int) -> None:
            seed, maker = session.seed(number), makers[number % len(makers)]
            bots: list[Bot] = [_Watched(self, maker(mix(seed, seat))) for seat in range(self._players)]
            self.shelters.begin()
            session.play(session.start(number), bots, seed, _LONGEST_GAME)

        while self._games < len(makers) or (self._games < _MOST_GAMES and self.actions < _MOST_ACTIONS):
            if fault := session.tally(self._games, 1, play, list).fault:
                raise failure(plan.for_game(self._games), fault)
            self._games += 1

    def watch(self, state: State) -> None:
        every, seat = [*choices_of(state)], state.actor or 0
        actions = every[:: len(every) // _MOST_AT_ONCE + 1]
        self.decisions, self.actions = self.decisions + 1, self.actions + len(every)
        self.shelters.watch(view := state.view(seat), seat)
        if len(actions) == 1:
            return
        having = defaultdict[str, list[int]](list)
        for action in actions:
            for trait in dict.fromkeys(self._traits.of(state, action)):
                having[trait].append(action)
            self._note_name(state, action, view)
        for trait, own in having.items():
            has_numbers = trait.startswith("like ") and BLANK in trait
            for stance in ("always", "never", *("highest", "lowest") * has_numbers):
                left = narrowed(stance, state, actions, own)
                if len(left) < len(actions):
                    self._effects[stance, trait] += hash((self.decisions, *left))
                    self._mattered[stance, trait].add(self._games)
                    self._decided[stance, trait] += 1

    def habits(self) -> list[Habit]:
        """Each that differs from the others, those that mattered in the most games first."""
        distinct: dict[int, tuple[str, str]] = {}
        for key in sorted(self._effects, key=lambda key: (_SORTS.index(key[1].partition(" ")[0]), key[0] != "always")):
            sort, _, name = key[1].partition(" ")
            if sort != "is" or len(self.names[taken_apart(name).shape]) <= _FEW_NAMES:
                distinct.setdefault(self._effects[key], key)
        keys = sorted(distinct.values(), key=lambda key: (-len(self._mattered[key]), -self._decided[key]))
        return [Habit.model_construct(stance=stance, trait=trait) for stance, trait in keys]

    def effect_of(self, trait: str) -> int | None:
        """Equal for traits that marked the same actions. None for one that was never a matter of choice."""
        return self._effects.get(("always", trait))

    def _note_name(self, state: State, action: int, view: dict[str, Any]) -> None:
        parts, seat = taken_apart(name := state.action_name(action)), state.actor or 0
        self.names[parts.shape][name] += 1
        if len(parts.words) > 1 and len(self.falls[parts.shape]) < _PRICES_READ:
            after = state.clone()
            after.apply(action)
            old, new = (dict(self._numbers_in(one, "", seat)) for one in (view, after.view(seat)))
            self.falls[parts.shape].append({path: old[path] - new[path] for path in old if path in new})

    def _numbers_in(self, value: object, path: str, seat: int) -> Iterator[tuple[str, float]]:
        if isinstance(value, dict):
            for key, inner in value.items():
                yield from self._numbers_in(inner, f"{path}/{key}", seat)
        elif isinstance(value, list) and len(value) == self._players:
            yield from self._numbers_in(value[seat], path, seat)
        elif isinstance(value, int | float) and not isinstance(value, bool):
            yield path, value


class _Watched(Bot):
    def __init__(self, survey: Survey, bot: Bot) -> None:
        self._survey, self._bot = survey, bot

    def choose(self, state: State) -> int:
        self._survey.watch(state)
        return self._bot.choose(state)
