"""A dish: its row on a menu, its own page, and the dialog for its options."""

from functools import lru_cache

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.billing import option_names, unit_price
from phoneworld.apps.meituan.content.model import Dish, OptionGroup
from phoneworld.apps.meituan.features import shop_carts
from phoneworld.apps.meituan.parts import DishPicture, FavouriteStar
from phoneworld.apps.meituan.records import Options
from phoneworld.apps.meituan.screens import cart, takeaway
from phoneworld.formats import money
from phoneworld.kit import (
    Badged,
    Button,
    Card,
    Chips,
    Fact,
    Heading,
    IconButton,
    Layer,
    Note,
    Page,
    Price,
    Stepper,
    TitleBar,
)
from phoneworld.kit.colors import GREY, INK, PAPER, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import IGNORE, Back, Context, Do, Go, View
from phoneworld.ui import Column, List, Row, Spacer, Text, Tile, Widget

SOLD_OUT = Say("已售罄", "Sold out")


def _popularity(dish: Dish) -> Say:
    return Say(f"月售{dish.monthly_sales}  好评{dish.liked}%", f"{dish.monthly_sales} sold  {dish.liked}% liked")


def _buy(dish: Dish, count: int) -> Widget:
    if dish.sold_out:
        return Row(
            Text(SOLD_OUT, 12, GREY), pad=(4, 7), role="button", flags=("disabled",), label=join(dish.name, SOLD_OUT)
        )
    if not dish.options:
        return shop_carts.Stepper(count, dish.name, dish.id, ())
    label = say("选规格：{dish}", "Options: {dish}", dish=dish.name)
    return Row(
        Badged(Button(Say("选规格", "Options"), Go(choose_options, dish.id), h=24, label=label), count), pad=(4, 3)
    )


def BuyButton(view: View, item: Dish) -> Widget:
    return _buy(item, shop_carts.count(view, dish_id=item.id))


def DishRow(view: View, item: Dish) -> Widget:
    return _dish_row(item, shop_carts.count(view, dish_id=item.id))


@lru_cache(maxsize=256)
def _dish_row(item: Dish, count: int) -> Widget:
    price = Row(Price(item.price, was=item.old_price), Spacer(), _buy(item, count))
    words = Column(
        Text(item.name, 14.5, GREY if item.sold_out else INK, True, 2),
        Note(item.blurb),
        Note(_popularity(item)),
        price,
        flex=1,
        gap=1,
    )
    return Row(
        DishPicture(item, 84),
        words,
        flex=1,
        gap=8,
        pad=(8, 8, 6, 8),
        align="start",
        on_tap=Go(dish, item.id),
    )


@meituan.screen
def dish(view: View, dish_id: int) -> Widget:
    item = content(view).dish(dish_id)
    shop = content(view).shops[item.shop_id]
    price = Row(Price(item.price, 24, was=item.old_price), Spacer(), BuyButton(view, item))
    choices = (Fact(group.name, join(*(choice.name for choice in group.choices), by=" / ")) for group in item.options)
    return Page(
        TitleBar(Say("商品详情", "Details"), FavouriteStar(view, "dish", dish_id)),
        List(
            DishPicture(item, None, 230, 0),
            Card(Text(item.name, 19, bold=True, lines=2), Note(_popularity(item)), price),
            Card(
                Heading(Say("商品描述", "About"), size=15),
                Fact(Say("分类", "Section"), item.section),
                Fact(Say("特色", "Style"), item.blurb),
                *choices,
            ),
            takeaway.ShopRow(shop),
        ),
        cart.ShopCartBar(view, shop),
    )


def option_key(group: int) -> str:
    return f"option {group}"


def _chosen(view: View, item: Dish) -> Options:
    return tuple(view.get(option_key(group), 0) for group in range(len(item.options)))


def add_chosen(ctx: Context) -> None:
    item = content(ctx).dish(ctx.entry.args[0])
    shop_carts.add_one(ctx, item.id, _chosen(ctx, item))


@meituan.layer
def choose_options(view: View, dish_id: int) -> Widget:
    item = content(view).dish(dish_id)
    options = _chosen(view, item)

    def chips(at: int, group: OptionGroup) -> Widget:
        names = (
            join(choice.name, f"+{money(choice.surcharge)}" if choice.surcharge else "", by=" ")
            for choice in group.choices
        )
        return Chips(option_key(at), list(enumerate(names)), options[at], group.name)

    if line := shop_carts.line(view, dish_id, options):
        action = Stepper(line.count, Do(shop_carts.remove_one, dish_id, options), Do(add_chosen), item.name)
    else:
        action = Button(Say("+ 加入购物车", "+ Add to cart"), Do(add_chosen), h=32)
    card = Column(
        Column(
            Text(item.name, 18, bold=True, lines=2),
            *(chips(*pair) for pair in enumerate(item.options)),
            gap=14,
            pad=(16, 16, 16, 30),
        ),
        Row(Note(Say("已选规格：", "Chosen: ")), Text(option_names(item, options), 12), pad=(16, 8), bg=PAPER),
        Row(Price(unit_price(item, options), 22, INK), Spacer(), action, h=58, pad=(16, 0)),
        w=332,
        bg=WHITE,
        radius=14,
        on_tap=IGNORE,
    )
    close = IconButton("close_circle_outline", Say("关闭", "Close"), Back(), WHITE, 38)
    return Layer(Tile(Column(card, close, gap=14, align="center")), 0.5, 0.55)
