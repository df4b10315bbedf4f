"""Carts: one for each shop."""

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.billing import bill_for, items_of, option_names, unit_price
from phoneworld.apps.meituan.content.model import Shop
from phoneworld.apps.meituan.features import main_tabs, shop_carts
from phoneworld.apps.meituan.parts import DishPicture
from phoneworld.apps.meituan.records import CartLine
from phoneworld.apps.meituan.screens import checkout, shops, takeaway
from phoneworld.formats import money
from phoneworld.kit import (
    CHEVRON,
    Button,
    Card,
    CartBar,
    Dialog,
    Empty,
    LineItem,
    Note,
    Page,
    Price,
    Sheet,
    TitleBar,
)
from phoneworld.kit.colors import GREY
from phoneworld.language import Say, say
from phoneworld.phone import Back, Context, Do, Go, Toast, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Spacer, Text, Widget

CHECK_OUT = Say("去结算", "Check out")


def empty_cart(ctx: Context, shop_id: int) -> None:
    shop_carts.empty(ctx, shop_id=shop_id)
    ctx.close()


def _shortfall(shop: Shop, goods: int) -> Say | None:
    if not goods:
        return say("{sum}起送", "Min {sum}", sum=money(shop.minimum))
    return say("差{sum}起送", "{sum} to go", sum=money(shop.minimum - goods)) if goods < shop.minimum else None


def go_to_checkout(ctx: Context, shop_id: int) -> None:
    ctx.close()
    ctx.go(checkout.checkout, shop_id)


def ShopCartBar(view: View, shop: Shop) -> Widget:
    lines = shop_carts.lines(view, shop_id=shop.id)
    goods, count = bill_for(content(view), shop, items_of(lines)).goods, sum(line.count for line in lines)
    fee = (
        say("另需配送费{fee}", "Delivery {fee}", fee=money(shop.delivery_fee))
        if shop.delivery_fee
        else Say("免配送费", "Free delivery")
    )
    on_open = (
        Back()
        if view.entry.screen is cart_sheet
        else Go(cart_sheet, shop.id)
        if lines
        else Toast(Say("购物车是空的", "The cart is empty"))
    )
    short = _shortfall(shop, goods)
    return CartBar(count, goods, fee, on_open, short or CHECK_OUT, Do(go_to_checkout, shop.id), short is None)


def _line(view: View, line: CartLine) -> Widget:
    dish = content(view).dish(line.dish_id)
    stepper = shop_carts.Stepper(line.count, dish.name, dish.id, line.options)
    names = option_names(dish, line.options) if line.options else ""
    return LineItem(DishPicture(dish, 54), dish.name, names, unit_price(dish, line.options) * line.count, stepper)


def _EmptyButton(shop: Shop) -> Widget:
    label = say("清空{shop}的购物车", "Empty the cart of {shop}", shop=shop.name)
    return Row(
        Icon("trash_can_outline", 15, GREY),
        Note(Say("清空", "Empty")),
        gap=2,
        pad=6,
        on_tap=Go(confirm_empty, shop.id),
        label=label,
    )


@meituan.layer
def cart_sheet(view: View, shop_id: int) -> Widget:
    shop, lines = content(view).shops[shop_id], shop_carts.lines(view, shop_id=shop_id)
    rows = (Column(_line(view, line), pad=(14, 6)) for line in lines)
    tools = Row(Spacer(), _EmptyButton(shop), pad=(10, 0))
    return Sheet(
        Say("已加购商品", "In your cart"),
        tools,
        *rows,
        footer=ShopCartBar(view, shop),
        h=460 if len(lines) > 4 else None,
    )


@meituan.layer
def confirm_empty(view: View, shop_id: int) -> Widget:
    return Dialog(
        Say("清空购物车？", "Empty this cart?"),
        content(view).shops[shop_id].name,
        Say("清空", "Empty"),
        Do(empty_cart, shop_id),
    )


@meituan.screen
def carts(view: View) -> Widget:
    def one(shop_id: int) -> Widget:
        shop, lines = content(view).shops[shop_id], shop_carts.lines(view, shop_id=shop_id)
        goods = bill_for(content(view), shop, items_of(lines)).goods
        short = _shortfall(shop, goods)
        title = Row(Text(shop.name, 15, bold=True), CHEVRON, flex=1, on_tap=Go(shops.shop, shop_id))
        pay = Button(short or CHECK_OUT, Do(go_to_checkout, shop_id), h=32, enabled=short is None)
        total = Row(Spacer(), Note(Say("商品小计", "Subtotal")), Price(goods), pay, gap=6)
        return Card(Row(title, _EmptyButton(shop)), *(_line(view, line) for line in lines), total, gap=10)

    shop_ids = list(dict.fromkeys(line.shop_id for line in reversed(shop_carts.lines(view))))
    browse = Button(Say("去逛逛", "Browse shops"), Go(takeaway.takeaway), h=34)
    rows = Lazy(shop_ids, one) if shop_ids else Empty(Say("购物车空空如也", "Your cart is empty"), "🛒", browse)
    return Page(TitleBar(Say("购物车", "Cart")), List(rows), main_tabs.Bar(view))
