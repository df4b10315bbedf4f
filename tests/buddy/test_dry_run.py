"""`train --dry-run`, and what `--engine verl` refuses before it needs verl."""

import json
from importlib.util import find_spec
from unittest.mock import patch

import pytest

from phoneworld.buddy.recipe import load_recipe
from phoneworld.buddy.stage_log import read_log
from phoneworld.datasets.head_start import plain_solution
from phoneworld.datasets.sampler import Start
from phoneworld.errors import InputError
from support.cli import run_cli
from support.training import MOCK_ONLY, flags

pytest.importorskip("peft")
pytest.importorskip("ray")
import torch
import transformers

from phoneworld.buddy.chat_format import ChatFormat
from phoneworld.buddy.dry_run import dry_run
from phoneworld.buddy.gpu_memory import GIB, ModelShape, built_in_memory, verl_memory
from phoneworld.buddy.sides import mock_env
from phoneworld.buddy.step_sizes import Solution, TokenCounter
from phoneworld.buddy.verl.batches import encode_prompt
from phoneworld.buddy.verl.cluster import gpus_per_node
from phoneworld.buddy.verl.config import check_recipe
from phoneworld.buddy.verl.engine import with_busy_servers
from phoneworld.buddy.verl.settings import VerlSettings
from phoneworld.buddy.vlm_loading import load_model
from support.tiny_qwen import save_tiny_qwen, tiny_recipe

ROOMY = "policy.max_reply_tokens=150", "mock.options.max_steps=12"


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return save_tiny_qwen(tmp_path_factory.mktemp("model"), tied=True)


def test_it_counts_the_episodes_that_the_run_then_plays_and_writes_nothing(tmp_path):
    recipe = tmp_path / "recipe.toml"
    recipe.write_text("[sft]\nmock_episodes = 1")
    command = ["train", "--recipe", recipe, *flags([*MOCK_ONLY, "sft.epochs=2"]), "--out", tmp_path / "run"]
    stages = run_cli(*command, "--dry-run", "--json").json["stages"]
    assert not (tmp_path / "run").exists()
    done = run_cli(*command, "--json").json["checkpoints"]
    assert stages["mixed"]["mock_episodes"] == done["mixed"]["rl_episodes"]["mock"] == 32
    assert stages["evaluation"]["mock_episodes"] == sum(stage["mock"]["episodes"] for stage in done.values())
    assert [stages[name]["updates"] for name in done] == [len(read_log(tmp_path / "run", name)) for name in done]
    assert stages["mixed"]["steps"][1] == 32 * 8
    assert "mixed (done)" in run_cli(*command, "--dry-run").out
    assert "another recipe" in run_cli(*command, "--dry-run", "--seed", 5).err


@pytest.mark.parametrize("history", ["history='actions'", "history='chat', screenshots=2"])
def test_tokens_are_counted_as_the_processor_does(model, history):
    recipe = tiny_recipe(model, *ROOMY, f"policy.dialect={{name='qwen3.5', {history}}}")
    chat = ChatFormat.load(recipe.policy)
    with mock_env(recipe)() as env:
        steps = list(
            chat.imitations(plain_solution(env, Start("meituan.flip_setting", 1_000_000), chat.dialect, False))
        )
    real = [encode_prompt(chat.processor, step.prompt.content)["input_ids"].shape[1] for step in steps]
    assert [TokenCounter(chat)(step.prompt.content) for step in steps] == real
    tokens = dry_run(recipe, None, on_verl=False)["tokens"]
    assert (tokens["longest_prompt"], tokens["longest_reply"]) == (max(real), max(len(step.tokens) for step in steps))
    assert tokens["screenshot"] == 64 * 128 // 32**2


@pytest.mark.parametrize(("limit", "window", "longest"), [(3, 30, 120), (10, 30, 190), (10, 0, 190), (50, 5, 150)])
def test_a_prompt_grows_until_the_step_limit_or_the_window(limit, window, longest):
    assert Solution(3, limit, [100, 110, 120], []).prompt_at_limit(window) == longest


