"""What each piece is worth, by least squares on games from handicapped starts."""

from collections.abc import Mapping
from fractions import Fraction
from math import sqrt

from tinkertable.lab.statistics import Estimate


def fitted(scores: Mapping[str, int], totals: list[int]) -> tuple[list[Estimate], dict[str, int]]:
    """From a `Handicaps` drill: each piece's worth in units of the first, and the weights that would score it so.

    `scores` are the judge's at 100%. Both are empty where the games are too few to tell.
    """
    names, size = [*scores], len(scores) + 1
    sums = [totals[row * (size + 1) : (row + 1) * (size + 1)] for row in range(size + 1)]
    games, inverse = sums[-2][-2], _inverse([row[:size] for row in sums[:size]])
    if inverse is None or games <= 2 * size:
        return [], {}
    gains = [sum(cell * sums[place][size] for place, cell in enumerate(row)) for row in inverse]
    variance = (sums[size][size] - sum(gain * sums[place][size] for place, gain in enumerate(gains))) / (games - size)
    unit, total = gains[0], sum(gains[:-1])
    if unit <= 0 or total <= 0 or unit * unit < 4 * variance * inverse[0][0]:
        return [], {}
    worths, weights = [], {}
    for place, name in enumerate(names):
        # The delta method, for a ratio of two estimates.
        worth = gains[place] / unit
        spread = inverse[place][place] - 2 * worth * inverse[0][place] + worth * worth * inverse[0][0]
        reach = 1.96 * sqrt(variance * spread) / unit
        worths.append(Estimate(name, round(float(worth), 9), round(worth - reach, 9), round(worth + reach, 9), games))
        weights[name] = max(0, round(100 * gains[place] * sum(scores.values()) / total / max(1, scores[name])))
    return worths, weights


def _inverse(matrix: list[list[int]]) -> list[list[Fraction]] | None:
    """In exact fractions, since a numerical library's last digits depend on the processor."""
    size = len(matrix)
    rows = [[*map(Fraction, row), *(Fraction(place == own) for place in range(size))] for own, row in enumerate(matrix)]
    for own in range(size):
        if (pivot := rows[own][own]) == 0:
            return None
        rows[own] = [cell / pivot for cell in rows[own]]
        for other in (other for other in range(size) if other != own):
            factor = rows[other][own]
            rows[other] = [cell - factor * mine for cell, mine in zip(rows[other], rows[own], strict=True)]
    return [row[size:] for row in rows]
