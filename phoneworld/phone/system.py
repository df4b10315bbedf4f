"""The phone's own screens: launcher, recents, notifications, permission prompts and interruptions."""

from collections.abc import Hashable
from typing import Any

from phoneworld.formats import long_date
from phoneworld.language import Say, Words, say
from phoneworld.phone.app import App, Screen
from phoneworld.phone.bars import SCRIM, STATUS_BAR, app_icon, notification_card
from phoneworld.phone.context import Context, View
from phoneworld.phone.desk import SYSTEM
from phoneworld.phone.handlers import Back, Do, copy_text
from phoneworld.phone.records import Notification, Permission
from phoneworld.ui import At, Column, Gradient, Icon, List, Row, Spacer, Stack, Strip, Text, Tile, Widget, Wrap
from phoneworld.ui.widgets import IGNORE, Handler

system: App[None] = App(SYSTEM, Say("系统", "System"), package="com.android.launcher3", icon="cog", color="#64748b")

WHITE = "#ffffff"
WALLPAPER = Gradient("#33507e", "#8a6f9c")
PERMISSIONS = {
    "location": ("map_marker", Say("获取你的位置", "use your location")),
    "camera": ("camera", Say("使用相机", "use the camera")),
    "photos": ("image", Say("访问你的照片", "see your photos")),
    "contacts": ("account", Say("读取通讯录", "read your contacts")),
    "microphone": ("microphone", Say("使用麦克风", "use the microphone")),
}


def launch(ctx: Context, app_id: str) -> None:
    ctx.open_app(ctx.apps[app_id])


def quit_apps(ctx: Context, *app_ids: str) -> None:
    for app_id in app_ids:
        ctx.close_app(ctx.apps[app_id])


def clear_notifications(ctx: Context) -> None:
    ctx.state.delete(*arrived(ctx))
    ctx.back()


def answer_prompt(ctx: Context, grant: str) -> None:
    app_id, name, screen, args = ctx.entry.args
    ctx.state.delete(*ctx.state.all(Permission, app=app_id, name=name))
    ctx.state.add(Permission(app=app_id, name=name, grant=grant))
    ctx.back()
    if grant != "denied":
        ctx.go(ctx.apps[app_id].screens[screen], *args)


def arrived(view: View) -> list[Notification]:
    return [note for note in view.state.all(Notification) if note.at <= view.now]


def _shortcut(app: App[Any]) -> Widget:
    name = Text(app.name, 12, WHITE)
    return Column(app_icon(app, 54), name, flex=1, gap=5, pad=(0, 9), align="center", on_tap=Do(launch, app.id))


@system.screen_with(dark=True)
def home(view: View) -> Widget:
    apps = view.world.shuffled([app for app in view.apps.values() if app is not system and not app.host], "launcher")
    cells = [*map(_shortcut, apps), *[Spacer()] * (-len(apps) % 4)]
    clock = Column(Text(f"{view.now:%H:%M}", 56, WHITE), Text(long_date(view.now), 15, WHITE), align="center")
    grid = [Row(*cells[start : start + 4], pad=(10, 0)) for start in range(0, len(cells), 4)]
    return Column(List(Spacer(70), clock, Spacer(36), *grid), bg=WALLPAPER)


def _recent(app: App[Any]) -> Widget:
    close = Row(
        Icon("close", 20, WHITE),
        pad=6,
        on_tap=Do(quit_apps, app.id),
        label=say("关闭{app}", "Close {app}", app=app.name),
    )
    preview = Row(
        app_icon(app, 72), h=400, bg="#f5f5f5", radius=16, justify="center", on_tap=Do(launch, app.id), label=app.name
    )
    return Column(Row(app_icon(app, 24), Text(app.name, 14, WHITE, flex=1), close, gap=8), preview, w=210, gap=6)


@system.screen_with(dark=True)
def recents(view: View) -> Widget:
    running = [app_id for app_id in reversed(list(view.desk.stacks)) if app_id != SYSTEM]
    if not running:
        empty = Text(Say("没有最近使用的应用", "No recent apps"), 15, WHITE, align="center")
        return Column(empty, justify="center", bg="#2b3446", on_tap=Back())
    cards = Strip(Row(*(_recent(view.apps[app_id]) for app_id in running), gap=16, pad=(75, 0)), "apps")
    clear = Row(
        Text(Say("全部关闭", "Close all"), 14, WHITE),
        pad=(20, 10),
        bg="#4a5568",
        radius=20,
        on_tap=Do(quit_apps, *running),
    )
    return Column(cards, Row(clear, justify="center"), gap=30, justify="center", bg="#2b3446")


