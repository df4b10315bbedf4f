"""What the phone draws over every app: the status bar, the gesture bar, toasts and notification banners."""

from functools import lru_cache
from typing import Any

from phoneworld.phone.app import App
from phoneworld.phone.context import Context
from phoneworld.phone.handlers import Do
from phoneworld.phone.records import Notification
from phoneworld.ui import At, Column, Icon, Row, Spacer, Text, Tile, Widget
from phoneworld.ui.look import ON_ACCENT, palette

STATUS_BAR = 30
GESTURE_BAR = 14
SCRIM = "#00000080"


@lru_cache(maxsize=4)
def _signal(ink: str) -> Widget:
    return Tile(Row(Icon("signal_cellular_3", 13, ink), Icon("wifi", 14, ink), Icon("battery_80", 14, ink), gap=3))


def status_bar(time: str, white: bool, notified: bool) -> Widget:
    ink = "#ffffff" if white else "#333333"
    bell = Icon("message_text", 12, ink) if notified else None
    bar = Row(Text(time, 12, ink, bold=True), bell, Spacer(), _signal(ink), h=STATUS_BAR, pad=(16, 0), gap=5)
    return At(Tile(bar), None, 0)


def gesture_pill(dark: str | None = None) -> Widget:
    """`dark` is the colour of a dark page above it, which it then goes on in."""
    pill = Row(w=108, h=4, bg="#c8c8c8" if dark else "#555555", radius=2)
    return Tile(Row(pill, h=GESTURE_BAR, justify="center"), dark or "#ffffff")


def toast(text: str) -> Widget:
    pill = Row(
        Text(text, 14, "#ffffff", lines=3, align="center"), pad=(16, 10), margin=(40, 0), bg="#3a3a3c", radius=10
    )
    return At(Tile(pill), 0.5, 0.62)


def app_icon(app: App[Any], size: float) -> Widget:
    """An app's launcher icon, as a square of `size` dp."""
    ink = palette(app.color)[ON_ACCENT]
    return Row(Icon(app.icon, size * 0.6, ink), w=size, h=size, bg=app.color, radius=size * 0.24, justify="center")


def open_notification(ctx: Context, id: int) -> None:
    note = ctx.state.row(Notification, id)
    app = ctx.apps[note.app]
    ctx.state.delete(note)
    if note.screen:
        ctx.open_app(ctx.apps[app.host or app.id])
        if (ctx.entry.screen.name, ctx.entry.args) != (note.screen, note.args):
            ctx.go(app.screens[note.screen], *note.args)


def notification_card(note: Notification, app: App[Any]) -> Widget:
    heading = Row(Text(note.title, 14, bold=True, flex=1), Text(f"{note.at:%H:%M}", 11, "#888888"), gap=8)
    words = Column(heading, Text(note.text, 13, "#555555", lines=2), flex=1, gap=2)
    tap = Do(open_notification, note.id)
    return Row(
        app_icon(app, 36), words, gap=10, pad=12, margin=(10, 4), bg="#ffffff", border="#dddddd", radius=16, on_tap=tap
    )
