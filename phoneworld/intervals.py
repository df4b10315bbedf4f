"""Confidence intervals for rates."""

import math

_Z = 1.959963984540054


def wilson_interval(hits: int, trials: int) -> tuple[float, float]:
    """The 95% interval. Unlike the normal one, it stays honest at rates of 0 and 1."""
    if not trials:
        return 0.0, 1.0
    middle = (hits + _Z**2 / 2) / (trials + _Z**2)
    reach = _Z * math.sqrt(hits * (trials - hits) / trials + _Z**2 / 4) / (trials + _Z**2)
    return (middle - reach if hits else 0.0), (middle + reach if hits < trials else 1.0)
