"""Takeaway's offers: the flash sale, a category's featured shop, and a shop's discounts and how to reach them."""

from collections.abc import Sequence
from operator import attrgetter

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.billing import bill_for, items_of
from phoneworld.apps.meituan.content.model import Dish, Shop
from phoneworld.apps.meituan.features import shop_carts
from phoneworld.apps.meituan.parts import DishPicture, Rating, ShopPicture, monthly
from phoneworld.apps.meituan.screens import dishes, shops
from phoneworld.formats import money
from phoneworld.kit import CHEVRON, Card, Fact, Link, Note, Page, Price, Sheet, Sideways, TitleBar
from phoneworld.kit.colors import RED, SLATE
from phoneworld.language import Say, say
from phoneworld.phone import Go, View
from phoneworld.ui import Column, Lazy, List, Row, Spacer, Text, Widget

FLASH_SALE = Say("神抢手", "Flash sale")
FLASH_SHOPS = slice(20, 50)
TOP_UP = Say("凑单", "Top up")
DISHES_OFFERED = 6


def reduced(menu: Sequence[Dish]) -> list[Dish]:
    """Those on offer, with the largest saving first."""
    return sorted((dish for dish in menu if dish.old_price), key=lambda dish: dish.price - dish.old_price)


@meituan.screen
def flash_sale(view: View) -> Widget:
    def card(pair: tuple[Shop, Dish]) -> Widget:
        shop, dish = pair
        seller = Row(Text(shop.name, 13, SLATE, flex=1), CHEVRON, pad=(8, 6, 6, 0), on_tap=Go(shops.shop, shop.id))
        return Card(seller, Row(dishes.DishRow(view, dish)), pad=2, gap=0)

    everything = content(view)
    best = [(shop, dish) for shop in everything.shops[FLASH_SHOPS] for dish in reduced(everything.menu(shop.id))[:1]]
    return Page(TitleBar(FLASH_SALE), List(Lazy(best, card)))


def FeaturedShop(view: View, shop: Shop) -> Widget:
    """A shop over its best sellers, which can be put in the cart from here."""

    def cell(dish: Dish) -> Widget:
        foot = Row(Price(dish.price, 14), Spacer(), dishes.BuyButton(view, dish), h=32)
        parts = (DishPicture(dish, None, 72), Text(dish.name, 12), foot)
        return Column(*parts, w=124, gap=2, on_tap=Go(dishes.dish, dish.id))

    facts = Row(Rating(shop.rating), Note(monthly(shop.monthly_sales)), gap=7)
    words = Column(Text(shop.name, 15, bold=True), facts, flex=1, gap=2)
    heading = Row(ShopPicture(shop, 40), words, gap=8, pad=5, bg="#fff8dc", radius=8, on_tap=Go(shops.shop, shop.id))
    on_sale = (dish for dish in content(view).menu(shop.id) if not dish.sold_out)
    best = sorted(on_sale, key=attrgetter("monthly_sales"), reverse=True)[:DISHES_OFFERED]
    return Card(heading, Sideways("featured", map(cell, best)), pad=(8, 8, 8, 2), gap=6)


@meituan.layer
def shop_offers(view: View, shop_id: int) -> Widget:
    shop = content(view).shops[shop_id]
    ladder = (
        say("满{spend}减{save}", "{save} off {spend}", spend=money(offer.spend), save=money(offer.save))
        for offer in shop.discounts
    )
    facts = (
        *(Fact(Say("满减", "Discount"), step) for step in ladder),
        Fact(Say("起送价", "Minimum order"), money(shop.minimum)),
        Fact(Say("配送费", "Delivery fee"), money(shop.delivery_fee)),
        Fact(Say("商家公告", "Notice"), shop.notice),
    )
    return Sheet(Say("优惠与公告", "Offers and notices"), Column(*facts, gap=14, pad=(16, 4, 16, 24)))


def _next_saving(view: View, shop: Shop) -> Say | None:
    """What the cart lacks for the shop's next discount. None if it is empty, or has the largest."""
    bill = bill_for(content(view), shop, items_of(shop_carts.lines(view, shop_id=shop.id)))
    offer = next((offer for offer in shop.discounts if offer.spend > bill.goods), None)
    if not bill.goods or offer is None:
        return None
    more, save = money(offer.spend - bill.goods), money(offer.save - bill.discount)
    return say("再买{more}，可再减{save}", "Add {more} to save {save} more", more=more, save=save)


def TopUpHint(view: View, shop: Shop) -> Widget | None:
    if (saving := _next_saving(view, shop)) is None:
        return None
    return Row(Text(saving, 11.5), Link(TOP_UP, Go(top_up, shop.id), RED), gap=6, justify="center", bg="#fff3e0")


@meituan.layer
def top_up(view: View, shop_id: int) -> Widget:
    plain = (dish for dish in content(view).menu(shop_id) if not dish.sold_out)
    rows = (
        Row(dishes.DishRow(view, dish), pad=(6, 0)) for dish in sorted(plain, key=attrgetter("price"))[:DISHES_OFFERED]
    )
    saving = _next_saving(view, content(view).shops[shop_id]) or Say("已享最大优惠", "No further discount")
    return Sheet(TOP_UP, Row(Text(saving, 13, RED), pad=(16, 2)), *rows, h=500)
