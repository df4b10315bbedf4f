"""Listing things, looking after listings, answering offers and shipping."""

from random import Random
from typing import NamedTuple

from phoneworld.apps.xianyu import browsing, offers, selling
from phoneworld.apps.xianyu.app import market, xianyu
from phoneworld.apps.xianyu.content import BRANDS, CONDITIONS, COURIERS, KINDS
from phoneworld.apps.xianyu.parts import tabs, waiting_offers
from phoneworld.apps.xianyu.records import Listing, Offer, Order, Reply, Sale
from phoneworld.formats import amount, money
from phoneworld.kit import DRAFT
from phoneworld.language import Say, join, pairs, say
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Move, See, Tap, Task, Type, after_asking, template
from phoneworld.tasks import families as do
from phoneworld.tasks.xianyu.shared import BACK, TO_LISTINGS, TO_SALES, cut_price, publish, ship, sold
from phoneworld.verifiers import ANY, AllOf, Answer, Check, Inserted, Money, SameText, Updated

_TO_INBOX = Tap(tabs.open("inbox"), free=True)
_REPLIES = pairs(
    "还在的，今晚可以发货|Still here, I can send it tonight;"
    "原包装都在|I have the original box;我考虑一下|Let me think about it"
)


class _Ware(NamedTuple):
    words: Say
    cents: int
    check: Check
    moves: list[Move]


def _wares(world: World, rng: Random, count: int, priced: bool = True) -> list[_Ware]:
    """Things to list. The phone gets two photos of each, and of one other thing."""
    kinds = rng.sample(KINDS, count + 1)
    photos = [[do.plant_photo(world, kind.emoji, days_ago=days) for days in (1, 2)] for kind in kinds]
    wares = []
    for kind, own in zip(kinds[1:], photos[1:], strict=True):
        title, condition = join(rng.choice(BRANDS), kind.name, by=Say("", " ")), rng.randrange(len(CONDITIONS))
        cents, postage = (kind.yuan + rng.randint(-30, 30)) * 100, rng.choice((0, 600, 1000, 1500))
        words = say(
            "标题“{title}”，配相册里两张{kind}照片，成色“{condition}”，{price}{post}",
            "titled “{title}”, with my two {kind} photos, condition “{condition}”, {price}{post}",
            title=title,
            kind=Say(kind.name.zh, kind.name.en.lower()),
            condition=CONDITIONS[condition],
            price=say("价格{sum}，", "price {sum}, ", sum=money(cents)) if priced else "",
            post=say("买家付邮费{sum}", "buyer pays {sum} postage", sum=money(postage))
            if postage
            else Say("包邮", "free postage"),
        )
        check = Inserted(
            Listing,
            title=SameText(title),
            photos=do.attached(world, *own),
            condition=condition,
            cents=cents,
            postage=postage,
            delivery="paid" if postage else "free",
            description=ANY,
        )
        wares.append(_Ware(words, cents, check, publish(title, own, condition, cents, postage)))
    return wares


@template(xianyu, level=3, split="test")
def list_item(world: World, rng: Random) -> Task:
    """List something, with its photos, condition, price and postage."""
    (ware,) = _wares(world, rng, 1)
    wordings = (
        ("在闲鱼发布一件闲置：{it}", "List an item on Xianyu, {it}"),
        ("我有东西要卖，挂到闲鱼上：{it}", "I have something to sell. Put it on Xianyu, {it}"),
        ("闲鱼上架一个宝贝，{it}", "Publish a Xianyu listing, {it}"),
    )
    return do.Target(world, rng, ware, it=ware.words).task(wordings, ware.check, *ware.moves)


@template(xianyu, level=3, split="test")
def list_at_my_price(world: World, rng: Random) -> Task:
    """List something at a price that only the user knows."""
    (ware,) = _wares(world, rng, 1, priced=False)
    wordings = (
        ("按我想好的价格在闲鱼发布：{it}", "List an item on Xianyu at the price I have in mind, {it}"),
        ("价格我定好了，挂到闲鱼上：{it}", "I have settled on a price. Put it on Xianyu, {it}"),
        ("照我要的价钱在闲鱼上架，{it}", "Publish a Xianyu listing for the sum I want, {it}"),
    )
    task = do.Target(world, rng, ware, it=ware.words).task(wordings, ware.check, *ware.moves)
    return after_asking(task, Say("卖多少钱？", "At what price?"), say("卖{sum}", "Ask {sum}", sum=money(ware.cents)))


