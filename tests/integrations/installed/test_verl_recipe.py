"""`phoneworld train --engine verl` from end to end on a Ray cluster of two nodes, and what no CPU can run."""

import ast
import json
import shutil
from importlib.metadata import PackageNotFoundError, distribution, requires
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from phoneworld.errors import InputError
from support.cli import run_cli
from support.verl_cluster import button_app, verl_on_cpus

verl = pytest.importorskip("verl")
pytestmark = pytest.mark.slow

from PIL import Image  # noqa: E402

from phoneworld.agents.interface import EndpointFault  # noqa: E402
from phoneworld.buddy.policy import Prompt  # noqa: E402
from phoneworld.buddy.recipe import load_recipe  # noqa: E402
from phoneworld.buddy.stage_log import read_log  # noqa: E402
from phoneworld.buddy.verl import config, library, machine  # noqa: E402
from phoneworld.buddy.verl.engine import train_on_verl  # noqa: E402
from phoneworld.buddy.verl.policy import ServedPolicy  # noqa: E402
from phoneworld.dialects import Screen, message  # noqa: E402
from support.tiny_qwen import save_tiny_qwen, tiny_recipe  # noqa: E402

RECIPE = """
checkpoint_seconds = 0
mock = {{ app = {app}, options = {{ screen = [64, 128], max_steps = 3 }}, ray = "{ray}", workers = 1 }}
real = {{ simulated = 1, options = {{ settle = 0 }} }}
sft = {{ mock_episodes = 2, epochs = 3, batch_size = 8, learning_rate = 0.01 }}
grpo = {{ updates = 2, groups = 2, group_size = 6, sampler = "uniform", learning_rate = 0.001 }}
offline = {{ mock_episodes = 1, updates = 1, groups = 2, group_size = 6 }}
evaluation = {{ mock_episodes = 2, real_episodes = 1 }}

[policy]
model = {model}
lora_rank = 4
max_reply_tokens = 96
dialect = {{ name = "ui-tars-1.0", prompt = "Act." }}

[verl]
nodes = 2
tensor_parallel = 2
offload = true
config.model.override_config.attn_implementation = "sdpa"
"""
SERVERS = {
    "vllm": ("vllm_rollout/vllm_async_server.py", "vLLMHttpServer"),
    "sglang": ("sglang_rollout/async_sglang_server.py", "SGLangHttpServer"),
}


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    import support.verl_cpu  # noqa: F401

    return save_tiny_qwen(tmp_path_factory.mktemp("model"))


@pytest.mark.skipif(not shutil.which("adb"), reason="adb is not installed")
def test_every_stage_runs_resumes_and_is_compared_and_eval_loads_the_result(model, tmp_path):
    def stop_in_mixed(stage, done, *_):
        if (stage, done) == ("mixed", 1):
            raise KeyboardInterrupt

    app, replies = button_app(tmp_path, "ui-tars-1.0")
    file, out = tmp_path / "recipe.toml", tmp_path / "运行 1"
    with verl_on_cpus(replies, gpus=1, cpus=3):
        from ray.cluster_utils import Cluster

        cluster = Cluster()
        try:
            for _ in range(2):
                cluster.add_node(num_cpus=3, num_gpus=1, include_dashboard=False)
            file.write_text(RECIPE.format(model=json.dumps(str(model)), app=json.dumps(str(app)), ray=cluster.address))
            planned = run_cli("train", "--engine", "verl", "--recipe", file, "--dry-run", "--json").json
            with pytest.raises(KeyboardInterrupt):
                train_on_verl(load_recipe(file), out, stop_in_mixed)
            before = read_log(out, "mixed")
            replies.with_name("store").unlink(missing_ok=True)
            result = run_cli("train", "--engine", "verl", "--recipe", file, "--out", out, "--json")
        finally:
            cluster.shutdown()

    assert result.code == 0, result.err
    assert read_log(out, "mixed")[:-1] == before and not list((out / "state").iterdir())
    assert planned["memory"]["gpus"] == 2
    played = {stage: facts["rl_episodes"] for stage, facts in result.json["checkpoints"].items()}
    for stage, counts in {"sft": (0, 0), "real": (0, 24), "mixed": (12, 12), "offline": (0, 0)}.items():
        work = planned["stages"][stage]
        assert (
            (played[stage]["mock"], played[stage]["real"]) == counts == (work["mock_episodes"], work["real_episodes"])
        )
        assert [result.json["checkpoints"][stage][side]["episodes"] for side in ("mock", "real")] == [2, 1]
    losses = [line["loss"] for line in read_log(out, "sft")]
    assert losses[-1] < losses[0]
    for stage in ("real", "mixed", "offline"):
        learnt = [line for line in read_log(out, stage) if "loss" in line]
        assert learnt and all(line["grad_norm"] > 0 and line["rollout_gap"] < 0.15 for line in learnt)
        assert (out / stage / "adapter_model.safetensors").read_bytes() != (
            out / "sft" / "adapter_model.safetensors"
        ).read_bytes()
    scored = run_cli(
        "eval",
        app,
        "--agent",
        out / "mixed",
        "--max-steps",
        1,
        "--max-tokens",
        4,
        "--episodes",
        1,
        "--out",
        tmp_path / "eval",
        "--json",
    )
    assert scored.code == 0, scored.err
    # With nothing left to do, it needs no cluster.
    assert run_cli("train", "--engine", "verl", "--recipe", file, "--out", out, "--json").json == result.json


