"""A random model never writes a tool call, so these tests force its tokens. The rest is TRL's."""

import json
from contextlib import contextmanager
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from phoneworld.dialects import load_dialect
from phoneworld.dialects.trl import tool_calls as read_calls
from phoneworld.dialects.trl_functions import functions, schema_of
from phoneworld.errors import InputError
from phoneworld.integrations.row_episode import FIRST_TRAINING_SEED
from phoneworld.integrations.trl_tools import OVER, TAKEN, PhoneToolsFactory, TrackTools
from phoneworld.rollouts import EnvRecipe
from support.cli import run_cli
from support.endpoint import scripted_endpoint
from support.trainers import ROW, SMALL, as_served, example, json_call, solution, tool_calls, xml_call

trl = pytest.importorskip("trl")
pytestmark = pytest.mark.slow
RECIPE = EnvRecipe.of("settings", task=ROW["task"], **SMALL)
PAIR = {"num_generations": 2, "gradient_accumulation_steps": 2, "logging_steps": 1}
CPU = {"use_cpu": True, "bf16": False, "gradient_checkpointing": False, "disable_tqdm": True}


@pytest.fixture
def folder(tmp_path):
    from support.tiny_qwen import save_tiny_qwen

    return save_tiny_qwen(tmp_path / "model")


def use_template(folder, name):
    (folder / "chat_template.jinja").write_text(
        (Path(trl.__file__).with_name("chat_templates") / f"{name}.jinja").read_text()
    )


@contextmanager
def forced(folder, turns):
    """`turns` holds, for each call of `generate`, the text of each rollout that is still going.

    Yields the token ids and the pixels of each call's prompt, which fill as the calls are made.
    """
    from transformers import AutoTokenizer, GenerationMixin

    generate, turns, prompts = GenerationMixin.generate, iter(turns), []
    tokenizer = AutoTokenizer.from_pretrained(folder)

    def force(model, input_ids, **arguments):
        texts = [tokenizer.encode(text + tokenizer.eos_token) for text in next(turns)]
        assert len(texts) == len(input_ids)
        prompts.append(seen(input_ids, arguments.get("pixel_values")))

        def allowed(row, ids):
            return [texts[row][min(len(ids) - input_ids.shape[1], len(texts[row]) - 1)]]

        return generate(model, input_ids=input_ids, prefix_allowed_tokens_fn=allowed, **arguments)

    with patch.object(GenerationMixin, "generate", force):
        yield prompts


def seen(ids, pixels):
    return ids[0].tolist(), None if pixels is None else pixels.tolist()


def one_group(model, out, row=ROW, prompt=None, **settings):
    """A trainer for two rollouts of `row`, and the batches that reach its loss."""
    from datasets import Dataset

    phones, batches = PhoneToolsFactory(RECIPE, **prompt or {}), []
    config = trl.GRPOConfig(str(out), **example("trl_grpo").SETTINGS | PAIR | CPU | settings)
    trainer = trl.GRPOTrainer(model, args=config, train_dataset=Dataset.from_list([row]), environment_factory=phones)
    phones.attach(trainer)
    loss = trainer._compute_loss
    trainer._compute_loss = lambda model, inputs: batches.append(inputs) or loss(model, inputs)
    return trainer, batches


def trained_text(trainer, batch):
    return trainer._tokenizer.decode(batch["completion_ids"][(batch["completion_mask"] * batch["tool_mask"]).bool()])


def test_grpo_learns_from_a_group_with_screenshots(folder, tmp_path):
    from transformers import AutoModelForImageTextToText

    use_template(folder, "qwen3_5_nothink")
    model = AutoModelForImageTextToText.from_pretrained(folder)
    first, *rest = (xml_call(*call) for call in tool_calls(solution(ROW | {"seed": FIRST_TRAINING_SEED})))
    # One rollout wins and then taps on. The other only claims to have won.
    turns = [[first, "Done."], *([text] for text in [*rest, first, "Bye"])]
    pictures = []
    model.model.visual.register_forward_hook(
        lambda module, _, inputs, output: pictures.append((module.training, len(inputs["grid_thw"]))), with_kwargs=True
    )
    weights = model.model.visual.patch_embed.proj.weight
    before = weights.detach().clone()

    with forced(folder, turns):
        trainer = example("trl_grpo").train(
            model, str(tmp_path / "out"), RECIPE, 1, 1, learning_rate=0.01, **PAIR, **CPU
        )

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


def test_a_chat_template_that_drops_a_results_image_is_refused(folder, tmp_path):
    use_template(folder, "qwen3_5_nothink")
    file = folder / "chat_template.jinja"
    only_text = "{{- message.content | map(attribute='text', default='') | join }}\n        {{- '\\n</tool_response>"
    file.write_text(file.read_text().replace("{{- content }}\n        {{- '\\n</tool_response>", only_text))
    with (
        patch("trl.trainer.grpo_trainer.add_response_schema", lambda processor: processor),
        pytest.raises(InputError, match="drops the screenshot"),
    ):
        one_group(str(folder), tmp_path / "out")


