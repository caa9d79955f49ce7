"""Every phrase of the language. The parser, its error messages and the editor's menus are all made from this table.

A form is words and holes. A hole names what goes in it, and after a colon how tightly it binds, if that is unusual.
What is in square brackets may be left out.
"""

import re
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from propcache import cached_property

#: From the loosest to the tightest.
LEVELS = ("value", "or", "and", "not", "list", "sum", "product", "amount", "filter", "noun", "owned", "words", "word")
#: The holes that take a single token, and not a phrase.
TOKENS = {"new": "NEW", "name": "NAME", "column": "NAME", "direction": "NAME", "text": "TEXT", "names": "names"}
_USUAL_LEVELS = {"number": "sum", "counter": "noun", "pile": "noun", "who": "filter", "place": "place"}


class Hole(NamedTuple):
    #: Such as "pieces", "cells" or "condition".
    role: str
    level: str


@dataclass(frozen=True)
class Phrase:
    name: str
    #: "rule" for a line at the left edge, "step" for one inside a block, "place", or one of the LEVELS.
    level: str
    form: str
    #: What it stands for, as a hole's role. For a line, its heading in the menus.
    gives: str
    #: Other lines go under it.
    is_a_block: bool = False

    @cached_property
    def holes(self) -> list[Hole]:
        found = re.findall(r"\{(\w+):?(\w*)\}", self.form)
        return [Hole(role, level or TOKENS.get(role) or _USUAL_LEVELS.get(role, "value")) for role, level in found]

    @cached_property
    def wordings(self) -> list[list[str | int]]:
        """Each way to write it, with and without its optional parts: runs of words, and the numbers of holes."""
        numbers = iter(range(len(self.holes)))
        pieces = re.split(r"[\[\]]", re.sub(r"\{.*?\}", lambda _: f"{{{next(numbers)}}}", self.form))
        ways = product(*([piece, ""] if place % 2 else [piece] for place, piece in enumerate(pieces)))
        cut = (re.split(r"\{(\d)\}", "".join(way)) for way in ways)
        return [[int(part) if at % 2 else part.strip() for at, part in enumerate(one) if part.strip()] for one in cut]


def _lines(level: str, heading: str, **forms: str) -> list[Phrase]:
    return [Phrase(name, level, form.removesuffix(":"), heading, form.endswith(":")) for name, form in forms.items()]


def _parts(level: str, gives: str, **forms: str) -> list[Phrase]:
    return [Phrase(name, level, form, gives) for name, form in forms.items()]


