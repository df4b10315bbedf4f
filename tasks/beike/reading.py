"""Questions about the map, floor plans, estates and past sales."""

from random import Random

from phoneworld.apps.beike import estates, listings, mapping
from phoneworld.apps.beike.app import beike, city
from phoneworld.apps.beike.content import RENT, SALE, WAN, big_money, layout
from phoneworld.apps.beike.filters import LINE_NAMES, PRICE_BANDS, found
from phoneworld.apps.beike.parts import exact, per_metre
from phoneworld.apps.beike.words import ROOMS
from phoneworld.formats import tenths
from phoneworld.phone import Do, Handler, Set, World
from phoneworld.tasks import See, Tap, Task, only_best, template, wording
from phoneworld.tasks.beike.shared import a_home, called, open_estate, open_home, open_map, set_filters
from phoneworld.verifiers import Answer, Money, Name, Number
from phoneworld.world import DISTRICTS


@template(beike, level=1, split="test")
def district_average(world: World, rng: Random) -> Task:
    """Read a district's average price."""
    district = rng.randrange(len(DISTRICTS))
    price = city(world).trend(district)[-1]
    words = wording(
        rng,
        ("{it}的二手房均价是每平多少元？", "What is the average sale price per m² in the {it} district?"),
        ("看看地图找房，{it}每平米均价多少？", "On the map, what does a square metre cost on average in {it}?"),
        (
            "我想在{it}买房，那里均价是多少元一平？",
            "I want to buy in {it}. What is its average price per square metre?",
        ),
        it=DISTRICTS[district],
    )
    return Task(instruction=words, verifier=Answer(Money(price * 100)), solution=[*open_map(), See(per_metre(price))])


@template(beike, level=2, split="test")
def cheapest_estate(world: World, rng: Random) -> Task:
    """Zoom into a district and name its cheapest estate."""
    town = city(world)
    bests = (only_best(town.in_district(id), lambda own: own.price) for id in range(len(DISTRICTS)))
    best = rng.choice([own for own in bests if own])
    words = wording(
        rng,
        ("{it}哪个小区的二手房均价最低？", "Which estate in {it} has the lowest average sale price?"),
        (
            "在地图上放大{it}，每平均价最便宜的是这个区的哪个小区？",
            "Zoom into {it} on the map. Which of its estates is cheapest per m²?",
        ),
        (
            "预算有限，{it}买房均价最低的小区叫什么？",
            "Money is tight. Which {it} estate costs least per square metre to buy in?",
        ),
        it=DISTRICTS[best.district],
    )
    route = [*open_map(), Tap(Do(mapping.enter, best.district))]
    return Task(instruction=words, verifier=Answer(Name(best.name, (own.name for own in town.estates))), solution=route)


@template(beike, level=2, split="test")
def count_in_budget(world: World, rng: Random) -> Task:
    """Count a district's homes in a price band."""
    choices = [
        (district, band, len(found(city(world), SALE, (f"district:{district}", f"price:{band}"))))
        for district in range(len(DISTRICTS))
        for band in (1, 2, 3)
    ]
    district, band, count = rng.choice([choice for choice in choices if choice[2] > 1])
    words = wording(
        rng,
        ("{it}有多少套{band}的二手房？", "How many homes are for sale in {it} in the {band} price band?"),
        (
            "价格选{band}，{it}还剩几套二手房？",
            "With the price filter at {band}, how many homes for sale does {it} have?",
        ),
        (
            "我的预算是{band}这一档，{it}在售的有几套？",
            "My budget is the {band} band. How many homes are on sale in {it}?",
        ),
        it=DISTRICTS[district],
        band=PRICE_BANDS[SALE][band],
    )
    return Task(
        instruction=words,
        verifier=Answer(Number(count, "count")),
        solution=[*open_map(), *set_filters((f"price:{band}",))],
    )


@template(beike, level=3, split="test")
def rent_by_station(world: World, rng: Random) -> Task:
    """Find the lowest rent around a metro station."""
    town = city(world)
    rentals = found(town, RENT)
    line, station = rng.choice(
        [(n, id) for n, stops in enumerate(town.lines) for id in stops if mapping.near_station(rentals, id)]
    )
    best = min(mapping.near_station(rentals, station), key=lambda home: home.price)
    words = wording(
        rng,
        (
            "地图上{line}{it}名下的出租房，最低月租是多少？",
            "On the map, what is the lowest monthly rent among the homes at {it} on {line}?",
        ),
        (
            "我想租在{line}的{it}旁边，地图里这一站最便宜的每月多少钱？",
            "I want to rent by {it} on {line}. What is the cheapest rent that the map lists for that station?",
        ),
        (
            "用地图的地铁找房看{line}{it}，租房最低多少元一个月？",
            "Look at {line} on the map. How much a month is the cheapest rental at {it}?",
        ),
        line=LINE_NAMES[line],
        it=town.stations[station].name,
    )
    route = [*open_map(RENT), Tap(Do(mapping.show_line, line)), Tap(Handler(mapping.station_homes, (station,)))]
    return Task(instruction=words, verifier=Answer(Money(best.price * 100)), solution=[*route, See(best.asking)])