def test_our_schemas_are_those_of_transformers():
    from transformers.utils import get_json_schema

    phone = TrackTools(None)
    for name, function in functions(on_track=True).items():
        assert json.dumps(schema_of(function)) == json.dumps(get_json_schema(getattr(phone, name)))


@pytest.mark.parametrize(("template", "write"), [("qwen3_5_nothink", xml_call), ("qwen3_vl", json_call)])
def test_we_read_calls_as_trl_does(folder, template, write):
    from transformers import AutoTokenizer
    from trl.chat_template_utils import add_response_schema, parse_response

    use_template(folder, template)
    tokenizer, rng = add_response_schema(AutoTokenizer.from_pretrained(folder)), Random(0)
    tools = [schema_of(function) for function in functions(on_track=True).values()]
    values = [7, "007", 3.0, 2.5, True, "false", "1", None, "null", " 少辣\n", "", '{"a": 1}', "a > b", "nan", "done"]
    prefix = tokenizer.encode("<|im_start|>assistant\n")

    def call():
        tool = rng.choice(tools)["function"]
        keys = [key for key in [*tool["parameters"]["properties"], "other"] if rng.random() < 0.7]
        return write(rng.choice([tool["name"]] * 9 + ["Tap"]), {key: rng.choice(values) for key in keys})

    for _ in range(300):
        reply = rng.choice(["", "So.\n", f"<think>\n{call()}\n</think>\n\n"])
        reply += "\n".join(call() for _ in range(rng.randint(1, 3)))
        theirs = parse_response(tokenizer, tokenizer.encode(reply + "<|im_end|>"), prefix=prefix, tools=tools)
        ours = [{"name": each.name, "arguments": each.arguments} for each in read_calls(reply)]
        assert ours == [each["function"] for each in theirs["tool_calls"]], reply


