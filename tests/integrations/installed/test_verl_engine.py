"""`--engine verl` on verl's own workers: two of them, sharded by FSDP2 over gloo. Only the server is stood in for.

The expected values come from plain transformers in this process, one sample at a time.
"""

import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random
from statistics import fmean, stdev

import pytest

import phoneworld
from phoneworld.agents.interface import ContextOverflow
from phoneworld.errors import InputError
from support.verl_cluster import verl_on_cpus

pytest.importorskip("verl")
pytestmark = pytest.mark.slow

import torch  # noqa: E402
import transformers  # noqa: E402

from phoneworld.agents import ModelOptions  # noqa: E402
from phoneworld.agents.local_model import LocalModel  # noqa: E402
from phoneworld.buddy.grpo import weigh_replies  # noqa: E402
from phoneworld.buddy.policy import PolicyAgent, ready  # noqa: E402
from phoneworld.buddy.recipe import Descent, Objective  # noqa: E402
from phoneworld.buddy.verl.engine import VerlEngine, open_engine  # noqa: E402
from phoneworld.buddy.verl.policy import ServedPolicy  # noqa: E402
from phoneworld.dialects import message  # noqa: E402
from support.tiny_qwen import save_tiny_qwen, tiny_recipe  # noqa: E402
from support.verl_cpu import first_moments  # noqa: E402

SETTINGS = [
    "policy.precision=float32",
    "policy.gradient_checkpointing=true",
    'policy.dialect={name="ui-tars-1.0", prompt="Act.", history="chat", screenshots=2}',
    "verl={tensor_parallel=2, max_prompt_tokens=700, tokens_per_gpu=720}",
]
KINDS = {"full": (0, False), "tied": (0, True), "lora": (4, False)}


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """One set of workers for all the tests, since starting them takes most of the time."""
    model = save_tiny_qwen(tmp_path_factory.mktemp("model"))
    with verl_on_cpus(model / "replies.json"), open_engine(tiny_recipe(model, *SETTINGS)) as engine:
        yield engine._cluster


@pytest.fixture(params=KINDS)
def setup(request, cluster, tmp_path):
    rank, tied = KINDS[request.param]
    recipe = tiny_recipe(save_tiny_qwen(tmp_path / "模型 1", tied), *SETTINGS, f"policy.lora_rank={rank}")
    (tmp_path / "recipe.json").touch()
    return VerlEngine(recipe, cluster), recipe


def episodes(policy, lengths, temperature=1.0):
    played = []
    with phoneworld.make("settings", screen=(64, 128), locale="en") as env:
        for length in lengths:
            agent, (observation, info) = PolicyAgent(policy, temperature), env.reset(seed=3)
            played.append([])
            for _ in range(length):
                played[-1].append(agent.act(observation, info["error"]))
                observation, *_, info = env.step(played[-1][-1].move)
    return played


def exported(learner, folder):
    folder.mkdir()
    learner.export(folder)
    return folder


def plain_model(folder):
    """As `eval` loads it. Only the weights that the recipe trains get a gradient."""
    model = transformers.AutoModelForImageTextToText.from_pretrained(folder, dtype=torch.float32).eval()
    is_lora = (folder / "adapter_config.json").exists()
    for name, weight in model.named_parameters():
        weight.requires_grad_("lora_" in name or not is_lora)
    return model, transformers.AutoProcessor.from_pretrained(folder)


def log_probs(model, processor, reply, temperature=1.0):
    inputs = processor.apply_chat_template(
        reply.prompt.content, add_generation_prompt=True, tokenize=True, return_dict=True, return_tensors="pt"
    )
    ids = torch.cat([inputs["input_ids"], torch.tensor([reply.tokens])], 1)
    images = {name: inputs[name] for name in ("pixel_values", "image_grid_thw")}
    logits = model(input_ids=ids, mm_token_type_ids=(ids == processor.image_token_id).long(), **images).logits[0]
    count = len(reply.tokens)
    return (logits[-count - 1 : -1] / temperature).log_softmax(-1)[range(count), reply.tokens]


def assert_same_gradient(cluster, model, metrics):
    theirs, _ = cluster.on_all(first_moments)
    ours = {name: weight.grad for name, weight in model.named_parameters() if weight.requires_grad}
    assert theirs.keys() == ours.keys()
    norm = float(torch.cat([grad.flatten() for grad in ours.values()]).norm())
    assert metrics["grad_norm"] == pytest.approx(norm, rel=1e-3) and norm > 0
    for name, grad in ours.items():
        assert (10 * theirs[name] - grad).norm() < 1e-4 * grad.norm() + 1e-6 * norm, name


