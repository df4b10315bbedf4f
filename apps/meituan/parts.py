"""The pieces that several of Meituan's screens show."""

from functools import lru_cache

from phoneworld.apps.meituan.content.model import Deal, Dish, Hotel, Shop
from phoneworld.apps.meituan.content.sights import Sight
from phoneworld.apps.meituan.features import favourites
from phoneworld.apps.meituan.records import Kind
from phoneworld.formats import amount, distance, money, tenths
from phoneworld.kit import Note, Picture, Tag
from phoneworld.kit.colors import INK, ORANGE, RED, SLATE
from phoneworld.language import Say, Words
from phoneworld.phone import View
from phoneworld.ui import Column, Radius, Row, Spacer, Text, Widget, Wrap


def DishPicture(
    dish: Dish, w: float | None, h: float | None = None, radius: Radius = 8, headline: Words = ""
) -> Widget:
    return Picture(dish.picture, dish.tint, w, h, radius, name=dish.name, headline=headline)


def ShopPicture(shop: Shop, side: float) -> Widget:
    return Picture(shop.picture, shop.tint, side, key=shop.brand, banner=shop.brand)


def DealPicture(
    deal: Deal, w: float | None, h: float | None = None, radius: Radius = 8, advertised: bool = False
) -> Widget:
    """One that is `advertised` has its title and price on it."""
    headline, price = (deal.title, deal.price) if advertised else ("", None)
    return Picture(deal.picture, deal.tint, w, h, radius, name=deal.title, key=deal.id, headline=headline, price=price)


def HotelPicture(hotel: Hotel, w: float | None, h: float | None = None, radius: Radius = 8) -> Widget:
    return Picture(hotel.picture, hotel.tint, w, h, radius, key=hotel.name)


def SightPicture(sight: Sight, w: float | None, h: float | None = None, radius: Radius = 8) -> Widget:
    return Picture(sight.picture, sight.tint, w, h, radius, key=sight.name)


def Rating(value: int, size: float = 13) -> Widget:
    return Text(Say(f"{tenths(value)}分", f"{tenths(value)}★"), size, ORANGE, True)


def monthly(sales: int) -> Say:
    return Say(f"月售{sales}", f"{sales} sold")


def minutes(count: int) -> Say:
    return Say(f"{count}分钟", f"{count} min")


def terms(shop: Shop) -> Say:
    least, fee = money(shop.minimum), money(shop.delivery_fee)
    if shop.delivery_fee:
        return Say(f"起送{least}  配送{fee}", f"Min {least}  Fee {fee}")
    return Say(f"起送{least}  免配送费", f"Min {least}  No fee")


def Offers(shop: Shop) -> list[Widget]:
    pairs = [(amount(offer.spend), amount(offer.save)) for offer in shop.discounts]
    return [Tag(Say(f"{spend}减{save}", f"¥{save} off ¥{spend}")) for spend, save in pairs]


@lru_cache(maxsize=256)
def ShopFacts(shop: Shop, picture: float = 82) -> Widget:
    each = Say(f"人均{money(shop.per_person)}", f"{money(shop.per_person)} each")
    lines = Column(
        Text(shop.name, 15, INK, True),
        Row(Rating(shop.rating), Note(monthly(shop.monthly_sales), 1, SLATE), Note(each, 1, SLATE), gap=7),
        Row(Note(terms(shop)), Spacer(), Note(minutes(shop.minutes), 1, SLATE), Note(distance(shop.distance_m)), gap=5),
        Wrap(*Offers(shop), *(Tag(tag, ORANGE, "wash") for tag in shop.tags), gap=4, h=17, margin=(0, 3, 0, 0)),
        flex=1,
        gap=2,
    )
    return Row(ShopPicture(shop, picture), lines, gap=9, align="start")


def FavouriteStar(view: View, kind: Kind, item_id: int) -> Widget:
    label = Say("已收藏", "Saved") if favourites[kind].has(view, item_id) else Say("收藏", "Save")
    return favourites[kind].Icon(view, item_id, label=label)


def Discount(price: int, list_price: int) -> Widget:
    off = 100 - round(price * 100 / list_price)
    return Tag(Say(f"{tenths(100 - off)}折", f"-{off}%"), RED, "wash")
