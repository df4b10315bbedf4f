import pytest

from phoneworld.actions import Action
from phoneworld.apps.kfc import bag, building, menu, stores
from phoneworld.apps.kfc.app import chain
from phoneworld.apps.kfc.content import BREAKFAST, BUCKETS, BURGERS, SETS, Chain
from phoneworld.apps.kfc.meals import allergens_of, energy_of, price_of, standard, with_change
from phoneworld.apps.kfc.records import NOT_HERE, NOW, Bag, Voucher, fitting, obstacle, total_of
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.phone import Do, Go, Set
from phoneworld.tasks import Tap, Type
from phoneworld.tasks.kfc.shared import ANY_MENU, single, tomorrow
from support.system_apps import act_out


def start(task="kfc.closing_time"):
    env = SimulatedEnv(["kfc"], locale="en", screen=(90, 200))
    env.reset(seed=0, options={"task": task})
    return env


def test_the_two_ice_changes_exclude_each_other():
    assert with_change("iu", "f") == "fu"
    assert with_change("fu", "f") == "u"


def test_a_dearer_swap_costs_the_difference_and_a_cheaper_one_nothing():
    content = Chain(2)
    meal, ids = content.under(SETS)[0], {dish.name.en: dish.id for dish in content.dishes}
    for name, cents in (("Medium Fries", 1100), ("Large Fries", 1450), ("Sweet Corn", 900)):
        content.dishes[ids[name]] = content.dishes[ids[name]]._replace(cents=cents)
    main, chicken, _, drink = standard(meal)
    assert price_of(content, meal.id, (main, chicken, (ids["Large Fries"], ""), drink)) == meal.cents + 350
    assert price_of(content, meal.id, (main, chicken, (ids["Sweet Corn"], ""), drink)) == meal.cents


def test_cheese_adds_to_the_price_the_energy_and_the_allergens():
    content = Chain(2)
    burger = content.under(BURGERS)[0]
    parts = ((burger.id, "cm"),)
    assert price_of(content, burger.id, parts) == burger.cents + 300
    assert energy_of(content, parts) == burger.kcal + 60 - 55
    assert "m" in allergens_of(content, parts) and "m" not in burger.allergens


def test_breakfast_depends_on_the_store_and_the_hour():
    world = start().device.world
    congee = chain(world).under(BREAKFAST)[0].id
    store = next(own.id for own in chain(world).stores if "breakfast" in own.has)
    assert not obstacle(world, store, tomorrow(world, 585), congee)
    assert obstacle(world, store, tomorrow(world, 600), congee) and obstacle(world, store, NOW, congee)
    assert obstacle(world, 0, tomorrow(world, 585), congee) == NOT_HERE


def test_vouchers_cover_no_more_than_the_bag_holds_and_no_extras():
    world = start().device.world
    burger, today = chain(world).under(BURGERS)[0], world.now.toordinal()
    expired, first, second = (
        world.state.add(Voucher(dish=burger.id, uses=5, left=2, expires=day, at=world.now)).id
        for day in (today - 1, today, today + 1)
    )
    lines = (single(burger, "c", 3),)
    used = fitting(world, lines, ((expired, 1), (first, 5), (second, 2)))
    assert used == ((first, 2), (second, 1))
    assert total_of(world, lines, used) == 900


@pytest.mark.parametrize("extra", [0, 1])
def test_searching_and_counting_in_the_bag_is_paid_for_the_right_count(extra):
    env = start("kfc.order_dish")
    wanted = next(env.referee.task.verifier.leaves()).fields
    ((id, _, count),) = wanted["lines"]
    act_out(env, Tap(stores.stores), Tap(Go(stores.store, wanted["store"])), Tap(Set("mode", "out")), Tap(stores.start))
    act_out(env, Tap(menu.search), Type("query", chain(env.device.world).dishes[id].name))
    act_out(env, Tap(Go(building.dish, id)), Tap(building.put), Tap(bag.bag))
    act_out(env, *[Tap(Do(bag.change, id, ((id, ""),), 1))] * (count - 1 + extra), Tap(bag.check_out))
    act_out(env, Tap(stores.store), Tap(stores.start), Tap(Do(bag.set_mode, wanted["mode"])))
    act_out(env, Tap(bag.submit), Tap(bag.payment.pay))
    env.act(Action("finish"))
    assert env.verdict.success == (not extra)


def test_a_bucket_takes_neither_too_few_nor_too_many():
    env = start()
    world = env.device.world
    bucket = chain(world).under(BUCKETS)[0]
    fries = Tap(Do(building.pick, bucket.slots[0][-2], 1))
    act_out(env, *ANY_MENU, Tap(Set("category", BUCKETS)), Tap(Go(building.dish, bucket.id)), fries, Tap(building.put))
    assert not world.state.row(Bag).lines
    act_out(env, fries, fries, fries, Tap(building.put))
    assert len(world.state.row(Bag).lines[0][1]) == 3
