"""The installed apps, and what each may use."""

from operator import attrgetter
from typing import Any

from phoneworld.apps.settings.app import ChangedPermission, settings
from phoneworld.apps.settings.content import ASK, GRANTS, PERMISSION_NAMES
from phoneworld.kit import CHEVRON, ChoiceRow, Note, Sheet, app_icon
from phoneworld.kit.material import AppBar, ListRow, MaterialPage, Panel, Section
from phoneworld.language import Say, join
from phoneworld.phone import SYSTEM, App, Context, Do, Go, Permission, State, View
from phoneworld.ui import Column, Lazy, List, Text, Widget

APPS = Say("应用与权限", "Apps and permissions")


def installed(view: View) -> list[App[Any]]:
    return [app for app in view.apps.values() if app.id not in (SYSTEM, settings.id)]


def grant_of(state: State, app_id: str, name: str) -> str:
    row = state.find(Permission, app=app_id, name=name)
    return row.grant if row else ASK


@settings.screen
def app_list(view: View) -> Widget:
    def row(app: App[Any]) -> Widget:
        allowed = (
            words
            for name, (_, words) in PERMISSION_NAMES.items()
            if grant_of(view.state, app.id, name) not in (ASK, "denied")
        )
        summary = join(*allowed, by=Say("、", ", "))
        return ListRow(
            app_icon(app, 40),
            app.name,
            summary if summary.en else Say("未授予任何权限", "No permissions granted"),
            Go(app_info, app.id),
        )

    return MaterialPage(
        AppBar(APPS),
        List(Section(Say("全部应用", "All apps")), Lazy(sorted(installed(view), key=attrgetter("id")), row)),
    )


@settings.screen
def app_info(view: View, app_id: str) -> Widget:
    app = view.apps[app_id]
    heading = Column(app_icon(app, 64), Text(app.name, 22), Note(app.package), gap=6, pad=12, align="center")
    rows = (
        ListRow(icon, words, GRANTS[grant_of(view.state, app_id, name)], Go(permission, app_id, name), CHEVRON)
        for name, (icon, words) in PERMISSION_NAMES.items()
    )
    return MaterialPage(
        AppBar(Say("应用信息", "App info")), List(heading, Section(Say("权限", "Permissions")), Panel(*rows))
    )


@settings.layer
def permission(view: View, app_id: str, name: str) -> Widget:
    current = grant_of(view.state, app_id, name)
    rows = (ChoiceRow(words, grant == current, Do(set_grant, app_id, name, grant)) for grant, words in GRANTS.items())
    return Sheet(join(view.apps[app_id].name, PERMISSION_NAMES[name][1]), *rows)


def set_grant(ctx: Context, app_id: str, name: str, grant: str) -> None:
    """An app with no row asks when it needs the permission."""
    earlier = ctx.state.all(ChangedPermission, app=app_id, name=name)
    was = earlier[0].was if earlier else grant_of(ctx.state, app_id, name)
    ctx.state.delete(*earlier, *ctx.state.all(Permission, app=app_id, name=name))
    # Lifting a refusal is the only way on for somebody who has refused a prompt that the task needs.
    if was not in (grant, "denied"):
        ctx.state.add(ChangedPermission(app=app_id, name=name, was=was, grant=grant))
    if grant != ASK:
        ctx.state.add(Permission(app=app_id, name=name, grant=grant))
    ctx.back()
