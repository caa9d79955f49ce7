"""A general bot's table, and how it moves after a drill: by a natural policy gradient."""

import numpy as np
from numpy.typing import NDArray

from tinkertable.bots.general.model import UNIT
from tinkertable.bots.saved import GeneralWeights
from tinkertable.lab.training.self_play import SCALE

#: The size of a step, for a word by itself and for a word with a fact.
_RATE, _FACT_RATE = 4.0, 2.0
#: In variances of its noise: how large the square of a fact's weight must be before it counts at all.
_DOUBT = 2.5
#: For any one cell.
_LARGEST = 40
#: Pulling the policy towards even odds keeps it trying other actions, and stops self-play from going round in circles.
_DECAY = 0.015
#: In decisions: a cell that has been seen in fewer moves less.
_DAMPING = 4.0


class Learner:
    def __init__(self, start: GeneralWeights) -> None:
        self._start = start
        self._table = np.array(start.table).reshape(-1, len(start.facts)) / UNIT
        self._sums, self._noise = self._table.copy(), np.zeros_like(self._table)
        self._is_policy = np.arange(len(self._table))[:, None] % (len(start.words) + start.players) < len(start.words)

    def step(self, totals: list[int], pace: float) -> None:
        """Only operations on single cells and sums of whole numbers are used, which every processor rounds alike."""
        whole: NDArray[np.int64] = np.array(totals, dtype=np.int64).reshape(2, *self._table.shape)
        gradient, curvature = whole / SCALE
        always = curvature[:, :1] + _DAMPING
        overall = gradient[:, :1] / always
        # Each fact learns only how it differs from the row as a whole, or all would take the same step at once.
        own = (gradient - overall * curvature) / (curvature + _DAMPING)
        facts_each = (whole[1].sum(axis=1, keepdims=True) + 1) / (whole[1][:, :1] + 1)
        rate = pace * np.where(self._is_policy, _FACT_RATE * np.sqrt(30 / facts_each), 4 / (facts_each + 6))
        kept = 1 - pace * _DECAY * self._is_policy
        self._sums = np.clip(kept * self._sums + rate * own, -_LARGEST, _LARGEST)
        self._noise = kept * kept * self._noise + rate * rate * curvature / (curvature + _DAMPING) ** 2
        # Most facts have no bearing on most words, so a weight counts only as far as it stands clear of its noise.
        doubt = self._is_policy * _DOUBT * self._noise / (self._sums * self._sums + 1e-9)
        table = self._sums * np.maximum(0, 1 - doubt)
        table[:, :1] = kept * self._table[:, :1]
        shift = np.rint((table - kept * self._table) * whole[1]).astype(np.int64).sum(axis=1, keepdims=True) / SCALE
        table[:, :1] += pace * overall * np.where(self._is_policy, _RATE, 0.7) - shift / always
        self._table = np.clip(table, -_LARGEST, _LARGEST)

    def weights(self) -> GeneralWeights:
        return self._start.model_copy(update={"table": np.rint(self._table * UNIT).astype(np.int64).ravel().tolist()})
