import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from phoneworld.buddy.actor import Actor, open_policy
from phoneworld.buddy.recipe import load_recipe
from phoneworld.buddy.sides import mock_side
from phoneworld.buddy.stage_log import read_log
from phoneworld.buddy.training import train
from phoneworld.rollouts import Job
from support.training import largest_difference, weights_in

pytestmark = pytest.mark.slow


def test_from_recordings_to_a_trained_agent(tmp_path):
    script = Path(__file__).parents[2] / "examples" / "imported_app_training" / "run.sh"
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run([script, tmp_path / "my app"], env=os.environ | {"PATH": path}, check=True)
    comparison = json.loads((tmp_path / "my app" / "run" / "comparison.json").read_text())
    assert comparison["checkpoints"]["mixed"]["mock"]["success_rate"] > 0.3


def test_sft_teaches_the_real_smolvlm_valid_actions(tmp_path):
    """It downloads the model."""
    recipe = load_recipe("smolvlm", ["evaluation.mock_episodes=0"])
    train(recipe, tmp_path)

    def valid_share(checkpoint):
        actor = Actor(recipe.policy, open_policy(recipe.policy, checkpoint), temperature=0)
        with mock_side(recipe) as side:
            turns = [
                turn for each in side.runner.run(actor, [Job(task, 0) for task in side.tasks]) for turn in each.turns
            ]
        # The untrained model recites the last error, whose example the parser would take for an action.
        valid = sum(not turn.error and turn.decision.reply.startswith("Action:") for turn in turns)
        print(f"{valid} of {len(turns)} valid:", [turn.decision.reply for turn in turns])
        return valid / len(turns)

    assert valid_share(None) < 0.5 < 0.9 < valid_share(tmp_path / "sft")
    assert read_log(tmp_path, "mixed")[0]["real/episodes"] == 2
    assert largest_difference(weights_in(tmp_path / "sft"), weights_in(tmp_path / "offline")) > 0
