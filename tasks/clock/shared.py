"""Moves, checks and planted rows for tasks that use Clock. Moves start on the app's first screen."""

from collections.abc import Iterable

from phoneworld.apps.clock.alarms import editor, pick_time, toggle_day
from phoneworld.apps.clock.app import Alarm, Timer, tabs
from phoneworld.apps.clock.timers import new_timer, press_digit, start_timer
from phoneworld.language import Say, Words
from phoneworld.phone import Do, Handler, World
from phoneworld.tasks import Move, Tap, Type
from phoneworld.tasks import families as do
from phoneworld.verifiers import Caption, Check, Inserted, Like, SameText

LEAVING = Say(
    "闹钟 提醒 起床 早起 准备 出发 出门 时间 明天 明早 提前 分钟 前 去 赶 坐 车 火车 高铁 列车 发车 开车 车站 "
    "火车站 高铁站 站 动身 收拾 行李 行程 上车 乘 乘车 该 走 闹铃 醒 小时",
    "alarm reminder wake ready leave depart departure time tomorrow before minutes min head out catch train station"
    " drive trip journey travel pack prepare board rail railway hour early",
)
"""What the label of an alarm for setting out may say."""
_PLAIN = Say(
    "闹钟 提醒 起床 计时 计时器 倒计时 分钟 电话 通话 演示 演讲",
    "alarm reminder wake timer countdown minute min call presentation",
)


def plant_alarm(world: World, minute_of_day: int, label: Words = "") -> Alarm:
    return world.state.add(Alarm(minute=minute_of_day, label=world.tr(label)))


def make_room_for_alarm(world: World, minute_of_day: int) -> None:
    """Removes any alarm at this time, which would be a second way to have one ring then."""
    world.state.delete(*world.state.all(Alarm, minute=minute_of_day))


def choose_days(days: Iterable[int]) -> list[Move]:
    """Flips these weekdays on the form."""
    return [Tap(Handler(toggle_day, (day,))) for day in days]


def choose_time(minute_of_day: int) -> list[Move]:
    return [Tap(pick_time), *do.turn_to_time(minute_of_day)]


def add_alarm(minute_of_day: int, *changes: Move, label: Words = "") -> list[Move]:
    naming = [Type("label", label)] if label else []
    return [Tap(editor.open()), *choose_time(minute_of_day), *naming, *changes, Tap(editor.save)]


def edit_alarm(alarm: Alarm, *changes: Move) -> list[Move]:
    return do.fill_form(editor, alarm.id, {}, *changes)


def _labelled(label: Words | Like) -> Like:
    """Where no label is asked for, a plain one such as "Wake up" does no harm."""
    return label if isinstance(label, Like) else SameText(label) if label else Caption(_PLAIN)


def alarm_added(minute_of_day: int, label: Words | Like = "", **fields: object) -> Check:
    """What is not given keeps its default. Call `make_room_for_alarm` too."""
    return Inserted(Alarm, minute=minute_of_day, label=_labelled(label), **fields)


def set_timer(seconds: int, label: Words = "") -> list[Move]:
    digits = str(seconds // 3600 * 10_000 + seconds // 60 % 60 * 100 + seconds % 60)
    naming = [Type("label", label)] if label else []
    return [
        Tap(tabs.open("timers")),
        Tap(new_timer),
        *(Tap(Do(press_digit, digit)) for digit in digits),
        *naming,
        Tap(start_timer),
    ]


def timer_started(seconds: int, label: Words | Like = "") -> Check:
    return Inserted(Timer, seconds=seconds, label=_labelled(label))
