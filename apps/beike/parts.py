"""The features and widgets that Beike's screens share."""

from collections.abc import Sequence
from typing import Any

from phoneworld.apps.beike.app import BLUE, CORAL, MIST, STEEL, beike, city
from phoneworld.apps.beike.content import SALE, WALK, Agent, Estate, Home, big_money
from phoneworld.apps.beike.records import Compared, Followed, FollowedEstate, Seen
from phoneworld.apps.beike.words import FACINGS, FINISHES, FLOORS, TENURES
from phoneworld.features import Catalogue, History, MainTabs, Marks, Tab, item_chat
from phoneworld.formats import tenths
from phoneworld.kit import DIVIDER, Avatar, Chip, Empty, IconButton, Input, Note, Picture, scaled
from phoneworld.kit.colors import GREY, INK, SLATE, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Go, Handler, Set, View
from phoneworld.ui import Column, Lazy, Row, Text, Widget, Wrap
from phoneworld.world import DISTRICTS

DELETE, FOLLOW = Say("删除", "Delete"), Say("关注", "Follow")


def to(screen: str, *args: Any) -> Handler:
    """By name, since the screens lead to each other in circles."""
    return Go(beike.screens[screen], *args)


def exact(cents: int) -> str:
    return f"¥{cents / 100:,.2f}"


def per_metre(yuan: int) -> Say:
    return say("{n}元/平", "¥{n}/m²", n=f"{yuan:,}")


def typed_price(wan: int) -> Say:
    """Prices are typed in 万 in Chinese, and in millions in English."""
    return Say(str(wan), f"{wan / 100:.2f}")


def read_price(view: View, text: str) -> int:
    return scaled(text, int(view.tr(Say("0", "2"))))


def PriceInput(view: View, key: str, name: Words, wan: int = 0) -> Input:
    def rule(text: str) -> Words | None:
        return None if 0 < read_price(view, text) <= 9999 else Say("请输入1到9999的整数", "Enter 0.01 to 99.99")

    initial = view.tr(typed_price(wan)) if wan else ""
    return Input(
        key,
        name,
        Say("如 235", "Such as 2.35"),
        initial,
        rule=rule,
        kind="number",
        limit=8,
        unit=Say("万元", "million ¥"),
    )


def AreaInput(area: float = 0) -> Input:
    def rule(text: str) -> Words | None:
        return (
            None
            if 100 <= scaled(text, 1) <= 9990
            else Say("请输入10到999，最多一位小数", "Enter 10 to 999, to one decimal")
        )

    return Input(
        "area",
        Say("面积", "Area"),
        Say("建筑面积", "Floor area"),
        f"{area:g}" if area else "",
        rule=rule,
        kind="number",
        limit=6,
        unit="m²",
    )


def Options(key: str, title: Words, names: Sequence[Words], current: int, values: Sequence[int] = ()) -> Widget:
    """A form's row of chips. An option's value is its place, unless `values` are given."""
    chips = (
        Chip(name, Set(key, value), value == current)
        for value, name in zip(values or range(len(names)), names, strict=True)
    )
    return Column(Text(title, 14, bold=True), Wrap(*chips, gap=7), gap=7, pad=(0, 5))


def Stat(value: Words, name: Words, ink: str = INK, size: float = 17) -> Widget:
    return Column(Text(value, size, ink, True), Text(name, 11, GREY), flex=1, gap=2)


def Pair(name: Words, value: Words) -> Widget:
    return Row(Text(name, 13, GREY), Text(value, 13, flex=1, lines=2), flex=1, gap=7, align="start")


def Label(words: Words, ink: str = STEEL, bg: str = MIST) -> Widget:
    return Row(Text(words, 10, ink), pad=(4, 2), bg=bg, radius=3)


def Ruled(*children: Widget | None, on_tap: Handler | None = None) -> Widget:
    return Column(Row(*children, gap=11, pad=(0, 12)), DIVIDER, pad=(16, 0), bg=WHITE, on_tap=on_tap)


