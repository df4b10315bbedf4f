"""Parcel's tables and its tariff. A city is its place in `CITIES`."""

from datetime import datetime
from typing import NamedTuple

from phoneworld.apps.parcel.content import DROPS, GOODS, PICKUPS, SERVICES, STAGES
from phoneworld.describing import Shown, describe
from phoneworld.kit.addresses import Address
from phoneworld.phone import Record, World
from phoneworld.world import CITIES, reference

BOOKED, COLLECTED, IN_TRANSIT, DELIVERING, IN_LOCKER, DELIVERED = range(6)
MOST_KILOS = 30
# For each service, in yuan: the first kilo and each one more, within the city. Then its days.
_TARIFF = {"express": (18, 5, 1), "standard": (12, 3, 2), "economy": (8, 1, 4)}


def _home(world: World, _: Record) -> str:
    address = world.state.find(Address, default=True)
    return address.line if address else ""


class Shipment(Record, table="parcel.shipments", ignore=("at",), defaults={"address": _home, "pickup": min(PICKUPS)}):
    """`name`, `phone`, `city` and `street` are those of the other party."""

    incoming: bool = False
    name: str
    phone: str = ""
    city: int
    street: str = ""
    address: str = ""
    """The owner's end."""
    goods: str
    kilos: int
    service: str = "standard"
    pickup: int = 0
    """The hour at which tomorrow's pickup starts."""
    stage: int = BOOKED
    drop: str = "door"
    cancelled: bool = False
    at: datetime


class Quote(NamedTuple):
    cents: int
    days: int


def zone_of(world: World, city: int) -> int:
    """0 for the owner's city, and up to 3 for the furthest."""
    return world.random(f"parcel zone:{city}").randint(1, 3) if city else 0


def quote(service: str, zone: int, kilos: int) -> Quote:
    """Each zone adds ¥2 to the first kilo and ¥1 to the others. Zones 2 and 3 take a day more."""
    first, more, days = _TARIFF[service]
    return Quote(100 * (first + 2 * zone + (kilos - 1) * (more + zone)), days + zone // 2)


def fee_of(world: World, row: Shipment) -> int:
    return quote(row.service, zone_of(world, row.city), row.kilos).cents


def waybill(world: World, id: int) -> str:
    return reference(world, "waybill", id, 12)


def locker_code(world: World, id: int) -> str:
    return reference(world, "locker", id, 6)


describe(
    Shipment,
    "parcel",
    by="name",
    phone="mobile",
    city=Shown("city", CITIES),
    address="owner's address",
    goods=Shown("contents", GOODS),
    kilos="{} kg",
    service=Shown("service", SERVICES),
    pickup=Shown("pickup", PICKUPS, special={0: "none"}),
    stage=Shown("stage", STAGES),
    drop=Shown("delivery", DROPS),
)
