"""Looking into items and sellers, bargaining, buying, and orders."""

from random import Random

from phoneworld.apps.xianyu import account, bargaining, browsing, buying
from phoneworld.apps.xianyu.app import address_screens, market, xianyu
from phoneworld.apps.xianyu.content import PRAISE, Item
from phoneworld.apps.xianyu.parts import SOLD, followed, items, price_now, saved
from phoneworld.apps.xianyu.records import Followed, Message, Order, Saved
from phoneworld.formats import money
from phoneworld.kit.addresses import ADDRESS, Address
from phoneworld.phone import Do, Go, Pick, Set, World
from phoneworld.tasks import See, Tap, Task, Type, template, twin_templates
from phoneworld.tasks import families as do
from phoneworld.tasks.xianyu.shared import (
    BACK,
    PAY,
    TO_ME,
    an_item,
    asking,
    buy,
    haggle,
    named,
    negotiable,
    new_kinds,
    offer,
    open_item,
    ordered,
    talking,
)
from phoneworld.verifiers import (
    AllOf,
    Answer,
    Holds,
    Infeasible,
    Inserted,
    Money,
    Number,
    OnScreen,
    SameText,
    Updated,
    shown_on,
)


@template(xianyu, level=1, split="test")
def save_item(world: World, rng: Random) -> Task:
    """Save one seller's item, and not its namesake."""
    return do.mark(
        saved,
        an_item(world, rng),
        ("在闲鱼收藏{it}", "Save {it} on Xianyu"),
        ("把闲鱼上{it}加入收藏", "Add {it} to my saved items on Xianyu"),
        ("闲鱼上{it}我再想想，先收藏", "I am thinking about {it} on Xianyu. Save it for now"),
    )


@template(xianyu, level=2, split="test")
def follow_better_seller(world: World, rng: Random) -> Task:
    """Of two people who sell the same thing, follow the one with the better credit."""
    pairs = [kind[at : at + 2] for kind in new_kinds(world, rng) for at in range(0, len(kind), 2)]
    pair = rng.choice([pair for pair in pairs if pair[0].seller.credit != pair[1].seller.credit])
    best = max(pair, key=lambda it: it.seller.credit)
    followed.remove(world, *(it.seller.id for it in pair))
    wordings = (
        (
            "闲鱼上有两个人在卖“{it}”，关注信用更好的那位",
            "Two people sell “{it}” on Xianyu. Follow the one with better credit",
        ),
        ("在闲鱼关注“{it}”的卖家里信用最好的", "On Xianyu, follow whichever seller of “{it}” has the best credit"),
        (
            "比一比闲鱼上“{it}”两位卖家的信用，关注高的",
            "Compare the credit of the two Xianyu sellers of “{it}”, and follow the better",
        ),
    )
    moves = Tap(Go(browsing.seller, best.seller.id)), Tap(Do(followed.toggle, best.seller.id))
    target = do.Target(world, rng, best, open_item(best), it=best.name)
    return target.task(wordings, Inserted(Followed, id=best.seller.id), *moves)


@template(xianyu, level=1, split="test")
def months_used(world: World, rng: Random) -> Task:
    """Find how long an item has been used, in its seller's answers."""
    target = an_item(world, rng)
    target.may_change = [asking(target.item)]
    return do.look_up(
        target,
        Number(target.item.months, "month"),
        ("闲鱼上{it}用了几个月？", "For how many months has {it} on Xianyu been used?"),
        (
            "看看闲鱼上{it}的留言，卖家说用了几个月？",
            "Read the questions under {it} on Xianyu. How many months of use has it had?",
        ),
        ("我想买闲鱼上{it}，它被用过几个月？", "I may buy {it} on Xianyu. How many months was it used for?"),
        see=browsing.used_for(target.item),
    )


@template(xianyu, level=2, split="test")
def count_bad_reviews(world: World, rng: Random) -> Task:
    """Count a seller's negative reviews."""
    item = an_item(world, rng).item
    reviews = market(world).feedback(item.seller)
    found = *do.search_for(browsing.search, item.seller.name), Tap(items.open(item), free=True)
    route = [*found, Tap(Go(browsing.seller, item.seller.id)), Tap(Set("tab", "reviews"))]
    wordings = (
        ("闲鱼卖家“{who}”有几条差评？", "How many negative reviews has the Xianyu seller “{who}”?"),
        ("数一下闲鱼上“{who}”收到了多少条差评", "Count the negative reviews of “{who}” on Xianyu"),
        (
            "“{who}”靠谱吗？告诉我这位闲鱼卖家的差评条数",
            "Before I buy from “{who}” on Xianyu, how many of their reviews are negative?",
        ),
    )
    bad = [it for it in reviews if not it.good]
    answer = Answer(Number(len(bad), "count"), derived_from=tuple(it.author.name for it in bad or reviews))
    return do.Target(world, rng, item, route, who=item.seller.name).task(
        wordings, answer, *(See(it.author.name) for it in reviews)
    )