def Photo(home: Home, w: float | None, h: float, room: int = 0) -> Widget:
    return Picture(
        "🛋🛏🪑"[(home.id + room) % 3],
        ("#efe6da", "#e3ebf3", "#e8eee2")[home.area % 3],
        w,
        h,
        6 if w else 0,
        key=home.id + room,
    )


def Labels(home: Home) -> Widget:
    cut = join(Say("降", "Cut"), big_money(home.cut), by=Say("", " "))
    return Wrap(
        Label(cut, CORAL, "#feeeec") if home.cut else None,
        Label(Say("近地铁", "Metro")) if home.estate.metres <= WALK else None,
        Label(TENURES[2]) if home.kind == SALE and home.tenure == 2 else Label(FINISHES[home.finish]),
        gap=4,
    )


def HomeRow(view: View, home: Home) -> Widget:
    facts = join(FACINGS[home.facing], FLOORS[home.floor], DISTRICTS[home.estate.district], by=" / ")
    unit = Note(per_metre(home.unit_price)) if home.kind == SALE else None
    price = Row(Text(home.asking, 16, CORAL, True), unit, gap=7, align="baseline")
    words = Column(
        Text(home.name, 15, bold=True, lines=2), Text(facts, 11.5, SLATE, lines=2), Labels(home), price, flex=1, gap=4
    )
    return Ruled(Photo(home, 100, 84), words, on_tap=to("listing", home.id))


def HomeRows(view: View, found: Sequence[Home]) -> Widget | Lazy:
    return (
        Lazy(found, lambda home: HomeRow(view, home))
        if found
        else Empty(Say("没有符合条件的房源", "No homes match"), "🏠")
    )


def EstateRow(view: View, own: Estate) -> Widget:
    facts = say("{it} / {year}年建成", "{it} / built {year}", it=DISTRICTS[own.district], year=own.built)
    words = Column(
        Text(own.name, 15, bold=True), Note(facts), Text(per_metre(own.price), 15, CORAL, True), flex=1, gap=4
    )
    return Ruled(Picture("🏢", "#dfe9f7", 88, 68, 6, key=own.id), words, on_tap=to("estate", own.id))


def AgentRow(view: View, own: Agent) -> Widget:
    facts = say("评分 {score} · 从业{n}年", "Rated {score} · {n} years", score=tenths(own.rating), n=own.years)
    words = Column(Text(own.name, 15, bold=True), Note(facts), flex=1, gap=3)
    ask = IconButton("message_processing", join(Say("咨询", "Message"), own.name, by=" "), to("chat", own.id), BLUE)
    return Ruled(Avatar(own.face, 42, of=own.name), words, ask, on_tap=to("agent", own.id))


homes: Catalogue[Home] = Catalogue(
    beike, lambda world: city(world).homes, row=HomeRow, page="listing", get=lambda world, id: city(world).home(id)
)
agents: Catalogue[Agent] = Catalogue(beike, lambda world: city(world).agents, row=AgentRow, page="agent")
followed = Marks(beike, table=Followed, key="home")
followed_estates = Marks(beike, "estate", table=FollowedEstate, key="estate")
compared = Marks(beike, "compared", table=Compared, key="home")
history = History(beike, of=homes, most=40, table=Seen)
chats = item_chat(
    agents,
    face=lambda agent: agent.face,
    greeting=Say("您好，想了解哪套房？", "Hello. Which home can I tell you about?"),
    reply=Say("收到，我和业主确认后回复您。", "I will check with the owner and come back to you."),
)
main_tabs = MainTabs(
    beike,
    Tab("home", Say("首页", "Home"), "home"),
    Tab("heart", Say("关注", "Following"), "following"),
    Tab("message", Say("消息", "Messages"), "inbox"),
    Tab("account", Say("我的", "Me"), "me"),
)
