"""Rankings, filters, dishes, and lists of places."""

from random import Random

from phoneworld.apps.dianping import browsing, collecting, reading
from phoneworld.apps.dianping.app import dianping
from phoneworld.apps.dianping.content import ASPECTS, Shop, all_shops, dishes_of, ranked
from phoneworld.apps.dianping.parts import folders, saved, shops
from phoneworld.apps.dianping.records import Listed, PlaceList
from phoneworld.apps.dianping.words import COFFEE, CUISINES
from phoneworld.formats import money
from phoneworld.language import Say, pairs
from phoneworld.phone import Do, Go, Handler, Set, World
from phoneworld.tasks import Move, Tap, Task, Type, template
from phoneworld.tasks import families as do
from phoneworld.tasks.dianping.shared import BACK, TO_ME, TO_RANKINGS, a_shop, a_winner, in_quotes, put_in_list
from phoneworld.verifiers import AllOf, Check, Deleted, Inserted, Like, Money, SameText, Time
from phoneworld.world import DISTRICTS

_NAMES = pairs("周末去吃|Weekend eats;请客首选|For guests;今年打卡|To try this year")


@template(dianping, level=1)
def save_restaurant(world: World, rng: Random) -> Task:
    """Save one branch of a restaurant."""
    return do.mark(
        saved,
        a_shop(world, rng),
        ("在大众点评收藏“{it}”", "Save “{it}” on Dianping with the star"),
        ("“{it}”看着不错，加到大众点评的收藏里", "“{it}” looks good. Add it to Saved on Dianping"),
        ("把“{it}”放进我的大众点评收藏", "Put “{it}” among my saved restaurants on Dianping"),
    )


@template(dianping, level=1)
def closing_time(world: World, rng: Random) -> Task:
    """Say when a restaurant closes."""
    target = a_shop(world, rng)
    return do.look_up(
        target,
        Time(target.item.closes),
        ("大众点评上“{it}”几点打烊？", "When does “{it}” close, according to Dianping?"),
        ("想晚点去“{it}”，在大众点评看看营业到几点", "I want to go to “{it}” late. Check its closing time on Dianping"),
        ("查一下大众点评，“{it}”晚上几点关门", "Find out on Dianping what time “{it}” closes"),
    )


@template(dianping, level=2)
def ranking_winner(world: World, rng: Random) -> Task:
    """Name the first of a district's restaurants of one cuisine, by one sub-score."""
    target = a_winner(world, rng)
    wordings = (
        (
            "大众点评上{district}的{cuisine}，哪家{aspect}分最高？",
            "Which {cuisine} place in {district} has the best {aspect} score on Dianping?",
        ),
        (
            "大众点评{district}{cuisine}{aspect}榜第一名是哪家？",
            "Who is first in Dianping's {aspect} ranking for {cuisine} in {district}?",
        ),
        (
            "想在{district}吃{cuisine}，最看重{aspect}，大众点评上哪家这项得分最高？",
            "I want {cuisine} food in {district}, and {aspect} matters most. Which place does Dianping score highest "
            "for it?",
        ),
    )

    def without_branch(shop: Shop) -> Say:
        return Say(*(name.partition("(")[0].strip() for name in shop.name))

    return do.compare(target, without_branch, *wordings)


@template(dianping, level=2, split="test")
def top_dish_price(world: World, rng: Random) -> Task:
    """Give the price of a restaurant's most recommended dish."""
    target = a_shop(world, rng).then(Tap(reading.dishes))
    return do.look_up(
        target,
        Money(dishes_of(world.seed, target.item)[0].price),
        ("大众点评上“{it}”推荐人数最多的菜多少钱？", "How much is the most recommended dish at “{it}” on Dianping?"),
        (
            "去“{it}”想点大众点评推荐菜第一名，它什么价？",
            "At “{it}” I will order what most people on Dianping recommend. What does it cost?",
        ),
        (
            "查一下大众点评里“{it}”排第一的推荐菜的价格",
            "Find the price of the top recommended dish of “{it}” on Dianping",
        ),
    )


@template(dianping, level=3, split="test")
def save_cheapest_with_room(world: World, rng: Random) -> Task:
    """Save a district's cheapest restaurant that has a private room."""
    district = rng.randrange(len(DISTRICTS))
    own = min((it for it in ranked(world, "spend", district) if it.room_minimum), key=lambda it: it.spend)
    taps = [
        *browsing.districts.choosing(district),
        browsing.offers.turning("room"),
        *browsing.sorting.choosing("cheap"),
    ]
    route = [Tap(Handler(browsing.food, ("books",)), free=True), *map(Tap, taps), Tap(shops.open(own))]
    return do.mark(
        saved,
        do.Target(world, rng, own, route, district=DISTRICTS[district]),
        (
            "在大众点评收藏{district}有包间的餐厅里人均最低的那家",
            "On Dianping, save the restaurant in {district} with a private room that costs least per person",
        ),
        (
            "想在{district}找有包间的店，把大众点评上人均最便宜的一家加入收藏",
            "I need a place with a private room in {district}. Add the cheapest per person to Saved on Dianping",
        ),
        (
            "大众点评筛选{district}、有包间，人均最低的那家收藏起来",
            "Filter Dianping to {district} and private rooms, and star the one with the lowest spend per person",
        ),
    )


