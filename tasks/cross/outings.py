"""Places in the owner's city: one app names a place, and another takes the owner there, keeps it or tags it."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from phoneworld.apps.amap import amap
from phoneworld.apps.amap.records import LISTS, Saved, Usual
from phoneworld.apps.amap.screens import directions, exploring
from phoneworld.apps.calendar import calendar
from phoneworld.apps.clock import clock
from phoneworld.apps.didi import didi
from phoneworld.apps.didi.content import CARS
from phoneworld.apps.xiaohongshu import xiaohongshu
from phoneworld.apps.xiaohongshu.content import PHOTOS, REQUESTS, VISITS, visited
from phoneworld.apps.xiaohongshu.screens import writing
from phoneworld.features.journeys import duration
from phoneworld.features.maps import my_place
from phoneworld.features.place_search import KIND_NAMES
from phoneworld.formats import clock as hhmm
from phoneworld.language import Say, say
from phoneworld.phone import Do, Go, World
from phoneworld.tasks import Extra, Tap, Task, wording
from phoneworld.tasks.amap import shared as maps
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.clock import shared as alarms
from phoneworld.tasks.cross.parts import Part, called, chain, reading
from phoneworld.tasks.didi import shared as rides
from phoneworld.tasks.families.travel import far_places
from phoneworld.tasks.xiaohongshu import shared as posts
from phoneworld.verifiers import Caption, Inserted
from phoneworld.world import Place, places

MEETINGS = (
    Say("老同学见面", "School friends"),
    Say("摄影小组活动", "Photo walk"),
    Say("志愿者活动", "Volunteering"),
    Say("部门团建", "Team outing"),
)
MEETING_PLACES = ("park", "cafe", "restaurant", "sight")
POST_TITLES = (Say("下次还来", "I will be back"), Say("难得一聚", "Together at last"), Say("好地方", "What a place"))


class Spot(NamedTuple):
    place: Place
    name: Say
    """Words that lead to the place without naming it."""
    part: Part


Locate = Callable[[World, Random], Spot]
Use = Callable[[World, Random, Spot], tuple[Say, Part]]


def recommended_place(world: World, rng: Random) -> Spot:
    note = posts.pick_note(world, rng, REQUESTS)
    place = posts.top_recommendation(world, note)
    name = say(
        "小红书笔记“{it}”下点赞最多的评论推荐的地方",
        "the place in the most liked comment under the Xiaohongshu note “{it}”",
        it=note.title,
    )
    return Spot(place, name, reading(xiaohongshu, posts.read_comments(world, note), place.name))


def tagged_place(world: World, rng: Random) -> Spot:
    note = posts.pick_note(world, rng, VISITS)
    place = visited(world, note)
    assert place is not None
    name = say("小红书笔记“{it}”里标记的地点", "the place tagged in the Xiaohongshu note “{it}”", it=note.title)
    return Spot(place, name, reading(xiaohongshu, posts.open_note(note), place.name))


def nearest_place(world: World, rng: Random) -> Spot:
    centre, (place, *_) = maps.nearest_of_a_kind(world, rng)
    name = say(
        "高德地图上离{it}最近的“{kind}”",
        "the nearest “{kind}” to {it} on Amap",
        it=centre.name,
        kind=KIND_NAMES[place.category],
    )
    moves = [
        *maps.open_place(centre),
        Tap(exploring.surroundings),
        Tap(Go(exploring.around, centre.id, place.category)),
    ]
    return Spot(place, name, reading(amap, moves, place.name))


def _meeting(world: World, rng: Random, days_ahead: int, start: int) -> tuple[Say, Place, Part]:
    """An event at a public place, beside another on the same day."""
    title, other = events.unused_titles(world, rng, 2, MEETINGS)
    place, elsewhere, *_ = (one for one in far_places(world, rng) if one.category in MEETING_PLACES)
    day = events.days_ahead(world, days_ahead)
    events.plant_event(world, other, day, start + rng.randrange(120, 300, 15), place=elsewhere.name)
    event = events.plant_event(world, title, day, start, place=place.name)
    return title, place, reading(calendar, events.open_event(event), place.name, "the event's place")


def event_place(world: World, rng: Random) -> Spot:
    title, place, part = _meeting(world, rng, -rng.randint(1, 5), rng.randrange(9 * 60, 15 * 60, 30))
    return Spot(place, say("日历里“{it}”那条日程的地点", "the location of “{it}” in Calendar", it=title), part)


def onto_map(world: World, rng: Random, spot: Spot) -> tuple[Say, Part]:
    place, key = spot.place, rng.choice(list(LISTS))
    world.state.delete(*world.state.all(Saved, id=place.id))
    words = wording(
        rng,
        ("把{it}收藏到高德地图的“{to}”里", "Find {it}, and save it to “{to}” in Amap"),
        ("我想去{it}，在高德地图里把它存进“{to}”", "I want to try {it}. Put it on my Amap list “{to}”"),
        Extra("{it}，在高德上找到它，收藏进“{to}”", "There's a place I want on my Amap list “{to}”: {it}"),
        it=spot.name,
        to=LISTS[key],
    )
    return words, Part(
        amap, [*maps.open_place(place), *maps.save_to(place, key)], Inserted(Saved, id=place.id, list=key)
    )


def by_taxi(world: World, rng: Random, spot: Spot) -> tuple[Say, Part]:
    place, car = spot.place, rng.choice(list(CARS))
    words = wording(
        rng,
        ("现在用滴滴叫一辆{car}，从我这里去{it}", "Request Didi's {car} now, from where I am to {it}"),
        ("我要去{it}，查好是哪里，马上在滴滴叫{car}", "I am off to {it}. Look it up, and get me Didi's {car} now"),
        Extra(
            "目的地是{it}，从我这儿出发，现在就叫辆滴滴{car}",
            "Work out where I'm going: {it}. Then call a Didi from here right now, the {car}",
        ),
        it=spot.name,
        car=CARS[car].name,
    )
    return words, Part(didi, [*rides.open_fares(place), *rides.request(world, car)], rides.requested(world, place, car))


def into_post(world: World, rng: Random, spot: Spot) -> tuple[Say, Part]:
    picture, title = rng.randrange(len(PHOTOS)), rng.choice(POST_TITLES)
    words = wording(
        rng,
        (
            "在小红书用{photo}的照片发一篇笔记“{title}”，标记{it}",
            "Publish a Xiaohongshu note titled “{title}” with the {photo} photo, and tag {it}",
        ),
        (
            "查一下{it}，发一篇标记那里的小红书笔记，标题“{title}”，配{photo}那张图",
            "Look up {it}, and tag that place in a new Xiaohongshu note titled “{title}”, with the {photo} picture",
        ),
        Extra(
            "发篇小红书，标题“{title}”，用{photo}那张照片，地点标记成{it}",
            "I'd like a new Xiaohongshu note called “{title}”, with the {photo} photo. For the place, tag {it}",
        ),
        it=spot.name,
        photo=PHOTOS[picture][1],
        title=title,
    )
    moves = [*posts.start_note([picture], title), *posts.tag_place(spot.place), Tap(writing.publish)]
    return words, Part(xiaohongshu, moves, posts.published([picture], title, place=spot.place.id))


def use_a_place(locate: Locate, use: Use, world: World, rng: Random) -> Task:
    """Find out in one app which place is meant, and use it in another."""
    while (spot := locate(world, rng)).place == my_place(world):
        pass
    words, using = use(world, rng, spot)
    return chain(words, called(spot.part, spot.name), using, carried=[spot.place.name])


def leave_in_time(world: World, rng: Random) -> Task:
    """Set an alarm for an event's start, less the drive to its place."""
    start, home = rng.randrange(8 * 60, 10 * 60, 15), places(world)[world.state.row(Usual).home]
    title, place, event = _meeting(world, rng, 1, start)
    drive = min(route.minutes for route in maps.routes_to(world, place, "car", home))
    alarms.make_room_for_alarm(world, start - drive)
    instruction = wording(
        rng,
        (
            "日历里明天有“{it}”。用高德地图查从家开车到那里最快要多久，在时钟里定个闹钟，响铃时出发正好准点到",
            "I have “{it}” in Calendar tomorrow. Find Amap's quickest drive there from home, and set an alarm in Clock "
            "for the minute when I must leave to arrive just as it starts",
        ),
        (
            "明天我从家开车去日历里的“{it}”。按高德地图最快的方案，用开始时间减去车程，在时钟里设一个闹钟",
            "Tomorrow I drive from home to “{it}”, which is in Calendar. Set an alarm in Clock for its start time "
            "minus Amap's fastest driving time",
        ),
        Extra(
            "明天的“{it}”在日历里，我从家开车去，要刚好准点到。按高德最快的路线算出几点出发，就定那个点的闹钟",
            "When do I have to leave home to reach tomorrow's “{it}” exactly on time? "
            "Use Calendar and Amap's fastest drive, and set an alarm in Clock for that minute",
        ),
        it=title,
    )
    from_home = [Tap(Go(directions.choose_end, "start")), Tap(Do(directions.set_end, "start", home.id))]
    return chain(
        instruction,
        event,
        reading(amap, [*maps.open_routes(place), *from_home], duration(drive), "how long the drive takes"),
        Part(
            clock,
            alarms.add_alarm(start - drive),
            alarms.alarm_added(start - drive, Caption(alarms.LEAVING, place.name)),
        ),
        carried=[place.name, hhmm(start), duration(drive)],
    )
