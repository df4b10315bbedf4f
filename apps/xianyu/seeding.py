"""What the owner has listed, sold, bought and saved before the episode starts."""

from phoneworld.apps.xianyu.app import market, xianyu
from phoneworld.apps.xianyu.content import BRANDS, COURIERS, EACH, KINDS, MODELS, PEOPLE, REASONS, SELLERS, title
from phoneworld.apps.xianyu.parts import followed, history, saved
from phoneworld.apps.xianyu.records import Listing, Message, Offer, Order, Sale
from phoneworld.kit.addresses import default_address
from phoneworld.language import Say
from phoneworld.phone import World, fills


@xianyu.setup
@fills("xianyu")
def seed_selling(world: World) -> None:
    """Listings come in pairs that differ only in model."""
    rng, state = world.random("xianyu.selling"), world.state
    buyers = rng.sample(range(SELLERS, PEOPLE), PEOPLE - SELLERS)
    stages = ["done"] * 3 + ["shipped"] + ["paid"] * 4 + ["off"] * 4 + rng.sample(["on"] * 5 + ["wanted"] * 3, 8)
    views = rng.sample(range(5, 400), len(stages))
    things = [
        (kind, title(brand, kind, model))
        for kind, brand in zip(rng.sample(KINDS, 10), rng.choices(BRANDS, k=10), strict=True)
        for model in rng.sample(MODELS, 2)
    ]
    for stage, (kind, name), seen in zip(stages, things, views, strict=True):
        yuan = kind.yuan * rng.randint(110, 140) // 1000 * 10
        own = state.add(
            Listing(
                title=world.tr(name),
                cents=yuan * 100,
                condition=rng.randint(1, 3),
                description=world.tr(rng.choice(REASONS)),
                scene=kind.emoji,
                status={"on": "on", "wanted": "on", "off": "off"}.get(stage, "sold"),
                views=seen,
            )
        )
        count = 3 if stage == "wanted" else int(own.status == "sold")
        for share in rng.sample(range(55, 86, 5), count):
            cents = yuan * share // 100 * 100
            offer = state.add(
                Offer(
                    listing=own.id,
                    buyer=buyers.pop(),
                    cents=cents,
                    most=cents + rng.randint(6, 14) * 100,
                    courier=rng.randrange(len(COURIERS)),
                    status="open" if stage == "wanted" else "accepted",
                )
            )
            if stage == "paid":
                state.add(Sale(offer=offer.id, cents=cents))
            elif stage != "wanted":
                tracking = str(rng.randrange(10**9, 10**10))
                state.add(Sale(offer=offer.id, cents=cents, status=stage, courier=offer.courier, tracking=tracking))


@xianyu.setup
@fills("xianyu")
def seed_buying(world: World) -> None:
    rng, state = world.random("xianyu.buying"), world.state
    kinds, address = rng.sample(range(len(KINDS)), 12), default_address(world)
    assert address is not None
    ids = [kind * EACH + rng.randrange(EACH - 1) for kind in kinds[:10]]
    for id, status in zip(ids[:6], rng.sample(["received", "shipped", "paid"] * 2, 6), strict=True):
        item = market(world).item(id)
        state.add(Message(item=id, text=world.tr(Say("还在吗？", "Is it still available?"))))
        state.add(Order(item=id, cents=item.price + item.postage, address=address.line, status=status))
    saved.add(world, *rng.sample([*ids[6:], *(kind * EACH + EACH - 1 for kind in kinds[10:])], 6))
    history.add(world, *ids)
    followed.add(world, *rng.sample(range(SELLERS), 6))
