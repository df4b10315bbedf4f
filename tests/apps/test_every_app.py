"""One suite over every written app."""

import json
import re
from pathlib import Path

import pytest

from phoneworld.catalog import TRACKS, app_sources, cross_templates, hard_templates, load_app, load_track
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.verifiers.audit import audit
from support.app_checks import check_tour, play_randomly
from support.cli import run_cli
from support.verdicts import verdicts_in_words

APPS = list(app_sources())
every_app = pytest.mark.parametrize("name", APPS)


@every_app
def test_every_screen_is_reached_and_every_control_does_something(name):
    assert check_tour(name, "en") == set()


@every_app
def test_the_audit_finds_nothing(name):
    with verdicts_in_words():
        assert audit(SimulatedEnv([name], variation=True), [0]).failures == []


@every_app
def test_random_actions_raise_nothing(name):
    play_randomly(name, 500, variation=True)


@every_app
def test_a_reset_after_any_episode_equals_a_new_env(name):
    used, new = (SimulatedEnv([name], screenshot=False) for _ in range(2))
    used.begin(2)
    for task in used.task_ids[::3]:
        for action in used.solution():
            used.act(action)
        options = {"task": task}
        assert used.reset(seed=2, options=options) == new.with_options().reset(seed=2, options=options)
        assert used.referee.changes(harmless=True) == []


@every_app
def test_english_screens_and_instructions_hold_no_chinese(name):
    env = SimulatedEnv([name], locale="en", screenshot=False)
    for task in env.task_ids:
        seen = [env.reset(seed=1, options={"task": task})[0], *(env.step(action)[0] for action in env.solution())]
        lines = {line for observation in seen for text in observation.values() for line in text.splitlines()}
        assert [line for line in lines if any("\u4e00" <= char <= "\u9fff" for char in line)] == []
        assert env.verdict.success


def test_a_template_never_changes_its_split():
    published = json.loads((Path(__file__).parent / "splits.json").read_bytes())
    templates = [*(t for name in APPS for t in load_app(name).templates.values()), *cross_templates()]
    templates += hard_templates()
    templates += [t for name in TRACKS for t in load_track(name).templates.values()]
    now = {split: sorted(t.id for t in templates if t.split == split) for split in ("train", "test")}
    assert now == published, "add new templates to splits.json; never move one"


def test_list_shows_each_task_with_an_example():
    (app,) = run_cli("list", "meituan", "--locale", "en", "--json").json["apps"]
    assert app["screens"] >= 30 and len(app["tasks"]) >= 40
    assert {task["level"] for task in app["tasks"]} == {1, 2, 3, 4}
    assert all(task["example"] and task["summary"] for task in app["tasks"])
    assert "meituan.order_dish" in run_cli("list", "meituan").out


def test_list_shows_instructions_beside_their_checks():
    (app,) = run_cli("list", "clock", "--locale", "en", "--seeds", 3, "--json").json["apps"]
    drawn = next(task for task in app["tasks"] if task["id"] == "clock.create_alarm")["seeds"]
    assert len({one["instruction"] for one in drawn}) == 3
    assert all(re.search(r"\d\d:\d\d", one["instruction"])[0] in one["checks"][0] for one in drawn)


@pytest.mark.slow
@every_app
@pytest.mark.parametrize("flag", ["--no-variation", "--variation"])
def test_the_full_audit_finds_nothing(name, flag):
    assert run_cli("verify", name, "--seeds", 50 if name == "Meituan" else 20, flag, "--json").json["failures"] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", ["meituan", "phone"])
def test_a_hundred_thousand_random_actions_raise_nothing(name):
    play_randomly(name, 50_000)
    play_randomly(name, 50_000, seed=1, locale="en", variation=True)
