from dataclasses import replace

import pytest

from phoneworld.actions import Action
from phoneworld.apps.zhihu.records import OwnAnswer, OwnQuestion
from phoneworld.apps.zhihu.searching import find
from phoneworld.apps.zhihu.writing import problem_with
from phoneworld.envs.simulated import SimulatedEnv

BACK = Action("key", key="back")


def start(task):
    env = SimulatedEnv(["zhihu"], locale="en", screen=(90, 200))
    env.reset(seed=0, options={"task": f"zhihu.{task}"})
    return env


def play_until(env, reached):
    for action in env.solution():
        env.step(action)
        if reached(env.device.desk.top):
            return
    pytest.fail("the solution never got there")


def press_back(env):
    if env.device.desk.keyboard_showing:
        env.step(BACK)
    env.step(BACK)


@pytest.mark.parametrize(
    ("query", "first"),
    [("photography", "Photography"), ("how do i get into running", "How do I get into running?"), ("老周", "Old Zhou")],
)
def test_an_exact_match_comes_before_partial_ones(query, first):
    hits = find(start("follow_question").device.world, query)
    assert len(hits) > 1 and hits[0].name.en == first


def test_the_back_key_saves_a_draft_and_says_so():
    env = start("save_draft")
    play_until(env, lambda top: top.values.get("text"))
    press_back(env)
    assert env.device.world.tr(env.device.desk.toast) == "Saved to Drafts"
    assert env.step(Action("finish", status="done"))[1] == 1


def test_leaving_an_empty_editor_saves_nothing():
    env = start("save_draft")
    before = env.device.world.state.all(OwnAnswer)
    play_until(env, lambda top: top.screen.name == "write_answer")
    press_back(env)
    assert env.device.desk.top.screen.name == "question" and env.device.world.state.all(OwnAnswer) == before


def test_leaving_a_changed_published_answer_asks_first():
    env = start("make_answer_anonymous")
    play_until(env, lambda top: top.values.get("anonymous"))
    press_back(env)
    assert env.device.desk.top.screen.name == "confirm_discard"
    assert not env.device.world.state.all(OwnAnswer, anonymous=True)


def test_a_question_needs_a_question_mark_and_a_topic():
    good = OwnQuestion(title="Why rain?", topics=(0,))
    assert problem_with(good) is None
    assert "question mark" in problem_with(replace(good, title="Why rain")).en
    assert "topic" in problem_with(replace(good, topics=())).en
