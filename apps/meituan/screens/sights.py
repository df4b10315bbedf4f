"""The channel for sights and their tickets: its front page and its list."""

from collections.abc import Sequence

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.content.model import Deal
from phoneworld.apps.meituan.content.sights import THEMES, Sight, sight_districts
from phoneworld.apps.meituan.parts import DealPicture, Rating, SightPicture
from phoneworld.apps.meituan.screens import deals, hotels, orders, saved, search, sight_page
from phoneworld.features import Filter, Selector, Sort
from phoneworld.formats import counted, distance
from phoneworld.kit import (
    DIVIDER,
    BackButton,
    BottomTab,
    BottomTabs,
    Card,
    Chip,
    Empty,
    FilterBar,
    Glyph,
    Grid,
    Heading,
    Link,
    Note,
    Page,
    Price,
    SearchPill,
    Shortcut,
    Sideways,
    Stars,
    Tag,
    TopBar,
    selected,
)
from phoneworld.kit.colors import ACCENT_INK, GREY, INK, ORANGE, SLATE, WHITE
from phoneworld.language import Say, join, matches, say
from phoneworld.phone import Context, Do, Go, Set, View
from phoneworld.ui import Column, Emoji, Gradient, Lazy, List, Row, Spacer, Sticky, Text, Widget

BLUE = "#1a9cff"
FILTERS_ROW = 4
CHANNEL = Say("景点门票", "Sights and tickets")
SIGHTS = Say("景点", "Sights")
_THEME_ICONS = {
    "park": ("ferris_wheel", "#ff5c7a"),
    "water": ("waves", "#12aee8"),
    "animals": ("paw", "#ff9500"),
    "nature": ("pine_tree", "#22b84c"),
    "history": ("castle", "#e8553a"),
    "museum": ("bank", "#8a4bff"),
    "view": ("city_variant", "#3f7bff"),
}


def _of_theme(key: str) -> Filter[Sight]:
    return Filter(THEMES[key], lambda sight: sight.theme == key)


def _in_district(district: Say) -> Filter[Sight]:
    return Filter(district, lambda sight: sight.district == district)


themes = Selector[Sight](
    meituan, "theme", {"": Filter(Say("全部景点", "All sights")), **{key: _of_theme(key) for key in THEMES}}
)
areas = Selector[Sight](
    meituan,
    "area",
    {"": Filter(Say("全部商圈", "All areas")), **{own.en: _in_district(own) for own in sight_districts()}},
    sheet="sight_areas",
    title=Say("商圈", "Area"),
)
sorting = Selector[Sight](
    meituan,
    "sort",
    {
        "best": Sort(Say("默认排序", "Popular")),
        "distance": Sort(Say("离我最近", "Nearest"), lambda sight: sight.distance_m),
        "rating": Sort(Say("好评优先", "Top rated"), lambda sight: -sight.rating),
    },
)


def search_words(sight: Sight) -> tuple[Say, ...]:
    """The channel's own name finds them all."""
    return sight.name, sight.district, THEMES[sight.theme], CHANNEL


def found_sights(view: View, query: str) -> list[Sight]:
    return [own for own in content(view).sights if matches(query, *search_words(own))]


def review_count(count: int) -> Say:
    return Say(f"{count}条评价", counted(count, "review"))


def SightFacts(sight: Sight, picture: float = 84) -> Widget:
    where = say("距你{far} · {area}", "{far} · {area}", far=distance(sight.distance_m), area=sight.district)
    price = Row(Note(Say("门票", "from ")), Price(sight.price), Note(Say("起", "")), align="baseline")
    words = Column(
        Text(sight.name, 15, bold=True),
        Row(Stars(round(sight.rating / 10), 11), Rating(sight.rating), Note(review_count(sight.review_count)), gap=5),
        Note(where, 1, SLATE),
        Row(Tag(THEMES[sight.theme], ORANGE, "wash"), Spacer(), price),
        flex=1,
        gap=3,
    )
    return Row(SightPicture(sight, picture), words, gap=10, align="start")


def SightRow(sight: Sight) -> Widget:
    tickets = (
        Row(Price(ticket.price, 13), Text(join(ticket.name, ticket.admits), 12, flex=1), gap=8, pad=(94, 0, 0, 0))
        for ticket in sight.tickets[:2]
    )
    return Card(SightFacts(sight), DIVIDER, *tickets, pad=9, gap=6, on_tap=Go(sight_page.sight, sight.id))


