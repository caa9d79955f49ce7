"""Units from a table that can be edited, a ledger that follows them, and a log in words."""

import tinkertable as tt

#: The actions 1 to 6 are the die's faces. HIRE plus a row of the table hires that unit.
DONE, HIRE = 7, 8
HIRED, STRUCK = range(2)


class Unit(tt.Row):
    name: str = tt.column("Name")
    cost: int = tt.column("Cost", low=1, high=99)
    damage: int = tt.column("Damage", low=0, high=99)
    hits_on: int = tt.option(4, "Hits on", "The lowest roll that hits.", low=1, high=6)


UNITS = (
    Unit(name="Slinger", cost=1, damage=2),
    Unit(name="Spearman", cost=2, damage=3, hits_on=3),
    Unit(name="Giant", cost=3, damage=14),
)


class WarbandRules(tt.Options):
    coins: int = tt.option(9, "Coins", low=1, high=30)
    units: tuple[Unit, ...] = tt.option(UNITS, "Units")


class WarbandState(tt.State):
    def __init__(self, game):
        super().__init__(game)
        self.coins, self.bands, self.damage = [game.options.coins] * 2, [[], []], [0, 0]

    def legal_actions(self):
        if self.actor in (tt.CHANCE, None):
            return [] if self.outcome else [1, 2, 3, 4, 5, 6]
        units = enumerate(self.game.options.units)
        return [HIRE + row for row, unit in units if unit.cost <= self.coins[self.actor]] or [DONE]

    def action_name(self, action):
        if action < HIRE:
            return "done" if action == DONE else f"roll {action}"
        return f"hire {self.game.options.units[action - HIRE].name}"

    def apply(self, action):
        if action >= HIRE:
            cost = self.game.options.units[action - HIRE].cost
            self.coins[self.actor] -= cost
            self.bands[self.actor].append(action - HIRE)
            self.emit(HIRED, self.actor, subject=action - HIRE, amount=cost)
        elif action == DONE:
            self.actor = 1 if self.actor == 0 else tt.CHANCE
        else:
            self.strike(0 if self.bands[0] else 1, action)
        if self.actor == tt.CHANCE and self.bands == [[], []]:
            self.finish([seat for seat in (0, 1) if self.damage[seat] > self.damage[1 - seat]], "all have struck")

    def strike(self, seat, face):
        unit = self.game.options.units[row := self.bands[seat].pop()]
        damage = unit.damage if face >= unit.hits_on else 0
        self.damage[seat] += damage
        self.emit(STRUCK, seat, subject=row, amount=damage)

    def view(self, seat=None):
        bands = [[self.game.options.units[row].name for row in band] for band in self.bands]
        return {"coins": list(self.coins), "bands": bands, "damage": list(self.damage)}


class Warband(tt.Game):
    """Each player in turn spends {coins} coins on units. Every unit then rolls once to hit. The most damage wins."""

    name = "warband"
    summary = "Hire a band, and let it strike."
    state_class = WarbandState
    options_class = WarbandRules
    action_space = HIRE + Unit.most_rows
    has_chance = True
    events = (tt.EventKind("hired"), tt.EventKind("struck"))

    def ledgers(self):
        names = [unit.name for unit in self.options.units]
        return [tt.Ledger("Unit", "hired", "damage", "coin", bought=HIRED, earned=STRUCK, names=names)]

    def narrate(self, events):
        return " ".join(map(self.sentence, events))

    def sentence(self, event):
        who, unit = self.seat_name(event.seat), self.options.units[event.subject].name
        if event.kind == HIRED:
            return f"{who} hires a {unit}."
        return f"{who}'s {unit} " + (f"deals {event.amount}." if event.amount else "misses.")
