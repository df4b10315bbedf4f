import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from phoneworld.buddy.policy import Diverged
from phoneworld.buddy.stage_log import read_log
from phoneworld.buddy.training import train
from phoneworld.errors import InputError
from phoneworld.storage.files import CannotWrite, locked
from support.cli import run_cli
from support.cluster import private_ray
from support.disk import files_limited_to
from support.tiny_qwen import save_tiny_qwen, tiny_recipe
from support.training import SHORT, TASKS, flags, largest_difference, short_recipe, weights_in

OFFLINE = "offline={mock_episodes=4, updates=12, groups=16, group_size=4, temperature=2.0, learning_rate=0.02}"
WITH_SUPPORT = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1]), "OMP_NUM_THREADS": "1"}


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    train(short_recipe(OFFLINE), folder)
    return folder


def timeless(folder, stage):
    return [{name: value for name, value in line.items() if name != "seconds"} for line in read_log(folder, stage)]


@pytest.mark.skipif(not shutil.which("adb"), reason="adb is not installed")
def test_the_command_trains_three_checkpoints_that_eval_loads(tmp_path):
    out = tmp_path / "口袋 run"
    changes = [*SHORT, "sft.real_episodes=1", "grpo.updates=2", "evaluation.real_episodes=1"]
    result = run_cli("train", "--recipe", "pocket", "--out", out, "--json", *flags(changes))
    checkpoints = result.json["checkpoints"]
    played = {stage: tuple(row["rl_episodes"].values()) for stage, row in checkpoints.items()}
    assert played == {"sft": (0, 0, 0), "real": (0, 16, 0), "mixed": (8, 8, 0)}
    assert set(json.loads((out / "sft" / "stage.json").read_text())["steps"]) == {"mock", "real"}
    assert "says nothing about transfer to real phones" in (out / "comparison.md").read_text()
    assert Image.open(out / "comparison.png").width > 500

    arguments = "--task", ",".join(TASKS), "--split", "train", "--episodes", 4, "--max-steps", 8, "--screen", "90x200"
    evaluated = run_cli("eval", "meituan", "--agent", out / "mixed", *arguments, "--out", tmp_path / "eval", "--json")
    assert evaluated.json["success_rate"] == checkpoints["mixed"]["mock"]["success_rate"] > 0
    assert "real (simulated)" in " ".join(run_cli("train", "--out", out, *flags(changes)).out.split())


def test_each_stage_learns_and_tensorboard_agrees_with_the_json(finished):
    losses = [line["loss"] for line in read_log(finished, "sft")]
    assert losses[-1] < losses[0] / 5
    assert largest_difference(weights_in(finished / "sft"), weights_in(finished / "mixed")) > 0
    matched = [line["matched"] for line in read_log(finished, "offline")]
    assert sum(matched[-3:]) / 3 > matched[0] + 0.1
    events = EventAccumulator(str(finished / "tensorboard" / "sft")).Reload().Scalars("loss")
    assert [event.value for event in events] == pytest.approx(losses)
    assert not list(finished.glob("state/*"))


KILLED = """
import os, signal, sys
from pathlib import Path
from phoneworld.buddy.training import train
from support.training import short_recipe

def on_progress(stage, done, *_):
    if (stage, done) == ("mixed", 2):
        os.kill(os.getpid(), signal.SIGKILL)

train(short_recipe(sys.argv[2]), Path(sys.argv[1]), on_progress)
"""


def test_a_killed_run_resumes_to_the_very_same_weights(finished, tmp_path):
    def interrupt(at):
        def on_progress(stage, done, *_):
            seen.append((stage, done))
            if (stage, done) == at:
                raise KeyboardInterrupt

        with pytest.raises(KeyboardInterrupt):
            train(short_recipe(OFFLINE), tmp_path, on_progress)

    seen = []
    interrupt(("sft", 10))
    assert (
        subprocess.run([sys.executable, "-c", KILLED, tmp_path, OFFLINE], env=WITH_SUPPORT).returncode
        == -signal.SIGKILL
    )
    with (tmp_path / "logs" / "mixed.jsonl").open("a") as log:
        log.write('{"step": 3}\n{"step": 4, "lo')
    seen.clear()
    interrupt(("offline", 5))
    assert seen[0] == ("mixed", 2)
    train(short_recipe(OFFLINE, "mock.threads=2"), tmp_path)
    for stage in ("sft", "mixed", "offline"):
        assert largest_difference(weights_in(finished / stage), weights_in(tmp_path / stage)) == 0
        assert timeless(finished, stage) == timeless(tmp_path, stage)


