"""SkyRL's own registry, generators and trainer. Its inference server needs a GPU, so a script stands in."""

import asyncio
import json
import sys
import typing
from types import SimpleNamespace
from unittest.mock import patch

import pytest
import typing_extensions

from phoneworld.agents import ModelSpec
from phoneworld.dialects import get_dialect
from phoneworld.errors import InputError
from phoneworld.integrations.skyrl_env import BY_STEP, ENTRY_POINT
from support import trainers
from support.endpoint import scripted_endpoint
from support.trainers import SMALL, as_served, evaluated, example, winning_replies

skyrl_gym = pytest.importorskip("skyrl_gym")
pytestmark = pytest.mark.slow
ROW = {"prompt": [], "task": "meituan.flip_setting", "seed": 1}


def test_the_solution_wins_through_the_registry():
    replies = winning_replies("qwen3-vl", ROW, "meituan", screen=(288, 640), locale="zh")
    chat, reward, metrics = example("skyrl_rollout").rollout(ROW, lambda chat: replies[len(chat) // 2 - 1])
    assert (reward, metrics["success"], metrics["steps"]) == (1, 1, len(replies))
    assert json.dumps(chat).count("data:image/jpeg;base64,") == len(replies)


def test_giving_up_pays_nothing():
    skyrl = example("skyrl_rollout")
    chat, reward, _ = skyrl.rollout(ROW, lambda chat: skyrl.GIVE_UP)
    assert (reward, [turn["role"] for turn in chat]) == (0, ["system", "user", "assistant"])


def test_a_config_overrides_what_was_registered_and_metrics_aggregate():
    from omegaconf import OmegaConf
    from skyrl_gym.envs.base_text_env import BaseTextEnv
    from skyrl_gym.metrics import aggregate_for_environment

    example("skyrl_rollout")
    config = OmegaConf.create(SMALL | {"app": "settings"})
    env = skyrl_gym.make("phoneworld", env_config=config, extras={"seed": 0})
    assert isinstance(env, BaseTextEnv)
    env.init([])
    assert env.step("?")["metadata"]["task"].startswith("settings.")
    assert aggregate_for_environment("phoneworld", [env.get_metrics()] * 2)["steps"] == 1


# Like Qwen3.5's, it opens the thinking for the reply to come, and drops that of earlier replies.
FORGETS_THOUGHTS = (
    "{% for m in messages %}<|im_start|>{{ m.role }}{{ '\\n' }}{% set said %}"
    "{% if m.content is string %}{{ m.content }}{% else %}{% for p in m.content %}"
    "{{ '<|vision_start|><|image_pad|><|vision_end|>' if p.type == 'image' else p.text }}{% endfor %}{% endif %}"
    "{% endset %}{{ said.split('</think>')[-1] if m.role == 'assistant' else said }}<|im_end|>{{ '\\n' }}{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant{{ '\\n<think>' }}{% endif %}"
)
KEEPS_ALL = FORGETS_THOUGHTS.replace(".split('</think>')[-1]", "").replace("<think>", "")


@pytest.fixture(scope="module")
def grpo():
    """The example. Below Python 3.12, pydantic refuses the `TypedDict` that SkyRL uses."""
    with patch.object(
        typing, "TypedDict", typing_extensions.TypedDict if sys.version_info < (3, 12) else typing.TypedDict
    ):
        return example("skyrl_grpo")


@pytest.fixture(scope="module")
def processor(tmp_path_factory):
    from support.tiny_qwen import StillsProcessor, save_tiny_qwen

    processor = StillsProcessor.from_pretrained(save_tiny_qwen(tmp_path_factory.mktemp("model")))
    processor.tokenizer.chat_template = KEEPS_ALL
    return processor


class ScriptedServer:
    """Renders a chat with the model's processor, as vLLM does, and gives each rollout of the group its own script."""

    model_name = "tiny"

    def __init__(self, processor, template, scripts):
        self._processor, self._template, self._scripts = processor, template, [iter(script) for script in scripts]
        self.tokenizer, self.finished = processor.tokenizer, []

    def inputs(self, messages):
        return self._processor.apply_chat_template(
            messages,
            chat_template=self._template,
            add_generation_prompt=True,
            tokenize=True,
            return_dict=True,
            return_tensors="pt",
        )

    def tokens(self, reply):
        return self.tokenizer.encode(reply + self.tokenizer.eos_token)

    async def render_chat_completion(self, request):
        inputs = self.inputs(as_served(json.loads(json.dumps(request["json"]["messages"]))))
        images = {name: inputs[name] for name in ("pixel_values", "image_grid_thw")}
        return {"token_ids": inputs["input_ids"][0].tolist(), "features": {"kwargs_data": images}}

    async def generate(self, request, model):
        ids = self.tokens(reply := next(self._scripts[int(request["session_ids"][0].partition("_")[2])]))
        answer = {
            "responses": reply,
            "response_ids": ids,
            "stop_reasons": "stop",
            "response_logprobs": [-0.5] * len(ids),
        }
        return {name: [value] for name, value in answer.items()}

    async def finish_session(self, session):
        self.finished.append(session)


def generated(grpo, server, *overrides, row=trainers.ROW, ours=True, phase="train", **phone):
    """The config, and the generator's output for a group of two."""
    from skyrl.train.generators import SkyRLVLMGymGenerator
    from skyrl.train.generators.base import BatchMetadata, TrajectoryID

    group = ["trainer.train_batch_size=1", "trainer.policy_mini_batch_size=1", "generator.n_samples_per_prompt=2"]
    stock = [] if ours else ["generator.step_wise_trajectories=false"]
    config = grpo.SkyRLTrainConfig.from_cli_overrides([*grpo.DEFAULTS, *group, *stock, *overrides])
    if ours:
        generator = grpo.PhoneExperiment.get_generator(None, config, server.tokenizer, server)
    else:
        generator = SkyRLVLMGymGenerator(config.generator, config.environment.skyrl_gym, server, server.tokenizer)
    batch = {
        "prompts": [row["prompt"]] * 2,
        "env_classes": ["settings"] * 2,
        "env_extras": [dict(row), dict(row)],
        "trajectory_ids": [TrajectoryID("0", number) for number in range(2)],
        "batch_metadata": BatchMetadata(1, phase),
    }
    # Only vLLM can decode its own form of the pixels, and the script gives them as they are.
    with (
        patch.dict(skyrl_gym.envs.registration.registry),
        patch("skyrl.backends.renderer.decode_mm_kwargs", dict),
        patch("skyrl.train.generators.skyrl_vlm_generator.decode_mm_kwargs", dict),
    ):
        skyrl_gym.register("settings", ENTRY_POINT, kwargs={"app": "settings", **SMALL, **phone})
        return config, asyncio.run(generator.generate(batch, disable_tqdm=True))


def win_and_loss(dialect):
    replies = ["Hm.</think>Not <|image_pad|> yet.", *(f"So.</think>{each}" for each in winning_replies(dialect))]
    return replies, [example("skyrl_rollout").GIVE_UP]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"history": "none", "ui_tree": True},
        {"history": "thoughts", "window": 1, "max_pixels": 4096},
        {"history": "memory"},
        {"history": "chat", "screenshots": 2, "window": 2},
    ],
    ids=str,
)
def test_each_step_is_a_sample_with_evals_prompt_and_the_episodes_advantage(grpo, processor, options):
    import torch
    from skyrl.train.trainer import RayPPOTrainer
    from skyrl.train.utils.trainer_utils import validate_generator_output

    scripts = win_and_loss("qwen3.5")
    server = ScriptedServer(processor, FORGETS_THOUGHTS, scripts)
    overrides = "generator.max_input_length=9000", "trainer.algorithm.grpo_norm_by_std=true"
    config, output = generated(grpo, server, *overrides, dialect="qwen3.5", **options)
    validate_generator_output(2, output, step_wise=True)
    prompts = [prompt for script in scripts for prompt in evaluated(get_dialect("qwen3.5", **options), script)[0]]
    with scripted_endpoint(lambda request: "") as endpoint:
        list(map(ModelSpec(endpoint.url).open().complete, prompts))
    expected = [server.inputs(as_served(request["messages"])) for request in endpoint.requests]
    assert output["prompt_token_ids"] == [each["input_ids"][0].tolist() for each in expected]
    assert output["response_ids"] == [server.tokens(reply) for script in scripts for reply in script]
    assert sorted(server.finished) == ["0_0", "0_1"]

    trainer = object.__new__(RayPPOTrainer)
    trainer.cfg, trainer.tokenizer, trainer.all_metrics = config, server.tokenizer, {}
    trainer.dispatch, trainer.global_step = SimpleNamespace(get_lcm_dp_size=lambda: 1), 1
    batch = trainer.convert_to_training_input(*trainer.postprocess_generator_output(output, ["0"] * len(prompts)))
    batch["values"] = None
    batch = trainer.compute_advantages_and_returns(batch)
    # Rewards of 1 and 0 lie 0.5 from their mean, and their standard deviation is the root of 0.5.
    signs = [1] * len(scripts[0]) + [-1]
    for at, (sign, inputs, reply) in enumerate(zip(signs, expected, output["response_ids"], strict=True)):
        counted = batch["advantages"][at][batch["loss_mask"][at].bool()]
        assert counted.tolist() == pytest.approx([sign * 0.5**0.5] * len(reply), abs=1e-4)
        assert torch.equal(batch["image_grid_thw"][at], inputs["image_grid_thw"])
        assert torch.equal(batch["pixel_values"][at], inputs["pixel_values"])


