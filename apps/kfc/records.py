"""KFC's tables, and the rules that read them: what is served, what vouchers cover, and points."""

from datetime import date, datetime, timedelta

from phoneworld.apps.kfc.app import chain
from phoneworld.apps.kfc.content import ALL_DAY, HOURS, MODES, NEEDS
from phoneworld.apps.kfc.meals import Lines, Parts, contents, subtotal
from phoneworld.apps.kfc.words import ALLERGENS
from phoneworld.describing import Shown, describe, listed, ordinal_day, yuan
from phoneworld.formats import clock, short_date
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Record, World

Redeemed = tuple[tuple[int, int], ...]
"""Vouchers' ids, each with how many of its uses."""
NOW, DAY = 0, 1440
"""A pick-up time is `NOW`, or a day's ordinal times `DAY` plus the minute of that day."""
SOLD_OUT, NOT_HERE = Say("已售罄", "Sold out"), Say("本店不供应", "Not at this store")
REASONS = {
    "plans": Say("行程有变", "My plans changed"),
    "store": Say("选错餐厅", "Wrong store"),
    "food": Say("点错餐品", "Wrong food"),
    "twice": Say("重复下单", "Ordered twice"),
}


class Bag(Record, table="kfc.bag", harmless=True):
    """Its one row is the order being put together."""

    store: int = -1
    mode: str = ""
    pickup: int = NOW
    lines: Lines = ()
    vouchers: Redeemed = ()


class Order(Record, table="kfc.orders", ignore=("at",), derived=("cents",)):
    store: int
    mode: str
    lines: Lines
    pickup: int = NOW
    vouchers: Redeemed = ()
    note: str = ""
    cents: int
    method: str = "balance"
    cancelled: str = ""  # the reason
    at: datetime


class Voucher(Record, table="kfc.vouchers", ignore=("at",), derived=("expires",)):
    """Prepaid, or exchanged for `points`. Each use covers the menu price of one `dish`."""

    dish: int
    uses: int
    left: int
    points: int = 0
    expires: int
    at: datetime


class Usual(Record, table="kfc.usuals"):
    name: str
    lines: Lines


class SoldOut(Record, table="kfc.sold_out"):
    store: int
    dish: int


class SavedStore(Record, table="kfc.saved_stores"):
    """Its id is the store's."""


class Allergy(Record, table="kfc.allergies"):
    allergen: str


class Rating(Record, table="kfc.ratings", ledger=True):
    order: int
    stars: int
    text: str = ""


class Invoice(Record, table="kfc.invoices", ledger=True):
    order: int
    title: str
    email: str


def stamp(moment: datetime) -> int:
    return moment.toordinal() * DAY + moment.hour * 60 + moment.minute


