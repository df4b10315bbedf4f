"""What the owner has done before the episode starts."""

from datetime import timedelta

from phoneworld.apps.dianping.app import dianping
from phoneworld.apps.dianping.content import DINNER, all_shops, full_slots
from phoneworld.apps.dianping.parts import folders, history, saved
from phoneworld.apps.dianping.queueing import issue
from phoneworld.apps.dianping.records import Booking, CheckIn, Listed, PlaceList, Review
from phoneworld.apps.dianping.words import LIST_NAMES, OWN_TEXTS
from phoneworld.phone import World, fills


@dianping.setup
@fills("dianping")
def seed_own(world: World) -> None:
    rng, state, everything = world.random("dianping.own"), world.state, all_shops(world)
    guest, phone = world.tr(world.owner.name), world.owner.phone
    saved.add(world, *rng.sample(range(len(everything)), 9))
    history.add(world, *rng.sample(range(len(everything)), 7))
    for name in LIST_NAMES:
        made = state.add(PlaceList(name=world.tr(name), private=rng.random() < 0.4))
        for shop in rng.sample(everything, rng.randint(4, 6)):
            state.add(Listed(**folders.fields(made.id, shop.id)))
    offsets = [*sorted(rng.sample(range(-40, 0), 4)), *rng.sample(range(1, 7), 3)]
    for place, shop in enumerate(rng.sample([it for it in everything if it.books], len(offsets))):
        day, party = world.now.toordinal() + offsets[place], rng.randint(2, 8)
        room = bool(shop.room_minimum) and party > 5
        minute = rng.choice([it for it in DINNER if it not in full_slots(world.seed, shop.id, day, room)])
        state.add(
            Booking(
                shop=shop.id,
                day=day,
                minute=minute,
                party=party,
                room=room,
                guest=guest,
                phone=phone,
                cancelled=place == 1,
            )
        )
    for days, shop in zip((9, 4, 0, 0), rng.sample([it for it in everything if it.queues], 4), strict=True):
        state.update(issue(world, shop.id, rng.randint(2, 6)), at=world.now - timedelta(days=days))
    visited, ages = rng.sample(everything, 11), sorted(rng.sample(range(2, 80), 11), reverse=True)
    for place, (shop, days) in enumerate(zip(visited, ages, strict=True)):
        at = world.now - timedelta(days=days)
        state.add(CheckIn(shop=shop.id, at=at))
        if place % 2:
            stars, taste, setting, service = (rng.randint(3, 5) for _ in range(4))
            text, spend = world.tr(OWN_TEXTS[place // 2]), shop.spend + rng.randint(1, 12) * 100
            state.add(
                Review(
                    shop=shop.id,
                    stars=stars,
                    taste=taste,
                    setting=setting,
                    service=service,
                    text=text,
                    at=at,
                    spend=spend,
                    dishes=(rng.randrange(8),),
                )
            )
