"""Hotels: the list, the dates of a stay, rooms and booking. A stay is its first day's ordinal and its nights."""

from datetime import date, timedelta

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.browsing import in_order
from phoneworld.apps.meituan.content.model import Hotel, Room
from phoneworld.apps.meituan.features import histories
from phoneworld.apps.meituan.parts import FavouriteStar, HotelPicture
from phoneworld.apps.meituan.screens import purchases, search
from phoneworld.features import Filter, Selector, Sort
from phoneworld.formats import counted, distance, money, short_date, tenths
from phoneworld.kit import (
    CHEVRON,
    BackButton,
    Button,
    Card,
    FilterBar,
    FormRow,
    Group,
    Input,
    MobileInput,
    Month,
    Note,
    Page,
    Picture,
    Price,
    SearchPill,
    Sheet,
    Stars,
    Tag,
    TitleBar,
    TopBar,
    TotalBar,
    months_of,
    submitted,
)
from phoneworld.kit.colors import GREEN, GREY, PAPER, SLATE, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, Pick, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Spacer, Text, Widget, Wrap

HOTEL_BLUE = "#1677ff"
BOOKABLE_DAYS = 45
Stay = tuple[int, int]


def _with_stars(stars: int) -> Filter[Hotel]:
    return Filter(Say(f"{stars}星级", f"{stars}-star"), lambda hotel: hotel.stars == stars)


star_filter = Selector[Hotel](
    meituan,
    "stars",
    {0: Filter(Say("不限星级", "Any stars")), **{stars: _with_stars(stars) for stars in range(2, 6)}},
    sheet="filter_hotels",
    title=Say("星级", "Stars"),
)
sorting = Selector[Hotel](
    meituan,
    "sort",
    {
        "id": Sort(Say("智能排序", "Best match")),
        "price": Sort(Say("低价优先", "Cheapest"), lambda hotel: hotel.price),
        "-rating": Sort(Say("好评优先", "Top rated"), lambda hotel: -hotel.rating),
        "distance_m": Sort(Say("距离优先", "Nearest"), lambda hotel: hotel.distance_m),
    },
    sheet="sort_hotels",
)


def stay_words(first: date, nights: int) -> Say:
    days = {"first": short_date(first), "last": short_date(first + timedelta(days=nights))}
    return say("{first} – {last} 共{n}晚", "{first} – {last}, " + counted(nights, "night"), n=nights, **days)


def _stay(view: View) -> Stay:
    """The dates last chosen on this screen or one under it."""
    chosen = (entry.values["stay"] for entry in reversed(view.desk.stack) if "stay" in entry.values)
    stay: Stay = next(chosen, (view.now.toordinal(), 1))
    return stay


def _StayButton(view: View) -> Widget:
    first, nights = _stay(view)
    words = Text(stay_words(date.fromordinal(first), nights), 14.5, HOTEL_BLUE, True, flex=1)
    return Row(
        Icon("calendar_month", 18, HOTEL_BLUE),
        words,
        CHEVRON,
        h=40,
        gap=6,
        pad=(12, 0),
        margin=(8, 4),
        bg="#eef5ff",
        radius=10,
        on_tap=Go(choose_dates),
    )


def HotelRow(item: Hotel) -> Widget:
    reviews = Say(f"{item.review_count}条评价", f"{item.review_count} reviews")
    words = Column(
        Text(item.name, 15, bold=True),
        Row(Tag(tenths(item.rating), HOTEL_BLUE, "solid"), Note(reviews), Stars(item.stars, 11), gap=6),
        Note(join(item.district, distance(item.distance_m))),
        Wrap(*(Tag(amenity, HOTEL_BLUE) for amenity in item.amenities), gap=4, h=17),
        Row(Spacer(), Price(item.price, 19), Note(Say("起", "+")), align="baseline"),
        flex=1,
        gap=3,
    )
    return Card(Row(HotelPicture(item, 92, 114), words, gap=10), pad=9, on_tap=Go(hotel, item.id))


@meituan.screen
def hotels(view: View) -> Widget:
    sort, stars = sorting.chosen(view), star_filter.chosen(view)
    dropdowns = (sorting.Dropdown(view), star_filter.Dropdown(view))
    bar = TopBar(
        BackButton(),
        Text(Say("酒店民宿", "Hotels"), 18, bold=True),
        Spacer(8),
        SearchPill(Say("酒店名或区域", "Name or district"), search.shop_search.open(), bg=PAPER, ink=GREY),
    )
    found = in_order(content(view), "hotels", star_filter.options[stars], sorting.options[sort])
    return Page(
        bar,
        Column(_StayButton(view), FilterBar(dropdowns), bg=WHITE),
        List(Lazy(found, HotelRow), key=f"{sort}:{stars}"),
    )