def pickup_words(pickup: int) -> Words:
    if pickup == NOW:
        return Say("立即取餐", "Pick up now")
    return join(short_date(date.fromordinal(pickup // DAY)), clock(pickup % DAY), by=" ")


def off_menu(world: World, store: int, pickup: int, id: int) -> Words:
    """Why a dish is not on a store's menu at that time, or "" if it is."""
    content = chain(world)
    category, own = content.dishes[id].category, content.stores[store]
    if category in NEEDS and NEEDS[category] not in own.has:
        return NOT_HERE
    start, end = HOURS.get(category, ALL_DAY)
    start, end = max(start, own.opens), min(end, own.closes)
    if not start <= (pickup or stamp(world.now)) % DAY < end:
        return say("{a}–{b}供应", "Served {a}–{b}", a=clock(start), b=clock(end))
    return ""


def obstacle(world: World, store: int, pickup: int, id: int, parts: Parts = ()) -> Words:
    """Why this cannot be ordered, being off the menu or sold out, or "" if it can."""
    if why := off_menu(world, store, pickup, id):
        return why
    gone = {row.dish for row in world.state.all(SoldOut, store=store)}
    if id in gone:
        return SOLD_OUT
    lacking = [chain(world).dishes[part].name for part, _ in parts if part in gone]
    return say("{it}已售罄", "{it} is sold out", it=lacking[0]) if lacking else ""


def is_valid(world: World, voucher: Voucher) -> bool:
    return voucher.left > 0 and voucher.expires >= world.now.toordinal()


def fitting(world: World, lines: Lines, wanted: Redeemed) -> Redeemed:
    """As much of `wanted` as the vouchers have left and the lines have dishes for."""
    room, kept = dict[int, int](), []
    for id, _, count in lines:
        room[id] = room.get(id, 0) + count
    for id, count in wanted:
        voucher = world.state.row(Voucher, id)
        if is_valid(world, voucher) and (uses := min(count, voucher.left, room.get(voucher.dish, 0))):
            room[voucher.dish] -= uses
            kept.append((id, uses))
    return tuple(kept)


def total_of(world: World, lines: Lines, vouchers: Redeemed = ()) -> int:
    content = chain(world)
    covered = sum(content.dishes[world.state.row(Voucher, id).dish].cents * uses for id, uses in vouchers)
    return subtotal(content, lines) - covered


def points_history(world: World) -> list[tuple[datetime, Words, int]]:
    """Newest first. An order earns a point for each whole yuan paid."""
    content, brought = chain(world), world.random("kfc points").randrange(900, 1300)
    entries: list[tuple[datetime, Words, int]] = [
        (world.start - timedelta(days=100), Say("往期结转", "Brought forward"), brought)
    ]
    entries += [
        (own.at, content.stores[own.store].name, own.cents // 100) for own in world.state.all(Order, cancelled="")
    ]
    entries += [
        (own.at, say("兑换{it}", "Exchanged for {it}", it=content.dishes[own.dish].name), -own.points)
        for own in world.state.all(Voucher)
    ]
    return sorted((entry for entry in entries if entry[2]), key=lambda entry: entry[0], reverse=True)


def points_of(world: World) -> int:
    return sum(entry[2] for entry in points_history(world))


def _lines(world: World, lines: Lines) -> Words:
    content = chain(world)
    return listed(
        join(f"{n} ×", join(content.dishes[id].name, contents(content, id, parts), by=": "), by=" ")
        for id, parts, n in lines
    )


def _dish(world: World, id: int) -> Words:
    return chain(world).dishes[id].name


def _store(world: World, id: int) -> Words:
    return chain(world).stores[id].name


def _redeemed(world: World, vouchers: Redeemed) -> Words:
    rows = ((world.state.get(Voucher, id), uses) for id, uses in vouchers)
    return listed(
        join(
            f"{uses} ×",
            *((_dish(world, row.dish), "expiring", ordinal_day(world, row.expires)) if row else ("a new one",)),
            by=" ",
        )
        for row, uses in rows
    )


describe(
    Order,
    "KFC order",
    store=Shown("at", _store),
    mode=Shown("", MODES),
    lines=Shown("", _lines),
    pickup=Shown("time", lambda world, pickup: pickup_words(pickup)),
    vouchers=Shown("vouchers", _redeemed),
    cents=Shown("for", yuan),
    cancelled=Shown("reason for cancelling", {"": "none", **REASONS}),
)
describe(
    Voucher,
    "voucher",
    dish=Shown("for", _dish),
    left="uses left",
    expires=Shown("expiring", ordinal_day),
    uses="pack of",
    points="points paid",
)
describe(Usual, "usual meal", lines=Shown("", _lines))
describe(SoldOut, "sold-out dish", store=Shown("at", _store), dish=Shown("", _dish))
describe(SavedStore, "saved store", id=Shown("", _store))
describe(Allergy, "allergy alert", allergen=Shown("for", ALLERGENS))
describe(Rating, "rating", order=Shown("of", Order))
describe(Invoice, "invoice", order=Shown("for", Order))
