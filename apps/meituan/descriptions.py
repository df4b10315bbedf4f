"""How Meituan's rows read in a verdict."""

from datetime import timedelta

from phoneworld.apps.meituan import records
from phoneworld.apps.meituan.app import meituan
from phoneworld.apps.meituan.billing import option_names
from phoneworld.apps.meituan.records import CANCEL_REASONS, REFUND_REASONS, SUPPORT, Items, Options
from phoneworld.apps.meituan.screens.coupons import offers
from phoneworld.apps.meituan.screens.security import MODELS
from phoneworld.apps.meituan.screens.settings import preferences
from phoneworld.describing import HIDDEN, Shown, describe, listed, name_subjects, quoted, switches, yuan
from phoneworld.formats import clock, counted, short_date
from phoneworld.language import Words, join
from phoneworld.phone import World


def _options(world: World, options: Options, dish_id: int) -> Words:
    return option_names(meituan.content(world).dish(dish_id), options)


def _dishes(world: World, items: Items) -> Words:
    def portions(id: int, options: Options, count: int) -> Words:
        chosen = join("(", _options(world, options, id), ")", by="") if options else ""
        return join(f"{count} ×", meituan.content(world).dish(id).name, chosen, by=" ")

    return listed(portions(*item) for item in items)


def _item(world: World, id: int, kind: str) -> Words:
    everything = meituan.content(world)
    if kind == "deal":
        return join(everything.deals[id].title, everything.deals[id].venue, by=" at ")
    if kind == "film":
        return everything.films[id].title
    if kind == "sight":
        return everything.sights[id].name
    if kind == "dish":
        return everything.dish(id).name
    return everything.shops[id].name if kind == "shop" else everything.hotels[id].name


def _bought(world: World, id: int, kind: str) -> Words:
    if kind == "sight":
        sight, ticket = meituan.content(world).ticket(id)
        return join(ticket.name, sight.name, by=" at ")
    if kind != "film":
        return _item(world, id, kind)
    showing = meituan.content(world).showing(id)
    cinema = meituan.content(world).cinemas[showing.cinema_id]
    day = short_date(world.start + timedelta(days=showing.day))
    return join(_item(world, showing.film_id, kind), "at", cinema.name, "on", day, "at", clock(showing.start), by=" ")


def _how_many(_: World, count: int, kind: str) -> str:
    return counted(count, {"deal": "voucher", "film": "ticket", "hotel": "night", "sight": "ticket"}[kind])


def _room(world: World, id: int, hotel_id: int) -> Words:
    return {room.id: room.name for room in meituan.content(world).hotels[hotel_id].rooms}[id]


def _offer(world: World, id: int) -> Words:
    return next((quoted(coupon.title) for coupon in offers(world) if coupon.id == id), "")


_SHOP = Shown("shop", lambda world, id: _item(world, id, "shop"), special={SUPPORT: "customer support"})
_TOTAL = Shown("total", yuan)
describe(
    records.CartLine,
    "line of the Meituan cart",
    by="dish_id",
    shop_id=_SHOP,
    dish_id=Shown("", lambda world, id: meituan.content(world).dish(id)),
    options=Shown("options", _options, ("dish_id",)),
)
describe(
    records.Order,
    "Meituan order",
    shop_id=_SHOP,
    items=Shown("", _dishes),
    deliver_at=Shown("delivery", special={None: "as soon as possible"}),
    cutlery=Shown("cutlery", lambda _, sets: counted(sets, "set"), special={-1: "as needed", 0: "none"}),
    coupon_id=Shown("with", records.Coupon, special={-1: "no coupon"}),
    total=_TOTAL,
    reason=Shown("reason", CANCEL_REASONS | REFUND_REASONS),
)
describe(
    records.Coupon,
    "coupon",
    by="title",
    id=Shown("", _offer),
    save=Shown("saves", yuan),
    spend=Shown("on at least", yuan),
)
describe(records.Favourite, "Meituan favourite", by="item_id", item_id=Shown("", _item, ("kind",)))
describe(records.MyReview, "review", by="order_id stars", order_id=Shown("of", records.Order), shop_id=HIDDEN)
describe(
    records.MySightReview,
    "review of a sight",
    by="sight_id stars",
    sight_id=Shown("of", lambda world, id: _item(world, id, "sight")),
)
describe(records.SeenFilm, "seen film", by="film_id", film_id=Shown("", lambda world, id: _item(world, id, "film")))
describe(records.ElderMode, "switch to elder mode", by="", since=HIDDEN)
describe(records.SignedOut, "sign-out of a device", by="device", device=Shown("", MODELS))
describe(records.Message, "message to a shop", by="text", shop_id=_SHOP, mine=HIDDEN)
describe(
    records.Purchase,
    "Meituan purchase",
    by="item_id",
    item_id=Shown("", _bought, ("kind",)),
    count=Shown("", _how_many, ("kind",)),
    seats=Shown("", lambda _, seats: listed(f"row {row} seat {seat}" for row, seat in seats)),
    room_id=Shown("room", _room, ("item_id",)),
    day="date",
    phone="mobile",
    total=_TOTAL,
)
describe(records.Profile, "Meituan profile", by="")
describe(records.Switches, "Meituan settings", by="", **switches(preferences.switches))
name_subjects(meituan.id, {"review": lambda world, id: world.state.row(records.Order, id)})
