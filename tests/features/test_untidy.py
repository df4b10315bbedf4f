"""Untidy content must leave every task one right answer, which the screens show."""

from collections import Counter
from random import Random

import pytest

from phoneworld.actions import Action
from phoneworld.apps.bilibili.screens import feed as videos
from phoneworld.apps.meituan import meituan
from phoneworld.apps.meituan.records import Order as Takeaway
from phoneworld.apps.notes.app import Memo
from phoneworld.apps.parcel.records import Shipment
from phoneworld.apps.taobao import searching
from phoneworld.apps.taobao.app import inventory
from phoneworld.apps.taobao.records import Order, coupon_price, saved, shop_coupons
from phoneworld.apps.wechat.records import ChatGroup
from phoneworld.apps.xiaohongshu.screens import feed as stories
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.features.ranking import rank
from phoneworld.formats import money
from phoneworld.kit import among
from phoneworld.language import LOCALES
from phoneworld.phone import Do, Go, Payment, World
from phoneworld.tasks import Tap
from phoneworld.tasks.engine.solver import Solver
from phoneworld.tasks.taobao import shared as goods
from phoneworld.ui import Lazy
from phoneworld.ui.display import Placed, Run
from phoneworld.world import Contact
from support.market import KINDS, market, products, search, store


def started(app, seed=0, task=None, locale="en"):
    env = SimulatedEnv([app], locale=locale, screenshot=False, max_steps=200)
    env.begin(seed, task and {"task": task})
    return env


def play(env, *moves):
    for move in moves:
        for action in Solver(env.device).play(move):
            env.act(action)


def show(env, handler):
    env.device.context.run(handler)
    env.act(Action("wait", ms=0))


def texts(env):
    return [element.text for element in env.elements()]


def drawn(block):
    """The lines of text as they are painted, with an ellipsis where one is cut off."""
    for mark, *_ in block.ops:
        yield from drawn(mark.block) if isinstance(mark, Placed) else [mark.text] if isinstance(mark, Run) else []


def test_extras_go_between_rows_and_displace_none():
    for seed in range(200):
        rng = Random(seed)
        rows, count, first, every = rng.randrange(30), rng.randrange(5), rng.randint(1, 5), rng.randint(1, 6)
        wanted = list(range(rows))
        for at in reversed(range(first, rows, every)[:count]):
            wanted.insert(at, "extra")
        mixed = among(Lazy(range(rows), int), [lambda: "extra"] * count, first, every)
        assert [mixed.row(item) for item in mixed.items] == wanted


def test_each_result_shows_once_and_a_sort_keeps_its_best_first():
    for seed in range(500):
        rng = Random(seed)
        shown, alike = list(range(rng.randint(1, 20))), list(range(100, 100 + rng.randrange(25)))
        by_name, refined = rng.random() < 0.5, rng.random() < 0.5
        sponsored, listed, related = rank(rng, shown, alike, by_name, refined)
        assert sorted([*sponsored, *listed, *related]) == shown + alike and not set(related) & set(shown)
        if refined or not by_name:
            assert listed == sorted(set(listed) & set(shown)) and listed[:3] == shown[:3] and listed[-1] == shown[-1]
        if refined:
            assert set(sponsored) <= set(shown)


def test_an_app_built_of_features_has_untidy_results():
    env, seen = started(market), set()
    show(env, Go(search.results, KINDS[0].en))
    for swipes in range(30):  # noqa: B007
        seen |= set(texts(env))
        if not (down := [it for it in Solver(env.device).swipes() if it.y > it.y2]):
            break
        env.act(down[0])
    assert swipes >= 3
    assert {"Ad", "Welcome", "Cart", "Picked for you", "End of results. You may also like"} <= seen
    ranking = search.ranking(env.device.context, KINDS[0].en)
    assert not any(item.sold_out for item in (*ranking.sponsored, *ranking.related))
    assert env.fingerprint["app market"] == "1+backlog+promoted+ranked"


@pytest.mark.parametrize("label", ["Welcome", "Cart"])
def test_a_promotion_or_a_floating_button_leads_somewhere_and_is_no_side_effect(label):
    env = started(market)
    show(env, Go(search.results, KINDS[0].en))
    play(env, Tap(label))
    assert env.device.desk.top.screen.name == {"Welcome": "coupons", "Cart": "cart"}[label]
    assert env.referee.changes() == []


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize(("own", "measure"), [(videos.search, "views"), (stories.search, "likes")])
def test_a_whole_name_picks_out_one_of_its_editions_and_each_can_be_read_on_its_page(own, measure, locale):
    env = started(own.app.id, locale=locale)
    for seed in range(6):
        env.begin(seed)
        world, everything = env.device.world, own.items.all(env.device.world)
        item = max(Random(seed).sample(everything, 20), key=lambda it: len(world.tr(it.title)))
        page = [it for part in own.ranking(env.device.context, world.tr(item.title)) for it in part]
        assert len({world.tr(it.title) for it in page}) == len(page) and item in page
        editions = [it for it in page if it.id >= len(everything)]
        assert len(editions) >= 2
        for edition in editions:
            assert getattr(edition, measure) < min(getattr(it, measure) for it in everything)
            show(env, own.items.open(edition))
            painted = "".join(drawn(env.device.display().root))
            assert world.tr(edition.title).replace(" ", "") in painted.replace(" ", "")


