"""The first and last tabs."""

from phoneworld.apps.kfc import nutrition, orders, perks, stores, usuals
from phoneworld.apps.kfc.app import CHARCOAL, CHERRY, CREAM, chain, kfc
from phoneworld.apps.kfc.parts import Awning, Photo, tabs
from phoneworld.apps.kfc.records import Order, Usual, Voucher, is_valid, points_of
from phoneworld.kit import AD, Card, Figure, Heading, IconMenu, Menu, Note, OwnerHeader, Page, Price, TopBar
from phoneworld.kit.colors import WHITE
from phoneworld.language import Say, say
from phoneworld.phone import Go, View
from phoneworld.ui import Column, Emoji, List, Row, Spacer, Text, Widget

ENTRIES = (
    ("heart", usuals.TITLE, Go(usuals.usuals)),
    ("ticket_confirmation", perks.MINE, Go(perks.vouchers)),
    ("food_apple", nutrition.GUIDE, Go(nutrition.guide)),
    ("bell", nutrition.ALERTS, Go(nutrition.allergies)),
)


def _figures(view: View) -> Widget:
    held = sum(is_valid(view.world, own) for own in view.state.all(Voucher))
    return Row(
        Figure(str(points_of(view.world)), Say("积分", "Points"), Go(perks.history)),
        Figure(str(held), Say("餐券", "Vouchers"), Go(perks.vouchers)),
        Figure(str(len(view.state.all(Usual))), Say("常点", "Usuals"), Go(usuals.usuals)),
        justify="between",
        pad=(24, 0),
    )


@kfc.screen_with(dark=True)
def home(view: View) -> Widget:
    content = chain(view)
    offer = content.packs[-1]
    dish = content.dishes[offer.dish]
    pitch = Column(
        Text(perks.pack_name(view, offer), 19, WHITE, bold=True, lines=3),
        Row(Price(offer.cents, 28, CREAM)),
        Text(AD, 11, CREAM),
        flex=1,
        gap=4,
    )
    words = Column(
        Text(Say("开始点餐", "Start an order"), 21, CHERRY, bold=True),
        Note(Say("堂食 · 外带 · 预约取餐", "Dine in · Takeaway · Book ahead")),
        flex=1,
        gap=3,
    )
    waiting = [own for own in view.state.all(Order) if orders.stage_of(view.world, own) not in ("done", "cancelled")]
    return Page(
        TopBar(
            Spacer(10),
            Text(say("你好，{name}", "Hello, {name}", name=view.world.owner.name), 17, WHITE, bold=True),
            bg=CHERRY,
        ),
        List(
            Row(
                pitch,
                Photo(dish, 124, radius=62),
                gap=10,
                pad=(16, 4, 16, 16),
                bg=CHERRY,
                on_tap=Go(perks.pack, offer.id),
            ),
            Awning(),
            Card(Row(words, Emoji("🍗", 52)), pad=16, on_tap=Go(stores.stores)),
            Card(_figures(view), IconMenu(ENTRIES)),
            Column(Heading(Say("待取餐", "To pick up")), pad=(14, 8, 14, 2)) if waiting else None,
            *(orders.OrderCard(view, own) for own in waiting),
        ),
        tabs.Bar(view),
    )


@kfc.screen_with(dark=True)
def me(view: View) -> Widget:
    saved = (stores.StoreCard(view, chain(view).stores[id]) for id in stores.saved.subjects(view))
    return Page(
        OwnerHeader(view, Say("会员", "Member"), CHARCOAL),
        List(
            Card(_figures(view)),
            Menu(*ENTRIES),
            Column(Heading(Say("收藏餐厅", "Saved stores")), pad=(14, 8, 14, 2)),
            *saved,
        ),
        tabs.Bar(view),
    )
