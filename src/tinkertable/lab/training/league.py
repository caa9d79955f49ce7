"""Each side's pool of styles, and the mix of them that is hardest to beat.

A bot that trained against the latest style alone would chase its rival in circles. This is the double oracle method.
"""

from collections.abc import Sequence
from math import fsum

from tinkertable.bots.saved import SavedBot, Style
from tinkertable.engine.parts.weights import Values
from tinkertable.lab.training.coach import Coach
from tinkertable.lab.training.drills import Bout, rivals_in, weights_of

_MOST_IN_A_POOL = 7
_STEPS = 1_000
#: In percent. A style with less is within the noise of the results.
_LEAST_SHARE = 6
#: Of two styles that do as well against the mix, this favours the one that does better against the whole pool.
_BREADTH = 0.3


class League:
    def __init__(self, coach: Coach, blank: SavedBot, pools: dict[str, list[Style]]) -> None:
        self._coach, self._blank = coach, blank
        self._starts = weights_of(coach.plan.game).starts
        self.rivals = rivals_in(coach.plan)
        self.pools = pools
        #: By (side, its style, its rival's style): its share of the wins. A style is named by `_key`.
        self._results: dict[tuple[str, str, str], float] = {}

    def bot(self, extra_share: int = 0) -> SavedBot:
        """`extra_share` is added to every style's share."""
        sides = {
            side: [style.model_copy(update={"share": style.share + extra_share}) for style in pool]
            for side, pool in self.pools.items()
        }
        return self._blank.model_copy(update={"sides": sides})

    def playing(self, side: str, values: Values) -> SavedBot:
        """The bot with one style in place of this side's mix."""
        return self._blank.model_copy(
            update={"sides": self.bot().sides | {side: [Style(share=100, weights=dict(values))]}}
        )

    def unplayed(self) -> list[tuple[str, Style, Style]]:
        found: dict[tuple[str, str, str], tuple[str, Style, Style]] = {}
        for side, pool in self.pools.items():
            rival = self.rivals[side]
            for own in pool:
                for other in self.pools[rival]:
                    key, mirror = (side, _key(own), _key(other)), (rival, _key(other), _key(own))
                    if side == rival and key == mirror:
                        self._results[key] = 1 / self._coach.plan.game.players
                    elif key not in self._results and not (self._is_mirrored and mirror in found):
                        found[key] = side, own, other
        return [*found.values()]

    def settle(self, games: float) -> None:
        """Plays the styles that have not yet met, in so many games all told, and works out the shares."""
        pairs = self.unplayed()
        bouts = [
            Bout(side, self.playing(side, own.weights), self.playing(self.rivals[side], other.weights))
            for side, own, other in pairs
        ]
        for (side, own, other), share in zip(pairs, self._coach.shares(bouts, games / max(1, len(bouts))), strict=True):
            self._results[side, _key(own), _key(other)] = share
            if self._is_mirrored:
                self._results[self.rivals[side], _key(other), _key(own)] = 1 - share
        for side, shares in self._equilibrium().items():
            pool = [
                style.model_copy(update={"share": share}) for style, share in zip(self.pools[side], shares, strict=True)
            ]
            self.pools[side] = pool
        for side, pool in self.pools.items():
            if len(pool) > _MOST_IN_A_POOL:
                pool.remove(min(pool, key=lambda style: (style.share, self._mean(side, style))))

    def add(self, side: str, values: Values) -> None:
        changed = {name: value for name, value in values.items() if value != self._starts[side][name]}
        if all(style.weights != changed for style in self.pools[side]):
            self.pools[side].append(Style(share=0, weights=changed))

    def value(self, side: str) -> float:
        """The side's share of the wins, mix against mix."""
        return fsum(own.share * self._against_the_mix(side, own) for own in self.pools[side]) / _total(self.pools[side])

    def best(self, side: str) -> list[Style]:
        return sorted(self.pools[side], key=lambda own: -own.share / 100 - self._against_the_mix(side, own))

    @property
    def _is_mirrored(self) -> bool:
        return self._coach.plan.game.players == 2

    def _row(self, side: str, own: Style) -> list[float]:
        return [self._results[side, _key(own), _key(other)] for other in self.pools[self.rivals[side]]]

    def _mean(self, side: str, own: Style) -> float:
        return _dot(row := self._row(side, own), [1 / len(row)] * len(row))

    def _against_the_mix(self, side: str, own: Style) -> float:
        rivals = self.pools[self.rivals[side]]
        return _dot(self._row(side, own), [other.share / _total(rivals) for other in rivals])

    def _equilibrium(self) -> dict[str, list[int]]:
        """By regret matching, in which later steps count for more."""
        payoffs = {
            side: [[share + _BREADTH * self._mean(side, own) for share in self._row(side, own)] for own in pool]
            for side, pool in self.pools.items()
        }
        mixes = {side: [1 / len(pool)] * len(pool) for side, pool in self.pools.items()}
        regrets, sums = ({side: [0.0] * len(pool) for side, pool in self.pools.items()} for _ in range(2))
        for step in range(_STEPS):
            for side, rows in payoffs.items():
                values = [_dot(row, mixes[self.rivals[side]]) for row in rows]
                value = _dot(values, mixes[side])
                regrets[side] = [max(0.0, old + new - value) for old, new in zip(regrets[side], values, strict=True)]
                if (total := _dot(regrets[side], [1.0] * len(rows))) > 0:
                    mixes[side] = [regret / total for regret in regrets[side]]
                sums[side] = [old + step * new for old, new in zip(sums[side], mixes[side], strict=True)]
        return {side: _in_percent(own) for side, own in sums.items()}


def _key(style: Style) -> str:
    return repr(sorted(style.weights.items()))


def _total(pool: Sequence[Style]) -> int:
    return sum(style.share for style in pool)


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    # `sum` rounds floats differently from Python 3.12 on, and `fsum` is the same everywhere.
    return fsum(left * right for left, right in zip(one, other, strict=True))


def _in_percent(amounts: list[float]) -> list[int]:
    kept = [amount if 100 * amount >= _LEAST_SHARE * fsum(amounts) else 0 for amount in amounts]
    return [round(100 * amount / fsum(kept)) for amount in kept]
