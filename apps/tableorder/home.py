"""The first page."""

from phoneworld.apps.tableorder import ordering
from phoneworld.apps.tableorder.app import tableorder
from phoneworld.apps.tableorder.calls import WAITER, waiter
from phoneworld.apps.tableorder.club import MEMBER, membership
from phoneworld.apps.tableorder.content import RESTAURANT
from phoneworld.apps.tableorder.queueing import QUEUE, queue
from phoneworld.apps.tableorder.visits import MEALS, meals
from phoneworld.apps.wechat.mini import Authorised, MiniBar
from phoneworld.features.forms import ServiceCard
from phoneworld.kit import Button, Card, Glyph, Grid, Heading, Page, Picture, Price, Shortcut
from phoneworld.kit.colors import GREEN, ORANGE, WHITE
from phoneworld.language import Say
from phoneworld.phone import Go, View
from phoneworld.ui import Column, Emoji, Gradient, List, Row, Text, Widget


@tableorder.screen_with(dark=True)
def home(view: View) -> Widget:
    words = (
        Text(RESTAURANT, 26, WHITE, True),
        Text(Say("现炒家常菜 · 10:00-22:00", "Home cooking · 10:00-22:00"), 13, WHITE),
    )
    banner = Row(
        Column(*words, flex=1, gap=4), Emoji("🥘", 92), pad=(20, 18, 20, 26), bg=Gradient(tableorder.color, "#f79a4b")
    )
    start = Card(
        Heading(Say("堂食点餐", "Dine in"), Emoji("🥢", 30), size=19),
        Button(Say("选桌点餐", "Choose a table and order"), Go(ordering.seating)),
        pad=16,
    )
    doors = Row(
        Shortcut(Glyph("human_queue", ORANGE), QUEUE, Authorised("phone", Go(queue))),
        Shortcut(Glyph("room_service", GREEN), WAITER, Go(waiter)),
        Shortcut(Glyph("text_box", "#2f81f7"), MEALS, Go(meals)),
        Shortcut(Glyph("crown", "#c9962b"), MEMBER, Authorised("nickname", Go(membership))),
    )
    cells = [
        Column(
            Picture(dish.picture, dish.tint, 68, radius=34, name=dish.name),
            Text(dish.name, 12, lines=2, align="center"),
            Price(dish.cents, 15),
            flex=1,
            gap=4,
            align="center",
        )
        for dish in tableorder.content(view.world)[:4]
    ]
    return Page(
        MiniBar(view, tableorder.name, tableorder.color),
        List(
            banner,
            start,
            Card(doors, pad=6),
            ServiceCard(view, Say("到店服务", "Guest services")),
            Card(Heading(Say("本店招牌", "Our signatures")), Grid(cells, 4, 6)),
        ),
    )
