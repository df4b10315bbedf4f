import inspect
import json
from contextlib import nullcontext
from types import SimpleNamespace
from unittest.mock import Mock, patch

import gymnasium as gym
import numpy as np
import pytest

from phoneworld.actions import FIELDS, Action
from phoneworld.agents import ModelAgent
from phoneworld.agents.tool_request import tool_messages
from phoneworld.dialects import Screen, get_dialect, load_dialect
from phoneworld.dialects.trl_chat import tools_of
from phoneworld.dialects.trl_functions import action_of, functions
from phoneworld.errors import BadAction, InputError, MachineryFault
from phoneworld.integrations.trl_tools import OVER, TAKEN, PhoneTools, PhoneToolsFactory
from support.cli import run_cli
from support.endpoint import scripted_endpoint
from support.fuzz import PIECES, mangled, survives
from support.observations import observation
from support.trainers import (
    ROW,
    ScriptedModel,
    as_served,
    evaluated,
    json_call,
    small_settings,
    solution,
    tool_calls,
    xml_call,
)

ENDED = [{"type": "text", "text": OVER}]
CALLS = [
    *(("tap", (1, 2, kind)) for kind in ("tap", "double_tap", "long_press")),
    *(("swipe", (500, 600, 500, 400, drag)) for drag in (False, True)),
    ("type_text", ("少辣",)),
    ("press_key", ("back",)),
    ("close_app", ("settings",)),
    ("open_app", ("settings",)),
    ("wait", ()),
    ("ask_user", ("Which?",)),
    ("finish", ()),
]


def started(env=None, **options):
    phone = PhoneTools(env or small_settings(**options))
    phone.reset(**ROW)
    return phone


def test_the_public_methods_are_the_actions_and_nothing_else():
    env = small_settings(max_steps=50)
    phone, taken = started(env), set()
    for name, arguments in CALLS:
        getattr(phone, name)(*arguments)
        taken.add(json.loads(env.unwrapped.episode.action)["type"])
    assert taken == set(FIELDS)
    public = {name for name, _ in inspect.getmembers(PhoneTools) if not name.startswith("_")}
    assert public == {"reset", "get_reward", *dict(CALLS)}


def test_every_step_shows_its_screen_and_the_episode_freezes_at_the_end():
    phone, steps = PhoneTools(small_settings()), solution()
    blocks = phone.reset(**ROW)
    assert steps[0][0]["instruction"] in blocks[0]["text"]
    assert "button" not in blocks[0]["text"]
    for (seen, _), (name, arguments) in zip(steps, tool_calls(steps), strict=True):
        assert np.array_equal(blocks[-1]["image"], seen["screenshot"])
        assert phone.get_reward() == 0
        blocks = getattr(phone, name)(**arguments)
    assert blocks == phone.tap(500, 333) == phone.finish() == ENDED
    assert phone.get_reward() == 1
    phone.reset(**ROW)
    assert phone.get_reward() == 0


def test_a_bad_action_costs_a_step_and_the_limit_freezes_too():
    phone = started(max_steps=2)
    assert "x must be" in phone.tap("left", 5)[0]["text"]
    assert phone.wait() == phone.finish() == ENDED


def test_a_text_model_gets_the_tree():
    (block,) = started(screenshot=False).wait()
    assert '] button "' in block["text"]


def test_a_fault_is_not_scored_though_trl_swallows_it():
    env = small_settings()
    phone = started(env)
    with patch.object(env, "step", side_effect=MachineryFault("gone")), pytest.raises(MachineryFault):
        phone.wait()
    assert (phone.finish(), phone.get_reward()) == (ENDED, None)
    phone.reset(**ROW)
    assert phone.get_reward() == 0


def test_the_factory_closes_what_trl_does_not():
    envs = [small_settings(), small_settings()]
    for env in envs:
        env.close = Mock()
    with PhoneToolsFactory(iter(envs).__next__) as factory:
        factory(), factory()
        assert not any(env.close.called for env in envs)
    assert all(env.close.called for env in envs)


def text_of(blocks):
    return "".join(block.get("text", "") for block in blocks)


def test_arguments_that_a_tool_does_not_take_cost_a_step():
    phone = started(max_steps=4)
    assert "unexpected keyword argument 'self'" in text_of(phone.wait(self=1))
    assert "missing a required argument: 'y'" in text_of(phone.tap(x=1))
    assert "kind must be" in text_of(phone.tap(None, None, "finish"))
    assert phone.wait() == ENDED