def test_overflow_and_replies_that_would_be_cut_off_are_problems(model):
    fine = dry_run(tiny_recipe(model, *ROOMY), None, on_verl=False)
    assert fine["problems"] == []
    longest = fine["tokens"]["longest_prompt"]
    tight, short = (
        dry_run(tiny_recipe(model, *ROOMY, f"verl.max_prompt_tokens={limit}"), None, on_verl=True)
        for limit in (longest, longest - 1)
    )
    assert "outgrow" not in str(tight["problems"]) and "may outgrow" in str(tight["warnings"])
    assert "1 of 1 solutions outgrow verl.max_prompt_tokens" in str(short["problems"])
    assert "over policy.max_reply_tokens" in str(dry_run(tiny_recipe(model), None, on_verl=False)["problems"])


@pytest.mark.skipif(bool(find_spec("verl") or torch.cuda.device_count()), reason="verl or a GPU is here")
def test_what_the_machine_lacks_is_named_beside_the_estimates(model, tmp_path):
    (recipe := tmp_path / "recipe.toml").write_text(f"policy.model = {json.dumps(str(model))}\nsft.mock_episodes = 1")
    changes = flags(["mock.tasks=['meituan.flip_setting']", "mock.options.screen=[64, 128]", "verl.gpus=8"])
    command = ["train", "--engine", "verl", "--recipe", recipe, *changes]
    result = run_cli(*command, "--dry-run")
    assert result.code == 1
    assert all(text in result.out for text in ("GPUs: 8,", "needs verl 0.9.1", "verl needs 1 × 8 GPUs"))
    result = run_cli(*command, "--out", tmp_path / "run")
    assert result.code == 2 and "needs verl 0.9.1" in result.err and not (tmp_path / "run").exists()


@pytest.mark.parametrize("rank", [0, 4])
def test_parameters_are_counted_without_weights(model, rank):
    recipe = tiny_recipe(model, f"policy.lora_rank={rank}")
    shape, weights = ModelShape(recipe), list(load_model(recipe.policy, None, torch.float32).parameters())
    assert shape.parameters + shape.adapter == sum(weight.numel() for weight in weights)
    assert shape.trained == sum(weight.numel() for weight in weights if weight.requires_grad)


def test_activations_are_close_to_what_autograd_keeps(tmp_path):
    text = {"vocab_size": 64, "hidden_size": 64, "intermediate_size": 224, "num_hidden_layers": 4, "head_dim": 16}
    text |= {"num_attention_heads": 4, "num_key_value_heads": 2, "layer_types": ["full_attention"] * 4}
    config = transformers.Qwen2VLConfig(vision_config={"depth": 1, "embed_dim": 16, "num_heads": 2}, text_config=text)
    config.save_pretrained(tmp_path)
    decoder, kept = transformers.Qwen2Model(transformers.Qwen2Config(**text)).bfloat16(), {}
    weights = {weight.data_ptr() for weight in decoder.parameters()}

    def keep(tensor):
        kept[tensor.untyped_storage().data_ptr()] = tensor.untyped_storage().nbytes()
        return tensor

    with torch.autograd.graph.saved_tensors_hooks(keep, lambda tensor: tensor):
        output = decoder(torch.zeros(1, 128, dtype=torch.long))
    measured = sum(size for address, size in kept.items() if address not in weights)
    estimate = ModelShape(tiny_recipe(tmp_path, "policy.lora_rank=0")).activations(128, image_share=0)
    assert output.last_hidden_state.requires_grad and estimate == pytest.approx(measured, rel=0.15)


