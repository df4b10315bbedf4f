"""verl's own config, data set and AgentLoopWorker. Its inference server needs a GPU, so a script stands in."""

import asyncio
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest

from support.trainers import example, winning_replies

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
    from support.tiny_qwen import StillsProcessor, save_tiny_qwen

    folder = tmp_path_factory.mktemp("verl 数据")
    model = save_tiny_qwen(tmp_path_factory.mktemp("model"))
    (model / "chat_template.jinja").write_text(TEMPLATE)
    processor = StillsProcessor.from_pretrained(model)
    # verl knows processors by their class's name.
    processor.__class__ = type("Qwen3VLProcessor", (StillsProcessor,), {})
    with patch("transformers.AutoProcessor.from_pretrained", return_value=processor):
        yield model, example("verl_data").prepare(folder, rows=80)


def roll_out(setup, scripts, *overrides):
    """A group of one row. `scripts` takes the winning replies, and gives those of each rollout."""
    from hydra import compose, initialize_config_dir
    from verl.experimental.agent_loop import AgentLoopWorker
    from verl.utils.dataset.rl_dataset import RLHFDataset, collate_fn

    model, settings = setup
    ours = [f"actor_rollout_ref.model.path={model}", "actor_rollout_ref.rollout.name=vllm"]
    with initialize_config_dir(str(Path(verl.__file__).parent / "trainer" / "config"), version_base=None):
        config = compose("ppo_trainer", [*settings, *ours, *overrides])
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
