"""Purchases that are sold out, or too late to return."""

from phoneworld.apps.taobao import orders as taobao_orders
from phoneworld.apps.taobao import products, taobao
from phoneworld.apps.taobao.records import CartLine, Order, cart_lines
from phoneworld.formats import date_and_time
from phoneworld.language import Words
from phoneworld.phone import Do, Set
from phoneworld.tasks import Tap, Task
from phoneworld.tasks import families as do
from phoneworld.tasks.hard.conversations import History, Line, mine
from phoneworld.tasks.hard.filler.shopping import SHOPPING_TALK
from phoneworld.tasks.hard.props import ALL_ORDERS, distinct_products, order_of, undo
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.tasks.taobao import shared as goods
from phoneworld.tasks.taobao.after_sales import COMPLAINTS
from phoneworld.verifiers import Inserted, UpdatedOrRemade


@hard(taobao)
def fill_cart_with_substitutes(s: Story) -> Task:
    """Fill the cart from a list that a chat amends, where one thing is sold out and others are partly ordered."""
    world, rng, (partner,) = s.world, s.rng, s.friends(1)
    gone, plain, partly, coming, dropped = items = distinct_products(world, rng, 5)
    wanted = {item: rng.choice([own for own in item.in_stock if own[1] != item.sold_out[1]]) for item in items} | {
        gone: gone.sold_out
    }
    spare = {
        item: rng.choice([own for own in item.in_stock if own[1] == wanted[item][1] and own != wanted[item]])
        for item in items
    }
    counts = {gone: 2, plain: rng.randint(1, 2), partly: 3, coming: 1, dropped: 1}
    # The list asks for one more of what is partly ordered, and names another variant than the chat ends on.
    listed = counts | {partly: counts[partly] + 1}
    first_choice = wanted | {plain: spare[plain]}
    fallback = spare | {plain: rng.choice([own for own in plain.in_stock if own not in (wanted[plain], spare[plain])])}
    entry = "- {it}，{which}，{n}件（缺货就换{other}）|- {n} × {it}, {which} (if sold out: {other})"
    title = s.note(
        "采购单|Things to order",
        *(
            text(
                entry,
                it=goods.named(item),
                which=item.variant_name(first_choice[item]),
                n=listed[item],
                other=item.variant_name(fallback[item]),
            )
            for item in rng.sample(items, 5)
        ),
        text(
            "有的可能已经下过单了。{who}在微信上说的改动还没记进来|"
            "Some may be ordered already. The changes that {who} sent on WeChat are not in here",
            who=partner.name,
        ),
    )
    changes: list[list[Line | Words]] = [
        [
            text(
                "单子上的{it}不用买了，家里翻出来了|Skip the {it} on the list. I found what we need at home",
                it=dropped.kind.name,
            )
        ],
        [
            text(
                "单子上的{it}改成这款：{which}|For the {it} on the list, get this instead: {which}",
                it=plain.kind.name,
                which=plain.variant_name(wanted[plain]),
            )
        ],
    ]
    rng.shuffle(changes)
    History(s, SHOPPING_TALK).chat(
        partner,
        {
            8: [
                mine(
                    "采购单我列好了，要改什么就在这儿说|"
                    "I've made the list of things to order. Tell me here if you want changes"
                )
            ],
            7: changes[0],
            5: [text("{it}先别买了|Hold off on the {it}", it=gone.kind.name)],
            4: changes[1],
            1: [text("想了想，{it}还是照单子买吧|On second thoughts, get the {it} as listed", it=gone.kind.name)],
        },
    )
    orders = [
        order_of(world, rng, coming, wanted[coming], "shipped"),
        order_of(world, rng, plain, wanted[plain], "cancelled"),
        order_of(world, rng, partly, wanted[partly], "paid"),
    ]
    line = s.state.add(CartLine(product_id=partly.id, variant=wanted[partly], count=rng.randint(1, 2)))
    twin = goods.look_alike(world, gone)
    s.state.add(CartLine(product_id=twin.id, variant=rng.choice(twin.in_stock)))
    s.open(taobao, *ALL_ORDERS)
    s.see(*(date_and_time(order.placed_at) for order in sorted(orders, key=lambda own: own.placed_at, reverse=True)))
    s.open(
        taobao,
        goods.OPEN_CART,
        *[Tap(Do(cart_lines.add_one, *cart_lines.keys_of(line)))] * (counts[partly] - line.count),
    )
    s.open(taobao, *goods.open_product(plain), *goods.choose(plain, wanted[plain], counts[plain], "cart"))
    sheet, *choosing = goods.choose(gone, spare[gone], counts[gone], "cart")
    s.open(
        taobao,
        *goods.open_product(gone),
        sheet,
        *(Tap(Set(key, at), free=True) for key, at in zip(products.AXES, gone.sold_out, strict=True)),
    )
    s.see(products.sold_out_notice(gone))
    s.then(choosing[0], *choosing[2:])
    s.expect(
        UpdatedOrRemade(line, count=counts[partly]),
        Inserted(CartLine, product_id=plain.id, variant=wanted[plain], count=counts[plain]),
        Inserted(CartLine, product_id=gone.id, variant=spare[gone], count=counts[gone]),
    )
    return s.task(
        "把便签“{title}”里的东西备到淘宝购物车里，先别下单。|"
        "Get the things in my note “{title}” ready in my Taobao cart, without ordering.",
        "照着便签“{title}”整理淘宝购物车，我晚上自己结算。|"
        "Stock my Taobao cart from the note “{title}”. I'll check out myself tonight.",
        "便签“{title}”上要买的，帮我加进淘宝购物车，不用付款。|"
        "Add what the note “{title}” says we need to my Taobao cart. Don't pay for anything.",
        rules="单子上的东西，到时一结算要正好补齐，不多不少。购物车里别的东西别动。|"
        "Checking out should bring just what we still lack from the list, no more and no less. Leave the rest of the "
        "cart alone.",
        title=title,
    )