def test_a_folder_is_never_taken_from_another_run(finished, tmp_path):
    with pytest.raises(InputError, match="seed was 0 and is 1"):
        train(short_recipe(OFFLINE, "seed=1"), finished)
    with locked(finished / ".lock", finished), pytest.raises(InputError, match="another process is writing"):
        train(short_recipe(OFFLINE), finished)
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(InputError, match="left alone"):
        train(short_recipe(), tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]


def test_odds_that_overflow_stop_the_run_with_advice(finished, tmp_path):
    recipe = short_recipe("grpo.temperature=1e-300")
    shutil.copytree(finished / "sft", tmp_path / "sft")
    (tmp_path / "recipe.json").write_text(recipe.model_dump_json())
    with pytest.raises(Diverged, match="higher temperature"):
        train(recipe, tmp_path)


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("evaluation/sft.json", "{}", "measured again"),
        ("evaluation/mixed.json", '{"mock": {"episodes": 1}}', "mock.success_rate: Field required"),
        ("logs/mixed.jsonl", '{"step": 1, "loss": []}\n', "line 1: loss"),
    ],
)
def test_damaged_scores_and_logs_are_named(finished, tmp_path, name, text, reason):
    shutil.copytree(finished, tmp_path, dirs_exist_ok=True)
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=reason):
        train(short_recipe(OFFLINE), tmp_path)


def test_a_full_disk_is_named_and_the_run_then_resumes(finished, tmp_path):
    shutil.copytree(finished, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("mixed*"))
    with pytest.raises(CannotWrite, match=r"mixed\.safetensors"), files_limited_to(100_000):
        train(short_recipe(OFFLINE), tmp_path)
    train(short_recipe(OFFLINE), tmp_path)
    assert largest_difference(weights_in(finished / "mixed"), weights_in(tmp_path / "mixed")) == 0


def test_a_damaged_checkpoint_is_named(finished, tmp_path):
    shutil.copytree(finished, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("mixed"))
    (tmp_path / "state" / "mixed.safetensors").write_bytes(b"junk")
    with pytest.raises(InputError, match=r"mixed\.safetensors: is not this stage's checkpoint"):
        train(short_recipe(OFFLINE), tmp_path)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("mock.app=nowhere", "neither a folder nor an app"),
        ("mock.tasks=['meituan.fly']", "no task matches"),
        ("mock.options.colour=1", "colour"),
        ("sft.data=['missing']", "missing: no such file or folder"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(tmp_path, change, reason):
    result = run_cli("train", "--out", tmp_path / "run", "--set", change)
    assert result.code == 2 and reason in result.err
    assert not (tmp_path / "run").exists()


TEAM = """
import sys
from pathlib import Path
from phoneworld.buddy.training import train
from support.tiny_qwen import tiny_recipe
from support.training import short_recipe

out = Path(sys.argv[1])
train(short_recipe(sys.argv[2]), out / "pocket")
train(tiny_recipe(out / "model"), out / "qwen")
"""


def in_two_processes(script, *arguments):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])
    shared = {"WORLD_SIZE": "2", "LOCAL_WORLD_SIZE": "2", "MASTER_ADDR": "127.0.0.1", "MASTER_PORT": port}
    shared |= WITH_SUPPORT | {"GLOO_SOCKET_IFNAME": "lo"}
    command = [sys.executable, "-c", script, *arguments]
    processes = [subprocess.Popen(command, env=shared | {"RANK": rank, "LOCAL_RANK": rank}) for rank in "01"]
    try:
        assert [process.wait(1200) for process in processes] == [0, 0]
    finally:
        for process in processes:
            process.kill()


