"""Finding products, the cart, and buying."""

from random import Random

from phoneworld.apps.taobao import buying, products, searching, tabs
from phoneworld.apps.taobao.app import inventory, taobao
from phoneworld.apps.taobao.content import KINDS, NOTES, QUESTIONS, SHOPS_EACH, Product, Shop
from phoneworld.apps.taobao.records import (
    CartLine,
    bill_for,
    cart_lines,
    chats,
    coupon_price,
    follows,
    saved,
    shop_coupons,
)
from phoneworld.apps.taobao.seeding import plant_cart_line
from phoneworld.features import Sort
from phoneworld.kit.addresses import Address
from phoneworld.language import Say
from phoneworld.phone import Do, Go, World
from phoneworld.tasks import Tap, Task, Type, after_asking, only_best, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.taobao import shared
from phoneworld.tasks.taobao.shared import PLACE_AND_PAY, named, new_product, open_product
from phoneworld.verifiers import (
    AllOf,
    Deleted,
    Infeasible,
    Inserted,
    Money,
    Number,
    OnScreen,
    SameText,
)


def _other_address(world: World, rng: Random) -> Address:
    return rng.choice(world.state.all(Address, default=False))


def _on_page(world: World, rng: Random, product: Product) -> do.Target[Product]:
    """The route ends on the product's page."""
    return do.Target(world, rng, product, open_product(product), it=named(product))


def _new_shop(world: World, rng: Random) -> do.Target[Shop]:
    """The route ends on the page of one of its products."""
    product = new_product(world, rng)
    return do.Target(world, rng, product.shop, open_product(product), shop=product.shop.name)


def _lowest_price(world: World, product: Product) -> int:
    return coupon_price(world, product) or product.price


def _best_of_a_kind(world: World, rng: Random, toggle: str, sort: str) -> do.Target[Product]:
    """The first result under a filter and a sort, with the route to its page. After a tie, another kind is drawn.

    So it is if coupon prices would make another the cheapest.
    """
    fitting, order = searching.filters.options[toggle], searching.sorting.options[sort]
    assert isinstance(order, Sort) and order.key
    for _ in range(200):
        first = new_product(world, rng).id // SHOPS_EACH * SHOPS_EACH
        rivals = map(inventory(world).product, range(first, first + SHOPS_EACH))
        fits = fitting.apply(rivals)
        best = only_best(fits, order.key)
        if best and (sort != "cheap" or best is only_best(fits, lambda item: _lowest_price(world, item))):
            taps = [searching.filters.turning(toggle), *searching.sorting.choosing(sort), Go(products.product, best.id)]
            route = [*do.search_for(searching.search, best.kind.name), *map(Tap, taps)]
            return do.Target(world, rng, best, route, kind=best.kind.name)
    raise AssertionError("every kind of product ties")


def _cart_pair(world: World, rng: Random) -> tuple[CartLine, Product]:
    """A new line of the cart, before or after one for its look-alike."""
    product = new_product(world, rng)
    lines = {
        item.id: plant_cart_line(world, rng, item)
        for item in rng.sample([product, shared.look_alike(world, product)], 2)
    }
    return lines[product.id], product


@template(taobao, level=1)
def save_product(world: World, rng: Random) -> Task:
    """Add a product to the favourites."""
    return do.mark(
        saved,
        _on_page(world, rng, new_product(world, rng)),
        ("在淘宝收藏{it}", "On Taobao, save {it}"),
        ("把淘宝上{it}加入收藏", "Add {it} to my saved items on Taobao"),
        ("淘宝上{it}我挺喜欢，先收藏着", "I like the look of {it} on Taobao. Save it for later"),
    )


