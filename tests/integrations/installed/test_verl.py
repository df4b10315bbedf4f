"""Our agent loop in verl's own config, data set, workers and `main_ppo`. Only the inference server is stood in for."""

import asyncio
import json
from pathlib import Path
from statistics import fmean, stdev
from unittest.mock import patch

import numpy as np
import pytest

import phoneworld
from phoneworld.agents import AgentSpec
from phoneworld.agents.interface import EndpointFault
from phoneworld.dialects import get_dialect
from phoneworld.dialects.chat import Completion
from phoneworld.errors import InputError
from support.trainers import example, winning_replies
from support.verl_cluster import button_app, verl_on_cpus

verl = pytest.importorskip("verl")
pytestmark = pytest.mark.slow
TASK = "meituan.flip_setting"
# verl also renders messages whose content is a plain string.
TEMPLATE = (
    "{% for m in messages %}<|im_start|>{{ m.role }}{{ '\\n' }}{% if m.content is string %}{{ m.content }}{% else %}"
    "{% for p in m.content %}{{ '<|vision_start|><|image_pad|><|vision_end|>' if p.type == 'image' else p.text }}"
    "{% endfor %}{% endif %}<|im_end|>{{ '\\n' }}{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant{{ '\\n' }}{% endif %}"
)


class ScriptedServer:
    """Gives each episode its own script, and checks each request as vLLM would."""

    def __init__(self, tokenizer, scripts):
        self._tokenizer, self._unused, self._scripts = tokenizer, [iter(script) for script in scripts], {}

    async def generate(self, request_id, *, prompt_ids, sampling_params, image_data, **_):
        from verl.workers.rollout.replica import TokenOutput

        assert self._tokenizer.decode(prompt_ids).count("<|vision_start|>") == len(image_data)
        if request_id not in self._scripts:
            self._scripts[request_id] = self._unused.pop()
        ids = self._tokenizer.encode(next(self._scripts[request_id]) + self._tokenizer.eos_token)
        ids = ids[: sampling_params["max_tokens"]]
        return TokenOutput(token_ids=ids, log_probs=[-0.5] * len(ids))


@pytest.fixture(scope="module")
def setup(tmp_path_factory):
    """The model's folder, and the example's settings."""
    import support.verl_cpu  # noqa: F401
    from support.tiny_qwen import save_tiny_qwen

    model = save_tiny_qwen(tmp_path_factory.mktemp("model"))
    (model / "chat_template.jinja").write_text(TEMPLATE)
    return model, example("verl_data").prepare(tmp_path_factory.mktemp("verl 数据"), rows=80)


def configured(setup, *overrides):
    from hydra import compose, initialize_config_dir

    model, settings = setup
    ours = [f"actor_rollout_ref.model.path={model}", "actor_rollout_ref.rollout.name=vllm"]
    with initialize_config_dir(str(Path(verl.__file__).parent / "trainer" / "config"), version_base=None):
        return compose("ppo_trainer", [*settings, *ours, *overrides])


def loop_file(folder, **settings):
    """The override that names the example's file of loops, with other settings."""
    from omegaconf import OmegaConf

    [loop] = OmegaConf.load(example("verl_data").LOOP)
    OmegaConf.save([OmegaConf.merge(loop, settings)], folder / "loop.yaml")
    return f"actor_rollout_ref.rollout.agent.agent_loop_config_path='{folder / 'loop.yaml'}'"


def roll_out(setup, scripts, *overrides):
    """A group of one row, in the V0 trainer's worker. `scripts` turns the winning replies into each rollout's."""
    from verl.experimental.agent_loop import AgentLoopWorker
    from verl.utils.dataset.rl_dataset import RLHFDataset, collate_fn

    config = configured(setup, *overrides)
    worker = AgentLoopWorker(config, None)
    dataset = RLHFDataset(config.data.train_files, worker.tokenizer, config.data, worker.processor)
    row = dataset[list(dataset.dataframe["task"]).index(TASK)]
    scripts = scripts(winning_replies("qwen3.5", row, "meituan", screen=(288, 640), locale="zh"))
    worker.llm_client = ScriptedServer(worker.tokenizer, scripts)
    group = verl.DataProto.from_single_dict(collate_fn([row])).repeat(len(scripts))
    return asyncio.run(worker.generate_sequences(group)), worker.tokenizer, scripts


def images_in(output, at, tokenizer):
    """The count, once it is sure that their pixels match their tokens."""
    grids = output.non_tensor_batch["multi_modal_inputs"][at]["image_grid_thw"]
    pads = output.batch["input_ids"][at] == tokenizer.convert_tokens_to_ids("<|image_pad|>")
    assert pads.sum() == grids.prod(dim=1).sum() // 4
    return len(grids)


