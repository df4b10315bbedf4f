"""Bookings, past orders, usuals, packs, points and alerts."""

from random import Random

from phoneworld.apps.kfc import nutrition, orders, stores, usuals
from phoneworld.apps.kfc.app import chain, kfc
from phoneworld.apps.kfc.records import DAY, Allergy, Invoice, Usual, points_of
from phoneworld.apps.kfc.words import ALLERGENS
from phoneworld.formats import clock, short_date
from phoneworld.language import pairs
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Tap, Task, Type, template, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.kfc import shared
from phoneworld.verifiers import AllOf, Deleted, Inserted, SameText, Updated, UpdatedOrRemade

REMARKS = pairs("出餐很快|Served quickly;薯条有点凉|The fries were a bit cold;店里很干净|Very clean inside")
FIRMS = pairs("青禾设计有限公司|Qinghe Design Ltd;远帆贸易有限公司|Yuanfan Trading Ltd;拾光文化工作室|Shiguang Studio")


@template(kfc, level=1, split="test")
def save_store(world: World, rng: Random) -> Task:
    """Save a store."""
    store = rng.choice(chain(world).stores[1:])
    return do.mark(
        stores.saved,
        do.Target(world, rng, store, [Tap(stores.stores), Tap(Go(stores.store, store.id))], it=store.name),
        ("收藏肯德基{it}", "Save KFC's {it} store"),
        ("在肯德基里把{it}加入收藏餐厅", "In KFC, add {it} to my saved stores"),
        ("我常去肯德基{it}，收藏一下", "I often go to the KFC at {it}. Save that store"),
    )


@template(kfc, level=1, split="test")
def change_allergy_alerts(world: World, rng: Random) -> Task:
    """Turn one allergy alert on, and the one that was on off."""
    (old,), new = world.state.all(Allergy), rng.choice("emspz")
    return Task(
        instruction=wording(
            rng,
            ("把肯德基的过敏提醒改成只提醒{it}", "Set KFC's allergy alerts to {it} only"),
            (
                "我只对{it}过敏，肯德基的过敏提醒只开这一项",
                "{it} is my only allergy. Make it the only allergy alert in KFC",
            ),
            ("在肯德基打开{it}的过敏提醒，其他的关掉", "Turn on KFC's allergy alert for {it}, and turn off any other"),
            it=ALLERGENS[new],
        ),
        verifier=AllOf(Inserted(Allergy, allergen=new), Deleted(old)),
        solution=[Tap(nutrition.allergies), *(Tap(Do(nutrition.alerts.toggle, key)) for key in (new, old.allergen))],
    )


@template(kfc, level=2, split="test")
def buy_best_value_pack(world: World, rng: Random) -> Task:
    """Buy the pack for a dish that costs least for each use."""
    content = chain(world)
    dish = rng.choice(content.packs).dish
    pack = min((own for own in content.packs if own.dish == dish), key=lambda own: own.cents / own.uses)
    return Task(
        instruction=wording(
            rng,
            (
                "在肯德基买一张{it}的次卡，要平均每次最便宜的那种",
                "In KFC, buy the voucher pack for {it} that costs least per use",
            ),
            (
                "肯德基{it}的几种次卡，哪种单次最划算就买哪种，买一张",
                "Of KFC's voucher packs for {it}, buy one of whichever is cheapest per use",
            ),
            (
                "我想囤肯德基的{it}，买一张折合每次价格最低的次卡",
                "I want to prepay for {it} at KFC. Get one pack, the one with the lowest price per use",
            ),
            it=content.dishes[dish].name,
        ),
        verifier=shared.bought(world, pack),
        solution=shared.buy_pack(pack),
    )


@template(kfc, level=2, split="test")
def exchange_most_points(world: World, rng: Random) -> Task:
    """Exchange points for the dearest reward that they reach."""
    costs, points = chain(world).rewards, points_of(world)
    id = max((id for id in costs if costs[id] <= points), key=costs.__getitem__)
    return Task(
        instruction=wording(
            rng,
            (
                "用肯德基积分兑换一份我换得起的、所需积分最多的餐品",
                "Exchange my KFC points for the one reward that costs the most points I can afford",
            ),
            (
                "看看我的肯德基积分够换什么，换一份其中积分最高的",
                "See which KFC rewards my points reach, and get the one that costs the most points",
            ),
            (
                "肯德基积分想用掉：在积分够的奖励里，兑换要分最多的那一个",
                "I want to spend my KFC points. Of the rewards I have enough for, get the one that takes the most",
            ),
        ),
        verifier=shared.exchanged(world, id),
        solution=shared.exchange(id),
    )


@template(kfc, level=2, split="test")
def cancel_booking(world: World, rng: Random) -> Task:
    """Cancel one of tomorrow's bookings."""
    own = rng.choice(shared.orders_at(world, "booked"))
    return do.cancel(
        orders.cancelling,
        do.Target(world, rng, own, shared.open_order(own), at=clock(own.pickup % DAY)),
        ("取消肯德基明天{at}取餐的订单，原因选“{why}”", "Cancel my KFC order for {at} tomorrow. Reason: “{why}”"),
        (
            "明天{at}那单肯德基不要了，以“{why}”为由取消",
            "I don't want tomorrow's {at} KFC pick-up. Cancel it with “{why}”",
        ),
        ("在肯德基退掉明天{at}的预约，理由是“{why}”", "In KFC, call off the booking for {at} tomorrow, giving “{why}”"),
    )