def test_sft_and_grpo_give_the_gradients_of_plain_transformers(setup, cluster, tmp_path):
    engine, _ = setup
    # Five steps on two workers leave one with a filler row.
    with engine.learner(None, Objective(), anchored=False) as learner:
        shown = [reply for episode in episodes(learner.policy, [3, 2]) for reply in episode]
    with engine.learner(None, Descent(learning_rate=0.01, max_grad_norm=1e9), anchored=False) as learner:
        model, processor = plain_model(exported(learner, tmp_path / "base"))
        long = shown[0].prompt._replace(content=[*shown[0].prompt.content, message("user", "long " * 200)])
        too_long = type(shown[0])(None, prompt=long, tokens=shown[0].tokens)
        metrics = learner.imitate([*map(ready, shown), *[ready(too_long)] * 2], progress=0)
        loss = -torch.cat([log_probs(model, processor, reply) for reply in shown]).mean()
        loss.backward()
        assert (metrics["loss"], metrics["overflow"]) == (pytest.approx(loss.item(), rel=1e-4), 2)
        assert_same_gradient(cluster, model, metrics)
        sft = exported(learner, tmp_path / "sft")

    settings = Objective(learning_rate=0.002, max_grad_norm=1e9, temperature=0.7, kl=0.3, clip=0.05)
    rewards = [1.0, 0.0, 0.25]
    with engine.learner(sft, settings, anchored=True) as learner:
        group = episodes(learner.policy, [1, 4, 2], settings.temperature)
        # A hint was never sampled.
        group[1][0] = replace(group[1][0], log_probs=())
        first = learner.reinforce(weigh_replies(group, rewards), settings, progress=0)
        # So the server had the stage's weights, and the worker has the server's tokens, pixels and positions.
        assert first["rollout_gap"] < 0.03 and abs(first["kl"]) < 1e-6
        # The same episodes again: now the weights differ from the sampler's and the reference's.
        model, processor = plain_model(exported(learner, tmp_path / "once"))
        cluster.on_all(lambda worker: worker.actor.engine.optimizer.state.clear())
        metrics = learner.reinforce(weigh_replies(group, rewards), settings, progress=0)
        reference, _ = plain_model(sft)
        losses, divergences = [], []
        for replies, reward in zip(group, rewards, strict=True):
            advantage = (reward - fmean(rewards)) / stdev(rewards)
            now, start = (torch.cat([log_probs(m, processor, r, 0.7) for r in replies]) for m in (model, reference))
            sampled = [r.log_probs or log_probs(model, processor, r, 0.7).tolist() for r in replies]
            ratio = (now - torch.tensor([value for values in sampled for value in values])).exp()
            gain = torch.minimum(ratio * advantage, ratio.clamp(0.95, 1.05) * advantage)
            divergences.append(((start.detach() - now).exp() - (start.detach() - now) - 1).mean())
            losses.append(0.3 * divergences[-1] - gain.mean())
        (loss := sum(losses) / 3).backward()
        assert metrics["loss"] == pytest.approx(loss.item(), abs=1e-4)
        assert metrics["kl"] == pytest.approx(sum(divergences).item() / 3, rel=1e-2) and metrics["kl"] > 1e-5
        assert 0 < metrics["clipped"] < 1
        assert_same_gradient(cluster, model, metrics)

        # Far enough from the start for a server with stale weights to show, whichever tokens it draws.
        for _ in range(4):
            learner.reinforce(weigh_replies(group, rewards), Objective(learning_rate=0.002, kl=0, clip=0.9), progress=0)
        [[reply]] = episodes(learner.policy, [1])
        model, processor = plain_model(exported(learner, tmp_path / "later"))
        # An adapter reaches the server merged, in bfloat16.
        assert log_probs(model, processor, reply).tolist() == pytest.approx(reply.log_probs, abs=0.05)
        assert log_probs(reference, processor, reply).tolist() != pytest.approx(reply.log_probs, abs=0.05)