SHARDED = """
import sys
from pathlib import Path
import pytest
from phoneworld.buddy import learner, training
from support.tiny_qwen import tiny_recipe

def checked_shard(model, *settings, shard=learner.shard):
    shard(model, *settings)
    held = sum(weight.to_local().numel() for weight in model.parameters())
    assert held < 0.55 * sum(weight.numel() for weight in model.parameters())

def stopping(self, path, done, save=learner.BuiltInLearner.save_state):
    save(self, path, done)
    if (path.name, done) == ("sft", 2):
        raise KeyboardInterrupt

# Garbage would earn the same every time.
training.well_formed = lambda reply, _: reply.tokens[0] % 2 == 0
learner.shard, learner.BuiltInLearner.save_state = checked_shard, stopping
recipe = tiny_recipe(Path(sys.argv[1]), *sys.argv[3:])
with pytest.raises(KeyboardInterrupt):
    training.train(recipe, Path(sys.argv[2]))
training.train(recipe, Path(sys.argv[2]))
"""


@pytest.mark.slow
def test_a_model_sharded_over_two_processes_trains_and_resumes_as_a_whole_one_does(tmp_path):
    model = save_tiny_qwen(tmp_path / "model")
    # One group leaves the second process with nothing of its own, and five steps do not split evenly.
    changes = ["policy.lora_rank=0", "policy.micro_batch=2", "policy.gradient_checkpointing=true", "sft.mistakes=0"]
    changes += ["sft.learning_rate=2e-5", "offline.updates=3", "offline.group_size=6", "offline.learning_rate=2e-5"]
    script = SHARDED, model
    subprocess.run(
        [sys.executable, "-c", *script, tmp_path / "one", *changes, "checkpoint_seconds=0"],
        check=True,
        env=WITH_SUPPORT,
    )
    in_two_processes(*script, tmp_path / "two", *changes, "checkpoint_seconds=0")
    assert timeless(tmp_path / "one", "offline")[-1]["kl"] > 0
    for stage in ("sft", "mixed", "offline"):
        for one, two in zip(timeless(tmp_path / "one", stage), timeless(tmp_path / "two", stage), strict=True):
            assert two == pytest.approx(one, abs=2e-3, rel=2e-3)
        # Adam magnifies the rounding of a gradient near zero, so a few weights may differ by a whole step.
        start, one, two = (weights_in(folder) for folder in (model, tmp_path / "one" / stage, tmp_path / "two" / stage))
        apart, moved = (sum(float((one[name] - other[name]).abs().sum()) for name in one) for other in (two, start))
        assert apart < moved / 100


@pytest.mark.slow
def test_two_processes_train_as_one_does(finished, tmp_path):
    train(tiny_recipe(save_tiny_qwen(tmp_path / "model")), tmp_path / "alone")
    # Adam magnifies the rounding of sums, so the pocket policy is compared on first steps, from the same weights.
    shutil.copytree(finished, tmp_path / "pocket", ignore=shutil.ignore_patterns("mixed*", "offline*"))
    in_two_processes(TEAM, tmp_path, OFFLINE)
    for alone, together, steps in ((finished, tmp_path / "pocket", 1), (tmp_path / "alone", tmp_path / "qwen", 3)):
        for stage in ("sft", "mixed", "offline"):
            for one, two in list(zip(timeless(alone, stage), timeless(together, stage), strict=True))[:steps]:
                assert two == pytest.approx(one, abs=2e-3, rel=2e-3)
    assert largest_difference(weights_in(tmp_path / "alone" / "sft"), weights_in(tmp_path / "qwen" / "sft")) < 1e-3


@pytest.mark.slow
def test_rollouts_on_ray_give_the_same_weights(finished, tmp_path):
    with private_ray():
        train(short_recipe(OFFLINE, "mock.ray=local", "mock.workers=2"), tmp_path)
    assert timeless(tmp_path, "mixed") == timeless(finished, "mixed")
    assert largest_difference(weights_in(finished / "mixed"), weights_in(tmp_path / "mixed")) == 0