def test_skyrls_own_generator_matches_eval_only_if_the_template_keeps_thoughts(grpo, processor):
    scripts = [script[-3:] for script in win_and_loss("qwen3.5")]
    last = evaluated(get_dialect("qwen3.5", history="chat", screenshots=1000, window=0), scripts[0])[0][-1]
    for template in (KEEPS_ALL, FORGETS_THOUGHTS):
        server = ScriptedServer(processor, template, scripts)
        _, output = generated(grpo, server, ours=False, dialect="qwen3.5", template_keeps_thoughts=True)
        trained = server.tokenizer.decode(output["prompt_token_ids"][0] + output["response_ids"][0])
        whole = server.tokenizer.decode(server.inputs(last)["input_ids"][0].tolist() + server.tokens(scripts[0][-1]))
        assert sum(output["rewards"][0]) == 1
        assert (trained == whole) == (trained.count("<|im_start|>user") == 3) == (template == KEEPS_ALL)


def test_skyrls_own_generator_refuses_a_history_that_forgets(grpo, processor):
    with pytest.raises(InputError, match=r"window cannot be 2.*step_generator"):
        generated(grpo, ScriptedServer(processor, KEEPS_ALL, []), ours=False, window=2)


@pytest.mark.parametrize("ours", [True, False])
def test_a_head_start_is_not_trained_on_and_outcomes_are_recorded(grpo, processor, tmp_path, ours):
    finish, give_up = winning_replies("qwen3-vl")[-1], example("skyrl_rollout").GIVE_UP
    server, file = ScriptedServer(processor, KEEPS_ALL, [[finish], [give_up]]), tmp_path / "outcomes.jsonl"
    row = trainers.ROW | {"head_start": 0.9}
    _, output = generated(grpo, server, row=row, ours=ours, dialect="qwen3-vl", outcomes=str(file))
    assert output["response_ids"] == [server.tokens(finish), server.tokens(give_up)]
    assert list(map(sum, output["rewards"])) == [1, 0]
    outcomes = map(json.loads, file.read_text().splitlines())
    assert sorted((each["reward"], each["head_start"]) for each in outcomes) == [(0, 0.9), (1, 0.9)]


