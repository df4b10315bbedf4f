"""Moves and checks for sending and tracking parcels."""

from random import Random
from typing import Any, NamedTuple

from phoneworld.apps.parcel import sending, tracking
from phoneworld.apps.parcel.app import parcel
from phoneworld.apps.parcel.content import COURIER, GOODS
from phoneworld.apps.parcel.records import Shipment, quote, zone_of
from phoneworld.apps.wechat.mini import Authorised
from phoneworld.kit.addresses import Address
from phoneworld.language import Words
from phoneworld.phone import Do, Go, Pick, Set, World
from phoneworld.tasks import Move, Tap, Type, paid
from phoneworld.tasks.wechat.shared import ALLOW, open_mini
from phoneworld.verifiers import AllOf, Check, Inserted, SameText
from phoneworld.world import CITIES, make_person, random_street


class Consignment(NamedTuple):
    name: Words
    phone: str
    street: Words
    city: int
    goods: str
    kilos: int


def pick_consignment(rng: Random) -> Consignment:
    """For a stranger in another city."""
    street = random_street(rng)
    return Consignment(
        *make_person(rng), street, rng.randrange(1, len(CITIES)), rng.choice(list(GOODS)), rng.randint(1, 4)
    )


def pick_shipment(world: World, rng: Random, incoming: bool, *stages: int) -> Shipment:
    """No other parcel has its `name`."""
    return rng.choice([row for row in world.state.all(Shipment, incoming=incoming) if row.stage in stages])


def open_shipment(row: Shipment) -> list[Move]:
    """From WeChat's first screen."""
    return [*open_mini(parcel), *([] if row.incoming else [Tap(Set("tab", "out"))]), Tap(Go(tracking.shipment, row.id))]


def choose_city_and_weight(city: int, kilos: int) -> list[Move]:
    """On the form for sending, or on the page of rates."""
    return [Tap(sending.city_sheet), Tap(Pick("city", city)), *[Tap(Do(sending.weigh, 1))] * (kilos - 1)]


def send_parcel(
    it: Consignment, service: str = "standard", pickup: int = 0, source: Address | None = None
) -> list[Move]:
    """From WeChat's first screen to the booked parcel. It is collected at the default address, or else at `source`."""
    moves = [*open_mini(parcel), Tap(Authorised("phone", Go(sending.send))), ALLOW]
    moves += [Tap(sending.address_sheet), Tap(Pick("address", source.line))] if source else []
    moves += [Type("name", it.name), Type("phone", it.phone), Type("street", it.street)]
    moves += [*choose_city_and_weight(it.city, it.kilos), Tap(Set("goods", it.goods)), Tap(sending.check_form)]
    moves += [Tap(Set("service", service))] if service != "standard" else []
    moves += [Tap(Set("pickup", pickup))] if pickup else []
    return [*moves, Tap(sending.payment.page), Tap(sending.payment.pay)]


def parcel_sent(world: World, it: Consignment, service: str = "standard", **fields: Any) -> Check:
    """One new parcel and its payment. Give `pickup` or `address` (a line) where the task decides them."""
    fields = it._asdict() | {"name": SameText(it.name), "street": SameText(it.street)} | fields
    cents = quote(service, zone_of(world, it.city), it.kilos).cents
    return AllOf(Inserted(Shipment, service=service, cancelled=False, **fields), paid(world, COURIER, cents=cents))