@template(xianyu, level=4, split="test")
def clear_out(world: World, rng: Random) -> Task:
    """List three things, each with its own photos and terms."""
    a, b, c = wares = _wares(world, rng, 3)
    wordings = (
        ("在闲鱼发布三件闲置。一：{a}。二：{b}。三：{c}", "List three items on Xianyu. One {a}. One {b}. One {c}"),
        (
            "要搬家了，三样东西挂闲鱼：{a}；{b}；{c}",
            "I am moving, so put three things on Xianyu: one {a}; one {b}; one {c}",
        ),
        (
            "闲鱼上架：先是{a}；然后{b}；最后{c}",
            "Publish Xianyu listings: the first {a}; the second {b}; the third {c}",
        ),
    )
    target = do.Target(world, rng, a, a=a.words, b=b.words, c=c.words)
    return target.task(wordings, AllOf(*(it.check for it in wares)), *a.moves, BACK, *b.moves, BACK, *c.moves)


def _a_listing(world: World, rng: Random, status: str = "on") -> do.Target[Listing]:
    own = rng.choice(world.state.all(Listing, status=status))
    route = [*TO_LISTINGS, *([Tap(Set("status", status))] if status == "off" else [])]
    return do.Target(world, rng, own, route, it=own.title)


@template(xianyu, level=2, split="test")
def lower_price(world: World, rng: Random) -> Task:
    """Take a sum off a listing's price."""
    target, less = _a_listing(world, rng), rng.choice((1200, 1500, 2500, 3500))
    own = target.item
    wordings = (
        ("把我闲鱼上的“{it}”在现价上减{sum}", "Take {sum} off the price of my “{it}” on Xianyu"),
        ("闲鱼上我的“{it}”卖不动，再便宜{sum}", "My “{it}” is not selling on Xianyu. Make it {sum} cheaper"),
        ("我在闲鱼卖的“{it}”，价格往下调{sum}", "Lower my Xianyu listing “{it}” by {sum}"),
    )
    moves = cut_price(own, own.cents - less, derived_from=(amount(own.cents),))
    return target.task(wordings, Updated(own, cents=own.cents - less), *moves, sum=money(less))


@template(xianyu, level=3, split="test")
def undercut_rivals(world: World, rng: Random) -> Task:
    """Price a listing just under the cheapest of its kind on the market."""
    own, less = rng.choice(world.state.all(Listing, status="on")), rng.choice((200, 500, 1000))
    kind = next(it for it in KINDS if it.emoji == own.scene)
    # What the owner has ordered still shows in the results, but is not on sale.
    world.state.delete(*(it for it in world.state.all(Order) if market(world).item(it.item).kind == kind))
    lowest = min(it.price for it in market(world).feed if it.kind == kind)
    own = world.state.update(own, cents=max(own.cents, lowest + 2000))
    wordings = (
        (
            "搜一下闲鱼上别人卖的{kind}，把我的“{it}”改到比最低标价还低{sum}",
            "Search Xianyu for “{kind}” and price my “{it}” {sum} under the lowest listed price",
        ),
        (
            "我的“{it}”要比闲鱼上标价最低的{kind}便宜{sum}，去改价",
            "My “{it}” should be {sum} below the lowest listed price of any other “{kind}” on Xianyu. Reprice it",
        ),
        (
            "查闲鱼在售{kind}的最低标价，减{sum}作为我“{it}”的新价格",
            "Find the lowest listed price of a “{kind}” on Xianyu, take off {sum}, and make that the "
            "price of my “{it}”",
        ),
    )
    look = [*do.search_for(browsing.search, kind.name), Tap(Set("sort", "cheap"), free=True), BACK]
    target = do.Target(world, rng, own, [*look, *TO_LISTINGS], it=own.title, kind=kind.name, sum=money(less))
    moves = cut_price(own, lowest - less, derived_from=(amount(lowest),))
    return target.task(wordings, Updated(own, cents=lowest - less), *moves)


