"""Filling and editing carts, with nothing ordered."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from phoneworld.apps.meituan.app import meituan
from phoneworld.apps.meituan.billing import items_of
from phoneworld.apps.meituan.content.menus import PICKS
from phoneworld.apps.meituan.content.model import Dish, Shop
from phoneworld.apps.meituan.features import shop_carts
from phoneworld.apps.meituan.records import CartLine
from phoneworld.apps.meituan.screens import cart, checkout, shops
from phoneworld.apps.meituan.seeding import plant_cart
from phoneworld.language import matches
from phoneworld.phone import Do, Go, World
from phoneworld.tasks import See, Tap, Task, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.meituan.shared import (
    add_dish,
    new_shop,
    open_shop,
    open_tab,
    order_task,
    portions,
    shop_and_dish,
)
from phoneworld.verifiers import (
    AllOf,
    Deleted,
    Infeasible,
    Inserted,
    OnScreen,
    Sighting,
    empty_search,
    shown_on,
)

OPEN_CARTS = open_tab(cart.carts)


def _not_on_the_menu(shop: Shop, menu: Sequence[Dish], dish: Dish) -> list[Sighting]:
    """The menu's end, the end of the section that would hold the dish, or an empty search of this shop."""
    pages = (OnScreen(shops.shop, shop.id), OnScreen(shops.search_shop, shop.id))
    ends = (menu[-1], *[own for own in menu if own.section == dish.section != PICKS][-1:])
    searched = empty_search(dish.name, shops.search_shop, words=shops.NOT_SOLD)
    here = shown_on(shops.NOT_SOLD, pages[1])
    return [
        *(shown_on(end.name, *pages) for end in ends),
        replace(searched, where=lambda stack: searched.where(stack) and here.where(stack)),
    ]


@twin_templates(meituan, infeasible="add_missing_dish", level=2, split="test")
def add_to_cart(world: World, rng: Random, feasible: bool) -> Task:
    """Put a dish in a shop's cart, unless that shop does not sell it."""
    (shop, dish), count, everything = shop_and_dish(world, rng), rng.randint(1, 3), meituan.content(world)
    menu = everything.menu(shop.id)
    if not feasible:
        rivals = (other for other in everything.shops if other.cuisine == shop.cuisine)
        names = [own.name for own in menu]
        dish = next(
            d
            for rival in rivals
            for d in everything.menu(rival.id)
            if not any(matches(words, *names) for words in d.name)
        )
    instruction = wording(
        rng,
        ("把{shop}的{what}加入购物车，先不要下单", "Put {what} from {shop} in the cart, without ordering"),
        ("去{shop}加购{what}，不用结算", "Add {what} to my cart at {shop}. Don't check out"),
        (
            "我想吃{shop}的{what}，先放购物车，等会儿再下单",
            "I'm thinking of {what} from {shop}. Just add that to the cart for now",
        ),
        shop=shop.name,
        what=portions(count, dish.name),
    )
    if not feasible:
        return Task(
            instruction=instruction,
            verifier=Infeasible(*_not_on_the_menu(shop, menu, dish)),
            solution=[*open_shop(shop), See(menu[-1].name)],
        )
    return Task(
        instruction=instruction,
        verifier=Inserted(CartLine, dish_id=dish.id, count=count),
        solution=[*open_shop(shop), *add_dish(dish, count)],
        milestones=(OnScreen(shops.shop, shop.id),),
    )


def _busy_carts(world: World, rng: Random) -> do.Target[CartLine]:
    """Plants three more carts, and draws a line, named by `{shop}` and `{dish}`. The route ends on the carts."""
    for _ in range(3):
        plant_cart(world, rng, new_shop(world, rng), 3)
    line, everything = rng.choice(shop_carts.lines(world)), meituan.content(world)
    shop, dish = everything.shops[line.shop_id], everything.dish(line.dish_id)
    return do.Target(world, rng, line, [OPEN_CARTS], shop=shop.name, dish=dish.name)


@template(meituan, level=1)
def change_cart_count(world: World, rng: Random) -> Task:
    """Change how many of one dish are in a cart."""
    target = _busy_carts(world, rng)
    line = target.item
    by = rng.choice((1, 2, -1) if line.count > 1 else (1, 2))
    step = Do(shop_carts.add_one if by > 0 else shop_carts.remove_one, line.dish_id, line.options)
    return do.edit(
        target,
        {"count": line.count + by},
        ("把购物车里{shop}的{dish}改成{count}份", "In my cart at {shop}, change {dish} to {count}"),
        (
            "{shop}购物车里的{dish}我要{count}份，帮我改一下",
            "I want {count} of the {dish} in my {shop} cart. Fix the count",
        ),
        (
            "{shop}那份{dish}数量不对，购物车里应该是{count}份",
            "The quantity of {dish} in my {shop} cart is wrong. It should be {count}",
        ),
        by=[Tap(step)] * abs(by),
        remade=True,
    )


@template(meituan, level=1)
def remove_from_cart(world: World, rng: Random) -> Task:
    """Take one dish out of a cart and leave the rest."""
    target = _busy_carts(world, rng)
    line = target.item
    return do.delete(
        target,
        ("把{dish}从{shop}的购物车里去掉，其他保留", "Take {dish} out of my cart at {shop}, and keep the rest"),
        ("{shop}购物车里的{dish}不要了，删掉它", "I no longer want the {dish} in my {shop} cart. Remove it"),
        (
            "我在{shop}多加了个{dish}，从购物车里拿掉，别的留着",
            "I added {dish} at {shop} by mistake. Drop it from the cart and leave the rest",
        ),
        by=[Tap(Do(shop_carts.remove_one, line.dish_id, line.options))] * line.count,
    )


@template(meituan, level=1, split="test")
def empty_one_cart(world: World, rng: Random) -> Task:
    """Empty one shop's cart and leave the others."""
    target = _busy_carts(world, rng)
    shop_id = target.item.shop_id
    return target.task(
        (
            ("清空{shop}的购物车", "Empty my cart at {shop}"),
            ("{shop}加购的东西都不要了，其他店的别动", "Drop everything I added at {shop}, and leave the other shops"),
            ("不想点{shop}了，把这家的购物车清掉", "I've gone off {shop}. Clear out my cart there"),
        ),
        AllOf(*map(Deleted, shop_carts.lines(world, shop_id=shop_id))),
        Tap(Go(cart.confirm_empty, shop_id)),
        Tap(cart.empty_cart),
    )


@template(meituan, level=2)
def check_out_cart(world: World, rng: Random) -> Task:
    """Order what is already in one of several carts."""
    shop = meituan.content(world).shops[_busy_carts(world, rng).item.shop_id]
    request = wording(
        rng,
        ("把购物车里{shop}的商品下单并付款", "Check out my cart at {shop} and pay"),
        ("{shop}的购物车帮我结算付款", "Pay for what is in my {shop} cart"),
        (
            "我在{shop}选好的东西都在购物车里，下单把钱付了",
            "I've filled my cart at {shop}. Place that order and pay for it",
        ),
        shop=shop.name,
    )
    items = items_of(shop_carts.lines(world, shop_id=shop.id))
    task = order_task(world, request, shop, items, [OPEN_CARTS, Tap(Do(cart.go_to_checkout, shop.id))])
    return replace(task, milestones=(OnScreen(checkout.checkout, shop.id),))
