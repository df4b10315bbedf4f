"""Fernhollow: a shop for house plants, pots and garden supplies, with a watering diary and a plant clinic."""

from datetime import date

from content import CATEGORIES, KINDS, LIGHTS, ROOMS, SLOTS, SYMPTOMS, Product, make_garden, make_products

from phoneworld import features as f
from phoneworld import kit
from phoneworld.describing import Shown, describe, ordinal_day, time_of_day
from phoneworld.formats import clock, short_date
from phoneworld.kit.colors import PAPER, RED, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import App, Context, Do, Go, Record, Set, View, World
from phoneworld.ui import Column, Emoji, Gradient, List, Row, Text, Widget

MOSS, CLAY, CREAM = "#2f6b4a", "#b8552e", "#f6f3e8"
shop = App(
    "fernhollow",
    Say("蕨谷花房", "Fernhollow"),
    icon="sprout",
    color=MOSS,
    content=make_products,
    colors={PAPER: CREAM, RED: CLAY},
)


def Photo(item: Product, side: float) -> Widget:
    return kit.Picture(item.emoji, CATEGORIES[item.category].tint, side, radius=side / 2)


def Tags(item: Product) -> Widget:
    light = (
        kit.Tag(LIGHTS[item.light], MOSS, "wash")
        if item.water_days
        else kit.Tag(CATEGORIES[item.category].name, MOSS, "wash")
    )
    return Row(light, kit.Tag(PET_SAFE, CLAY, "wash") if item.pet_safe else None, gap=4)


def Tile(view: View, item: Product) -> Widget:
    arch = kit.Picture(item.emoji, CATEGORIES[item.category].tint, None, 120, (60, 60, 8, 8))
    sales = terms.sold_out_label if item.sold_out else say("已售{n}", "{n} sold", n=item.sales)
    foot = Row(kit.Price(item.price, color=CLAY), kit.Note(sales), justify="between")
    parts = (arch, Text(item.name, bold=True), Tags(item), foot)
    return Column(*parts, flex=1, gap=6, pad=8, bg=WHITE, radius=14, on_tap=goods.open(item))


PET_SAFE, GARDEN, CLINIC = Say("宠物友好", "Pet safe"), Say("我的花园", "My garden"), Say("植物诊所", "Plant clinic")
WATER_EVERY = Say("浇水间隔", "Water every")
goods = f.Catalogue(shop, shop.content, row=Tile, page="product", columns=2)
tabs = f.MainTabs(
    shop,
    f.Tab("storefront", Say("花房", "Shop"), "home"),
    f.Tab("sprout", GARDEN, "garden"),
    f.Tab("basket", Say("购物车", "Cart"), "cart", badge=lambda view: len(store.cart.lines(view))),
    f.Tab("account", Say("我的", "Me"), "me"),
)
tabs.add_profile(
    f.Tab("clipboard_text", Say("我的订单", "My orders"), "orders"),
    f.Tab("heart", Say("我的收藏", "Favourites"), "favourites"),
    f.Tab("ticket_percent", Say("优惠券", "Coupons"), "coupons"),
    f.Tab("history", Say("浏览记录", "History"), "history"),
    f.Tab("map_marker", Say("收货地址", "Addresses"), "addresses"),
    f.Tab("cog", Say("设置", "Settings"), "settings"),
)
SORTS = {
    "best": f.Sort(Say("推荐", "Our picks")),
    "cheap": f.Sort(Say("价格最低", "Cheapest"), lambda item: item.price),
    "sales": f.Sort(Say("销量最高", "Best selling"), lambda item: -item.sales),
}
FILTERS = {
    "stock": f.Filter(Say("仅看有货", "In stock"), lambda item: not item.sold_out),
    "pets": f.Filter(PET_SAFE, lambda item: item.pet_safe),
    "shade": f.Filter(LIGHTS[0], lambda item: item.water_days > 0 and item.light == 0),
}
sorting = f.Selector(shop, "sort", SORTS)
search = f.ItemSearch(
    goods,
    hint=Say("搜绿植、花盆、工具", "Plants, pots, tools"),
    by=lambda item: (item.name, CATEGORIES[item.category].name),
    ideas=lambda view: KINDS,
    sorting=sorting,
    filters=f.Toggles(FILTERS),
)
liked = f.Marks(shop, of=goods, on=Say("已收藏", "Added to favourites"), off=Say("已取消收藏", "Removed"))
liked.add_screen("favourites", Say("我的收藏", "Favourites"))
history = f.History(shop, of=goods)
history.add_screen("history", Say("浏览记录", "History"))
OFFERS = (
    f.Offer(Say("新芽券", "Seedling coupon"), 500, 4000),
    f.Offer(Say("繁叶券", "Leafy coupon"), 1200, 9000),
    f.Offer(Say("丰收券", "Harvest coupon"), 2500, 16000),
)
terms = f.Terms(
    options=lambda item: CATEGORIES[item.category].options,
    price=lambda item, option: item.price + 1200 * option,
    sold_out=lambda item: item.sold_out,
    postage=800,
    free_from=8800,
    offers=OFFERS,
)
store = f.Store(goods, Photo, terms, tabs=tabs)


