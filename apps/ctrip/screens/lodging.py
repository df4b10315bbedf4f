"""Finding a hotel, choosing its room, and booking it."""

from phoneworld.apps.ctrip.app import BLUE, ctrip, page, pickers, tabs, travellers
from phoneworld.apps.ctrip.content import AMENITIES, COMMENTS, Hotel, Room, hotel_by_id, hotels_in
from phoneworld.apps.ctrip.records import PAYEE, Stay, saved
from phoneworld.apps.ctrip.screens import orders
from phoneworld.apps.ctrip.screens.parts import Banner, ShareButton, TabTitle
from phoneworld.features import Charge, Filter, PaymentStep, Selector, Sort, Toggles
from phoneworld.features.journeys import DAY, DESTINATION, chosen_journey, day_name, today
from phoneworld.features.travellers import chosen_travellers
from phoneworld.formats import counted, distance, tenths
from phoneworld.kit import (
    CHEVRON,
    DIVIDER,
    AccentBar,
    Button,
    Card,
    Empty,
    Fact,
    FilterBar,
    Group,
    Heading,
    Link,
    Note,
    Page,
    Picture,
    Price,
    Review,
    Stepper,
    Tag,
    TotalBar,
)
from phoneworld.kit.colors import ACCENT, ACCENT_INK, GREEN, GREY, ORANGE, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Copy, Do, Go, View
from phoneworld.ui import Column, Lazy, List, Row, Spacer, Text, Widget, Wrap
from phoneworld.world import CITIES, make_person, reference, send_service_text

NIGHTS = "nights"
MOST_NIGHTS = 7


def _stars_words(stars: int) -> Say:
    return say("{n}星级", "{n}-star", n=stars)


def _with_stars(stars: int) -> Filter[Hotel]:
    return Filter(_stars_words(stars), lambda one: one.stars == stars)


def _with_amenity(key: str) -> Filter[Hotel]:
    return Filter(AMENITIES[key], lambda one: key in one.amenities)


sorting = Selector[Hotel](
    ctrip,
    "sort",
    {
        "popular": Sort(Say("欢迎度排序", "Popular"), lambda one: one.id),
        "cheap": Sort(Say("低价优先", "Cheapest"), lambda one: one.rooms[0].price),
        "best": Sort(Say("好评优先", "Top rated"), lambda one: -one.rating),
        "near": Sort(Say("距市中心最近", "Most central"), lambda one: one.metres),
    },
    sheet="choose_order",
)
star_filter = Selector[Hotel](
    ctrip,
    "stars",
    {0: Filter(Say("不限", "Any")), **{n: _with_stars(n) for n in (3, 4, 5)}},
    sheet="choose_stars",
    title=Say("星级", "Stars"),
)
amenity_filters = Toggles({key: _with_amenity(key) for key in AMENITIES}, "needs")


def nights_words(nights: int) -> Say:
    return Say(f"{nights}晚", counted(nights, "night"))


def stay_words(day: int, nights: int) -> Say:
    return join(join(day_name(day), day_name(day + nights), by=" - "), nights_words(nights))


def room_terms(room: Room) -> Say:
    return join(
        Say("含早餐", "Breakfast") if room.breakfast else Say("无早餐", "No breakfast"),
        Say("免费取消", "Free cancellation") if room.cancellable else Say("不可取消", "Non-cancellable"),
    )


def count_nights(ctx: Context, nights: int) -> None:
    if 1 <= nights <= MOST_NIGHTS:
        ctx.set(nights=nights)
    else:
        ctx.toast(say("可预订1至{n}晚", "Stay from 1 to {n} nights", n=MOST_NIGHTS))


def _dates(view: View, day: int, nights: int) -> Widget:
    return Row(
        pickers.DayRow(view, day),
        Spacer(),
        Note(Say("晚数", "Nights")),
        Stepper(nights, Do(count_nights, nights - 1), Do(count_nights, nights + 1), Say("一晚", "a night")),
        gap=4,
    )