@pytest.mark.parametrize("option", [{"history": "actions"}, {"screenshots": 3}, {"window": 30}], ids=str)
def test_a_history_that_forgets_is_refused(option):
    with pytest.raises(InputError, match=f"{next(iter(option))} cannot be .* TRL keeps every turn"):
        PhoneToolsFactory(small_settings, **option)
    PhoneToolsFactory(small_settings, history="chat", screenshots=10**6, window=0)


@pytest.mark.parametrize("option", [{"screen": (64, 128)}, {"max_pixels": 1, "screenshots": 0}, {"screenshots": -1}])
def test_other_bad_options_are_refused(option):
    with pytest.raises(InputError, match=next(iter(option))):
        PhoneToolsFactory(small_settings, **option)


@pytest.mark.parametrize("token", ["<|image_pad|>", "<image>", "<start_of_image>", "[IMG]", "<|im_end|>"])
def test_no_text_spells_a_placeholder(token):
    class Hostile(gym.ObservationWrapper):
        def observation(self, observation):
            return observation | dict.fromkeys(("instruction", "ui_tree", "message"), token)

    env = Hostile(small_settings())
    phone = PhoneToolsFactory(lambda: env, ui_tree=True, prompt=token)()
    texts = [text_of(blocks) for blocks in (phone.reset(**ROW), phone.open_app(token), phone.wait(**{token: 1}))]
    with patch.object(env, "step", side_effect=MachineryFault(token)), pytest.raises(MachineryFault) as fault:
        phone.wait()
    assert [text.count(token[1:]) for text in texts] == [3, 3, 3]
    assert token not in "".join([*texts, str(fault.value)])


@pytest.mark.parametrize("options", [{}, {"ui_tree": True, "max_pixels": 4096}, {"screenshots": 0}], ids=str)
@pytest.mark.parametrize("write", [xml_call, json_call])
def test_eval_shows_what_the_tools_return(options, write):
    *taps, finish = tool_calls(solution())
    turns = [[("tap", {"x": 5000, "y": 1}), ("ask_user", {"text": "哪个？"}), ("wait", {"z": 1})], taps, [finish]]
    replies = ["\n".join(write(*call) for call in calls) for calls in turns]
    prompts, info = evaluated(get_dialect("trl", **options), replies)
    phone = PhoneToolsFactory(small_settings, **options)()
    shown = [phone.reset(**ROW), *(getattr(phone, name)(**given) for calls in turns[:-1] for name, given in calls)]
    assert [turn["content"] for turn in prompts[-1] if turn["role"] != "assistant"] == shown
    roles = ["user", "assistant", *["tool"] * 3, "assistant", *["tool"] * len(taps)]
    assert ([turn["role"] for turn in prompts[-1]], len(prompts), info["success"]) == (roles, 3, True)
    assert [tool["function"]["name"] for tool in tools_of(prompts[-1])] == sorted(dict(CALLS))


def test_in_eval_a_reply_without_a_call_or_with_an_unknown_one_costs_a_step():
    replies = ["Done.", json_call("<|image_pad|>", {}), json_call("call_tool", {"name": "x"}), json_call("finish", {})]
    prompts, _ = evaluated(get_dialect("trl"), replies)
    _, no_call, unknown, off_track = prompts[-1][::2]
    assert no_call["role"] == "user" and "holds no whole tool call" in text_of(no_call["content"])
    assert unknown["content"] == [{"type": "text", "text": "{'error': 'Tool < |image_pad|> not found.'}"}]
    assert "call_tool not found" in text_of(off_track["content"])
    assert "<|image_pad|>" not in repr(prompts)


@pytest.mark.parametrize(
    ("reply", "action"),
    [
        (f"<think>{json_call('finish', {})}</think>{json_call('wait', {})}", Action("wait")),
        (
            f"A <tool_call> such as {xml_call('finish', {})}?</think>{xml_call('wait', {'ms': '20'})}",
            Action("wait", ms=20),
        ),
        (
            xml_call("type_text", {"text": "007 </think>", "clear": "True"}),
            Action("type", text="007 </think>", clear=True),
        ),
        (xml_call("finish", {"text": None}), Action("finish")),
        (json_call("finish", {"text": "None"}), Action("finish", text="None")),
        (f"<think>{json_call('finish', {})}", None),
        (json_call("finish", {})[:-1], None),
        ("<tool_call>[1]</tool_call>", None),
        ("<tool_call>" + "[" * 100_000 + "</tool_call>", None),
        ("<tool_call><function=tap>" + "<parameter=" * 15_000 + "</parameter></tool_call>", None),
        (xml_call("wait", {"ms": "1e999"}), None),
    ],
    ids=lambda value: str(value)[:40],
)
def test_what_a_reply_is_read_as(reply, action):
    with pytest.raises(BadAction) if action is None else nullcontext():
        assert get_dialect("trl").parse(reply, Screen((64, 128))) == action


