import json

import gymnasium as gym
import jsonschema
import numpy as np
import pytest

from phoneworld.schemas import schemas
from phoneworld.storage.files import read_image, read_json
from phoneworld.traces import Trace
from phoneworld.wrappers import RecordEpisodes
from support.cli import run_cli


@pytest.fixture
def recorder(tmp_path):
    return RecordEpisodes(
        gym.make("PhoneWorld/Meituan-v0", screen=(180, 400), variation=True), tmp_path / "录 制", "png"
    )


@pytest.fixture
def episode(recorder):
    recorder.reset(seed=4, options={"task": "meituan.claim_coupon"})
    recorder.step("not an action")
    for action in recorder.unwrapped.solution():
        recorder.step(action)
    return recorder.saved[0]


def edit(folder, change):
    data = read_json(folder / "trace.json")
    change(data)
    (folder / "trace.json").write_text(json.dumps(data))


def test_action_n_is_taken_on_screenshot_n(recorder, episode):
    trace = Trace.load(episode)
    jsonschema.validate(read_json(episode / "trace.json"), schemas()["trace.schema.json"])
    assert (trace.app, trace.success, trace.steps[0].action, bool(trace.steps[0].error)) == ("美团", True, None, True)
    env = gym.make(trace.env, **trace.options)
    observation, _ = env.reset(seed=trace.seed, options={"task": trace.task})
    for step in trace.steps:
        assert np.array_equal(read_image(episode / step.screenshot), observation["screenshot"])
        observation, reward, *_ = env.step(step.action)
    assert reward == 1


def test_an_abandoned_episode_is_kept_with_its_success_unknown(recorder, episode):
    recorder.reset(seed=1)
    recorder.step({"type": "wait"})
    recorder.close()
    trace = Trace.load(recorder.saved[1])
    assert (recorder.saved[1].name, trace.success, trace.seed, len(trace.steps)) == ("000001", None, 1, 2)


def test_verify_replays_and_grades_a_saved_episode(episode):
    result = run_cli("verify", episode, "--json")
    assert (result.code, result.json["success"], result.json["failures"]) == (0, True, [])


def test_a_claim_of_success_does_not_survive_the_replay(episode):
    edit(episode, lambda data: data.update(steps=[*data["steps"][:2], data["steps"][-1]]))
    result = run_cli("verify", episode / "trace.json", "--json")
    assert result.code == 1 and [failure["check"] for failure in result.json["failures"]] == ["replay", "verdict"]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda data: data["fingerprint"].update(phoneworld="0.0.1"), "phoneworld was 0.0.1"),
        (lambda data: data.update(env="os:PhoneWorld/Nope-v0"), "'Nope', which is not installed"),
        (lambda data: data.update(task="meituan.gone"), "no task matches"),
        (lambda data: data["options"].update(screen="big"), "options: screen: Input should be"),
        (lambda data: data.pop("seed"), "--app DIR"),
    ],
    ids=range(5),
)
def test_an_episode_that_cannot_be_replayed_is_refused_with_the_reason(episode, change, reason):
    edit(episode, change)
    result = run_cli("verify", episode)
    assert result.code == 2 and reason in result.err and "trace.json" in result.err