@hard(taobao)
def return_or_review(s: Story) -> Task:
    """Return the faulty purchases that days of chat name and correct, and review the one past its time instead."""
    world, rng, (partner,) = s.world, s.rng, s.friends(1)
    s.clear(Order)
    planted = {ago: goods.plant_order_pair(world, rng, "received", ago) for ago in (12, 9, 8, 7, 6, 5, 4)}
    late, words = planted[12], text("有问题，来不及退了|Faulty, and too late to return")
    plain, misjudged, fine, relented, given_away = rng.sample((9, 8, 7, 6, 5), 5)
    reasons = {ago: rng.choice(list(COMPLAINTS)) for ago in planted}
    told = reasons | {misjudged: rng.choice([own for own in COMPLAINTS if own != reasons[misjudged]])}
    # The newest complaint names the brand's other shop at first.
    named = {ago: item for ago, (_, item) in planted.items()} | {4: goods.look_alike(world, planted[4][1])}
    days: dict[int, list[Line | Words]] = {ago: [] for ago in (9, 6, 5, 4, 3, 2, 1, 0)}
    days[9].append(
        text(
            "这些天快递多，拆到有问题的我就发在这儿|Lots of parcels are coming. I'll post any bad ones here as I unpack"
        )
    )
    for ago, item in named.items():
        days[ago - 3].append(text("{it}：{why}|About {it}: {why}", it=goods.named(item), why=COMPLAINTS[told[ago]]))
    for ago, later, pair in (
        (fine, 1, "{it}是我看错了，没问题，留着|I was wrong about the {it}. It's fine, keep it"),
        (misjudged, 1, "{it}我说错了，其实是：{why}|I mixed up what's wrong with the {it}. In fact {why}"),
        (relented, 1, "{it}要不凑合用，先别退|Maybe we can live with the {it}. Don't return it yet"),
        (relented, 2, "{it}实在没法凑合，还是退吧|We really can't live with the {it}. Send it back after all"),
        (given_away, 2, "{it}我妈看上拿走了，不用管了|My mum liked the {it} and took it home, so never mind that one"),
        (
            4,
            1,
            "{it}我把店看串了，有问题的是{shop}那单|I mixed up the shops. For the {it}, the bad order is from {shop}",
        ),
    ):
        item = planted[ago][1]
        days[ago - 3 - later].append(text(pair, it=item.kind.name, why=COMPLAINTS[reasons[ago]], shop=item.shop.name))
    days[0].append(
        text(
            "总算拆完了，这十来天说的你一起处理吧|All unpacked at last. Over to you for everything from these ten days"
        )
    )
    History(s, SHOPPING_TALK).chat(partner, days)
    s.open(taobao, *goods.list_orders(late[0]))
    for ago in sorted((4, plain, misjudged, relented)):
        moves, check = undo(world, taobao_orders.returning, planted[ago][0], reasons[ago])
        s.then(*moves)
        s.expect(check)
    s.inspect(taobao_orders.returning.open(late[0].id), taobao_orders.too_late_notice(world, late[0]))
    rating = do.rate(
        taobao_orders.ratings, do.Target(world, rng, late[0], []), 2, words, ("{stars}{text}", "{stars}{text}")
    )
    s.then(*rating.solution)
    s.expect(rating.verifier)
    return s.task(
        "{who}在微信里说了几件淘宝买的东西有问题，帮我把该退的逐个退货，原因要选对。|"
        "{who} told me on WeChat what is wrong with some Taobao purchases. Return each that should go back, with the "
        "reason that fits.",
        "家里拆了一堆淘宝快递，有毛病的{who}都发在微信上了，要退的按各自的问题申请退货。|"
        "We've unpacked a pile of Taobao parcels, and {who} listed the bad ones on WeChat. Return those that are to "
        "go back, each for its own "
        "reason.",
        "看{who}的微信，把需要退的淘宝订单退掉，退货原因照实选。|"
        "Read what {who} wrote on WeChat, and return the Taobao orders that need returning, giving the true reason.",
        rules="已经过了退货期的，改为打2星并写“{words}”。|"
        "Where it is too late to return one, give it 2 stars instead and write “{words}”.",
        who=partner.name,
        words=words,
    )
