"""The inbox, and the owner's own page and lists."""

from phoneworld.apps.xianyu.app import CREAM, YELLOW, address_screens, market, xianyu
from phoneworld.apps.xianyu.bargaining import messages, seller_lines
from phoneworld.apps.xianyu.browsing import seller, standing
from phoneworld.apps.xianyu.buying import BOUGHT, bought
from phoneworld.apps.xianyu.content import CREDITS
from phoneworld.apps.xianyu.offers import SALES, OfferRow, sales
from phoneworld.apps.xianyu.parts import (
    Credit,
    Face,
    Photo,
    Rows,
    followed,
    history,
    items,
    saved,
    tabs,
    waiting_offers,
)
from phoneworld.apps.xianyu.records import Offer, Sale
from phoneworld.apps.xianyu.selling import MINE, my_listings
from phoneworld.kit import Card, Figure, Heading, IconMenu, Link, Note, OwnerHeader, Page, Tabs, TitleBar
from phoneworld.kit.colors import INK, SLATE, WHITE
from phoneworld.language import Say, say
from phoneworld.phone import Go, View
from phoneworld.ui import Column, List, Row, Text, Widget

FOLLOWING = Say("关注", "Following")
favourites = saved.add_screen("favourites", Say("我的收藏", "Saved items"))
recent = history.add_screen("recent", Say("历史浏览", "History"))


@xianyu.screen
def inbox(view: View) -> Widget:
    def row(id: int) -> Widget:
        own = items.get(view, id)
        *_, (last, _mine) = seller_lines(view, own)
        words = Column(Text(own.seller.name, 14, bold=True), Text(last, 13, SLATE), Note(own.name), flex=1, gap=2)
        return Row(Face(own.seller, 44), words, Photo(own, 46), gap=10, pad=(12, 9), on_tap=messages.open(id))

    side = view.get("side", "buyers")
    if side == "buyers":
        rows = Rows(view.state.all(Offer)[::-1], lambda offer: OfferRow(view, offer))
    else:
        rows = Rows(list(messages.latest(view))[::-1], row)
    sides = Tabs("side", [("buyers", Say("买家", "Buyers")), ("sellers", Say("卖家", "Sellers"))], side)
    top = TitleBar(Say("消息", "Messages"), bg=CREAM, back=False)
    return Page(top, sides, List(rows, key=side), tabs.Bar(view), bg=WHITE)


@xianyu.screen
def me(view: View) -> Widget:
    counts = (
        Figure(str(len(saved.rows(view))), Say("收藏", "Saved"), Go(favourites)),
        Figure(str(len(history.rows(view))), Say("历史浏览", "History"), Go(recent)),
        Figure(str(len(followed.rows(view))), FOLLOWING, Go(following)),
    )
    deals = [
        ("tag", MINE, Go(my_listings)),
        ("package_variant_closed", SALES, Go(sales)),
        ("shopping", BOUGHT, Go(bought)),
        ("map_marker", Say("收货地址", "Addresses"), Go(address_screens.manage)),
    ]
    to_ship = Link(say("待发货 {n}", "To ship: {n}", n=len(view.state.all(Sale, status="paid"))), Go(sales))
    listing = List(
        Card(Row(*(Row(count, flex=1, justify="center") for count in counts))),
        Card(Heading(Say("我的交易", "My deals"), to_ship), IconMenu(deals)),
        Column(Heading(Say("待回复的出价", "Offers to answer")), pad=12),
        Rows(waiting_offers(view)[::-1], lambda offer: OfferRow(view, offer)),
    )
    return Page(OwnerHeader(view, CREDITS[2], YELLOW, INK), listing, tabs.Bar(view))


@xianyu.screen
def following(view: View) -> Widget:
    def row(id: int) -> Widget:
        who = market(view).people[id]
        words = Column(Text(who.name, 15, bold=True), Row(Credit(who)), Note(standing(who)), flex=1, gap=3)
        return Card(Row(Face(who, 48), words, followed.FollowButton(view, id), gap=10), on_tap=Go(seller, id))

    return Page(TitleBar(FOLLOWING), List(Rows(followed.subjects(view), row)))
