"""The example app, which is small enough to test the runtime with."""

import sys
from pathlib import Path

from phoneworld.envs.simulated import SimulatedEnv

sys.path.insert(0, str(Path(__file__).parents[2] / "examples" / "groceries"))

import groceries


def groceries_env(**options):
    return SimulatedEnv([groceries.groceries], **options)
