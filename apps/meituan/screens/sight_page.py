"""A sight's own page, and booking its tickets."""

from datetime import date, timedelta

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.content.sights import THEMES, Sight, Ticket
from phoneworld.apps.meituan.features import histories
from phoneworld.apps.meituan.parts import FavouriteStar, SightPicture
from phoneworld.apps.meituan.screens import purchases, search, sight_reviews, sights
from phoneworld.formats import clock, distance, tenths
from phoneworld.kit import (
    DIVIDER,
    ActionBar,
    BackButton,
    Button,
    Card,
    DayStrip,
    Fact,
    FormRow,
    Group,
    Heading,
    IconButton,
    Input,
    LineItem,
    Link,
    MobileInput,
    Note,
    Page,
    Price,
    SearchPill,
    Sheet,
    Stepper,
    Tag,
    TitleBar,
    TopBar,
    TotalBar,
    submitted,
)
from phoneworld.kit.colors import ACCENT, GREEN, GREY, INK, ON_ACCENT, ORANGE, PAPER, RED, SLATE, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Copy, Do, Go, Share, View
from phoneworld.ui import Column, List, Row, Text, Widget

BOOKING_DAYS = 5
MOST_TICKETS = 6
TICKETS_ROW = 3
ABOUT = Say("景点简介", "About")
CONCESSIONS = Say("优待政策", "Concessions")


def _opening_hours(item: Sight) -> str:
    return f"{clock(item.hours[0])} – {clock(item.hours[1])}"


def _visit_day(view: View, day: int) -> date:
    """Days count from the episode's first."""
    return view.world.start.date() + timedelta(days=day)


def _is_over(view: View, item: Sight, day: int) -> bool:
    return (view.now.date(), view.now.hour * 60 + view.now.minute) >= (_visit_day(view, day), item.hours[1])


def _refund_rule(ticket: Ticket) -> Widget:
    if ticket.refundable:
        return Tag(Say("随时退", "Refund any time"), GREEN, "wash")
    return Tag(Say("不可退", "No refunds"), SLATE, "wash")


def _identity(view: View, item: Sight) -> Widget:
    count = sights.review_count(sight_reviews.count_of(view, item))
    score = Column(
        Text(tenths(item.rating), 20, ON_ACCENT, True),
        Text(count, 10, ON_ACCENT),
        pad=(8, 4),
        align="center",
        bg=ACCENT,
        radius=8,
        on_tap=Go(sight_reviews.sight_reviews, item.id),
    )
    links = Row(Link(ABOUT, Go(about_sight, item.id), INK), Link(CONCESSIONS, Go(concessions, item.id), INK), gap=8)
    words = Column(Text(item.name, 19, bold=True, lines=2), links, flex=1, gap=2)
    tags = Row(Tag(THEMES[item.theme], ORANGE, "wash"), Tag(item.district, SLATE, "wash"), gap=5)
    return Column(Row(words, score, gap=8, align="start"), tags, gap=4, pad=12, bg=WHITE)


def _practical(view: View, item: Sight) -> Widget:
    closed = _is_over(view, item, (view.now.date() - view.world.start.date()).days)
    status = Say("今日已闭园", "Closed for today") if closed else Say("今日开放", "Open today")
    hours = Column(Text(status, 13, RED if closed else GREEN, True), Text(_opening_hours(item), 12), gap=3)
    far = say("距你{far}", "{far} away", far=distance(item.distance_m))
    where = Column(Text(far, 13, bold=True), Note(item.address, 2), flex=1, gap=3)
    copy = IconButton("content_copy", Say("复制地址", "Copy the address"), Copy(view.tr(item.address)), GREY, 15)
    return Card(Row(hours, Row(where, copy, flex=1), gap=24, align="start"))


def _ticket_row(ticket: Ticket, day: int, on_sale: bool) -> Widget:
    words = Column(Text(ticket.name, 15, bold=True), Note(ticket.admits), Row(_refund_rule(ticket)), flex=1, gap=3)
    label = say("预订：{it}", "Book: {it}", it=ticket.name)
    book = Button(Say("预订", "Book"), Go(book_tickets, ticket.id, day), "hot", h=30, enabled=on_sale, label=label)
    return Card(Row(words, Price(ticket.price, 19), book, gap=10))


def show_tickets(ctx: Context) -> None:
    """Also comes back from the reviews."""
    ctx.close(sight_reviews.sight_reviews)
    ctx.scroll("list", TICKETS_ROW)


