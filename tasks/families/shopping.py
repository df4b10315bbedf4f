"""Tasks on a `Store`, and cancelling an order of any app."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from phoneworld.features import Bill, Cancellation, CartLine, HeldCoupon, Order, Store
from phoneworld.features.base import R
from phoneworld.features.catalogue import Item
from phoneworld.features.payment import REASON
from phoneworld.features.store.records import Lines
from phoneworld.kit.addresses import ADDRESS, Address, default_address
from phoneworld.language import Words
from phoneworld.phone import Back, Do, Go, Pick, Set, World
from phoneworld.tasks import Move, See, Tap, Task, Type, paid, refunded
from phoneworld.tasks.families.target import Target, Wording, draw_item, must_say
from phoneworld.verifiers import (
    AllOf,
    Allow,
    Check,
    Deleted,
    Infeasible,
    Inserted,
    SameText,
    Sighting,
    Updated,
    UpdatedOrRemade,
)

_AGES = {"paid": 0, "shipped": 2}
"""In days. Other orders are older."""


def cancel(cancelling: Cancellation[R], target: Target[R], *wordings: Wording, reason: str = "") -> Task:
    """Cancel or return the target's order, and get its refund. The route ends where the button for that shows.

    If a reason is needed and `reason` does not give its key, one is drawn. `{why}` is its name.
    """
    world, row, reasons = target.world, target.item, cancelling.reasons
    must_say(wordings, why=reasons and not reason)
    reason = reason or (target.rng.choice(list(reasons)) if reasons else "")
    check: Check = Updated(row, **cancelling.changes(row, reason))
    if back := cancelling.refund(world, row):
        check = AllOf(check, refunded(world, back.payee, back.cents))
    why = [Tap(Set(REASON, reason))] if reason else []
    moves = (Tap(cancelling.open(row.id)), *why, Tap(Do(cancelling.cancel, row.id)))
    return target.task(wordings, check, *moves, why=reasons.get(reason, ""))


def for_sale(world: World, store: Store[Item]) -> Callable[[Item], bool]:
    """A test for `named_item`'s `where`: the item is in stock, and in neither the cart nor an order."""
    known = {line[0] for order in store.orders(world) for line in order.items}
    known |= {line.item for line in store.cart.lines(world)}
    return lambda item: item.id not in known and not store.terms.sold_out(item)


def _with_decoy(world: World, rng: Random, store: Store[Item]) -> tuple[Item, list[tuple[int, int, int]]]:
    """A new item, and lines for it and its look-alike, in either order."""
    item, decoys = draw_item(world, rng, store.items, for_sale(world, store))
    pair = rng.sample([item, *decoys], 1 + len(decoys))
    return item, [(own.id, store.draw_option(rng, own), rng.randint(1, 2)) for own in pair]


def past_order(world: World, rng: Random, store: Store[Item], status: str, route: Sequence[Move]) -> Target[Order]:
    """Plants an order with this status, and one for a look-alike item. `{it}` is its item's name.

    `route` leads to the list of orders. The status is "paid" (it can be cancelled), "shipped" (its receipt can be
    confirmed) or "received" (it can be rated and returned).
    """
    item, lines = _with_decoy(world, rng, store)
    orders = {line[0]: store.plant_order(world, (line,), status, _AGES.get(status, 4)) for line in lines}
    order = orders.pop(item.id)
    opening = Tap(Go(store.screen("order"), order.id))
    return Target(world, rng, order, [*route, opening], decoys=[*orders.values()], it=store.items.name(item))


def cart_line(world: World, rng: Random, store: Store[Item], route: Sequence[Move]) -> Target[CartLine]:
    """Plants a line in the cart, and one for a look-alike item. `{it}` names its item; `route` leads to the cart."""
    item, lines = _with_decoy(world, rng, store)
    rows = {id: row for id, option, count in lines if (row := store.cart.put(world, id, option, count=count))}
    row = rows.pop(item.id)
    return Target(world, rng, row, route, decoys=[*rows.values()], it=store.items.name(item))


def _draw_option(store: Store[Item], target: Target[Item], option: int | None) -> int:
    return store.draw_option(target.rng, target.item) if option is None else option


def _choosing(store: Store[Item], item: Item, option: int, count: int, purpose: str) -> list[Move]:
    """The moves from the item's page through the sheet of options."""
    taps = [Go(store.screen("choose_option"), item.id, purpose), *[Set("option", option)] * bool(option)]
    taps += [*(Set("count", n) for n in range(2, count + 1)), Do(store.take, item.id, purpose)]
    return [*map(Tap, taps)]


def _sold_out(store: Store[Item], target: Target[Item], wordings: Sequence[Wording], words: dict[str, object]) -> Task:
    notice = store.sold_out_notice(target.item)
    tagged = Sighting(store.terms.sold_out_label, "", lambda _: True, beside=store.items.name(target.item))
    return target.task(wordings, Infeasible(notice, tagged), See(notice), **words)


def add_to_cart(
    store: Store[Item], target: Target[Item], *wordings: Wording, count: int = 1, option: int | None = None
) -> Task:
    """Put `{n}` of the target in the cart, in the `{option}` at that place or a drawn one. The route ends on its page.

    For a sold-out item the task is infeasible.
    """
    item = target.item
    must_say(wordings, option=option is None and store.options(item))
    option = _draw_option(store, target, option)
    moves = _choosing(store, item, option, count, "cart")
    words: dict[str, object] = {"n": count, "option": store.option_name(item, option)}
    if store.terms.sold_out(item):
        return _sold_out(store, target, wordings, words)
    store.cart.empty(target.world, item=item.id)
    return target.task(wordings, Inserted(CartLine, **store.cart.fields(item.id, option), count=count), *moves, **words)


