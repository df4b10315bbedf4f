"""Taobao shops that sell the same thing at different prices."""

from dataclasses import replace
from random import Random

from phoneworld.apps.taobao import orders as taobao_orders
from phoneworld.apps.taobao import products, taobao
from phoneworld.apps.taobao.app import inventory
from phoneworld.apps.taobao.content import CANCEL_REASONS, SHOPS_EACH, Product, Variant
from phoneworld.apps.taobao.parts import coupon_name
from phoneworld.apps.taobao.records import Order, bill_for, bills_for, recipient_of, shop_coupons
from phoneworld.formats import date_and_time, money
from phoneworld.kit.addresses import Address, default_address
from phoneworld.phone import Do, Go, Payment, Set, World
from phoneworld.tasks import Tap, Task
from phoneworld.tasks.hard.conversations import Chatter, mine, unread_chat
from phoneworld.tasks.hard.filler.shopping import SHOPPING_REMARKS
from phoneworld.tasks.hard.props import drop_bills, order_of, undo
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.tasks.taobao import shared as goods


def _delivered(item: Product, variant: Variant, count: int) -> int:
    return bill_for(item.shop, (), item.price_of(variant) * count, True).total


def _close_offers(world: World, rng: Random) -> tuple[list[Product], Variant, int]:
    """Five shops' offers, the lowest final price first. Of the last four, the lowest list price is not the best."""
    while True:
        first = goods.new_product(world, rng).id // SHOPS_EACH * SHOPS_EACH
        ranked = sorted(map(inventory(world).product, range(first, first + SHOPS_EACH)), key=lambda item: item.price)
        variant, count, at = rng.choice(ranked[0].in_stock), rng.randint(2, 3), rng.randrange(SHOPS_EACH - 4)
        offers = sorted(ranked[at : at + 5], key=lambda item: _delivered(item, variant, count))
        best, second = (_delivered(item, variant, count) for item in offers[1:3])
        if (
            best < second
            and offers[1].price > min(item.price for item in offers[2:])
            and all(variant in item.in_stock for item in offers)
        ):
            return offers, variant, count


@hard(taobao)
def buy_at_lowest_final_price(s: Story) -> Task:
    """Buy as many as a long chat settles on, from the recommended shop that is cheapest after coupon and postage."""
    world, rng, (friend,) = s.world, s.rng, s.friends(1)
    (withdrawn, best, *others), variant, count = _close_offers(world, rng)
    names = [item.shop.name for item in rng.sample([withdrawn, *others], 4)]
    names.insert(rng.randrange(3), best.shop.name)
    talk = Chatter(rng, SHOPPING_REMARKS)
    unread_chat(
        s,
        friend,
        mine("我想买一件{it}，哪家店好？|I'm after one {it}. Which shops are good?", it=best.kind.name),
        text("{a}和{b}我都买过，不错|I've had good ones from {a} and {b}", a=names[0], b=names[1]),
        text("顺便帮我带{n}件一样的|Add {n} of the same for me while you're at it", n=4 - count),
        text("{a}也可以|{a} is fine too", a=names[2]),
        *talk(6),
        text("还有{a}、{b}也不错|{a} and {b} are good as well", a=names[3], b=names[4]),
        *talk(2),
        text("我那份改成{n}件吧|Make my share {n}, actually", n=count - 1),
        text("等等，{a}别买了，最近质量不行|Wait, not {a}. They've gone downhill", a=withdrawn.shop.name),
        *talk(2),
    )
    for item in others:
        s.open(taobao, *goods.open_product(item))
        s.see(coupon_name(item.shop))
        s.then(Tap(Go(products.variants, item.id, "buy"), free=True), Tap(Set(products.AXES[1], variant[1]), free=True))
    total = _delivered(best, variant, count)
    claim = [Tap(Do(shop_coupons.claim, best.shop.id))] * (best.price_of(variant) * count >= best.shop.coupon[0])
    s.open(taobao, *goods.open_product(best))
    s.see(coupon_name(best.shop))
    s.then(*claim, *goods.choose(best, variant, count), *goods.PLACE_AND_PAY)
    s.expect(goods.ordered(world, [(best.id, variant, count)], total=total), allow=[goods.via_cart(best)])
    return s.task(
        "在淘宝把我和{who}要的{it}（{which}）一起买了，从对方在微信里推荐的店里挑到手价最低的一家。|"
        "Buy the {it} ({which}) on Taobao for {who} and me, from whichever shop that {who} recommends on WeChat comes "
        "out cheapest.",
        "我和{who}要合买{it}，{which}。对方微信上推荐了几家淘宝店，哪家最后花钱最少就在哪家下单。|"
        "{who} and I are ordering the {it} together, in {which}. {who} suggested some Taobao shops on WeChat; order "
        "from the one where I end up paying least.",
        "比一比{who}在微信里推荐的淘宝店，我俩要的{it}（{which}）哪家总价最低，就买那家的。|"
        "Compare the Taobao shops that {who} vouches for on WeChat, and get what the two of us want of the {it} in "
        "{which} where the total is lowest.",
        rules="有券就用。一单买齐，寄默认地址并付款。|"
        "Use any coupon. Make it one order, to my default address, and pay.",
        it=best.kind.name,
        which=best.variant_name(variant),
        who=friend.name,
    )