@meituan.screen_with(on_open=histories["sight"].visit)
def sight(view: View, sight_id: int) -> Widget:
    item, day = content(view).sights[sight_id], view.get("day", 0)
    bar = TopBar(
        BackButton(),
        SearchPill(THEMES[item.theme], search.shop_search.open(), bg=PAPER, ink=GREY, button=False),
        FavouriteStar(view, "sight", sight_id),
        IconButton("share_variant_outline", Say("分享", "Share"), Share(item.name, Go(view.entry.screen, sight_id))),
    )
    days = DayStrip("day", view.world.start.date(), BOOKING_DAYS, day)
    every_review = Link(Say("查看全部", "See all"), Go(sight_reviews.sight_reviews, sight_id))
    body = List(
        SightPicture(item, None, 190, 0),
        _identity(view, item),
        _practical(view, item),
        Column(Row(Heading(Say("门票", "Tickets")), pad=(14, 10, 14, 2)), days, bg=WHITE),
        *(_ticket_row(ticket, day, not _is_over(view, item, day)) for ticket in item.tickets),
        Column(Heading(Say("游客评价", "Reviews"), every_review), pad=(14, 10, 14, 0), bg=WHITE),
        *(sight_reviews.ReviewRow(view, item, review) for review in content(view).visitor_reviews(sight_id)[:3]),
    )
    see_tickets = Button(Say("查看门票", "See tickets"), Do(show_tickets), "hot", flex=2)
    return Page(bar, body, ActionBar(sight_reviews.WriteButton(sight_id), see_tickets))


@meituan.layer
def about_sight(view: View, sight_id: int) -> Widget:
    item = content(view).sights[sight_id]
    facts = (
        Fact(Say("看点", "See"), item.highlights),
        Fact(Say("开放时间", "Open"), _opening_hours(item)),
        Fact(Say("地址", "Address"), item.address),
    )
    return Sheet(ABOUT, Column(*facts, gap=14, pad=(16, 4, 16, 24)))


@meituan.layer
def concessions(view: View, sight_id: int) -> Widget:
    free = Fact(Say("免票", "Free"), Say("身高1.2米以下", "Height under 1.2 m"))
    others = (Fact(ticket.name, ticket.admits) for ticket in content(view).sights[sight_id].tickets[1:])
    return Sheet(CONCESSIONS, Column(free, *others, gap=14, pad=(16, 4, 16, 24)))


def _mobile(view: View) -> Input:
    return MobileInput(
        "phone", Say("手机号", "Mobile"), Say("用于接收入园码", "For the entry code"), view.world.owner.phone
    )


@meituan.screen
def book_tickets(view: View, ticket_id: int, first_day: int) -> Widget:
    (item, ticket), count = content(view).ticket(ticket_id), view.get("count", 1)
    fewer, more = (Do(purchases.change_count_by, by, MOST_TICKETS) for by in (-1, 1))
    line = LineItem(
        SightPicture(item, 64), ticket.name, item.name, ticket.price, Stepper(count, fewer, more, ticket.name)
    )
    days = DayStrip("day", view.world.start.date(), BOOKING_DAYS, view.get("day", first_day))
    body = List(
        Column(Row(Heading(Say("游玩日期", "Day of the visit"), size=15), pad=(14, 8, 14, 0)), days, bg=WHITE),
        Card(line, DIVIDER, Row(_refund_rule(ticket), Note(join(ticket.admits, _opening_hours(item))), gap=6)),
        Group(FormRow(view, _mobile(view))),
    )
    order = Do(order_tickets, ticket_id, first_day)
    total = TotalBar(ticket.price * count, "", Say("提交订单", "Place order"), order)
    return Page(TitleBar(Say("填写订单", "Book tickets")), body, total)


def order_tickets(ctx: Context, ticket_id: int, first_day: int) -> None:
    (item, ticket), count, day = content(ctx).ticket(ticket_id), ctx.get("count", 1), ctx.get("day", first_day)
    if _is_over(ctx, item, day):
        ctx.toast(Say("当天已闭园，请换一天", "It has closed for that day. Choose another"))
    elif (typed := submitted(ctx, [_mobile(ctx)])) is not None:
        when, total = _visit_day(ctx, day).toordinal(), ticket.price * count
        purchases.ask_to_pay(ctx, kind="sight", item_id=ticket_id, count=count, day=when, total=total, **typed)
