"""The log's sentences."""

from collections.abc import Sequence
from itertools import groupby

from tinkertable.common.errors import counted, listed
from tinkertable.engine.events import Event
from tinkertable.engine.listener import NONE
from tinkertable.workshop.display.names import ActionNames
from tinkertable.workshop.language.trees import amount_of, key_of, with_article
from tinkertable.workshop.machine import codes, events
from tinkertable.workshop.translation.terms import Sort
from tinkertable.workshop.translation.translator import Translation

_OF_CARDS = (events.PUT, events.DREW, events.PLAYED, events.SHOWN)
_MOST_SENTENCES = 30


class Narrator:
    def __init__(self, translation: Translation, names: ActionNames, seats: Sequence[str]) -> None:
        self._book, self._notes, self._names, self._seats = translation.book, translation.notes, names, seats
        self._counters = [*self._book.counters.values()]

    def narrate(self, happened: Sequence[Event]) -> str:
        runs = groupby(
            happened[:1000],
            lambda one: (one.kind, one.seat, one.place, one.origin) if one.kind in _OF_CARDS else id(one),
        )
        told = [(some[0].kind, words) for _, run in runs if (words := self._sentence(some := [*run]))]
        is_a_decision = happened and (happened[0].kind == events.CHOSE or happened[0].kind >= len(events.KINDS))
        lead = self._lead(happened, bool(told)) if is_a_decision else []
        # The lead has named the card that was played.
        sentences = lead + [words for _, words in told[bool(lead and told and told[0][0] == events.PLAYED) :]]
        shown = [*sentences[:_MOST_SENTENCES], "And more."] if len(sentences) > _MOST_SENTENCES else sentences
        return " ".join(words[:1].upper() + words[1:] for words in shown)

    def _lead(self, happened: Sequence[Event], has_more: bool) -> list[str]:
        """The action's name, unless what follows tells all that was chosen."""
        first, names = happened[0], self._names
        if (action := names.action_for(first.amount)) is None:
            return []
        sorts = {choice.sort for choice, _ in names.chosen(first.amount)}
        is_its_own = first.kind != events.CHOSE or any(one.seat == first.seat for one in happened[1:2])
        if has_more and sorts and sorts <= {Sort.THING, Sort.CELL, Sort.KIND} and is_its_own:
            return []
        for choice, value in names.chosen(first.amount) if not action.is_named else ():
            label = self._who(value) if choice.sort is Sort.PLAYER else names.label(choice, value)
            return [f"{self._who(first.seat)} chooses {label} as the {choice.name}."]
        played = next((one.subject for one in happened if one.kind == events.PLAYED and one.subject != NONE), None)
        hidden = [choice for choice in action.choices.values() if choice.may_be_hidden and self._book.has_secrets]
        if has_more and not sorts and (played is not None or not action.is_named):
            return []
        labels = {
            choice.name: "?" if played is None or len(hidden) > 1 or choice.is_secret else self._kind(played)
            for choice in hidden
        }
        return [f"{self._who(first.seat)}: {names.with_labels(first.amount, labels).rstrip('.')}."]

    def _who(self, seat: int) -> str:
        return "nobody" if seat == NONE else self._seats[seat]

    def _kind(self, kind: int) -> str:
        return "card" if kind == NONE else self._book.kinds[kind].name

    def _thing(self, event: Event, where: str = "on") -> str:
        whose = "the" if event.seat == NONE else f"{self._who(event.seat)}'s"
        return f"{whose} {self._kind(event.subject)}" + (
            f" {where} {self._cell(event.place)}" if where and event.place != NONE else ""
        )

    def _cell(self, cell: int) -> str:
        return self._names.word_for(Sort.CELL, cell)

    def _pile(self, number: int, seat: int) -> str:
        pile = self._book.piles[number]
        whose = "the" if pile.owner == NONE else "their" if pile.owner == seat else f"{self._who(pile.owner)}'s"
        return f"{whose} {pile.name}"

    def _sentence(self, run: list[Event]) -> str:
        event, who = run[0], self._who(run[0].seat)
        match event.kind:
            case events.PLACED if event.seat == NONE:
                return f"{with_article(self._kind(event.subject))} appears on {self._cell(event.place)}."
            case events.PLACED:
                return f"{who} places {with_article(self._kind(event.subject))} on {self._cell(event.place)}."
            case events.MOVED if event.origin == NONE:
                return f"{self._thing(event, '')} comes onto {self._cell(event.place)}."
            case events.MOVED:
                return f"{self._thing(event, '')} moves from {self._cell(event.origin)} to {self._cell(event.place)}."
            case events.HIT:
                victim = self._thing(event._replace(seat=NONE, subject=event.detail))
                attacker = who if event.subject == NONE else self._thing(event._replace(place=event.origin))
                return f"{attacker} hits {victim} for {event.amount}."
            case events.HURT:
                return f"it has {event.amount} health left."
            case events.DIED:
                return f"{self._thing(event)} {'dies' if 'health' in self._book.counters else 'is taken'}."
            case events.TRANSFORMED if event.subject != NONE:
                return f"{self._thing(event)} becomes {with_article(self._kind(event.detail))}."
            case events.GIVEN:
                return f"{self._thing(event)} goes over to {self._who(event.detail)}."
            case events.SWAPPED:
                return f"{who} swaps {self._pile(event.place, event.seat)} with {self._pile(event.origin, event.seat)}."
            case events.ROLLED:
                return f"{who} rolls {event.amount}{'' if event.origin == 6 else f' on a d{event.origin}'}."
            case events.OUT if len(self._seats) > 2:
                return f"{who} is out."
            case events.PASSED:
                return f"{who} {'is done' if event.amount else 'passes'}."
            case events.SAID:
                return self._saying(event)
            case events.COUNTED | events.HIDDEN | events.REVEALED:
                return self._of_a_counter(event)
        return self._of_cards(run) if event.kind in _OF_CARDS else ""

    def _saying(self, event: Event) -> str:
        words, sorts = self._notes.sayings[event.origin]
        values = zip(sorts, (event.amount, event.detail), strict=False)
        filled = [
            self._who(value) if sort is Sort.PLAYER else self._names.word_for(sort, value) for sort, value in values
        ]
        return "".join(part for pair in zip(words, [*filled, ""], strict=True) for part in pair)

    def _of_cards(self, run: list[Event]) -> str:
        event, seen = run[0], [self._kind(one.subject) for one in run if one.subject != NONE]
        unseen = len(run) - len(seen)
        cards = listed(
            [*map(with_article, seen), *(["a card" if unseen == 1 else counted(unseen, "card")] * bool(unseen))]
        )
        cards = cards if len(run) <= 6 else counted(len(run), "card")
        who, pile = self._who(event.seat), self._pile(event.place, event.seat)
        if event.kind == events.SHOWN:
            viewers = [name for seat, name in enumerate(self._seats) if event.origin >> seat & 1]
            viewers = ["everyone"] if event.origin >> len(self._seats) else viewers or ["nobody"]
            see = "sees" if len(viewers) == 1 else "see"
            return f"{listed(viewers)} {see} {cards} in {self._pile(event.place, NONE)}."
        if event.origin < NONE or event.seat == NONE:
            return f"{cards} {'goes' if len(run) == 1 else 'go'} to {self._pile(event.place, NONE)}."
        if event.kind == events.DREW:
            is_a_hand = self._book.piles[event.place].seen_by == "owner"
            return f"{who} draws {cards}." if is_a_hand else f"{who} draws {cards} into {pile}."
        return f"{who} plays {cards}." if event.kind == events.PLAYED else f"{who} puts {cards} into {pile}."

    def _of_a_counter(self, event: Event) -> str:
        counter, who = self._counters[event.origin], self._who(event.seat)
        if key_of(counter.name) in self._book.quiet:
            return ""
        if event.seen_by == 0:
            return f"{who} has a new {counter.name}, and keeps it secret." if event.kind == events.HIDDEN else ""
        holder = self._thing(event) if counter.holder == "thing" else who
        if counter.is_a_status:
            turns = event.amount // codes.TURNS_OF_STATUS
            lasting = f" for {counted(turns, 'turn')}" if turns else ""
            return f"{holder} is {'' if event.amount else 'no longer '}{counter.name}{lasting}."
        if counter.holder == "cell":
            return f"{self._cell(event.place)} now has {amount_of(event.amount, counter.name)}."
        if counter.is_secret:
            return f"{who}'s {counter.name} is {event.amount}."
        if counter.holder == "game":
            return f"the {counter.name} is now {event.amount}."
        verb = "gains" if event.amount > event.detail else "loses"
        change = f"{verb} {amount_of(abs(event.amount - event.detail), counter.name)}"
        return f"{holder} {change}, and has {event.amount}."