def test_a_stores_coupon_price_is_what_its_checkout_charges():
    env, checked = started(market), 0
    for id in range(30):
        env.begin(id, {"task": "market.price"})
        ctx = env.device.context
        if (item := products.get(ctx, id)).sold_out:
            continue
        show(env, products.open(item))
        tags = [text for text in texts(env) if text.endswith("with coupon")]
        for offer in range(len(store.terms.offers)):
            store.coupons.give(ctx.world, offer)
        lines = ((id, 0, 1),)
        for handler in (Go(market.screens["checkout"], lines, False), Do(store.place_order, lines, False)):
            ctx.run(handler)
        ctx.run(Do(store.payment.pay))
        paid = ctx.state.all(Payment)[-1].cents
        assert set(tags) == ({f"{money(paid)} with coupon"} if paid < item.price else set())
        checked += bool(tags)
    assert checked >= 3


def test_taobaos_coupon_price_is_what_its_checkout_charges():
    env, checked = started("taobao"), 0
    for seed in range(8):
        env.begin(seed, {"task": "taobao.save_product"})
        world = env.device.world
        product = goods.new_product(world, Random(seed))
        play(env, *goods.open_product(product))
        price = coupon_price(world, product)
        assert price is None or f"{money(price)} with coupon" in texts(env)
        play(env, Tap(shop_coupons.claim), *goods.choose(product, (0, 0)), *goods.PLACE_AND_PAY)
        paid = world.state.all(Order)[-1].total
        assert price == (paid if paid < product.price else None) and coupon_price(world, product) is None
        checked += price is not None
    assert checked >= 3


def test_taobaos_cheapest_and_dearest_are_the_same_with_and_without_coupons():
    env = started("taobao")

    def prices(item):
        return item.price, coupon_price(env.device.world, item) or item.price

    for seed in range(40):
        env.begin(seed, {"task": "taobao.sales_of_cheapest_free_postage"})
        world = env.device.world
        best = inventory(world).product(env.referee.task.solution[-1].target.args[0])
        rivals = [it for it in searching.search.find(world, best.kind.name.zh) if it != best and not it.shop.postage]
        assert all(own < other for it in rivals for own, other in zip(prices(best), prices(it), strict=True))
        env.begin(seed, {"task": "taobao.unsave_dearest"})
        *others, dearest = sorted(
            map(inventory(env.device.world).product, saved.subjects(env.device.world)), key=prices
        )
        assert all(min(prices(dearest)) > it.price for it in others)


@pytest.mark.parametrize("locale", LOCALES)
def test_the_backlog_changes_no_other_row_and_repeats_no_name(locale):
    phone = SimulatedEnv("all", locale=locale, screenshot=False).device
    for seed in range(6):
        phone.reset(seed)
        state, bare = phone.world.state, World(seed, locale)
        for setup in (setup for app in phone.apps.values() for setup in app.setups):
            setup(bare)
        assert all(rows.items() <= state.tables[table].items() for table, rows in bare.state.tables.items())
        assert len(state.all(Contact)) == 36
        brands = [meituan.content(phone.world).shops[order.shop_id].brand for order in state.all(Takeaway)]
        assert all(Counter(brands)[brand] == 1 for brand in brands[len(bare.state.all(Takeaway)) :])
        for table, field in (
            (Contact, "name"),
            (Contact, "phone"),
            (ChatGroup, "name"),
            (Memo, "title"),
            (Shipment, "name"),
        ):
            names = [getattr(row, field) for row in state.all(table)]
            assert not [name for name in names if sum(name in other for other in names) > 1]


def test_the_solver_taps_a_card_only_once_its_name_shows():
    env, swiped = started("xiaohongshu"), 0
    for seed in range(12):
        env.begin(seed, {"task": "xiaohongshu.cost_of_visit"})
        *searching_for_it, opening = env.referee.task.solution[:3]
        play(env, *searching_for_it)
        for action in Solver(env.device).play(opening):
            swiped += action.type == "swipe"
            if action.type == "tap":
                card = env.device.display().touched(action.x, action.y)
                # The title is under a picture 176 dp high.
                assert card.bottom - card.top > 190 or card.bottom < 400
            env.act(action)
    assert swiped >= 6