def test_a_group_becomes_a_batch_that_a_model_can_learn_from(setup):
    from transformers import AutoModelForImageTextToText
    from verl.trainer.ppo.core_algos import compute_grpo_outcome_advantage
    from verl.utils.torch_functional import logprobs_from_logits_v2

    output, tokenizer, scripts = roll_out(
        setup, lambda wins: [wins, ["Hm.", wins[-1]]], "data.max_response_length=2048"
    )
    batch, scores = output.batch, output.batch["rm_scores"].sum(dim=1).tolist()
    assert sorted(scores) == [0, 1]
    assert output.non_tensor_batch["success"].tolist() == scores
    assert batch["prompts"][0].equal(batch["prompts"][1])
    for at, score in enumerate(scores):
        script, mask = scripts[0 if score else 1], batch["response_mask"][at].bool()
        assert tokenizer.decode(batch["responses"][at][mask]) == "".join(text + "<|im_end|>" for text in script)
        assert batch["rollout_log_probs"][at].equal(mask * -0.5)
        assert images_in(output, at, tokenizer) == len(script)

    won = scores.index(1)
    advantages, _ = compute_grpo_outcome_advantage(batch["rm_scores"], batch["response_mask"], np.zeros(2))
    model = AutoModelForImageTextToText.from_pretrained(setup[0])
    kept, pixels = batch["attention_mask"][won].bool(), output.non_tensor_batch["multi_modal_inputs"][won]
    ids, length = batch["input_ids"][won][kept], int(kept[batch["prompts"].shape[1] :].sum())
    logits = model(
        input_ids=ids[None],
        position_ids=batch["position_ids"][won][:, None, kept],
        pixel_values=pixels["pixel_values"],
        image_grid_thw=pixels["image_grid_thw"],
    ).logits[0]
    log_probs = logprobs_from_logits_v2(logits[-length - 1 : -1], ids[-length:])
    (-advantages[won][:length] * log_probs).mean().backward()
    assert advantages[won].max() > 0
    assert model.model.visual.patch_embed.proj.weight.grad.abs().sum() > 0


def test_a_screen_that_does_not_fit_is_left_out_whole(setup):
    output, tokenizer, _ = roll_out(setup, lambda wins: [["a" * 190]], "data.max_response_length=200")
    assert output.batch["response_mask"].sum() == output.batch["attention_mask"][0, -200:].sum() == 191
    assert images_in(output, 0, tokenizer) == 1
    assert output.batch["rm_scores"].sum() == 0
    assert output.non_tensor_batch["overflow"].tolist() == [1]


ROW = {"task": TASK, "seed": 1_000_003}


def steps_of(setup, script, *overrides, row=ROW):
    """What the loop gives the V1 trainer's worker for one episode, and the processor."""
    from verl.experimental.agent_loop import AgentLoopWorker

    class Worker(AgentLoopWorker):
        async def _agent_loop_postprocess(self, output, validate, **_):
            return output

    worker = Worker(configured(setup, *overrides), None)
    worker.llm_client = ScriptedServer(worker.tokenizer, [script])
    place = {"step": 0, "sample_index": 0, "rollout_n": 0, "validate": False}
    return asyncio.run(
        worker._run_agent_loop({}, place, agent_name="phoneworld", session_id=0, **row)
    ), worker.processor


def prompts_of_eval(model, processor, script, **options):
    replies, prompts = iter(script), []

    def complete(_, messages):
        prompts.append(processor.apply_chat_template(messages, add_generation_prompt=True, tokenize=True)[0])
        return Completion(next(replies), 0, 0, 0)

    with (
        patch("phoneworld.agents.local_model.LocalModel.complete", complete),
        phoneworld.make("meituan", screen=(288, 640)) as env,
    ):
        agent = AgentSpec(str(model), get_dialect("qwen3.5", **options)).build(env)
        observation, info = env.reset(seed=ROW["seed"], options={"task": TASK})
        for _ in script:
            observation, *_, info = env.step(agent.act(observation, info["error"]).move)
    return prompts


@pytest.fixture(scope="module")
def script():
    return ["Hm.", *winning_replies("qwen3.5", ROW, "meituan", screen=(288, 640), locale="zh")]


@pytest.mark.parametrize("options", [{}, {"history": "chat", "screenshots": 2, "window": 3}])
def test_each_step_is_a_sample_with_the_prompt_of_eval(setup, script, tmp_path, options):
    steps, processor = steps_of(setup, script, loop_file(tmp_path, phone=options))
    assert [step.prompt_ids for step in steps] == prompts_of_eval(setup[0], processor, script, **options)
    assert [processor.decode(step.response_ids) for step in steps] == [text + "<|im_end|>" for text in script]
    assert max(len(step.multi_modal_data["images"]) for step in steps) == options.get("screenshots", 1)
    assert {(step.reward_score, step.extra_fields["reward_extra_info"]["overflow"]) for step in steps} == {(1, 0)}


