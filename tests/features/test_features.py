from collections import Counter
from random import Random

import pytest

from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.features import Catalogue, ItemSearch, MainTabs, Order, Tab, changed_items
from phoneworld.kit import Page
from phoneworld.kit.colors import PAPER
from phoneworld.phone import App, Do, Go, Payment, Set
from phoneworld.tasks import Task, template
from phoneworld.ui import List, Text
from phoneworld.verifiers import Asked
from phoneworld.world import balance
from support.market import Wish, history, liked, market, products, store, wishes


@pytest.fixture
def ctx():
    env = SimulatedEnv([market], locale="en", screen=(180, 400))
    env.begin(0, {"task": "market.price"})
    return env.device.context


def run(ctx, *handlers):
    for handler in handlers:
        ctx.run(handler)


def go(name, *args):
    return Go(market.screens[name], *args)


def buy(ctx, lines, *at_the_cashier):
    run(ctx, go("checkout", lines, False), Do(store.place_order, lines, False), *at_the_cashier, Do(store.payment.pay))
    return store.orders(ctx)[0]


@pytest.mark.parametrize("own_first", [False, True])
def test_an_apps_screen_takes_the_place_of_a_features(own_first):
    app = App("replacing", "Replacing")

    def results(view, query):
        return Page()

    own = app.screen(results) if own_first else None
    search = ItemSearch(Catalogue(app, lambda world: [], row=lambda view, item: Page()))
    own = own or app.screen(results)
    assert search.results is own
    with pytest.raises(ValueError, match="already has a screen named results"):
        app.screen(results)


def test_a_missing_screen_is_named(ctx):
    tabs = MainTabs(market, Tab("home", "Shops", "shops"))
    with pytest.raises(LookupError, match="MainTabs needs a screen named 'shops', which market does not have"):
        ctx.run(tabs.open("shops"))


def test_a_mark_toggles_and_the_history_keeps_its_newest(ctx):
    run(ctx, Do(liked.toggle, 4), Do(liked.toggle, 9), Do(liked.toggle, 4), *(go("item", id) for id in (1, 2, 3, 1, 5)))
    assert (liked.subjects(ctx), history.subjects(ctx)) == ([9], [5, 1, 3])


@pytest.mark.parametrize("seed", range(5))
def test_a_cart_counts_like_a_counter(ctx, seed):
    rng, model, items = Random(seed), Counter(), ()
    store.cart.empty(ctx)
    for _ in range(300):
        keys, more = (rng.randrange(2), rng.randrange(2)), rng.random() < 0.6
        ctx.run(Do(store.cart.add_one if more else store.cart.remove_one, *keys))
        after = min(model[keys] + 1, 9) if more else max(model[keys] - 1, 0)
        items, model[keys] = changed_items(items, keys, after - model[keys]), after
        expected = sorted((*own, count) for own, count in model.items() if count)
        assert sorted(store.cart.items(store.cart.lines(ctx))) == expected == list(items)


def test_a_bill_has_postage_and_the_best_coupon_that_fits(ctx):
    cheapest = min((item for item in products.all(ctx) if item.price >= 1000), key=lambda item: item.price)
    small, large = ((cheapest.id, 0, 1),), ((cheapest.id, 0, 9), (cheapest.id, 2, 9))
    assert store.bill(ctx, small) == (cheapest.price, 600, 0, -1)
    run(ctx, *(Do(store.coupons.claim, id) for id in (0, 1, 1, 2)))
    assert len(store.coupons.unused(ctx)) == 3
    assert store.bill(ctx, small) == (cheapest.price, 600, 300, 0)
    assert store.bill(ctx, large) == (cheapest.price * 18 + 1800, 0, 1500, 1)


def test_cancelling_gives_back_the_money_and_the_coupon_once(ctx):
    start = balance(ctx.world)
    ctx.run(Do(store.coupons.claim, 0))
    order = buy(ctx, ((0, 0, 2),))
    assert (balance(ctx.world), order.coupon, store.coupons.unused(ctx)) == (start - order.total, 0, [])
    run(ctx, store.cancelling.open(order.id), Do(store.cancelling.cancel, order.id))
    assert ctx.desk.toast == "Choose a reason" and ctx.state.row(Order, order.id).status == "paid"
    for _ in range(2):
        run(ctx, store.cancelling.open(order.id), Set("reason", "price"), Do(store.cancelling.cancel, order.id))
    assert (balance(ctx.world), len(store.coupons.unused(ctx))) == (start, 1)
    assert ctx.desk.toast == "This order has changed"


def test_a_low_balance_is_refused_and_a_card_is_refunded_to_the_card(ctx):
    ctx.pay("Landlord", "Rent", balance(ctx.world) - 1, "balance")
    before = store.orders(ctx)
    buy(ctx, ((0, 0, 1),))
    assert (store.orders(ctx), ctx.desk.toast) == (before, "Not enough balance")
    order = buy(ctx, ((0, 0, 1),), Set("method", "card"))
    run(ctx, store.cancelling.open(order.id), Set("reason", "price"), Do(store.cancelling.cancel, order.id))
    assert [row.cents for row in ctx.state.all(Payment, method="card")] == [order.total, -order.total]
    assert balance(ctx.world) == 1


def test_an_editor_refuses_bad_text_and_does_not_bring_back_a_deleted_row(ctx):
    row = ctx.state.all(Wish)[0]
    run(ctx, wishes.open(row.id), Set("count", "many"), Do(wishes.save, row.id))
    assert ctx.state.row(Wish, row.id) == row
    run(ctx, Set("count", "12"), Set("size", "big"), Do(wishes.save, row.id))
    assert ctx.state.row(Wish, row.id) == Wish(id=row.id, name=row.name, count=12, size="big")
    ctx.run(wishes.open(row.id))
    ctx.state.delete(row)
    ctx.run(Do(wishes.save, row.id))
    assert not ctx.state.find(Wish, name=row.name)


def test_an_apps_colours_replace_the_shared_ones_on_the_whole_page():
    app = App("tinted", "Tinted", colors={PAPER: "#f6f3e8"})
    app.screen_with(name="home")(lambda view: Page(List(Text("One row"))))
    template(app, level=1)(lambda world, rng: Task(instruction="", verifier=Asked(), solution=[]))
    pixels = SimulatedEnv([app], screen=(180, 400)).reset(seed=0)[0]["screenshot"]
    assert {tuple(pixels[y, 170]) for y in (25, 100, 300)} == {(0xF6, 0xF3, 0xE8)}
