"""Wake-up alarms, which start an album playing."""

from collections.abc import Sequence

from phoneworld.apps.ximalaya.app import CORAL, ximalaya
from phoneworld.apps.ximalaya.parts import NOTHING, AlbumArt, catalogue
from phoneworld.apps.ximalaya.playing import change, current
from phoneworld.apps.ximalaya.records import (
    Alarm,
    subscribed,
)
from phoneworld.formats import WEEKDAYS, clock
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Chip,
    ChoiceRow,
    Group,
    Heading,
    Note,
    Page,
    Sheet,
    Switch,
    SwitchRow,
    TextAction,
    TimeWheels,
    TitleBar,
)
from phoneworld.kit.colors import GREY, INK, WHITE
from phoneworld.kit.material import DELETE, SAVE
from phoneworld.language import Say, join
from phoneworld.phone import Context, Do, Go, Pick, Set, View
from phoneworld.ui import Column, Emoji, Gradient, Icon, List, Row, Text, Widget, Wrap

ALARMS, NEW = Say("起床闹钟", "Wake-up alarm"), -1
WORKDAYS = (0, 1, 2, 3, 4)


def day_names(days: Sequence[int]) -> Say:
    return join(*(WEEKDAYS[day] for day in days), by=Say("、", ", "))


def flip_alarm(ctx: Context, id: int) -> None:
    change(ctx)
    row = ctx.state.row(Alarm, id)
    ctx.state.update(row, on=not row.on)


@ximalaya.screen
def alarm_list(view: View) -> Widget:
    def card(row: Alarm) -> Widget:
        own = catalogue.get(view, row.album)
        words = Column(
            Text(clock(row.minute), 32, INK if row.on else GREY),
            Note(day_names(row.days)),
            Note(own.name, 2),
            flex=1,
            gap=2,
        )
        switch = Row(
            Switch(row.on),
            pad=6,
            on_tap=Do(flip_alarm, row.id),
            role="switch",
            label=join(ALARMS, clock(row.minute)),
            flags=("checked",) * row.on,
        )
        return Card(Row(AlbumArt(own, 72), words, switch, gap=12), on_tap=Go(edit_alarm, row.id))

    sky = Row(
        Text(Say("让喜欢的声音叫醒你", "Wake up to a voice you love"), 20, WHITE, True, 2, flex=1),
        Emoji("⏰", 72),
        pad=22,
        margin=10,
        radius=14,
        bg=Gradient("#ff8a5c", "#ffc46b", True),
    )
    return Page(
        TitleBar(ALARMS),
        List(sky, *map(card, view.state.all(Alarm))),
        ActionBar(Button(Say("添加闹钟", "Add an alarm"), Go(edit_alarm, NEW), flex=1)),
    )


def _draft(view: View, id: int) -> Alarm:
    old = view.state.get(Alarm, id) or Alarm(minute=420, days=WORKDAYS, album=current(view)[1].album.id)
    days = tuple(day for day in range(7) if view.get(f"day {day}", day in old.days))
    return Alarm(
        minute=view.get("time", old.minute), days=days, album=view.get("album", old.album), on=view.get("on", old.on)
    )


def save_alarm(ctx: Context, id: int) -> None:
    if not (draft := _draft(ctx, id)).days:
        ctx.toast(Say("请至少选择一天", "Choose at least one day"))
        return
    change(ctx)
    if old := ctx.state.get(Alarm, id):
        ctx.state.update(old, minute=draft.minute, days=draft.days, album=draft.album, on=draft.on)
    else:
        ctx.state.add(draft)
    ctx.back()


def delete_alarm(ctx: Context, id: int) -> None:
    change(ctx)
    ctx.state.delete(*ctx.state.all(Alarm, id=id))
    ctx.back()


@ximalaya.screen
def edit_alarm(view: View, id: int) -> Widget:
    draft = _draft(view, id)
    own = catalogue.get(view, draft.album)
    days = (
        Chip(name, Set(f"day {day}", day not in draft.days), day in draft.days, h=34)
        for day, name in enumerate(WEEKDAYS)
    )
    time = Row(Text(clock(draft.minute), 54), Icon("pencil_outline", 20, GREY), gap=8, pad=20, justify="center")
    sound = Row(
        AlbumArt(own, 64), Text(own.name, 15, lines=2, flex=1), Note(Say("更换", "Change"), color=CORAL), gap=12
    )
    return Page(
        TitleBar(ALARMS, None if id == NEW else TextAction(DELETE, Do(delete_alarm, id))),
        List(
            Card(time, on_tap=Go(alarm_time, draft.minute)),
            Card(Heading(Say("重复", "Repeat")), Wrap(*days, gap=8)),
            Card(Heading(Say("播放专辑", "Album to play")), sound, on_tap=Go(alarm_album, draft.album)),
            Group(SwitchRow(Say("开启闹钟", "Alarm on"), draft.on, Set("on", not draft.on))),
        ),
        ActionBar(Button(SAVE, Do(save_alarm, id), flex=1)),
    )


@ximalaya.layer
def alarm_time(view: View, minute: int) -> Widget:
    return TimeWheels(view, "time", minute)


@ximalaya.layer
def alarm_album(view: View, chosen: int) -> Widget:
    mine = [catalogue.get(view, id) for id in subscribed.subjects(view)]
    rows = [
        ChoiceRow(own.name, own.id == chosen, Pick("album", own.id), own.host.name, AlbumArt(own, 36)) for own in mine
    ]
    return Sheet(Say("从我的订阅中选择", "Choose from my subscriptions"), *rows or [NOTHING], h=560)
