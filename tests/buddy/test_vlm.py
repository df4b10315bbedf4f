import json
import pickle
import shutil
from random import Random
from types import SimpleNamespace

import pytest
import torch

import phoneworld
from phoneworld.agents import AgentSpec, ModelOptions
from phoneworld.agents.generation import Request
from phoneworld.agents.interface import ContextOverflow, EndpointFault
from phoneworld.agents.local_model import LocalModel
from phoneworld.agents.model_agent import ModelAgent
from phoneworld.buddy.actor import Actor, open_policy
from phoneworld.buddy.demonstrations import gather_corpus
from phoneworld.buddy.policy import PolicyAgent, Prompt, Reply
from phoneworld.buddy.stage_log import read_log
from phoneworld.buddy.training import train
from phoneworld.datasets import read_rows
from phoneworld.dialects import load_dialect, message
from phoneworld.dialects.chat import Completion
from phoneworld.errors import InputError
from support.cli import run_cli
from support.tiny_qwen import TEMPLATE, save_tiny_qwen, tiny_recipe
from support.training import largest_difference, weights_in


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return save_tiny_qwen(tmp_path_factory.mktemp("tiny qwen"))


def first_steps(recipe):
    policy = open_policy(recipe.policy)
    return policy, [example() for example in gather_corpus(policy, recipe.sft, recipe, 1_000_000).examples[:2]]


def test_the_loss_is_transformers_own_with_the_prompt_masked_out(model):
    policy, replies = first_steps(tiny_recipe(model, "policy.dialect.history=chat", "policy.dialect.screenshots=2"))
    processor, shown = policy._processor, replies[1]
    assert processor.decode(shown.tokens) == shown.reply + "<|im_end|>"

    turns = [*shown.prompt.content, {"role": "assistant", "content": [{"type": "text", "text": shown.reply}]}]
    whole = processor.apply_chat_template(turns, tokenize=True, return_dict=True, return_tensors="pt")
    assert len(whole["image_grid_thw"]) == 2
    # With a token a byte, the reply and its end come just before the closing newline. The earlier reply is prompt.
    length = len(shown.reply.encode()) + 1
    labels = torch.full_like(whole["input_ids"], -100)
    labels[0, -length - 1 : -1] = whole["input_ids"][0, -length - 1 : -1]
    with torch.no_grad():
        expected = policy.network(**whole, labels=labels).loss.item()
        log_probs, mask = policy.score(replies)
    assert mask[1].sum() == length
    assert -log_probs[1].sum().item() / length == pytest.approx(expected, abs=1e-4)


def test_sampled_tokens_score_the_same_again_and_follow_the_seed(model):
    policy, [shown, _] = first_steps(tiny_recipe(model))
    replies = [policy.sample(shown.prompt, 0.7, Random(seed)) for seed in (1, 1, 2)]
    assert replies[0].tokens == replies[1].tokens != replies[2].tokens
    assert replies[0].action is None and replies[0].error
    for reply in replies[1:]:
        assert policy.score([reply], 0.7).log_probs[0].tolist() == pytest.approx(reply.log_probs, abs=1e-3)


@pytest.mark.parametrize(("precision", "tolerance"), [("float32", 1e-4), ("bfloat16", 0.15)])
def test_a_batch_of_unlike_prompts_gives_what_each_gives_alone(model, precision, tolerance):
    chat = "policy.dialect.history=chat", "policy.dialect.screenshots=2"
    policy, shown = first_steps(tiny_recipe(model, *chat, f"policy.precision={precision}"))
    requests = [Request(shown[seed % 2].prompt.content, (0, 0.7, 1.5)[seed % 3], seed) for seed in range(6)]
    together = policy._generator._generate_all(requests)
    assert len({each.prompt_tokens for each in together}) == 2 and len({each.tokens for each in together}) > 4
    for request, made in zip(requests, together, strict=True):
        sampled = Reply(None, prompt=Prompt(None, request.messages), tokens=made.tokens)
        scores = policy.score([shown[1], sampled, shown[0]], request.temperature or 1).log_probs
        assert scores[1, : len(made.tokens)].tolist() == pytest.approx(made.log_probs, abs=tolerance * 2)
        if precision == "float32":
            assert policy._generator.generate(request).tokens == made.tokens
    for row, reply in enumerate(shown):
        alone = policy.score([reply]).log_probs[0].tolist()
        assert policy.score(shown).log_probs[row, : len(alone)].tolist() == pytest.approx(alone, abs=tolerance)


