"""The adapters that speak a dialect: SkyRL's and verl's."""

import asyncio
import json
from contextlib import closing
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from phoneworld.dialects import DIALECTS, HISTORIES, get_dialect, save_dialect
from phoneworld.errors import InputError, MachineryFault
from phoneworld.integrations.chat_episode import ChatEpisode, chat_env
from phoneworld.integrations.skyrl_env import BY_STEP, PhoneChat
from phoneworld.integrations.verl_loop import play
from phoneworld.wrappers import TextActions
from support.trainers import ROW, SMALL, as_served, evaluated, json_call, winning_replies

PHONE = {"app": "settings", "dialect": "qwen3-vl", **SMALL}
SCREEN = [-1] * 10


@pytest.mark.parametrize("dialect", DIALECTS)
def test_the_chat_only_grows_and_holds_every_screen(dialect):
    episode = ChatEpisode(chat_env(**PHONE | {"dialect": dialect}), ROW)
    replies = ["Hm.", *winning_replies(dialect)]
    for reply in replies:
        before = episode.messages
        episode.step(reply)
        assert episode.messages[: len(before)] == before
    parts = [part for turn in episode.messages for part in turn["content"]]
    assert sum("image" in part for part in parts) == len(replies)
    assert sum("That action failed" in part.get("text", "") for part in parts) == 1
    assert episode.score == 1


def test_a_history_that_forgets_is_refused():
    with pytest.raises(InputError, match="keeps every turn"):
        chat_env(**PHONE, history="memory")


def test_skyrl_gets_images_in_json_messages_and_the_reward_at_the_end():
    env = PhoneChat(extras=ROW, **PHONE, reward="progress")
    chat, _ = env.init(ROW["prompt"])
    steps = [env.step(reply) for reply in winning_replies("qwen3-vl")]
    assert [(step["reward"], step["done"]) for step in steps] == [(0, False), (0, False), (1, True)]
    for messages in (chat, steps[0]["observations"], steps[1]["observations"]):
        assert messages[-1]["role"] == "user"
        assert json.dumps(messages).count('"url": "data:image/jpeg;base64,') == 1
        assert ROW["task"] not in json.dumps(messages)
    assert steps[-1]["observations"] == []


def test_skyrls_limit_on_turns_ends_the_episode():
    env = PhoneChat(extras=ROW | {"max_turns": 2}, **PHONE)
    env.init([])
    assert [env.step("Hm.")["done"] for _ in range(2)] == [False, True]


class Loop:
    """verl's base class, with a token for each byte of a reply and ten for a screen."""

    def __init__(self, replies, budget):
        self._replies, self._version = iter(replies), 0
        self.rollout_config = SimpleNamespace(response_length=budget)
        self.server_manager = self.tokenizer = self
        self.mm_processor_kwargs = {}

    def decode(self, ids, skip_special_tokens):
        return bytes(ids).decode()

    async def generate(self, sampling_params, **_):
        self._version += 1
        ids = list(next(self._replies).encode())[: sampling_params["max_tokens"]]
        versions = dict.fromkeys(("min_global_steps", "max_global_steps"), self._version)
        return SimpleNamespace(token_ids=ids, log_probs=None, extra_fields=versions)

    async def ct_build_initial_tokens(self, messages, images):
        return SCREEN

    async def ct_merge_assistant_token(self, tokens, reply, mask, log_probs, assistant_logprobs):
        return SimpleNamespace(token_ids=tokens + reply), mask + [1] * len(reply), None

    async def ct_merge_context_msg(self, before, after, tokens, mask, log_probs):
        return SimpleNamespace(token_ids=tokens + SCREEN), mask + [0] * len(SCREEN), None


def played(replies, budget):
    return asyncio.run(play(Loop(replies, budget), ChatEpisode(chat_env(**PHONE), ROW), {}))


def test_verl_keeps_one_phone_for_the_whole_episode():
    output = played(winning_replies("qwen3-vl"), 1000)
    assert (output["reward_score"], len(output["multi_modal_data"]["images"])) == (1, 3)
    assert output["response_mask"] == [int(token >= 0) for token in output["response_ids"]]
    assert (output["extra_fields"]["min_global_steps"], output["extra_fields"]["max_global_steps"]) == (1, 3)


@pytest.mark.parametrize("budget", [1, 5, 14, 15, 16, 20, 31])
def test_verls_budget_holds_and_never_splits_a_screen(budget):
    output = played(["Hmmm."] * 5, budget)
    ids = output["response_ids"]
    assert len(ids) == len(output["response_mask"]) <= budget
    assert ids.count(-1) == len(SCREEN) * (len(output["multi_modal_data"]["images"]) - 1)
    assert ids[-1] >= 0


