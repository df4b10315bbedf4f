"""One event: its page, the form that edits it, and its reminder."""

from dataclasses import replace
from datetime import date

from phoneworld.apps.calendar.app import DAY, Appointment, calendar
from phoneworld.apps.calendar.content import CATEGORIES, NO_REMINDER, REMINDERS, REPEATS
from phoneworld.features import NEW, Editor
from phoneworld.formats import MONTHS, clock, long_date
from phoneworld.kit import Button, Chip, ChoiceSheet, IconButton, Input, Month, Sheet, TimePicker
from phoneworld.kit.colors import ACCENT_INK, SLATE
from phoneworld.kit.material import (
    DELETE,
    EDIT,
    SAVE,
    SHARE,
    TONAL,
    AppBar,
    BoxedField,
    Confirm,
    GonePage,
    ListRow,
    MaterialPage,
    Panel,
)
from phoneworld.language import Say, Words, join
from phoneworld.phone import Context, Copy, DeepLink, Do, Go, Handler, Notification, Pick, Set, Share, View
from phoneworld.ui import At, Column, List, Row, Stack, Text, Widget
from phoneworld.world import place_named

DATE, REMINDER, REPEAT = Say("日期", "Date"), Say("提醒", "Reminder"), Say("重复", "Repeat")


def month_title(month: date) -> Say:
    return Say(f"{month.year}年{month.month}月", f"{MONTHS[month.month - 1]} {month.year}")


def month_number(day: int) -> int:
    """Months are counted from year 0, so that the next one is one more."""
    when = date.fromordinal(day)
    return when.year * 12 + when.month - 1


