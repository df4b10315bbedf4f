"""Targets, moves and checks that JD's templates and cross-app tasks share."""

from collections.abc import Callable
from random import Random

from phoneworld.apps.jd.app import jd
from phoneworld.apps.jd.buying import choose_slot, is_full, slots
from phoneworld.apps.jd.content import COMPANIES, Product, tax_number
from phoneworld.apps.jd.invoices import confirm_invoice, tax_of, title_editor
from phoneworld.apps.jd.parts import go, option_of, products, search, store, tabs
from phoneworld.apps.jd.records import NONE, WINDOWS, Invoice, Title
from phoneworld.apps.jd.seeding import fall, plant_order
from phoneworld.features import NEW, CartLine, Order
from phoneworld.kit.addresses import Address, default_address
from phoneworld.phone import Set, World
from phoneworld.tasks import Move, Press, Tap, paid
from phoneworld.tasks import families as do
from phoneworld.verifiers import AllOf, Allow, Check, Inserted, SameText

ME, HOME = Tap(tabs.open("me"), free=True), Tap(tabs.open("home"), free=True)
BACK = Press("back")


def service(name: str) -> list[Move]:
    """From a main tab to one of the screens that the owner's page leads to."""
    return [ME, Tap(jd.screens[name])]


def unowned(world: World, ours: bool = False) -> Callable[[Product], bool]:
    """A test for a product that is in stock, in no order or cart and, with `ours`, self-operated."""
    free = do.for_sale(world, store)
    return lambda product: free(product) and (product.seller.self_operated or not ours)


def a_product(world: World, rng: Random, ours: bool = False) -> do.Target[Product]:
    return do.named_item(world, rng, search, unowned(world, ours))


def open_product(product: Product) -> list[Move]:
    return [*do.search_for(search, product.name), Tap(products.open(product))]


def twin_orders(
    world: World, rng: Random, status: str = "received", age: int = 0, fallen: bool = False
) -> tuple[Order, Order, Product]:
    """Plants an order of a self-operated product and a recent one of its look-alike. Returns both, and the product."""
    ours, free, every = unowned(world, True), unowned(world), products.all(world)
    item = rng.choice([own for own in every if ours(own) and free(every[own.id ^ 1])])
    planted = {}
    for own in rng.sample([item, every[item.id ^ 1]], 2):
        days = age if age and own is item else rng.randint(3, 14) if status == "received" else 0
        planted[own.id] = plant_order(world, own, status, days, fall(rng, own) * fallen)
    return planted[item.id], planted[item.id ^ 1], item


def an_order(world: World, rng: Random, status: str = "received") -> do.Target[Order]:
    own, _, item = twin_orders(world, rng, status)
    return do.Target(world, rng, own, [*service("orders"), Tap(go("order", own.id))], it=item.name)


def a_company(world: World, rng: Random) -> Title:
    return rng.choice(world.state.all(Title, company=True))


def new_company(world: World, rng: Random) -> tuple[Title, Check, list[Move]]:
    """A title that is not saved yet, the check that it is, and the moves from a screen with "Add a title"."""
    name, tax = rng.choice(COMPANIES[3:]), tax_number(rng)
    title = Title(id=max(own.id for own in world.state.all(Title)) + 1, name=world.tr(name), tax=tax)
    return (
        title,
        Inserted(Title, name=SameText(name), tax=tax),
        do.fill_form(title_editor, NEW, {"name": name, "tax": tax}),
    )


def choose_title(title: Title) -> list[Move]:
    """The moves on the invoice form."""
    return [Tap(Set("title", title.id)), Tap(confirm_invoice)]


def invoiced(order: object, title: Title, content: str = "details") -> Check:
    return Inserted(Invoice, order=order, title=SameText(title.name), tax=tax_of(title), content=content)


def a_slot(world: World, rng: Random, besides: int = NONE) -> int:
    """An open slot after the first day, which the sheet does not start on."""
    return rng.choice([slot for slot in slots(world)[len(WINDOWS) :] if not is_full(world, slot) and slot != besides])


def open_day(slot: int) -> list[Move]:
    return [Tap(choose_slot), Tap(Set("day", slot - slot % len(WINDOWS)))]


def to_checkout(product: Product, colour: int, years: int = 0, purpose: str = "buy") -> list[Move]:
    """From a product's page through its options. With the purpose "cart" they end back on that page."""
    picks = [option_of(colour, 0)] * bool(colour) + [option_of(colour, years)] * bool(years)
    return [Tap(go("choose_option", product.id, purpose)), *(Tap(Set("option", own)) for own in picks), Tap(store.take)]


PAY = [Tap(store.place_order), Tap(store.payment.pay)]


def ordered(world: World, product: Product, option: int, address: Address | None = None) -> Check:
    address = address or default_address(world)
    assert address is not None
    return AllOf(
        Inserted(Order, app=jd.id, items=((product.id, option, 1),), address=address.line), paid(world, jd.name)
    )


def through_cart(product: Product) -> list[Allow]:
    return [Allow(CartLine, edit=True, app=jd.id, item=product.id)]
