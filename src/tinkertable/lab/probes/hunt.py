"""The hunt for exploits: a few habits with which a beginner beats other beginners, and that training cannot answer."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from math import sqrt

from tinkertable.bots.saved import SavedBot
from tinkertable.lab.analysis.exploits import Exploit, Hunted, Score
from tinkertable.lab.analysis.findings import Example
from tinkertable.lab.analysis.measures import Measures
from tinkertable.lab.probes.bouts import DRAWN, WON, Bouts, Trick, bot_with
from tinkertable.lab.probes.scores import FEWEST_EACH, Places, Scores, score_in
from tinkertable.lab.probes.testbed import Testbed
from tinkertable.lab.probes.wording import in_words
from tinkertable.lab.statistics import mean
from tinkertable.lab.training.answers import trained_against

#: Shares of the testbed's games. A bot that plans must list its actions too, which takes several times as long.
_FOR_A_BUILT_IN_GAME, _FOR_A_SELECTION, _FOR_ANOTHER = 0.3, 0.2, 1.0
#: Shares of the hunt's games.
_FOR_ONE_HABIT, _FOR_TWO, _FOR_THREE, _FOR_HARDENING, _FOR_THE_ANSWER = 0.45, 0.35, 0.2, 0.2, 0.2
_FEWEST_IN_A_TEST, _MOST_IN_A_TEST = 24, 120
#: Of the way from what a beginner scores anyway to every game: what a trick must gain, and what it must surely gain.
_CLEAR_GAIN, _SURE_GAIN = 0.4, 0.15
#: In standard errors: a trick that gains less is not followed up.
_PROMISING = 1.3
_FEW_HABITS = 16
#: A habit that reads the view after each action makes a game this many times as slow.
_SLOWER = 3
#: Of an even share: a trick that scores less against a trained bot is clearly beaten.
_HOLDS = 0.75
#: Shares of the games: the draws that a trick must force, and how many more that must be than a beginner gets anyway.
_FORCED, _MORE_DRAWS = 0.5, 0.3
#: In merit: what each further habit costs, and what it costs to work for only one side.
_FOR_A_HABIT, _FOR_ONE_SIDE = 0.04, 0.2
#: In games. It keeps a trick that has played only a few from looking best.
_DOUBT = 4


def hunt(testbed: Testbed, ordinary: Measures) -> Hunted:
    """`ordinary` are games between beginners."""
    search, before = _Hunt(testbed, ordinary), testbed.coach.played
    with testbed.runner.shown_as_one("Hunting for exploits", int(1.5 * search.games)):
        found = search.found()
    return Hunted(found, len(search.tried), testbed.coach.played - before)


class _Hunt:
    def __init__(self, testbed: Testbed, ordinary: Measures) -> None:
        self._testbed, self._even, plan, game = testbed, testbed.even, testbed.plan, testbed.game
        part = _FOR_A_BUILT_IN_GAME if game.weights else _FOR_ANOTHER
        self.games = testbed.games * (part if game.lists_every_action else _FOR_A_SELECTION)
        self.tried = set[Trick]()
        self._everywhere = range(plan.cycle)
        self._roles = {"": self._everywhere, **_roles(testbed)}
        self._usual = [_usual_score(ordinary, place, self._even) for place in self._everywhere]
        length = mean(ordinary.tally.lengths)
        self._against_beginners = Scores(testbed, None, length)
        self._against_trained = Scores(testbed, testbed.trained, max(length, testbed.length))

    def found(self) -> list[Exploit]:
        survey = self._testbed.survey
        habits: list[Trick] = [(habit,) for habit in survey.habits()]
        mixed = [trick for pair in zip_longest(habits, survey.shelters.tricks()) for trick in pair if trick]
        most = self._room_in(_FOR_ONE_HABIT)
        singles = self._ranked(self._against_beginners, mixed[: max(most, 2)], self._gain, _FOR_ONE_HABIT)
        if not singles:
            return []
        # A trick that wins would also turn up as one that does not lose.
        exploit = self._way_to_win(singles) or self._way_to_draw(singles)
        return [exploit] if exploit else []

    def _way_to_win(self, singles: list[Trick]) -> Exploit | None:
        best = singles
        for share in (_FOR_TWO, _FOR_THREE):
            # Two habits may win where each alone loses, but only among a few can every pair be tried.
            if self._is_promising(best[0]) or (share == _FOR_TWO and len(singles) <= _FEW_HABITS):
                best = self._grown(self._against_beginners, best[:3], singles, self._gain, share)
        role = max(self._roles, key=lambda role: self._gain_as(role, best[0]))
        winning = [
            trick for trick in best[:4] if self._gain_as(role, trick) >= _CLEAR_GAIN / 2 and self._is_promising(trick)
        ]
        if not winning:
            return None

        def standing(trick: Trick) -> float:
            return self._against_trained.of(trick, self._roles[role]).doubted(self._even, _DOUBT) - _cost(trick)

        # Against beginners many tricks win every game. A trained bot tells them apart.
        hardened = self._grown(self._against_trained, winning, singles, standing, _FOR_HARDENING)
        tested = (self._tested_for_wins(trick, role) for trick in dict.fromkeys([hardened[0], winning[0]]))
        return next(filter(None, tested), None)

    def _tested_for_wins(self, trick: Trick, side: str) -> Exploit | None:
        counts, examples = self._test(trick, None)
        for role in dict.fromkeys(("", side)):
            places = self._roles[role]
            score, usual = score_in(counts, places), max(self._even, self._usual_in(places))
            share = score.share(self._even)
            is_clear = (share.rate or 0) >= usual + _CLEAR_GAIN * (1 - min(usual, self._even))
            if is_clear and share.low > usual + _SURE_GAIN * (1 - usual):
                # A side that may have an advantage anyway must do more than hold its own.
                bar = self._even * (1 if role else _HOLDS)
                answer = self._best_answer(trick, places, lambda own: own.doubted(self._even, 0) - bar)  # noqa: B023
                return answer and self._exploit(trick, role, score, answer[0], examples, WON)
        return None

    def _way_to_draw(self, singles: list[Trick]) -> Exploit | None:
        def drawn(scores: Scores) -> Callable[[Trick], float]:
            return lambda trick: scores.of(trick, self._everywhere).held(_DOUBT) - _cost(trick)

        trained, merit = self._against_trained, drawn(self._against_trained)
        singles = sorted(singles, key=lambda trick: -drawn(self._against_beginners)(trick))
        hopeful = [trick for trick in singles[:4] if self._against_beginners.of(trick, self._everywhere).drawn]
        if not hopeful:
            return None
        trained.play([()], _FEWEST_IN_A_TEST)
        anyway = trained.of((), self._everywhere).held(0)
        best = self._ranked(trained, hopeful, merit, _FOR_HARDENING / 2)
        if trained.of(best[0], self._everywhere).held(0) < anyway + _MORE_DRAWS:
            return None
        is_enough = trained.of(best[0], self._everywhere).held(0) >= _FORCED
        trick = best[0] if is_enough else self._grown(trained, best[:1], singles, merit, _FOR_HARDENING)[0]
        answer = self._best_answer(
            trick, self._everywhere, lambda own: own.held(0) - max(_FORCED, anyway + _MORE_DRAWS)
        )
        return answer and self._exploit(trick, "", None, *answer, DRAWN)

    def _best_answer(
        self, trick: Trick, places: Places, margin: Callable[[Score], float]
    ) -> tuple[Score, dict[str, tuple[int, tuple[int, ...]]]] | None:
        """Its score against the better of the trained bot and one trained against it. None if that is below its bar."""
        testbed, results = self._testbed, []
        for learns in (False, True):
            rival = testbed.trained
            if learns:
                games = _FOR_THE_ANSWER * self.games / (_SLOWER if trick[0].stance == "keep" else 1)
                rival = trained_against(bot_with(trick, testbed.plan), rival, testbed.coach, games)
            counts, examples = self._test(trick, rival)
            results.append((score_in(counts, places), examples))
            if margin(results[-1][0]) < 0:
                return None
        return min(results, key=lambda result: margin(result[0]))

    def _test(self, trick: Trick, rival: SavedBot | None) -> tuple[list[int], dict[str, tuple[int, tuple[int, ...]]]]:
        """On fresh seeds, to the end, and at full strength."""
        coach = self._testbed.coach
        games = coach.whole_cycles(max(_FEWEST_IN_A_TEST, min(self.games / 24, _MOST_IN_A_TEST)))
        tally = coach.tally(Bouts([trick], rival, games), games)
        return tally.totals, tally.examples

    def _exploit(
        self,
        trick: Trick,
        role: str,
        ordinary: Score | None,
        answered: Score,
        examples: dict[str, tuple[int, tuple[int, ...]]],
        result: int,
    ) -> Exploit | None:
        plan, places = self._testbed.plan, self._roles[role]
        place = next((place for place in places if f"{place} {result}" in examples), None)
        if place is None:
            return None
        number, actions = examples[f"{place} {result}"]
        example, players = Example(plan.for_game(number), number, actions), plan.game.players
        name = plan.game.seat_name(place % players)
        if result == DRAWN:
            look = len(actions), f"{name} has kept to the trick, and cannot be beaten. Step back to see it built."
        else:
            look = len(actions) // 2, f"{name} is keeping to the trick. Step on to see it win."
        seat = max((place for place in places if place < players), default=players - 1)
        words = in_words(trick, self._testbed)
        return Exploit(bot_with(trick, plan), words, role, seat, ordinary, answered, replace(example, moment=look))

    def _grown(
        self,
        scores: Scores,
        tricks: Sequence[Trick],
        singles: list[Trick],
        merit: Callable[[Trick], float],
        share: float,
    ) -> list[Trick]:
        """These, and as many as it can afford with one habit more."""
        most = self._room_in(share)
        longer = {frozenset(one): one for one in reversed([*_longer(tricks, singles)][:most])}
        return self._ranked(scores, [*tricks, *reversed(longer.values())], merit, share)

    def _room_in(self, share: float) -> int:
        """How many tricks a share of the games can sift. The first round takes half of it."""
        return int(share * self.games / 2 / max(FEWEST_EACH, self._testbed.plan.cycle))

    def _ranked(
        self, scores: Scores, tricks: list[Trick], merit: Callable[[Trick], float], share: float
    ) -> list[Trick]:
        self.tried.update(tricks)
        return scores.ranked(tricks, merit, share * self.games)

    def _gain(self, trick: Trick) -> float:
        return max(self._gain_as(role, trick) for role in self._roles) - _cost(trick)

    def _is_promising(self, trick: Trick) -> bool:
        return self._gain(trick) * sqrt(self._against_beginners.of(trick, self._everywhere).games) >= _PROMISING

    def _gain_as(self, role: str, trick: Trick) -> float:
        places = self._roles[role]
        usual = max(self._even, self._usual_in(places))
        score = self._against_beginners.of(trick, places)
        lead = (score.doubted(self._even, 0) - usual) * score.games / (score.games + _DOUBT)
        return lead / max(1 - self._even, 0.1) - _FOR_ONE_SIDE * bool(role)

    def _usual_in(self, places: Places) -> float:
        return sum(self._usual[place] for place in places) / len(places)


def _cost(trick: Trick) -> float:
    # "Never move" is plainer than "move back as far as you can", which may come to the same.
    return _FOR_A_HABIT * sum(3 if habit.stance in ("highest", "lowest") else 1 for habit in trick)


def _longer(tricks: Sequence[Trick], singles: list[Trick]) -> Iterator[Trick]:
    for habit in (one[0] for one in singles if len(one) == 1):
        for trick in tricks:
            stances = {own.stance for own in trick if own.trait == habit.trait}
            if not stances or (stances | {habit.stance}) in ({"always", "highest"}, {"always", "lowest"}):
                yield (*trick, habit)


def _roles(testbed: Testbed) -> dict[str, Places]:
    """What a trick may work for alone: an army or the like, or else one of two seats."""
    plan, roles = testbed.plan, dict[str, list[int]]()
    for number, game in enumerate(plan.seatings):
        sides = game.sides() if len(plan.seatings) > 1 else None
        for seat in range(game.players if sides or game.players == 2 else 0):
            name = sides.taken[seat]["name"] if sides else game.seat_name(seat)
            roles.setdefault(name, []).append(number * game.players + seat)
    return {**roles}


def _usual_score(run: Measures, place: int, even: float) -> float:
    players, tally = run.plan.game.players, run.tally
    arrangement, games = place - place % players, tally.games / len(run.plan.seatings)
    return (
        tally.arranged_wins[arrangement, place % players] + even * (games - tally.arranged_games[arrangement])
    ) / games