@page
def hotel_search(view: View) -> Widget:
    _, city, day = chosen_journey(view)
    nights = view.get(NIGHTS, 1)
    banner = Banner(Say("住得好，玩得好", "Sleep well, go far"), "🏨")
    where = Row(Text(CITIES[city], 22, bold=True, flex=1), CHEVRON, h=50, on_tap=Go(pickers.city, DESTINATION, city))
    form = Card(
        where,
        DIVIDER,
        _dates(view, day, nights),
        DIVIDER,
        Button(Say("查询", "Search hotels"), Go(hotels, city, day, nights), h=46),
        pad=16,
    )
    return Page(
        AccentBar(Say("酒店", "Hotels")),
        List(banner, form, *(HotelCard(hotel, day, nights) for hotel in hotels_in(view.world, city)[:2])),
    )


def _score(one: Hotel) -> Widget:
    badge = Row(Text(tenths(one.rating), 12, WHITE, True), pad=(5, 0), bg=ACCENT, radius=(8, 2, 8, 8))
    return Row(
        badge,
        Text(_stars_words(one.stars), 12, ORANGE, True),
        Note(say("距市中心{far}", "{far} to centre", far=distance(one.metres))),
        gap=6,
    )


def _amenities(one: Hotel) -> Widget:
    return Wrap(*(Tag(AMENITIES[key], BLUE) for key in one.amenities), gap=4)


def HotelCard(one: Hotel, day: int, nights: int) -> Widget:
    price = Row(
        Note(Say("", "from")), Price(one.rooms[0].price, 19, ACCENT_INK), Note(Say("起", "")), gap=2, justify="end"
    )
    words = Column(Text(one.name, 15, bold=True, lines=2), _score(one), _amenities(one), price, flex=1, gap=4)
    return Card(
        Row(Picture(one.picture, "#e0f0ff", 84, 104, key=one.name), words, gap=10, align="start"),
        pad=8,
        on_tap=Go(hotel, one.id, day, nights),
        label=one.name,
    )


@page
def hotels(view: View, city: int, day: int, nights: int) -> Widget:
    found = sorting.apply(view, amenity_filters.apply(view, star_filter.apply(view, hotels_in(view.world, city))))
    bar = FilterBar(
        [sorting.Dropdown(view), Note(stay_words(day, nights)), star_filter.Dropdown(view, Say("星级", "Stars"))],
        amenity_filters.Chips(view),
    )
    rows = (
        Lazy(found, lambda one: HotelCard(one, day, nights))
        if found
        else Empty(Say("没有符合条件的酒店", "No hotel fits"), "🏨")
    )
    key = f"hotels:{sorting.chosen(view)}:{star_filter.chosen(view)}:{amenity_filters.chosen(view)}"
    return Page(AccentBar(CITIES[city]), bar, List(rows, key=key))


@page
def hotel(view: View, hotel_id: int, first_day: int, first_nights: int) -> Widget:
    one = hotel_by_id(view.world, hotel_id)
    day = view.get(DAY, first_day)
    nights = view.get(NIGHTS, first_nights)

    def offer(n: int, room: Room) -> Widget:
        order = Row(
            Text(Say("订", "Book"), 14, WHITE, True),
            w=46,
            h=38,
            bg=ACCENT,
            radius=6,
            justify="center",
            on_tap=Go(book_room, hotel_id, day, nights, n),
            label=say("订{it}", "Book {it}", it=room.name),
        )
        words = Column(
            Text(room.name, 14.5, bold=True), Note(room_terms(room), 2, GREEN if room.cancellable else GREY), flex=1
        )
        return Row(
            Picture("🛏️", "#fff0dc", 46, key=room.name),
            words,
            Price(room.price, 17, ACCENT_INK),
            order,
            gap=8,
            pad=(0, 9),
        )

    heart = saved.Icon(view, hotel_id, "heart", on=WHITE, off=WHITE)
    share = ShareButton(one.name, Go(hotel, hotel_id, day, nights))
    about = Card(
        Text(one.name, 18, bold=True, lines=2),
        _score(one),
        _amenities(one),
        Row(
            Note(one.address),
            Spacer(),
            Link(Say("详情与点评", "Details and reviews"), Go(hotel_details, hotel_id), ACCENT_INK),
        ),
        gap=5,
    )
    rooms = Group(_dates(view, day, nights), *(offer(n, room) for n, room in enumerate(one.rooms)))
    return Page(
        AccentBar("", heart, share), List(Picture(one.picture, "#e0f0ff", None, 120, 0, key=one.name), about, rooms)
    )