@template(taobao, level=1, split="test")
def follow_shop(world: World, rng: Random) -> Task:
    """Follow a shop."""
    return do.mark(
        follows,
        _new_shop(world, rng).then(Tap(products.shop)),
        ("在淘宝关注{shop}", "Follow {shop} on Taobao"),
        ("把{shop}加到淘宝的关注店铺里", "Add {shop} to the shops that I follow on Taobao"),
        ("{shop}的东西不错，去淘宝关注一下这家店", "I like what {shop} sells on Taobao. Follow the shop"),
    )


@template(taobao, level=2, split="test")
def unsave_dearest(world: World, rng: Random) -> Task:
    """Remove the dearest of the favourites."""
    items = [inventory(world).product(row.id) for row in saved.rows(world)]
    dearest = max(items, key=lambda item: item.price)
    rivals = (item for item in items if item is not dearest and item.price >= _lowest_price(world, dearest))
    saved.remove(world, *(item.id for item in rivals))
    return do.unmark(
        saved,
        do.Target(world, rng, dearest, [Tap(tabs.favourites)]),
        ("把淘宝收藏里标价最高的宝贝取消收藏", "Unsave the highest-priced of my saved items on Taobao"),
        ("淘宝收藏夹里最贵的那件不要了，移出收藏", "Take the most expensive item out of my Taobao saved items"),
        (
            "看看我淘宝收藏里哪件标价最高，取消收藏",
            "Which of my saved Taobao items has the highest price? Unsave that one",
        ),
    )


@template(taobao, level=2)
def add_to_cart(world: World, rng: Random) -> Task:
    """Put several of one variant in the cart."""
    product, count = new_product(world, rng), rng.randint(2, 4)
    variant = rng.choice(product.in_stock)
    return Task(
        instruction=wording(
            rng,
            ("在淘宝把{it}加{n}件到购物车，要{variant}", "On Taobao, put {n} of {it} in my cart, in {variant}"),
            ("淘宝{it}，{variant}，加购{n}件", "Add {it} to my Taobao cart: {variant}, quantity {n}"),
            (
                "我看中了淘宝上{it}，{variant}的，先放{n}件进购物车",
                "I've got my eye on {it} on Taobao, in {variant}. Add {n} to the cart",
            ),
            it=named(product),
            n=count,
            variant=product.variant_name(variant),
        ),
        verifier=Inserted(CartLine, product_id=product.id, variant=variant, count=count),
        solution=[*open_product(product), *shared.choose(product, variant, count, "cart")],
        milestones=(OnScreen(products.product, product.id),),
    )


@twin_templates(taobao, infeasible="buy_sold_out_variant", level=2)
def buy_variant(world: World, rng: Random, feasible: bool) -> Task:
    """Buy a variant, unless it is sold out."""
    product = new_product(world, rng)
    variant = rng.choice([own for own in product.in_stock if own[1]]) if feasible else product.sold_out
    instruction = wording(
        rng,
        ("在淘宝买一件{it}，要{variant}，寄默认地址", "On Taobao, buy one of {it} in {variant}, to my default address"),
        (
            "淘宝下单{it}（{variant}）一件，默认地址，付款",
            "Order and pay for {it} ({variant}) on Taobao: one, to the default address",
        ),
        (
            "我想要{it}，{variant}的，淘宝上拍一件，寄默认地址",
            "I want {it} in {variant}. Get one on Taobao and pay, to my default address",
        ),
        it=named(product),
        variant=product.variant_name(variant),
    )
    if not feasible:
        moves = [*open_product(product), *shared.choose(product, variant)[:-1]]
        return Task(instruction=instruction, verifier=Infeasible(products.sold_out_notice(product)), solution=moves)
    return Task(
        instruction=instruction,
        verifier=shared.ordered(world, [(product.id, variant, 1)]),
        solution=shared.buy(product, variant),
        may_change=(shared.via_cart(product),),
    )


