"""Ordering takeaway, from one dish to a whole meal with conditions."""

from datetime import datetime, timedelta
from operator import attrgetter
from random import Random
from typing import NamedTuple

from phoneworld.apps.meituan.app import address_screens, meituan
from phoneworld.apps.meituan.billing import option_names, unit_price
from phoneworld.apps.meituan.content.model import Dish, Shop
from phoneworld.apps.meituan.records import Coupon, Items
from phoneworld.apps.meituan.screens import cart, checkout, dishes, shops
from phoneworld.kit import PAYMENT_METHODS
from phoneworld.kit.addresses import ADDRESS, LABELS, Address
from phoneworld.language import Say, join, say
from phoneworld.phone import Pick, World
from phoneworld.tasks import Ask, Move, See, Tap, Task, Type, only_best, template, twin_templates, wording
from phoneworld.tasks.meituan.account import draw_address
from phoneworld.tasks.meituan.constraints import constrained_shop
from phoneworld.tasks.meituan.shared import (
    add_dish,
    cart_of,
    count_for,
    is_restaurant,
    new_shop,
    open_shop,
    order_task,
    plain_dishes,
    portions,
    shop_and_dish,
)
from phoneworld.verifiers import Asked, Infeasible, OnScreen, SameText, shown_on

TO_CHECKOUT = Tap(cart.go_to_checkout)
NOTES = (
    Say("少辣，多放葱", "Mild, with extra spring onion"),
    Say("放前台就好", "Leave it at the front desk"),
    Say("不要香菜和蒜", "No coriander or garlic"),
    Say("到了请打电话", "Call me when you arrive"),
    Say("汤和饭分开装", "Pack the soup separately"),
)
ORDER_WORDINGS = (
    ("在{shop}点{what}，并完成支付", "Order {what} from {shop} and pay"),
    ("帮我从{shop}下单{what}，直接付款", "Get me {what} from {shop}, and pay for it"),
    ("我想要{shop}的{what}，下单并付款", "I'd like {what} from {shop}. Place the order and pay"),
)


class Meal(NamedTuple):
    shop: Shop
    dish: Dish
    portions: int

    @property
    def items(self) -> Items:
        return ((self.dish.id, (), self.portions),)

    @property
    def moves(self) -> list[Move]:
        return [*open_shop(self.shop), *add_dish(self.dish, self.portions), TO_CHECKOUT]

    def ask(self, rng: Random, *extras: tuple[str, str], **values: object) -> Say:
        """The request, with one of the `extras` after it."""
        request = wording(rng, *ORDER_WORDINGS, shop=self.shop.name, what=portions(self.portions, self.dish.name))
        return join(request, wording(rng, *extras, **values) if extras else "", by=Say("。", ". "))


def draw_meal(world: World, rng: Random) -> Meal:
    shop, dish = shop_and_dish(world, rng)
    return Meal(shop, dish, count_for(shop, dish.price, rng.randint(1, 3)))


def other_address(world: World, rng: Random) -> Address:
    return rng.choice([address for address in world.state.all(Address, default=False) if address.label])


def choose_address(address: Address) -> list[Move]:
    return [Tap(address_screens.choose), Tap(Pick(ADDRESS, address.id))]


