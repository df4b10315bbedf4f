"""An app with every feature's own screens, and a template of every family."""

from random import Random
from typing import NamedTuple

from phoneworld import features as f
from phoneworld.features.creators import PRAISE, make_remarks
from phoneworld.kit import ActionBar, Button, Card, Fact, IconButton, Input, Page, Picture, Price, TitleBar, TopBar
from phoneworld.language import Say, join, pairs
from phoneworld.phone import App, Go, Record
from phoneworld.tasks import Tap, Task, template, twin_templates
from phoneworld.tasks import families as fam
from phoneworld.ui import List, Row, Text
from phoneworld.verifiers import Money, Number

KINDS = pairs("茶壶|Teapot;台灯|Lamp;雨伞|Umbrella;背包|Rucksack;毛毯|Blanket")
BRANDS = pairs("青禾|Greenfield;星海|Starsea;启明|Daybreak;望湖|Lakeview;南山|Southhill;枫林|Maple")
WORDS = pairs("大米|Rice;绿茶|Green tea;电池|Batteries;肥皂|Soap;蜂蜜|Honey")


class Product(NamedTuple):
    id: int
    name: Say
    price: int
    sales: int
    sold_out: bool


def make_products(seed):
    rng = Random(seed)
    names = [join(brand, kind, by=" ") for kind in KINDS for brand in BRANDS]
    prices, sales = rng.sample(range(900, 9900, 100), len(names)), rng.sample(range(10, 900), len(names))
    return [Product(id, name, prices[id], sales[id], id % 7 == 3) for id, name in enumerate(names)]


class Switches(Record, table="market.switches"):
    offers: bool
    sounds: bool
    night: bool


class Wish(Record, table="market.wishes"):
    name: str
    count: int = 1
    urgent: bool = False
    size: str = "small"


def ProductRow(view, item):
    words = (
        Picture("🎁", "#ffe9dc", 56),
        Text(item.name, flex=1),
        Text(terms.sold_out_label) if item.sold_out else Price(item.price),
    )
    return Card(Row(*words, gap=8), on_tap=products.open(item))


def wish_inputs(row):
    whole = Input("count", "Count", "", str(row.count), rule=lambda text: None if text.isdecimal() else "Not whole")
    return [Input("name", "Name", "", row.name), whole]


market = App("market", Say("集市", "Market"), content=make_products)
products = f.Catalogue(market, market.content, row=ProductRow)
tabs = f.MainTabs(
    market,
    f.Tab("home", "Home", "home"),
    f.Tab("star", "Saved", "favourites"),
    f.Tab("cart", "Cart", "cart", lambda view: len(store.cart.lines(view))),
    f.Tab("account", "Me", "me"),
)
tabs.add_profile(
    *(f.Tab("cog", name, name) for name in ("orders", "coupons", "addresses", "history", "wishes", "settings"))
)
sorts = {"": f.Sort("Best match"), "cheap": f.Sort("Cheapest", lambda item: item.price)}
sorting = f.Selector(market, "sort", sorts, sheet="choose_sort")
filters = f.Toggles({"stock": f.Filter("In stock", lambda item: not item.sold_out)})
search = f.ItemSearch(products, sorting=sorting, filters=filters)
liked, history = f.Marks(market, of=products, on="Saved"), f.History(market, of=products, most=3)
liked.add_screen("favourites", "Saved", tabs=tabs)
history.add_screen("history", "History")
terms = f.Terms(
    options=lambda item: ("S", "M", "L") if item.id % 2 else (),
    price=lambda item, option: item.price + option * 100,
    sold_out=lambda item: item.sold_out,
    postage=600,
    free_from=8000,
    offers=[f.Offer("Welcome", 300, 1000), f.Offer("Big basket", 1500, 12_000), f.Offer("Weekend", 500, 6000)],
)
store = f.Store(products, lambda item, side: Picture("🎁", "#ffe9dc", side), terms, tabs=tabs)
comments = f.Comments(
    market,
    lambda world, id: make_remarks(world.random(f"{id}"), PRAISE[:3]),
    lambda world, id: products.get(world, id).name,
)
chat = f.item_chat(products)
settings = f.switch_settings(market, Switches, {key: Say(key, key) for key in Switches.graded_fields})
wishes = f.Editor(market, Wish, blank=lambda view: Wish(name=""), inputs=wish_inputs, parse={"count": int})
wishes.add_screens("Wish", switches={"urgent": "Urgent"}, chips={"size": ("Size", {"small": "Small", "big": "Big"})})


@market.setup
def fill(world):
    for word in world.random("wishes").sample(WORDS, 4):
        world.state.add(Wish(name=world.tr(word), count=2 + len(word.en)))


@market.screen
def home(view):
    return Page(TopBar(search.Pill()), List(products.Rows(view, products.all(view))), tabs.Bar(view))


@market.screen_with(on_open=history.visit)
def item(view, id):
    own = products.get(view, id)
    facts = Card(Text(own.name), Price(own.price), Fact("Sold", str(own.sales)))
    rows = List(facts, *store.OwnReviews(view, own), Card(Row(comments.Pill(id))), comments.Thread(view, id))
    return Page(
        TitleBar("", IconButton("headset", "Ask", chat.open(id))), rows, store.BuyBar(own, liked.Icon(view, id))
    )