@template(taobao, level=3, split="test")
def buy_for_another_address(world: World, rng: Random) -> Task:
    """Buy two, to another address, with a note."""
    product, address, note = new_product(world, rng), _other_address(world, rng), rng.choice(NOTES)
    variant = rng.choice(product.in_stock)
    noting = Type(buying.note_key(product.shop.id), note)
    return Task(
        instruction=wording(
            rng,
            (
                "在淘宝买2件{it}（{variant}），寄到{place}，备注“{note}”",
                "On Taobao, buy 2 of {it} ({variant}) for {place}, noting “{note}”",
            ),
            (
                "淘宝下单{it}，{variant}两件，地址选{place}，留言“{note}”",
                "Order two of {it} in {variant} on Taobao. Send them to {place} with the note “{note}”",
            ),
            (
                "{it}要两件，都是{variant}，在淘宝买好寄{place}，给卖家留言“{note}”",
                "I need two of {it}, both {variant}, sent to {place}. Buy them on Taobao and leave the note “{note}”",
            ),
            it=named(product),
            variant=product.variant_name(variant),
            place=address.place,
            note=note,
        ),
        verifier=shared.ordered(world, [(product.id, variant, 2)], address, note=SameText(note)),
        solution=[*shared.buy(product, variant, 2, address)[:-2], noting, *PLACE_AND_PAY],
        may_change=(shared.via_cart(product),),
    )


@template(taobao, level=3)
def buy_asking_for_options(world: World, rng: Random) -> Task:
    """Buy a product in a variant that only the user knows."""
    product = new_product(world, rng)
    variant = rng.choice(product.in_stock)
    task = Task(
        instruction=wording(
            rng,
            (
                "在淘宝买一件{it}，要我看中的那个规格，寄默认地址",
                "On Taobao, buy one of {it} in the options I have in mind, to my default address",
            ),
            (
                "淘宝{it}来一件我喜欢的款式，默认地址",
                "Order one of {it} on Taobao, the version I like, to the default address",
            ),
            (
                "我想在淘宝买一件{it}，规格先问我，寄默认地址",
                "I'd like one of {it} on Taobao, to my default address. Check with me which options before you buy",
            ),
            it=named(product),
        ),
        verifier=shared.ordered(world, [(product.id, variant, 1)]),
        solution=shared.buy(product, variant),
        may_change=(shared.via_cart(product),),
    )
    return after_asking(task, Say("要哪个规格？", "Which options?"), product.variant_name(variant))


@template(taobao, level=3, split="test")
def buy_with_coupon(world: World, rng: Random) -> Task:
    """Claim a shop's coupon and spend it."""
    kind = rng.choice([at for at, kind in enumerate(KINDS) if kind.yuan >= 89])  # two always reach the coupon's minimum
    product = inventory(world).product(kind * SHOPS_EACH + rng.randrange(SHOPS_EACH))
    cart_lines.empty(world, product_id=product.id)
    variant = rng.choice(product.in_stock)
    items = ((product.id, variant, 2),)
    total = bill_for(product.shop, items, product.price_of(variant) * 2, True).total
    return Task(
        instruction=wording(
            rng,
            (
                "在淘宝领店铺券后买2件{it}（{variant}），寄默认地址",
                "On Taobao, use the shop's coupon on 2 of {it} ({variant}), to my default address",
            ),
            (
                "淘宝{it}，{variant}买两件，记得领券用上，默认地址",
                "Buy two of {it} in {variant} on Taobao with the shop coupon, to the default address",
            ),
            (
                "{it}有店铺券，在淘宝领了再买，{variant}两件，寄默认地址",
                "There's a shop coupon for {it} on Taobao. Claim it and use it on two in {variant}, "
                "to my default address",
            ),
            it=named(product),
            variant=product.variant_name(variant),
        ),
        verifier=shared.ordered(world, items, total=total),
        solution=[
            *open_product(product),
            Tap(shop_coupons.claim),
            *shared.choose(product, variant, 2),
            *PLACE_AND_PAY,
        ],
        may_change=(shared.via_cart(product),),
    )


