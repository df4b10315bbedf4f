"""Things to send or give, as the people concerned finally want them."""

from phoneworld.apps.parcel import parcel
from phoneworld.apps.parcel.content import GOODS, PICKUPS
from phoneworld.apps.taobao import products, taobao
from phoneworld.formats import clock as hhmm
from phoneworld.formats import date_and_time, money
from phoneworld.phone import Go, Set
from phoneworld.tasks import Fling, Tap, Task
from phoneworld.tasks.hard.conversations import mine, said, thread, unread_sms
from phoneworld.tasks.hard.filler.family import BIRTHDAY_TALK
from phoneworld.tasks.hard.filler.shopping import PACKING_TIPS, POST_TALK
from phoneworld.tasks.hard.props import ALL_ORDERS, distinct_products, look_alike_number, order_of
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.tasks.parcel import shared as parcels
from phoneworld.tasks.taobao import shared as goods
from phoneworld.world import CITIES, ROADS


@hard(parcel)
def send_corrected_parcel(s: Story) -> Task:
    """Send a parcel whose address, recipient, weight and service come from a note, two chats and a text."""
    world, rng, (friend, neighbour) = s.world, s.rng, s.friends(2)
    city, road, (wrong, number), kilos = (
        rng.randrange(1, len(CITIES)),
        rng.choice(ROADS),
        rng.sample(range(12, 399), 2),
        rng.randint(4, 5),
    )
    street = "{road}{n}号|{n} {road}"
    book, jam, box = rng.randrange(300, 420, 10), rng.randrange(200, 300, 10), rng.randrange(180, 260, 10)
    scarf, pickup, service = (
        rng.randrange(200, 300, 10),
        rng.choice(sorted(PICKUPS)[1:]),
        rng.choice(("express", "economy")),
    )
    blanket = (kilos - 1) * 1000 + rng.randrange(40, 170, 10) - 3 * book - 2 * jam - box - scarf
    title = s.note(
        "要寄的东西|To post",
        text("书3本，每本{n}克|3 books, {n} g each", n=book),
        text("果酱2瓶，每瓶{n}克|2 jars of jam, {n} g each", n=jam),
        text("台灯{n}克|Lamp, {n} g", n=rng.randrange(1100, 1500, 50)),
        text("毛毯{n}克|Blanket, {n} g", n=blanket),
        text("纸箱连填充物{n}克|The box and its padding, {n} g", n=box),
        *PACKING_TIPS,
        text("差点忘了，还要寄围巾，{n}克|Nearly forgot: the scarf goes in too, {n} g", n=scarf),
        text(
            "约取件：我只有{a}到{b}在家|For the pickup: I'm only home from {a} to {b}",
            a=hhmm(pickup * 60),
            b=hhmm(pickup * 60 + 120),
        ),
    )
    s.then(Fling("bottom"))
    asked, *_, pointer, _ = thread(
        s,
        friend,
        POST_TALK,
        text(
            "东西急用，寄的时候选最快的那种|I need the things soon, so use the fastest service"
            if service == "express"
            else "东西不急，寄的时候选最便宜的那种|No hurry for the things, so use the cheapest service"
        ),
        8,
        text("果酱和台灯就别寄了|Leave out the jam and the lamp"),
        4,
        text(
            "短信里的门牌号写错了，应该是{n}号，路名没错|The house number in my text is wrong. It's {n}, same road",
            n=number,
        ),
        4,
        text(
            "我不在家，收件人写{who}，地址不变。电话用新号，说是微信发你了|"
            "I'll be away, so address it to {who} at my place, with the new number they sent you on WeChat",
            who=neighbour.name,
        ),
        text("想了想，果酱还是寄吧|On second thoughts, do send the jam"),
        4,
    )
    phone = look_alike_number(rng, neighbour.phone)
    thread(
        s,
        neighbour,
        (),
        text("我换号了：{n}|I have a new number: {n}", n=phone[:-2] + str((int(phone[-2]) + 1) % 10) + phone[-1]),
        3,
        text("刚才倒数第二位打错了，是{n}|I got the last digit but one wrong. It's {n}", n=phone[-2]),
        4,
        minutes_ago=s.ago(pointer) + 10,
    )
    unread_sms(
        s,
        friend,
        text(
            "我的地址：{city}，{street}，收件人写我|My address: {street}, {city}. Put my name on it",
            city=CITIES[city],
            street=text(street, road=road, n=wrong),
        ),
        minutes_ago=s.ago(asked) + 20,
    )
    it = parcels.Consignment(
        neighbour.name, phone, text(street, road=road, n=number), city, rng.choice(list(GOODS)), kilos
    )
    s.open(parcel)
    s.work_out(*parcels.send_parcel(it, service, pickup))
    s.expect(parcels.parcel_sent(world, it, service, pickup=pickup))
    return s.task(
        "用微信小程序“{app}”把便签“{title}”里的东西寄给{who}。|"
        "Send {who} the things in my note “{title}” with the WeChat mini program {app}.",
        "{who}的包裹该寄了，清单在便签“{title}”里，到微信小程序“{app}”下单。|"
        "The parcel for {who} needs to go. Its contents are in my note “{title}”; book it in the WeChat mini program "
        "{app}.",
        "在微信小程序“{app}”给{who}寄个快递，要寄什么见便签“{title}”。|"
        "Book a parcel to {who} in the WeChat mini program {app}. My note “{title}” lists what goes in.",
        rules="怎么寄照对方在微信里说的办。重量向上取整到公斤，详细地址只写路名和门牌号，物品类型选“{goods}”，付好款。|"
        "Send it the way they ask on WeChat. Round the weight up to a whole kilo, give only the number and road as "
        "the street address, choose “{goods}” as the contents, and pay.",
        app=parcel.name,
        title=title,
        who=friend.name,
        goods=GOODS[it.goods],
    )