@pytest.mark.parametrize(
    ("template", "write", "thought", "prompt", "settings"),
    [
        ("qwen3_5_nothink", xml_call, "Next.\n\n", {"max_pixels": 4096}, {}),
        ("qwen3_5_nothink", xml_call, "Hm.\n</think>\n\n", {}, {"chat_template_kwargs": {"enable_thinking": True}}),
        ("qwen3_vl", json_call, "", {"ui_tree": True, "prompt": "Do it. <|image_pad|>"}, {}),
    ],
    ids=["qwen3.5", "qwen3.5 thinking", "qwen3-vl"],
)
def test_eval_builds_the_tokens_and_pixels_that_trl_trained_on(
    folder, tmp_path, template, write, thought, prompt, settings
):
    import torch
    from transformers import AutoProcessor
    from trl.chat_template_utils import parse_response

    use_template(folder, template)
    *taps, finish = (write(*call) for call in tool_calls(solution()))
    slips = [write("tab", {"x": 1}), write("tap", {"x": "left", "y": 1, "z": 2}), write("ask_user", {"text": "哪个？"})]
    replies = [thought + calls for calls in ("\n".join(slips), *taps, finish)]
    out = tmp_path / "out"
    trainer, batches = one_group(str(folder), out, prompt=prompt, **settings)
    with forced(folder, [[replies[0], "No."], *([reply] for reply in replies[1:]), ["Bye"]]) as in_training:
        trainer.train()
    (won,) = (batch for batch in batches if batch["advantages"].item() > 0)
    trained = torch.cat([won["prompt_ids"], won["completion_ids"]], dim=1)[0].tolist()
    assert trained_text(trainer, won) == "".join(f"{reply}<|im_end|>" for reply in [*replies, "Bye"])
    # The first call had both rollouts, and so both first screens.
    ids, pixels = in_training[0]
    expected = [(ids, pixels[: len(pixels) // 2]), *in_training[1 : len(replies)]]
    assert all(trained[: len(ids)] == ids for ids, _ in expected)

    saved = out / "checkpoint-1"
    problem = ["settings", "--task", ROW["task"], "--seed", ROW["seed"], "--screen", "64x128", "--locale", "en"]

    def success(name, *agent):
        result = run_cli("eval", *problem, "--out", tmp_path / name, "--agent", *agent)
        assert result.code == 0, result.err
        return json.loads((tmp_path / name / "results.jsonl").read_text())["outcome"] == "success"

    with forced(folder, [[reply] for reply in replies]) as local:
        assert success("local", saved)
    assert local == expected

    processor, served = AutoProcessor.from_pretrained(saved), []

    def serve(request):
        """As a server with a tool parser and a reasoning parser does."""
        inputs = processor.apply_chat_template(
            as_served(request["messages"]),
            tools=request["tools"],
            add_generation_prompt=True,
            tokenize=True,
            return_dict=True,
            return_tensors="pt",
        )
        served.append(seen(inputs["input_ids"], inputs["pixel_values"]))
        reply = trainer._tokenizer.encode(replies[len(served) - 1] + "<|im_end|>")
        message = parse_response(trainer._tokenizer, reply, prefix=served[-1][0], tools=request["tools"])
        for call in message["tool_calls"]:
            call["function"]["arguments"] = json.dumps(call["function"]["arguments"])
        return message

    with scripted_endpoint(serve) as server:
        assert success("served", server.url, "--dialect", saved)
    assert served == expected


def test_a_head_start_is_in_the_prompt_and_not_in_the_loss(folder, tmp_path):
    use_template(folder, "qwen3_5_nothink")
    *given, last = tool_calls(solution())
    trainer, batches = one_group(str(folder), tmp_path / "out", ROW | {"head_start": 0.9})
    # Without torchvision, TRL fails if no first result of a batch has an image.
    with forced(folder, [[xml_call(*last), xml_call("wait", {})], ["Bye", "No."]]):
        trainer.train()
    (won,) = (batch for batch in batches if batch["advantages"].item() > 0)
    assert trained_text(trainer, won) == f"{xml_call(*last)}<|im_end|>Bye<|im_end|>"
    shown = trainer._tokenizer.decode(won["prompt_ids"][0])
    assert (shown.count(TAKEN), shown.count("<|vision_start|>")) == (len(given), len(given) + 1)


def test_a_placeholder_in_an_error_does_not_stop_training(folder, tmp_path):
    use_template(folder, "qwen3_vl")
    trainer, batches = one_group(str(folder), tmp_path / "out")
    # In JSON, the model can spell the placeholder without sampling it.
    spelled = [json_call("open_app", {"app": "@"}), json_call("wait", {"@": 1}) + json_call("@", {})]
    with forced(folder, [[call.replace("@", r"\u003c|image_pad|>") for call in spelled], ["Bye"] * 2]):
        trainer.train()
    assert all("< |image_pad|>" in trainer._tokenizer.decode(batch["completion_ids"][0]) for batch in batches)
    assert (
        sum("Tool < |image_pad|> not" in trainer._tokenizer.decode(batch["completion_ids"][0]) for batch in batches)
        == 1
    )


def test_a_text_model_is_shown_the_tree(folder, tmp_path):
    from transformers import AutoTokenizer, Qwen3Config, Qwen3ForCausalLM

    use_template(folder, "qwen3")
    tokenizer, text_model = AutoTokenizer.from_pretrained(folder), tmp_path / "text"
    sizes = {"hidden_size": 16, "intermediate_size": 16, "head_dim": 8, "num_hidden_layers": 1}
    heads = {"num_attention_heads": 2, "num_key_value_heads": 1}
    Qwen3ForCausalLM(Qwen3Config(vocab_size=len(tokenizer), **sizes, **heads)).save_pretrained(text_model)
    tokenizer.init_kwargs.pop("processor_class", None)
    tokenizer._processor_class = None
    tokenizer.save_pretrained(text_model)
    with pytest.raises(InputError, match="takes no screenshots"):
        one_group(str(text_model), tmp_path / "out")
    trainer, _ = one_group(str(text_model), tmp_path / "out", prompt={"screenshots": 0})
    replies = [f"<think>\n\n</think>\n\n{json_call(*call)}" for call in tool_calls(solution())]
    with forced(folder, [[replies[0], "No."], *([reply] for reply in replies[1:]), ["Bye"]]) as in_training:
        trainer.train()
    assert tokenizer.decode(in_training[0][0]).count('] button "') > 1

    saved = tmp_path / "out" / "checkpoint-1"
    with scripted_endpoint(lambda request: replies[len(server.requests) - 1]) as server:
        problem = ["settings", "--task", ROW["task"], "--seed", ROW["seed"], "--screen", "64x128", "--locale", "en"]
        run_cli("eval", *problem, "--out", tmp_path / "run", "--agent", server.url, "--dialect", saved)
    last = server.requests[-1]
    chat = [turn | {"content": "".join(p["text"] for p in turn["content"])} for turn in as_served(last["messages"])]
    served = AutoTokenizer.from_pretrained(saved).apply_chat_template(chat, last["tools"], add_generation_prompt=True)
    assert served["input_ids"] == in_training[len(replies) - 1][0]


def test_rounds_take_new_seeds_and_give_help_after_failures(folder, tmp_path):
    use_template(folder, "qwen3_5_nothink")
    out = tmp_path / "out"
    with forced(folder, [["No."] * 2] * 6):
        trainer = example("trl_grpo").train(str(folder), str(out), RECIPE, 2, 3, **PAIR, **CPU)
    outcomes = [json.loads(line) for line in (out / "outcomes.jsonl").read_text().splitlines()]
    assert sorted(each["seed"] - FIRST_TRAINING_SEED for each in outcomes) == sorted([*range(6)] * 2)
    assert not any(each["head_start"] for each in outcomes[:4]) and any(each["head_start"] for each in outcomes[4:])
    assert trainer.optimizer.param_groups[0]["lr"] > 0
    assert load_dialect(out).name == "trl"