def _filters(view: View, first_theme: str) -> Widget:
    def order(key: str, name: Say | str) -> Widget:
        on = key == sorting.chosen(view)
        return Row(
            Text(name, 13, ACCENT_INK if on else INK, on), h=36, on_tap=Set(sorting.key, key), flags=selected(on)
        )

    theme = themes.chosen(view, first_theme)
    chips = [Chip(name, Set(themes.key, key), key == theme, h=26, radius=13) for key, name in themes.names]
    return FilterBar([areas.Dropdown(view), *(order(str(key), name) for key, name in sorting.names)], chips)


def _rows(view: View, first_theme: str) -> Lazy | Widget:
    found = sorting.apply(view, areas.apply(view, themes.apply(view, content(view).sights, first_theme)))
    return Lazy(found, SightRow) if found else Empty(Say("没有符合条件的景点", "No sights match"), "🔍")


def _chosen(view: View, first_theme: str) -> str:
    """The list's key. A list keeps its position by its key, and a new choice should start from its first sight."""
    return f"{themes.chosen(view, first_theme)}:{areas.chosen(view)}:{sorting.chosen(view)}"


def _bar(title: Say | None) -> Widget:
    pill = SearchPill(Say("景点/门票", "Sights, tickets"), search.shop_search.open(), ink=GREY, button=False)
    return TopBar(BackButton(WHITE), title and Text(title, 18, WHITE, True), Spacer(6), pill, bg=BLUE)


def _banner(sight: Sight) -> Widget:
    words = Column(Text(sight.name, 18, WHITE, True), Text(sight.highlights, 12, WHITE, lines=2), flex=1, gap=3)
    parts = (words, Emoji(sight.picture, 56))
    return Row(*parts, h=84, gap=8, pad=(18, 0), bg=Gradient(BLUE, "#6cc6ff"), on_tap=Go(sight_page.sight, sight.id))


def _shortcuts(view: View) -> Widget:
    entries = (
        ("image_filter_hdr", "#18b6a4", SIGHTS, Go(sight_list, "")),
        *((*_THEME_ICONS[key], name, Go(sight_list, key)) for key, name in THEMES.items()),
        ("ticket_percent", "#ff6a1a", Say("门票团购", "Deals"), Go(deals.deals, "sights")),
        ("office_building", BLUE, Say("订酒店", "Hotels"), Go(hotels.hotels)),
    )
    cells = [Shortcut(Glyph(icon, color, 34, 17), name, go) for icon, color, name, go in entries]
    return Column(Grid(view.world.shuffled(cells, "sight themes"), 5), pad=(4, 8, 4, 4), bg=WHITE)


def _bargains(offers: Sequence[Deal]) -> Widget:
    def cell(deal: Deal) -> Widget:
        words = Column(Text(deal.title, 12, lines=2), Price(deal.price, 14, was=deal.list_price), flex=1)
        return Row(DealPicture(deal, 54), words, flex=1, gap=6, on_tap=Go(deals.deal, deal.id))

    heading = Heading(Say("特价团", "Bargains"), Link(Say("全部", "All"), Go(deals.deals, "sights")), size=15)
    return Card(heading, Row(*map(cell, offers), gap=8), pad=10, gap=4)


def _best_rated(everything: Sequence[Sight]) -> Widget:
    def cell(sight: Sight) -> Widget:
        parts = (SightPicture(sight, 104, 70), Text(sight.name, 12, bold=True), Rating(sight.rating, 11))
        return Column(*parts, w=104, gap=2, on_tap=Go(sight_page.sight, sight.id))

    best = sorting.options["rating"].apply(everything)[:6]
    return Card(Heading(Say("口碑榜", "Best loved"), size=15), Sideways("best sights", map(cell, best)), pad=10)


@meituan.screen_with(dark=True)
def sights(view: View) -> Widget:
    everything, chosen = content(view), _chosen(view, "")
    tabs = BottomTabs(
        BottomTab("home_outline", Say("首页", "Home"), Do(Context.scroll, chosen), True),
        BottomTab("star_outline", Say("收藏", "Saved"), Do(saved.open_service, "sight"), False),
        BottomTab("clipboard_text_outline", Say("订单", "Orders"), Go(orders.all_orders), False),
    )
    body = List(
        _banner(everything.sights[-1]),
        _shortcuts(view),
        _bargains([deal for deal in everything.deals if deal.category == "sights"][:2]),
        _best_rated(everything.sights),
        Sticky(_filters(view, "")),
        _rows(view, ""),
        key=chosen,
        start=(FILTERS_ROW, 0) if view.entry.values else None,
    )
    return Page(_bar(Say("门票", "Tickets")), body, tabs)


@meituan.screen_with(dark=True)
def sight_list(view: View, first_theme: str) -> Widget:
    return Page(_bar(None), _filters(view, first_theme), List(_rows(view, first_theme), key=_chosen(view, first_theme)))