@system.screen_with(dark=True)
def notifications(view: View) -> Widget:
    cards = [notification_card(note, view.apps[note.app]) for note in reversed(arrived(view))]
    clock = Row(
        Text(f"{view.now:%H:%M}", 34, WHITE), Text(long_date(view.now), 14, WHITE), gap=10, pad=16, align="baseline"
    )
    words = Say("全部清除", "Clear all") if cards else Say("没有通知", "No notifications")
    footer = Row(Text(words, 14, WHITE), pad=16, justify="center", on_tap=Do(clear_notifications) if cards else None)
    close = Row(Icon("chevron_up", 28, WHITE), h=56, justify="center", on_tap=Back(), label=Say("收起", "Close"))
    return Column(Spacer(STATUS_BAR), clock, List(*cards, footer, bg="#2b3446"), close, bg="#2b3446")


def share_with(ctx: Context, app_id: str) -> None:
    """The effect of an app on the share sheet. In a solution: `Tap(Do(share_with, "wechat"))`."""
    app, args = ctx.apps[app_id], ctx.entry.args
    if ctx.entry.screen is not file_share_sheet:
        ctx.swap(app.screens["receive_share"], *args)
    elif receiver := _file_receiver(app, args[2]):
        ctx.swap(receiver, args[1])


def copy_shared(ctx: Context) -> None:
    title = ctx.entry.args[0]
    ctx.back()
    copy_text(ctx, title)


def _target(face: Widget, name: Words, on_tap: Handler) -> Widget:
    return Column(face, Text(name, 12), w=80, gap=6, align="center", on_tap=on_tap)


@system.layer
def share_sheet(view: View, title: str, app_id: str, screen: str, args: tuple[Hashable, ...]) -> Widget:
    takers = [app for app in view.apps.values() if "receive_share" in app.screens]
    copy = Row(Icon("content_copy", 24), w=48, h=48, bg="#eeeeee", radius=12, justify="center")
    return _sharing(title, takers, _target(copy, Say("复制", "Copy"), Do(copy_shared)))


@system.layer
def file_share_sheet(view: View, title: str, ids: tuple[int, ...], pictures: bool) -> Widget:
    takers = [app for app in view.apps.values() if _file_receiver(app, pictures)]
    nobody = Text(Say("没有可接收文件的应用", "No app can take this"), 14, "#575757")
    return _sharing(title, takers, None if takers else nobody)


def _file_receiver(app: App[Any], pictures: bool) -> Screen[...] | None:
    return (app.screens.get("receive_photos") if pictures else None) or app.screens.get("receive_files")


def _sharing(title: str, takers: list[App[Any]], last: Widget | None) -> Widget:
    targets = Wrap(*(_target(app_icon(app, 48), app.name, Do(share_with, app.id)) for app in takers), last)
    cancel = Row(Text(Say("取消", "Cancel"), 15), h=44, justify="center", on_tap=Back())
    heading = Text(say("分享“{title}”", "Share “{title}”", title=title), 14, bold=True, lines=2)
    sheet = Column(
        heading, targets, cancel, gap=16, pad=(16, 18, 16, 4), bg=WHITE, radius=(16, 16, 0, 0), on_tap=IGNORE
    )
    return Stack(Row(bg=SCRIM, on_tap=Back(), label=Say("关闭", "Close")), At(Tile(sheet), None, 1))


def Prompt(icon: str, title: Words, *choices: tuple[Words, Handler], note: Words = "") -> Widget:
    """A whole layer in the look of the system's permission prompt, with a button for each (label, handler)."""
    buttons = (
        Row(Text(words, 15, "#1a5fd0"), h=44, bg="#eaf1fd", radius=10, justify="center", on_tap=tap)
        for words, tap in choices
    )
    heading = Column(
        Icon(icon, 30, "#1a5fd0"),
        Text(title, 16, bold=True, lines=4, align="center"),
        Text(note, 13, "#575757", lines=4, align="center") if note else None,
        gap=10,
        pad=8,
        align="center",
    )
    card = Column(heading, *buttons, w=290, gap=6, pad=18, bg=WHITE, radius=22, on_tap=IGNORE)
    return Stack(Row(bg=SCRIM, on_tap=IGNORE), At(Tile(card), 0.5, 0.5))


@system.layer
def permission_prompt(view: View, app_id: str, name: str, screen: str, args: tuple[Hashable, ...]) -> Widget:
    icon, wish = PERMISSIONS[name]
    return Prompt(
        icon,
        say("允许“{app}”{wish}吗？", "Allow {app} to {wish}?", app=view.apps[app_id].name, wish=wish),
        (Say("始终允许", "Always allow"), Do(answer_prompt, "always")),
        (Say("仅在使用时允许", "Only while using the app"), Do(answer_prompt, "while_using")),
        (Say("不允许", "Don't allow"), Do(answer_prompt, "denied")),
    )


@system.screen_with(interrupts=True)
def low_battery(view: View) -> Widget:
    return Prompt(
        "battery_alert",
        Say("电量消耗较快，请及时充电", "The battery is draining fast. Charge soon."),
        (Say("知道了", "Got it"), Back()),
    )


@system.screen_with(interrupts=True)
def update_ready(view: View) -> Widget:
    return Prompt(
        "update", Say("系统更新将在今晚安装", "A system update will install tonight."), (Say("好的", "OK"), Back())
    )
