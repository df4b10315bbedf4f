"""Acting on orders that exist: cancelling, refunds, reviews, ordering again and messaging the shop."""

from datetime import timedelta
from operator import attrgetter
from random import Random

from phoneworld.apps.meituan.app import meituan
from phoneworld.apps.meituan.content.model import Shop
from phoneworld.apps.meituan.features import chats
from phoneworld.apps.meituan.records import CANCEL_REASONS, REFUND_REASONS, Message, MyReview, Order
from phoneworld.apps.meituan.screens import cart, checkout, messages, orders, profile, refunds, reviews
from phoneworld.apps.meituan.seeding import plant_order
from phoneworld.formats import MONTHS, date_and_time, short_date
from phoneworld.kit import DRAFT
from phoneworld.language import Say, Words, join
from phoneworld.phone import Do, Go, World
from phoneworld.tasks import See, Tap, Task, Type, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.meituan.shared import (
    named_order,
    named_shop,
    new_shop,
    open_order,
    open_tab,
    order_page,
    order_settled,
    order_task,
    shop_of,
)
from phoneworld.verifiers import (
    Code,
    Infeasible,
    Inserted,
    OnScreen,
    Saw,
    Saying,
)
from phoneworld.world import reference

REVIEWS = (
    Say("分量很足，下次还点", "Big portions, will order again"),
    Say("送得很快，还是热的", "Quick, and still hot"),
    Say("味道一般，有点咸", "Average, and a bit salty"),
    Say("包装很仔细", "Very carefully packed"),
)
ABOUT_AN_ORDER = Say(
    "订单 订单号 单号 外卖 美团 商家 老板 客服 店 店家 单 笔 点 订 下单 上次 顾客",
    "order ID placed last previous past Meituan takeaway delivery shop store restaurant team customer",
)
MESSAGES = (
    Say("请问可以开发票吗？", "Could I have an invoice?"),
    Say("今天几点打烊？", "When do you close today?"),
    Say("下次请少放一点油", "Less oil next time, please"),
    Say("你们接受团餐预订吗？", "Do you take group orders?"),
)


def past_order(world: World, rng: Random) -> tuple[Order, Shop]:
    """A delivered order. Another branch of its shop's brand has an order too, where there is one."""
    order = rng.choice(world.state.all(Order))
    shop, ordered = shop_of(world, order), {row.shop_id for row in world.state.all(Order)}
    if branch := next((s for s in meituan.content(world).shops if s.brand == shop.brand and s.id not in ordered), None):
        plant_order(world, rng, branch, rng.randint(30, 40) * 720 + 333)
    return order, shop


def scheduled_order(world: World, rng: Random) -> Order:
    at = world.now.replace(minute=0) + timedelta(minutes=rng.randint(6, 8) * 30)
    return plant_order(world, rng, new_shop(world, rng), rng.randint(5, 50), deliver_at=at)


@twin_templates(meituan, infeasible="cancel_delivered_order", level=2)
def cancel_order(world: World, rng: Random, feasible: bool) -> Task:
    """Cancel one of today's orders, unless it has been delivered."""
    scheduled_order(world, rng)
    order = (
        scheduled_order(world, rng)
        if feasible
        else plant_order(world, rng, new_shop(world, rng), rng.randint(100, 130))
    )
    wordings = (
        ("取消今天在{shop}的订单，原因选“{why}”", "Cancel today's order from {shop}, with the reason “{why}”"),
        ("{shop}那单帮我取消掉，理由是“{why}”", "Please cancel my {shop} order. The reason: “{why}”"),
        (
            "今天在{shop}点的那单不要了，取消原因就选“{why}”",
            "I don't want today's {shop} order after all. Cancel it and pick “{why}” as the reason",
        ),
    )
    if feasible:
        return do.cancel(refunds.cancelling, named_order(world, rng, order), *wordings)
    why = CANCEL_REASONS[rng.choice(list(CANCEL_REASONS))]
    return order_page(world, rng, order).task(wordings, Infeasible(date_and_time(order.placed_at)), why=why)


@template(meituan, level=2, split="test")
def refund_order(world: World, rng: Random) -> Task:
    """Ask for a refund, choosing the reason that fits a complaint."""
    complaints = {
        "missing": Say("有一样东西没送来", "one item never came"),
        "spilt": Say("洒得到处都是", "it leaked all over the bag"),
        "wrong": Say("送来的不是我点的", "it was somebody else's order"),
        "late": Say("晚到了一个小时", "it was an hour overdue"),
    }
    (order, _), reason = past_order(world, rng), rng.choice(list(REFUND_REASONS))
    target = order_page(world, rng, order, [OnScreen(refunds.refund, order.id)]).then(why=complaints[reason])
    return do.cancel(
        refunds.refunding,
        target,
        (
            "{shop}那单{why}，帮我申请退款并选对原因",
            "Get a refund for my {shop} order, with the right reason: {why}",
        ),
        (
            "我在{shop}点的外卖{why}，按对应原因申请退款",
            "About my order from {shop}: {why}. Request a refund for that reason",
        ),
        (
            "{shop}的外卖出问题了，{why}。申请退款，原因照实选",
            "Something went wrong with my {shop} order: {why}. Ask for a refund and pick the reason that fits",
        ),
        reason=reason,
    )


