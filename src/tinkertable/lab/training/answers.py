"""Training a bot further, against one rival alone."""

from tinkertable.bots.saved import SavedBot, Style
from tinkertable.bots.strategies import in_full
from tinkertable.lab.training.coach import Coach
from tinkertable.lab.training.drills import Exploration, weights_of
from tinkertable.lab.training.explorer import Explorer

_GENERATIONS, _STEPS = 4, 16
_AT_RANDOM = 0.05


def trained_against(rival: SavedBot, bot: SavedBot, coach: Coach, games: float) -> SavedBot:
    if bot.general:
        # NumPy takes a while to load, and most runs have no use for it.
        from tinkertable.lab.training.general import SelfPlay
        from tinkertable.lab.training.learner import Learner

        learner, each = Learner(bot.general), coach.whole_cycles(games / _STEPS)
        for _ in range(_STEPS):
            learner.step(coach.play(SelfPlay(learner.weights(), rival, _AT_RANDOM), each), 1)
        return bot.model_copy(update={"general": learner.weights()})
    weights, sides = weights_of(coach.plan.game), {}
    for side, styles in bot.sides.items():
        known = in_full(weights, side, max(styles, key=lambda style: style.share).weights)
        explorer = Explorer(weights.sides[side], known, coach.plan.game.players)
        each = coach.whole_cycles(games / len(bot.sides) / _GENERATIONS)
        for _ in range(_GENERATIONS):
            explorer.learn(coach.play(Exploration(side, explorer.chances(), rival, 0), each), each)
        sides[side] = [Style(share=100, weights=dict(explorer.best()))]
    return bot.model_copy(update={"sides": sides})