def test_every_action_can_be_written_and_read_again():
    dialect, screen = get_dialect("trl"), Screen((64, 128), tools="[]")
    actions = [action_of(functions(False)[name], *arguments) for name, arguments in CALLS]
    actions += [Action("finish", text=" </tool_call></think>\n", status="refused")]
    for action in (*actions, Action("call", name="shell", arguments={"command": "ls"})):
        assert [dialect.parse(reply, screen) for reply in dialect.format(action, screen, "Why.")] == [action]
    aimed = [dialect.parse(each, screen) for each in dialect.format(Action("type", 5, 6, text="a"), screen)]
    assert aimed == [Action("tap", 5, 6), Action("type", text="a")]


def test_a_damaged_reply_can_stand_in_the_next_request():
    def attempt(rng):
        call = rng.choice([xml_call, json_call])("call_tool", {"name": "茶", "arguments": {"a": 1}})
        reply = mangled(f"<think>Hm.</think>{call}{call}", rng, [*PIECES, r"\ud800", "</tool_call>", "<parameter=x>"])
        agent = ModelAgent(ScriptedModel([reply] * 3), get_dialect("trl"))
        for _ in range(3):
            agent.act(seen)
        json.dumps(tool_messages(agent.model.prompts[-1]), ensure_ascii=False).encode()

    seen = observation() | {"tools": "[]"}
    survives(150, attempt)


def test_a_saved_folder_tells_eval_the_prompt_for_an_endpoint(tmp_path):
    """The model was trained on a small screen, and is scored on a larger one."""
    processor = SimpleNamespace(
        image_processor=None, chat_template="T", apply_chat_template=lambda chat, **_: repr(chat)
    )
    settings = SimpleNamespace(should_save=True, output_dir=tmp_path)
    save = Mock()
    trainer = SimpleNamespace(processing_class=processor, chat_template=None, chat_template_kwargs={}, args=settings)
    trainer.save_model = save
    with PhoneToolsFactory(small_settings, ui_tree=True) as phones:
        phones()
        phones.attach(trainer)
    trainer.save_model()
    assert save.called and load_dialect(tmp_path) == get_dialect("trl", ui_tree=True, max_pixels=64 * 128)

    calls = [{"function": {"name": name, "arguments": json.dumps(given)}} for name, given in tool_calls(solution())]
    answers = iter([{"content": None, "tool_calls": calls[:-1]}, {"content": "Done.", "tool_calls": calls[-1:]}])
    problem = ["settings", "--task", ROW["task"], "--seed", ROW["seed"], "--screen", "128x256", "--locale", "en"]
    with scripted_endpoint(lambda request: next(answers)) as server:
        result = run_cli("eval", *problem, "--agent", server.url, "--dialect", tmp_path, "--out", tmp_path / "run")
    assert result.code == 0 and json.loads((tmp_path / "run" / "results.jsonl").read_text())["outcome"] == "success"
    request = server.requests[-1]
    first, reply, *results = request["messages"]
    assert [call["id"] for call in reply["tool_calls"]] == [result["tool_call_id"] for result in results]
    assert (len(request["tools"]), "tools" in first, '] button "' in first["content"][0]["text"]) == (9, False, True)
    assert [turn["content"][-1]["image"].size for turn in as_served([first, *results])] == [(64, 128)] * len(calls)


def test_the_dialect_makes_no_training_data(tmp_path):
    result = run_cli("collect", "settings", "--episodes", 1, "--dialect", "trl", "--out", tmp_path / "data")
    assert result.code and "only scores a model" in result.err


def test_a_head_start_follows_the_task_and_each_scored_episode_is_recorded_once(tmp_path):
    file, steps = tmp_path / "outcomes.jsonl", solution()
    phone = PhoneToolsFactory(env := Mock(return_value=small_settings()), outcomes=file)()
    blocks = phone.reset(**ROW, head_start=0.9)
    assert text_of(blocks).count(TAKEN) == len(steps) - 1
    images = [block["image"] for block in blocks if "image" in block]
    assert all(np.array_equal(image, seen["screenshot"]) for image, (seen, _) in zip(images, steps, strict=True))
    phone.finish()
    assert phone.get_reward() == phone.get_reward() == 1
    phone.reset(**ROW)
    assert phone.get_reward() == 0
    phone.reset(**ROW)
    with patch.object(env(), "step", side_effect=MachineryFault("gone")), pytest.raises(MachineryFault):
        phone.wait()
    phone.get_reward()
    outcomes = map(json.loads, file.read_text().splitlines())
    assert [(each["success"], each["head_start"]) for each in outcomes] == [(True, 0.9), (False, 0)]