def first_of(month: int) -> date:
    return date(month // 12, month % 12 + 1, 1)


def month_arrows(month: int) -> tuple[Widget, Widget]:
    return (
        IconButton("chevron_left", Say("上个月", "Previous month"), Set("month", month - 1)),
        IconButton("chevron_right", Say("下个月", "Next month"), Set("month", month + 1)),
    )


@calendar.screen
def event(view: View, event_id: int, day: int = 0) -> Widget:
    """`day` says which time it is, for an event that repeats."""
    if (row := view.state.get(Appointment, event_id)) is None:
        return GonePage()
    when = join(long_date(date.fromordinal(day if row.falls_on(day) else row.day)), row.hours)
    share = IconButton("share_variant_outline", SHARE, Share(join(row.title, when, row.place), Go(event, event_id)))
    bar = AppBar(
        "",
        IconButton("pencil_outline", EDIT, editor.open(event_id)),
        share,
        IconButton("trash_can_outline", DELETE, editor.deleting(event_id)),
    )
    heading = Row(
        Row(w=18, h=18, margin=(2, 8), bg=row.color, radius=5),
        Column(Text(row.title, 24, lines=3), Text(when, 15, SLATE), flex=1, gap=4),
        gap=16,
        pad=(28, 10, 16, 16),
        align="start",
    )
    known = place_named(view.world, row.place) if row.place and "amap" in view.apps else None
    facts = Panel(
        ListRow(
            "map_marker_outline",
            row.place,
            Say("地点", "Location"),
            DeepLink("amap", "place", known.id) if known else Copy(row.place),
        )
        if row.place
        else None,
        ListRow("bell_outline", REMINDERS[row.reminder], REMINDER),
        ListRow("repeat", REPEATS[row.repeat], REPEAT),
        ListRow("calendar_blank_outline", CATEGORIES[row.category][0], calendar.name),
        ListRow("text", row.note, Say("说明", "Description"), Copy(row.note)) if row.note else None,
    )
    return MaterialPage(bar, List(heading, facts))


def _blank(view: View) -> Appointment:
    start = min(view.now.hour + 1, 22) * 60
    return Appointment(title="", day=view.now.toordinal(), start=start, end=start + 60)


def _inputs(row: Appointment) -> list[Input]:
    return [
        Input("title", Say("标题", "Title"), Say("添加标题", "Add a title"), row.title),
        Input("place", Say("地点", "Location"), Say("添加地点", "Add a location"), row.place, False),
        Input("note", Say("说明", "Description"), Say("添加说明", "Add a description"), row.note, False, limit=200),
    ]


def _check(view: View, row: Appointment) -> Words | None:
    return Say("结束时间必须晚于开始时间", "The event must end after it starts") if row.end <= row.start else None


def _cancel_reminder(ctx: Context, event_id: int) -> None:
    ctx.state.delete(*ctx.state.all(Notification, app=calendar.id, args=(event_id,)))


def _remind(ctx: Context, row: Appointment) -> None:
    """Posts the next reminder that falls within a year."""
    _cancel_reminder(ctx, row.id)
    today, minute = ctx.now.toordinal(), ctx.now.hour * 60 + ctx.now.minute
    waits = (n * DAY + row.start - row.reminder - minute for n in range(367) if row.falls_on(today + n))
    if row.reminder != NO_REMINDER and (wait := next((wait for wait in waits if wait > 0), None)):
        ctx.notify(row.title, join(row.hours, row.place), Go(event, row.id), wait)


class EventEditor(Editor[Appointment]):
    """Keeps each event's reminder in step with it. `day` is the date that a new form opens with, or 0 for today."""

    def draft(self, view: View, id: int, day: int = 0) -> Appointment | None:
        """Until an end is chosen, moving the start keeps the event's length."""
        if (row := super().draft(view, id)) is None:
            return None
        old = view.state.get(Appointment, id) or self.blank(view)
        end = min(row.start + old.end - old.start, DAY - 1)
        return replace(row, day=view.get("day", day or old.day), end=view.get("end", end))

    def save(self, ctx: Context, id: int, day: int = 0) -> None:
        if row := self.store(ctx, self.draft(ctx, id, day)):
            _remind(ctx, row)
            ctx.back()
            ctx.toast(Say("日程已保存", "Event saved"))

    def delete(self, ctx: Context, id: int) -> None:
        _cancel_reminder(ctx, id)
        super().delete(ctx, id)


editor = EventEditor(
    calendar,
    Appointment,
    blank=_blank,
    inputs=_inputs,
    choices=("day", "start", "end", "reminder", "repeat", "category"),
    check=_check,
    confirm="confirm_delete",
    closes=("event",),
)


@calendar.screen
def edit(view: View, event_id: int, day: int = 0) -> Widget:
    if (row := editor.draft(view, event_id, day)) is None:
        return GonePage()

    def setting(icon: str, name: Words, value: Words, on_tap: Handler) -> Widget:
        return ListRow(icon, name, "", on_tap, Text(value, 15, ACCENT_INK))

    icons = ("format_title", "map_marker_outline", "text")
    fields = (BoxedField(view, input, icon) for input, icon in zip(_inputs(row), icons, strict=True))
    times = Panel(
        setting("calendar_outline", DATE, long_date(date.fromordinal(row.day)), Go(pick_day, row.day)),
        setting("clock_outline", Say("开始", "Starts"), clock(row.start), Go(pick_time, "start", row.start)),
        setting("clock_check_outline", Say("结束", "Ends"), clock(row.end), Go(pick_time, "end", row.end)),
        setting("repeat", REPEAT, REPEATS[row.repeat], Go(pick_repeat, row.repeat)),
        setting("bell_outline", REMINDER, REMINDERS[row.reminder], Go(pick_reminder, row.reminder)),
    )
    chips = (Chip(name, Set("category", key), key == row.category, bg=TONAL) for key, (name, _) in CATEGORIES.items())
    categories = Row(Row(w=18, h=18, margin=2, bg=row.color, radius=9), Row(*chips, gap=8), gap=16, pad=(28, 10))
    title = Say("新建日程", "New event") if event_id == NEW else Say("编辑日程", "Edit event")
    return MaterialPage(
        AppBar(title, Button(SAVE, Do(editor.save, event_id, day), h=34)), List(*fields, times, categories)
    )


@calendar.layer
def pick_day(view: View, current: int) -> Widget:
    month = view.get("month", month_number(current))
    days = Month(
        first_of(month), range(date.max.toordinal()), range(current, current + 1), lambda day: Pick("day", day)
    )
    back, ahead = month_arrows(month)
    return Sheet(DATE, Stack(Column(days, h=320), At(back, 0, 0, 12), At(ahead, 1, 0, -12)))


@calendar.layer
def pick_time(view: View, key: str, current: int) -> Widget:
    return TimePicker(view, key, current)


@calendar.layer
def pick_repeat(view: View, current: str) -> Widget:
    return ChoiceSheet(REPEAT, "repeat", list(REPEATS.items()), current)


@calendar.layer
def pick_reminder(view: View, current: int) -> Widget:
    return ChoiceSheet(REMINDER, "reminder", list(REMINDERS.items()), current)


@calendar.layer
def confirm_delete(view: View, event_id: int) -> Widget:
    repeats = not view.state.find(Appointment, id=event_id, repeat="none")
    warning = (
        Say("它的每一次重复都会被删除。", "Every repeat of it will be deleted.")
        if repeats
        else Say("删除后无法恢复。", "This cannot be undone.")
    )
    return Confirm(Say("删除此日程？", "Delete this event?"), warning, DELETE, Do(editor.delete, event_id))
