from phoneworld.apps.kfc.app import chain
from phoneworld.apps.kfc.content import BREAKFAST, BURGERS, SETS, Chain
from phoneworld.apps.kfc.meals import allergens_of, energy_of, price_of, standard, with_change
from phoneworld.apps.kfc.records import NOT_HERE, NOW, Voucher, fitting, obstacle, total_of
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.tasks.kfc.shared import single, tomorrow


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
