"""Bookings, and the rules for what they cost and give back."""

from phoneworld.apps.ctrip.app import ctrip
from phoneworld.apps.ctrip.content import CABINS, Flight, flight_by_id, hotel_by_id
from phoneworld.describing import Shown, describe, ordinal_day, yuan
from phoneworld.features import Marks, switch_settings
from phoneworld.language import Say
from phoneworld.phone import Record

PAYEE = Say("携程旅行", "Ctrip")
TAX = 5000
INSURANCE = 4000
BAGS = {10: 9000, 20: 16_000, 30: 22_000}
"""The price of extra kilos."""
SWITCHES = {
    "status": Say("航班动态提醒", "Flight status alerts"),
    "prices": Say("降价提醒", "Price drop alerts"),
    "checkin": Say("值机提醒", "Check-in reminders"),
    "personal": Say("个性化推荐", "Personalised picks"),
    "offers": Say("营销短信", "Marketing texts"),
}


class Booking(Record, table="ctrip.flights", derived=("fare",)):
    """One traveller's place on a flight."""

    flight_id: int
    day: int
    cabin: str
    traveller: str
    fare: int
    insured: bool = False
    seat: str = ""
    extra_kilos: int = 0
    refunded: bool = False

    @property
    def total(self) -> int:
        return self.fare + TAX + INSURANCE * self.insured + BAGS.get(self.extra_kilos, 0)

    @property
    def refund_fee(self) -> int:
        """Only the fare bears it. It is rounded down to a yuan."""
        return self.fare * CABINS[self.cabin].fee_percent // 10_000 * 100


class Stay(Record, table="ctrip.stays", derived=("total",)):
    hotel_id: int
    room: int
    day: int
    nights: int
    guests: tuple[str, ...]
    """One for each room."""
    total: int
    cancelled: bool = False


class Favourite(Record, table="ctrip.favourites"):
    """Its id is the hotel's."""


class Switches(Record, table="ctrip.switches"):
    status: bool
    prices: bool
    checkin: bool
    personal: bool
    offers: bool


saved = Marks(ctrip, table=Favourite, on=Say("已收藏", "Saved"), off=Say("已取消收藏", "Removed"))
settings = switch_settings(ctrip, Switches, SWITCHES)


def fare_for(flight: Flight, day: int, cabin: str, kind: str) -> int:
    """Children pay half, rounded down to a yuan."""
    full = flight.fare(day, cabin)
    return full // 200 * 100 if kind == "child" else full


describe(
    Booking,
    "flight booking",
    by="flight_id day traveller",
    flight_id=Shown("flight", lambda world, id: flight_by_id(world, id).code),
    day=Shown("date", ordinal_day),
    cabin=Shown("", CABINS),
    fare=Shown("fare", yuan),
    extra_kilos="{} kg of extra baggage",
)
describe(
    Stay,
    "hotel booking",
    by="hotel_id day",
    hotel_id=Shown("hotel", hotel_by_id),
    room=Shown("room", lambda world, room, id: hotel_by_id(world, id).rooms[room], ("hotel_id",)),
    day=Shown("from", ordinal_day),
    total=Shown("total", yuan),
)
describe(Favourite, "saved hotel", id=Shown("", hotel_by_id))
