"""Draws, moves and checks for Xianyu's templates and for cross-app ones. Moves start on the home screen."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from phoneworld.apps.xianyu import bargaining, browsing, buying, offers, selling
from phoneworld.apps.xianyu.app import market
from phoneworld.apps.xianyu.content import EACH, KINDS, Item
from phoneworld.apps.xianyu.parts import NEW, files, items, tabs
from phoneworld.apps.xianyu.records import Listing, Message, Offer, Order, Sale, Saved
from phoneworld.formats import amount
from phoneworld.kit.addresses import default_address
from phoneworld.language import Say, Words, say
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Move, Press, Tap, Type, paid
from phoneworld.tasks import families as do
from phoneworld.verifiers import AllOf, Allow, Check, Inserted, Updated
from phoneworld.world import File

BACK, TO_ME = Press("back"), Tap(tabs.open("me"))
TO_LISTINGS, TO_SALES = (TO_ME, Tap(selling.my_listings)), (TO_ME, Tap(offers.sales, free=True))
PAY = (Tap(buying.place_order), Tap(buying.payment.pay))
MANY = 50


def new_kinds(world: World, rng: Random) -> list[list[Item]]:
    """The items on sale of each kind of which the owner has ordered none, in a drawn order."""
    known = {order.item // EACH for order in world.state.all(Order)}
    numbers = [number for number in range(len(KINDS)) if number not in known]
    return [[it for it in market(world).of_kind(n) if not it.sold] for n in rng.sample(numbers, len(numbers))]


def named(item: Item) -> Say:
    """Words that fit this item and no other."""
    return say("“{who}”卖的“{it}”", "the “{it}” from “{who}”", who=item.seller.name, it=item.name)


def open_item(item: Item) -> list[Move]:
    return [*do.search_for(browsing.search, item.name), Tap(items.open(item))]


def an_item(world: World, rng: Random, where: Callable[[Item], object] = bool) -> do.Target[Item]:
    """An item that is neither saved nor ordered. Its decoy has the same name and another seller."""
    item = rng.choice(
        [it for kind in new_kinds(world, rng) for it in kind if where(it) and not world.state.get(Saved, it.id)]
    )
    twin = next(it for it in market(world).of_kind(item.id // EACH) if it.name == item.name and it != item)
    return do.Target(world, rng, item, open_item(item), decoys=[twin], it=named(item))


def negotiable(item: Item) -> bool:
    return item.floor < item.price


def offer(cents: int, **how: Any) -> list[Move]:
    """In the chat with a seller. `how` is for the `Type`."""
    return [Tap(bargaining.make_offer), Type("sum", amount(cents), **how), Tap(bargaining.send_offer)]


def haggle(item: Item) -> list[Move]:
    """From an item's page, until its seller names the lowest price."""
    tries = (item.price * share // 10000 * 100 for share in (60, 70))
    moves = (move for cents in tries for move in offer(cents, free=True, derived_from=(amount(item.price),)))
    return [Tap(Go(bargaining.chat, item.id)), *moves]


def talking(item: Item) -> Allow:
    """For `may_change`: any offers and messages to its seller."""
    return Allow(Message, item=item.id, most=MANY)


def asking(item: Item) -> Allow:
    """For `may_change`: messages to its seller, but no offers."""
    return Allow(Message, item=item.id, cents=0, most=MANY)


def buy(item: Item) -> list[Move]:
    """From its page or chat."""
    return [Tap(Go(buying.checkout, item.id)), *PAY]


def ordered(world: World, item: Item, cents: int, **fields: Any) -> Check:
    """An order and its payment of `cents`, by post to the default address unless `fields` say otherwise."""
    address = default_address(world)
    assert address is not None
    order = Inserted(Order, item=item.id, cents=cents, **{"address": address.line} | fields)
    return AllOf(order, paid(world, item.seller.name, cents=cents))


def publish(title: Words, photos: Sequence[File], condition: int, cents: int, postage: int = 0) -> list[Move]:
    """From any main tab. Ends on the new listing."""
    fee: list[Move] = [Tap(Set("delivery", "paid")), Type("postage", amount(postage))] if postage else []
    return [
        Tap(Go(selling.publish, NEW)),
        Type("title", title),
        Tap(files.screen("pick_photo")),
        *do.pick_photos(*photos),
        Tap(Set("condition", condition)),
        Type("price", amount(cents)),
        *fee,
        Tap(selling.save_listing),
    ]


def cut_price(own: Listing, cents: int, **how: Any) -> list[Move]:
    """On the owner's listings. `how` is for the `Type`."""
    return [Tap(Go(selling.lower_price, own.id)), Type("sum", amount(cents), **how), Tap(selling.save_price)]


def sold(world: World, bid: Offer, cents: int) -> Check:
    return AllOf(
        Updated(world.state.row(Listing, bid.listing), status="sold"), Inserted(Sale, offer=bid.id, cents=cents)
    )


def ship(sale: Sale, courier: int, tracking: str) -> list[Move]:
    """On the page of a sale."""
    form = Tap(Set("courier", courier)), Type(offers.TRACKING.key, tracking), Tap(Do(offers.send_parcel, sale.id))
    return [Tap(Go(offers.ship, sale.id)), *form]
