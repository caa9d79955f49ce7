"""Ten games of different kinds. With `flaw` on, a simple trick breaks each, in a way that its judge does not see."""

import tinkertable as tt

DIE = [f"roll {face}" for face in range(1, 7)]


class Flaw(tt.Options):
    flaw: bool = tt.option(True, "The flaw")


class Plain(tt.State):
    """Plays by names. `points` are what the judge sees, and `bonus` is added at the end."""

    def __init__(self, game):
        super().__init__(game)
        self.turn = self.clock = self.die = 0
        self.points, self.marks = [0] * game.players, [0] * game.players
        self.actor = tt.CHANCE if game.rolls_each_turn else 0

    @property
    def flaw(self):
        return self.game.options.flaw

    def legal_actions(self):
        names = [] if self.outcome else DIE if self.actor == tt.CHANCE else self.choices()
        return [self.game.names.index(name) for name in names]

    def choices(self):
        return self.game.names[len(DIE) :]

    def action_name(self, action):
        return self.game.names[action]

    def apply(self, action):
        if action < len(DIE):
            self.rolled(action + 1)
        else:
            self.do(self.game.names[action], self.turn)

    def rolled(self, face):
        self.die, self.actor = face, self.turn

    def bonus(self, seat):
        return 0

    def end_turn(self):
        self.clock += 1
        self.turn = self.clock % self.game.players
        self.actor = tt.CHANCE if self.game.rolls_each_turn else self.turn
        if self.clock == self.game.turns:
            totals = [points + self.bonus(seat) for seat, points in enumerate(self.points)]
            best = [seat for seat, total in enumerate(totals) if total == max(totals)]
            self.finish(best if len(best) == 1 else [], "time")

    def view(self, seat=None):
        return {"points": list(self.points), "marks": list(self.marks), "die": self.die, "clock": self.clock}


class ByPoints(tt.Judge):
    def score(self, state, seat):
        return 100 * (state.points[seat] - max(state.points[:seat] + state.points[seat + 1 :]))


class Planted(tt.Game):
    options_class, has_chance, judge = Flaw, True, ByPoints()
    rolls_each_turn, turns = True, 16


COSTS, BEATS = {"Pike": 1, "Horse": 2, "Ram": 3}, {"Pike": "Horse", "Horse": "Ram", "Ram": "Pike"}


class MusterState(Plain):
    def __init__(self, game):
        super().__init__(game)
        self.coins, self.last = [30, 30], ""

    def do(self, name, me):
        unit = name.removeprefix("buy ")
        self.coins[me] -= COSTS[unit]
        self.points[me] += 2 * (BEATS[unit] == self.last) + 2 * (self.die % 3 == COSTS[unit] % 3)
        self.marks[me] += unit == "Ram"
        self.last = unit
        self.end_turn()

    def bonus(self, seat):
        return 4 * self.marks[seat] * self.flaw

    def view(self, seat=None):
        return super().view(seat) | {"coins": list(self.coins), "last": self.last}


class Muster(Planted):
    """Buying. The flaw is that a Ram is far too good."""

    name, state_class, names = "muster", MusterState, (*DIE, *(f"buy {unit}" for unit in COSTS))


class OrchardState(Plain):
    def do(self, name, me):
        self.points[me] += self.die if name == "sell" else 3
        self.marks[me] += name == "plant"
        self.end_turn()

    def bonus(self, seat):
        return self.marks[seat] ** 2 * self.flaw


class Orchard(Planted):
    """An economy. The flaw is that trees compound."""

    name, state_class, names = "orchard", OrchardState, (*DIE, "sell", "plant")
    turns = 10


class AuctionState(Plain):
    """`marks` are coins spent, and each costs a point."""

    def do(self, name, me):
        bid = int(name.removeprefix("bid "))
        if bid > self.die // 2:
            self.points[me] += self.die + bid // 2 - bid
            self.marks[me] += bid
        self.end_turn()

    def bonus(self, seat):
        return max(0, self.marks[seat] - 24) * self.flaw


class Auction(Planted):
    """Bidding. The flaw is that debts past a purse of 24 are forgiven."""

    name, state_class, names = "auction", AuctionState, (*DIE, *(f"bid {coins}" for coins in range(13)))


class DareState(Plain):
    def do(self, name, me):
        if name == "roll":
            self.actor = tt.CHANCE
        else:
            self.die = 0
            self.end_turn()

    def rolled(self, face):
        """`die` is the pot, which counts until it is lost."""
        if face <= 2:
            self.points[self.turn] -= self.die
            self.marks[self.turn] += 1
            self.do("bank", self.turn)
        else:
            self.points[self.turn] += face
            self.die, self.actor = self.die + face, self.turn

    def bonus(self, seat):
        return 99 * self.marks[seat] * self.flaw


class Dare(Planted):
    """Pushing your luck. The flaw is the consolation for going bust."""

    name, state_class, names = "dare", DareState, (*DIE, "roll", "bank")
    rolls_each_turn, turns = False, 12


