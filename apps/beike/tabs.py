"""The four main tabs."""

from phoneworld.apps.beike import calculators, estates, finding, listings, mapping, owning, viewings
from phoneworld.apps.beike.app import BLUE, CORAL, MIST, beike, city
from phoneworld.apps.beike.content import RENT, SALE, big_money
from phoneworld.apps.beike.filters import found
from phoneworld.apps.beike.parts import (
    AgentRow,
    EstateRow,
    HomeRows,
    Ruled,
    chats,
    followed,
    followed_estates,
    history,
    main_tabs,
)
from phoneworld.apps.beike.records import SavedSearch, Viewing
from phoneworld.apps.beike.words import KINDS
from phoneworld.kit import (
    Avatar,
    Card,
    Empty,
    Figure,
    Glyph,
    Grid,
    IconButton,
    Menu,
    Note,
    OwnerHeader,
    Page,
    PromoBanner,
    SearchPill,
    Shortcut,
    Tabs,
    TitleBar,
    TopBar,
)
from phoneworld.kit.colors import GREEN, INK, ORANGE, PAPER, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Go, Handler, View
from phoneworld.ui import Column, Icon, List, Row, Sticky, Text, Widget
from phoneworld.world import HOME_CITY

HISTORY = Say("浏览记录", "History")
MAP, MORTGAGE, TAXES = Say("地图找房", "Map"), Say("算房贷", "Mortgage"), Say("算税费", "Taxes")
visited = history.add_screen("visited", HISTORY, bg=WHITE)


@beike.screen
def home(view: View) -> Widget:
    kind = view.get("feed", SALE)
    channels: list[tuple[str, str, Words, Handler]] = [
        ("home_city", CORAL, KINDS[SALE], Go(finding.browse, SALE)),
        ("bed", GREEN, KINDS[RENT], Go(finding.browse, RENT)),
        ("map_marker_radius", BLUE, MAP, Go(mapping.map_search, SALE)),
        ("office_building", ORANGE, Say("找小区", "Estates"), Go(estates.all_estates)),
        ("chart_line", "#8a63f0", Say("查房价", "Prices"), Go(estates.market)),
    ]
    tools: list[tuple[str, Words, Handler]] = [
        ("calculator_variant_outline", MORTGAGE, Go(calculators.calculator)),
        ("receipt_text_outline", TAXES, Go(calculators.taxes)),
        ("home_analytics", Say("估价", "Value"), Go(owning.valuing)),
        ("calendar_clock_outline", Say("约看", "Viewings"), Go(viewings.viewings)),
        ("bell_outline", Say("订阅", "Searches"), Go(finding.searches)),
    ]
    cells = [
        *(Shortcut(Glyph(icon, color, 44), name, on_tap) for icon, color, name, on_tap in channels),
        *(Shortcut(Icon(icon, 26, BLUE), name, on_tap) for icon, name, on_tap in tools),
    ]
    advert = PromoBanner(
        "🏠",
        Say("你的房子值多少？", "What is your home worth?"),
        Say("免费估价，一分钟出结果", "A free estimate in a minute"),
        Go(owning.valuing),
        BLUE,
    )
    top = TopBar(
        Row(Text(HOME_CITY, 15, bold=True), pad=(10, 0)),
        SearchPill(finding.HINT, Go(finding.search), bg=PAPER, button=False),
        IconButton("map_outline", MAP, Go(mapping.map_search, SALE)),
    )
    feed = HomeRows(view, found(city(view), kind)[:30])
    rows = List(
        Column(Grid(cells, 5), pad=(6, 6)),
        advert,
        Sticky(Tabs("feed", list(enumerate(KINDS)), kind, spread=False)),
        feed,
    )
    return Page(top, rows, main_tabs.Bar(view), bg=WHITE)


@beike.screen
def following(view: View) -> Widget:
    town, tab = city(view), view.get("tab", SALE)
    if tab < len(KINDS):
        rows = [HomeRows(view, [own for own in map(town.home, followed.subjects(view)) if own.kind == tab])]
    else:
        rows = [EstateRow(view, town.estates[id]) for id in followed_estates.subjects(view)] or [
            Empty(Say("还没有关注小区", "No estates followed"))
        ]
    return Page(
        TitleBar(
            Say("我的关注", "Following"),
            IconButton("scale_balance", listings.COMPARE, Go(listings.comparison)),
            back=False,
        ),
        Tabs("tab", list(enumerate((*KINDS, Say("小区", "Estates")))), tab),
        List(*rows, key=f"following:{tab}"),
        main_tabs.Bar(view),
        bg=WHITE,
    )


@beike.screen
def inbox(view: View) -> Widget:
    town = city(view)

    def line(face: Widget, title: Words, note: Words, on_tap: Handler) -> Widget:
        return Ruled(face, Column(Text(title, 15, bold=True), Note(note, 2), flex=1, gap=3), on_tap=on_tap)

    booked = sorted(view.state.all(Viewing), key=lambda row: (row.day, row.minute))
    talks = (
        line(Avatar(town.agents[id].face, 42, of=town.agents[id].name), town.agents[id].name, row.text, chats.open(id))
        for id, row in chats.latest(view).items()
    )
    reminders = (
        line(
            Glyph("calendar_clock", BLUE, 42),
            Say("约看提醒", "Viewing"),
            join(viewings.when(row.day, row.minute), town.home(row.home).name),
            Go(viewings.viewings),
        )
        for row in booked[:2]
    )
    cuts = (
        line(
            Glyph("trending_down", CORAL, 42),
            say("降价{n}", "Price cut by {n}", n=big_money(own.cut)),
            own.name,
            Go(listings.listing, own.id),
        )
        for own in map(town.home, followed.subjects(view))
        if own.cut
    )
    agents = dict.fromkeys(town.team(town.home(row.home))[row.agent] for row in booked)
    rows = List(
        *talks,
        *reminders,
        *cuts,
        listings.Section(Say("我的经纪人", "My agents")),
        *(AgentRow(view, own) for own in agents),
    )
    return Page(TitleBar(Say("消息", "Messages"), back=False), rows, main_tabs.Bar(view), bg=WHITE)


@beike.screen
def me(view: View) -> Widget:
    figures = Row(
        Figure(str(len(followed.subjects(view))), Say("关注", "Following"), main_tabs.open("following")),
        Figure(str(len(view.state.all(Viewing))), Say("约看", "Viewings"), Go(viewings.viewings)),
        Figure(str(len(view.state.all(SavedSearch))), Say("订阅", "Searches"), Go(finding.searches)),
        Figure(str(len(history.subjects(view))), HISTORY, Go(visited)),
        justify="between",
        pad=(10, 0),
    )
    menu = Menu(
        ("home_account", owning.MY_HOMES, Go(owning.my_homes)),
        ("calendar_clock", viewings.VIEWINGS, Go(viewings.viewings)),
        ("bell", finding.SAVED, Go(finding.searches)),
        ("bank", calculators.PLANS, Go(calculators.plans)),
        ("scale_balance", listings.COMPARE, Go(listings.comparison)),
        ("calculator_variant", MORTGAGE, Go(calculators.calculator)),
        ("receipt_text", TAXES, Go(calculators.taxes)),
        ("home_analytics", owning.VALUE, Go(owning.valuing)),
    )
    return Page(OwnerHeader(view, HOME_CITY, MIST, INK), List(Card(figures), menu), main_tabs.Bar(view))
