"""A home's page, its floor plan, comparing homes, and agents."""

from collections.abc import Callable

from phoneworld.apps.beike.app import BLUE, CORAL, MIST, beike, city
from phoneworld.apps.beike.content import SALE, Home, layout, size
from phoneworld.apps.beike.finance import Loan
from phoneworld.apps.beike.parts import (
    FOLLOW,
    AgentRow,
    EstateRow,
    HomeRows,
    Labels,
    Pair,
    Photo,
    Stat,
    chats,
    compared,
    exact,
    followed,
    history,
    per_metre,
    to,
)
from phoneworld.apps.beike.words import FACINGS, FINISHES, FLOORS, PRAISE, ROOMS, TENURES, WEEKENDS_ONLY
from phoneworld.formats import distance, tenths
from phoneworld.kit import (
    ActionBar,
    Avatar,
    Button,
    Card,
    Chip,
    Empty,
    Grid,
    Heading,
    IconButton,
    Link,
    MenuRow,
    Note,
    Page,
    Stars,
    TextAction,
    TitleBar,
)
from phoneworld.kit.colors import GREY, INK, ORANGE, SLATE, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Do, Go, Set, Share, View
from phoneworld.ui import At, Column, Icon, List, Row, Stack, Strip, Text, Widget
from phoneworld.world import DISTRICTS

PLAN, COMPARE = Say("户型图", "Floor plan"), Say("房源对比", "Compare homes")
WALL = "#4a4f59"
_ROOM_TINTS = ("#f6ead7", "#f3dcc0", "#e2e8ee", "#dcecf2", "#e3f0dc", "#f3dcc0", "#f3dcc0", "#f3dcc0")
_BANDS = ((2, 3, 6), (0, 7), (1, 5, 4))
"""The rooms along the back, the middle and the front of a home."""


def room_size(home: Home, room: int) -> str:
    return f"{tenths(home.rooms[room])}m²"


def FloorPlan(home: Home, h: float, sizes: bool) -> Widget:
    """Drawn to scale: each room's share of the picture is its share of the floor."""
    areas, mirrored = home.rooms, home.area % 2

    def room(id: int, band: int) -> Widget:
        name = Text(ROOMS[id], 10.5 if sizes else 9, INK, sizes, lines=2, align="center")
        floor = Column(
            name,
            Text(room_size(home, id), 11, SLATE) if sizes else None,
            bg=_ROOM_TINTS[id],
            align="center",
            justify="center",
        )
        window = At(Row(w=26, h=4, bg="#8fc3ee"), 0.5, band / 2) if band != 1 else None
        door = At(Row(w=16, h=3, bg="#b98a55"), 0.15, 1 - band / 2) if band != 1 else None
        return Stack(Row(h=heights[band]), floor, window, door, flex=areas[id])

    bands = [[id for id in band if id < len(areas)][:: -1 if mirrored else 1] for band in _BANDS]
    heights = [round(h * sum(areas[id] for id in band) / sum(areas)) for band in bands]
    rows = (Row(*(room(id, n) for id in band), gap=3) for n, band in enumerate(bands))
    return Column(*rows, gap=3, pad=5, bg=WALL)


def Facts(home: Home) -> list[tuple[Words, Words]]:
    own = home.estate
    selling: list[tuple[Words, Words]] = [
        (Say("单价", "Per m²"), per_metre(home.unit_price)),
        (Say("年限", "Held"), TENURES[home.tenure]),
    ]
    return [
        *(
            selling
            if home.kind == SALE
            else [(Say("押金", "Deposit"), f"¥{home.price}"), (Say("付款", "Paid"), Say("季付", "Quarterly"))]
        ),
        (Say("朝向", "Facing"), FACINGS[home.facing]),
        (Say("楼层", "Floor"), join(FLOORS[home.floor], str(own.storeys), by="/")),
        (Say("装修", "Finish"), FINISHES[home.finish]),
        (Say("电梯", "Lift"), Say("有", "Yes") if own.lift else Say("无", "No")),
        (Say("年代", "Built"), str(own.built)),
        (Say("挂牌", "Listed"), say("{n}天前", "{n}d ago", n=home.days)),
    ]