@hard(taobao)
def gift_by_elimination(s: Story) -> Task:
    """Buy the first wish on a list that nobody else is giving, the owner has not bought and the budget allows."""
    world, rng, (friend, a, b, c) = s.world, s.rng, s.friends(4)
    while True:
        wishes = [(item, rng.choice(item.in_stock)) for item in distinct_products(world, rng, 5)]
        taken, ordered, dear, chosen, spare = wishes
        budget = max(item.price_of(variant) for item, variant in (chosen, spare)) // 1000 * 1000 + 1000
        # Its list price is within the budget, and only the wanted option is not.
        others = [own for own in chosen[0].in_stock if own != chosen[1] and chosen[0].price_of(own) < budget]
        if others and dear[0].price < budget < dear[0].price_of(dear[1]):
            break
    ranked = [*rng.sample([taken, ordered, dear], 3), chosen, spare]
    listed = [(wish[0], rng.choice(others)) if wish is chosen else wish for wish in ranked]
    thread(
        s,
        friend,
        BIRTHDAY_TALK,
        text("生日愿望清单来了，越靠前越想要|Here's my birthday list, most wanted first"),
        *(
            text(
                "{n}. {it}，{which}|{n}. {it}, in {which}", n=n, it=goods.named(item), which=item.variant_name(variant)
            )
            for n, (item, variant) in enumerate(listed, 1)
        ),
        6,
        text(
            "第4个我改主意了，想要{which}|For number 4 I'd rather have {which}", which=chosen[0].variant_name(chosen[1])
        ),
        6,
        minutes_ago=120,
    )
    group = s.group("生日惊喜|Birthday Surprise", [a, b, c])
    *_, pointer = thread(
        s,
        group,
        BIRTHDAY_TALK,
        said(
            a,
            "说好每件礼物不超过{n}，看所选规格的标价|"
            "We said no present over {n}, going by the chosen option's price before discounts",
            n=money(budget + 20_000),
        ),
        mine(
            "清单上有一件我正好在淘宝买过了，我再添一件|"
            "I've already got one thing on the list from Taobao. I'll add one more"
        ),
        3,
        said(b, "我送{it}|I'm giving the {it}", it=chosen[0].kind.name),
        said(
            c,
            "{it}有人送吗？我只是问问，我送花|Is anyone giving the {it}? Just asking, I'm bringing flowers",
            it=dear[0].kind.name,
        ),
        3,
        said(a, "上限在原来的基础上减掉¥200吧，大家都同意了|We've all agreed to lower the limit by ¥200"),
        3,
        said(b, "@{me} 免得撞上，看下私信|@{me} see my private message, so that we don't clash", me=world.owner.name),
        4,
    )
    instead = text(
        "我改送清单上的第{n}个，原来那个不送了|I'm giving number {n} on the list instead of my first pick",
        n=ranked.index(taken) + 1,
    )
    thread(s, b, BIRTHDAY_TALK, instead, 1, minutes_ago=s.ago(pointer))
    order = s.state.update(
        order_of(world, rng, *ordered, "shipped"), recipient=f"{friend.name} {friend.phone}", address=friend.address
    )
    s.open(taobao, *ALL_ORDERS)
    s.see(date_and_time(order.placed_at))
    s.open(
        taobao,
        *goods.open_product(dear[0]),
        Tap(Go(products.variants, dear[0].id, "buy"), free=True),
        Tap(Set(products.AXES[1], dear[1][1]), free=True),
    )
    s.open(taobao, *goods.buy(*chosen))
    s.expect(goods.ordered(world, [(chosen[0].id, chosen[1], 1)]), allow=[goods.via_cart(chosen[0])])
    return s.task(
        "{who}在微信上发了生日愿望清单，在淘宝买其中能送的、最靠前的一件。|"
        "{who} sent me a birthday list on WeChat. On Taobao, buy the highest wish on it that I can give.",
        "帮我给{who}挑生日礼物：从对方微信发的清单里，按顺序找第一件合适的，在淘宝下单。|"
        "Choose a birthday present for {who}: go down the list that they sent on WeChat, and order the first suitable "
        "one on Taobao.",
        "{who}快过生日了，想要的东西都列在微信里。去淘宝买一件，尽量挑对方最想要的。|"
        "It's nearly the birthday of {who}, whose wishes are in our WeChat chat. Get one on Taobao, as near the top "
        "as possible.",
        rules="送礼的事我们在微信群“{group}”里商量过，照说好的来，别送重了。寄我的默认地址并付款。|"
        "Keep to what we agreed in the WeChat group {group}, and don't double up on a present. Send it to my "
        "default address, and pay.",
        who=friend.name,
        group=group.name,
    )