@hard(taobao)
def reorder_where_cheaper(s: Story) -> Task:
    """Compare each unshipped order with the brand's other shop, and remake the one that saves enough as it was."""
    world, rng, least = s.world, s.rng, s.rng.choice((1500, 2000, 2500))
    s.clear(Order)
    planted = []
    cases = [
        ("paid", least + 100, least + 1500),
        ("paid", least - 900, least - 100),
        ("paid", -9000, -100),
        ("shipped", least + 100, 10**6),
    ]
    for status, low, high in cases:
        while True:
            item = goods.new_product(world, rng)
            other, variant = goods.look_alike(world, item), rng.choice(item.in_stock)
            if variant in other.in_stock and low <= item.price_of(variant) - other.price_of(variant) <= high:
                break
        planted.append((order_of(world, rng, item, variant, status), other, variant))
    order, cheaper, wanted = planted[0]
    # A new order starts as one piece to the default address, and this one is neither.
    count, usual = rng.randint(2, 3), default_address(world)
    where = rng.choice([own for own in s.state.all(Address, name=world.tr(world.owner.name)) if own != usual])
    (bill,) = bills_for(world, [(order.items[0][0], wanted, count)])
    payment = s.state.all(Payment, app=taobao.id, at=order.placed_at, cents=order.total)[-1]
    drop_bills(world, lambda row: row is payment)
    s.state.add(replace(payment, cents=bill.total))
    order = s.state.update(order, items=bill.items, total=bill.total, address=where.line, recipient=recipient_of(where))
    s.open(taobao, *goods.list_orders(order))
    s.see(*map(date_and_time, sorted((own.placed_at for own, _, _ in planted[:3]), reverse=True)))
    s.inspect(Go(taobao_orders.order, order.id), order.address)
    for _, other, variant in planted[1:3]:
        s.open(taobao)
        s.work_out(*goods.open_product(other))
        s.then(
            Tap(Go(products.variants, other.id, "buy"), free=True), Tap(Set(products.AXES[1], variant[1]), free=True)
        )
    s.open(taobao)
    s.work_out(*goods.buy(cheaper, wanted, count, where))
    moves, check = undo(world, taobao_orders.cancelling, order, "dear")
    s.then(*moves)
    s.expect(check, goods.ordered(world, [(cheaper.id, wanted, count)], where), allow=[goods.via_cart(cheaper)])
    return s.task(
        "我淘宝上还没发货的订单，每样东西同品牌的另一家店也在卖。同款同规格便宜{n}以上的，就取消原单去那家重买。|"
        "Each thing in my unshipped Taobao orders is also sold by the brand's other shop. Where the same version is "
        "over {n} cheaper there, cancel my order and buy it there.",
        "怕买贵了：把淘宝待发货的每一单和同品牌另一家店的同款同规格比一比，能省{n}以上的就退掉换那家买。|"
        "I may have overpaid. Check every Taobao order that is yet to ship against the same item and options at the "
        "brand's other shop, and switch any that would save more than {n}.",
        "趁淘宝还没发货帮我比个价：同一品牌的另一家店里，同样的款式规格要是便宜超过{n}，就取消后在那边重新下单。|"
        "Before my Taobao orders ship, do a price check. If the brand's other shop has the very same thing for more "
        "than {n} less, cancel and reorder from that shop.",
        rules="只比单件的价格，不算运费和券。取消原因选“{why}”。新订单除了换店，别的都跟原单一样，付好款。|"
        "Compare the price of one piece, without postage or coupons. Cancel with the reason “{why}”. The new order "
        "should be just like the old but for the shop; pay for it.",
        n=money(least),
        why=CANCEL_REASONS["dear"],
    )