def test_a_batch_that_runs_out_of_memory_is_halved(model):
    policy, [shown, _] = first_steps(tiny_recipe(model))
    requests, sizes = [Request(shown.prompt.content, 1, seed) for seed in range(4)], set()
    expected = [each.tokens for each in policy._generator._generate_all(requests)]

    def small_gpu(_, inputs):
        if len(inputs[0]) > most:
            raise torch.OutOfMemoryError
        sizes.add(len(inputs[0]))

    policy.network.get_output_embeddings().register_forward_pre_hook(small_gpu)
    most = 2
    assert [each.tokens for each in policy._generator._generate_all(requests)] == expected and sizes == {2}
    most = 0
    with pytest.raises(EndpointFault, match="out of memory"):
        policy.sample(shown.prompt, 1, Random(0))


def test_a_prompt_past_the_context_fails_alone(model):
    policy, shown = first_steps(tiny_recipe(model))
    short, long = requests = [Request(each.prompt.content, 1, 0) for each in shown]
    policy._generator._context = policy._generator.generate(long).prompt_tokens
    fitting, refused = policy._generator._generate_all(requests)
    assert fitting == policy._generator.generate(short) and fitting.cut_off and isinstance(refused, ContextOverflow)


def test_a_local_model_stops_at_the_end_of_its_turn_and_ignores_its_checkpoints_sampling(model, tmp_path):
    shutil.copytree(model, tmp_path, dirs_exist_ok=True)
    config = json.loads((tmp_path / "generation_config.json").read_text())
    narrow = {"do_sample": True, "top_k": 1, "top_p": 0.001, "repetition_penalty": 9.0}
    (tmp_path / "generation_config.json").write_text(json.dumps(config | narrow))
    prompt = [message("user", "Hello")]
    warm, cold = (LocalModel(str(tmp_path), ModelOptions(temperature=t, max_tokens=12)) for t in (1, 0))
    assert len({warm.complete(prompt).text for _ in range(4)}) > 1
    assert cold.complete(prompt).text == LocalModel(str(model), ModelOptions(max_tokens=12)).complete(prompt).text

    end_of_turn = cold._generator._processor.tokenizer.eos_token_id
    assert config["eos_token_id"] != end_of_turn
    head = cold._generator._model.get_output_embeddings()
    head.register_forward_hook(lambda _, __, logits: logits + 100 * (torch.arange(logits.shape[-1]) == end_of_turn))
    assert cold.complete(prompt).reply_tokens == 1


def test_an_actor_carries_only_its_adapter_to_a_worker(model):
    recipe = tiny_recipe(model)
    policy = open_policy(recipe.policy)
    assert all("lora" in name and "language_model" in name for name in policy.weights())
    policy.set_weights({name: torch.randn_like(value) for name, value in policy.weights().items()})
    data = pickle.dumps(Actor(recipe.policy, policy, 1.0))
    assert len(data) < (model / "model.safetensors").stat().st_size / 2
    assert largest_difference(pickle.loads(data).policy.copy_weights(), policy.copy_weights()) == 0


@pytest.mark.parametrize("changes", [["policy.gradient_checkpointing=true"], ["policy.lora_rank=0"]])
def test_every_stage_runs_and_eval_loads_the_result(model, tmp_path, changes):
    recipe = tiny_recipe(model, *changes)
    assert list(train(recipe, tmp_path)["checkpoints"]) == ["sft", "mixed", "offline"]
    losses = [line["loss"] for line in read_log(tmp_path, "sft")]
    assert losses[-1] < losses[0] - 0.3
    assert read_log(tmp_path, "mixed")[0]["mock/episodes"] == 2
    assert ("adapter_model" in next((tmp_path / "sft").glob("*.safetensors")).name) == bool(recipe.policy.lora_rank)
    # Garbage earns the same every time, so there is nothing to learn from it.
    assert largest_difference(weights_in(tmp_path / "sft"), weights_in(tmp_path / "mixed")) == 0

    observation, _ = phoneworld.make("meituan", screen=(64, 128)).reset(seed=0)
    evaluated = AgentSpec(str(tmp_path / "mixed"), options=ModelOptions(max_tokens=8)).build().act(observation)
    trained = PolicyAgent(open_policy(recipe.policy, tmp_path / "mixed"), 0).act(observation)
    untrained = PolicyAgent(open_policy(recipe.policy), 0).act(observation)
    assert evaluated.reply == trained.reply != untrained.reply


