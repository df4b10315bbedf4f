"""A random model never writes a tool call, so these tests force its tokens. The rest is TRL's."""

from pathlib import Path

import pytest

from phoneworld.integrations.row_episode import FIRST_TRAINING_SEED
from phoneworld.integrations.trl_tools import OVER
from phoneworld.rollouts import EnvRecipe
from support.trainers import ROW, SMALL, example, solution, tool_calls

trl = pytest.importorskip("trl")
pytestmark = pytest.mark.slow
RECIPE = EnvRecipe.of("settings", task=ROW["task"], **SMALL)
CPU = {"use_cpu": True, "bf16": False, "gradient_checkpointing": False, "disable_tqdm": True}


@pytest.fixture
def folder(tmp_path):
    from support.tiny_qwen import save_tiny_qwen

    return save_tiny_qwen(tmp_path / "model")


def written(name, arguments):
    parameters = "".join(f"<parameter={key}>\n{value}\n</parameter>\n" for key, value in arguments.items())
    return f"<tool_call>\n<function={name}>\n{parameters}</function>\n</tool_call>"


def force(model, tokenizer, turns):
    """`turns` holds, for each call of `generate`, the text of each rollout that is still going."""
    generate, turns = model.generate, iter(turns)

    def forced(input_ids, **arguments):
        texts = [tokenizer.encode(text + tokenizer.eos_token) for text in next(turns)]
        assert len(texts) == len(input_ids)

        def allowed(row, ids):
            return [texts[row][min(len(ids) - input_ids.shape[1], len(texts[row]) - 1)]]

        return generate(input_ids=input_ids, prefix_allowed_tokens_fn=allowed, **arguments)

    model.generate = forced


def test_grpo_learns_from_a_group_with_screenshots(folder, tmp_path):
    from transformers import AutoModelForImageTextToText, AutoTokenizer

    template = Path(trl.__file__).with_name("chat_templates") / "qwen3_5_nothink.jinja"
    (folder / "chat_template.jinja").write_text(template.read_text())
    model = AutoModelForImageTextToText.from_pretrained(folder)
    first, *rest = (written(*call) for call in tool_calls(solution(ROW | {"seed": FIRST_TRAINING_SEED})))
    # One rollout wins and then taps on. The other only claims to have won.
    force(model, AutoTokenizer.from_pretrained(folder), [[first, "Done."], *([text] for text in [*rest, first, "Bye"])])
    pictures = []
    model.model.visual.register_forward_hook(
        lambda module, _, inputs, output: pictures.append((module.training, len(inputs["grid_thw"]))), with_kwargs=True
    )
    weights = model.model.visual.patch_embed.proj.weight
    before = weights.detach().clone()
    settings = {"num_generations": 2, "gradient_accumulation_steps": 2, "max_steps": 1, "logging_steps": 1}

    trainer = example("trl_grpo").train(model, str(tmp_path / "out"), RECIPE, 1, learning_rate=0.01, **settings, **CPU)

    assert [phone.get_reward() for phone in trainer.environments] == [1, 0]
    assert trainer.environments[0].wait() == [{"type": "text", "text": OVER}]
    log = trainer.state.log_history[0]
    assert (log["reward"], log["tools/failure_frequency"]) == (0.5, 0)
    # Every screen that a rollout saw is in its loss, and the gradient reaches the vision tower.
    assert sorted(count for training, count in pictures[-2:] if training) == [1, 1 + len(rest)]
    assert not weights.equal(before)
    assert (tmp_path / "out" / "model.safetensors").exists()


def test_a_chat_template_without_tools_is_refused(folder, tmp_path):
    with pytest.raises(ValueError, match="does not support tool calling"):
        example("trl_grpo").train(str(folder), str(tmp_path / "out"), RECIPE, 1, **CPU)
