"""How far a fast swipe carries a list or a wheel after the finger has lifted."""

from math import copysign, log

from phoneworld.actions import FLING_MS, Action

# The constants of Android's OverScroller and ViewConfiguration, in dp and seconds.
_FRICTION = 0.015 * 9.80665 * 39.37 * 160 * 0.84
_DECELERATION = log(0.78) / log(0.9)
_INFLEXION = 0.35
_TOP_SPEED = 8000


def travel(action: Action, stroke: float) -> float:
    """The dp that content moves for a finger that goes `stroke` dp, with the same sign."""
    if action.ms is None or action.ms >= FLING_MS:
        return stroke
    speed = min(abs(stroke) * 1000 / max(action.ms, 1), _TOP_SPEED)
    coast = _FRICTION * (_INFLEXION * speed / _FRICTION) ** (_DECELERATION / (_DECELERATION - 1))
    return stroke + copysign(coast, stroke)
