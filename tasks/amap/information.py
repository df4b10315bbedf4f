"""Questions about places."""

from random import Random

from phoneworld.apps.amap.app import amap
from phoneworld.apps.amap.content import details
from phoneworld.apps.amap.screens import exploring
from phoneworld.features.place_search import KIND_NAMES
from phoneworld.phone import Go, World
from phoneworld.tasks import Tap, Task, template
from phoneworld.tasks import families as do
from phoneworld.tasks.amap.shared import nearest_of_a_kind, new_place, open_place
from phoneworld.verifiers import PhoneNumber, Time


@template(amap, level=1)
def ask_closing_time(world: World, rng: Random) -> Task:
    """Find when a place closes."""
    target = new_place(world, rng)
    return do.look_up(
        target,
        Time(details(world.seed, target.item).closes),
        ("在高德查{it}几点关门", "In Amap, when does {it} close?"),
        ("{it}营业到几点？用高德查一下", "Look {it} up in Amap, and tell me its closing time"),
        ("我想晚点去{it}，高德上写的几点关门？", "I'd like to go to {it} later. What time does Amap say it closes?"),
    )


@template(amap, level=1, split="test")
def ask_phone_number(world: World, rng: Random) -> Task:
    """Find a place's phone number."""
    target = new_place(world, rng)
    return do.look_up(
        target,
        PhoneNumber(details(world.seed, target.item).phone),
        ("在高德查{it}的电话", "Find the phone number of {it} in Amap"),
        ("我想给{it}打电话，高德上的号码是多少？", "I want to ring {it}. What number does Amap give?"),
        ("{it}的联系电话是多少？高德上应该有", "What's the phone number for {it}? It should be on Amap"),
    )


@template(amap, level=2)
def ask_nearest(world: World, rng: Random) -> Task:
    """Name the nearest place of a kind to another place."""
    centre, found = nearest_of_a_kind(world, rng)
    kind = found[0].category
    route = [*open_place(centre), Tap(exploring.surroundings), Tap(Go(exploring.around, centre.id, kind))]
    return do.compare(
        do.Target(world, rng, found[0], route, rivals=found, it=centre.name, kind=KIND_NAMES[kind]),
        lambda place: place.name,
        ("用高德查{it}周边“{kind}”里最近的是哪一个", "In Amap, which place under “{kind}” is nearest to {it}?"),
        (
            "在高德搜{it}的周边，“{kind}”分类离它最近的叫什么？",
            "Search around {it} in Amap, and name the closest place of the kind “{kind}”",
        ),
        (
            "我待会儿在{it}，离那儿最近的“{kind}”是哪个？用高德看看",
            "I'll be at {it} later. Going by Amap, what's the nearest “{kind}” place to it called?",
        ),
    )