@template(xianyu, level=2, split="test")
def bump_least_seen(world: World, rng: Random) -> Task:
    """Bump the listings with the fewest views."""
    ranked = sorted(world.state.all(Listing, status="on"), key=lambda own: own.views)
    chosen = sorted(ranked[: rng.randint(2, 3)], key=lambda own: -own.id)
    wordings = (
        ("擦亮我闲鱼在卖的宝贝里浏览最少的{n}件", "Bump the {n} least viewed of my Xianyu listings on sale"),
        (
            "我在闲鱼在卖的东西，哪{n}件浏览最少就擦亮哪几件",
            "Of what I have on sale on Xianyu, bump just the {n} with the fewest views",
        ),
        (
            "闲鱼上有些宝贝没人看，把在卖的里浏览量最低的{n}件擦亮",
            "Some of my Xianyu items get no attention. Bump the {n} on sale with the lowest view counts",
        ),
    )
    check, moves = (
        AllOf(*(Updated(own, bumped=True) for own in chosen)),
        (Tap(Do(selling.bump, own.id)) for own in chosen),
    )
    return do.Target(world, rng, chosen, TO_LISTINGS, n=len(chosen)).task(wordings, check, *moves)


@template(xianyu, level=1, split="test")
def take_down(world: World, rng: Random) -> Task:
    """Take a listing down."""
    target = _a_listing(world, rng)
    wordings = (
        ("下架我闲鱼上的“{it}”", "Take down my “{it}” on Xianyu"),
        ("“{it}”我不卖了，从闲鱼下架", "I am keeping my “{it}”. Take it off Xianyu"),
        ("闲鱼上我发布的“{it}”先下架", "My Xianyu listing “{it}” should come down for now"),
    )
    moves = Tap(Go(selling.take_down, target.key)), Tap(selling.set_status)
    return target.task(wordings, Updated(target.item, status="off"), *moves)


@template(xianyu, level=3, split="test")
def relist_for_pickup(world: World, rng: Random) -> Task:
    """Put a listing back on sale, at a new price and for pickup only."""
    target = _a_listing(world, rng, "off")
    own = target.item
    cents = own.cents + rng.choice((-3000, -2000, 2000))
    wordings = (
        ("把闲鱼已下架的“{it}”重新上架，改成{sum}、仅自提", "Relist my “{it}” on Xianyu at {sum}, for pickup only"),
        (
            "“{it}”我又想卖了，在闲鱼重新上架，价格{sum}，只限自提",
            "I want to sell my “{it}” after all. Put it back on Xianyu for {sum}, pickup only",
        ),
        (
            "闲鱼里下架的“{it}”改为仅自提、{sum}，再上架",
            "Change my taken-down “{it}” on Xianyu to {sum} and pickup only, and relist it",
        ),
    )
    edit = Tap(Go(selling.publish, own.id)), Tap(Set("delivery", "pickup")), Type("price", amount(cents))
    moves = *edit, Tap(selling.save_listing), Tap(Do(selling.set_status, own.id, "on"))
    return target.task(wordings, Updated(own, status="on", cents=cents, delivery="pickup"), *moves, sum=money(cents))


def _an_offer(world: World, rng: Random) -> do.Target[Offer]:
    bid = rng.choice(waiting_offers(world))
    route = [_TO_INBOX, Tap(offers.replies.open(bid.id))]
    return do.Target(world, rng, bid, route, who=offers.buyer_of(world, bid).name)


@template(xianyu, level=2, split="test")
def reply_to_buyer(world: World, rng: Random) -> Task:
    """Write to a buyer, and leave the offer open."""
    target, text = _an_offer(world, rng), rng.choice(_REPLIES)
    wordings = (
        ("在闲鱼回复买家“{who}”：“{text}”", "Reply “{text}” to the buyer “{who}” on Xianyu"),
        (
            "闲鱼上“{who}”的出价先不处理，只回一句“{text}”",
            "Leave the Xianyu offer from “{who}” open, and just write “{text}”",
        ),
        ("给闲鱼买家“{who}”发消息“{text}”", "Send my Xianyu buyer “{who}” the message “{text}”"),
    )
    check = Inserted(Reply, offer=target.key, text=SameText(text))
    return target.task(wordings, check, Type(DRAFT, text, submit=True), text=text)


