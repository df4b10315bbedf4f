"""Confidence intervals for rates."""


def wilson_interval(hits: int, trials: int) -> tuple[float, float]:
    """Returns the 95% Wilson interval of the rate `hits / trials`, or (0, 1) when there are no trials.

    Unlike the normal approximation, it does not shrink to a point at rates of 0 and 1.
    """
    if not trials:
        return 0.0, 1.0
    from scipy.stats import binomtest  # slow to import, and only reports need it

    interval = binomtest(hits, trials).proportion_ci(method="wilson")
    return float(interval.low), float(interval.high)
