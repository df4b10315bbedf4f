"""The list of alarms, and the form that edits one."""

from operator import attrgetter

from phoneworld.apps.clock.app import EVERY_DAY, WORKDAYS, Alarm, ClockPage, clock
from phoneworld.apps.clock.content import SOUNDS
from phoneworld.features import NEW, Editor
from phoneworld.formats import WEEKDAYS
from phoneworld.formats import clock as time_of_day
from phoneworld.kit import CHEVRON, Button, ChoiceSheet, Input, Note, Switch, TimeWheels, toggled
from phoneworld.kit.colors import ACCENT, GREY, INK, ON_ACCENT, RED, WHITE
from phoneworld.kit.material import (
    SAVE,
    SURFACE,
    AppBar,
    BoxedField,
    Fab,
    GonePage,
    ListRow,
    MaterialPage,
    Panel,
    Section,
    ToggleRow,
)
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, Notification, Set, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Text, Widget

ALARM, SOUND = Say("闹钟", "Alarm"), Say("铃声", "Sound")
_NAMED_DAYS: dict[tuple[int, ...], Say] = {
    (): Say("仅一次", "Once"),
    WORKDAYS: Say("周一至周五", "Mon to Fri"),
    EVERY_DAY: Say("每天", "Every day"),
}


def days_of(days: tuple[int, ...]) -> Say:
    return _NAMED_DAYS.get(days) or join(*(WEEKDAYS[day] for day in days), by=Say("、", ", "))


def _rings_in(minutes: int) -> Say:
    return say("{h}小时{m}分钟后响铃", "Rings in {h} h {m} min", h=minutes // 60, m=minutes % 60)


def _card(alarm: Alarm) -> Widget:
    ink = INK if alarm.on else GREY
    words = Column(
        Text(time_of_day(alarm.minute), 38, ink, alarm.on),
        Text(join(alarm.label, days_of(alarm.days)), 13.5, ink),
        flex=1,
    )
    switch = Row(
        Switch(alarm.on),
        pad=(12, 18),
        on_tap=Do(toggle_alarm, alarm.id),
        role="switch",
        label=join(time_of_day(alarm.minute), alarm.label),
        flags=("checked",) * alarm.on,
    )
    return Row(words, switch, pad=(20, 8, 8, 14), margin=(12, 5), bg=WHITE, radius=24, on_tap=editor.open(alarm.id))


@clock.screen
def home(view: View) -> Widget:
    alarms = sorted(view.state.all(Alarm), key=attrgetter("minute"))
    waits = [alarm.minutes_until(view.now) for alarm in alarms if alarm.on]
    heading = Section(_rings_in(min(waits)) if waits else Say("没有开启的闹钟", "No alarm is on"))
    return ClockPage(view, heading, Lazy(alarms, _card), fab=Fab("plus", Say("添加闹钟", "Add alarm"), editor.open()))


def _silence(ctx: Context, alarm_id: int) -> None:
    ctx.state.delete(*ctx.state.all(Notification, app=clock.id, screen=edit.name, args=(alarm_id,)))


def _arm(ctx: Context, alarm: Alarm) -> None:
    """An alarm rings as a notification."""
    _silence(ctx, alarm.id)
    if alarm.on:
        wait = alarm.minutes_until(ctx.now)
        ctx.notify(alarm.label or ALARM, time_of_day(alarm.minute), editor.open(alarm.id), wait)
        ctx.toast(_rings_in(wait))


def toggle_alarm(ctx: Context, alarm_id: int) -> None:
    alarm = ctx.state.row(Alarm, alarm_id)
    _arm(ctx, ctx.state.update(alarm, on=not alarm.on))


def _label(alarm: Alarm) -> Input:
    return Input("label", Say("标签", "Label"), Say("添加标签", "Add a label"), alarm.label, False, limit=30)


class AlarmEditor(Editor[Alarm]):
    """Keeps each alarm's notification in step with it."""

    def save(self, ctx: Context, id: int) -> None:
        if alarm := self.store(ctx, self.draft(ctx, id)):
            ctx.back()
            _arm(ctx, alarm)

    def delete(self, ctx: Context, id: int) -> None:
        # Only this form closes: a ringing alarm's may have been opened over another's.
        ctx.back()
        _silence(ctx, id)
        ctx.state.delete(ctx.state.row(Alarm, id))


editor = AlarmEditor(
    clock,
    Alarm,
    blank=lambda view: Alarm(minute=(view.now.hour + 1) % 24 * 60),
    inputs=lambda alarm: [_label(alarm)],
    choices=("minute", "days", "sound", "vibrate"),
)


def toggle_day(ctx: Context, day: int, days: tuple[int, ...]) -> None:
    ctx.set(days=toggled(days, day))


@clock.screen
def edit(view: View, alarm_id: int) -> Widget:
    if (alarm := editor.draft(view, alarm_id)) is None:
        return GonePage()

    def day_button(day: int) -> Widget:
        on, name = day in alarm.days, WEEKDAYS[day]
        face = Text(Say(name.zh[1], name.en[0]), 14, ON_ACCENT if on else INK)
        return Row(
            face,
            w=38,
            h=38,
            bg=ACCENT if on else SURFACE,
            radius=19,
            justify="center",
            on_tap=Do(toggle_day, day, alarm.days),
            role="checkbox",
            label=name,
            flags=("checked",) * on,
        )

    time = Column(
        Text(time_of_day(alarm.minute), 64),
        Note(Say("点按以修改时间", "Tap to change the time")),
        pad=(0, 12, 0, 20),
        align="center",
        on_tap=Go(pick_time, alarm.minute),
    )
    rows = List(
        time,
        BoxedField(view, _label(alarm)),
        Panel(
            ListRow("repeat", Say("重复", "Repeat"), days_of(alarm.days)),
            Row(*map(day_button, EVERY_DAY), pad=(16, 2, 16, 12), justify="between"),
        ),
        Panel(
            ListRow("bell_ring_outline", SOUND, SOUNDS[alarm.sound], Go(pick_sound, alarm.sound), CHEVRON),
            ToggleRow(Say("振动", "Vibrate"), alarm.vibrate, Set("vibrate", not alarm.vibrate)),
        ),
        None
        if alarm_id == NEW
        else Panel(
            ListRow(Icon("trash_can_outline", 22, RED), Say("删除闹钟", "Delete alarm"), "", editor.deleting(alarm_id))
        ),
    )
    title = Say("添加闹钟", "Add alarm") if alarm_id == NEW else Say("编辑闹钟", "Edit alarm")
    return MaterialPage(AppBar(title, Button(SAVE, Do(editor.save, alarm_id), h=34)), rows)


@clock.layer
def pick_time(view: View, current: int) -> Widget:
    return TimeWheels(view, "minute", current)


@clock.layer
def pick_sound(view: View, current: str) -> Widget:
    return ChoiceSheet(SOUND, "sound", list(SOUNDS.items()), current)