@beike.screen_with(on_open=history.visit)
def listing(view: View, id: int) -> Widget:
    town = city(view)
    home, shot = town.home(id), view.get("shot", 0)
    own, team, selling = home.estate, town.team(home), home.kind == SALE
    shots = (
        Chip(name, Set("shot", n), n == shot, h=26)
        for n, name in enumerate((Say("图1", "Photo 1"), Say("图2", "Photo 2"), Say("图3", "Photo 3")))
    )
    gallery = Stack(
        Photo(home, None, 190, shot), At(Row(*shots, Chip(PLAN, Go(floor_plan, id), h=26), gap=5), 0.5, 1, dy=-8)
    )
    figures = Row(
        Stat(home.asking, Say("售价", "Price") if selling else Say("租金", "Rent"), CORAL, 18),
        Stat(layout(home.beds), Say("房型", "Layout"), CORAL, 18),
        Stat(size(home.area), Say("建筑面积", "Floor area"), CORAL, 18),
    )
    station = say("距{it}{far}", "{far} from {it}", it=town.stations[own.station].name, far=distance(own.metres))
    summary = Card(
        Text(home.name, 19, bold=True, lines=2),
        Note(join(DISTRICTS[own.district], home.pitch), 2),
        Labels(home),
        figures,
        Grid([Pair(*fact) for fact in Facts(home)], 2, 7),
        Row(Icon("subway_variant", 15, BLUE), Text(station, 13), gap=5),
        Row(Icon("clock_outline", 15, ORANGE), Text(WEEKENDS_ONLY, 13, ORANGE), gap=5) if home.weekends_only else None,
        pad=16,
    )
    monthly = say("月供约{n}", "about {n} a month", n=f"¥{Loan(home.price).month(1).payment // 100:,}")
    budget = Card(
        MenuRow(Say("房贷计算", "Mortgage"), to("calculator", home.price), monthly),
        MenuRow(Say("税费计算", "Taxes and fees"), to("taxes", home.price, home.area, home.tenure)),
        pad=(16, 0),
        gap=0,
    )
    plan = Card(
        Heading(PLAN, Link(Say("房间尺寸", "Room sizes"), Go(floor_plan, id))),
        FloorPlan(home, 170, False),
        pad=16,
        on_tap=Go(floor_plan, id),
    )
    others = [other for other in town.homes_in(own.id, home.kind) if other.id != id]
    on = followed.has(view, id)
    follow = Column(
        Icon("heart" if on else "heart_outline", 22, CORAL if on else INK),
        Text(Say("已关注", "Following") if on else FOLLOW, 10),
        w=56,
        align="center",
        on_tap=Do(followed.toggle, id),
    )
    compare = TextAction(
        Say("已加对比", "Comparing") if compared.has(view, id) else Say("+对比", "+ Compare"), Do(compared.toggle, id)
    )
    return Page(
        TitleBar(
            "",
            compare,
            IconButton("scale_balance", COMPARE, Go(comparison)),
            IconButton("share_variant_outline", Say("分享", "Share"), Share(view.tr(home.name), Go(listing, id))),
        ),
        List(
            gallery,
            summary,
            budget if selling else None,
            plan,
            Section(Say("所在小区", "Estate")),
            EstateRow(view, own),
            Section(Say("经纪人", "Agents")),
            *(AgentRow(view, each) for each in team),
            Section(Say("同小区房源", "Also in this estate")),
            HomeRows(view, others),
        ),
        ActionBar(
            follow,
            Button(Say("在线问", "Ask agent"), chats.open(team[0].id), "outline", flex=1),
            Button(Say("预约看房", "Book viewing"), to("book", id), flex=1),
        ),
    )


def Section(title: Words) -> Widget:
    return Column(Heading(title), pad=(16, 12, 16, 0), bg=WHITE)