def members(file, name):
    tree = ast.parse(Path(file).read_text("utf-8"))
    return next(node for node in tree.body if isinstance(node, ast.ClassDef) and node.name == name).body


def parameters(body, method):
    [function] = [node for node in body if getattr(node, "name", "") == method]
    names = [argument.arg for argument in function.args.args[1:]]
    return set(names), set(names[: len(names) - len(function.args.defaults)])


def request_to(rollout, model, **output):
    """What reaches a server through verl's own client."""
    from verl.workers.rollout.llm_server import FullyAsyncLLMServerClient
    from verl.workers.rollout.replica import TokenOutput

    recipe, sent = tiny_recipe(model, f"verl.rollout={rollout}"), {}

    async def generate(**request):
        sent.update(request, sampling_params=dict(request["sampling_params"]))
        return TokenOutput(**{"token_ids": [1], "log_probs": [-1.0]} | output)

    class Client(FullyAsyncLLMServerClient):
        async def _acquire_server(self, request_id, **_):
            return "", SimpleNamespace(generate=SimpleNamespace(remote=generate))

        def _release_server(self, *_, **__):
            pass

    policy = ServedPolicy(recipe.policy, recipe.verl, Client(config.verl_config(recipe, 8)))
    policy.sample(Prompt(Screen((64, 128)), [message("user", Image.new("RGB", (64, 128)), "Go.")]), 1.0, Random())
    return sent


@pytest.mark.parametrize("rollout", SERVERS)
def test_calls_fit_the_signatures_of_verls_servers(model, rollout):
    """Their modules import vLLM or SGLang, so they are parsed."""
    file, name = SERVERS[rollout]
    server = members(Path(verl.__file__).parent / "workers" / "rollout" / file, name)
    accepted, required = parameters(server, "generate")
    assert required <= request_to(rollout, model).keys() <= accepted
    assert [parameters(server, method)[1] for method in ("sleep", "abort_all_requests", "resume_generation")] == [
        set()
    ] * 3


@pytest.mark.parametrize("rollout", SERVERS)
def test_sampling_settings_are_those_of_the_inference_engine(model, rollout):
    try:
        files = distribution(rollout)
    except PackageNotFoundError:
        pytest.skip(f"{rollout} is not installed")
    if rollout == "vllm":
        body = members(files.locate_file("vllm/sampling_params.py"), "SamplingParams")
        known = {node.target.id for node in body if isinstance(node, ast.AnnAssign)}
    else:
        body = members(files.locate_file("sglang/srt/sampling/sampling_params.py"), "SamplingParams")
        # verl translates these two.
        known = parameters(body, "__init__")[0] | {"max_tokens", "logprobs"}
    assert request_to(rollout, model)["sampling_params"].keys() <= known


def test_a_reply_that_cannot_be_trained_on_is_a_fault(model):
    for output in ({"token_ids": [], "log_probs": []}, {"log_probs": None}):
        with pytest.raises(EndpointFault):
            request_to("sglang", model, **output)


@pytest.mark.parametrize("rollout", SERVERS)
@pytest.mark.parametrize("name", ["qwen3.5-0.8b", "qwen3.5-4b"])
def test_the_shipped_recipes_make_a_config_that_verl_accepts(model, name, rollout):
    from verl.utils.config import omega_conf_to_dataclass

    changes = f"policy.model={model}", f"verl.rollout={rollout}", "verl.config.rollout.enforce_eager=true"
    config.check_recipe(recipe := load_recipe(name, changes))
    config.check_config(made := config.verl_config(recipe, 8, descent=recipe.grpo))
    actor, served = (omega_conf_to_dataclass(made.actor_rollout_ref[part]) for part in ("actor", "rollout"))
    assert (actor.engine.strategy, actor.optim.lr, actor.optim.weight_decay) == ("fsdp2", recipe.grpo.learning_rate, 0)
    assert (served.name, served.enforce_eager, served.n_gpus_per_node) == (rollout, True, 8)
    assert (served.logprobs_mode, served.checkpoint_engine.backend) == ("processed_logprobs", "naive")
    assert served.max_model_len > recipe.verl.max_prompt_tokens + recipe.policy.max_reply_tokens


def test_every_key_that_is_kept_from_users_is_one_of_verls(model):
    from omegaconf import OmegaConf

    made = config.verl_config(tiny_recipe(model), 1).actor_rollout_ref
    assert [key for key in config.FIXED if OmegaConf.select(made, key, default=KeyError) is KeyError] == []


@pytest.mark.parametrize("change", ["rollout.enforce_eagre=true", "model.use_ligre=true", "rollout.mode='sync'"])
def test_a_setting_that_verl_does_not_take_is_named(model, change):
    with pytest.raises(InputError, match=change.partition("=")[0].partition(".")[2]):
        config.check_config(config.verl_config(tiny_recipe(model, f"verl.config.{change}"), 1))


def test_the_versions_that_we_name_are_those_that_verl_pins():
    pinned = {line.partition(";")[0].strip() for line in requires("verl") if "vllm" in line or "sglang" in line}
    assert {f"{name}=={version}" for name, version in machine.PINS.items()} <= pinned
    assert verl.__version__ == library.VERSION
    page = (Path(__file__).parents[3] / "docs" / "verl.md").read_text("utf-8")
    assert all(version in page for version in (*machine.PINS.values(), library.VERSION))