@template(beike, level=2, split="test")
def room_size(world: World, rng: Random) -> Task:
    """Read a room's size off a floor plan."""
    home = a_home(world, rng, where=lambda own: own.beds > 1)
    room = rng.randrange(len(home.rooms))
    words = wording(
        rng,
        ("{it}，{room}有多少平米？", "In {it}, how many square metres is “{room}”?"),
        ("看一下{it}的户型图，{room}多大？", "Look at the floor plan of {it}. How big is “{room}”?"),
        ("我在量家具，{it}的{room}面积是多少？", "I am sizing up furniture. What is the area of “{room}” in {it}?"),
        it=called(home),
        room=ROOMS[room],
    )
    return Task(
        instruction=words,
        verifier=Answer(Number(tenths(home.rooms[room]), "sqm")),
        solution=[*open_home(home), Tap(listings.floor_plan)],
    )


@template(beike, level=3, split="test")
def bedrooms_together(world: World, rng: Random) -> Task:
    """Add up the bedrooms on a floor plan."""
    home = a_home(world, rng, where=lambda own: own.beds > 2)
    bedrooms = [1, *range(5, len(home.rooms))]
    words = wording(
        rng,
        ("{it}，所有卧室加起来多少平米？", "How many square metres are all the bedrooms together in {it}?"),
        ("按户型图算，{it}的卧室总面积是多少？", "By its floor plan, what is the total bedroom area of {it}?"),
        ("卧室都要铺地板，{it}的卧室一共多大？", "Every bedroom needs a new floor. What is their total area in {it}?"),
        it=called(home),
    )
    answer = Answer(
        Number(tenths(sum(home.rooms[n] for n in bedrooms)), "sqm"),
        tuple(listings.room_size(home, n) for n in bedrooms),
    )
    return Task(instruction=words, verifier=answer, solution=[*open_home(home), Tap(listings.floor_plan)])


@template(beike, level=2, split="test")
def peak_price(world: World, rng: Random) -> Task:
    """Read the top of an estate's price trend."""
    own = rng.choice([each for each in city(world).estates if max(each.trend) != each.price])
    words = wording(
        rng,
        (
            "{it}近半年的均价最高到过每平多少元？",
            "What was the highest monthly average per m² in {it} in the last six months?",
        ),
        ("看{it}的均价走势，最高点是多少？", "On the price trend of {it}, what is the highest price?"),
        (
            "{it}跌了一些，走势图里它的最高均价是多少？",
            "{it} has come down. What was its peak average price on the trend chart?",
        ),
        it=own.name,
    )
    return Task(
        instruction=words,
        verifier=Answer(Money(max(own.trend) * 100)),
        solution=[*open_estate(own), See(f"{max(own.trend):,}")],
    )


@template(beike, level=2, split="test")
def latest_sale(world: World, rng: Random) -> Task:
    """Find what the last home of a layout sold for, which is not what was asked for it."""
    own = rng.choice(city(world).estates)
    sold = city(world).sales(own.id)
    beds = rng.choice([n for n in range(1, 5) if n != sold[0].beds])
    sale = next(each for each in sold if each.beds == beds)
    words = wording(
        rng,
        ("{it}最近成交的一套{beds}，成交总价是多少？", "What did the most recently sold {beds} home in {it} go for?"),
        (
            "查{it}的历史成交，最新一套{beds}卖了多少钱？",
            "In the past sales of {it}, what was the final price of the latest {beds}?",
        ),
        (
            "我要去谈价，{it}上一套{beds}是多少钱成交的？",
            "I am about to haggle. How much did the last {beds} in {it} sell for?",
        ),
        it=own.name,
        beds=layout(beds),
    )
    route = [*open_estate(own), Tap(estates.sales), Tap(Set("beds", beds), free=True)]
    return Task(
        instruction=words, verifier=Answer(Money(sale.price * WAN * 100)), solution=[*route, See(big_money(sale.price))]
    )


@template(beike, level=3, split="test")
def monthly_fee(world: World, rng: Random) -> Task:
    """Work out a home's service fee from its estate's rate."""
    home = a_home(world, rng)
    words = wording(
        rng,
        ("{it}，按建筑面积算每月物业费是多少？", "By its floor area, what is the monthly estate fee for {it}?"),
        ("如果买下{it}，一个月要交多少物业费？", "If I buy {it}, how much is the estate's fee each month?"),
        ("按小区的物业费标准，{it}每月交多少钱？", "At its estate's fee per m², what does {it} pay a month?"),
        it=called(home),
    )
    answer = Answer(Money(home.estate.fee * home.area), (exact(home.estate.fee),))
    return Task(instruction=words, verifier=answer, solution=open_estate(home.estate))
