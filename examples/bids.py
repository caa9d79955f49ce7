"""A card game with hidden hands: `view`, `seen_as`, `seen_by` and `guess` keep them secret."""

import tinkertable as tt
from tinkertable import draw

#: An action is a card to play, or DEAL plus a card for chance to deal.
DEAL = 100


class BidsRules(tt.Options):
    hand: int = tt.option(5, "Cards in a hand", low=1, high=9)
    aside: int = tt.option(4, "Cards set aside", "Nobody sees them.", low=0, high=20)


class BidsState(tt.State):
    def __init__(self, game):
        super().__init__(game)
        self.actor = tt.CHANCE
        self.hands, self.played, self.points = [[], []], [], [0, 0]

    def dealt_to(self):
        return int(len(self.hands[0]) == self.game.options.hand)

    def dealt(self):
        return self.hands[0] + self.hands[1] + self.played

    def legal_actions(self):
        if self.actor == tt.CHANCE:
            return [DEAL + card for card in self.game.deck if card not in self.dealt()]
        return [] if self.outcome else list(self.hands[self.actor])

    def action_name(self, action):
        return f"deal {action - DEAL}" if action > DEAL else f"play {action}"

    def seen_as(self, action, seat):
        return "deal ?" if action > DEAL and seat != self.dealt_to() else self.action_name(action)

    def apply(self, action):
        if action > DEAL:
            seat = self.dealt_to()
            self.hands[seat] = sorted([*self.hands[seat], action - DEAL])
            self.emit(0, seat, subject=action - DEAL, seen_by=1 << seat)
            self.actor = 0 if len(self.hands[1]) == self.game.options.hand else tt.CHANCE
            return
        self.hands[self.actor].remove(action)
        self.played.append(action)
        if len(self.played) % 2 or action < self.played[-2]:
            self.actor = 1 - self.actor
        if len(self.played) % 2 == 0:
            self.points[self.actor] += min(self.played[-2:])
        if self.hands == [[], []]:
            best = [seat for seat in (0, 1) if self.points[seat] > self.points[1 - seat]]
            self.finish(best, "more points" if best else "equal points")

    def view(self, seat=None):
        hands = [[card if holder == seat else None for card in hand] for holder, hand in enumerate(self.hands)]
        return {"hands": hands, "played": list(self.played), "points": list(self.points)}

    def guess(self, seat, rng):
        """The same position as far as this seat can tell, with the other cards dealt anew."""
        twin, known = self.clone(), self.played + ([] if seat is None else self.hands[seat])
        unseen = [card for card in self.game.deck if card not in known]
        rng.shuffle(unseen)
        for holder in {0, 1} - {seat}:
            twin.hands[holder] = sorted(unseen.pop() for _ in self.hands[holder])
        return twin


class Bids(tt.Game):
    """The cards are numbered from 1. Each player is dealt {hand}, and {aside} stay unseen.

    One leads a card, and the other answers. Whoever played the higher card **scores the lower one**, and leads next.
    When the hands are empty, the most points win.
    """

    name = "bids"
    summary = "Win tricks, but only the beaten card scores."
    state_class = BidsState
    options_class = BidsRules
    action_space = 2 * DEAL
    has_chance = has_secrets = True
    events = (tt.EventKind("dealt"),)
    invariants = {"no card is in two places": lambda state: len(set(state.dealt())) == len(state.dealt())}

    @property
    def deck(self):
        return range(1, 2 * self.options.hand + self.options.aside + 1)

    def narrate(self, events):
        # For the other seat, the event comes without its subject.
        cards = [
            (event.seat, f"the {event.subject}" if event.subject > 0 else "a card")
            for event in events
            if event.kind == 0
        ]
        return " ".join(f"{self.seat_name(seat)} is dealt {card}." for seat, card in cards)

    def draw(self, view, facing):
        def hand(seat):
            cards = [draw.card(card, id=str(card)) if card else draw.card_back() for card in view["hands"][seat]]
            return {f"{self.seat_name(seat)}: {view['points'][seat]} points": cards}

        trick = view["played"][-1:] if len(view["played"]) % 2 else view["played"][-2:]
        middle = {"Led" if len(trick) == 1 else "The last trick": [draw.card(card) for card in trick]}
        return draw.tabletop(hand(1 - facing) | middle | hand(facing))

    def gestures(self, guess, action):
        return [draw.Gesture((str(action),))]

    def kit(self):
        return [draw.Cutouts("Cards", [draw.card(card).picture() for card in self.deck], 2.25)]