@template(xianyu, level=3, split="test")
def counter_then_settle(world: World, rng: Random) -> Task:
    """Counter an offer, and then come down to the most that the buyer will pay."""
    target = _an_offer(world, rng)
    bid = target.item
    wordings = (
        (
            "在闲鱼向买家“{who}”还价{sum}；对方嫌贵的话，就按对方说的最高价再还一次",
            "Counter the Xianyu offer from “{who}” with {sum}. If that is too much, counter again with "
            "the most they say they can pay",
        ),
        (
            "闲鱼买家“{who}”出低了，先还{sum}，不行就还到对方能出的最高价",
            "“{who}” offered too little on Xianyu. Counter with {sum}, and failing that with the most they will pay",
        ),
        (
            "给闲鱼上的“{who}”还价{sum}，若被拒就以对方的上限成交",
            "Try a counter of {sum} on “{who}” on Xianyu. If they refuse, close the deal at their limit",
        ),
    )
    first = bid.most + rng.choice((-200, 300, 500, 700))
    last = min(first, bid.most)
    tries = dict.fromkeys((first, last))
    moves = [
        move
        for cents in tries
        for move in (Tap(offers.counter), Type("sum", amount(cents), free=cents != last), Tap(offers.send_counter))
    ]
    check = AllOf(Updated(bid, status="countered", counter=last), sold(world, bid, last))
    return target.task(wordings, check, *moves, sum=money(first))


def _decline(bid: Offer) -> list[Move]:
    return [Tap(offers.replies.open(bid.id)), Tap(Do(offers.decline, bid.id)), BACK]


def _accept(bid: Offer) -> list[Move]:
    return [Tap(offers.replies.open(bid.id)), Tap(offers.confirm_accept), Tap(offers.accept)]


def _best(world: World, listing: int) -> Offer:
    return max(world.state.all(Offer, listing=listing), key=lambda bid: bid.cents)


@template(xianyu, level=2, split="test")
def accept_best_offer(world: World, rng: Random) -> Task:
    """Accept the highest offer on a listing."""
    own = world.state.row(Listing, rng.choice(waiting_offers(world)).listing)
    best = _best(world, own.id)
    wordings = (
        (
            "同意我闲鱼上“{it}”收到的最高出价，其他的别动",
            "Accept the highest offer on my “{it}” on Xianyu, and leave the others alone",
        ),
        (
            "闲鱼的“{it}”卖给出价最高的人，别的出价不用理",
            "Sell my “{it}” on Xianyu to whoever offered most. Do not answer the rest",
        ),
        (
            "看看闲鱼上谁给我的“{it}”出价最高，只处理这一条，同意",
            "See who bid most for my “{it}” on Xianyu, and answer only that offer, by accepting",
        ),
    )
    check = AllOf(Updated(best, status="accepted"), sold(world, best, best.cents))
    return do.Target(world, rng, own, [_TO_INBOX], it=own.title).task(wordings, check, *_accept(best))


@template(xianyu, level=4, split="test")
def settle_all_offers(world: World, rng: Random) -> Task:
    """On every listing, accept the highest offer and decline the others."""
    checks: list[Check] = []
    moves: list[Move] = []
    for bid in waiting_offers(world)[::-1]:
        if bid == _best(world, bid.listing):
            checks += [Updated(bid, status="accepted"), sold(world, bid, bid.cents)]
            moves += [*_accept(bid), BACK]
        else:
            checks.append(Updated(bid, status="declined"))
            moves += _decline(bid)
    wordings = (
        (
            "处理闲鱼上所有待回复的出价：每件宝贝同意最高的，拒绝其余的",
            "Answer all my waiting Xianyu offers: for each item accept the highest and decline the rest",
        ),
        (
            "闲鱼上有人出价的在卖宝贝都卖给出价最高的人，其他出价逐个拒绝",
            "Sell each Xianyu item with waiting offers to its top bidder, and decline every other offer",
        ),
        (
            "清一下闲鱼待回复的出价，每件只同意最高价，别的都点拒绝",
            "Clear my waiting offers on Xianyu. Accept only the best on each listing, and decline all others",
        ),
    )
    return do.Target(world, rng, None, [_TO_INBOX]).task(wordings, AllOf(*checks), *moves[:-1])