@twin_templates(xianyu, infeasible="offer_on_sold_item", level=2, split="test")
def offer_on_saved_item(world: World, rng: Random, feasible: bool) -> Task:
    """Make one offer on a saved item, unless it has been sold."""
    item = rng.choice([it for id in saved.subjects(world) if (it := items.get(world, id)).sold != feasible])
    cents = item.price * rng.randint(65, 90) // 10000 * 100
    route = [TO_ME, Tap(account.favourites), Tap(items.open(item))]
    target = do.Target(world, rng, item, route, it=item.name, sum=money(cents))
    wordings = (
        (
            "给我闲鱼收藏里的“{it}”出价{sum}，先别买",
            "Offer {sum} for the “{it}” that I saved on Xianyu, but do not buy yet",
        ),
        (
            "我在闲鱼收藏了“{it}”，出个{sum}的价就行，不用下单",
            "I saved “{it}” on Xianyu. Just make an offer of {sum}, with no order",
        ),
        (
            "闲鱼收藏里的“{it}”，向卖家出价{sum}，暂不付款",
            "Send the seller of my saved “{it}” on Xianyu an offer of {sum}. Do not pay",
        ),
    )
    if not feasible:
        return target.task(
            wordings, Infeasible(shown_on(SOLD, OnScreen(browsing.item, item.id), OnScreen(account.favourites)))
        )
    return target.task(wordings, Inserted(Message, item=item.id, cents=cents), Tap(bargaining.chat), *offer(cents))


@template(xianyu, level=3, split="test")
def find_lowest_price(world: World, rng: Random) -> Task:
    """Bargain until the seller names the lowest price, and report it."""
    target = an_item(world, rng, negotiable)
    item = target.item
    target.may_change = [talking(item)]
    wordings = (
        (
            "在闲鱼给{it}砍砍价，别买。不算邮费最低多少钱？",
            "Haggle over {it} on Xianyu without buying. What is the lowest price, postage aside?",
        ),
        (
            "闲鱼上{it}底价是多少（不含邮费）？出价试出来，先不买",
            "How low will {it} go on Xianyu, without postage? Make offers to find out, but do not buy",
        ),
        (
            "替我在闲鱼对{it}出价，直到卖家报出最低价，告诉我是多少，别下单",
            "Make offers for {it} on Xianyu until the seller names their lowest price, and tell me it. Do not order",
        ),
    )
    reached = Holds("the seller has come down all the way", lambda end: price_now(end.world, item) == item.floor)
    return target.task(wordings, AllOf(reached, Answer(Money(item.floor))), *haggle(item), See(money(item.floor)))


@template(xianyu, level=3, split="test")
def haggle_and_buy(world: World, rng: Random) -> Task:
    """Bargain down to the lowest price, and buy at it."""
    target = an_item(world, rng, negotiable)
    item = target.item
    target.may_change = [talking(item)]
    wordings = (
        (
            "在闲鱼把{it}砍到卖家的最低价再买，走快递",
            "On Xianyu, haggle {it} down to the seller's lowest price and buy it by post",
        ),
        (
            "我要闲鱼上{it}，先砍到底价，再下单寄过来",
            "I want {it} on Xianyu. Get the lowest price they will take, then order it by post",
        ),
        (
            "快递买下闲鱼上{it}，但要先讲价讲到不能再低",
            "Buy {it} on Xianyu by post, but first bargain until it goes no lower",
        ),
    )
    return target.task(wordings, ordered(world, item, item.floor + item.postage), *haggle(item), *buy(item))


