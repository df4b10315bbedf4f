"""The shared ways of asking."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import phoneworld
from phoneworld.actions import Action
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.envs.snapshots import Snapshot
from phoneworld.recording.replay import replay
from phoneworld.tasks import Type
from phoneworld.tasks.engine.manners import in_some_manner
from phoneworld.tasks.engine.solver import Solver
from phoneworld.trace_importer.instructions import asks_for_change, asks_to_open, is_question
from phoneworld.wrappers import RecordEpisodes

SAMPLES = [
    *("Delete the “Morning run” alarm", "删除“晨跑”闹钟", "Open the settings", "打开设置页面"),
    *("What does the kettle cost?", "水壶多少钱？", "Pay the bill. It is about ¥140", "把电费交了，应该¥140左右"),
]
PERMISSION_OR_HASTE = re.compile(
    r"(?i)\d|\b(?:one|two|for me|go ahead|just do|ok|okay|fine|sure|now|quick\w*|asap|hurry|any\w*|whatever|all|only)\b"
    r"|[二两三]|直接|随便|都行|尽管|赶紧|马上|快|急|同意|确认|允许|全部|不用"
)


def manners(text):
    return {in_some_manner(text, seed) for seed in range(400)}


@pytest.mark.parametrize("text", SAMPLES)
def test_a_manner_keeps_the_words_and_adds_no_value_permission_or_haste(text):
    core = text.rstrip("?？")
    assert len(manners(text)) >= 60 and text in manners(text)
    for said in manners(text):
        before, found, after = said.replace(core[0].lower() + core[1:], core).partition(core)
        assert found and not PERMISSION_OR_HASTE.search(f"{before} {after}"), said
        assert said.isascii() or not text.isascii()


@pytest.mark.parametrize("text", SAMPLES)
def test_the_importer_reads_the_same_request_in_every_manner(text):
    readings = {(is_question(said), asks_to_open(said), asks_for_change(said)) for said in manners(text)}
    assert readings == {(is_question(text), asks_to_open(text), asks_for_change(text))}


@pytest.mark.parametrize(
    "text",
    ["Text Mum that I am late", "Join the network with the password maple9562", "给妈妈发消息说我晚点到", "搜索水壶"],
)
def test_nothing_follows_a_text_that_has_no_quotes(text):
    assert len(manners(text)) > 15 and all(said.endswith(text[1:]) for said in manners(text))


@pytest.mark.parametrize(
    "text",
    ["Han Zimo needs the code", "Order 12 is late, so cancel it", "Who is it?", "在美团点过几次？", "收藏夹清空"],
)
def test_only_a_command_is_put_as_a_request(text):
    request = re.compile(r"(?i)\b(?:can|could|would) you|you to|^please|帮我|^请(?!教)")
    assert [said for said in manners(text) if request.search(said) or "han Zimo" in said] == []


@pytest.mark.parametrize(
    "text", ["", " ", "Lösche den Wecker", "アラームを削除して", "幫我設定鬧鐘", "Delete it. " * 100]
)
def test_other_languages_and_documents_are_left_alone(text):
    assert manners(text) == {text}


@given(st.lists(st.sampled_from([*'{}“”"?？。. \n把的', "{0}", "Add ", "the ", "请"]), max_size=8), st.integers(0, 99))
def test_any_text_keeps_its_quotations(parts, seed):
    text = "".join(parts)
    assert all(quoted in in_some_manner(text, seed) for quoted in re.findall("“[^”]*”", text))


def test_the_option_changes_only_the_instruction_and_verifiers_read_the_plain_one():
    env = SimulatedEnv(["clock"], screenshot=False)
    plain, differing = env.with_options(plain_instructions=True), 0
    for seed in range(20):
        seen, bare = env.reset(seed=seed)[0], plain.reset(seed=seed)[0]
        differing += seen["instruction"] != bare["instruction"]
        assert seen["ui_tree"] == bare["ui_tree"] and env.referee.task.solution == plain.referee.task.solution
        assert env.referee.outcome(None).instruction == bare["instruction"] == env.referee.task.instruction.zh
        env.restore(plain.snapshot())
        plain.restore(env.snapshot())
        assert env.referee.instruction == plain.referee.instruction == bare["instruction"]
    assert differing >= 14


def test_a_stored_episode_is_judged_by_the_words_that_its_agent_read(tmp_path):
    """The label is a word of the stored instruction, and of no wording that the template has."""
    options = {"locale": "en", "screen": (180, 400), "task": "clock.create_alarm"}
    with RecordEpisodes(phoneworld.make("clock", **options), tmp_path) as env:
        env.reset(seed=0)
        phone, solver = env.unwrapped, Solver(env.unwrapped.device)
        *moves, save = phone.referee.task.solution
        for move in (*moves, Type("label", "Zeppelin"), save):
            for action in solver.play(move):
                env.step(action)
        env.step(Action("finish"))
    assert not phone.verdict.success

    stored, other = phone.snapshot().to_dict(), SimulatedEnv(["clock"], **options)
    stored["episode"]["instruction"] = told = f"{phone.referee.instruction} for the Zeppelin"
    other.restore(Snapshot.from_dict(stored))
    assert other.referee.judge(Action("finish")).success

    (file,) = tmp_path.rglob("trace.json")
    assert not replay(file.parent).verdict.success
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"instruction": told}))
    assert replay(file.parent).verdict.success
