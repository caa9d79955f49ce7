"""Any game that lists all of its actions, as an OpenSpiel game."""

import json
from collections.abc import Callable
from hashlib import sha256
from typing import Any

import pyspiel

from tinkertable.adapters.arrays import PLACES, Encoding, cap_for
from tinkertable.adapters.observers import Memory, Observer
from tinkertable.common.errors import Mistake
from tinkertable.engine.game import Game
from tinkertable.engine.registry import games, loaded
from tinkertable.engine.rng import Rng
from tinkertable.engine.secrecy import require_declared_secrets
from tinkertable.engine.state import CHANCE
from tinkertable.options.values import changes_in

#: By OpenSpiel's name.
_registered: dict[str, type[Game]] = {}
#: OpenSpiel reads a game back from a string, which cannot hold JSON. So house rules go in it as "x" and hexadecimal.
_PARAMETERS = {"rules": "x", "max_decisions": 0}
_STEPS_PROBED = 5_000


def load(game: Game | str, max_decisions: int | None = None) -> Any:
    game = loaded(game)
    if not game.lists_every_action:
        raise Mistake(f"{game.title} has free points, so it cannot list its actions as OpenSpiel requires.")
    require_declared_secrets(game)
    changes = changes_in(game.options)
    rules = "x" + (json.dumps(changes).encode().hex() if changes else "")
    return pyspiel.load_game(_register(game), {"rules": rules, "max_decisions": cap_for(game, max_decisions)})


def register() -> list[str]:
    """Lets `pyspiel.load_game` find each installed game that can be offered, and gives their names there."""
    return [_register(game) for game in map(loaded, games()) if game.lists_every_action]


def _register(game: Game) -> str:
    kind = _kind_of(game)
    name: str = kind.short_name
    if name not in _registered:
        # A class, since OpenSpiel lets go of a function only after Python has shut down, and then crashes.
        pyspiel.register_game(kind, type(name, (SpielGame,), {"short_name": name}))
    _registered[name] = type(game)
    return name


def _kind_of(game: Game) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=f"tinkertable_{game.name}",
        long_name=game.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC if game.has_chance else kinds.ChanceMode.DETERMINISTIC,
        information=kinds.Information.IMPERFECT_INFORMATION
        if game.has_secrets
        else kinds.Information.PERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if _is_zero_sum(game) else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=game.players,
        min_num_players=game.players,
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_PARAMETERS,
    )


def _is_zero_sum(game: Game) -> bool:
    """Two seats are, unless they are one team or random play shows that they can win together."""
    state, rng = game.new_state(), Rng(0)
    if game.players != 2 or state.team(0) == state.team(1):
        return False
    for _ in range(_STEPS_PROBED):
        if state.outcome is None:
            state.apply(rng.choice(state.legal_actions()))
        elif len(state.outcome.winners) == 2:
            return False
        else:
            state = game.new_state()
    return True


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    short_name: str

    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        given: dict[str, Any] = _PARAMETERS | (parameters or {})
        self.encoding = Encoding(_registered[self.short_name](json.loads(bytes.fromhex(given["rules"][1:]) or "{}")))
        game = self.encoding.game
        kind = _kind_of(game)
        facts = pyspiel.GameInfo(
            num_distinct_actions=self.encoding.action_count,
            max_chance_outcomes=(game.action_space or PLACES) if game.has_chance else 0,
            num_players=game.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0 if kind.utility == pyspiel.GameType.Utility.ZERO_SUM else None,
            max_game_length=given["max_decisions"] or game.max_decisions,
        )
        super().__init__(kind, facts, given)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def make_py_observer(self, wanted: Any = None, parameters: Any = None) -> Observer:
        is_given = isinstance(wanted, pyspiel.IIGObservationType)
        return Observer(self.encoding, wanted if is_given else pyspiel.IIGObservationType(perfect_recall=False))

    def __reduce__(self) -> tuple[object, ...]:
        """OpenSpiel's own way needs the game to be registered already, which in a new process it is not."""
        return load, (self.encoding.game, self.max_game_length())


class SpielState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel copies and pickles its fields."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.encoding = game.encoding
        self.position = game.encoding.game.new_state()
        self.cap, self.decisions = game.max_game_length(), 0
        # Most states are never asked for an information state, so the memory catches up only when one is.
        self._memory = Memory.at_start(self.position)
        self._since: tuple[int, ...] = ()

    @property
    def memory(self) -> Memory:
        self._memory, self._since = self._memory.after(self._since), ()
        return self._memory

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A guess. It has no history, and the other seats remember only what was public."""
        world = SpielState(self.get_game())
        world.position = self.position.guess(player, Rng(int(sampler() * 2**53)))
        world.decisions, world._memory = self.decisions, self.memory.guessed(player, world.position)
        return world

    def current_player(self) -> int:
        actor = self.position.actor
        if actor is None or self.is_terminal():
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE) if actor == CHANCE else actor

    def is_terminal(self) -> bool:
        return self.position.actor is None or (self.decisions == self.cap and self.position.actor != CHANCE)

    def returns(self) -> list[float]:
        return self.encoding.rewards(self.position.outcome)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        odds = dict(self.position.chance_outcomes())
        return [(number, odds[action]) for number, action in self._actions().items()]

    def _legal_actions(self, player: int) -> list[int]:
        return [*self._actions()]

    def _apply_action(self, number: int) -> None:
        position, action = self.position, self._actions()[number]
        self._since += (action,)
        self.decisions += position.actor != CHANCE
        position.apply(action)

    def _action_to_string(self, player: int, number: int) -> str:
        action = self._actions().get(number) if player == self.current_player() else None
        return f"action {number}" if action is None else self.position.action_name(action)

    def _actions(self) -> dict[int, int]:
        if self.position.actor != CHANCE:
            return self.encoding.actions(self.position)
        outcomes = sorted(self.position.legal_actions())
        return {one: one for one in outcomes} if self.position.game.action_space else dict(enumerate(outcomes))

    def __str__(self) -> str:
        """OpenSpiel's algorithms take states with the same string to be the same, and a view need not say all."""
        view, key = json.dumps(self.position.view(None), ensure_ascii=False), sha256(self.position.key()).hexdigest()
        return f"Decision {self.decisions}, player {self.current_player()}, state {key[:32]}\n{view}"

    def __reduce__(self) -> tuple[object, ...]:
        return _restored, (self.encoding.game, self.cap, self.serialize())

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()


def _restored(game: Game, cap: int, text: str) -> Any:
    return load(game, cap).deserialize_state(text)