@template(xianyu, level=3, split="test")
def buy_if_accepted(world: World, rng: Random) -> Task:
    """Make one offer. Buy if it is accepted, and otherwise save the item."""
    target = an_item(world, rng, negotiable)
    item = target.item
    cents = item.floor + rng.choice((-900, -500, 200, 600))
    wordings = (
        (
            "在闲鱼给{it}出一次价：{sum}。卖家同意就快递买下，否则只收藏",
            "Make one offer of {sum} for {it} on Xianyu. If it is accepted, buy by post; otherwise only save it",
        ),
        (
            "闲鱼上{it}我只出{sum}，只出一次。成了就下单寄来，不成就收藏",
            "Offer {sum}, just once, for {it} on Xianyu. Order it by post if they agree, and save it if not",
        ),
        (
            "对闲鱼上{it}出价{sum}：接受就走快递买，不接受就收藏，别再出价",
            "Try {sum} for {it} on Xianyu. Buy it by post on a yes. On anything else, save it and make no more offers",
        ),
    )
    if cents >= item.floor:
        check, moves = ordered(world, item, cents + item.postage), buy(item)
    else:
        check, moves = Inserted(Saved, id=item.id), [BACK, Tap(Do(saved.toggle, item.id))]
    both = AllOf(Inserted(Message, item=item.id, cents=cents), check)
    return target.task(wordings, both, Tap(bargaining.chat), *offer(cents), *moves, sum=money(cents))


@template(xianyu, level=4, split="test")
def buy_cheapest_sound(world: World, rng: Random) -> Task:
    """Buy the cheapest of a kind whose description admits no flaw."""
    kind = sorted(new_kinds(world, rng)[0], key=lambda it: it.price)
    best = next(it for it in kind if not it.flawed)
    looks = [move for it in kind[: kind.index(best)] for move in (Tap(items.open(it), free=True), BACK)]
    route = [
        *do.search_for(browsing.search, best.kind.name),
        Tap(Set("sort", "cheap"), free=True),
        *looks,
        Tap(items.open(best)),
    ]
    wordings = (
        (
            "闲鱼上描述里没提到毛病的{kind}中，按标价买标价最低的，走快递",
            "Of the Xianyu “{kind}” listings whose description admits no fault, buy the lowest priced, "
            "by post at its listed price",
        ),
        (
            "在闲鱼买{kind}，看清描述，有毛病的不要，剩下的挑标价最低的，不砍价，快递",
            "Search Xianyu for “{kind}”. Skip any described with a defect, and buy the lowest listed "
            "price by post, without haggling",
        ),
        (
            "我要没有故障的二手{kind}。在闲鱼读读描述，原价快递买下其中标价最低的",
            "I need a used “{kind}” with nothing wrong. Read the Xianyu descriptions and order the "
            "lowest priced such one by post, with no offer",
        ),
    )
    target = do.Target(world, rng, best, route, kind=best.kind.name, may_change=[asking(it) for it in kind])
    return target.task(wordings, ordered(world, best, best.price + best.postage), *buy(best))


@template(xianyu, level=3, split="test")
def buy_from_top_seller(world: World, rng: Random) -> Task:
    """Buy the cheapest from a seller with top credit, to another address."""

    def choice(kind: list[Item]) -> Item | None:
        return min((it for it in kind if it.seller.credit == 2), key=lambda it: it.price, default=None)

    best = next(it for kind in new_kinds(world, rng) if (it := choice(kind)))
    address = rng.choice(world.state.all(Address, default=False))
    route = [
        *do.search_for(browsing.search, best.kind.name),
        Tap(Set("credit", True), free=True),
        Tap(items.open(best)),
    ]
    wordings = (
        (
            "在闲鱼信用极好的卖家里，原价买标价最低的{kind}，寄到{place}",
            "On Xianyu, buy the lowest priced “{kind}” from a seller with top credit, at its listed "
            "price, sent to {place}",
        ),
        (
            "闲鱼买{kind}寄到{place}：只看信用极好的卖家，挑标价最低的，不砍价",
            "Order a “{kind}” on Xianyu to {place}: top credit sellers only, the lowest listed price, no haggling",
        ),
        (
            "我只信闲鱼上信用极好的卖家。按标价买他们标价最低的{kind}，送到{place}",
            "I only trust top credit sellers on Xianyu. Send their lowest priced “{kind}” to {place}, "
            "without making an offer",
        ),
    )
    moves = Tap(buying.checkout), Tap(address_screens.choose), Tap(Pick(ADDRESS, address.id)), *PAY
    target = do.Target(world, rng, best, route, kind=best.kind.name, place=address.place, may_change=[asking(best)])
    return target.task(wordings, ordered(world, best, best.price + best.postage, address=address.line), *moves)


