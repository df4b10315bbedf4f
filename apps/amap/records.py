"""What the owner keeps in Amap, and how an episode starts."""

from random import Random

from phoneworld.apps.amap.app import amap
from phoneworld.apps.common.chrome import seed_switches
from phoneworld.apps.common.place_search import usual_places
from phoneworld.apps.common.places import homes, places
from phoneworld.kit import Search
from phoneworld.language import Say
from phoneworld.phone import Record, World

LISTS = {
    "default": Say("默认收藏夹", "Favourites"),
    "wish": Say("想去", "Want to go"),
    "weekend": Say("周末遛弯", "Weekends"),
}
PROBLEMS = {
    "closed": Say("地点已关闭", "It has closed down"),
    "moved": Say("位置不准确", "The pin is wrong"),
    "phone": Say("电话有误", "Wrong phone number"),
    "hours": Say("营业时间有误", "Wrong opening hours"),
}
NOTES = (
    Say("下次带爸妈来", "Bring my parents next time"),
    Say("从北门进", "Use the north gate"),
    Say("周三人最少", "Quietest on Wednesdays"),
    Say("记得提前预约", "Book ahead"),
)
SWITCHES = {
    "voice": Say("语音播报", "Voice guidance"),
    "cameras": Say("电子眼提醒", "Camera warnings"),
    "night": Say("自动夜间模式", "Automatic night mode"),
    "north": Say("正北朝上", "Keep north up"),
    "commute": Say("通勤路况提醒", "Commute alerts"),
}


class Saved(Record, table="amap.saved"):
    """Its id is the place's."""

    list: str = "default"
    note: str = ""


class Usual(Record, table="amap.usual"):
    home: int
    work: int


class MyReview(Record, table="amap.reviews"):
    place_id: int
    stars: int
    text: str


class Report(Record, table="amap.reports", ledger=True):
    place_id: int
    problem: str


class Vehicle(Record, table="amap.vehicles"):
    plate: str
    electric: bool


class Switches(Record, table="amap.switches"):
    voice: bool
    cameras: bool
    night: bool
    north: bool
    commute: bool


def random_plate(rng: Random) -> str:
    return f"Y{rng.choice('ABCDEF')}{rng.randrange(10_000, 100_000)}"


@amap.setup
def seed_account(world: World) -> None:
    rng = world.random("amap")
    sample = rng.sample(places(world)[len(homes(world)) :], 8)
    for place in sample[:6]:
        world.state.add(Saved(id=place.id, list=rng.choice(list(LISTS))))
    for place in sample[5:]:
        world.state.add(Search(app=amap.id, query=world.tr(place.name)))
    world.state.add(Usual(id=0, **usual_places(world)))
    world.state.add(Vehicle(plate=random_plate(rng), electric=False))
    seed_switches(world, Switches)