@pytest.mark.parametrize("mode", ["token-mean", "seq-mean-token-mean", "seq-mean-token-sum"])
def test_a_long_episode_weighs_as_much_as_a_short_one_in_verls_loss(setup, script, mode):
    import torch
    from verl.trainer.ppo.core_algos import agg_loss

    setting, lengths = f"actor_rollout_ref.actor.loss_agg_mode={mode}", (len(script), 1)
    rows = [step.as_dict() for replies in (script, script[-1:]) for step in steps_of(setup, replies, setting)[0]]
    mask = torch.nn.utils.rnn.pad_sequence([row["response_mask"] for row in rows], batch_first=True)
    losses = torch.ones(mask.shape, requires_grad=True)
    agg_loss(losses * torch.stack([row["rollout_is_weights"] for row in rows]), mask, mode).backward()
    long, short = (part.sum().item() for part in losses.grad.split(lengths))
    assert long == pytest.approx(short) and long > 0


def test_overflow_ends_an_episode_and_is_counted(setup, script, caplog):
    first = len(steps_of(setup, script)[0][0].prompt_ids)
    steps, _ = steps_of(setup, script, f"data.max_prompt_length={first}")
    assert [(step.reward_score, step.extra_fields["reward_extra_info"]["overflow"]) for step in steps] == [(0, 1)]
    assert f"overflow ended an episode of {TASK} after 1 steps" in caplog.text
    with pytest.raises(InputError, match="no episode can start"):
        steps_of(setup, script, f"data.max_prompt_length={first - 1}")


def test_a_fault_is_dropped_not_scored(setup, script):
    with patch.object(ScriptedServer, "generate", side_effect=EndpointFault("down")):
        assert steps_of(setup, script)[0] == []


def test_a_head_start_is_in_the_history_but_not_the_loss(setup, script):
    wins = script[1:]
    given = round(0.5 * len(wins))
    steps, processor = steps_of(setup, wins[given:], row=ROW | {"head_start": 0.5})
    assert [step.reward_score for step in steps] == [1] * (len(wins) - given)
    assert f"Step {given}:" in processor.decode(steps[0].prompt_ids)


def test_one_sequence_for_the_episode_can_be_asked_for_and_steps_are_refused_where_they_cannot_work(
    setup, script, tmp_path
):
    whole, _ = steps_of(setup, script, loop_file(tmp_path, samples="episode"), "data.max_response_length=8192")
    assert (whole.reward_score, len(whole.multi_modal_data["images"])) == (1, len(script))
    with pytest.raises(InputError, match="adv_estimator=grpo"):
        steps_of(setup, script, loop_file(tmp_path, samples="steps"), "algorithm.adv_estimator=rloo")


def test_main_ppo_trains_on_the_steps_with_their_episodes_advantage_and_weight(setup, tmp_path):
    from datasets import Dataset

    app, replies = button_app(tmp_path, "qwen3.5")
    phone = {"app": str(app), "screen": [64, 128], "max_steps": 4, "prompt": "Act."}
    row = {"prompt": [{"role": "user", "content": ""}], "task": "button.once", "data_source": "phoneworld"}
    for name, seed in (("train", 1_000_000), ("test", 0)):
        Dataset.from_list([row | {"agent_name": "phoneworld", "seed": seed}]).to_parquet(tmp_path / f"{name}.parquet")
    actor = "ppo_mini_batch_size=1 strategy=fsdp2 policy_loss.loss_mode=recorded"
    trainer = f"n_gpus_per_node=1 total_training_steps=1 resume_mode=disable default_local_dir={tmp_path}"
    config = configured(
        setup,
        loop_file(tmp_path, phone=phone, outcomes=str(tmp_path / "outcomes.jsonl")),
        f"data.train_files={tmp_path / 'train.parquet'}",
        f"data.val_files={tmp_path / 'test.parquet'}",
        *("data.train_batch_size=1", "data.dataloader_num_workers=0", "data.filter_overlong_prompts=false"),
        *(f"actor_rollout_ref.actor.{setting}" for setting in actor.split()),
        *(f"actor_rollout_ref.rollout.{s}" for s in ("n=12", "tensor_model_parallel_size=1", "agent.num_workers=1")),
        *(f"trainer.{setting}" for setting in trainer.split()),
        "+actor_rollout_ref.model.override_config.attn_implementation=sdpa",
        "reward.num_workers=1",
        "transfer_queue.backend.SimpleStorage.num_data_storage_units=1",
    )
    with verl_on_cpus(replies, gpus=1, cpus=10) as ray, ray.init("local", include_dashboard=False):
        from verl.trainer.main_ppo import main

        main.__wrapped__(config)

    # The validation episode is not among them.
    rewards = [json.loads(line)["reward"] for line in (tmp_path / "outcomes.jsonl").read_text().splitlines()]
    assert len(rewards) == 12 and set(rewards) == {0, 1}
    rows = [json.loads(line) for line in (tmp_path / "rows.jsonl").read_text().splitlines()]
    tokens = [token for row in rows for token in zip(*row, strict=True)]
    assert sum(bool(advantages) for advantages, _ in rows) > 12
    for reward in (0, 1):
        advantage = (reward - fmean(rewards)) / stdev(rewards)
        weight = sum(weight for gain, weight in tokens if gain == pytest.approx(advantage, abs=1e-4))
        assert weight == pytest.approx(1000 * rewards.count(reward))
    assert sum(weight for _, weight in tokens) == pytest.approx(12_000)
