"""Alarm labels and sounds, and cities."""

from typing import NamedTuple

from phoneworld.language import Say

# Each label's hour.
LABELS = {
    Say("晨跑", "Morning run"): 5,
    Say("起床", "Wake up"): 6,
    Say("赶班车", "Shuttle bus"): 7,
    Say("吃药", "Medicine"): 8,
    Say("浇花", "Water plants"): 9,
    Say("午休结束", "End of nap"): 13,
    Say("接孩子", "School pick-up"): 16,
    Say("遛狗", "Walk the dog"): 19,
    Say("练琴", "Piano practice"): 20,
    Say("背单词", "Vocabulary"): 21,
    Say("该睡觉了", "Bedtime"): 22,
}
OLD_LABELS = {
    Say("看球赛", "The match"): 2,
    Say("看流星雨", "Meteor shower"): 3,
    Say("赶早班机", "Early flight"): 4,
    Say("抢票", "Tickets on sale"): 10,
    Say("关火", "Turn off the hob"): 11,
    Say("挪车", "Move the car"): 14,
}
SOUNDS = {
    "dawn": Say("晨光", "Daybreak"),
    "birds": Say("鸟鸣", "Birdsong"),
    "chimes": Say("风铃", "Chimes"),
    "waves": Say("海浪", "Waves"),
    "bell": Say("老式闹铃", "Twin bells"),
}
HOME_OFFSET = 8 * 60


class City(NamedTuple):
    name: Say
    ahead: int
    """Minutes ahead of home, which keeps China's time."""


# None of these has summer time, so one offset from UTC holds all year.
CITIES = tuple(
    City(Say(zh, en), round(hours * 60) - HOME_OFFSET)
    for zh, en, hours in (
        ("曼谷", "Bangkok", 7),
        ("波哥大", "Bogota", -5),
        ("布里斯班", "Brisbane", 10),
        ("布宜诺斯艾利斯", "Buenos Aires", -3),
        ("开普敦", "Cape Town", 2),
        ("达卡", "Dhaka", 6),
        ("迪拜", "Dubai", 4),
        ("檀香山", "Honolulu", -10),
        ("伊斯坦布尔", "Istanbul", 3),
        ("雅加达", "Jakarta", 7),
        ("卡拉奇", "Karachi", 5),
        ("加德满都", "Kathmandu", 5.75),
        ("拉各斯", "Lagos", 1),
        ("利马", "Lima", -5),
        ("墨西哥城", "Mexico City", -6),
        ("莫斯科", "Moscow", 3),
        ("内罗毕", "Nairobi", 3),
        ("新德里", "New Delhi", 5.5),
        ("雷克雅未克", "Reykjavik", 0),
        ("圣保罗", "Sao Paulo", -3),
        ("首尔", "Seoul", 9),
        ("东京", "Tokyo", 9),
    )
)