def test_collected_data_must_have_the_recipes_prompts(model, tmp_path):
    collect = ["collect", "meituan", "--task", "meituan.flip_setting", "--episodes", "1", "--screen", "64x128", "--out"]
    assert run_cli(*collect, tmp_path / "data").code == 0
    with pytest.raises(InputError, match="name 'phonebuddy', not 'ui-tars"):
        open_policy(tiny_recipe(model).policy).stored_examples(tmp_path / "data")
    policy = open_policy(tiny_recipe(model, "policy.dialect={}").policy)
    actions = [example().action.type for example in policy.stored_examples(tmp_path / "data")]
    assert actions == [json.loads(row.action)["type"] for row in read_rows(tmp_path / "data")] and "finish" in actions


def test_its_own_demonstrations_have_thoughts_and_no_mistake_is_imitated(model):
    recipe = tiny_recipe(
        model, "mock.options.max_steps=20", "sft.thoughts=true", "sft.mistakes=1", "sft.grounding=0", "sft.questions=0"
    )
    corpus = gather_corpus(open_policy(recipe.policy), recipe.sft, recipe, 1_000_000)
    assert all(example().reply.startswith("Thought: ") for example in corpus.examples)
    assert list(corpus.left_out) == ["left out: a mistake, which stays in the history"]


def test_a_run_keeps_the_version_of_the_dialect_that_it_began_with(model, tmp_path):
    recipe = tiny_recipe(
        model, 'policy.dialect={name="autoglm", prompt="Act."}', "sft.epochs=1", "evaluation={mock_episodes=0}"
    )
    train(recipe.model_copy(update={"grpo": None, "offline": None}), tmp_path)
    assert load_dialect(tmp_path / "sft").version == 2
    # As the release wrote it, with no version.
    stored = recipe.model_dump(mode="json")
    del stored["policy"]["dialect"]["version"]
    (tmp_path / "recipe.json").write_text(json.dumps(stored))
    train(recipe, tmp_path)
    assert load_dialect(tmp_path / "mixed").version == 1


def test_rollouts_get_the_phones_date_as_eval_does(model):
    recipe = tiny_recipe(model, 'policy.dialect={name="gui-owl", prompt="Act.", official_layout=true}')
    env = phoneworld.make("meituan", screen=(64, 128))
    observation, _ = env.reset(seed=0)
    agent = ModelAgent(SimpleNamespace(name="", complete=lambda _: Completion("")), recipe.policy.make_dialect(), env)
    agent.predict(observation)
    reply = Actor(recipe.policy, open_policy(recipe.policy), 0).build(env).act(observation)
    assert reply.prompt.content == agent.conversation.messages()
    assert str(env.unwrapped.device.world.now.date()) in str(reply.prompt.content)


def test_a_folder_that_is_no_model_is_named(tmp_path):
    with pytest.raises(InputError, match="cannot load this as a vision-language model"):
        open_policy(tiny_recipe(tmp_path).policy)


@pytest.mark.parametrize(("opening", "learnt"), [("<think>", "</think>"), ("<think></think>", ""), ("<other>", "")])
def test_a_template_that_opens_a_thought_is_continued(model, opening, learnt):
    recipe = tiny_recipe(model)
    policy = open_policy(recipe.policy)
    thought = "{{ '<think></think>' * (m.role == 'assistant') }}"
    template = TEMPLATE.replace("{% for p in", thought + "{% for p in").replace("{% endif %}", opening + "{% endif %}")
    policy._processor.chat_template = template
    shown = gather_corpus(policy, recipe.sft, recipe, 1_000_000).examples[0]()
    text = policy._processor.decode(shown.tokens, skip_special_tokens=True)
    assert text == learnt + shown.reply
    assert policy.dialect.parse(text, shown.prompt.screen) == shown.action
