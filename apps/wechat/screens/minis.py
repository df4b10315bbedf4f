"""The host's side of mini-apps: their panel, the capsule's menu and the authorisation sheet."""

from collections.abc import Hashable
from typing import Any

from phoneworld.apps.wechat.app import GREEN, wechat
from phoneworld.apps.wechat.content import SCOPES
from phoneworld.apps.wechat.mini import close_mini
from phoneworld.apps.wechat.people import Face, name_of
from phoneworld.apps.wechat.records import ME, Grant, KeptMini
from phoneworld.apps.wechat.screens import sending
from phoneworld.features import Marks
from phoneworld.kit import Glyph, Grid, Note, Page, Sheet, Shortcut, TitleBar
from phoneworld.kit.colors import FAINT, INK, PAPER, WHITE
from phoneworld.kit.flat import Cell, Entry, Section, Solid
from phoneworld.language import Say, say
from phoneworld.phone import App, Back, Context, DeepLink, Do, Go, View
from phoneworld.ui import Column, Icon, List, Row, Text, Widget

MINIS = Say("小程序", "Mini Programs")
NIGHT = "#37364d"

my_minis = Marks(wechat, table=KeptMini, key="app", on=Say("已添加", "Added"), off=Say("已移除", "Removed"))


def hosted(view: View) -> list[App[Any]]:
    minis = sorted((app for app in view.apps.values() if app.host == wechat.id), key=lambda app: app.id)
    return list(view.world.shuffled(minis, "mini programs"))


def MiniIcon(app: App[Any], size: float = 50, ink: str = INK) -> Widget:
    return Shortcut(Glyph(app.icon, app.color, size, size / 2), app.name, DeepLink(app.id, "home"), ink)


@wechat.screen_with(dark=True)
def mini_programs(view: View) -> Widget:
    def shelf(title: Say, apps: list[App[Any]]) -> Widget:
        hint = Note(Say("在小程序的“更多”菜单里添加", "Add one from its More menu"), color=FAINT)
        return Column(
            Text(title, 13, WHITE),
            Grid([MiniIcon(app, ink=WHITE) for app in apps], 3) if apps else hint,
            gap=12,
            pad=18,
        )

    kept = [app for app in hosted(view) if my_minis.has(view, app.id)]
    shelves = (
        shelf(Say("最近使用的小程序", "Recently used"), hosted(view)),
        shelf(Say("我的小程序", "My Mini Programs"), kept),
    )
    return Page(TitleBar(MINIS, bg=NIGHT, ink=WHITE), List(*shelves), bg=NIGHT)


def toggle_my_mini(ctx: Context, app_id: str) -> None:
    ctx.back()
    my_minis.toggle(ctx, app_id)


def restart_mini(ctx: Context, app_id: str) -> None:
    close_mini(ctx, app_id)
    ctx.go(ctx.apps[app_id].home)


@wechat.layer
def mini_menu(view: View, app_id: str) -> Widget:
    name, kept = view.tr(view.apps[app_id].name), my_minis.has(view, app_id)
    keep = (
        Say("从我的小程序中移除", "Remove from My Mini Programs")
        if kept
        else Say("添加到我的小程序", "Add to My Mini Programs")
    )
    rows = Section(
        Cell(
            Say("转发给朋友", "Send to a chat"),
            Go(sending.receive_share, name, app_id, "home", ()),
            Icon("share", 22, GREEN),
        ),
        Cell(keep, Do(toggle_my_mini, app_id), Icon("apps", 22)),
        Cell(Say("重新进入小程序", "Restart"), Do(restart_mini, app_id), Icon("refresh", 22)),
    )
    return Sheet(name, rows)


def allow(ctx: Context) -> None:
    app_id, scope, screen, args = ctx.entry.args
    ctx.state.add(Grant(app=app_id, scope=scope))
    ctx.swap(ctx.apps[app_id].screens[screen], *args)


@wechat.layer
def authorise(view: View, app_id: str, scope: str, screen: str, args: tuple[Hashable, ...]) -> Widget:
    detail = view.world.owner.phone if scope == "phone" else name_of(view, ME)
    buttons = Solid(Say("拒绝", "Deny"), Back(), PAPER, GREEN, 120), Solid(Say("允许", "Allow"), Do(allow), w=120)
    return Sheet(
        say("{app} 申请", "{app} would like to", app=view.apps[app_id].name),
        Row(Text(SCOPES[scope], 19, bold=True), pad=(16, 6)),
        Entry(Face(view, ME), Text(detail, 16), on_tap=None, end=Icon("check", 22, GREEN)),
        footer=Row(*buttons, gap=16, pad=(0, 26), justify="center"),
    )