def _checking_out(
    store: Store[Any], target: Target[Any], lines: Lines, elsewhere: bool, note: Words, **fields: object
) -> tuple[Check, list[Move], dict[str, object]]:
    """The check of the order and its payment, the moves from the checkout, and the words for the address and note."""
    world, moves = target.world, list[Move]()
    address = target.rng.choice(world.state.all(Address, default=False)) if elsewhere else default_address(world)
    assert address is not None
    if elsewhere:
        moves += [Tap(store.addresses.choose), Tap(Pick(ADDRESS, address.id))]
    if note:
        moves.append(Type("note", note))
        fields["note"] = SameText(note)
    order = Inserted(Order, app=store.app.id, items=tuple(sorted(lines)), address=address.line, **fields)
    moves += [Tap(store.place_order), Tap(store.payment.pay)]
    return AllOf(order, paid(world, store.app.name)), moves, {"place": address.place, "note": note}


def _best_coupon(store: Store[Item], world: World, id: int, option: int, count: int) -> tuple[int, Bill]:
    """The least count, from `count` up, that an offer fits, and its bill once every offer is claimed."""
    world.state.delete(*store.coupons.rows(world))
    for enough in range(count, store.cart.most + 1):
        if (bill := store.bill(world, ((id, option, enough),), store.unclaimed(world))).discount:
            return enough, bill
    raise ValueError(f"no offer of {store.app.id} fits even {store.cart.most} of the item {id}: draw a dearer one")


def buy(
    store: Store[Item],
    target: Target[Item],
    *wordings: Wording,
    count: int = 1,
    option: int | None = None,
    elsewhere: bool = False,
    note: Words = "",
    coupon: bool = False,
) -> Task:
    """Pay for `{n}` of the target, in the `{option}` at that place or a drawn one. The route ends on its page.

    It goes to the default address or, with `elsewhere`, to another; `{place}` names it. `{note}` is for the seller.
    With `coupon`, the best offer that fits must be claimed and used: `{coupon}` is its title, and the count goes up if
    none fits. Otherwise a coupon may be used or not. Buying through the cart is as good as buying at once.
    For a sold-out item the task is infeasible.
    """
    world, item, claiming = target.world, target.item, list[Move]()
    must_say(wordings, option=option is None and store.options(item), place=elsewhere, n=coupon)
    option, fields, words = _draw_option(store, target, option), dict[str, Any](), dict[str, object]()
    if coupon:
        count, bill = _best_coupon(store, world, item.id, option, count)
        fields["total"], words["coupon"] = bill.total, store.terms.offers[bill.coupon].title
        claiming = [Tap(store.screen("coupons")), Tap(Do(store.coupons.claim, bill.coupon)), Tap(Back(), free=True)]
    check, paying, more = _checking_out(store, target, ((item.id, option, count),), elsewhere, note, **fields)
    words |= {"n": count, "option": store.option_name(item, option), **more}
    if store.terms.sold_out(item):
        return _sold_out(store, target, wordings, words)
    store.cart.empty(world, item=item.id)
    target.may_change = [*target.may_change, Allow(CartLine, edit=True, app=store.app.id, item=item.id)]
    return target.task(wordings, check, *_choosing(store, item, option, count, "buy"), *claiming, *paying, **words)


def check_out(
    store: Store[Any], target: Target[CartLine], *wordings: Wording, elsewhere: bool = False, note: Words = ""
) -> Task:
    """Pay for the target's line of the cart, and leave the others. `elsewhere` and `note` are as for `buy`."""
    line = target.item
    must_say(wordings, place=elsewhere)
    lines = store.cart.items([line])
    check, paying, words = _checking_out(store, target, lines, elsewhere, note)
    moves = (Tap(Do(store.cart.tick, (line.id,), True)), Tap(store.screen("checkout")), *paying)
    return target.task(wordings, AllOf(check, Deleted(line)), *moves, **words)


def change_count(store: Store[Any], target: Target[CartLine], *wordings: Wording) -> Task:
    """Raise the count of the target's line of the cart to a drawn `{n}`."""
    line = target.item
    must_say(wordings, n=True)
    count = min(line.count + target.rng.randint(1, 3), store.cart.most)
    taps = [Tap(Do(store.cart.add_one, line.item, line.option))] * (count - line.count)
    return target.task(wordings, UpdatedOrRemade(line, count=count), *taps, n=count)


def remove_from_cart(store: Store[Any], target: Target[CartLine], *wordings: Wording) -> Task:
    """Remove the target's line of the cart."""
    ids = (target.item.id,)
    moves = (Tap(Do(store.cart.tick, ids, True)), Tap(store.screen("confirm_remove")), Tap(Do(store.cart.remove, ids)))
    return target.task(wordings, Deleted(target.item), *moves)


def confirm_receipt(store: Store[Any], target: Target[Order], *wordings: Wording) -> Task:
    """Confirm that the target's shipped order has arrived."""
    id = target.item.id
    moves = (Tap(Go(store.screen("confirm_receipt"), id)), Tap(Do(store.receive, id)))
    return target.task(wordings, Updated(target.item, status="received"), *moves)


def claim_coupon(world: World, rng: Random, store: Store[Any], route: Sequence[Move], *wordings: Wording) -> Task:
    """Claim one of the store's offers. `route` leads to the coupons; `{it}` is its title, and `{terms}` its terms."""
    id, offer = rng.choice(list(enumerate(store.terms.offers)))
    target = Target(world, rng, id, route, it=offer.title, terms=offer.terms)
    world.state.delete(*store.coupons.rows(world, id))
    return target.task(wordings, Inserted(HeldCoupon, **store.coupons.fields(id)), Tap(Do(store.coupons.claim, id)))
