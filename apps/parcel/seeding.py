"""Parcels on their way to the owner, and some that the owner has sent."""

from dataclasses import replace
from datetime import timedelta

from phoneworld.apps.parcel.app import parcel
from phoneworld.apps.parcel.content import GOODS, MORE_SHOPS, PICKUPS, SHOP_GOODS, SHOPS
from phoneworld.apps.parcel.records import BOOKED, DELIVERED, DELIVERING, IN_LOCKER, IN_TRANSIT, Shipment
from phoneworld.kit.addresses import Address, seed_addresses
from phoneworld.phone import World, fills
from phoneworld.world import CITIES, Contact, add_acquaintances, random_street, seed_contacts

parcel.setup(seed_contacts)
parcel.setup(seed_addresses)


@parcel.setup
@fills("parcel")
def seed(world: World) -> None:
    rng, home = world.random("parcel"), world.state.all(Address, label="home")[0].line
    parties = [(world.tr(shop), "", goods) for shop, goods in rng.sample(list(zip(SHOPS, SHOP_GOODS, strict=True)), 6)]
    parties += [
        (friend.name, friend.phone, rng.choice(list(GOODS))) for friend in rng.sample(world.state.all(Contact), 4)
    ]
    stages = rng.sample((IN_TRANSIT, IN_TRANSIT, DELIVERING, IN_LOCKER, IN_LOCKER, DELIVERED), 6)
    stages += rng.sample((BOOKED, BOOKED, IN_TRANSIT, DELIVERED), 4)
    for id, ((name, phone, goods), stage) in enumerate(zip(parties, stages, strict=True)):
        street = world.tr(random_street(rng))
        row = Shipment(
            id=id,
            incoming=not phone,
            name=name,
            phone=phone,
            city=rng.randrange(1, len(CITIES)),
            street=street,
            address=home,
            goods=goods,
            kilos=rng.randint(1, 9),
            pickup=rng.choice(list(PICKUPS)),
            stage=stage,
            drop="locker" if stage == IN_LOCKER else "door",
            at=world.now - timedelta(hours=14 * stage, minutes=rng.randint(20, 90)),
        )
        world.state.add(row)


parcel.backlog(add_acquaintances)


@parcel.backlog
@fills("parcel")
def add_more_parcels(world: World) -> None:
    """Like those that are there, but each from another shop or to another friend."""
    rng, state = world.random("parcel backlog"), world.state
    incoming, sent = state.all(Shipment, incoming=True), state.all(Shipment, incoming=False)
    for like, (shop, goods) in zip(rng.sample(incoming, len(incoming)), MORE_SHOPS, strict=True):
        state.add(replace(like, id=-1, name=world.tr(shop), goods=goods, city=rng.randrange(1, len(CITIES))))
    named = {row.name for row in sent}
    friends = [friend for friend in state.all(Contact) if friend.name not in named]
    for like, friend in zip(rng.sample(sent, len(sent)), rng.sample(friends, len(sent)), strict=True):
        state.add(replace(like, id=-1, name=friend.name, phone=friend.phone, street=world.tr(random_street(rng))))
