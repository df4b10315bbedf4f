"""The map, search, and what is nearby."""

from collections.abc import Sequence

from phoneworld.apps.amap.app import BLUE, PICTURE_TINT, amap, tabs
from phoneworld.apps.amap.content import MODES, details
from phoneworld.apps.amap.records import Usual
from phoneworld.apps.amap.screens import directions, spots
from phoneworld.features import Catalogue, ItemSearch, Selector, Sort
from phoneworld.features.maps import SYMBOLS, MapPage, Marker, my_place, spot
from phoneworld.features.place_search import KIND_NAMES, by_distance, find_places
from phoneworld.formats import distance, money, tenths
from phoneworld.kit import (
    Card,
    Empty,
    Glyph,
    Grid,
    Heading,
    Note,
    Page,
    Picture,
    Promotion,
    Shortcut,
    Tag,
    TitleBar,
    TopBar,
)
from phoneworld.kit.colors import ACCENT, ACCENT_INK, GREEN, GREY, ORANGE, PAPER, SLATE, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import DeepLink, Go, Swap, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Spacer, Text, Widget, Wrap
from phoneworld.world import CATEGORIES, Place, metres_between, places

NO_PLACES = Say("没有找到相关地点", "No places found")
_HINT = Say("查找地点、公交、地铁", "Search for a place")
_LANDMARKS = ("station", "airport", "sight")


@amap.screen
def home(view: View) -> Widget:
    here, usual = my_place(view.world), view.state.row(Usual)

    def commute(key: str, icon: str, name: Say) -> Widget:
        to = places(view.world)[getattr(usual, key)]
        words = Column(Text(name, 14, bold=True), Note(to.name), flex=1)
        return Row(
            Icon(icon, 22, ACCENT_INK),
            words,
            flex=1,
            gap=8,
            pad=(10, 7),
            bg=PAPER,
            radius=10,
            on_tap=Go(directions.routes, here.id, to.id),
        )

    modes = (("car", "car", BLUE), ("transit", "bus", GREEN), ("bike", "bike", "#19b5c9"), ("foot", "walk", "#7a6bf5"))
    tools = [
        Shortcut(Glyph(icon, color, 38, 19), MODES[mode], Go(directions.where_to, mode)) for mode, icon, color in modes
    ]
    tools.append(Shortcut(Glyph("taxi", ORANGE, 38, 19), Say("打车", "Taxi"), DeepLink("didi", "home")))
    pill = Row(
        Icon("magnify", 22),
        Text(_HINT, 15, GREY),
        h=44,
        gap=8,
        pad=(12, 0),
        margin=(12, 0, 12, 4),
        bg=WHITE,
        border=ACCENT,
        radius=22,
        on_tap=search.open(),
    )
    commutes = Row(
        commute("home", "home", Say("回家", "Go home")),
        commute("work", "briefcase", Say("去公司", "Go to work")),
        gap=8,
        pad=(12, 4, 12, 10),
    )
    me = Marker(spot(here), "navigation", BLUE, Say("我的位置", "You are here"))
    return MapPage(
        view,
        (*spot(here), 13),
        None,
        pill,
        Grid(view.world.shuffled(tools, "map tools"), 5),
        commutes,
        tabs.Bar(view),
        markers=[me],
        opens=spots.place,
    )


def _categories(centre: int) -> Widget:
    cells = [
        Shortcut(Glyph(*SYMBOLS[key], 36, 18), KIND_NAMES[key], Go(around, centre, key))
        for key in (*CATEGORIES, "sight")
    ]
    return Column(Grid(cells, 5), pad=(4, 6), bg=WHITE)


def PlaceCard(view: View, place: Place, centre: Place) -> Widget:
    about = details(view.world.seed, place)
    spend = say("{sum}/人", "{sum} each", sum=money(about.spend)) if about.spend else ""
    words = Column(
        Text(place.name, 15.5, bold=True),
        Row(Text(tenths(place.rating), 13, ACCENT_INK, True), Note(join(KIND_NAMES[place.category], spend)), gap=6),
        Note(join(distance(metres_between(centre, place)), place.address)),
        Wrap(*(Tag(feature, SLATE, "wash") for feature in about.features), gap=4),
        flex=1,
        gap=2,
    )
    go = Column(
        Icon("directions", 24, ACCENT_INK),
        Note(Say("路线", "Go")),
        align="center",
        on_tap=Go(directions.routes, my_place(view.world).id, place.id),
        label=say("去{it}", "Go to {it}", it=place.name),
    )
    return Card(
        Row(Picture(place.picture, PICTURE_TINT, 62, key=place.name), words, go, gap=10),
        pad=10,
        on_tap=Go(spots.place, place.id),
        label=place.name,
    )


sorting = Selector[Place](
    amap,
    "sort",
    {"near": Sort(Say("距离优先", "Nearest")), "best": Sort(Say("好评优先", "Top rated"), lambda place: -place.rating)},
)
search = ItemSearch(
    Catalogue(amap, places, row=lambda view, place: PlaceCard(view, place, my_place(view.world)), page="place"),
    hint=_HINT,
    find=find_places,
    order=lambda world, found: by_distance(found, my_place(world)),
    ideas=lambda view: [place.name for place in places(view.world) if place.category in _LANDMARKS],
    below=lambda view: [_categories(my_place(view.world).id)],
    sorting=sorting,
)


def _listing(view: View, bar: Widget, found: Sequence[Place], centre: Place) -> Widget:
    """`found` starts with the nearest to `centre`, from which the cards measure their distances."""
    ranked = sorting.apply(view, found)
    rows = Lazy(ranked, lambda place: PlaceCard(view, place, centre)) if found else Empty(NO_PLACES, "🔍")
    return Page(bar, sorting.Tabs(view), List(rows, key=sorting.chosen(view)))


@amap.screen
def results(view: View, query: str) -> Widget:
    rows = List(*search.Rows(view, query, empty=Empty(NO_PLACES, "🔍")), key=sorting.chosen(view))
    return search.Float(view, Page(search.QueryBar(query), sorting.Tabs(view), rows), rows.key)


@amap.screen
def around(view: View, centre_id: int, category: str) -> Widget:
    centre = places(view.world)[centre_id]
    found = by_distance(
        (place for place in places(view.world) if place.category == category and place != centre), centre
    )
    caption = Row(Note(say("{it}附近", "Near {it}", it=centre.name)), justify="center", bg=WHITE)
    return _listing(view, Column(TitleBar(KIND_NAMES[category]), caption), found, centre)


def _surroundings(view: View, centre: Place) -> Widget:
    nearest = by_distance(places(view.world), centre)[1:13]
    return List(
        _categories(centre.id),
        Column(Heading(Say("周边推荐", "Close by")), pad=(16, 10, 16, 4)),
        Lazy(nearest, lambda place: PlaceCard(view, place, centre)),
    )


@amap.screen
def nearby(view: View) -> Widget:
    here = my_place(view.world)
    return Page(
        TopBar(Spacer(8), Icon("map_marker", 20, ACCENT_INK), Text(here.name, 16, bold=True)),
        _surroundings(view, here),
        tabs.Bar(view),
    )


@amap.screen
def surroundings(view: View, place_id: int) -> Widget:
    centre = places(view.world)[place_id]
    return Page(TitleBar(centre.name), _surroundings(view, centre))


@amap.screen_with(interrupts=True)
def advert(view: View) -> Widget:
    return Promotion(
        "🌳",
        Say("周末去哪儿", "Where to this weekend?"),
        Say("看看身边的公园", "See the parks around you"),
        Swap(around, my_place(view.world).id, "park"),
    )