SQUARES = [f"{file}{rank}" for rank in range(1, 7) for file in "abcd"]
STEPS = {
    f"{SQUARES[one]}-{SQUARES[other]}": (one, other)
    for one in range(24)
    for other in range(24)
    if max(abs(one % 4 - other % 4), abs(one // 4 - other // 4)) == 1
}


class ChargeState(Plain):
    def __init__(self, game):
        super().__init__(game)
        self.board = [0] * 4 + [None] * 16 + [1] * 4
        self.safe = None

    def choices(self):
        steps = [(name, other) for name, (one, other) in STEPS.items() if self.board[one] == self.turn]
        return [name for name, other in steps if self.board[other] != self.turn and other != self.safe]

    def do(self, name, me):
        one, other = STEPS[name]
        self.points[me] += self.board[other] is not None
        self.board[one], self.board[other] = None, me
        self.safe = other if self.flaw else None
        self.marks[me] = max(self.marks[me], 5 - other // 4 if me else other // 4)
        self.end_turn()
        if self.points[me] == 4:
            self.finish([me], "all taken")

    def bonus(self, seat):
        return 3 * self.marks[seat]

    def view(self, seat=None):
        return {"board": list(self.board), "clock": self.clock, "safe": self.safe}


class Charge(Planted):
    """A board, on which the furthest rank reached scores. The flaw is that the piece which moved last is safe."""

    name, state_class, names = "charge", ChargeState, (*DIE, *STEPS)
    rolls_each_turn, turns, has_chance = False, 8, False


class MisereState(Plain):
    """The die is a card that only its player sees."""

    def do(self, name, me):
        self.points[me] += self.die if name == "play" else 3
        self.marks[me] += name == "play"
        self.die = 0
        self.end_turn()

    def bonus(self, seat):
        return 50 * (self.flaw and not self.marks[seat])

    def seen_as(self, action, seat):
        return "roll ?" if action < len(DIE) and seat != self.turn else self.action_name(action)

    def view(self, seat=None):
        return super().view(seat) | {"die": self.die if seat == self.turn else 0}

    def guess(self, seat, rng):
        twin = self.clone()
        if self.die and seat != self.turn:
            twin.die = 1 + rng.below(6)
        return twin


class Misere(Planted):
    """Hidden cards, and no judge. The flaw is the prize for never playing one."""

    name, state_class, names = "misere", MisereState, (*DIE, "play", "fold")
    has_secrets, judge, turns = True, None, 14


class HideState(Plain):
    """A mark is cover, which lasts until the seat's next turn."""

    def choices(self):
        return ["jab", "swing", *["hide"] * (self.flaw or not self.marks[self.turn])]

    def do(self, name, me):
        self.marks[me] = int(name == "hide")
        if name != "hide" and not (self.marks[1 - me] and self.flaw):
            self.points[me] += (3 if name == "jab" else self.die) - self.marks[1 - me]
        self.end_turn()
        if self.points[me] >= 20:
            self.finish([me], "beaten")
        elif self.outcome:
            self.finish([], "time")


class Hide(Planted):
    """A duel. The flaw is that a fighter can hide for ever, and draw."""

    name, state_class, names, turns = "hide", HideState, (*DIE, "jab", "swing", "hide"), 40


class CourtState(Plain):
    def do(self, name, me):
        if name == "steal":
            self.points[(me + 1) % 3] -= 1
            self.marks[me] += 1
        self.points[me] += {"steal": self.die, "work": 4, "gamble": 6 - self.die}[name]
        self.end_turn()

    def bonus(self, seat):
        return 20 * (self.flaw and not self.marks[seat])


class Court(Planted):
    """For three. The flaw is the reward for a clean name."""

    name, state_class, names = "court", CourtState, (*DIE, "steal", "work", "gamble")
    players, turns = 3, 24


class MonkState(Plain):
    def __init__(self, game):
        super().__init__(game)
        self.morning = ""

    def choices(self):
        return ["fast", "feast"] if self.morning else ["pray", "work"]

    def do(self, name, me):
        self.points[me] += {"pray": 2, "work": self.die, "fast": 2, "feast": 7 - self.die}[name]
        self.marks[me] += (self.morning, name) == ("pray", "fast")
        self.morning = "" if self.morning else name
        if not self.morning:
            self.end_turn()

    def bonus(self, seat):
        return 99 * (self.flaw and self.marks[seat] >= 5)

    def view(self, seat=None):
        return super().view(seat) | {"morning": self.morning}


class Monk(Planted):
    """Two choices a turn. The flaw takes both praying and fasting, and either alone does harm."""

    name, state_class, names, turns = "monk", MonkState, (*DIE, "pray", "work", "fast", "feast"), 12


class CursesState(Plain):
    def choices(self):
        return [f"card {(self.die * 5 + self.clock + step) % 24}" for step in (0, 1, 2)]

    def do(self, name, me):
        card = int(name.removeprefix("card "))
        self.points[me] += card * 7 % 5
        if card % 3 == 1:
            self.marks[me] += 1
            self.emit(0, me)
        self.end_turn()

    def bonus(self, seat):
        return 5 * self.marks[seat] * self.flaw


class Curses(Planted):
    """Cards whose names say nothing, so that only an event marks them. The flaw is that curses add up."""

    name, state_class, names = "curses", CursesState, (*DIE, *(f"card {number}" for number in range(24)))
    events = (tt.EventKind("curse"),)


#: Each with words that its exploit's sentence must have.
PLANTED = {
    Muster: ["buy Ram"],
    Orchard: ["always choose “plant”"],
    Auction: ["highest", "bid"],
    Dare: ["always choose “roll”"],
    Charge: ["forward"],
    Misere: ["always choose “fold”"],
    Hide: ["draw", "hide"],
    Court: ["never choose “steal”"],
    Monk: ["pray", "fast"],
    Curses: ["curse"],
}
