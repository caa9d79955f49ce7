"""A sound little game, into which each option plants one flaw."""

import tinkertable as tt
from tinkertable import Judge, Options, option
from tinkertable.engine.events import EventKind
from tinkertable.engine.parts.statistics import Contest, Repertoire, Statistics

ARMS = ("stick", "spear", "axe")
HIT, MISS = 3, 4
WIELDED, WON, LOST = range(3)


class JoustOptions(Options):
    rounds: int = option(8, "Rounds", low=1, high=50)
    head_start: int = option(0, "Head start", low=-8, high=8)
    stick: float = option(0.15, "The stick's odds", low=0, high=1)
    spear: float = option(0.5, "The spear's odds", low=0, high=1)
    axe: float = option(0.5, "The axe's odds", low=0, high=1)
    margin: int = option(0, "Margin for a win", low=0, high=50)
    even_draws: bool = option(False, "An even number of hits is a draw")
    axe_allowed: bool = option(True, "The axe may be used")
    momentum: bool = option(False, "Whoever trails always misses")
    colour: int = option(0, "Colour of the tents", low=0, high=9)
    fails_at: int = option(0, "The code raises at this score", low=0, high=50)


class JoustState(tt.State):
    """Each round both knights choose an arm and may hit. The most hits win, and a tie goes on."""

    def __init__(self, game):
        super().__init__(game)
        self.hits, self.turn, self.arm, self.trailing = [game.options.head_start, 0], 0, None, None

    def legal_actions(self):
        if self.actor is None or self.actor == tt.CHANCE:
            return [] if self.actor is None else [action for action, _ in self.chance_outcomes()]
        return [0, 1, 2] if self.game.options.axe_allowed else [0, 1]

    def chance_outcomes(self):
        rules, seat = self.game.options, self.turn % 2
        odds = 0 if rules.momentum and self.trailing == seat else getattr(rules, ARMS[self.arm])
        return [(action, chance) for action, chance in ((HIT, odds), (MISS, 1 - odds)) if chance]

    def action_name(self, action):
        return (*ARMS, "hit", "miss")[action]

    def apply(self, action):
        rules, seat = self.game.options, self.turn % 2
        if action < HIT:
            self.arm, self.actor = action, tt.CHANCE
            self.emit(WIELDED, seat, action)
            return
        self.emit(WON if action == HIT else LOST, seat, self.arm)
        self.hits[seat] += action == HIT
        if rules.fails_at and self.hits[seat] == rules.fails_at:
            raise ZeroDivisionError("the herald fainted")
        self.turn, self.actor, lead = self.turn + 1, 1 - seat, self.hits[0] - self.hits[1]
        is_over = seat == 1 and self.turn >= 2 * rules.rounds
        if seat == 1:
            self.trailing = int(lead > 0) if lead else None
        if is_over and (abs(lead) < rules.margin or (rules.even_draws and sum(self.hits) % 2 == 0)):
            self.finish([], "too close")
        elif is_over and lead:
            self.finish([int(lead < 0)], "more hits")

    def view(self, seat=None):
        return {"hits": [*self.hits], "turn": self.turn}


class ByHits(Judge):
    def score(self, state, seat):
        return 1000 * (state.hits[seat] - state.hits[1 - seat])

    def is_settled(self, state):
        return state.turn % 2 == 0 and state.actor != tt.CHANCE


class Joust(tt.Game):
    name = "joust"
    state_class = JoustState
    options_class = JoustOptions
    has_chance = True
    max_decisions = 200
    judge = ByHits()
    events = (EventKind("wielded"), EventKind("won"), EventKind("lost"))

    statistics = Statistics(
        {},
        contests=[Contest("passes", "Arm", WON, LOST, ARMS)],
        repertoires=[Repertoire("Arm", "wielded", WIELDED, ARMS)],
    )


class TossOptions(Options):
    odds: float = option(0.5, "The first player's odds", low=0, high=1)


class TossState(tt.State):
    def __init__(self, game):
        super().__init__(game)
        self.actor = tt.CHANCE

    def legal_actions(self):
        return [] if self.actor is None else [0, 1]

    def chance_outcomes(self):
        return [(0, self.game.options.odds), (1, 1 - self.game.options.odds)]

    def action_name(self, action):
        return ("heads", "tails")[action]

    def apply(self, action):
        self.finish([action], "the toss")

    def view(self, seat=None):
        return {}


class Toss(tt.Game):
    """One coin, whose odds are known."""

    name = "toss"
    state_class = TossState
    options_class = TossOptions
    has_chance = True
    judge = Judge()
