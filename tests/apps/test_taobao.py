from datetime import datetime, timedelta

import pytest

from phoneworld.apps.taobao import orders, products, tabs
from phoneworld.apps.taobao.app import taobao
from phoneworld.apps.taobao.content import KINDS, Inventory
from phoneworld.apps.taobao.records import Order, bill_for, returnable
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.kit.addresses import ADDRESS
from phoneworld.phone import View
from phoneworld.state import diff
from phoneworld.tasks import Open, Tap
from phoneworld.tasks.taobao.shared import buy, open_product
from support.system_apps import opened, play

INVENTORY = Inventory(0)


@pytest.mark.parametrize(
    ("goods", "has_coupon", "total"),
    [(7900, True, 8500), (8000, True, 7800), (8000, False, 8600), (19_899, False, 20_499), (19_900, True, 19_100)],
)
def test_postage_and_coupons(goods, has_coupon, total):
    shop = INVENTORY.shop(0)._replace(postage=600, coupon=(8000, 800))
    assert bill_for(shop, (), goods, has_coupon).total == total


def test_each_later_edition_adds_a_quarter_in_whole_yuan():
    (headphones,) = (kind for kind in KINDS if kind.name.en == "Headphones")
    product = INVENTORY.product(0)._replace(kind=headphones, price=19_990)
    assert [product.price_of((1, edition)) for edition in range(3)] == [19_990, 24_890, 29_890]


@pytest.mark.parametrize(("minutes_over", "allowed"), [(0, True), (1, False)])
def test_returns_last_seven_days(minutes_over, allowed):
    at = datetime(2026, 3, 1, 12)
    order = Order(
        shop_id=0, items=(), address="", recipient="", total=1, placed_at=at, status="received", received_at=at
    )
    assert returnable(order, at + timedelta(days=7, minutes=minutes_over)) is allowed


def test_a_kind_finds_only_its_own_products_and_one_at_each_shop():
    for kind in KINDS:
        for name in kind.name:
            found = INVENTORY.search(name)
            assert {product.kind.name for product in found} == {kind.name}
            assert len({product.shop.name for product in found}) == len(found) == 10


def test_the_cart_keeps_its_tab_bar_under_a_dialog_and_has_none_from_a_product():
    env = SimulatedEnv(["taobao"], screenshot=False)
    env.begin(0, {"task": "taobao.save_product"})
    ctx = env.device.context
    ctx.swap(tabs.cart)
    entry, as_tab = ctx.entry, tabs.cart.build(ctx)
    ctx.go(tabs.confirm_remove, (0,))
    assert tabs.cart.build(View(ctx.world, ctx.apps, ctx.desk, entry)).children[-1] == as_tab.children[-1]
    ctx.swap(products.product, 0)
    ctx.go(tabs.cart)
    assert tabs.cart.build(ctx).children[-1] != as_tab.children[-1]


@pytest.mark.parametrize(
    ("status", "screen", "values", "effect", "meanwhile"),
    [
        ("shipped", orders.confirm_receipt, {}, orders.receive, "returned"),
        ("paid", orders.redirect, {ADDRESS: 1}, orders.save_redirect, "cancelled"),
        ("received", orders.rate, {"stars": 5}, orders.ratings.post, "returned"),
    ],
)
def test_a_screen_left_open_cannot_act_on_an_order_that_has_moved_on(status, screen, values, effect, meanwhile):
    """A shared product opens on WeChat's stack and leads to the orders, so two screens can hold one order."""
    phone = opened(taobao)
    state = phone.world.state
    order = state.update(state.all(Order)[0], status=status, address="Elsewhere")
    phone.context.go(screen, order.id)
    phone.context.set(**values)
    state.update(order, status=meanwhile)
    before = state.tables
    play(phone, Tap(effect))
    assert diff(before, state.tables) == [] and phone.desk.top.screen is not screen


def test_a_shared_product_leads_to_the_orders_on_a_second_stack():
    phone = SimulatedEnv(["taobao", "wechat"], screenshot=False).device
    phone.reset(3)
    play(phone, Open(phone.apps["wechat"]))
    product = taobao.content(phone.world).product(0)
    phone.context.go(products.product, product.id)
    play(phone, *buy(product, product.in_stock[0])[len(open_product(product)) :])
    assert (phone.desk.front, phone.desk.top.screen) == ("wechat", orders.orders)
