import pytest

from phoneworld.actions import Action
from phoneworld.agents import AgentSpec, ModelSpec, cloud_usage
from phoneworld.agents.device_cloud import Schedule
from phoneworld.dialects import get_dialect
from support.endpoint import scripted_endpoint
from support.observations import observation

SMALL = '<answer>do(action="Tap", element=[10,20])</answer>'
LARGE = '<tool_call>{"name": "button_press", "arguments": {"type": "back"}}</tool_call>'


def play(rating, verdicts, steps, episodes=1):
    verdicts = iter(verdicts)

    def large(request):
        if "Rate how likely" in request.text:
            return rating
        return next(verdicts) if "CLOUD to take over" in request.text else LARGE

    with scripted_endpoint(lambda _: SMALL) as device, scripted_endpoint(large) as cloud:
        spec = AgentSpec(
            device.url, get_dialect("autoglm"), cloud=ModelSpec(cloud.url), cloud_dialect=get_dialect("phonebuddy")
        )
        agent, decisions = spec.build(), []
        for _ in range(episodes):
            agent.reset()
            decisions += [agent.act(observation()) for _ in range(steps)]
    return decisions, device.requests, cloud.requests


def test_the_cloud_takes_over_for_good_and_knows_the_past():
    decisions, device, cloud = play('{"start": 1, "every": 2}', ["DEVICE", "Not DEVICE any more: cloud."], steps=6)
    assert [decision.actor for decision in decisions] == ["device"] * 3 + ["cloud"] * 3
    assert [decision.cloud_calls for decision in decisions] == [1, 1, 0, 2, 1, 1]
    assert decisions[3].action == Action("key", key="back") and len(device) == 3
    assert cloud[2].text.count("the screen did not change") == 3 and len(cloud[2].images) == 1
    assert cloud[3].text.count('"points": [[10, 20]]') == 3
    assert sum(decision.prompt_tokens for decision in decisions) == 100 * (len(device) + len(cloud))
    usage = cloud_usage((decision.actor, decision.cloud_calls) for decision in decisions)
    assert usage == {"cloud_steps": 3, "cloud_share": 0.5, "cloud_calls": len(cloud), "cloud_calls_saved": 0}


def test_an_easy_task_saves_calls():
    decisions, _, cloud = play('{"start": 5, "every": 5}', ["DEVICE", "unreadable"], steps=12)
    usage = cloud_usage((decision.actor, decision.cloud_calls) for decision in decisions)
    assert len(cloud) == 3 and (usage["cloud_share"], usage["cloud_calls_saved"]) == (0, 9)


def test_each_episode_starts_on_the_device():
    decisions, _, _ = play('{"start": 1, "every": 2}', ["CLOUD"] * 2, steps=2, episodes=2)
    assert [decision.actor for decision in decisions] == ["device", "cloud"] * 2


@pytest.mark.parametrize(
    ("reply", "schedule"), [('{"start": 2, "every": 3}', (2, 3)), ("start: 0, every: 99", (1, 5)), ("easy", (5, 5))]
)
def test_ratings(reply, schedule):
    assert Schedule.read(reply) == schedule
