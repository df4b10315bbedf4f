"""Alarms, a world clock, timers and a stopwatch, all on the virtual clock."""
