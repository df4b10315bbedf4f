"""Routes and navigation."""

from random import Random

from phoneworld.apps.amap.app import amap
from phoneworld.apps.amap.records import Usual
from phoneworld.apps.amap.screens import directions
from phoneworld.features.maps import my_place
from phoneworld.features.place_search import USUAL
from phoneworld.language import Say, say
from phoneworld.phone import Go, Set, World
from phoneworld.tasks import Ask, Tap, Task, template, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.amap.shared import navigating, new_places, open_routes, routes_to
from phoneworld.verifiers import AllOf, Asked, Number
from phoneworld.world import places

_BY = {
    "car": Say("驾车", "by car"),
    "transit": Say("坐公交地铁", "by transit"),
    "bike": Say("骑行", "by bike"),
    "foot": Say("步行", "on foot"),
}


@template(amap, level=1)
def navigate(world: World, rng: Random) -> Task:
    """Start navigating to a place."""
    place, mode = new_places(world, rng)[0], rng.choice(list(_BY))
    return Task(
        instruction=wording(
            rng,
            ("用高德地图导航，{how}去{it}", "In Amap, start navigating to {it} {how}"),
            ("我要{how}去{it}，打开高德的导航", "I'm going to {it} {how}. Start Amap's navigation"),
            ("高德导航到{it}，我{how}过去", "Get me to {it} {how}, with Amap navigating"),
            it=place.name,
            how=_BY[mode],
        ),
        verifier=navigating(world, place, mode),
        solution=[*open_routes(place, mode), Tap(directions.start_navigation)],
    )


@template(amap, level=2, split="test")
def drive_home(world: World, rng: Random) -> Task:
    """Navigate home or to work by the route that meets a wish."""
    key = rng.choice(list(USUAL))
    place = places(world)[getattr(world.state.row(Usual), key)]
    wish, field = rng.choice(
        (
            (Say("不收过路费", "no toll"), "cents"),
            (Say("红绿灯最少", "the fewest traffic lights"), "lights"),
            (Say("里程最短", "the shortest distance"), "metres"),
        )
    )
    best = min(range(3), key=lambda n: getattr(routes_to(world, place, "car")[n], field))
    return Task(
        instruction=wording(
            rng,
            (
                "用高德导航开车{to}，走{wish}的那条路线",
                "In Amap, start driving navigation {to}, on the route with {wish}",
            ),
            (
                "我要开车{to}，在高德里选{wish}的方案并开始导航",
                "I'm driving {to}. Pick Amap's route with {wish}, and start navigating",
            ),
            (
                "准备开车{to}了，高德上哪条路{wish}就导航哪条",
                "Time to drive {to}. Have Amap navigate, and take the route with {wish}",
            ),
            to=Say("回家", "home") if key == "home" else Say("去公司", "to work"),
            wish=wish,
        ),
        verifier=navigating(world, place, "car", best),
        solution=[
            Tap(Go(directions.routes, my_place(world).id, place.id)),
            Tap(Set("car", best)),
            Tap(directions.start_navigation),
        ],
    )


@template(amap, level=3)
def transit_with_least_walking(world: World, rng: Random) -> Task:
    """Navigate between two places by the transit route with the least walking."""
    start, end = new_places(world, rng)[:2]
    best = min(range(3), key=lambda n: routes_to(world, end, "transit", start)[n].walk)
    return Task(
        instruction=wording(
            rng,
            (
                "在高德查从{a}到{b}的公交地铁，选步行最少的方案开始导航",
                "In Amap, navigate by transit from {a} to {b}, with the least walking",
            ),
            (
                "脚不舒服，从{a}坐公交地铁去{b}，用高德按走路最少的方案导航",
                "My foot hurts. Start Amap's transit navigation from {a} to {b} on the route that walks least",
            ),
            (
                "从{a}到{b}我坐公交地铁，不想多走路，用高德选步行最少的开始导航",
                "I'm taking public transport from {a} to {b}. "
                "Find the route with the least walking in Amap and start it",
            ),
            a=start.name,
            b=end.name,
        ),
        verifier=navigating(world, end, "transit", best, start=start),
        solution=[*open_routes(end, "transit", start), Tap(Set("transit", best)), Tap(directions.start_navigation)],
    )


@template(amap, level=2)
def navigate_to_meeting(world: World, rng: Random) -> Task:
    """Navigate to a place that only the user can name."""
    place = new_places(world, rng)[0]
    return Task(
        instruction=wording(
            rng,
            (
                "用高德导航，开车去我和朋友约好的地方",
                "In Amap, start driving navigation to where I'm meeting my friend",
            ),
            (
                "快到聚会时间了，用高德开车导航过去",
                "It's nearly time for the get-together. Have Amap navigate me there by car",
            ),
            (
                "我跟朋友约了见面，开车去，用高德导航到那儿",
                "I'm driving over to meet a friend. Get Amap navigating to the place",
            ),
        ),
        verifier=AllOf(Asked(), navigating(world, place, "car")),
        solution=[
            Ask(Say("约在哪里？", "Where are you meeting?")),
            *open_routes(place),
            Tap(directions.start_navigation),
        ],
        user_knows=say("约在{it}。", "At {it}.", it=place.name),
    )


@template(amap, level=3, split="test")
def ask_drive_time(world: World, rng: Random) -> Task:
    """Find the quickest drive between two places."""
    start, *others = new_places(world, rng)
    end, minutes = next(
        (end, least)
        for end in others
        if (least := min(route.minutes for route in routes_to(world, end, "car", start))) < 60
    )
    return do.look_up(
        do.Target(world, rng, end, open_routes(end, "car", start), a=start.name, b=end.name),
        Number(minutes, "min"),
        (
            "用高德查从{a}开车到{b}最快要多少分钟",
            "In Amap, how many minutes is the quickest drive from {a} to {b}?",
        ),
        (
            "从{a}驾车去{b}，高德给的最快方案是几分钟？",
            "How many minutes does Amap's fastest driving route from {a} to {b} take?",
        ),
        (
            "我要从{a}开车去{b}，按高德最快的路线得几分钟？",
            "I have to drive from {a} to {b}. How many minutes is that on Amap's fastest route?",
        ),
    )


@template(amap, level=2)
def ask_cheapest_bus(world: World, rng: Random) -> Task:
    """Find which bus the cheapest transit route takes."""
    place = new_places(world, rng)[0]
    bus = min(routes_to(world, place, "transit"), key=lambda route: route.cents).lines[0]
    return do.look_up(
        do.Target(world, rng, place, open_routes(place, "transit"), it=place.name),
        Number(int(bus.en.split()[-1]), "路"),
        (
            "用高德查从我这里去{it}票价最低的公交方案坐几路车",
            "In Amap, which bus does the cheapest transit route from here to {it} take?",
        ),
        (
            "去{it}最省钱的公交方案是几路？在高德查一下",
            "Find Amap's cheapest transit route to {it}, and tell me the bus number",
        ),
        (
            "我想坐公交去{it}，越便宜越好，高德上该坐几路？",
            "I want to get to {it} by public transport for the lowest fare. Which bus does Amap put me on?",
        ),
    )
