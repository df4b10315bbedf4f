"""Choosing passengers and seats, and paying or joining the waitlist."""

from phoneworld.apps.railway12306.app import page, passengers, railway12306
from phoneworld.apps.railway12306.content import CLASSES, CONCESSION_RULE, SEAT_LETTERS, WAITLIST_RULE, train_by_id
from phoneworld.apps.railway12306.records import PAYEE, Ticket, Waitlisted, fare_for
from phoneworld.apps.railway12306.screens import orders, timetables, waiting
from phoneworld.features import Charge, PaymentStep
from phoneworld.features.journeys import day_and_weekday, day_name
from phoneworld.features.travellers import Traveller, chosen_travellers
from phoneworld.formats import money
from phoneworld.kit import (
    DIVIDER,
    AccentBar,
    Card,
    Fact,
    Heading,
    Note,
    Page,
    TotalBar,
    selected,
)
from phoneworld.kit.colors import ACCENT, FAINT, ORANGE, PAPER, SLATE, WHITE
from phoneworld.language import Say, join
from phoneworld.phone import Context, Do, View
from phoneworld.ui import List, Row, Text, Widget

LETTERS = "letters"
Party = tuple[tuple[str, str, str], ...]
"""Each passenger's name, kind and seat letter."""


def _letters(view: View) -> tuple[str, ...]:
    letters: tuple[str, ...] = view.get(LETTERS, ())
    return letters[-len(chosen_travellers(view)) :]


def choose_seat(ctx: Context, letter: str) -> None:
    """With a seat for everyone, a new choice takes the place of the oldest."""
    old = _letters(ctx)
    ctx.set(letters=tuple(other for other in old if other != letter) if letter in old else (*old, letter))


def _seats(view: View, seat_class: str) -> Widget:
    def seat(letter: str) -> Widget:
        if letter == " ":
            return Note(Say("过道", "Aisle"))
        on = letter in _letters(view)
        return Row(
            Text(letter, 14, WHITE if on else SLATE, True),
            w=32,
            h=34,
            bg=ACCENT if on else PAPER,
            border=None if on else FAINT,
            radius=(9, 9, 3, 3),
            justify="center",
            on_tap=Do(choose_seat, letter),
            flags=selected(on),
        )

    window = Note(Say("窗", "Win."))
    return Card(
        Heading(
            Say("选座服务", "Choose seats"), Note(f"{len(_letters(view))}/{len(chosen_travellers(view))}"), size=15
        ),
        Row(window, *map(seat, SEAT_LETTERS[seat_class]), window, justify="between"),
    )


@page
def book(view: View, train_id: int, day: int, seat_class: str) -> Widget:
    train, people = train_by_id(view.world, train_id), chosen_travellers(view)
    on_sale = train.seats_left(day, seat_class) > 0

    def fare(person: Traveller) -> int:
        return fare_for(train.fare(seat_class), seat_class, person.kind)

    summary = Card(
        Text(day_and_weekday(day), 13, SLATE),
        Row(timetables.TrainTimes(train)),
        DIVIDER,
        Fact(CLASSES[seat_class], money(train.fare(seat_class)), ORANGE),
    )
    seats = _seats(view, seat_class) if on_sale and people and seat_class in SEAT_LETTERS else None
    action = Say("提交订单", "Submit order") if on_sale else Say("提交候补", "Join waitlist")
    rule = Row(Note(CONCESSION_RULE if on_sale else WAITLIST_RULE, 3), pad=(20, 6))
    return Page(
        AccentBar(Say("确认订单", "Confirm order") if on_sale else Say("候补购票", "Waitlist")),
        List(summary, passengers.Chosen(view, fare), seats, rule),
        TotalBar(sum(map(fare, people)), "", action, Do(submit_order, train_id, day, seat_class)),
    )


def submit_order(ctx: Context, train_id: int, day: int, seat_class: str) -> None:
    people, left = chosen_travellers(ctx), train_by_id(ctx.world, train_id).seats_left(day, seat_class)
    holders = {row.passenger for row in ctx.state.all(Ticket, train_id=train_id, day=day, refunded=False)}
    if not people:
        ctx.toast(Say("请选择乘车人", "Choose who is travelling"))
    elif any(person.name in holders for person in people):
        ctx.toast(Say("乘车人已有本次列车的车票", "A passenger already has a ticket for this train"))
    elif not left:
        for person in people:
            ctx.state.add(Waitlisted(train_id=train_id, day=day, seat_class=seat_class, passenger=person.name))
        ctx.close(book, timetables.train)
        ctx.go(waiting.waitlist)
    elif len(people) > left:
        ctx.toast(Say("余票不足", "Not enough seats are left"))
    else:
        letters = (*_letters(ctx), *[""] * len(people))
        ctx.go(
            payment.page,
            train_id,
            day,
            seat_class,
            tuple((p.name, p.kind, letter) for p, letter in zip(people, letters, strict=False)),
        )


def _drafts(view: View, train_id: int, day: int, seat_class: str, party: Party) -> list[Ticket]:
    full = train_by_id(view.world, train_id).fare(seat_class)
    return [
        Ticket(
            train_id=train_id,
            day=day,
            seat_class=seat_class,
            passenger=name,
            kind=kind,
            letter=letter,
            price=fare_for(full, seat_class, kind),
        )
        for name, kind, letter in party
    ]


def _due(view: View, train_id: int, day: int, seat_class: str, party: Party) -> list[Charge]:
    code = train_by_id(view.world, train_id).code
    cents = sum(row.price for row in _drafts(view, train_id, day, seat_class, party))
    return [Charge(PAYEE, code, cents, join(code, day_name(day), CLASSES[seat_class]))]


def _paid(ctx: Context, train_id: int, day: int, seat_class: str, party: Party) -> None:
    rows = [ctx.state.add(row) for row in _drafts(ctx, train_id, day, seat_class, party)]
    for row in rows:
        orders.text_ticket(ctx, row)
    ctx.close(payment.page, book, timetables.train, timetables.trains)
    ctx.go(orders.ticket, rows[0].id)
    ctx.toast(Say("购票成功", "Tickets booked"))


payment = PaymentStep(railway12306, "pay", _due, _paid)