@template(kfc, level=2, split="test")
def delay_pickup(world: World, rng: Random) -> Task:
    """Put a booking's pick-up back by some minutes."""
    own, minutes = rng.choice(shared.orders_at(world, "booked")), rng.choice((30, 45, 75, 90))
    return Task(
        instruction=wording(
            rng,
            ("把肯德基{store}明天的预约推迟{n}分钟取餐", "Delay tomorrow's KFC pick-up at {store} by {n} minutes"),
            (
                "明天我会晚{n}分钟到肯德基{store}，把取餐时间相应改一下",
                "I'll reach KFC's {store} store {n} minutes later tomorrow. Change the pick-up time to match",
            ),
            (
                "肯德基{store}那个预约单，取餐时间往后改{n}分钟",
                "My KFC booking at {store} needs a pick-up time {n} minutes later",
            ),
            store=chain(world).stores[own.store].name,
            n=minutes,
        ),
        verifier=Updated(own, pickup=own.pickup + minutes),
        solution=[
            *shared.open_order(own),
            Tap(orders.move_pickup),
            Tap(Set("pickup", own.pickup + minutes)),
            Tap(orders.move),
        ],
    )


@template(kfc, level=2, split="test")
def rate_order(world: World, rng: Random) -> Task:
    """Rate a past order."""
    own = rng.choice(shared.orders_at(world, "done"))
    return do.rate(
        orders.ratings,
        do.Target(world, rng, own, shared.open_order(own), day=short_date(own.at)),
        rng.randint(2, 5),
        rng.choice(REMARKS),
        ("给{day}的肯德基订单打{stars}星，写“{text}”", "Give my KFC order of {day} {stars} stars, and write “{text}”"),
        ("评价肯德基{day}那单：{stars}星，“{text}”", "Rate the KFC order from {day}: {stars} stars, “{text}”"),
        (
            "{day}吃的肯德基还没评价，打{stars}星并留言“{text}”",
            "I haven't rated the KFC I had on {day}. Make it {stars} stars, with “{text}”",
        ),
    )


@template(kfc, level=3, split="test")
def invoice_latest_at_store(world: World, rng: Random) -> Task:
    """Ask for an invoice for the latest completed order at a store."""
    done = shared.orders_at(world, "done")
    store = rng.choice(done).store
    own, firm, email = (
        [own for own in done if own.store == store][-1],
        rng.choice(FIRMS),
        f"finance{rng.randint(10, 99)}@post.example",
    )
    return Task(
        instruction=wording(
            rng,
            (
                "给肯德基{store}最近一笔已完成的订单开发票，抬头“{firm}”，发到“{email}”",
                "Get an invoice for my latest completed KFC order at {store}, made out to “{firm}”, sent to “{email}”",
            ),
            (
                "肯德基{store}最新的那笔已完成订单要报销：发票抬头“{firm}”，邮箱“{email}”",
                "I'm claiming my latest completed KFC order at {store}. Invoice it to “{firm}”, email “{email}”",
            ),
            (
                "开一张抬头为“{firm}”的肯德基发票，发给“{email}”，订单是{store}已完成的最近一单",
                "Send “{email}” a KFC invoice made out to “{firm}”, for the last completed order at {store}",
            ),
            store=chain(world).stores[store].name,
            firm=firm,
            email=email,
        ),
        verifier=Inserted(Invoice, order=own.id, title=SameText(firm), email=SameText(email)),
        solution=[
            *shared.open_order(own),
            Tap(orders.invoice),
            Type("title", firm),
            Type("email", email),
            Tap(orders.send_invoice),
        ],
    )


@template(kfc, level=2, split="test")
def tidy_usuals(world: World, rng: Random) -> Task:
    """Rename one usual and delete another."""
    kept, gone = rng.sample(world.state.all(Usual), 2)
    name = rng.choice(pairs("老样子|Same again;健身后|After the gym;雨天套餐|Rainy day"))
    return Task(
        instruction=wording(
            rng,
            (
                "把肯德基的常点“{a}”改名为“{name}”，并删除“{b}”",
                "Rename my KFC usual “{a}” to “{name}”, and delete “{b}”",
            ),
            (
                "整理肯德基的常点：“{b}”不要了，“{a}”改叫“{name}”",
                "Tidy my KFC usuals: “{b}” can go, and “{a}” should be called “{name}”",
            ),
            (
                "肯德基常点里删掉“{b}”，再把“{a}”的名字换成“{name}”",
                "In KFC's usuals, remove “{b}”, then change the name of “{a}” to “{name}”",
            ),
            a=kept.name,
            b=gone.name,
            name=name,
        ),
        verifier=AllOf(UpdatedOrRemade(kept, name=SameText(name)), Deleted(gone)),
        solution=[
            Tap(usuals.usuals),
            Tap(Go(usuals.name_usual, (), kept.id)),
            Type("name", name, submit=True),
            Tap(Go(usuals.confirm_delete, gone.id)),
            Tap(usuals.delete),
        ],
    )