def test_memory_falls_with_more_gpus_lora_and_checkpointing(tmp_path):
    transformers.Qwen3_5Config(tie_word_embeddings=True).save_pretrained(tmp_path)

    def memory(gpus, *changes):
        recipe = tiny_recipe(tmp_path, "policy.lora_rank=0", *changes)
        return verl_memory(recipe, ModelShape(recipe), gpus, 0.3)

    shape = ModelShape(recipe := tiny_recipe(tmp_path, "policy.lora_rank=0"))
    # A weight, its gradient and Adam's two moments, in float32.
    assert built_in_memory(recipe, shape, 1, 2000, 0.3).weights == 16 * shape.parameters > 100 * GIB
    assert memory(4).weights - memory(8).weights == pytest.approx(16 * shape.parameters / 8)
    assert memory(8, "policy.lora_rank=16").weights < memory(8).weights / 2
    assert memory(8, "policy.gradient_checkpointing=true").needed < memory(8).needed / 2


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("policy.processor={max_pixels=1}", "max_pixels"),
        ("verl.tokens_per_gpu=8199", "must hold one sample"),
        ("verl={max_prompt_tokens=1000000, tokens_per_gpu=2000000}", "tokens in all"),
        ("verl={gpus=6, tensor_parallel=4}", "must divide"),
        ("verl.rollout=trtllm", "vllm"),
        ("verl.rollout_memory=1", "less than 1"),
        ("verl.config.actor.optim.lr=0.1", "learning_rate"),
        ("verl.config={'rollout.top_p'=0.9}", "very distribution"),
        ("verl.config.actor.use_kl_loss=true", "has no effect"),
        ("verl.ray=auto\nmock.ray=local", "same cluster"),
    ],
)
def test_verl_refuses_what_it_cannot_do(model, change, reason):
    with pytest.raises(InputError, match=reason):
        check_recipe(tiny_recipe(model, *change.split("\n")))


def test_verl_names_the_models_that_it_can_train(tmp_path):
    transformers.Idefics3Config().save_pretrained(tmp_path)
    with pytest.raises(InputError, match=r"cannot train idefics3 models, only .*qwen3_5"):
        check_recipe(tiny_recipe(tmp_path))


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("--engine verl --out run", "not the pocket policy"),
        ("--engine verl --dry-run", "not the pocket policy"),
        ("--set verl.gpus=8 --out run", "without --engine verl"),
        ("", "--out"),
    ],
)
def test_a_command_that_cannot_work_is_refused(tmp_path, monkeypatch, words, reason):
    monkeypatch.chdir(tmp_path)
    result = run_cli("train", *words.split())
    assert result.code == 2 and reason in result.err and not list(tmp_path.iterdir())


def test_verl_is_not_started_once_for_each_gpu(tmp_path):
    with patch.dict("os.environ", WORLD_SIZE="8"):
        assert "run this once" in run_cli("train", "--engine", "verl", "--out", tmp_path).err


def test_gpus_are_taken_from_the_nodes_that_have_them():
    nodes = [{"CPU": 4.0}, {"CPU": 64.0, "GPU": 8.0}, {"CPU": 64.0, "GPU": 4.0}, {"CPU": 1.0, "GPU": 8.0}]
    assert [gpus_per_node(VerlSettings(nodes=count), nodes) for count in (1, 2, 3)] == [8, 4, 1]
    assert gpus_per_node(VerlSettings(gpus=2), nodes) == 2
    for settings in (VerlSettings(nodes=4), VerlSettings(nodes=2, gpus=8), VerlSettings(tensor_parallel=3)):
        with pytest.raises(InputError, match="GPUs"):
            gpus_per_node(settings, nodes)


def test_verl_plays_a_whole_update_at_once_unless_told_otherwise():
    assert with_busy_servers(load_recipe("qwen3.5-4b", ["grpo.groups=12"])).policy.live_episodes == 96
    assert with_busy_servers(load_recipe("qwen3.5-4b", ["policy.generation_batch=16"])).policy.live_episodes == 16
