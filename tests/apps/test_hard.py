"""The hard templates and their suite."""

import json
from collections import Counter
from importlib import import_module
from pkgutil import walk_packages
from random import Random

import pytest

from phoneworld.apps.calendar import calendar
from phoneworld.apps.calendar.app import Appointment
from phoneworld.apps.taobao.records import shop_coupons
from phoneworld.apps.wechat.records import Message, Unread
from phoneworld.catalog import hard_templates
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.errors import InputError
from phoneworld.evaluation.suites import load_suite
from phoneworld.tasks import Open, Tap, Template, Type, hard
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.engine.solver import Solver
from phoneworld.tasks.hard.conversations import Line, thread, unread_chat
from phoneworld.tasks.hard.filler.everyday import EVERYDAY_REMARKS
from phoneworld.tasks.hard.filler.work import PARTY_TALK
from phoneworld.tasks.hard.props import day_of
from phoneworld.tasks.hard.story import Story
from phoneworld.verifiers.audit import audit_task
from support.cli import run_cli
from support.verdicts import verdicts_in_words

SUITE = load_suite("phoneworld-hard")
TASKS = sorted(template.id for template in hard_templates())


@pytest.fixture(scope="module")
def envs():
    options = SUITE.options.model_dump(exclude_none=True)
    return {locale: SimulatedEnv(locale=locale, screenshot=False, **options) for locale in ("zh", "en")}


def play(env, moves):
    for move in moves:
        for action in Solver(env.device).play(move):
            env.act(action)
    env.act(env.referee.task.finish(env.device.world))
    return env.verdict


def assert_wins_with_room(env, task, seed):
    env.begin(seed, {"task": task})
    assert env.device.world.tr(env.referee.task.instruction)[1:-1] in env.episode.instruction
    assert play(env, env.referee.task.solution).success, (task, seed)
    assert 25 <= env.episode.steps <= min(80, env.episode.max_steps / 2), (task, seed)


def test_the_suite_has_a_hundred_lifelike_problems_from_every_hard_template():
    counts = Counter(problem.task for problem in SUITE.problems)
    assert sorted(counts) == TASKS and len(TASKS) >= 40 and counts.total() == 100
    assert SUITE.options.lifelike is True and {template.split for template in hard_templates()} == {"test"}


def test_every_template_that_is_written_is_listed_by_its_group():
    modules = [import_module(found.name) for found in walk_packages(hard.__path__, f"{hard.__name__}.")]
    assert sorted(own.id for module in modules for own in vars(module).values() if isinstance(own, Template)) == TASKS


def test_a_phone_offers_them_only_by_name():
    for options in ({}, {"task": "*"}, {"split": "test"}):
        assert not set(TASKS) & set(SimulatedEnv(screenshot=False, **options).task_ids)
    both = SimulatedEnv(task=f"clock.create_alarm, {TASKS[0]}", screenshot=False)
    assert both.task_ids == ["clock.create_alarm", TASKS[0]]
    with pytest.raises(InputError, match="no task matches"):
        SimulatedEnv(["wechat"], task="hard.*")


@pytest.mark.parametrize("task", TASKS)
def test_the_solution_wins_in_25_to_80_steps(envs, task):
    seed = next(problem.seed for problem in SUITE.problems if problem.task == task)
    assert_wins_with_room(envs["en" if TASKS.index(task) % 2 else "zh"], task, seed)


def begin_story(env):
    env.begin(0, {"task": "hard.find_common_slot"})
    story = Story(env.device.world, Random(0))
    people = story.friends(3)
    return story, story.group("读书会|Book Club", people), people


def test_an_aside_is_mentioned_in_the_group_and_not_in_the_instruction(envs):
    story, group, (a, b, _) = begin_story(envs["en"])
    unread_chat(story, group, Line(a, "Chapter one"), Line(b, "Chapter two"), aside=(b, "Make that chapter three"))
    *earlier, pointer, last = story.state.all(Message, chat=group.id)
    assert [row.text for row in earlier] == ["Chapter one", "Chapter two"]
    assert last.text in map(story.world.tr, EVERYDAY_REMARKS)
    assert story.state.all(Message, chat=b.id)[0].text == "Make that chapter three"
    assert pointer.sender == b.id and story.world.tr(story.world.owner.name) in pointer.text
    assert "privat" not in story.world.tr(story.task("读书。|Read.").instruction)