@pytest.mark.parametrize("setup", ["tied", "lora"], indirect=True)
def test_a_stage_resumes_with_its_weights_and_optimiser(setup, tmp_path):
    engine, _ = setup
    settings, state = Objective(learning_rate=0.01, final_learning_rate=0.001, passes=2), tmp_path / "state" / "mixed"
    with engine.learner(None, settings, anchored=True) as learner:
        assert learner.load_state(state) == 0
        [[hint], other] = episodes(learner.policy, [1, 2])
        weighted = weigh_replies([[replace(hint, log_probs=())], other], [1, 0])
        # In the second pass a hint has moved from where it began, and so can be clipped.
        assert learner.reinforce(weighted[:1], settings, progress=0)["clipped"] > 0
        for done in (1, 2):
            learner.reinforce(weighted, settings, progress=0)
            learner.save_state(state, done)
        [[then]] = episodes(learner.policy, [1], temperature=0)
        expected = learner.reinforce(weighted, settings, progress=0.5)
        whole, _ = plain_model(exported(learner, tmp_path / "whole"))
    assert sorted(path.name for path in state.with_suffix(".verl").iterdir()) == ["latest.json", "step-2"]
    with engine.learner(None, settings, anchored=True) as learner:
        assert learner.load_state(state) == 2
        assert episodes(learner.policy, [1], temperature=0)[0][0].log_probs == then.log_probs
        assert learner.reinforce(weighted, settings, progress=0.5) == expected
        resumed, _ = plain_model(exported(learner, tmp_path / "resumed"))
    assert expected["learning_rate"] == pytest.approx(0.0055)
    assert all(map(torch.equal, whole.parameters(), resumed.parameters()))


only_full = pytest.mark.parametrize("setup", ["full"], indirect=True)


@only_full
def test_the_server_gets_the_prompt_of_eval_and_gives_its_reply(setup, tmp_path):
    import ray

    engine, recipe = setup
    with engine.learner(None, Descent(), anchored=False) as learner:
        folder = exported(learner, tmp_path / "sft")
    server, model, asked = ray.get_actor("stand_in_0"), LocalModel(str(folder), ModelOptions(max_tokens=8)), []
    generate = model._generator._model.generate
    model._generator._model.generate = lambda **inputs: asked.append(inputs) or generate(**inputs)
    with engine.policy(folder) as policy:
        ray.get(server.seen.remote())
        [replies] = episodes(pickle.loads(ray.cloudpickle.dumps(policy)), [3], temperature=0)
        for reply, request in zip(replies, ray.get(server.seen.remote()), strict=True):
            assert model.complete(reply.prompt.content).text == reply.reply
            assert asked[-1]["input_ids"].tolist() == [request["prompt_ids"]]
            assert len(asked[-1]["image_grid_thw"]) == len(request["images"])
        assert len(request["images"]) == 2
        limits = recipe.verl.model_copy(update={"max_prompt_tokens": replies[0].prompt_tokens})
        tight = ServedPolicy(recipe.policy, limits, policy._client)
        assert tight.sample(replies[0].prompt, 0, Random()).tokens == replies[0].tokens
        with pytest.raises(ContextOverflow):
            tight.sample(replies[1].prompt, 0, Random())


@only_full
def test_a_slow_phones_request_waits_through_an_update(setup, cluster):
    engine, _ = setup
    settings = Objective(learning_rate=0.05, kl=0)
    with engine.learner(None, settings, anchored=False) as learner, ThreadPoolExecutor() as threads:
        group = episodes(learner.policy, [1, 1])
        before = learner.policy.sample(group[0][0].prompt, 0, Random())
        cluster.pause()
        late = threads.submit(learner.policy.sample, before.prompt, 0, Random())
        learner.reinforce(weigh_replies(group, [1, 0]), settings, progress=0)
        assert (
            late.result().log_probs == learner.policy.sample(before.prompt, 0, Random()).log_probs != before.log_probs
        )


@only_full
def test_a_checkpoint_for_other_gpus_or_a_damaged_one_is_refused(setup, tmp_path):
    """It ends the workers, so it comes last."""
    engine, _ = setup
    state, latest = tmp_path / "state" / "sft", tmp_path / "state" / "sft.verl" / "latest.json"
    with engine.learner(None, Descent(), anchored=False) as learner:
        with pytest.raises(InputError, match="not on every node"):
            learner.load_state(tmp_path / "elsewhere" / "state" / "sft")
        learner.save_state(state, 1)
        latest.write_text(json.dumps({"done": 1, "gpus": 8}))
        with pytest.raises(InputError, match="shards for 8 GPUs"):
            learner.load_state(state)
        latest.write_text(json.dumps({"done": 1, "gpus": 2}))
        for shard in latest.parent.glob("step-1/*"):
            shard.write_bytes(shard.read_bytes()[:-1])
        with pytest.raises(InputError, match="delete it to redo the stage"):
            learner.load_state(state)
