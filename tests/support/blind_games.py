"""Games in which a search goes wrong if it lets any seat act on what that seat has not seen."""

import tinkertable as tt

SAFE, BLIND, HIDE, NAME, ROLL = 0, 1, 2, 5, 8


class CupsState(tt.State):
    """Seat 0 takes a roll of a four-sided die, or has a pea hidden under one of three cups for someone to find."""

    def __init__(self, game):
        super().__init__(game)
        self.way = self.pea = None

    def legal_actions(self):
        if self.outcome:
            return []
        if self.way is None:
            return [SAFE, BLIND]
        first, count = (ROLL, 4) if self.way == SAFE else (HIDE, 3) if self.pea is None else (NAME, 3)
        return [*range(first, first + count)]

    def action_name(self, action):
        if action < HIDE:
            return ("die", "cups")[action]
        word, first = ("hide", HIDE) if action < NAME else ("name", NAME) if action < ROLL else ("roll", ROLL)
        return f"{word} {action - first + 1}"

    def seen_as(self, action, seat):
        is_hidden = HIDE <= action < NAME and seat not in (self.game.hider, *self.game.told)
        return "hide ?" if is_hidden else self.action_name(action)

    def apply(self, action):
        game = self.game
        if action < HIDE:
            self.way, self.actor = action, tt.CHANCE if action == SAFE else game.hider
        elif action < NAME:
            self.pea, self.actor = action - HIDE, game.seeker
        elif action < ROLL:
            self.finish([game.seeker if action - NAME == self.pea else 1 - game.seeker], "the cups")
        else:
            self.finish([0 if action - ROLL < game.winning_faces else 1], "the die")

    def knows(self, seat):
        return seat in (self.game.hider, *self.game.told, *self.game.shown)

    def view(self, seat=None):
        return {"way": self.way, "hidden": self.pea is not None, "pea": self.pea if self.knows(seat) else None}

    def guess(self, seat, rng):
        twin = self.clone()
        if self.pea is not None and not self.knows(seat):
            twin.pea = rng.below(3)
        return twin


class Cups(tt.Game):
    name, state_class, action_space = "cups", CupsState, ROLL + 4
    has_chance = has_secrets = True
    hider, seeker, winning_faces = tt.CHANCE, 0, 3
    #: Seats that see the pea being hidden, and seats that only find it in their view.
    told, shown = (), ()


class ToldCups(Cups):
    name, told = "told_cups", (0,)


class ShownCups(Cups):
    name, shown = "shown_cups", (0,)


class RivalHides(Cups):
    name, hider = "rival_hides", 1


class RivalSeeks(Cups):
    name, hider, seeker, winning_faces = "rival_seeks", 0, 1, 1


class RivalSeeksADeal(Cups):
    name, seeker, winning_faces = "rival_seeks_a_deal", 1, 1


class RivalIsShown(Cups):
    name, seeker, shown, winning_faces = "rival_is_shown", 1, (1,), 1