def test_skyrls_single_turn_is_refused():
    with pytest.raises(InputError, match="max_turns is 1"):
        PhoneChat(extras=ROW | {"max_turns": 1}, **PHONE)


def parts_of(messages):
    return [(turn["role"], part.get("text") or part["image"].size) for turn in messages for part in turn["content"]]


@pytest.mark.parametrize("dialect", DIALECTS)
def test_by_step_skyrl_gets_evals_prompts_with_any_history(dialect):
    rng = Random(dialect)
    options = {"history": rng.choice(HISTORIES), "screenshots": rng.randint(1, 3), "window": rng.randint(0, 2)}
    options |= {"ui_tree": rng.random() < 0.5, "max_pixels": rng.choice([4096, None])}
    for chosen in (options, {}, *[{"official_layout": True}] * bool(DIALECTS[dialect].official)):
        speech, replies = get_dialect(dialect, **chosen), ["Hm.", *winning_replies(dialect)]
        expected, info = evaluated(speech, replies, max_steps=len(replies))
        env = PhoneChat(extras=ROW | {BY_STEP: True}, **PHONE | {"dialect": dialect}, **chosen, max_steps=len(replies))
        env.init([])
        for reply, prompt in zip(replies, expected, strict=False):
            assert parts_of(as_served(env.prompt())) == parts_of(prompt)
            step = env.step(reply)
        assert (step["done"], step["reward"]) == (True, info["success"])


def test_a_growing_chat_takes_the_options_that_describe_it_and_checks_a_saved_dialect(tmp_path):
    dialect = chat_env(**PHONE, history="chat", screenshots=1000, window=0, max_pixels=4096).dialect
    save_dialect(dialect, tmp_path)
    assert chat_env(**PHONE | {"dialect": str(tmp_path)}).dialect == dialect
    save_dialect(get_dialect("mai-ui"), tmp_path)
    with pytest.raises(InputError, match=r"screenshots cannot be 3.*step_generator"):
        PhoneChat(extras=ROW, **PHONE | {"dialect": str(tmp_path)})


def test_skyrls_own_generator_is_refused_where_it_would_break_the_chat_and_warned_of_where_it_differs():
    row, settings = ROW | {"max_turns": 9}, PHONE | {"dialect": "qwen3.5"}
    with pytest.raises(InputError, match="step_generator"):
        PhoneChat(extras=row, **settings)
    with pytest.warns(UserWarning, match="keeps every UI tree"):
        PhoneChat(extras=row, **settings, template_keeps_thoughts=True, ui_tree=True)


@pytest.mark.parametrize("by_step", [False, True])
def test_no_placeholder_reaches_skyrls_next_prompt(by_step):
    env = PhoneChat(extras=ROW | {BY_STEP: by_step}, **PHONE)
    env.init([])
    env.step(json_call("mobile_use", {"action": "open", "text": "@"}).replace("@", r"\u003c|image_pad|>"))
    assert "< |image_pad|>" in json.dumps(env.prompt())
    # SkyRL's own generator would add this reply as it is.
    assert env.step("<|image_pad|>")["done"] != by_step
    assert "<|image_pad|>" not in json.dumps(env.prompt())


def test_a_head_start_is_in_skyrls_prompt_and_in_verls():
    row, finish = ROW | {"head_start": 0.9}, winning_replies("qwen3-vl")[-1]
    env = PhoneChat(extras=row | {"max_turns": 2}, **PHONE)
    assert [turn["role"] for turn in env.init([])[0]] == ["system", *["user", "assistant"] * 2, "user"]
    assert not env.step("Hm.")["done"] and env.step(finish)["reward"] == 1
    output = asyncio.run(play(Loop([finish], 1000), ChatEpisode(chat_env(**PHONE), row), {}))
    assert (output["reward_score"], bytes(output["response_ids"]).decode()) == (1, finish)


def test_skyrl_records_an_episode_once_also_if_it_is_cut_short_but_never_a_fault(tmp_path):
    file = tmp_path / "outcomes.jsonl"
    for replies in (winning_replies("qwen3-vl"), ["Hm."], []):
        with closing(PhoneChat(extras=ROW, **PHONE, outcomes=file)) as env:
            env.init([])
            list(map(env.step, replies))
    with closing(PhoneChat(extras=ROW, **PHONE, outcomes=file)) as env:
        env.init([])
        env.step("Hm.")
        with patch.object(TextActions, "step", side_effect=MachineryFault("gone")), pytest.raises(MachineryFault):
            env.step("Hm.")
    assert [json.loads(line)["success"] for line in file.read_text().splitlines()] == [True, False]