@beike.screen
def floor_plan(view: View, id: int) -> Widget:
    home = city(view).home(id)
    inside = f"{tenths(sum(home.rooms))}m²"
    figures = Row(
        Stat(size(home.area), Say("建筑面积", "Floor area")),
        Stat(inside, Say("套内面积", "Inside area")),
        Stat(FACINGS[home.facing], Say("朝向", "Facing"), size=15),
    )
    note = Note(
        Say(
            "按比例绘制。蓝色为窗，棕色为门。套内面积不含墙体和公摊。",
            "Drawn to scale, with windows in blue and doors in brown. The inside area leaves out walls and shared "
            "halls.",
        ),
        3,
    )
    return Page(
        TitleBar(PLAN),
        List(
            Column(Text(home.name, 17, bold=True, lines=2), FloorPlan(home, 420, True), figures, note, gap=14, pad=12)
        ),
        bg=WHITE,
    )


@beike.screen
def comparison(view: View) -> Widget:
    town = city(view)
    homes = [town.home(id) for id in compared.subjects(view)]
    lines: list[tuple[Words, Callable[[Home], Words]]] = [
        (Say("价格", "Price"), lambda home: home.asking),
        (Say("单价", "Per m²"), lambda home: per_metre(home.unit_price) if home.kind == SALE else "--"),
        (Say("区域", "District"), lambda home: DISTRICTS[home.estate.district]),
        (Say("朝向", "Facing"), lambda home: FACINGS[home.facing]),
        (Say("楼层", "Floor"), lambda home: FLOORS[home.floor]),
        (Say("装修", "Finish"), lambda home: FINISHES[home.finish]),
        (Say("年代", "Built"), lambda home: str(home.estate.built)),
        (Say("距地铁", "Metro"), lambda home: distance(home.estate.metres)),
        (Say("物业费/平", "Fee/m²"), lambda home: exact(home.estate.fee)),
    ]

    def cells(texts: list[Words], ink: str) -> list[Widget]:
        return [
            Row(Text(text, 13, ink), h=44, pad=(10, 0), bg=WHITE if n % 2 else MIST) for n, text in enumerate(texts)
        ]

    def column(home: Home) -> Widget:
        head = Column(
            Photo(home, 116, 76),
            Text(home.name, 13, bold=True, lines=3),
            h=150,
            gap=5,
            pad=(10, 4),
            on_tap=Go(listing, home.id),
        )
        remove = TextAction(Say("移出对比", "Remove"), Do(compared.remove, home.id), BLUE)
        return Column(head, *cells([value(home) for _, value in lines], INK), remove, w=138)

    names = Column(Row(h=150), *cells([name for name, _ in lines], GREY), w=84)
    table = Row(names, Strip(Row(*map(column, homes), align="start"), "columns", flex=1), align="start")
    empty = Empty(Say("在房源页点“+对比”", "Tap “+ Compare” on a home"))
    return Page(TitleBar(COMPARE), List(table if homes else empty), bg=WHITE)


@beike.screen
def agent(view: View, id: int) -> Widget:
    town = city(view)
    own, district = town.agents[id], id // 3
    shop = say("{it}门店", "{it} branch", it=DISTRICTS[district])
    head = Row(Avatar(own.face, 60, of=own.name), Column(Text(own.name, 20, bold=True), Note(shop), gap=4), gap=12)
    figures = Row(
        Stat(tenths(own.rating), Say("评分", "Rating")),
        Stat(str(own.years), Say("从业年限", "Years")),
        Stat(str(own.deals), Say("历史成交", "Deals closed")),
    )
    reviews = (Column(Stars(5), Text(PRAISE[(id + n) % len(PRAISE)], 13, SLATE, lines=2), gap=3) for n in range(2))
    homes = [home for home in town.homes if home.estate.district == district and town.team(home)[0] == own]
    return Page(
        TitleBar(Say("经纪人", "Agent")),
        List(
            Card(head, figures, pad=16),
            Card(Heading(Say("客户评价", "Reviews")), *reviews, pad=16),
            Section(Say("维护房源", "Looks after")),
            HomeRows(view, homes),
        ),
        ActionBar(Button(Say("在线问", "Ask agent"), chats.open(id), flex=1)),
    )