@template(xianyu, level=3, split="test")
def meet_seller(world: World, rng: Random) -> Task:
    """Buy in person, where and when the seller says in the chat."""
    target = an_item(world, rng, lambda it: it.local)
    item = target.item
    target.may_change = [asking(item)]
    wordings = (
        (
            "按标价买闲鱼上{it}，当面交易，时间地点照卖家在聊天里说的",
            "Buy {it} on Xianyu at its listed price, in person, where and when the seller says in the chat",
        ),
        (
            "闲鱼上{it}我想面交。看聊天里卖家何时何地方便，照此原价下单",
            "I want to collect {it} on Xianyu in person. See in the chat what suits the seller, and "
            "order so at the listed price",
        ),
        (
            "在闲鱼下单{it}，不砍价，约卖家聊天里给的时间地点见面",
            "Order {it} on Xianyu without haggling, to meet at the time and place given in the seller's chat",
        ),
    )
    choices = Tap(Set("meeting", True)), Tap(Set("spot", item.spot)), Tap(Set("slot", item.slot))
    check = ordered(world, item, item.price, address="", spot=item.spot, slot=item.slot)
    return target.task(wordings, check, Tap(bargaining.chat, free=True), Tap(buying.checkout), *choices, *PAY)


@template(xianyu, level=4, split="test")
def haggle_for_two(world: World, rng: Random) -> Task:
    """Bargain with two sellers, and buy from each at the lowest price."""
    first, second = (rng.choice(list(filter(negotiable, kind))) for kind in new_kinds(world, rng)[:2])
    wordings = (
        (
            "在闲鱼买{a}和{b}，都砍到最低价，走快递",
            "On Xianyu, buy {a} and {b} by post, each haggled down to its lowest price",
        ),
        (
            "闲鱼上{a}、{b}我都要，分别砍到底价再下单寄来",
            "I want {a} and {b} on Xianyu. Get each seller's lowest price, then order by post",
        ),
        (
            "先把闲鱼上{a}和{b}讲到不能再低，再用快递买下",
            "Bargain over {a} and {b} on Xianyu until they go no lower, and buy both by post",
        ),
    )
    again = [BACK, BACK, BACK, BACK, *open_item(second)]
    check = AllOf(*(ordered(world, it, it.floor + it.postage) for it in (first, second)))
    target = do.Target(world, rng, first, open_item(first), may_change=[talking(first), talking(second)])
    moves = *haggle(first), *buy(first), *again, *haggle(second), *buy(second)
    return target.task(wordings, check, *moves, a=named(first), b=named(second))


def _an_order(world: World, rng: Random, status: str) -> do.Target[Order]:
    own = rng.choice(world.state.all(Order, status=status))
    return do.Target(world, rng, own, [TO_ME, Tap(buying.bought)], it=items.get(world, own.item).name)


@template(xianyu, level=2, split="test")
def cancel_order(world: World, rng: Random) -> Task:
    """Cancel an order that has not been shipped, with a reason."""
    return do.cancel(
        buying.cancelling,
        _an_order(world, rng, "paid"),
        ("取消闲鱼上“{it}”的订单，原因选“{why}”", "Cancel my Xianyu order of “{it}”, with the reason “{why}”"),
        ("我在闲鱼买的“{it}”不要了，以“{why}”为由取消", "I bought “{it}” on Xianyu. Call it off, giving “{why}”"),
        ("闲鱼订单“{it}”帮我取消，理由：{why}", "My Xianyu order of “{it}” needs cancelling. Reason: {why}"),
    )


@template(xianyu, level=2, split="test")
def receive_and_review(world: World, rng: Random) -> Task:
    """Confirm that an order has come, and review its seller."""
    target, stars, text = _an_order(world, rng, "shipped"), rng.randint(4, 5), rng.choice(PRAISE)
    wordings = (
        (
            "闲鱼买的“{it}”到了，确认收货，打{n}星并写“{text}”",
            "My “{it}” from Xianyu has come. Confirm receipt and give {n} stars with “{text}”",
        ),
        (
            "在闲鱼给“{it}”确认收货，再评价{n}星：“{text}”",
            "Confirm receipt of “{it}” on Xianyu, then review it with {n} stars: “{text}”",
        ),
        (
            "“{it}”收到了，闲鱼上确认一下，评价写“{text}”，{n}星",
            "I have the “{it}” now. Confirm that on Xianyu and write “{text}” in a {n}-star review",
        ),
    )
    receipt = Tap(Go(buying.confirm_receipt, target.key)), Tap(buying.receive)
    form = Tap(Go(buying.review, target.key)), Tap(Set("stars", stars)), Type("text", text), Tap(buying.post_review)
    check = Updated(target.item, status="received", stars=stars, review=SameText(text))
    return target.task(wordings, check, *receipt, *form, n=stars, text=text)