@template(meituan, level=2)
def reorder(world: World, rng: Random) -> Task:
    """Order the same again."""
    order, shop = past_order(world, rng)
    request = wording(
        rng,
        (
            "把上次在{shop}点的再来一单，送默认地址并付款",
            "Repeat my last order from {shop} to my default address, and pay",
        ),
        (
            "照着{shop}那单原样再点一次，送到默认地址，付好款",
            "Order exactly what I had from {shop} again, to the default address, and pay",
        ),
        (
            "{shop}还是老样子，跟上回那单一样，送默认地址，付好款",
            "The same as last time from {shop}. Send it to my default address and pay",
        ),
        shop=shop.name,
    )
    return order_task(
        world,
        request,
        shop,
        order.items,
        [open_tab(orders.all_orders), Tap(Do(orders.reorder, order.id)), Tap(cart.go_to_checkout)],
    )


@template(meituan, level=1)
def pay_unpaid_order(world: World, rng: Random) -> Task:
    """Pay one of several unpaid orders."""
    order = rng.choice([plant_order(world, rng, new_shop(world, rng), ago, status="unpaid") for ago in (9, 6, 3)])
    shop = shop_of(world, order)
    return Task(
        instruction=wording(
            rng,
            ("把{shop}那笔待付款的订单付了", "Pay my unpaid order from {shop}"),
            ("{shop}的订单我还没付款，帮我支付", "I haven't paid for my {shop} order yet. Pay it"),
            ("刚才在{shop}下了单忘了付钱，去付一下", "I ordered from {shop} and forgot to pay. Settle it"),
            shop=shop.name,
        ),
        verifier=order_settled(world, order),
        solution=[open_tab(orders.all_orders), Tap(Go(checkout.payment.page, order.id)), Tap(checkout.payment.pay)],
    )


@template(meituan, level=2)
def review_order(world: World, rng: Random) -> Task:
    """Rate an order and write a review."""
    (order, _), stars, text = past_order(world, rng), rng.randint(2, 5), rng.choice(REVIEWS)
    target = named_order(world, rng, order, [OnScreen(reviews.write_review, order.id)])
    return do.rate(
        reviews.own_reviews,
        target,
        stars,
        text,
        ("给{shop}的订单打{stars}星，评价写“{text}”", "Give my {shop} order {stars} stars, and write “{text}”"),
        (
            "评价一下{shop}那单：{stars}星，内容是“{text}”",
            "Review my order from {shop}: {stars} stars, saying “{text}”",
        ),
        (
            "{shop}那单还没评价，给个{stars}星，就写“{text}”",
            "I haven't reviewed my {shop} order yet. Make it {stars} stars, with the words “{text}”",
        ),
    )


@template(meituan, level=2, split="test")
def delete_worst_review(world: World, rng: Random) -> Task:
    """Delete the owner's review with the fewest stars."""
    pairs = zip(rng.sample(world.state.all(Order), 4), rng.sample(range(1, 6), 4), rng.sample(REVIEWS, 4), strict=True)
    mine = [
        world.state.add(MyReview(order_id=o.id, shop_id=o.shop_id, stars=n, text=world.tr(text), at=o.placed_at))
        for o, n, text in pairs
    ]
    worst = do.best_of(world, rng, mine, attrgetter("stars"), [open_tab(profile.me), Tap(reviews.my_reviews)])
    return do.delete(
        worst,
        ("删掉我写过的评价里星级最低的那条", "Delete the review of mine that gave the fewest stars"),
        ("我打分最低的那条评价不想留了，删了吧", "Remove my lowest-rated review"),
        ("看看我的评价里哪条星最少，把它删了", "See which of my reviews has the fewest stars, and take it down"),
        by=[Tap(Go(reviews.confirm_delete_review, worst.key)), Tap(reviews.own_reviews.delete)],
    )


@template(meituan, level=2)
def message_shop(world: World, rng: Random) -> Task:
    """Send a shop a message."""
    return do.message(
        chats,
        named_shop(world, rng, milestone=messages.chat),
        rng.choice(MESSAGES),
        ("给{shop}发消息：“{text}”", "Send {shop} the message “{text}”"),
        ("联系商家{shop}，原话发“{text}”", "Message the shop {shop}, word for word: “{text}”"),
        ("我有句话要跟{shop}说，发消息过去：“{text}”", "I have something to tell {shop}. Write to them with “{text}”"),
    )


@template(meituan, level=3)
def send_order_number(world: World, rng: Random) -> Task:
    """Carry an order's number into the chat with its shop."""
    order, shop = past_order(world, rng)
    number = reference(world, "order", order.id, 12)
    dishes = (meituan.content(world).dish(item[0]).name for item in order.items)
    details: list[Words] = [short_date(order.placed_at), MONTHS[order.placed_at.month - 1], world.owner.name, *dishes]
    only_it = Saying(Code(number), about=join(ABOUT_AN_ORDER, *details, by=" "))
    return Task(
        instruction=wording(
            rng,
            ("把我在{shop}那单的订单号发给这家店", "Send {shop} the order number of my order with them"),
            (
                "{shop}要核对订单号，查到后发消息告诉他们",
                "{shop} needs my order number. Look it up and message it to them",
            ),
            ("{shop}找不到我的单，把订单号发消息给他们", "{shop} can't find my order. Message them its order number"),
            shop=shop.name,
        ),
        verifier=Inserted(Message, shop_id=shop.id, text=only_it),
        solution=[*open_order(order), See(number), Tap(messages.chat), Type(DRAFT, number, submit=True)],
        milestones=(Saw(number, what="the order number"),),
    )