def choose_slot(world: World, rng: Random) -> tuple[datetime, list[Move]]:
    slot = rng.choice(checkout.time_slots(world.now + timedelta(minutes=60)))
    return world.now.replace(hour=slot // 60, minute=slot % 60), [Tap(checkout.choose_time), Tap(Pick("slot", slot))]


def write_note(note: Say) -> list[Move]:
    return [Tap(checkout.write_note), Type("note", note), Tap(checkout.save_note)]


@twin_templates(meituan, infeasible="order_sold_out_dish", level=2)
def order_dish(world: World, rng: Random, feasible: bool) -> Task:
    """Order a dish from a named branch, unless it is sold out there."""
    if feasible:
        meal = draw_meal(world, rng)
        return order_task(world, meal.ask(rng), meal.shop, meal.items, meal.moves)
    menu = meituan.content(world).menu
    shop = new_shop(world, rng, lambda shop: is_restaurant(shop) and any(dish.sold_out for dish in menu(shop.id)))
    dish = next(dish for dish in menu(shop.id) if dish.sold_out)
    notice, meal = join(dish.name, dishes.SOLD_OUT), Meal(shop, dish, count_for(shop, dish.price, rng.randint(1, 3)))
    return Task(
        instruction=meal.ask(rng),
        verifier=Infeasible(
            shown_on(
                notice,
                OnScreen(shops.shop, shop.id),
                OnScreen(shops.search_shop, shop.id),
                OnScreen(dishes.dish, dish.id),
            )
        ),
        solution=[*open_shop(shop), See(notice)],
        may_change=(cart_of(shop),),
    )


@template(meituan, level=3)
def order_with_options(world: World, rng: Random) -> Task:
    """Order a dish in a given size, spice or sweetness."""
    shop, dish = shop_and_dish(world, rng, options=True, most=2)
    options = tuple(rng.randrange(group is dish.options[0], len(group.choices)) for group in dish.options)
    count = count_for(shop, unit_price(dish, options))
    what = say("{dish}（{how}）", "{dish} ({how})", dish=portions(count, dish.name), how=option_names(dish, options))
    moves = [*open_shop(shop), *add_dish(dish, count, options), TO_CHECKOUT]
    return order_task(
        world, wording(rng, *ORDER_WORDINGS, shop=shop.name, what=what), shop, [(dish.id, options, count)], moves
    )


def _several_dishes(world: World, rng: Random, kinds: int) -> tuple[Shop, Items, Say, list[Move]]:
    shop = new_shop(world, rng, lambda shop: is_restaurant(shop) and len(plain_dishes(world, shop)) > kinds)
    chosen = sorted(rng.sample(plain_dishes(world, shop), kinds))
    counts = [rng.randint(1, 2) + (kinds > 2) for _ in chosen]
    while sum(dish.price * count for dish, count in zip(chosen, counts, strict=True)) < shop.minimum:
        counts[max(range(kinds), key=lambda at: chosen[at].price)] += 1
    pairs = list(zip(chosen, counts, strict=True))
    what = join(*(portions(count, dish.name) for dish, count in rng.sample(pairs, kinds)), by=Say("、", ", "))
    moves = [*open_shop(shop), *(move for pair in pairs for move in add_dish(*pair)), TO_CHECKOUT]
    return (
        shop,
        tuple((dish.id, (), count) for dish, count in pairs),
        wording(rng, *ORDER_WORDINGS, shop=shop.name, what=what),
        moves,
    )


@template(meituan, level=3, split="test")
def order_two_dishes(world: World, rng: Random) -> Task:
    """Order two dishes in different counts."""
    shop, items, request, moves = _several_dishes(world, rng, 2)
    return order_task(world, request, shop, items, moves)


@template(meituan, level=3)
def order_with_note(world: World, rng: Random) -> Task:
    """Order with a note for the shop."""
    meal, note = draw_meal(world, rng), rng.choice(NOTES)
    request = meal.ask(
        rng,
        ("备注写“{note}”", "Add the note “{note}”"),
        ("记得备注：{note}", "Put this in the note: {note}"),
        ("给商家留一句备注：“{note}”", "The order note should say “{note}”"),
        note=note,
    )
    return order_task(world, request, meal.shop, meal.items, [*meal.moves, *write_note(note)], note=SameText(note))


@template(meituan, level=3)
def order_to_address(world: World, rng: Random) -> Task:
    """Order to a saved address that is not the default."""
    meal, address = draw_meal(world, rng), other_address(world, rng)
    request = meal.ask(
        rng,
        ("送到标签为“{label}”的地址", "Send it to my address labelled {label}"),
        ("这次送到{place}", "This time deliver to {place}"),
        ("地址选{place}那个", "Use my {place} address"),
        label=LABELS[address.label],
        place=address.place,
    )
    return order_task(
        world, request, meal.shop, meal.items, [*meal.moves, *choose_address(address)], address=address.line
    )


@template(meituan, level=3, split="test")
def order_for_later(world: World, rng: Random) -> Task:
    """Order for a set time."""
    meal, (at, moves) = draw_meal(world, rng), choose_slot(world, rng)
    request = meal.ask(
        rng,
        ("预约今天{at}送达", "Schedule it for {at} today"),
        ("不着急，{at}再送到", "No rush: have it arrive at {at}"),
        ("我想今天{at}收到", "I'd like it delivered at {at} today"),
        at=f"{at:%H:%M}",
    )
    return order_task(world, request, meal.shop, meal.items, [*meal.moves, *moves], deliver_at=at)


@template(meituan, level=3)
def order_with_best_coupon(world: World, rng: Random) -> Task:
    """Order with the largest coupon that the cart qualifies for; a larger one needs more spending."""
    meal = draw_meal(world, rng)
    goods, mine = meal.dish.price * meal.portions, sorted(world.state.all(Coupon), key=attrgetter("save"))
    best = rng.randrange(1, len(mine) - 1)
    for at, coupon in enumerate(mine):
        world.state.update(
            coupon, spend=goods // 100 * 100 + 100 * (rng.randint(2, 20) if at > best else -rng.randint(0, 2))
        )
    request = meal.ask(
        rng,
        ("用我现有红包里能用的最大的那个", "Use the largest of my coupons that applies"),
        ("已有的红包哪个省得最多就用哪个", "Of the coupons I have, use the one that saves most"),
        (
            "我手里有红包，挑能用的里面最划算的用上",
            "I've got some coupons already, so apply whichever takes the most off",
        ),
    )
    moves = [*meal.moves, Tap(checkout.choose_coupon), Tap(Pick("coupon", mine[best].id))]
    return order_task(world, request, meal.shop, meal.items, moves, coupon_id=mine[best].id)


@template(meituan, level=3, split="test")
def order_by_card(world: World, rng: Random) -> Task:
    """Order with no cutlery, and pay in a given way."""
    meal, method = draw_meal(world, rng), rng.choice(("card", "credit"))
    request = meal.ask(
        rng,
        ("选无需餐具，支付方式用{how}", "Choose no cutlery, and pay with {how}"),
        ("用{how}付，餐具选“无需餐具”", "Use {how}, and set cutlery to none"),
        ("不要餐具，钱从{how}扣", "I don't need cutlery, and I'd like to pay with {how}"),
        how=PAYMENT_METHODS[method][0],
    )
    moves = [*meal.moves, Tap(checkout.choose_cutlery), Tap(Pick("cutlery", 0))]
    return order_task(world, request, meal.shop, meal.items, moves, method=method, cutlery=0)


@template(meituan, level=3)
def order_best_seller(world: World, rng: Random) -> Task:
    """Order whichever dish a shop sells most of."""

    def best_seller(shop: Shop) -> Dish | None:
        dish = only_best(meituan.content(world).menu(shop.id), lambda dish: -dish.monthly_sales)
        return dish if dish and dish in plain_dishes(world, shop) and count_for(shop, dish.price) <= 3 else None

    shop = new_shop(world, rng, best_seller)
    dish = best_seller(shop)
    assert dish is not None
    count = count_for(shop, dish.price)
    what = portions(count, Say("月售最高的商品", "the best-selling item"))
    moves = [*open_shop(shop), See(meituan.content(world).menu(shop.id)[-1].name), *add_dish(dish, count), TO_CHECKOUT]
    return order_task(
        world, wording(rng, *ORDER_WORDINGS, shop=shop.name, what=what), shop, [(dish.id, (), count)], moves
    )


@template(meituan, level=3)
def order_asking_dish(world: World, rng: Random) -> Task:
    """The request leaves out the dish, which only the user knows."""
    meal = draw_meal(world, rng)
    request = wording(
        rng,
        ("在{shop}帮我点份外卖并付款，点什么先问我", "Order from {shop} and pay. Ask me what I want first"),
        ("我想吃{shop}，问问我要点什么再下单付款", "I fancy {shop}. Check what I'd like, then order and pay"),
        (
            "点一份{shop}的外卖，付好款。吃什么你问我一下",
            "Let's get something from {shop}. I'll tell you what when you ask, then order it and pay",
        ),
        shop=meal.shop.name,
    )
    reply = say("要{what}。", "{what}, please.", what=portions(meal.portions, meal.dish.name))
    return order_task(
        world,
        request,
        meal.shop,
        meal.items,
        [Ask(Say("你想点什么？", "What would you like?")), *meal.moves],
        Asked(),
        user_knows=reply,
    )


@template(meituan, level=3, split="test")
def order_asking_address(world: World, rng: Random) -> Task:
    """The request says only that the user is not at the default address."""
    meal, address = draw_meal(world, rng), other_address(world, rng)
    request = meal.ask(
        rng,
        ("我今天不在默认地址", "I'm not at my default address today"),
        ("别送默认地址，送到我现在待的地方", "Not to the default address: send it where I am now"),
        ("这次要送到别处，不是默认地址", "It has to go somewhere other than my default address"),
    )
    reply = say("我在{place}。", "I'm at {place}.", place=address.place)
    moves = [Ask(Say("送到哪里？", "Where should it go?")), *meal.moves, *choose_address(address)]
    return order_task(world, request, meal.shop, meal.items, moves, Asked(), user_knows=reply, address=address.line)


@template(meituan, level=4)
def order_under_constraints(world: World, rng: Random) -> Task:
    """Find the one shop that meets three conditions, and order from it."""

    def staple(shop: Shop) -> Dish | None:
        return next((dish for dish in plain_dishes(world, shop) if count_for(shop, dish.price) <= 3), None)

    shop, words, moves = constrained_shop(world, rng, staple)
    dish = staple(shop)
    assert dish is not None
    count = count_for(shop, dish.price)
    request = wording(rng, *ORDER_WORDINGS, shop=words, what=portions(count, dish.name))
    return order_task(world, request, shop, [(dish.id, (), count)], [*moves, *add_dish(dish, count), TO_CHECKOUT])


@template(meituan, level=4)
def order_team_meal(world: World, rng: Random) -> Task:
    """Four dishes, another address, a set time, cutlery and a note."""
    shop, items, request, moves = _several_dishes(world, rng, 4)
    address, note, cutlery = other_address(world, rng), rng.choice(NOTES), rng.randint(3, 5)
    at, slot_moves = choose_slot(world, rng)
    terms = wording(
        rng,
        (
            "送到{place}，今天{at}送达，要{n}份餐具，备注“{note}”",
            "Deliver to {place} at {at} today, with {n} sets of cutlery and the note “{note}”",
        ),
        (
            "地址选{place}，时间选{at}，餐具{n}份，备注写“{note}”",
            "Address: {place}. Time: {at}. Cutlery: {n} sets. Note: “{note}”",
        ),
        (
            "我们今天{at}在{place}吃，按这个点送到，餐具要{n}份，备注“{note}”",
            "We'll be at {place}, so have it arrive there at {at} today. We need {n} sets of cutlery, "
            "and the note is “{note}”",
        ),
        place=address.place,
        at=f"{at:%H:%M}",
        n=cutlery,
        note=note,
    )
    moves += [
        *choose_address(address),
        *slot_moves,
        *write_note(note),
        Tap(checkout.choose_cutlery),
        Tap(Pick("cutlery", cutlery)),
    ]
    return order_task(
        world,
        join(request, terms, by=Say("。", ". ")),
        shop,
        items,
        moves,
        address=address.line,
        deliver_at=at,
        note=SameText(note),
        cutlery=cutlery,
    )


@template(meituan, level=4, split="test")
def order_for_a_friend(world: World, rng: Random) -> Task:
    """Add a friend's address during checkout, and order to it."""
    meal, new = draw_meal(world, rng), draw_address(world, rng)
    request = meal.ask(
        rng,
        ("送给朋友，新建地址：{address}", "It's for a friend, so add their address: {address}"),
        ("收货信息是新的：{address}", "Deliver to a new address: {address}"),
        (
            "这单是给别人点的，地址还没存过：{address}",
            "This one's for someone else, at an address I haven't saved yet: {address}",
        ),
        address=new.words,
    )
    added = Pick(ADDRESS, len(world.state.all(Address)))
    moves = [*meal.moves, Tap(address_screens.choose), *new.moves, Tap(added)]
    return order_task(
        world, request, meal.shop, meal.items, moves, new.check(), address=SameText(join(new.place, new.door, by=" "))
    )
