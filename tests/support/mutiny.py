"""A tiny game with all that ChessRPG lacks: a loaded die, hidden hands, changing teams and elimination.

The captain and the mate sail against the mutineer. Each is dealt a secret card. On a turn you duel an
enemy, and win if your card and the die beat their card by more than 1. The mate may defect once instead.
"""

import tinkertable as tt

DECK = range(1, 6)
DEAL, ROLL, DUEL, DEFECT = 0, 10, 20, 30
DEALT, DUELLED, DEFECTED = range(3)
MATE = 1


class MutinyOptions(tt.Options):
    lives: int = tt.option(2, "Lives", low=1, high=9)


class MutinyState(tt.State):
    def __init__(self, game):
        super().__init__(game)
        self.actor = tt.CHANCE
        self.cards = []
        self.lives = [game.options.lives] * 3
        self.teams = [0, 0, 1]
        self.turn = 0
        self.target = None

    def legal_actions(self):
        if self.actor is None:
            return []
        if len(self.cards) < 3:
            return [DEAL + card for card in DECK if card not in self.cards]
        if self.actor == tt.CHANCE:
            return [ROLL + 1, ROLL + 2, ROLL + 3]
        duels = [DUEL + seat for seat in range(3) if self.lives[seat] and self.teams[seat] != self.teams[self.turn]]
        may_defect = self.turn == MATE and self.teams[MATE] == 0 and all(self.lives)
        return [*duels, DEFECT] if may_defect else duels

    def chance_outcomes(self):
        if self.target is None:
            return super().chance_outcomes()
        return [(ROLL + 1, 1 / 2), (ROLL + 2, 1 / 3), (ROLL + 3, 1 / 6)]

    def action_name(self, action):
        return "defect" if action == DEFECT else f"{('deal', 'roll', 'duel')[action // 10]} {action % 10}"

    def seen_as(self, action, seat):
        return "deal ?" if action < ROLL and seat != len(self.cards) else self.action_name(action)

    def apply(self, action):
        if action < ROLL:
            self.emit(DEALT, len(self.cards), subject=action, seen_by=1 << len(self.cards))
            self.cards.append(action)
            self.actor = tt.CHANCE if len(self.cards) < 3 else 0
        elif action < DUEL:
            won = self.cards[self.turn] + action - ROLL > self.cards[self.target] + 1
            self.lives[self.target if won else self.turn] -= 1
            self.target = None
            self.end_turn()
        elif action < DEFECT:
            self.emit(DUELLED, self.turn)
            self.target, self.actor = action - DUEL, tt.CHANCE
        else:
            self.emit(DEFECTED, MATE)
            self.teams[MATE] = 1
            self.end_turn()

    def end_turn(self):
        standing = [seat % 3 for seat in range(self.turn + 1, self.turn + 4) if self.lives[seat % 3]]
        self.actor = self.turn = standing[0]
        if len({self.teams[seat] for seat in standing}) == 1:
            self.finish([seat for seat in range(3) if self.teams[seat] == self.teams[self.turn]], "ship taken")

    def view(self, seat=None):
        cards = [card if holder == seat else None for holder, card in enumerate(self.cards)]
        return {"cards": cards, "lives": [*self.lives], "teams": [*self.teams], "target": self.target}

    def guess(self, seat, rng):
        twin = self.clone()
        unseen = [card for card in DECK if card not in self.view(seat)["cards"]]
        rng.shuffle(unseen)
        twin.cards = [card if holder == seat else unseen.pop() for holder, card in enumerate(self.cards)]
        return twin

    def team(self, seat):
        return self.teams[seat]

    def is_out(self, seat):
        return not self.lives[seat]

    def labels(self, seat):
        return [("Starting team", "Mutineer" if seat == 2 else "Crew")]


class Mutiny(tt.Game):
    name = "mutiny"
    state_class = MutinyState
    options_class = MutinyOptions
    events = (tt.EventKind("deal"), tt.EventKind("duel"), tt.EventKind("defect", ability="The mate defected"))
    players = 3
    action_space = DEFECT + 1
    has_chance = has_secrets = True

    def seat_name(self, seat):
        return ("Captain", "Mate", "Mutineer")[seat]

    def narrate(self, events):
        if events and events[0].kind == DEALT:
            card = "a card" if events[0].subject < 0 else f"a {events[0].subject}"
            return f"The {self.seat_name(events[0].seat).lower()} is dealt {card}."
        return ""
