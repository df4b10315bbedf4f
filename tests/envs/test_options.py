"""Every option of an env takes effect, or is refused by name."""

import json
import shutil
from pathlib import Path

import gymnasium as gym
import pytest

import phoneworld
from phoneworld import InputError
from phoneworld.envs.snapshots import Snapshot
from phoneworld.recording.replay import replay
from phoneworld.wrappers import RecordEpisodes
from support.app_files import solve

IMPORTED = Path(__file__).parents[1] / "importer" / "version-1-app"
WAIT = {"type": "wait"}


@pytest.mark.parametrize(
    ("name", "options", "reason"),
    [
        ("Notes", {"local": "en"}, "no option 'local'; did you mean 'locale'"),
        ("Notes", {"marks": True, "screenshot": False}, "marks are drawn on the screenshot"),
        ("Clock", {"task": "clock.*,clock.typo"}, "no task matches 'clock.typo'"),
        ("Device", {"instruction": "Open it", "gaurd": False}, "did you mean 'guard'"),
        ("Device", {"instruction": "Open it", "token": "secret"}, "needs control="),
        ("Device", {"instruction": "Open it", "clear_data": True}, "no task names an app"),
        ("Device", {"instruction": "Open it", "guard": False, "allow_controls": ["Next"]}, "with the guard off"),
        ("Remote", {"url": "http://127.0.0.1:9", "timeout": "5"}, "timeout must be"),
    ],
)
def test_an_option_that_would_do_nothing_is_refused(name, options, reason):
    with pytest.raises(InputError, match=reason):
        gym.make(f"PhoneWorld/{name}-v0", **options)


def test_a_vector_env_names_the_nearest_of_its_own_options():
    with pytest.raises(InputError, match="did you mean 'group_size'"):
        gym.make_vec("PhoneWorld/Notes-v0", 2, groupsize=2)


@pytest.mark.parametrize("options", [{"task": "clock.typo"}, {"seed": 1}, "clock.*"])
def test_a_refused_reset_leaves_no_trace(options):
    refused, plain = (gym.make("PhoneWorld/Clock-v0", screenshot=False) for _ in range(2))
    for first in (True, False):
        with pytest.raises(InputError):
            refused.reset(seed=5, options=options)
        seed = 0 if first else None
        assert refused.reset(seed=seed) == plain.reset(seed=seed)
        assert refused.step(WAIT) == plain.step(WAIT)


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_max_episode_steps_truncates_alike_in_every_vector_mode(mode):
    options = {"screenshot": False, "max_episode_steps": 3}
    own = gym.make_vec("PhoneWorld/Clock-v0", 2, autoreset_mode=mode, **options)
    stock = gym.make_vec("PhoneWorld/Clock-v0", 2, "sync", {"autoreset_mode": mode}, **options)
    own.reset(seed=0), stock.reset(seed=0)
    for step in range(1, 9):
        actions = [WAIT, {"type": "finish"} if step == 3 else WAIT]
        ours, theirs = own.step(actions), stock.step(actions)
        assert ours[0] == theirs[0] and [part.tolist() for part in ours[1:4]] == [part.tolist() for part in theirs[1:4]]
        assert ours[3][0] == (step in (3, 7 if mode == "NextStep" else 6))


def renamed(folder, **names):
    file = Path(shutil.copytree(IMPORTED, folder / "app"), "app.json")
    file.write_text(json.dumps(json.loads(file.read_text("utf-8")) | names), "utf-8")
    return file.parent


@pytest.mark.parametrize(("name", "written"), [("Phone", "wechat.transfer_money"), ("Clock", "clock.alarm_for_abroad")])
def test_an_imported_app_joins_the_written_ones(tmp_path, name, written):
    path = renamed(tmp_path, name="Corner shop", package="com.example.corner")
    own = phoneworld.make(path).unwrapped.task_ids
    with RecordEpisodes(gym.make(f"PhoneWorld/{name}-v0", path=path, screen=(90, 200)), tmp_path / "out") as env:
        assert set(own) < set(env.unwrapped.task_ids)
        assert [solve(env, task) for task in (written, own[0])] == [1, 1]
    assert [replay(folder).verdict.success for folder in env.saved] == [True, True]


def test_two_apps_of_one_name_are_refused(tmp_path):
    with pytest.raises(InputError, match="so is the written app meituan"):
        gym.make("PhoneWorld/Phone-v0", path=renamed(tmp_path, name="美团"))


@pytest.mark.parametrize(
    ("place", "key", "meant"),
    [
        (lambda data: data, "witnesed", "witnessed"),
        (lambda data: data["episode"], "Steps", "steps"),
        (lambda data: data["episode"]["verdict"], "sucess", "success"),
        (lambda data: data["moment"]["stacks"][0][1][0], "focuss", "focus"),
        (lambda data: data["moment"]["tables"]["clock.alarms"][0], "Id", "id"),
    ],
)
def test_a_misspelt_key_in_a_snapshot_is_refused(place, key, meant):
    env = phoneworld.make("clock", screenshot=False).unwrapped
    env.reset(seed=0)
    place(data := env.snapshot().to_dict())[key] = 1
    with pytest.raises(InputError, match=f"{key}.*did you mean '{meant}'"):
        env.restore(Snapshot.from_dict(data))