@page
def hotel_details(view: View, hotel_id: int) -> Widget:
    one, rng = hotel_by_id(view.world, hotel_id), view.world.random(f"hotel reviews:{hotel_id}")
    facts = Card(
        Heading(one.name),
        Fact(Say("地址", "Address"), one.address),
        Column(Fact(Say("前台电话", "Front desk"), one.phone, ACCENT_INK), on_tap=Copy(one.phone)),
        Fact(Say("入住 / 退房", "Check-in / out"), "14:00 / 12:00"),
    )
    reviews = (
        Review(
            face,
            make_person(rng).name,
            rng.randint(one.rating // 10, 5),
            day_name(today(view) - 3 - n * 6),
            text,
            rng.choice(one.rooms).name,
        )
        for n, (face, text) in enumerate(zip("🐱🐼🦊🐰", rng.sample(COMMENTS, 4), strict=True))
    )
    return Page(AccentBar(Say("详情与点评", "Details and reviews")), List(facts, Card(*reviews, pad=0, gap=0)))


@page
def favourites(view: View) -> Widget:
    cards = [HotelCard(hotel_by_id(view.world, id), today(view) + 1, 1) for id in saved.subjects(view)]
    return Page(
        TabTitle(Say("我的收藏", "Saved hotels")),
        List(*cards or [Empty(Say("还没有收藏", "Nothing saved yet"), "🏨")]),
        tabs.Bar(view),
    )


def _room_cost(view: View, hotel_id: int, nights: int, room: int) -> int:
    return hotel_by_id(view.world, hotel_id).rooms[room].price * nights


@page
def book_room(view: View, hotel_id: int, day: int, nights: int, room: int) -> Widget:
    one = hotel_by_id(view.world, hotel_id)
    each = _room_cost(view, hotel_id, nights, room)
    guests = tuple(sorted(person.name for person in chosen_travellers(view)))
    summary = Card(
        Heading(one.name),
        Text(stay_words(day, nights), 14),
        Text(one.rooms[room].name, 14, bold=True),
        Note(room_terms(one.rooms[room])),
        gap=4,
    )
    hint = Row(Note(Say("每间房选一位入住人", "Choose one guest for each room")), pad=(20, 6, 20, 2))
    return Page(
        AccentBar(Say("填写订单", "Your booking")),
        List(summary, hint, travellers.Chosen(view, lambda _: each)),
        TotalBar(
            each * len(guests),
            say("{n}间", "Rooms: {n}", n=len(guests)),
            Say("去支付", "Continue"),
            Go(payment.page, hotel_id, day, nights, room, guests),
            bool(guests),
        ),
    )


def _due(view: View, hotel_id: int, day: int, nights: int, room: int, guests: tuple[str, ...]) -> list[Charge]:
    name = hotel_by_id(view.world, hotel_id).name
    return [Charge(PAYEE, name, _room_cost(view, hotel_id, nights, room) * len(guests), heading=name)]


def _paid(ctx: Context, hotel_id: int, day: int, nights: int, room: int, guests: tuple[str, ...]) -> None:
    name, total = hotel_by_id(ctx.world, hotel_id).name, _room_cost(ctx, hotel_id, nights, room) * len(guests)
    row = ctx.state.add(Stay(hotel_id=hotel_id, room=room, day=day, nights=nights, guests=guests, total=total))
    send_service_text(
        ctx,
        say(
            "预订成功：{it}，{when}，确认号{code}。",
            "Booked: {it}, {when}. Confirmation {code}.",
            it=name,
            when=stay_words(day, nights),
            code=reference(ctx.world, "stay", row.id),
        ),
    )
    ctx.close(payment.page, book_room)
    ctx.go(orders.stay_order, row.id)


payment = PaymentStep(ctrip, "pay_room", _due, _paid)
