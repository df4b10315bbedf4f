"""The owner's coupons, and the centre that gives out more."""

from datetime import timedelta

from phoneworld.apps.meituan.app import meituan
from phoneworld.apps.meituan.records import Coupon
from phoneworld.apps.meituan.screens import takeaway
from phoneworld.features import Coupons
from phoneworld.formats import money, short_date
from phoneworld.kit import ActionBar, Button, Empty, Note, Page, Price, Tabs, TextAction, TitleBar
from phoneworld.kit.colors import GREY, INK, LINE, RED, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import Do, Go, Handler, View, World
from phoneworld.ui import Column, Emoji, Lazy, List, Row, Text, Widget

FIRST_OFFER_ID = 100
OFFER_TITLES = (
    Say("早餐暖心券", "Breakfast Boost"),
    Say("午餐工作券", "Work Lunch"),
    Say("下午茶券", "Tea Time"),
    Say("晚餐欢聚券", "Dinner Party"),
    Say("新店尝鲜券", "New Shops"),
    Say("雨天关怀券", "Rainy Day"),
    Say("大额满减券", "Big Order"),
    Say("轻食活力券", "Light Bites"),
)


def offers(world: World) -> list[Coupon]:
    rng = world.random("coupon offers")
    pairs = zip(rng.sample(OFFER_TITLES, len(OFFER_TITLES)), rng.sample(range(2, 16), len(OFFER_TITLES)), strict=True)
    expires = world.start.date() + timedelta(days=30)
    return [
        Coupon(id=id, title=world.tr(title), save=save * 100, spend=(save + rng.randint(2, 4)) * 500, expires=expires)
        for id, (title, save) in enumerate(pairs, FIRST_OFFER_ID)
    ]


held = Coupons(meituan, Coupon, make=lambda world, id: offers(world)[id - FIRST_OFFER_ID])


def condition(coupon: Coupon) -> Say:
    return say("满{sum}可用", "Spend {sum}", sum=money(coupon.spend))


def CouponCard(coupon: Coupon, trailing: Widget, on_tap: Handler | None = None, live: bool = True) -> Widget:
    ink = RED if live else GREY
    value = Column(Price(coupon.save, 26, ink), Text(condition(coupon), 10.5, ink), w=88, align="center")
    words = Column(
        Text(coupon.title, 15, INK if live else GREY, True),
        Note(say("{day}到期", "Expires {day}", day=short_date(coupon.expires))),
        flex=1,
        gap=3,
    )
    flags = () if live else ("disabled",)
    return Row(
        value,
        words,
        trailing,
        h=76,
        gap=6,
        pad=(0, 0, 12, 0),
        margin=(10, 4),
        bg="#fff1ef" if live else LINE,
        radius=10,
        on_tap=on_tap,
        label=coupon.title if on_tap else None,
        flags=flags,
    )


@meituan.screen
def my_coupons(view: View) -> Widget:
    used = view.get("used", False)
    trailing = Note(Say("已使用", "Used")) if used else Button(Say("去使用", "Use"), Go(takeaway.takeaway), "hot", h=28)
    cards = [CouponCard(coupon, trailing, live=not used) for coupon in held.rows(view, used=used)]
    tabs = Tabs("used", ((False, Say("可使用", "Available")), (True, Say("已使用", "Used"))), used)
    more = ActionBar(Button(Say("去领券中心", "Get more coupons"), Go(coupon_centre), "outline", flex=1))
    return Page(
        TitleBar(Say("红包卡券", "My coupons")),
        tabs,
        List(*cards or [Empty(Say("暂无红包", "No coupons"), "🧧")]),
        more,
        bg=WHITE,
    )


@meituan.screen_with(dark=True)
def coupon_centre(view: View) -> Widget:
    def card(offer: Coupon) -> Widget:
        free = held.row(view, offer.id) is None
        word = Say("领取", "Claim") if free else Say("已领取", "Claimed")
        return CouponCard(
            offer,
            Button(word, Do(held.claim, offer.id), "hot", h=28, enabled=free, label=join(word, offer.title, by=" ")),
        )

    slogan = Column(
        Text(Say("天天领红包", "Coupons every day"), 24, WHITE, True),
        Text(Say("外卖下单直接抵扣", "Money off any takeaway"), 13, "#ffe9b8"),
        flex=1,
    )
    banner = Row(slogan, Emoji("🧧", 70), pad=(20, 4, 24, 18), margin=(0, 0, 0, 6), bg=RED)
    mine = TextAction(Say("我的", "Mine"), Go(my_coupons), WHITE)
    return Page(
        TitleBar(Say("领券中心", "Coupon centre"), mine, bg=RED, ink=WHITE),
        List(banner, Lazy(offers(view.world), card)),
        bg=WHITE,
    )