class Preferences(Record, table="fernhollow.settings"):
    watering: bool = True
    frost: bool = False
    paper: bool = False


SWITCHES = {
    "watering": Say("浇水提醒", "Watering reminders"),
    "frost": Say("霜冻预警", "Frost warnings"),
    "paper": Say("无塑包装", "Plastic-free packing"),
}
settings = f.switch_settings(shop, Preferences, SWITCHES)


@shop.screen_with(dark=True)
def home(view: View) -> Widget:
    shelves = [kit.Shortcut(kit.Avatar(c.emoji, 48, c.tint), c.name, Go(shelf, i)) for i, c in enumerate(CATEGORIES)]
    words = Text(Say("换盆季，领券最高减¥25", "Repotting season: up to ¥25 off"), 16, WHITE, True, 2, flex=1)
    look = Gradient(CLAY, "#dd9455", True)
    banner = Row(
        words, Emoji("🪴", 48), pad=14, margin=(8, 0, 8, 8), radius=14, bg=look, on_tap=Go(shop.screens["coupons"])
    )
    rows = List(Column(kit.Grid(shelves, 5), pad=(4, 10)), banner, goods.Rows(view, goods.all(view)))
    return kit.Page(kit.TopBar(search.Pill(WHITE), bg=MOSS), rows, tabs.Bar(view))


@shop.screen
def shelf(view: View, category: int) -> Widget:
    items = sorting.apply(view, [item for item in goods.all(view) if item.category == category])
    rows = List(goods.Rows(view, items), key=f"shelf:{sorting.chosen(view)}")
    return kit.Page(kit.TitleBar(CATEGORIES[category].name), sorting.Tabs(view), rows)


@shop.screen_with(on_open=history.visit)
def product(view: View, id: int) -> Widget:
    item = goods.get(view, id)
    care = kit.Fact(WATER_EVERY, say("{n}天", "{n} days", n=item.water_days)) if item.water_days else None
    rows = List(
        kit.Picture(item.emoji, CATEGORIES[item.category].tint, None, 230, (0, 0, 60, 60)),
        kit.Card(Text(item.name, 20, MOSS, True), Tags(item), Row(kit.Price(item.price, 24, CLAY))),
        kit.Card(care, kit.Fact(Say("出品方", "From"), item.maker), kit.Fact(Say("已售", "Sold"), str(item.sales))),
        *store.OwnReviews(view, item),
    )
    heart = liked.Icon(view, id, "heart", on=CLAY)
    return kit.Page(kit.TitleBar(Say("商品详情", "Details")), rows, store.BuyBar(item, heart))


class Plant(Record, table="fernhollow.plants"):
    name: str
    every: int = 7
    room: int = 0


class Watering(Record, table="fernhollow.waterings"):
    plant: int
    day: int


class Visit(Record, table="fernhollow.visits"):
    symptom: int
    day: int
    minute: int


describe(Plant, "plant", every="days between waterings", room=Shown("in", ROOMS))
describe(Watering, "watering", plant=Shown("of", Plant), day=Shown("on", ordinal_day))
describe(Visit, "visit", symptom=Shown("for", SYMPTOMS), day=Shown("on", ordinal_day), minute=Shown("at", time_of_day))


def plant_inputs(plant: Plant) -> list[kit.Input]:
    def days(text: str) -> Say | None:
        return None if text.isdecimal() and 1 <= int(text) <= 60 else Say("请输入1到60", "Enter 1 to 60")

    return [
        kit.Input("name", Say("昵称", "Name"), Say("给它起个名字", "What you call it"), plant.name),
        kit.Input("every", Say("间隔天数", "Interval"), Say("天", "Days"), str(plant.every), rule=days, kind="number"),
    ]