def pick_day(ctx: Context, day: int) -> None:
    """The first tap is the check-in, and a later day after it the check-out."""
    if 0 < (first := ctx.get("check_in", 0)) < day:
        ctx.run(Pick("stay", (first, day - first)))
    else:
        ctx.set(check_in=day)


@meituan.layer
def choose_dates(view: View) -> Widget:
    days, check_in, (first, nights) = (
        range(view.now.toordinal(), view.now.toordinal() + BOOKABLE_DAYS),
        view.get("check_in", 0),
        _stay(view),
    )
    chosen = range(check_in, check_in + 1) if check_in else range(first, first + nights + 1)
    title = (
        Say("请选择离店日期", "Choose the check-out day")
        if check_in
        else Say("请选择入住日期", "Choose the check-in day")
    )
    return Sheet(
        title, Lazy(months_of(days), lambda month: Month(month, days, chosen, lambda day: Do(pick_day, day))), h=560
    )


def _room_tags(room: Room) -> Widget:
    breakfast = (
        Tag(Say("含早餐", "Breakfast"), GREEN, "wash")
        if room.breakfast
        else Tag(Say("无早餐", "No breakfast"), SLATE, "wash")
    )
    cancel = (
        Tag(Say("免费取消", "Free to cancel"), GREEN, "wash")
        if room.free_cancellation
        else Tag(Say("不可取消", "No refund"), SLATE, "wash")
    )
    return Row(breakfast, cancel, gap=4)


@meituan.screen_with(on_open=histories["hotel"].visit)
def hotel(view: View, hotel_id: int) -> Widget:
    item = content(view).hotels[hotel_id]

    def row(room: Room) -> Widget:
        words = Column(
            Text(room.name, 15, bold=True), Note(join(room.bed, f"{room.area}m²")), _room_tags(room), flex=1, gap=3
        )
        book = Button(
            Say("预订", "Book"),
            Go(book_room, hotel_id, room.id),
            "hot",
            h=28,
            label=say("预订{room}", "Book {room}", room=room.name),
        )
        return Card(
            Row(
                Picture("🛏️", item.tint, 62, key=room.name),
                words,
                Column(Price(room.price), book, gap=4, align="end"),
                gap=9,
            ),
            pad=10,
        )

    about = Card(
        Text(item.name, 18, bold=True, lines=2),
        Row(
            Tag(tenths(item.rating), HOTEL_BLUE, "solid"),
            Stars(item.stars),
            Note(join(item.district, distance(item.distance_m))),
            gap=6,
        ),
        Wrap(*(Tag(amenity, HOTEL_BLUE) for amenity in item.amenities), gap=5),
    )
    title = TitleBar(Say("酒店详情", "Hotel"), FavouriteStar(view, "hotel", hotel_id))
    return Page(title, List(HotelPicture(item, None, 140, 0), about, _StayButton(view), *map(row, item.rooms)))


def _guest_form(view: View) -> tuple[Input, ...]:
    return (
        Input("guest", Say("住客姓名", "Guest"), Say("需与证件一致", "As on their ID"), view.tr(view.world.owner.name)),
        MobileInput(
            "phone", Say("联系手机", "Mobile"), Say("用于接收确认短信", "For the confirmation"), view.world.owner.phone
        ),
    )


@meituan.screen
def book_room(view: View, hotel_id: int, room_id: int) -> Widget:
    item, (_, nights) = content(view).hotels[hotel_id], _stay(view)
    room = item.rooms[room_id]
    summary = Card(Text(item.name, 16, bold=True), Text(join(room.name, room.bed), 13, SLATE), _room_tags(room))
    each = Say(f"{money(room.price)} × {nights}晚", f"{money(room.price)} × {nights}")
    return Page(
        TitleBar(Say("填写订单", "Booking")),
        List(summary, _StayButton(view), Group(*(FormRow(view, field) for field in _guest_form(view)))),
        TotalBar(room.price * nights, each, Say("提交订单", "Book now"), Do(order_room, hotel_id, room_id)),
    )


def order_room(ctx: Context, hotel_id: int, room_id: int) -> None:
    if guest := submitted(ctx, _guest_form(ctx)):
        (day, nights), price = _stay(ctx), content(ctx).hotels[hotel_id].rooms[room_id].price
        purchases.ask_to_pay(
            ctx, kind="hotel", item_id=hotel_id, room_id=room_id, day=day, count=nights, total=price * nights, **guest
        )