@template(dianping, level=4)
def list_must_eats(world: World, rng: Random) -> Task:
    """Make a private list of two districts' Must-Eat restaurants."""
    areas, name = rng.sample(range(len(DISTRICTS)), 2), rng.choice(_NAMES)
    id = max(it.id for it in world.state.all(PlaceList)) + 1
    chosen = [it for area in areas for it in ranked(world, "rating", area) if it.years]
    moves: list[Move] = [Tap(browsing.must_eat)]
    for place, shop in enumerate(chosen):
        if not place or shop.district != chosen[place - 1].district:
            moves.append(Tap(Set("district", shop.district)))
        naming = [Tap(collecting.name_list), Type("name", name), Tap(Set("private", True)), Tap(collecting.save_list)]
        filing = put_in_list(id, shop.id) if place else [Tap(collecting.add_to_list), *naming, BACK]
        moves += [Tap(shops.open(shop)), *filing, BACK]
    # A list that was deleted and made again has a later id.
    new = Like("the new list", lambda found: found >= id)
    check = AllOf(
        Inserted(PlaceList, name=SameText(name), private=True),
        *(Inserted(Listed, place_list=new, shop=it.id) for it in chosen),
    )
    wordings = (
        (
            "在大众点评新建私密清单“{name}”，把{a}和{b}所有必吃榜餐厅加进去",
            "Make a private Dianping list called “{name}”, with every Must-Eat restaurant in {a} and {b}",
        ),
        (
            "我想吃遍{a}和{b}的必吃榜，在大众点评把它们放进一个叫“{name}”的新清单，仅自己可见",
            "I want to try the whole Must-Eat List in {a} and {b}. Put those places in a new Dianping list, "
            "“{name}”, that only I can see",
        ),
        (
            "大众点评必吃榜里{a}、{b}的店，全部加入新清单“{name}”，清单设为私密",
            "Add all of Dianping's Must-Eat places in {a} and {b} to a new list named “{name}”, and keep it private",
        ),
    )
    return do.Target(world, rng, name).task(
        wordings, check, *moves[:-2], name=name, a=DISTRICTS[areas[0]], b=DISTRICTS[areas[1]]
    )


@template(dianping, level=4, split="test")
def list_ranking_winners(world: World, rng: Random) -> Task:
    """Add the winners of four cuisines' rankings in a district to a list."""
    own, key, district = (
        rng.choice(world.state.all(PlaceList)),
        rng.choice(list(ASPECTS)),
        rng.randrange(len(DISTRICTS)),
    )
    kinds = rng.sample(range(COFFEE), 4)
    moves: list[Move] = [TO_RANKINGS, Tap(Set("board", key)), *map(Tap, browsing.districts.choosing(district))]
    checks: list[Check] = []
    for cuisine in kinds:
        best = ranked(world, key, district, cuisine)[0]
        world.state.delete(*world.state.all(Listed, place_list=own.id, shop=best.id))
        checks.append(Inserted(Listed, place_list=own.id, shop=best.id))
        moves += [
            *map(Tap, browsing.cuisines.choosing(cuisine)),
            Tap(shops.open(best)),
            *put_in_list(own.id, best.id),
            BACK,
        ]
    wordings = (
        (
            "把大众点评{district}{all}各自{aspect}榜的第一名加入清单“{name}”",
            "On Dianping, add {district}'s number one for {aspect} in each of {all} to my list “{name}”",
        ),
        (
            "我的大众点评清单“{name}”还缺几家：{district}的{all}，每类{aspect}分最高的一家，加进去",
            "My Dianping list “{name}” needs the best {aspect} scorer in {district} for each of {all}. Add them",
        ),
        (
            "在大众点评看{district}的{aspect}排行，{all}各取第一，放进清单“{name}”",
            "Go through Dianping's {aspect} rankings for {district}, and put the winners for {all} in the list "
            "“{name}”",
        ),
    )
    names = in_quotes([CUISINES[it].name for it in kinds])
    return do.Target(world, rng, own).task(
        wordings,
        AllOf(*checks),
        *moves[:-2],
        name=own.name,
        all=names,
        district=DISTRICTS[district],
        aspect=ASPECTS[key],
    )


@template(dianping, level=3)
def prune_list(world: World, rng: Random) -> Task:
    """Take every place above a spend per head out of a list."""
    own = rng.choice(world.state.all(PlaceList))
    limit = rng.choice((10_000, 12_000, 15_000))
    dear = rng.sample([it.id for it in all_shops(world) if it.spend > limit], rng.randint(2, 3))
    ids = dear + rng.sample([it.id for it in all_shops(world) if it.spend < limit], 4)
    world.state.delete(*folders.rows_in(world, own.id))
    rows = [world.state.add(Listed(place_list=own.id, shop=id)) for id in rng.sample(ids, len(ids))]
    gone = [it for it in rows if it.shop in dear]
    wordings = (
        (
            "把大众点评清单“{name}”里人均超过{sum}的店都移出去",
            "Remove every place that costs over {sum} per person from my Dianping list “{name}”",
        ),
        (
            "最近要省钱，大众点评的“{name}”清单只留人均不超过{sum}的店",
            "I am saving money. In my Dianping list “{name}”, keep only the places at {sum} a head or less",
        ),
        (
            "整理大众点评清单“{name}”：人均高于{sum}的不要了",
            "Tidy the Dianping list “{name}”: drop whatever is above {sum} per person",
        ),
    )
    route = TO_ME, Tap(collecting.lists), Tap(Go(collecting.place_list, own.id))
    removing = (Tap(Do(folders.toggle, own.id, it.shop)) for it in gone)
    return do.Target(world, rng, own, route).task(
        wordings, AllOf(*map(Deleted, gone)), *removing, name=own.name, sum=money(limit)
    )
