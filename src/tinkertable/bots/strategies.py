"""Where a bot's weights come from: the game's rules, the files shipped with it, or a saved bot."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from weakref import WeakKeyDictionary

from tinkertable.bots.general.model import LearnedHints, LearnedJudge, LearnedPolicy, Model
from tinkertable.bots.habits import Habits
from tinkertable.bots.saved import GeneralWeights, InvalidBot, SavedBot, Style
from tinkertable.common.errors import counted, quoted, some
from tinkertable.engine.game import Game
from tinkertable.engine.parts.weights import Strategy, Values, Weights
from tinkertable.engine.rng import Rng
from tinkertable.options.values import changes_in

#: A policy is trained at 1. In play it keeps closer to its best actions, but still mixes those that are about equal.
_SHARPNESS = 2.5

Styles = Mapping[str, Sequence[Style]]

_nearest: WeakKeyDictionary[Weights, Styles] = WeakKeyDictionary()


class Source:
    """Gives a bot its strategy for a game."""

    def strategy(self, game: Game, rng: Rng) -> Strategy:
        raise NotImplementedError


class Shipped(Source):
    def strategy(self, game: Game, rng: Rng) -> Strategy:
        weights = game.weights
        return untrained(game) if weights is None else weights.strategy(drawn(weights, shipped_styles(game), rng))


class Gentle(Source):
    def strategy(self, game: Game, rng: Rng) -> Strategy:
        if (weights := game.weights) is None:
            return untrained(game)
        return weights.strategy(
            {
                side: {one.name: one.start if one.gentle is None else one.gentle for one in own}
                for side, own in weights.sides.items()
            }
        )


class Saved(Source):
    def __init__(self, saved: SavedBot) -> None:
        self._saved = saved
        self._model = model_of(saved.general) if saved.general else None

    def strategy(self, game: Game, rng: Rng) -> Strategy:
        saved, model = self._saved, self._model
        require_fit(saved, game)
        if saved.habits is not None:
            return replace(Shipped().strategy(game, rng), restriction=Habits(game, saved.habits))
        if saved.general and model:
            if saved.general.searches:
                return Strategy(game.judge or LearnedJudge(model), LearnedHints(model))
            return Strategy(LearnedJudge(model), policy=LearnedPolicy(model, _SHARPNESS))
        weights = game.weights
        return (
            untrained(game) if weights is None else weights.strategy(drawn(weights, by_side(weights, saved.sides), rng))
        )


class Given(Source):
    def __init__(self, strategy: Strategy) -> None:
        self._strategy = strategy

    def strategy(self, game: Game, rng: Rng) -> Strategy:
        return self._strategy


def untrained(game: Game) -> Strategy:
    return Strategy(game.judge) if game.weights is None else game.weights.untrained


def require_its_game(saved: SavedBot, game: type[Game]) -> None:
    if saved.game.strip().casefold() != game.name:
        raise InvalidBot(f"That bot was trained for {quoted(saved.game)}, and cannot play {game.title}.")


def require_fit(saved: SavedBot, game: Game) -> None:
    require_its_game(saved, type(game))
    if saved.general and saved.general.players != game.players:
        trained = counted(saved.general.players, "player")
        raise InvalidBot(f"That bot was trained for {trained}, and this game has {game.players}.")
    if saved.sides and game.weights and not by_side(game.weights, saved.sides):
        learned, here = (some([*map(quoted, sides)]) for sides in (saved.sides, game.weights.sides))
        raise InvalidBot(f"That bot learned to play {learned}, and the sides here are {here or 'none'}.")


def model_of(general: GeneralWeights) -> Model:
    return Model(general.players, general.words, general.facts, general.table)


def drawn(weights: Weights, styles: Styles, rng: Rng) -> dict[str, Values]:
    """One style for each side, by its share."""
    values = dict(weights.starts)
    for side in [side for side in values if side in styles]:
        own = styles[side]
        left = rng.below(sum(style.share for style in own))
        style = next(style for style in own if (left := left - style.share) < 0)
        values[side] = in_full(weights, side, style.weights)
    return values


def in_full(weights: Weights, side: str, changed: Values) -> Values:
    """Every weight of the side, within its range. Those that these rules lack are left out."""
    values = dict(weights.starts[side])
    for one in weights.sides[side]:
        if one.name in changed:
            values[one.name] = max(one.steps[0], min(changed[one.name], one.steps[-1]))
    return values


def shipped_styles(game: Game) -> Styles:
    """Those for the rules that differ from the game's in the fewest options."""
    weights = game.weights
    if weights is None or weights.package is None:
        return {}
    if weights not in _nearest:
        own = changes_in(game.options)

        def differences(saved: SavedBot) -> tuple[int, int]:
            keys = own.keys() | saved.options.keys()
            return sum(own.get(key) != saved.options.get(key) for key in keys), len(saved.options)

        found = _saved_in(weights.package)
        _nearest[weights] = by_side(weights, min(found, key=differences).sides) if found else {}
    return _nearest[weights]


def has_shipped_styles(game: Game) -> bool:
    """For exactly these rules."""
    package, own = game.weights.package if game.weights else None, changes_in(game.options)
    is_a_variant = not all(one.__module__.startswith("tinkertable.") for one in (type(game), game.state_class))
    return package is not None and not is_a_variant and any(saved.options == own for saved in _saved_in(package))


def by_side(weights: Weights, styles: Styles) -> Styles:
    """Where these were learned, the sides may have been other ones."""
    known = {side: [one for one in (side, *weights.stand_ins(side)) if one in styles] for side in weights.sides}
    return {side: styles[names[0]] for side, names in known.items() if names}


@cache
def _saved_in(package: str) -> list[SavedBot]:
    folder = files(package) / "data" / "bots"
    found = sorted(folder.iterdir(), key=lambda file: file.name) if folder.is_dir() else []
    return [SavedBot.loads(file.read_text(encoding="utf-8")) for file in found]
