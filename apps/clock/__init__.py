"""Alarms, a world clock, timers and a stopwatch, all on the virtual clock."""

from phoneworld.apps.clock import alarms, cities, stopwatch, timers
from phoneworld.apps.clock.app import clock

__all__ = ["alarms", "cities", "clock", "stopwatch", "timers"]
