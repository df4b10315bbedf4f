import json
from functools import partial
from pathlib import Path

import pytest

from phoneworld.actions import Action
from phoneworld.agents import AgentSpec, Completion, ModelAgent, ModelSpec
from phoneworld.datasets import (
    Demonstration,
    Mix,
    Move,
    collect,
    load_sample,
    make_samples,
    read_rows,
    rollout_candidates,
)
from phoneworld.datasets.collection import NothingCollected
from phoneworld.datasets.demonstrations import Candidate
from phoneworld.datasets.rollouts import play
from phoneworld.dialects import DIALECTS, Screen, get_dialect
from phoneworld.errors import InputError, MachineryFault
from phoneworld.storage.files import read_image
from support.endpoint import Raw, scripted_endpoint
from support.groceries import groceries_env
from support.observations import observation

make_env = partial(groceries_env, screen=(90, 200), task="groceries.add_item")
BUDDY = get_dialect("phonebuddy")


def solutions(dialect, episodes=2):
    return rollout_candidates(make_env, AgentSpec("solution", dialect), episodes, mix=Mix(0, 0, 0))


def samples_in(folder):
    return [load_sample(row, folder) for row in read_rows(folder)]


def demonstration(*moves):
    return Demonstration("one", "real", "", moves)


def shape(messages):
    return [(turn["role"], [part.get("text") or part["image"].size for part in turn["content"]]) for turn in messages]


@pytest.mark.parametrize("name", DIALECTS)
def test_samples_are_the_prompts_that_the_agent_gets_and_replies_that_win(name, tmp_path):
    dialect, env = get_dialect(name), make_env()
    collect(solutions(dialect, 1), tmp_path / "data", dialect)
    samples = samples_in(tmp_path / "data")
    expected = iter(samples)

    class Trained:
        name = "trained"

        def complete(self, messages):
            sample = next(expected)
            assert shape(messages) == shape(sample.messages)
            return Completion(sample.reply)

    moves = play(env, ModelAgent(Trained(), dialect), "groceries.add_item", 1_000_000)
    assert env.verdict.success and [move.action for move in moves] == [sample.action for sample in samples]


def test_workers_do_not_change_the_data(tmp_path):
    for workers in (1, 3):
        collect(solutions(BUDDY, 4), tmp_path / str(workers), BUDDY, workers=workers)
    assert list(read_rows(tmp_path / "1")) == list(read_rows(tmp_path / "3"))


def test_only_verified_episodes_are_kept_and_an_earlier_set_survives_a_failure(tmp_path):
    failures = rollout_candidates(make_env, AgentSpec("random"), 2)
    summary = collect(failures + solutions(BUDDY), tmp_path / "data", BUDDY)
    assert (
        summary["episodes"] == 2
        and [item["reason"] for item in summary["skipped"]] == ["the verifier did not pass it"] * 2
    )
    with pytest.raises(NothingCollected, match="2 × the verifier"):
        collect(failures, tmp_path / "data", BUDDY)
    assert len(samples_in(tmp_path / "data")) == summary["samples"]


def test_a_bad_step_is_history_and_an_agents_words_are_kept():
    [own] = BUDDY.format(Action("tap", 5, 5), Screen((90, 200)), "my thought")
    moves = (
        Move(observation(), Action("open_app", app="Nope"), "no such app"),
        Move(observation(), Action("tap", 5, 5), reply=own),
    )
    [sample] = make_samples(demonstration(*moves), BUDDY)
    assert (sample.step, sample.reply) == (1, own) and "no such app" in sample.messages[0]["content"][-1]["text"]
    [translated] = make_samples(demonstration(*moves), get_dialect("autoglm"))
    assert translated.reply == 'do(action="Tap", element=[5,5])'


def test_a_recorded_action_of_several_replies_teaches_only_the_first():
    moves = Move(observation(), Action("type", 500, 50, text="tea", submit=True)), Move(observation(), Action("finish"))
    first, last = make_samples(demonstration(*moves), BUDDY)
    assert first.action == Action("tap", 500, 50)
    assert '"text": "tea"' in (past := last.messages[0]["content"][-1]["text"]) and "Step 3" in past


