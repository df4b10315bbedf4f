from random import Random

import pytest

from phoneworld.actions import Action
from phoneworld.apps.jd.browsing import fits
from phoneworld.apps.jd.comparing import table_of
from phoneworld.apps.jd.content import Warehouse, tax_number
from phoneworld.apps.jd.invoices import tax_rule
from phoneworld.apps.jd.parts import plan_price, products, store
from phoneworld.apps.jd.records import Claim
from phoneworld.apps.jd.seeding import plant_order
from phoneworld.apps.jd.services import EXPIRED, UNCOVERED, refusal
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.world import balance

PHONE = Warehouse(0).get(0)._replace(brand=2, values=(0, 1, 2), price=199_900)


@pytest.fixture
def env():
    made = SimulatedEnv(["jd"], locale="en", screen=(90, 200))
    made.reset(seed=0, options={"task": "jd.add_title"})
    return made


def tap(env, *texts):
    for text in texts:
        env.step(Action("tap", *next(it for it in env.device.elements() if it.text == text).center))


def test_values_of_a_group_are_alternatives_and_groups_add_up():
    assert fits(PHONE, ((0, 1), (0, 2), (2, 1)))
    assert not fits(PHONE, ((0, 2), (2, 0)))


def test_only_differences_leaves_out_equal_lines():
    other = PHONE._replace(values=(1, 1, 2), price=99_900)
    assert [(name.en, values) for name, values in table_of([PHONE, other], True)] == [
        ("Price", ["¥1999", "¥999"]),
        ("Memory", ["8GB", "12GB"]),
    ]


def test_warranty_prices_and_tax_numbers():
    assert [plan_price(PHONE, years) for years in range(4)] == [0, 7900, 15900, 23900]
    assert tax_rule(tax_number(Random(0))) is None
    assert all(map(tax_rule, ("9" * 17, "9" * 19, "²" * 18)))


def test_protection_lasts_thirty_days_and_only_for_self_operated_goods(env):
    world = env.device.world
    ours, theirs = (next(it for it in products.all(world) if it.seller.self_operated == own) for own in (True, False))
    cases = ((ours, 29), (ours, 31), (theirs, 1))
    assert [refusal(world, plant_order(world, it, "received", age)) for it, age in cases] == [None, EXPIRED, UNCOVERED]


def test_a_claim_pays_once_and_a_cancellation_pays_only_the_rest(env):
    world = env.device.world
    item = next(it for it in products.all(world) if it.seller.self_operated)
    world.state.delete(*store.orders(world))
    plant_order(world, item, "paid", 0, dearer=5000)
    before = balance(world)
    tap(env, "Me", "All orders", item.name.en, "Price protection", "Claim the difference", "Claim the difference")
    assert [row.cents for row in world.state.all(Claim)] == [5000]
    tap(env, "Back", "Cancel order", "No longer wanted", "Submit")
    assert balance(world) - before == item.price + 5000
