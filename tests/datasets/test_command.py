import pytest

import phoneworld
from phoneworld.agents import SolutionAgent
from phoneworld.datasets import read_rows
from phoneworld.datasets.rollouts import play
from phoneworld.wrappers import RecordEpisodes
from support import recordings
from support.cli import run_cli


def tasks_in(split):
    return phoneworld.make("meituan", split=split).unwrapped.task_ids


def collect(out, *arguments):
    return run_cli("collect", *arguments, "--out", out, "--json")


def test_the_test_split_stays_out_unless_asked_for(tmp_path):
    held_out, small = "meituan.book_seats_together", ("--screen", "90x200", "--episodes", 1)
    assert collect(tmp_path / "data", "meituan", "--task", held_out, *small).code == 2
    assert collect(tmp_path / "data", "meituan", "--task", held_out, "--split", "test", *small).code == 0
    assert {row.task for row in read_rows(tmp_path / "data")} == {held_out}


def test_a_short_run_leaves_tasks_that_need_a_question_for_later(tmp_path):
    assert phoneworld.make("notes", split="train").unwrapped.task_ids[0].endswith("_asking")
    assert collect(tmp_path / "data", "notes", "--screen", "90x200", "--episodes", 3).json["episodes"] == 3


def test_saved_rollouts_must_be_verified_and_in_the_split(tmp_path):
    train, test = tasks_in("train")[0], tasks_in("test")[0]
    env = RecordEpisodes(phoneworld.make("meituan", screen=(90, 200)), tmp_path / "run")
    for task in (train, test):
        play(env, SolutionAgent(env), task, 0)
    for last_action in ("finish", "wait"):
        env.reset(seed=0, options={"task": train})
        env.step({"type": last_action})
    env.close()
    result = collect(tmp_path / "data", tmp_path / "run")
    assert {(row.task, row.source) for row in read_rows(tmp_path / "data")} == {(train, "mock")}
    assert len(result.json["skipped"]) == 3
    assert collect(tmp_path / "data", tmp_path / "run", "--split", "all").json["episodes"] == 2


@pytest.mark.parametrize("make", recordings.EPISODE_MAKERS, ids=lambda make: make.__name__)
def test_every_format_with_an_instruction_gives_samples(make, tmp_path):
    make(tmp_path / "in")
    result = collect(tmp_path / "data", tmp_path / "in", "--dialect", "qwen3-vl")
    if make.__name__ in ("droidbot", "kea", "rico"):
        assert result.code == 1 and "no instruction" in result.err
    else:
        assert result.json["samples_by_source"]["real"] == len(list(read_rows(tmp_path / "data"))) > 1


def test_burnt_in_numbers_stay_out_of_marked_dialects(tmp_path):
    recordings.droidrun(tmp_path / "in")
    assert "clash" in collect(tmp_path / "data", tmp_path / "in", "--dialect", "openphone").err


def test_real_recordings(real_traces, tmp_path):
    result = collect(tmp_path / "data", real_traces / "meituan-browse", "--dialect", "phonebuddy", "--max-pixels", 9999)
    assert (result.json["episodes"], len(result.json["skipped"])) == (5, 2)


def test_bad_input_loses_nothing(tmp_path):
    recordings.native(tmp_path / "in")
    for out, *arguments in (
        (tmp_path / "in", tmp_path / "in"),
        (tmp_path / "in", "meituan"),
        (tmp_path / "data", tmp_path / "absent"),
        (tmp_path / "data", "meituan", "--split", "dev"),
        (tmp_path / "data", "meituan", "--screen", "big"),
    ):
        assert collect(out, *arguments).code == 2
    assert [path.name for path in tmp_path.iterdir()] == ["in"] and (tmp_path / "in" / "trace.json").is_file()