plants = f.Editor(
    shop,
    Plant,
    blank=lambda view: Plant(name=""),
    inputs=plant_inputs,
    parse={"every": int},
    along=lambda world, plant: world.state.all(Watering, plant=plant.id),
)
plants.add_screens(Say("植物", "Plant"), chips={"room": (Say("位置", "Room"), dict(enumerate(ROOMS)))})


@shop.setup
def plant_garden(world: World) -> None:
    rng = world.random("fernhollow.garden")
    for name, room, every, since in make_garden(rng):
        plant = world.state.add(Plant(name=world.tr(name), room=room, every=every))
        world.state.add(Watering(plant=plant.id, day=world.now.toordinal() - since))
    liked.add(world, *rng.sample(range(len(goods.all(world))), 3))


def days_left(source: View | World, plant: Plant) -> int:
    last = max((row.day for row in source.state.all(Watering, plant=plant.id)), default=0)
    return max(0, last + plant.every - source.now.toordinal())


def water(ctx: Context, id: int) -> None:
    """Log today's watering, or take it back."""
    if logged := ctx.state.all(Watering, plant=id, day=ctx.now.toordinal()):
        ctx.state.delete(*logged)
    else:
        ctx.state.add(Watering(plant=id, day=ctx.now.toordinal()))


def PlantCard(view: View, plant: Plant) -> Widget:
    left, done = days_left(view, plant), bool(view.state.all(Watering, plant=plant.id, day=view.now.toordinal()))
    status = say("{n}天后浇水", "Water in {n} d", n=left) if left else Say("该浇水了", "Needs water")
    note = kit.Note(join(ROOMS[plant.room], status), color=MOSS if left else CLAY)
    words = Column(Text(plant.name, 15, bold=True), note, kit.Progress(left, plant.every, MOSS), flex=1, gap=4)
    verb = Say("撤销", "Undo") if done else Say("浇水", "Water")
    button = kit.Button(verb, Do(water, plant.id), "outline" if left else "solid", h=32, label=join(verb, plant.name))
    return kit.Card(Row(Emoji("🪴" if left else "🥀", 36), words, button, gap=12), on_tap=plants.open(plant.id))


@shop.screen
def garden(view: View) -> Widget:
    bar = kit.TitleBar(GARDEN, kit.IconButton("plus", Say("添加植物", "Add a plant"), plants.open()), back=False)
    cards = [PlantCard(view, plant) for plant in view.state.all(Plant)]
    return kit.Page(bar, List(kit.Menu(("stethoscope", CLINIC, Go(clinic))), *cards), tabs.Bar(view))


def book(ctx: Context) -> None:
    symptom, minute, day = ctx.get("symptom", -1), ctx.get("minute", -1), ctx.now.toordinal() + ctx.get("day", 1)
    if symptom < 0 or minute < 0:
        ctx.toast(Say("请选择症状和时间", "Choose a symptom and a time"))
    elif ctx.state.all(Visit, day=day, minute=minute):
        ctx.toast(Say("该时段已有预约", "You have a visit at that time"))
    else:
        ctx.state.add(Visit(symptom=symptom, day=day, minute=minute))
        ctx.toast(Say("预约成功", "Booked"))


def unbook(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Visit, id=id))


def VisitCard(visit: Visit) -> Widget:
    words = join(SYMPTOMS[visit.symptom], short_date(date.fromordinal(visit.day)), clock(visit.minute))
    return kit.Card(Row(Text(words, flex=1), kit.TextAction(Say("取消预约", "Cancel"), Do(unbook, visit.id), CLAY)))


@shop.screen
def clinic(view: View) -> Widget:
    days = [(n, short_date(date.fromordinal(view.now.toordinal() + n))) for n in range(1, 5)]
    form = kit.Card(
        kit.Chips("symptom", list(enumerate(SYMPTOMS)), view.get("symptom", -1), Say("症状", "Symptom")),
        kit.Chips("day", days, view.get("day", 1), Say("日期和时间", "Day and time")),
        kit.TimeSlots(SLOTS, view.get("minute", -1), lambda minute: Set("minute", minute)),
    )
    foot = kit.ActionBar(kit.Button(Say("免费预约", "Book a free visit"), Do(book), flex=1))
    return kit.Page(kit.TitleBar(CLINIC), List(form, *map(VisitCard, view.state.all(Visit))), foot)


import tasks  # noqa: E402, F401
