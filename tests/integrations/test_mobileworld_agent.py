"""Our agents in a loop like that of MobileWorld's runner, against our own server of its protocol."""

import base64
import io
import sys
from types import SimpleNamespace

import pytest
from PIL import Image

import phoneworld
from phoneworld.actions import Action
from phoneworld.agents import Decision
from phoneworld.agents.user_code import PythonAgent
from phoneworld.errors import MissingExtra
from phoneworld.evaluation import Problem
from phoneworld.integrations.mobileworld import mobileworld_agent, their_actions
from phoneworld.web.mobileworld.phone import MobileWorldPhone
from support.mobileworld import Client, serving, solution

ORDER = "meituan.order_dish@0"


class BaseAgent:
    def initialize(self, instruction):
        self.initialize_hook(instruction)


@pytest.fixture(scope="module")
def server():
    with serving(token="a,token/with@odd:characters%41") as server:
        yield server


@pytest.fixture
def run(server, monkeypatch):
    models = SimpleNamespace(JSONAction=dict, APP_DICT={"Clock": "com.google.android.deskclock", "SMS": "a.sms"})
    monkeypatch.setitem(sys.modules, "mobile_world.agents.base", SimpleNamespace(BaseAgent=BaseAgent))
    monkeypatch.setitem(sys.modules, "mobile_world.runtime.utils.models", models)

    def run(name, actions, drop=(), **options):
        """`drop` names the fields that the server is to ignore."""
        env, script, seen, sent, reply = Client(f"{server.client_url}/phones/1"), iter(actions), [], [], None

        def act(observation, error):
            seen.append(observation | {"error": error})
            return next(script, Action("finish"))

        kind = mobileworld_agent(lambda: PythonAgent(act), **options)
        agent = kind(model_name=None, llm_base_url=None, api_key=None, env=env, executor_model_name=None)
        env.begin(name)
        agent.initialize(env.get("/task/goal", task_name=name))
        while not sent or sent[-1]["action_type"] not in ("finished", "unknown", "answer"):
            image = Image.open(io.BytesIO(base64.b64decode(env.get("/screenshot")["b64_png"]))).convert("RGBA")
            prediction, action = agent.predict({"screenshot": image, "tool_call": None, "ask_user_response": reply})
            assert prediction is not None, "the runner would stop"
            sent.append(action)
            if action["action_type"] != "finished":
                result = env.step(**{key: value for key, value in action.items() if key not in drop})["result"]
                reply = result if action["action_type"] == "ask_user" else None
        return SimpleNamespace(score=env.score(), seen=seen, sent=sent, usage=agent.get_total_token_usage())

    return run


@pytest.mark.parametrize("task", ["order_dish", "dish_price", "delete_missing_address", "change_phone_asking"])
def test_a_solution_wins(run, task):
    goal, actions = solution(f"meituan.{task}@0")
    episode = run(f"meituan.{task}@0", actions)
    assert episode.score == 1 and len(episode.seen) == len(actions)
    assert all(seen["instruction"] == goal and seen["ui_tree"] and not seen["error"] for seen in episode.seen)
    assert [bool(seen["message"]) for seen in episode.seen[1:]] == [it.type == "ask_user" for it in actions[:-1]]
    assert episode.seen[0]["screenshot"].shape == (800, 360, 3)


def test_a_bad_action_costs_a_step_and_not_the_episode(run):
    garbled = Decision(None, "no action", "hm", prompt_tokens=7, reply_tokens=2)
    episode = run(ORDER, [garbled, Action("key", key="recents"), *solution(ORDER)[1]], ui_tree=False)
    assert [seen["error"] for seen in episode.seen[:4]] == ["", "no action", "recents is not available here", ""]
    assert episode.score == 1 and episode.usage["total_tokens"] == 9 and episode.seen[0]["ui_tree"] == ""


@pytest.mark.parametrize("drop", [(), ("clear_text",)])
def test_the_agent_is_told_if_the_server_did_not_clear_a_field(run, drop):
    typing = [Action("type", text=text, clear=True) for text in ("tea", "rice")]
    errors = [seen["error"] for seen in run(ORDER, [solution(ORDER)[1][0], *typing], drop).seen]
    assert errors[:3] == [""] * 3 and ("now holds 'tearice'" in errors[3]) == bool(drop)


def test_apps_go_by_mobileworlds_own_names(run):
    episode = run(ORDER, [Action("open_app", app=name) for name in ("时钟", "a.sms", "sms", "美团")])
    assert [action.get("app_name") for action in episode.sent[:4]] == ["Clock", "SMS", "sms", "美团"]


def test_it_says_how_to_install_mobileworld(monkeypatch):
    monkeypatch.setitem(sys.modules, "mobile_world", None)
    with pytest.raises(MissingExtra, match="Tongyi-MAI/MobileWorld"):
        mobileworld_agent(print)


@pytest.mark.slow
def test_every_tasks_solution_wins_through_the_protocol_and_idleness_never():
    env = phoneworld.make("phone", screen=(1080, 2400), screenshot=False, max_steps=1000).unwrapped
    served, won = MobileWorldPhone(env.with_options()), {}
    for task in env.task_ids:
        env.begin(0, {"task": task})
        served.start(problem := Problem(task, 0))
        assert not served.grade(problem).success
        for action in env.solution():
            if action.type == "close_app":
                break  # the protocol has no such action
            env.act(action)
            for fields in their_actions(action, env.device.size):
                if fields["action_type"] != "finished":
                    served.take(fields)
        else:
            won[task] = served.grade(problem).success
    assert [task for task in won if not won[task]] == [] and len(won) > 0.95 * len(env.task_ids)
