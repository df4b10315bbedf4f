"""Past orders, two bookings, vouchers, usual meals, and what each store has run out of."""

from datetime import timedelta
from random import Random

from phoneworld.apps.kfc.app import chain, kfc
from phoneworld.apps.kfc.content import BURGERS, CHICKEN, DRINKS, SETS, SIDES, Chain
from phoneworld.apps.kfc.meals import Lines, standard, subtotal
from phoneworld.apps.kfc.records import DAY, NOW, Allergy, Bag, Order, SavedStore, SoldOut, Usual, Voucher
from phoneworld.apps.kfc.words import USUALS
from phoneworld.phone import World, fills


def _meal(content: Chain, rng: Random) -> Lines:
    dishes = [rng.choice(content.under(*kinds)) for kinds in ((SETS,), (BURGERS, CHICKEN), (SIDES, DRINKS))]
    return tuple(sorted((dish.id, standard(dish), rng.choice((1, 1, 2))) for dish in dishes[: rng.randint(2, 3)]))


@kfc.setup
@fills("kfc")
def seed(world: World) -> None:
    rng, content, state, today = world.random("kfc"), chain(world), world.state, world.start.toordinal()

    def order(store: int, ago: timedelta, pickup: int = NOW) -> None:
        lines = _meal(content, rng)
        mode = rng.choice(("in", "out")) if "seats" in content.stores[store].has else "out"
        state.add(
            Order(
                store=store, mode=mode, lines=lines, pickup=pickup, cents=subtotal(content, lines), at=world.start - ago
            )
        )

    state.add(Bag(id=0))
    haunts = rng.sample(range(len(content.stores)), 5)
    for n, days in enumerate(sorted(rng.sample(range(2, 70), 12), reverse=True)):
        order(haunts[n % 4], timedelta(days=days, minutes=-rng.randrange(150)))
    order(haunts[0], timedelta(minutes=rng.randint(10, 14)))
    for store, minute in zip(haunts[1:3], rng.sample((690, 720, 750, 1080, 1110), 2), strict=True):
        order(store, timedelta(minutes=5), (today + 1) * DAY + minute)
    for dish, days in zip(
        rng.sample(content.under(BURGERS, CHICKEN), 6), [*rng.sample(range(8, 50), 5), -4], strict=True
    ):
        uses = rng.choice((5, 10))
        state.add(
            Voucher(
                dish=dish.id,
                uses=uses,
                left=rng.randint(2, uses - 1),
                expires=today + days,
                at=world.start - timedelta(days=40),
            )
        )
    for name in rng.sample(USUALS, len(USUALS)):
        state.add(Usual(name=world.tr(name), lines=_meal(content, rng)))
    extras = content.under(BURGERS, CHICKEN)
    for own in content.stores:
        state.add(SoldOut(store=own.id, dish=rng.choice(extras).id))
    for id in haunts[3:]:
        state.add(SavedStore(id=id))
    state.add(Allergy(allergen=rng.choice("fr")))
