"""What a verifier may look at."""

from typing import NamedTuple

from phoneworld.actions import Action
from phoneworld.describing import Describer
from phoneworld.phone.desk import Entry
from phoneworld.phone.world import World
from phoneworld.state import Change

ASKED = "asked the user"


class Outcome(NamedTuple):
    """The episode as it stands, which checks examine and a `Holds` test receives.

    `world.state` has the tables now, and `changes` how they differ from the task's start, without harmless tables.
    `entry` is the open screen with its arguments and values, under any interrupting pop-up. `finish` is the agent's
    `finish` action, or None until then. `witnessed` records which `Saw` and `Asked` checks have been met so far.
    """

    world: World
    changes: list[Change]
    entry: Entry
    finish: Action | None
    witnessed: frozenset[str]
    instruction: str

    @property
    def describer(self) -> Describer:
        """Puts this outcome's rows and changes into words, for findings: `outcome.describer.name(row)`."""
        return Describer(self.world, self.changes)
