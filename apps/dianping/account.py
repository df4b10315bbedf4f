"""The owner's bookings and queue numbers, and their own page."""

from functools import partial

from phoneworld.apps.dianping import booking, collecting, queueing, writing
from phoneworld.apps.dianping.app import CORAL, PEACH, dianping
from phoneworld.apps.dianping.parts import Photo, Rows, history, people, saved, shops, tabs
from phoneworld.apps.dianping.records import Booking, CheckIn, PlaceList, Review, Ticket
from phoneworld.formats import short_date
from phoneworld.kit import Card, Figure, Heading, IconMenu, Note, OwnerHeader, Page, Tabs, TitleBar
from phoneworld.kit.colors import GREY, INK, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Go, Handler, View
from phoneworld.ui import Column, List, Row, Text, Widget

SAVED, RECENT = Say("我的收藏", "Saved"), Say("最近浏览", "History")
saved_page = saved.add_screen("saved", SAVED, bg=WHITE)
recent = history.add_screen("recent", RECENT, bg=WHITE)


def _plan(view: View, id: int, what: Words, status: Words, live: bool, on_tap: Handler) -> Widget:
    shop = shops.get(view, id)
    state = Text(status, 12, CORAL if live else GREY, True)
    words = Column(Text(shop.name, 15, bold=True, lines=2), Note(what, 2, INK), state, flex=1, gap=4)
    return Card(Row(Photo(view, shop, 60), words, gap=10), on_tap=on_tap)


@dianping.screen
def plans(view: View) -> Widget:
    def table(own: Booking) -> Widget:
        state = booking.status(view, own), booking.upcoming(view, own)
        return _plan(view, own.shop, booking.summary(own), *state, Go(booking.booking, own.id))

    def number(own: Ticket) -> Widget:
        what = join(queueing.number(view.world, own), people(own.party), short_date(own.at))
        return _plan(
            view, own.shop, what, queueing.status(view, own), queueing.waiting(view, own), Go(queueing.ticket, own.id)
        )

    kind, booked = view.get("kind", "tables"), sorted(view.state.all(Booking), key=lambda it: (it.day, it.minute))
    coming = [it for it in booked if booking.upcoming(view, it)]
    tables = [*coming, *(it for it in reversed(booked) if it not in coming)]
    rows = Rows(tables, table) if kind == "tables" else Rows(view.state.all(Ticket)[::-1], number)
    kinds = Tabs("kind", [("tables", Say("订座", "Tables")), ("queues", Say("排队", "Queues"))], kind)
    return Page(TitleBar(Say("订座排队", "Bookings"), back=False), kinds, List(rows, key=kind), tabs.Bar(view))


@dianping.screen
def me(view: View) -> Widget:
    reviews, visits = view.state.all(Review), view.state.all(CheckIn)
    counts = (
        Figure(str(len(reviews)), Say("评价", "Reviews"), Go(writing.my_reviews)),
        Figure(str(len(visits)), Say("打卡", "Check-ins"), Go(writing.check_ins)),
        Figure(str(len(view.state.all(PlaceList))), Say("清单", "Lists"), Go(collecting.lists)),
    )
    tools = [
        ("star", SAVED, Go(saved_page)),
        ("playlist_star", collecting.LISTS, Go(collecting.lists)),
        ("map_marker_check", writing.CHECK_INS, Go(writing.check_ins)),
        ("clock", RECENT, Go(recent)),
    ]
    listing = List(
        Row(*(Row(it, flex=1, justify="center") for it in counts), pad=(0, 4, 0, 12), bg=PEACH),
        Card(IconMenu(tools), pad=4),
        Card(Heading(writing.MY_REVIEWS)),
        Rows(reviews[::-1], partial(writing.OwnReview, view)),
    )
    level = say("Lv{n} 美食家", "Level {n} foodie", n=1 + (len(reviews) * 2 + len(visits)) // 6)
    return Page(OwnerHeader(view, level, PEACH, INK), listing, tabs.Bar(view))
