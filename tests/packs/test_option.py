"""`pictures=` and `--pictures`: a pack changes pixels and the fingerprint, and nothing else."""

import json
import pickle
import shutil
from random import Random

import numpy as np
import pytest

import phoneworld
from phoneworld.apps import BUILT_IN
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.errors import InputError
from phoneworld.painters.html import paint_html
from phoneworld.rollouts import EnvRecipe
from phoneworld.rollouts.env_bundle import EnvBundle
from support.cli import run_cli
from support.packs import pack_of_everything, photo, share_of

SMALL = (90, 200)


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return pack_of_everything(tmp_path_factory.mktemp("packs"))


def episode(env, task, seed):
    env.begin(seed, {"task": task})
    seen = [env.episode.instruction, env.observe()]
    for action in env.solution():
        seen += [action, env.act(action), env.observe(), env.verdict]
    assert env.verdict.success
    return seen


@pytest.mark.parametrize("app", BUILT_IN)
def test_no_instruction_tree_solution_or_verdict_depends_on_the_pack(pack, app):
    plain = SimulatedEnv([app], screenshot=False)
    with_pack = plain.with_options(pictures=pack)
    for seed, task in enumerate(Random(app).sample(sorted(plain.task_ids), 2)):
        assert episode(with_pack, task, seed) == episode(plain, task, seed)


@pytest.mark.parametrize(("task", "screen"), [("wechat.post_photo", "new_post"), ("xiaohongshu.publish_note", "album")])
def test_an_album_that_tasks_choose_from_looks_the_same_with_any_pack(pack, task, screen):
    plain = SimulatedEnv([task.partition(".")[0]], screen=SMALL)
    frames = []
    for env in (plain, plain.with_options(pictures=pack)):
        env.begin(0, {"task": task})
        for action in env.solution():
            env.act(action)
            if repr(env.device.desk.top.screen).endswith(screen):
                frames.append(env.device.screenshot())
                break
    assert np.array_equal(*frames) and len(frames) == 2


def test_a_pack_changes_screenshots_the_web_view_and_the_fingerprint(pack, tmp_path, monkeypatch):
    monkeypatch.chdir(pack.parent)
    plain, env = (phoneworld.make("meituan", screen=SMALL, pictures=own).unwrapped for own in (None, "pack"))
    shares = [share_of(own.reset(seed=0)[0]["screenshot"]) for own in (plain, env)]
    assert shares[0] == 0 and shares[1] > 0.1
    assert paint_html(plain.device.display(), SMALL) != paint_html(env.device.display(), SMALL)
    assert env.fingerprint.keys() - plain.fingerprint.keys() == {"pictures"}
    with pytest.raises(InputError, match="pictures was"):
        plain.restore(env.snapshot())
    monkeypatch.chdir(tmp_path)
    assert np.array_equal(pickle.loads(pickle.dumps(env)).device.screenshot(), env.device.screenshot())


def test_a_bundle_carries_the_pack(pack, tmp_path):
    home = shutil.copytree(pack, tmp_path / "home")
    recipe = EnvRecipe.of("meituan", screen=SMALL, pictures=home)
    fingerprint, bundle = recipe().unwrapped.fingerprint, pickle.dumps(EnvBundle.pack(recipe))
    shutil.rmtree(home)
    env = pickle.loads(bundle).unpack(tmp_path / "worker")().unwrapped
    assert share_of(env.reset(seed=0)[0]["screenshot"]) > 0.1
    assert env.fingerprint == fingerprint and env.options["pictures"] == str(home)


def test_the_command_makes_a_pack_that_a_run_records_and_a_replay_does_not_need(tmp_path):
    photo(tmp_path / "in" / "牛肉面.jpg")
    other = photo(tmp_path / "in" / "tax return.jpg")
    pack, run = tmp_path / "pack", tmp_path / "run"
    assert "1 photograph of 1 subject" in run_cli("pictures", tmp_path / "in", "--out", pack).out
    made = run_cli("pictures", tmp_path / "in", "--out", pack, "--json").json
    assert made["subjects"] == {"noodles": 1} and list(made["left_out"]) == [str(other)]
    flags = ("eval", "meituan", "--task", "meituan.flip_setting", "--episodes", 1, "--screen", "90x200", "--out", run)
    assert run_cli(*flags, "--pictures", pack).code == 0
    assert run_cli(*flags, "--pictures", pack.rename(tmp_path / "moved")).code == 0
    assert "pictures" in run_cli(*flags).err
    (trace,) = run.rglob("trace.json")
    assert json.loads(trace.read_text("utf-8"))["fingerprint"]["pictures"] == made["digest"]
    assert run_cli("verify", trace.parent).code == 0
    result = run_cli(*flags, "--pictures", tmp_path / "in")
    assert result.code == 2 and "phoneworld pictures" in " ".join(result.err.split())