def test_a_thread_keeps_its_order_repeats_nothing_and_has_no_badge(envs):
    story, group, (a, b, _) = begin_story(envs["en"])
    first, second = thread(story, group, PARTY_TALK, Line(a, "Chapter one"), 20, Line(b, "Chapter two"), 3)
    rows = story.state.all(Message, chat=group.id)
    assert (rows.index(first), rows.index(second), len({row.text for row in rows})) == (0, 41, 48)
    assert story.ago(first) > story.ago(second) and story.state.get(Unread, group.id) is None


@pytest.mark.parametrize(("left_out", "passes"), [(0, True), (1, False)])
def test_duties_may_be_deleted_and_entered_afresh_but_none_left_out(envs, left_out, passes):
    def duties():
        return env.device.world.state.all(Appointment, title="On duty")

    env, task = envs["en"], {"task": "hard.follow_rota_swaps"}
    env.begin(0, task)
    assert play(env, env.referee.task.solution).success
    wanted = duties()[left_out:]
    env.begin(0, task)
    moves = list(env.referee.task.solution)
    moves = moves[: moves.index(Open(calendar))]
    for row in duties():
        moves += [Open(calendar), *events.delete_event(row)]
    for row in wanted:
        moves += [Open(calendar), *events.add_event(env.device.world, row.title, day_of(row.day), row.start)]
    assert play(env, moves).success is passes


def test_buying_from_the_right_shop_without_its_coupon_fails(envs):
    def is_claim(move):
        return isinstance(move, Tap) and getattr(move.target, "target", None) == shop_coupons.claim

    env, tried = envs["en"], 0
    for seed in range(3):
        env.begin(seed, {"task": "hard.buy_at_lowest_final_price"})
        if any(map(is_claim, moves := env.referee.task.solution)):
            assert not play(env, [move for move in moves if not is_claim(move)]).success
            tried += 1
    assert tried


@pytest.mark.parametrize(("form", "passes"), [("{}", True), ("{}元", True), ("¥{}.", True), ("1{}", False)])
def test_a_worked_out_sum_passes_in_any_form_and_another_does_not(envs, form, passes):
    env = envs["zh"]
    env.begin(0, {"task": "hard.bill_friend_for_orders"})
    *moves, typing, send = env.referee.task.solution
    typed = form.format(env.device.world.tr(typing.text).strip("¥"))
    assert play(env, [*moves, Type(typing.field, typed), send]).success is passes


def test_the_audit_leaves_out_the_app_that_is_only_read_and_finds_nothing(envs):
    with verdicts_in_words():
        result = audit_task(envs["en"], "hard.return_or_review", [0])
    assert result.failures == [] and result.applied["left_out_app"] == 2


def test_an_episode_of_the_suite_replays(tmp_path):
    flags = ("--task", "hard.sort_out_quotes", "--agent", "solution", "--screen", "90x200", "--json")
    summary = run_cli("eval", "--suite", "phoneworld-hard", *flags, "--out", tmp_path / "run").json
    assert (summary["episodes"], summary["success_rate"]) == (2, 1)
    first = json.loads((tmp_path / "run" / "results.jsonl").read_text(encoding="utf-8").splitlines()[0])
    assert run_cli("verify", tmp_path / "run" / first["trace"]).code == 0


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["zh", "en"])
def test_every_problem_wins_in_25_to_80_steps(envs, locale):
    for task, seed, _ in SUITE.problems:
        assert_wins_with_room(envs[locale], task, seed)


@pytest.mark.slow
@pytest.mark.parametrize("options", [(), ("--lifelike",)])
def test_the_full_audit_finds_nothing(options):
    assert run_cli("verify", "phone", "--task", "hard.*", "--seeds", 3, *options, "--json").json["failures"] == []
