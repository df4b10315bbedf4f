"""Lets time pass on a served phone while its agent waits on the host, as agents for real phones do."""

import time
from typing import Literal

from phoneworld.adb_server.internals import Internals
from phoneworld.phone.phone import STEP_MS

Clock = Literal["auto", "host", "virtual"]
"""When the host's time counts: only on a screen that changes by itself, always, or never."""
TICK_MS = 100
"""Time passes in whole ticks, so a loading screen that is waited out leaves the same clock however long the wait."""
LONGEST_PAUSE_MS = 600_000


class HostClock:
    def __init__(self, internals: Internals, mode: Clock) -> None:
        self._internals, self.mode = internals, mode
        self.note_action()

    def note_action(self) -> None:
        """An action moves the clock itself, so the time that it took to run does not count."""
        self._counted = self._still_since = time.monotonic()

    def catch_up(self) -> bool:
        """Adds the time since the last call or action. Returns whether the phone may have changed."""
        if self.mode == "virtual":
            return False
        now, internals, changed = time.monotonic(), self._internals, False
        ticks = int((now - self._counted) * 1000 / TICK_MS)
        self._counted += ticks * TICK_MS / 1000
        for _ in range(min(ticks, LONGEST_PAUSE_MS // TICK_MS)):
            if self.mode == "auto" and not internals.is_timed:
                break
            internals.pass_time(TICK_MS)
            changed = True
        if (now - self._still_since) * 1000 >= STEP_MS and internals.end_recorded_wait():
            self._still_since, changed = now, True
        return changed
