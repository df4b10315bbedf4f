"""Settings, cookies, and clearing what browsing has left."""

from datetime import timedelta

from phoneworld.apps.browser import addresses as at
from phoneworld.apps.browser.app import SIZES, Cookie, Visit, browser, discard, settings
from phoneworld.apps.browser.web.parts import Favicon
from phoneworld.kit import ActionBar, Button, Checkbox, ChoiceRow, Empty, IconButton, Input, Sheet, submitted
from phoneworld.kit.colors import SLATE
from phoneworld.kit.material import SAVE, AppBar, BoxedField, ListRow, MaterialDialog, MaterialPage, Section
from phoneworld.language import Say, Words, say
from phoneworld.phone import Context, Do, Go, Set, View
from phoneworld.ui import Column, List, Widget

TITLE, CLEAR = Say("设置", "Settings"), Say("清除浏览数据", "Clear browsing data")
HOMEPAGE, HOURS = "homepage", "hours"
RANGES = {1: Say("过去一小时", "Last hour"), 24: Say("过去24小时", "Last 24 hours"), 0: Say("全部时间", "All time")}
_HOME, _SIZE, _COOKIES = Say("主页", "Homepage"), Say("正文字号", "Text size"), Say("网站 Cookie", "Site cookies")
_KINDS = {"history": Say("历史记录", "Browsing history"), "cookies": _COOKIES}


def web_address(text: str) -> Words | None:
    return None if at.as_address(text) else Say("请输入网址", "Enter a web address")


@browser.screen
def preferences(view: View) -> Widget:
    own = settings.row(view)
    switches = (
        Column(settings.Switch(view, field), pad=(16, 0))
        for field in view.world.shuffled(list(settings.switches), "browser")
    )
    rows = (
        Section(Say("基本", "Basics")),
        ListRow(None, _HOME, own.homepage or at.title_of(at.NEW_TAB), Go(homepage)),
        ListRow(None, _SIZE, SIZES[own.text_size], Go(text_size)),
        Section(Say("浏览", "Browsing")),
        *switches,
        Section(Say("隐私", "Privacy")),
        ListRow(None, CLEAR, Say("历史记录和 Cookie", "History and cookies"), Go(clear_data)),
        ListRow(None, _COOKIES, Say("各网站保存的选择", "What each site has saved"), Go(cookies)),
    )
    return MaterialPage(AppBar(TITLE), List(*rows))


def _address(view: View) -> Input:
    hint = Say("留空则使用新标签页", "Empty for the new tab page")
    return Input(HOMEPAGE, Say("网址", "Address"), hint, settings.row(view).homepage, False, web_address, limit=200)


@browser.screen_with(layer=True, focus=HOMEPAGE)
def homepage(view: View) -> Widget:
    return MaterialDialog(
        _HOME, BoxedField(view, _address(view), on_submit=Do(save_homepage)), confirm=SAVE, on_confirm=Do(save_homepage)
    )


def save_homepage(ctx: Context) -> None:
    if (form := submitted(ctx, [_address(ctx)])) is not None:
        settings.choose(ctx, "homepage", at.as_address(form[HOMEPAGE]) or at.NEW_TAB)


@browser.layer
def text_size(view: View) -> Widget:
    return Sheet(_SIZE, *settings.Choices(view, "text_size", SIZES.items()))


def remove_cookie(ctx: Context, site: str) -> None:
    discard(ctx.world, *ctx.state.all(Cookie, site=site))


@browser.screen
def cookies(view: View) -> Widget:
    def row(own: Cookie) -> Widget:
        remove = IconButton(
            "trash_can_outline", say("删除{it}", "Delete {it}", it=own.site), Do(remove_cookie, own.site), SLATE
        )
        return ListRow(
            Favicon(own.site, 36),
            own.site,
            Say("已接受", "Accepted") if own.accepted else Say("已拒绝", "Rejected"),
            trail=remove,
        )

    rows = [row(own) for own in view.state.all(Cookie)]
    return MaterialPage(AppBar(_COOKIES), List(*(rows or [Empty(Say("没有 Cookie", "No cookies"), "🍪")])))


def _doomed(view: View) -> list[Visit]:
    hours = view.get(HOURS, 1)
    return [own for own in view.state.all(Visit) if not hours or view.now - own.at <= timedelta(hours=hours)]


@browser.screen
def clear_data(view: View) -> Widget:
    def kind(key: str, note: Words) -> Widget:
        on = view.get(key, True)
        return ListRow(None, _KINDS[key], note, Set(key, not on), Checkbox(on, Set(key, not on), _KINDS[key]))

    ranges = (ChoiceRow(name, hours == view.get(HOURS, 1), Set(HOURS, hours)) for hours, name in RANGES.items())
    rows = (
        Section(Say("历史记录的时间范围", "Time range of history")),
        *ranges,
        Section(Say("清除内容", "What to clear")),
        kind("history", say("{n}条记录", "Entries: {n}", n=len(_doomed(view)))),
        kind("cookies", Say("所有网站，不限时间", "From every site, whatever their age")),
    )
    button = Button(
        Say("清除数据", "Clear data"), Do(clear), flex=1, enabled=any(view.get(key, True) for key in _KINDS)
    )
    return MaterialPage(AppBar(CLEAR), List(*rows), ActionBar(button))


def clear(ctx: Context) -> None:
    if ctx.get("history", True):
        discard(ctx.world, *_doomed(ctx))
    if ctx.get("cookies", True):
        discard(ctx.world, *ctx.state.all(Cookie))
    ctx.back()
    ctx.toast(Say("已清除", "Cleared"))
