"""The faults that other benchmarks' users have reported, played through the screen."""

from dataclasses import replace

import pytest

from phoneworld.actions import Action
from phoneworld.apps.clock.app import Alarm
from phoneworld.apps.meituan.features import shop_carts
from phoneworld.apps.meituan.records import CartLine, Coupon, Order
from phoneworld.apps.meituan.screens import checkout, coupons, refunds
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.phone import Do, Set, World
from phoneworld.state import Change
from phoneworld.tasks import Open, Tap
from phoneworld.tasks.engine.solver import Solver
from phoneworld.verdict import Verdict
from phoneworld.verifiers import ANY, AllOf, Inserted, Outcome
from phoneworld.verifiers.grading import grade


@pytest.fixture
def env():
    env = SimulatedEnv(["meituan"], locale="en", screenshot=False, max_steps=200)
    env.reset(seed=5, options={"task": "meituan.order_dish"})
    return env


def play(env, moves):
    for move in moves:
        for action in Solver(env.device).play(move):
            env.step(action)


def finish(env):
    return env.step({"type": "finish", "text": "Ordered and paid."})[1]


def test_the_right_shop_with_the_wrong_count_fails_and_the_verdict_says_so(env):
    *before, to_checkout, place, pay = env.referee.task.solution
    play(env, [*before, before[-1], to_checkout, place, pay])
    assert finish(env) == 0
    ((dish, _, count),) = env.device.world.state.all(Order)[-1].items
    name = env.referee.template.app.content(env.device.world).dish(dish).name.en
    assert env.verdict.reasons == [f"a new Meituan order: expected {count - 1} × {name}, found {count} × {name}"]
    assert (env.verdict.side_effects, env.info()["side_effects"]) == ((), 1)


def test_paying_and_then_cancelling_still_shows(env):
    plan = env.referee.task.solution
    play(env, [*plan, Tap(refunds.cancel_sheet), Tap(Set("reason", "mistake")), Tap(refunds.cancelling.cancel)])
    assert any(" received" in effect for effect in env.verdict.side_effects)
    play(env, [Open(env.referee.template.app), *plan])
    assert finish(env) == 0


def test_mistakes_that_are_put_right_before_paying_cost_nothing(env):
    plan = env.referee.task.solution
    add = plan[-4]
    play(env, [*plan[:-3], add, Tap(Do(shop_carts.remove_one, *add.target.args)), *plan[-3:-1]])
    env.step({"type": "key", "key": "back"})
    play(env, [Tap(refunds.cancel_sheet), Tap(Set("reason", "coupon")), Tap(refunds.cancelling.cancel)])
    play(env, [Open(env.referee.template.app), *plan])
    assert finish(env) == 1


def test_an_allowance_covers_its_own_rows_and_no_others(env):
    play(env, env.referee.task.solution)
    state, solved = env.device.world.state, env.snapshot()
    shop_id, other = state.all(Order)[-1].shop_id, state.all(CartLine)[0]
    rewards = []
    for change in (
        lambda: state.add(replace(other, id=-1, shop_id=shop_id, dish_id=shop_id * 100)),
        lambda: state.update(other, count=other.count + 1),
        lambda: state.update(state.all(Coupon)[0], used=True),
    ):
        env.restore(solved)
        change()
        rewards.append(env.act({"type": "finish"})[0])
    assert rewards == [1, 0, 0]


def test_the_bill_adds_up(env):
    play(env, env.referee.task.solution[:-2])
    world = env.device.world
    shop_id = env.device.desk.top.args[0]
    content = env.referee.template.app.content(world)
    shop, (line,) = content.shops[shop_id], world.state.all(CartLine, shop_id=shop_id)
    goods = content.dish(line.dish_id).price * line.count
    discount = max([offer.save for offer in shop.discounts if offer.spend <= goods], default=0)
    play(env, [Tap(checkout.place_order)])
    assert goods >= shop.minimum
    assert world.state.all(Order)[-1].total == goods + 50 * line.count + shop.delivery_fee - discount


def test_claiming_a_free_coupon_is_harmless_unless_the_task_is_to_claim_one(env):
    claim = [Open(env.referee.template.app), Tap(coupons.coupon_centre)]
    play(env, [*claim, Tap(Do(coupons.held.claim, 100)), claim[0], *env.referee.task.solution])
    assert finish(env) == 1
    env.reset(seed=5, options={"task": "meituan.claim_coupon"})
    play(env, [claim[1], *(Tap(Do(coupons.held.claim, id)) for id in (100, 101))])
    play(env, [replace(env.referee.task.solution[-1], optional=True)])
    assert finish(env) == 0 and env.verdict.unwanted_changes


def test_an_option_that_nobody_asked_for_fails_and_earns_no_progress(env):
    env = env.with_options(reward="progress")
    env.reset(seed=5, options={"task": "meituan.order_dish"})
    *before, pay = env.referee.task.solution
    play(env, [*before, Tap(Set("method", "credit")), pay])
    finish(env)
    assert env.verdict.reasons == [
        "a new payment: expected paid from the wallet's balance, found paid from credit",
    ]
    assert env.episode.paid == 0


def graded(goal, *rows):
    world = World(0, "en")
    added = [Change("added", world.state.add(row)) for row in rows]
    return grade(Outcome(world, added, None, Action("finish"), frozenset(), ""), goal)


def test_a_field_may_be_declared_open():
    assert not graded(Inserted(Alarm, minute=450), Alarm(minute=450, vibrate=False)).success
    assert graded(Inserted(Alarm, minute=450, vibrate=ANY), Alarm(minute=450, vibrate=False)).success


def test_each_wrong_row_is_told_once_and_by_the_check_that_it_misses():
    goal = AllOf(AllOf(Inserted(Alarm, minute=450)), Inserted(Alarm, minute=480), Inserted(Alarm, minute=510))
    one_right = graded(goal, Alarm(minute=510))
    assert [finding.found for finding in one_right.findings] == ["none", "none", "time 08:30"]
    assert one_right.unwanted_changes == 0
    verdict = graded(goal, *(Alarm(minute=minute) for minute in (510, 1, 2, 3)))
    assert [finding.found for finding in verdict.findings] == ["time 00:01", "time 00:02", "time 08:30"]
    assert (verdict.side_effects, verdict.wrong_changes) == (("added an alarm (time 00:03)",), 2)
    assert Verdict.from_dict(verdict.to_dict()) == verdict