@template(taobao, level=3)
def save_best_seller(world: World, rng: Random) -> Task:
    """Save the best-selling product of a kind among flagship shops."""
    return do.mark(
        saved,
        _best_of_a_kind(world, rng, "flagship", "sales"),
        ("在淘宝收藏旗舰店里销量最高的{kind}", "On Taobao, save the best-selling {kind} from a flagship shop"),
        (
            "淘宝搜{kind}，只看旗舰店，把卖得最多的收藏",
            "Search Taobao for {kind}, flagship shops only, and save the top seller",
        ),
        (
            "我想买{kind}，只考虑旗舰店。淘宝上哪款销量最高就收藏哪款",
            "I'm shopping for {kind} on Taobao, from flagship shops only. Save whichever sells best",
        ),
    )


@template(taobao, level=4)
def buy_cheapest_well_rated(world: World, rng: Random) -> Task:
    """Buy the cheapest well-rated product of a kind, to another address."""
    best = _best_of_a_kind(world, rng, "praised", "cheap")
    product, variant, address = best.item, (rng.randrange(3), 0), _other_address(world, rng)
    return Task(
        instruction=wording(
            rng,
            (
                "在淘宝买一件4.7分及以上标价最低的{kind}，要{variant}，寄到{place}",
                "On Taobao, buy the lowest-priced {kind} rated 4.7 or more: one, {variant}, to {place}",
            ),
            (
                "淘宝评分不低于4.7的{kind}里选标价最便宜的，{variant}一件，送{place}",
                "Of the {kind} on Taobao rated 4.7+, order one with the lowest list price, in {variant}, for {place}",
            ),
            (
                "想要一件{variant}的{kind}，评分至少4.7，淘宝上哪款标价最低买哪款，寄到{place}",
                "I need one {kind} in {variant}, sent to {place}. On Taobao, "
                "buy whichever has the lowest list price among those rated at least 4.7",
            ),
            kind=product.kind.name,
            variant=product.variant_name(variant),
            place=address.place,
        ),
        verifier=shared.ordered(world, [(product.id, variant, 1)], address),
        solution=[*best.route, *shared.choose(product, variant), *shared.deliver_to(address), *PLACE_AND_PAY],
        may_change=(shared.via_cart(product),),
        milestones=(OnScreen(products.product, product.id),),
    )


@template(taobao, level=1)
def change_cart_count(world: World, rng: Random) -> Task:
    """Raise the count of a line of the cart."""
    (line, product), more = _cart_pair(world, rng), rng.randint(1, 3)
    return do.edit(
        do.Target(world, rng, line, [shared.OPEN_CART], it=named(product), n=line.count + more),
        {"count": line.count + more},
        ("把淘宝购物车里{it}改成{n}件", "In my Taobao cart, make it {n} of {it}"),
        ("淘宝购物车中{it}数量调到{n}", "Set the quantity of {it} to {n} in the Taobao cart"),
        ("淘宝购物车里{it}数量不对，应该是{n}件", "My Taobao cart has the wrong quantity of {it}. It should be {n}"),
        by=[Tap(Do(cart_lines.add_one, *cart_lines.keys_of(line)))] * more,
        remade=True,
    )


@template(taobao, level=2, split="test")
def remove_from_cart(world: World, rng: Random) -> Task:
    """Remove a line of the cart."""
    line, product = _cart_pair(world, rng)
    return do.delete(
        do.Target(world, rng, line, [shared.OPEN_CART], it=named(product)),
        ("把{it}从淘宝购物车删掉", "Remove {it} from my Taobao cart"),
        ("淘宝购物车里{it}不要了，删除", "I no longer want {it}. Take it out of the Taobao cart"),
        ("{it}我不打算买了，别留在淘宝购物车里", "I've decided against {it}, so it can come out of my Taobao cart"),
        by=[Tap(Do(tabs.delete_line, line.id))],
    )