def _parcel(world: World, rng: Random, sale: Sale) -> tuple[Say, Check, list[Move]]:
    """Its words, check and moves from the list of sales. Only the buyer's chat names the courier."""
    bid, tracking = world.state.row(Offer, sale.offer), str(rng.randrange(10**9, 10**10))
    words = say(
        "“{it}”单号{n}", "“{it}” with tracking number {n}", it=world.state.row(Listing, bid.listing).title, n=tracking
    )
    read = Tap(Go(offers.sale, sale.id)), Tap(offers.buyer_chat), See(COURIERS[bid.courier]), BACK
    check = Updated(sale, status="shipped", courier=bid.courier, tracking=tracking)
    return words, check, [*read, *ship(sale, bid.courier, tracking)]


@template(xianyu, level=3, split="test")
def ship_sale(world: World, rng: Random) -> Task:
    """Ship a sold item by the courier that its buyer asks for."""
    words, check, moves = _parcel(world, rng, rng.choice(world.state.all(Sale, status="paid")))
    wordings = (
        (
            "在闲鱼发货：{it}，快递选买家在聊天里要求的",
            "On Xianyu, ship {it}, by the courier that the buyer asked for in the chat",
        ),
        (
            "闲鱼卖出的东西寄走了，填一下发货：{it}，快递是买家指定的那家",
            "I have posted a Xianyu sale by the courier its buyer wanted. Mark as shipped {it}",
        ),
        ("看闲鱼买家要哪家快递，照此发货：{it}", "See which courier my Xianyu buyer wants, and use it to ship {it}"),
    )
    return do.Target(world, rng, None, TO_SALES, it=words).task(wordings, check, *moves)


@template(xianyu, level=4, split="test")
def ship_three_sales(world: World, rng: Random) -> Task:
    """Ship three of the sold items, each by its buyer's courier."""
    words, checks, moves = zip(
        *(_parcel(world, rng, it) for it in rng.sample(world.state.all(Sale, status="paid"), 3)), strict=True
    )
    wordings = (
        (
            "在闲鱼发三单货，快递各按买家在聊天里的要求：{it}",
            "Ship three Xianyu sales, each by the courier its buyer asked for in the chat: {it}",
        ),
        (
            "三个闲鱼包裹都按买家指定的快递寄了，去填发货：{it}",
            "I posted three Xianyu parcels by the couriers their buyers wanted. Mark as shipped {it}",
        ),
        (
            "看闲鱼各位买家要哪家快递，照此发货：{it}",
            "See which courier each Xianyu buyer wants, and use it to ship {it}",
        ),
    )
    target = do.Target(world, rng, None, TO_SALES, it=join(*words, by=Say("；", "; ")))
    return target.task(wordings, AllOf(*checks), *moves[0], BACK, *moves[1], BACK, *moves[2])


@template(xianyu, level=2, split="test")
def total_earned(world: World, rng: Random) -> Task:
    """Add up the completed sales."""
    sums = [sale.cents for sale in world.state.all(Sale, status="done")][::-1]
    wordings = (
        (
            "我在闲鱼卖出且交易成功的订单，成交价一共多少钱？",
            "What do the sale prices of my completed Xianyu sales add up to?",
        ),
        (
            "只算交易成功的，我在闲鱼一共卖了多少钱？",
            "Counting only completed sales, how much have I sold for on Xianyu in total?",
        ),
        (
            "把闲鱼“我卖出的”里交易成功的成交价加起来告诉我",
            "Add up the sale prices marked Completed among what I sold on Xianyu",
        ),
    )
    answer = Answer(Money(sum(sums)), derived_from=tuple(amount(cents) for cents in sums))
    bids = [world.state.row(Offer, sale.offer) for sale in world.state.all(Sale, status="done")][::-1]
    return do.Target(world, rng, None, TO_SALES).task(
        wordings, answer, *(See(offers.buyer_of(world, bid).name) for bid in bids)
    )
