"""One contract, kept by the simulated env and by Device-v0 on the same phone served through adb."""

import pickle
from contextlib import closing, contextmanager

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import phoneworld
from phoneworld.adb_server.server import serve_phone
from phoneworld.android.env import make_device_vector
from phoneworld.elements import parse_ui_tree
from phoneworld.errors import InputError
from phoneworld.wrappers import TextActions
from support.adb import HARD_TEXT, connected, served_slate, tap, typing

SCREEN = (360, 800)
FINISH = {"type": "finish"}
INFO = {"task": str, "seed": int, "max_steps": int, "success": bool, "graded": bool, "progress": float}
INFO |= {"side_effects": int, "action": str, "error": str}


def simulated(**options):
    return phoneworld.make("meituan", screen=SCREEN, **options)


@pytest.fixture(scope="module")
def served(adb_port):
    with connected(serve_phone(simulated())) as phone:
        yield phone


def through_adb(served, **options):
    return gym.make("PhoneWorld/Device-v0", **served.env_options, screen=SCREEN, guard=False, **options)


@pytest.fixture(params=["simulated", "adb"])
def opened(request):
    """Gives an env, and the function that yields its task's solution."""

    @contextmanager
    def opened(**options):
        served = request.getfixturevalue("served") if request.param == "adb" else None
        with closing(through_adb(served, **options) if served else simulated(**options)) as env:
            yield env, (served.session.referee if served else env.unwrapped).solution

    return opened


def test_gymnasium_accepts_it(opened):
    with opened() as (env, _):
        check_env(env.unwrapped, skip_render_check=True)


def test_observations_and_info_keep_their_form(opened):
    with opened(max_steps=100) as (env, _):
        env.action_space.seed(1)
        obs, info = env.reset(seed=1)
        keys = set(info)
        for _ in range(20):
            assert obs in env.observation_space and obs["screenshot"].flags.writeable
            assert set(info) == keys and {name: type(info[name]) for name in INFO} == INFO
            assert parse_ui_tree(obs["ui_tree"]) == env.unwrapped.elements()
            obs, _, terminated, _, info = env.step(env.action_space.sample())
            if terminated:
                obs, info = env.reset()


@pytest.mark.parametrize(
    "action", [{"type": "fly"}, tap((2000, 5)), {"type": "open_app", "app": "no such app"}, typing("no focus")]
)
def test_a_bad_action_costs_a_step_and_changes_nothing(opened, action):
    with opened(max_steps=1) as (env, _):
        before, _ = env.reset(seed=2)
        after, reward, terminated, truncated, info = env.step(action)
        assert info["error"] and (reward, terminated, truncated) == (0, False, True)
        assert after["ui_tree"] == before["ui_tree"]


def test_claiming_success_at_once_pays_nothing(opened):
    with opened() as (env, _):
        env.reset(seed=3)
        _, reward, terminated, _, info = env.step(FINISH | {"text": "Done."})
        assert (reward, terminated, info["success"], info["graded"]) == (0, True, False, True)


@pytest.mark.parametrize("reward", ["success", "progress"])
def test_the_solution_earns_1_and_a_reset_undoes_it(opened, reward):
    with opened(reward=reward) as (env, solution):
        first, info = env.reset(seed=4)
        assert sum(env.step(action)[1] for action in solution()) == pytest.approx(1)
        again, _ = env.reset(seed=info["seed"], options={"task": info["task"]})
        assert again["ui_tree"] == first["ui_tree"] and np.array_equal(again["screenshot"], first["screenshot"])


def test_text_arrives_exactly(opened):
    with opened() as (env, _):
        env.reset(seed=5)
        for kind in ("close_app", "open_app"):
            assert env.step({"type": kind, "app": "美团"})[4]["error"] == ""
        search = next(element for element in env.unwrapped.elements() if "搜索" in element.text)
        env.step(tap(search.center))
        field = next(element for element in env.unwrapped.elements() if element.role == "input")
        env.step(typing(HARD_TEXT, field.center, clear=True))
        assert HARD_TEXT in [element.text for element in env.unwrapped.elements() if element.role == "input"]


def test_the_user_answers_and_wrappers_fit(opened):
    with opened() as (env, _):
        worded = TextActions(env, dialect="autoglm")
        worded.reset(seed=6)
        assert env.step({"type": "ask_user", "text": "哪一家？"})[0]["message"]
        info = worded.step('<answer>do(action="Home")</answer>')[4]
        assert (info["action"], info["error"]) == ('{"type": "key", "key": "home"}', "")


def test_it_pickles_before_and_after_use(opened):
    with opened() as (env, _):
        for _ in range(2):
            with closing(pickle.loads(pickle.dumps(env.unwrapped))) as copy:
                assert copy.reset(seed=7)[0]["instruction"] == env.reset(seed=7)[0]["instruction"]


def test_both_show_the_same_screen(served):
    with closing(through_adb(served)) as real, closing(simulated()) as mock:
        (seen, _), (expected, _) = real.reset(seed=8), mock.reset(seed=8)
        assert real.unwrapped.fingerprint["served locale"] == "zh"
        assert seen["instruction"] == expected["instruction"]
        assert np.array_equal(seen["screenshot"], expected["screenshot"])
        pairs = list(zip(real.unwrapped.elements(), mock.unwrapped.elements(), strict=True))
        assert all(a._replace(bounds=None) == b._replace(bounds=None) for a, b in pairs)
        assert max(np.abs(np.subtract(a.bounds, b.bounds)).max() for a, b in pairs) <= 2


@pytest.mark.slow
def test_every_task_can_be_done_through_adb(served):
    with closing(through_adb(served)) as env:
        for task in env.unwrapped.task_ids:
            env.reset(seed=9, options={"task": task})
            rewards = [env.step(action)[1] for action in served.session.referee.solution()]
            assert rewards[-1] == 1, (task, env.unwrapped.verdict.reasons)


def test_several_phones_make_a_vector_env(adb_port):
    with connected(served_slate()) as first, connected(served_slate()) as second:
        with closing(make_device_vector([first.env_options, second.env_options], screen=(180, 400))) as envs:
            obs, _ = envs.reset(seed=0)
            assert obs["screenshot"].shape == (2, 400, 180, 3)
            obs = envs.step([typing("tea", (500, 150)), typing("茶", (500, 150))])[0]
            assert ['"茶"' in tree for tree in obs["ui_tree"]] == [False, True]
            assert list(envs.step([FINISH, FINISH])[1]) == [1, 0]
        with pytest.raises(InputError, match="different phones"):
            make_device_vector([first.serial, first.serial], instruction="Go")
