"""What the owner keeps in Amap."""

from phoneworld.describing import Shown, describe, name_subjects
from phoneworld.language import Say
from phoneworld.phone import Record
from phoneworld.world import place_by_id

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


describe(Saved, "saved place", id=Shown("", place_by_id), list=Shown("list", LISTS))
describe(Usual, "usual places in Amap", by="", home=Shown("home", place_by_id), work=Shown("work", place_by_id))
describe(MyReview, "review", place_id=Shown("of", place_by_id))
describe(Report, "report", place_id=Shown("about", place_by_id), problem=Shown("problem", PROBLEMS))
name_subjects("amap", {"review": place_by_id})