def test_a_teacher_adds_reasoning_but_cannot_change_the_action(tmp_path):
    replies = iter(["no tags"])
    taught = "<REASONING>Why. <CALLED_FUNCTION>back()</REASONING><STATE_ASSESSMENT>Note.</STATE_ASSESSMENT>"
    dialect = get_dialect("openphone")
    collect(solutions(dialect, 1), tmp_path / "plain", dialect)
    with scripted_endpoint(lambda _: next(replies, taught)) as server:
        summary = collect(solutions(dialect, 1), tmp_path / "taught", dialect, ModelSpec(server.url).open())
    plain, explained = samples_in(tmp_path / "plain"), samples_in(tmp_path / "taught")
    assert [sample.action for sample in explained] == [sample.action for sample in plain]
    assert ["Why." in sample.reply for sample in explained] == [False] + [True] * (len(plain) - 1)
    assert "Step 2: Note." in explained[2].messages[-1]["content"][-1]["text"]
    assert list(summary["step_notes"].values()) == [1] and "is correct: finish()" in server.requests[-1].text


def test_a_teacher_that_is_down_stops_the_run(tmp_path):
    with scripted_endpoint(lambda _: Raw(400, "down")) as server, pytest.raises(MachineryFault, match="in a row"):
        collect(solutions(BUDDY, 9), tmp_path / "data", BUDDY, ModelSpec(server.url).open())
    assert list(tmp_path.iterdir()) == []


def test_llama_factorys_layout(tmp_path):
    moves = [Move(observation(shade=shade), Action("type", text="<image>")) for shade in (0, 99)]
    collect([Candidate("one", lambda: demonstration(*moves))], tmp_path, get_dialect("ui-tars-1.5"))
    info = json.loads((tmp_path / "dataset_info.json").read_text())["phoneworld"]
    _, row = map(json.loads, (tmp_path / info["file_name"]).read_text().splitlines())
    assert [turn["role"] for turn in row["messages"]] == ["system", *["user", "assistant"] * 2]
    assert json.dumps(row["messages"]).count("<image>") == len(row["images"]) == 2
    assert all((tmp_path / name).is_file() for name in row["images"])
    lines = (tmp_path / "llamafactory.yaml").read_text().splitlines()
    settings = dict(line.split(": ") for line in lines if not line.startswith("#"))
    image = read_image(tmp_path / row["images"][0])
    assert settings["mask_history"] == "true" and int(settings["image_max_pixels"]) >= image.width * image.height


def test_hugging_face_loads_it(tmp_path):
    datasets = pytest.importorskip("datasets")
    summary = collect(solutions(BUDDY), tmp_path / "数据 set", BUDDY)
    rows = datasets.load_dataset(str(tmp_path / "数据 set"), split="train", cache_dir=str(tmp_path / "cache"))
    assert len(rows) == summary["samples"] and rows[0]["images"][0].size == (90, 200)
    assert rows[-1]["completion"][0]["content"][0]["text"] == samples_in(tmp_path / "数据 set")[-1].reply


def test_damaged_rows_are_named(tmp_path):
    with pytest.raises(InputError, match="phoneworld collect"):
        samples_in(tmp_path)
    collect(solutions(BUDDY, 1), tmp_path, BUDDY)
    file = tmp_path / "train" / "metadata.jsonl"
    good = file.read_text()
    for text, reason in (
        (good[:-30], r"jsonl:\d+: the JSON is cut off"),
        (good.replace('"images/', '"../../'), "leaves"),
    ):
        file.write_text(text)
        with pytest.raises(InputError, match=reason):
            samples_in(tmp_path)


def test_a_data_set_of_the_first_version_opens():
    samples = samples_in(Path(__file__).with_name("version-1"))
    assert [(sample.kind, sample.step) for sample in samples] == [("step", step) for step in range(5)]
    assert samples[-1].action == Action("finish") and samples[0].messages[1]["content"][-1]["image"].size == (90, 200)