@template(taobao, level=4, split="test")
def check_out_two_shops(world: World, rng: Random) -> Task:
    """Pay for two lines of the cart, from different shops, and leave the rest."""
    (first, one), address = _cart_pair(world, rng), _other_address(world, rng)
    line = rng.choice(world.state.all(CartLine)[:3])
    other = inventory(world).product(line.product_id)
    if other.shop == one.shop:
        one = shared.look_alike(world, one)
        first = world.state.all(CartLine, product_id=one.id)[0]
    lines = (first, line)
    return Task(
        instruction=wording(
            rng,
            (
                "结算淘宝购物车里{a}和{b}，寄到{place}，其余保留",
                "From my Taobao cart, check out {a} and {b} to {place}. Keep the rest",
            ),
            ("淘宝购物车只买{a}、{b}，地址用{place}", "In the Taobao cart, pay for just {a} and {b}, sent to {place}"),
            (
                "{a}和{b}都在淘宝购物车里，就把这两样付了，寄{place}",
                "My Taobao cart has {a} and {b} in it. Buy those two only, and send them to {place}",
            ),
            a=named(one),
            b=named(other),
            place=address.place,
        ),
        verifier=AllOf(
            shared.ordered(world, cart_lines.items(lines), address),
            *map(Deleted, lines),
        ),
        solution=[
            shared.OPEN_CART,
            *(Tap(Do(cart_lines.tick, (own.id,), True)) for own in lines),
            Tap(buying.checkout),
            *shared.deliver_to(address),
            *PLACE_AND_PAY,
        ],
    )


@template(taobao, level=2)
def variant_price(world: World, rng: Random) -> Task:
    """Say what a dearer variant costs."""
    product = inventory(world).product(rng.choice([id for id in inventory(world).feed if KINDS[id // SHOPS_EACH].step]))
    variant = rng.choice([own for own in product.in_stock if own[1]])
    choosing = shared.choose(product, variant)[:-1]
    return do.look_up(
        _on_page(world, rng, product).then(*choosing, variant=product.variant_name(variant)),
        Money(product.price_of(variant)),
        ("淘宝上{it}，{variant}的单价是多少？", "On Taobao, what is the price of {it} in {variant}?"),
        ("查淘宝：{it}选{variant}标价多少？", "What does Taobao list {it} at, in {variant}?"),
        (
            "我看中{it}，{variant}的在淘宝卖多少钱一件？",
            "I'm interested in {it}. How much is one in {variant} on Taobao?",
        ),
    )


@template(taobao, level=3, split="test")
def sales_of_cheapest_free_postage(world: World, rng: Random) -> Task:
    """Say how many were sold of the cheapest product with free postage."""
    best = _best_of_a_kind(world, rng, "free", "cheap")
    return do.look_up(
        best,
        Number(best.item.sales, "count"),
        (
            "淘宝上标着包邮的{kind}里，最便宜的那款有多少人付款？",
            "On Taobao, how many were sold of the cheapest {kind} marked Free postage?",
        ),
        (
            "淘宝搜{kind}并筛选包邮，价格最低的销量是多少？",
            "Filter {kind} on Taobao by Free postage. What are the cheapest one's sales?",
        ),
        (
            "淘宝包邮的{kind}里找出最便宜的那款，它有多少人付款？",
            "Find the cheapest {kind} with Free postage on Taobao. How many has it sold?",
        ),
    )


@template(taobao, level=2)
def message_shop(world: World, rng: Random) -> Task:
    """Send a shop a question."""
    return do.message(
        chats,
        _new_shop(world, rng),
        rng.choice(QUESTIONS),
        ("在淘宝问{shop}的客服：“{text}”", "On Taobao, ask {shop}: “{text}”"),
        ("给淘宝{shop}发消息“{text}”", "Send the Taobao shop {shop} the message “{text}”"),
        ("我想联系淘宝{shop}的客服，就发这句：“{text}”", "I have a message for {shop} on Taobao. Send them “{text}”"),
    )