_RULES = [
    *_lines(
        "rule",
        "The game",
        title="game {text}",
        about="about {text}",
        players="{number:word} [to {number:word}] players",
        teams="{number:word} teams",
        sides="sides {names}",
        picture="picture of {kind:words} is {text}",
    ),
    *_lines(
        "rule",
        "The board",
        squares="board of {number:word} by {number:word} squares",
        squares_apart="board of {number:word} by {number:word} squares with no diagonals",
        hexagon="board of {number:word} hexagons to a side",
        rhombus="board of {number:word} by {number:word} hexagons",
        track="track of {number:word} cells",
        loop="loop of {number:word} cells",
        share="pieces can share cells",
        keep_apart="pieces cannot share cells",
        leave_out="leave out {cells}",
        mark="mark {cells} as {new}",
        link="link {cells:word} to {cells:word}",
        unlink="unlink {cells:word} from {cells:word}",
        each_starts="each player starts with a {kind:words} on {cells}",
        starts="{who:words} starts with a {kind:words} on {cells}",
    ),
    *_lines(
        "rule",
        "Counters and piles",
        player_counter="each player has {number:word} {new}",
        team_counter="each team has {number:word} {new}",
        thing_counter="each piece has {number:word} {new}",
        cell_counter="each cell has {number:word} {new}",
        game_counter="the game has {number:word} {new}",
        secret="each player has a secret {new}",
        hand="each player has a pile called {new}, seen by its owner",
        own_open_pile="each player has a pile called {new}, seen by everyone",
        own_deck="each player has a pile called {new}, seen by nobody",
        open_pile="the game has a pile called {new}, seen by everyone",
        deck="the game has a pile called {new}, seen by nobody",
        holds="{pile:words} holds {kinds}",
        thing_statuses="pieces can be {names}",
        player_statuses="players can be {names}",
        quiet="keep quiet about {names}",
    ),
    *_lines(
        "rule",
        "Words of your own",
        define="let {new} be {value} [from {number:word} to {number:word}]",
        define_for="let {new} of a {new} be {value}",
        procedure="to {new} [with a {new}]:",
        bonus="{pieces:filter} get + {number:word} {column} [while {condition}]",
        penalty="{pieces:filter} get - {number:word} {column} [while {condition}]",
    ),
    *_lines("rule", "Play", set_up="set up:", turn="turn:", action="action {new} [, called {text}]:"),
    *_lines(
        "rule",
        "Triggers",
        turn_starts="when a turn starts:",
        turn_ends="when a turn ends:",
        lands="when {pieces:filter} lands:",
        attacked="when {pieces:filter} is attacked:",
        kills="when {pieces:filter} kills:",
        dies="when {pieces:filter} dies:",
        played="when {pieces:filter} is played:",
    ),
    *_lines(
        "rule",
        "Endings",
        wins_when="{who} wins when {condition} [because {text}]",
        loses_when="{who} loses when {condition} [because {text}]",
        drawn_when="the game is drawn when {condition} [because {text}]",
        stuck_passes="a player who cannot act passes",
        stuck_loses="a player who cannot act loses",
        stuck_wins="a player who cannot act wins",
        stuck_draws="a player who cannot act draws the game",
    ),
]
_STEPS = [
    *_lines(
        "step",
        "Choices",
        choose="[{who}] choose a {new} from {value} [to {number}]",
        may_choose="{who} may choose a {new} from {value} [to {number}]",
        choose_one="[{who}] choose one:",
        option="option {new} [, called {text}]:",
        pick="pick a {new} from {value} at random",
        only_if="only if {condition} [, otherwise {text}]",
        pay="pay {number} from {counter}",
    ),
    *_lines(
        "step",
        "Pieces",
        place="place a {kind:owned} on {cells} [for {who}]",
        move="move {pieces} to {cells}",
        push="push {pieces} away from {cells} by {number}",
        hits="{pieces:filter} hits {pieces} for {number}",
        heals="{pieces:filter} heals {number}",
        remove="remove {pieces}",
        becomes="{pieces:filter} becomes {kind:owned} [for {number:owned} turns]",
        no_longer="{pieces:filter} is no longer {name}",
        give="give {pieces} to {who}",
        swap="swap {pieces} with {pieces}",
    ),
    *_lines(
        "step",
        "Cards",
        draw="draw [{number:owned}] card from {pile} into {pile}",
        put="put {pieces} into {pile}",
        play="play {pieces} into {pile}",
        create="create a {kind:owned} in {pile}",
        reveal="reveal {pieces}",
        show="show {pieces} to {who}",
    ),
    *_lines(
        "step",
        "Counters",
        let="let {new} be {value}",
        set="set {counter} to {value}",
        add="add {number} to {counter}",
        subtract="subtract {number} from {counter}",
    ),
    *_lines(
        "step",
        "The order of play",
        if_="if {condition}:",
        otherwise_if="otherwise if {condition}:",
        otherwise="otherwise:",
        repeat="repeat {number} times:",
        repeat_until="repeat until {condition}:",
        for_each="for each {new} in {value}:",
        each_player="each player in turn:",
        take="take [{number:owned}] action [from {names}]",
        take_up_to="take up to {number:owned} actions [from {names}]",
        keep_taking="keep taking actions [from {names}]",
        end_turn="end the turn",
        another_turn="take another turn",
        goes_next="give the next turn to {who}",
        do="do {name} [with {value}]",
        stop="stop",
        say="say {text}",
    ),
    *_lines(
        "step",
        "Endings",
        wins="{who} wins [because {text}]",
        loses="{who} loses [because {text}]",
        drawn="the game is drawn [because {text}]",
    ),
]
_VALUES = [
    *_parts("value", "value", provided="{value:or} if {condition:or} [else {value}]"),
    *_parts("value", "value", unless="{value:or} unless {condition:or}"),
    *_parts("or", "condition", or_="{condition:or} or {condition:and}"),
    *_parts("and", "condition", and_="{condition:and} and {condition:not}"),
    *_parts(
        "not",
        "condition",
        not_="not {condition:not}",
        there_is="there is {value:list}",
        there_is_no="there is no {value:list}",
        is_="{value:list} is {value:list}",
        is_not="{value:list} is not {value:list}",
        at_least="{number:list} is at least {number}",
        at_most="{number:list} is at most {number}",
        more="{number:list} is more than {number}",
        less="{number:list} is less than {number}",
        has="{value:list} has {value:list}",
        has_no="{value:list} has no {value:list}",
    ),
    *_parts("list", "group", comma="{group:list} , {group:sum}"),
    *_parts("sum", "number", plus="{number} + {number:product}", minus="{number} - {number:product}"),
    *_parts("product", "number", times="{number:product} * {number:amount}", over="{number:product} / {number:amount}"),
    *_parts(
        "amount",
        "number",
        negative="- {number:amount}",
        count="the number of {group:filter}",
        total="the total {column} of {group:filter}",
        highest="the highest {column} of {group:filter}",
        lowest="the lowest {column} of {group:filter}",
        half="half of {number:amount}",
        remainder="the remainder of {number:noun} / {number:noun}",
        larger="the larger of {number:noun} and {number:noun}",
        smaller="the smaller of {number:noun} and {number:noun}",
        roll="a roll of {number:noun}",
        distance="the distance from {cells:noun} to {cells:noun}",
        line="the longest line of {cells:filter} [through {cells:noun}]",
        group="the largest group of {cells:filter}",
    ),
    *_parts(
        "filter",
        "group",
        narrowed="{group:filter} {place}",
        narrowed_not="{group:filter} not {place}",
        that_is="{group:filter} that is {group:noun}",
        that_is_not="{group:filter} that is not {group:noun}",
        except_="{group:filter} except {group:noun}",
        where="{group:filter} where {condition:or}",
        most="{group:filter} with the most {number}",
        least="{group:filter} with the least {number}",
        joined="{cells:filter} joined to {cells:noun}",
        made_by="{group:filter} made by {pieces:noun}",
    ),
    *_parts(
        "place",
        "place",
        on="on {cells:noun}",
        in_="in {pile}",
        next_to="next to {cells:noun}",
        within="within {number:owned} of {cells:noun}",
        walk="within {number:owned} steps of {cells:noun}",
        sight="in sight of {cells:noun}",
        on_the_line="on the line from {cells:word} to {cells:word}",
        between="between {cells:word} and {cells:word}",
    ),
    *_parts("noun", "value", of="the {column} of {value:noun}"),
    *_parts("noun", "group", steps="{number:owned} steps {direction} from {cells:noun}"),
    *_parts("owned", "value", your="your {value:words}", its="its {column}", own="{value:owned} 's {column}"),
    *_parts("words", "group", words="{group:words} {group:word}"),
]
PHRASES = {phrase.name: phrase for phrase in (*_RULES, *_STEPS, *_VALUES)}
#: The steps that let a player take actions.
TAKES = ("take", "take_up_to", "keep_taking")

#: The names that every game has.
BUILT_IN_NAMES = (
    *("you", "it", "yes", "no", "pieces", "friends", "enemies", "players", "everyone", "rivals", "allies"),
    *("next player", "previous player", "current player", "turn number", "round number", "quiet turns"),
    "idle turns",
    *("cells", "board", "empty", "occupied", "edge", "corner", "first row", "last row", "home half"),
    *("first cell", "last cell", "kinds", "cards"),
)
PROPERTIES = ("kind", "owner", "cell", "row", "column", "piece", "team")
DIRECTIONS = (
    *("forward", "back", "left", "right", "sideways", "straight", "diagonally", "any way"),
    *("diagonally forward", "diagonally back", "forward left", "forward right", "back left", "back right"),
    *("north", "south", "east", "west"),
)