def test_skyrls_evaluation_records_no_outcomes(grpo, processor, tmp_path):
    server = ScriptedServer(processor, KEEPS_ALL, [[example("skyrl_rollout").GIVE_UP]] * 2)
    generated(grpo, server, phase="eval", outcomes=str(tmp_path / "outcomes.jsonl"))
    assert not list(tmp_path.iterdir())


def test_a_prompt_that_outgrows_the_limit_is_counted_and_a_first_one_is_refused(grpo, processor):
    def played(limit):
        server = ScriptedServer(processor, KEEPS_ALL, [["Hm."] * 50, [example("skyrl_rollout").GIVE_UP]])
        return generated(grpo, server, f"generator.max_input_length={limit}")[1]

    first = len(played(9000)["prompt_token_ids"][0])
    output = played(first)
    assert (output["stop_reasons"], output["rollout_metrics"]["environment/overflow"]) == (["length", "stop"], 0.5)
    with pytest.raises(InputError, match=f"first prompt has {first:,} tokens"):
        played(first - 1)


def test_a_config_without_steps_is_refused(grpo, processor):
    with pytest.raises(InputError, match="step_wise_trajectories=true"):
        generated(grpo, ScriptedServer(processor, KEEPS_ALL, []), "generator.step_wise_trajectories=false")


def test_the_examples_rows_reach_its_env_through_skyrls_data_set(grpo, processor, tmp_path):
    from skyrl.train.dataset import PromptDataset

    config = grpo.prepare(tmp_path, [], rows=2)
    grpo.validate_cfg(config)
    prompt, name, extras, _ = PromptDataset(config.data.train_data, processor.tokenizer, 100, num_workers=1)[0]
    with patch.dict(skyrl_gym.envs.registration.registry, clear=True):
        grpo.register(tmp_path)
        env = skyrl_gym.make(name, env_config={}, extras=extras | {BY_STEP: True})
    env.init(prompt)
    env.step("Hm.")
    assert [turn["role"] for turn in env.prompt()] == ["system", "user"]
    env.close()
    assert json.loads((tmp_path / "outcomes.jsonl").read_text())["seed"] == extras["seed"]
