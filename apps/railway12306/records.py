"""Tickets and what goes with them, and the rules for fares and fees."""

from datetime import timedelta
from typing import Any

from phoneworld.apps.railway12306.app import railway12306
from phoneworld.apps.railway12306.content import CLASSES, MEALS, SEAT_LETTERS, train_by_id
from phoneworld.describing import Shown, describe, ordinal_day, yuan
from phoneworld.features import switch_settings
from phoneworld.features.journeys import moment
from phoneworld.language import Say, say
from phoneworld.phone import Record, World

PAYEE = Say("铁路12306", "Railway 12306")
SWITCHES = {
    "departure": Say("开车前提醒", "Departure reminders"),
    "delays": Say("晚点通知", "Delay alerts"),
    "gate": Say("检票口变更通知", "Gate change alerts"),
    "waitlist": Say("候补结果通知", "Waitlist alerts"),
    "offers": Say("会员活动推送", "Member offers"),
}


class Ticket(Record, table="railway12306.tickets", derived=("kind", "price")):
    train_id: int
    day: int
    seat_class: str
    passenger: str
    kind: str
    price: int
    letter: str = ""
    """The seat that was asked for, if any."""
    changed: bool = False
    refunded: bool = False


class Waitlisted(Record, table="railway12306.waitlist"):
    train_id: int
    day: int
    seat_class: str
    passenger: str


class Meal(Record, table="railway12306.meals"):
    ticket_id: int
    dish: int
    count: int


class Switches(Record, table="railway12306.switches"):
    departure: bool
    delays: bool
    gate: bool
    waitlist: bool
    offers: bool


settings = switch_settings(railway12306, Switches, SWITCHES)


def _share(cents: int, percent: int) -> int:
    """To the nearest half yuan."""
    return (cents * percent + 2500) // 5000 * 50


def fare_for(full: int, seat_class: str, kind: str) -> int:
    return _share(
        full, 50 if kind == "child" else 75 if kind == "student" and seat_class in ("second", "seat") else 100
    )


def refund_fee(price: int, ahead: timedelta) -> int:
    hours = ahead / timedelta(hours=1)
    return _share(price, 0 if hours >= 8 * 24 else 5 if hours >= 48 else 10 if hours >= 24 else 20)


def time_left(world: World, ticket: Ticket) -> timedelta:
    return moment(ticket.day, train_by_id(world, ticket.train_id).leaves) - world.now


def is_upcoming(world: World, ticket: Ticket) -> bool:
    return not ticket.refunded and time_left(world, ticket) > timedelta()


def seat_of(world: World, ticket: Ticket) -> Say:
    luck = train_by_id(world, ticket.train_id).luck + ticket.day
    letters = SEAT_LETTERS.get(ticket.seat_class, "").replace(" ", "")
    seat = f"{(luck + ticket.id) % 17 + 1:02}{ticket.letter or (letters and letters[luck % len(letters)])}"
    return say("{car:02}车{seat}号", "Car {car}, seat {seat}", car=luck % 15 + 1, seat=seat)


_SEAT: dict[str, Any] = {
    "train_id": Shown("train", lambda world, id: train_by_id(world, id).code),
    "day": Shown("date", ordinal_day),
    "seat_class": Shown("", CLASSES),
}
describe(Ticket, "train ticket", by="train_id day passenger", **_SEAT, price=Shown("price", yuan), letter="chosen seat")
describe(Waitlisted, "waitlist order", by="train_id day", **_SEAT)
describe(Meal, "meal on board", by="dish", ticket_id=Shown("for", Ticket), dish=Shown("", MEALS))