@market.screen_with(name="wishes")
def wish_list(view):
    rows = (Card(Text(f"{row.name} ×{row.count}"), on_tap=wishes.open(row.id)) for row in view.state.all(Wish))
    return Page(TitleBar("Wishes"), List(*rows), ActionBar(Button("Add", wishes.open(), flex=1)))


def via_me(screen):
    return [Tap(tabs.open("me")), Tap(Go(market.screens[screen]))]


def words(text):
    return text, text


def named(world, rng):
    return fam.named_item(world, rng, search, fam.for_sale(world, store))


def cheapest(world, rng):
    return fam.best_item(world, rng, search, KINDS, "cheap", ["stock"])


def line(world, rng):
    return fam.cart_line(world, rng, store, [Tap(tabs.open("cart"))])


def order(world, rng, status):
    return fam.past_order(world, rng, store, status, via_me("orders"))


def wish(world, rng):
    return fam.named_row(world, rng, Wish, lambda row: via_me("wishes"))


def priced(world, rng):
    target = named(world, rng)
    return fam.look_up(target, Money(target.item.price), words("What does {it} cost?"))


def most_wanted(world, rng):
    rows = [
        world.state.update(row, count=n)
        for row, n in zip(world.state.all(Wish), rng.sample(range(2, 30), 4), strict=True)
    ]
    target = fam.best_of(world, rng, rows, lambda row: -row.count, via_me("wishes"))
    return fam.compare(target, lambda row: row.name, words("Which wish has the highest count?"))


def sales(world, rng):
    target = cheapest(world, rng)
    return fam.look_up(target, Number(target.item.sales), words("How many of the cheapest {query} in stock were sold?"))


TEMPLATES = {
    "save": lambda w, r: fam.mark(liked, named(w, r), words("Save {it}")),
    "unsave": lambda w, r: fam.unmark(liked, named(w, r), words("Unsave {it}")),
    "save_cheapest": lambda w, r: fam.mark(liked, cheapest(w, r), words("Save the cheapest {query} in stock")),
    "which": lambda w, r: fam.compare(cheapest(w, r), products.name, words("Which {query} in stock is cheapest?")),
    "add": lambda w, r: fam.add_to_cart(store, named(w, r), words("Add {n} of {it} {option}"), count=r.randint(1, 3)),
    "gift": lambda w, r: fam.buy(
        store, named(w, r), words("Buy {n} {it} {option} for {place}: {note}"), count=2, elsewhere=True, note="Wrap it"
    ),
    "save_money": lambda w, r: fam.buy(store, named(w, r), words("{n} {it} {option}, {coupon}"), coupon=True),
    "check_out": lambda w, r: fam.check_out(store, line(w, r), words("Pay for {it}")),
    "more": lambda w, r: fam.change_count(store, line(w, r), words("Make it {n} of {it}")),
    "remove": lambda w, r: fam.remove_from_cart(store, line(w, r), words("Remove {it}")),
    "cancel": lambda w, r: fam.cancel(store.cancelling, order(w, r, "paid"), words("Cancel {it}: {why}")),
    "send_back": lambda w, r: fam.cancel(store.returning, order(w, r, "received"), words("Return {it}: {why}")),
    "receive": lambda w, r: fam.confirm_receipt(store, order(w, r, "shipped"), words("{it} has come")),
    "rate": lambda w, r: fam.rate(store.reviews, order(w, r, "received"), 4, "Good", words("{it}: {stars}, {text}")),
    "claim": lambda w, r: fam.claim_coupon(w, r, store, via_me("coupons"), words("Claim {it}, {terms}")),
    "comment": lambda w, r: fam.comment(comments, named(w, r), "Lovely", words("Say “{text}” of {it}")),
    "ask": lambda w, r: fam.message(chat, named(w, r), "Is it blue", words("Ask “{text}” about {it}")),
    "switches": lambda w, r: fam.toggle(w, r, settings, via_me("settings")),
    "switch": lambda w, r: fam.toggle(w, r, settings, via_me("settings"), words("Please {a}"), count=1),
    "wish": lambda w, r: fam.add(
        w,
        r,
        wishes,
        {"name": "Kite", "count": 3, "size": "big"},
        words("Wish {count} {size} {name}"),
        route=via_me("wishes"),
    ),
    "hurry": lambda w, r: fam.edit(
        wish(w, r), {"urgent": True, "count": 40}, words("{count} {it}, urgent"), by=wishes, implied=["urgent"]
    ),
    "drop": lambda w, r: fam.delete(wish(w, r), words("Drop {it}"), by=wishes),
    "price": priced,
    "most_wanted": most_wanted,
    "sales": sales,
}
for name, make in TEMPLATES.items():
    make.__name__ = name
    template(market, level=2)(make)


@twin_templates(market, infeasible="buy_sold_out", level=2)
def buy(world, rng, feasible) -> Task:
    target = fam.named_item(world, rng, search, lambda item: item.sold_out != feasible)
    return fam.buy(store, target, words("Buy {it} {option} for {place}"))
