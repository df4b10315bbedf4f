"""The apps that no training task opens."""

import pytest

from phoneworld.catalog import TRACKS, app_sources, cross_templates, load_app, load_track
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.evaluation.suites import load_suite
from phoneworld.tasks import Open

PROBLEMS = load_suite("phoneworld-unseen").problems
UNSEEN = {problem.group for problem in PROBLEMS}
ACROSS = [*cross_templates(), *(template for name in TRACKS for template in load_track(name).templates.values())]


def training_envs():
    return [SimulatedEnv(split="train", track=track, screenshot=False) for track in (None, *TRACKS)]


def test_the_suite_holds_every_template_of_the_six_apps_that_are_wholly_in_the_test_split():
    apps = [load_app(name) for name in app_sources()]
    wholly = [app for app in apps if {template.split for template in app.templates.values()} == {"test"}]
    assert len(wholly) == 6
    assert sorted((task, group) for task, _, group in PROBLEMS) == sorted(
        (id, a.id) for a in wholly for id in a.templates
    )
    assert not any(UNSEEN.intersection(app.needs) for app in apps)


def test_no_training_plan_across_apps_names_one():
    across = {template.id for template in ACROSS}
    for env in training_envs():
        for task in across.intersection(env.task_ids):
            env.begin(0, {"task": task})
            opened = {move.app.id for move in env.referee.task.solution if isinstance(move, Open)}
            assert not UNSEEN & {env.referee.template.app.id, *opened}, task


@pytest.mark.slow
def test_no_training_episode_shows_one():
    for env in training_envs():
        for task in env.task_ids:
            env.begin(0, {"task": task})
            for action in env.solution():
                env.act(action)
                assert env.device.desk.top.screen.app.id not in UNSEEN, task
            assert env.verdict.success, task


@pytest.mark.slow
def test_the_solutions_score_full_marks_on_the_suite():
    env = SimulatedEnv(screenshot=False)
    for task, seed, _ in PROBLEMS:
        env.begin(seed, {"task": task})
        for action in env.solution():
            env.act(action)
        assert env.verdict.success, (task, seed)
