"""Rides and what goes with them, and the rules for fares and fees."""

from datetime import datetime, timedelta
from typing import NamedTuple

from phoneworld.apps.didi.content import CARS, PRAISE, REASONS
from phoneworld.describing import Shown, describe, listed
from phoneworld.features.journeys import moment
from phoneworld.formats import date_and_time
from phoneworld.language import Say
from phoneworld.phone import Record, World
from phoneworld.world import metres_between, place_by_id, places

PAYEE = Say("滴滴出行", "Didi")
NOW = 0
"""In place of a booked time, which is a day's ordinal times 1,440 plus the minute."""
CANCEL_FEE = 500
SWITCHES = {
    "record": Say("行程录音保护", "Trip audio recording"),
    "share": Say("夜间自动分享行程", "Share night trips"),
    "mask": Say("号码保护", "Hide my number"),
    "quiet": Say("车内保持安静", "Quiet rides"),
    "offers": Say("优惠活动通知", "Offers"),
}


class Ride(Record, table="didi.rides", ignore=("called_at", "pickup_at")):
    start: int
    end: int
    car: str
    called_at: datetime
    pickup_at: datetime
    booked: int = NOW
    rider: str = ""
    """The phone number of whoever rides, if not the owner."""
    status: str = "open"
    """open, paid or cancelled."""
    reason: str = ""
    stars: int = 0
    praise: tuple[str, ...] = ()


class Invoice(Record, table="didi.invoices", ledger=True, derived=("cents",)):
    rides: tuple[int, ...]
    title: str
    tax_number: str
    email: str
    cents: int


class Message(Record, table="didi.messages", ledger=True):
    ride_id: int
    text: str


class Usual(Record, table="didi.usual"):
    home: int
    work: int


class Guardian(Record, table="didi.emergency_contacts"):
    name: str
    phone: str


class Switches(Record, table="didi.switches"):
    record: bool
    share: bool
    mask: bool
    quiet: bool
    offers: bool


class Fare(NamedTuple):
    metres: int
    minutes: int
    base: int
    for_distance: int
    for_time: int

    @property
    def total(self) -> int:
        return self.base + self.for_distance + self.for_time


def fare_for(metres: int, car: str) -> Fare:
    """Distance is charged by the whole 100 metres, and rounded down to ten cents."""
    rates, minutes = CARS[car], metres // 450 + 4
    return Fare(metres, minutes, rates.base, metres // 100 * rates.per_km // 100 * 10, minutes * rates.per_minute)


def fare_of(world: World, ride: Ride) -> Fare:
    return fare_for(metres_between(places(world)[ride.start], places(world)[ride.end]), ride.car)


def stage(world: World, ride: Ride) -> str:
    """booked, coming, riding, unpaid, paid or cancelled."""
    if ride.status != "open":
        return ride.status
    if world.now < ride.pickup_at:
        return "booked" if ride.pickup_at - world.now > timedelta(minutes=30) else "coming"
    return "riding" if world.now < ride.pickup_at + timedelta(minutes=fare_of(world, ride).minutes) else "unpaid"


def cancel_fee(world: World, ride: Ride) -> int:
    """Free until the driver sets off, and for three minutes after calling."""
    return CANCEL_FEE if stage(world, ride) == "coming" and world.now - ride.called_at > timedelta(minutes=3) else 0


describe(
    Ride,
    "ride",
    by="end",
    start=Shown("from", place_by_id),
    end=Shown("to", place_by_id),
    car=Shown("car", CARS),
    booked=Shown("for", lambda _, booked: date_and_time(moment(*divmod(booked, 1440))), special={NOW: "now"}),
    rider=Shown("rider", special={"": "the owner"}),
    reason=Shown("reason", REASONS),
    praise=Shown("tags", lambda _, keys: listed(PRAISE[key] for key in keys)),
)
describe(
    Invoice,
    "invoice",
    by="title",
    rides=Shown(
        "for the rides to",
        lambda world, ids: listed(place_by_id(world, world.state.row(Ride, id).end).name for id in ids),
    ),
)
describe(Message, "message to the driver", by="text", ride_id=Shown("about", Ride))
describe(Usual, "usual places in Didi", by="", home=Shown("home", place_by_id), work=Shown("work", place_by_id))
describe(Guardian, "emergency contact", phone="mobile")
