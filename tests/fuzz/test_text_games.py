"""The language, from text to play. A mangled game is refused with its line, or else plays without a fault."""

import random

import pytest

from support.effort import TIMES
from support.text_games import TRIALS, random_game
from tinkertable.engine.history import History
from tinkertable.engine.rng import Rng
from tinkertable.workshop.files import TEMPLATES, template
from tinkertable.workshop.game import game_in_text
from tinkertable.workshop.language.problems import InvalidRules
from tinkertable.workshop.language.script import script_of
from tinkertable.workshop.language.sentences import WORD

TEXTS = [*map(template, TEMPLATES), *(file.read_text(encoding="utf-8") for file in sorted(TRIALS.iterdir()))]
LINES = [line for text in TEXTS for line in text.splitlines()]
WORDS = [*(word for line in LINES for word in WORD.findall(line)), "0", "-1", "999999999", "<b>", "{it}", "٣", "²"]


def mangled(text, dice):
    """Mostly by putting one of its own phrases for another, which gets past the parser."""
    lines, script = text.splitlines(), script_of(text)
    read = [line for rule in script.rules for line in rule.walk()]
    phrases = [f"({node})" for line in read for node in line.node.walk() if node is not line.node]
    for _ in range(dice.choice((1, 1, 2))):
        at, way = dice.randrange(len(lines)), dice.random()
        indent, words = lines[at][: len(lines[at]) - len(lines[at].lstrip())], WORD.findall(lines[at])
        if way < 0.45:
            line = dice.choice(read)
            old = str(dice.choice([*line.node.walk()][1:] or [line.node]))
            lines[line.number - 1] = lines[line.number - 1].replace(
                line.text, str(line.node).replace(old, dice.choice(phrases), 1)
            )
        elif way < 0.6 and words:
            words[dice.randrange(len(words))] = dice.choice(WORDS)
            lines[at] = indent + " ".join(words)
        elif way < 0.85:
            lines.insert(at, indent + dice.choice(lines if way < 0.75 else LINES).strip())
        else:
            lines[at] = ""
    return "\n".join(lines)


def play(game, seed):
    history = History(game)
    game.rules_text(), game.kit()
    for state in random_game(game, seed, most=6):
        seat = max(state.actor or 0, 0)
        game.draw(state.view(seat), seat), state.guess(None, Rng(0)).key()
        for action in state.legal_actions()[:3]:
            assert state.seen_as(action, None)
            assert state.actor < 0 or game.gestures(state, action)
        if game.judge and state.actor is not None:
            game.judge.score(state, seat)
    while history.actor is not None and len(history.steps) < 40:
        history.play(history.state.action_name(history.state.legal_actions()[-1]))
        game.animation.cues(history.steps[-1].events)
    history.log(0)


@pytest.mark.parametrize("number", range(len(TEXTS)))
def test_a_mangled_game_is_refused_or_plays(number, may_refuse):
    for seed in range(25 * TIMES):
        text = mangled(TEXTS[number], random.Random(seed))
        try:
            with may_refuse(InvalidRules):
                play(game_in_text(text)(), seed)
        except Exception as error:
            error.add_note(str([line for line in text.splitlines() if line not in TEXTS[number].splitlines()]))
            raise
