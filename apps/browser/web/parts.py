"""What web pages are made of."""

from collections.abc import Sequence
from typing import NamedTuple

from phoneworld.apps.browser import content as c
from phoneworld.apps.browser.addresses import host_of
from phoneworld.apps.browser.app import Cookie, browser, settings
from phoneworld.apps.browser.tabs import current, follow, open_behind, open_tab
from phoneworld.kit import ContextMenu, RowAction, selected
from phoneworld.kit.colors import FAINT, GREY, INK, SLATE, WHITE, mix
from phoneworld.language import Say, Words, say
from phoneworld.phone import Context, Copy, Do, Go, Handler, View
from phoneworld.ui import Column, Emoji, Icon, Row, Spacer, Text, Widget

BLUE = "#1a55c4"


class WebPage(NamedTuple):
    rows: Sequence[Widget | None]
    bg: str = WHITE


def copy_address(ctx: Context, url: str) -> None:
    ctx.close()
    ctx.run(Copy(url))


@browser.layer
def link_menu(view: View, url: str) -> Widget:
    return ContextMenu(
        view,
        RowAction(Say("在新标签页中打开", "Open in new tab"), Do(open_behind, url)),
        RowAction(Say("在无痕标签页中打开", "Open in private tab"), Do(open_tab, url, True)),
        RowAction(Say("复制链接地址", "Copy link address"), Do(copy_address, url)),
    )


def Anchor(url: str, child: Widget, flex: float = 0, here: bool = False) -> Widget:
    """`here` marks a link to the page that it is on."""
    return Column(child, flex=flex, on_tap=Do(follow, url), on_long_press=Go(link_menu, url), flags=selected(here))


def Hyperlink(url: str, words: Words, color: str = BLUE, pad: tuple[float, float] = (16, 8)) -> Widget:
    return Anchor(url, Row(Text(words, 15, color, lines=2), pad=pad))


def Favicon(url: str, size: float = 32) -> Widget:
    site = c.SITES.get(host_of(url))
    icon, color = (site.icon, site.color) if site else ("web", GREY)
    return Row(
        Icon(icon, size * 0.58, color), w=size, h=size, bg=mix(color, WHITE, 0.86), radius=size / 2, justify="center"
    )


def Masthead(page: str, *links: tuple[str, Words], solid: bool = True) -> Widget:
    site = c.SITES[host := host_of(page)]
    ink = WHITE if solid else site.color
    logo = Anchor(
        host, Row(Icon(site.icon, 24, ink), Text(site.name, 19, ink, bold=True), gap=8, h=52), here=page == host
    )
    menu = (Anchor(url, Row(Text(name, 13, ink, url == page), h=44), here=url == page) for url, name in links)
    return Row(logo, Spacer(), *menu, gap=14, pad=(16, 0), bg=site.color if solid else None)


def Title(words: Words, size: float = 24, color: str = INK) -> Widget:
    return Column(Text(words, size, color, bold=True, lines=3), pad=(16, 14, 16, 6))


def Para(view: View, words: Words, color: str = INK) -> Widget:
    return Column(Text(words, 15 * settings.row(view).text_size / 100, color, lines=20), pad=(16, 6))


def Cells(cells: Sequence[Words], bg: str | None = None, color: str = INK, bold: bool = False) -> Widget:
    """A row of a table."""
    return Row(
        *(Text(cell, 12.5, color, bold, lines=2, align="center", flex=1) for cell in cells), gap=4, pad=(8, 10), bg=bg
    )


def Push(words: Words, on_tap: Handler, color: str, radius: float = 4, solid: bool = True) -> Widget:
    """A site's button."""
    face = Text(words, 14.5, WHITE if solid else color, bold=True)
    return Row(
        face, h=42, flex=1, justify="center", bg=color if solid else WHITE, border=color, radius=radius, on_tap=on_tap
    )


def Ad(view: View) -> Widget | None:
    if settings.row(view).block_ads:
        return None
    site = c.SITES[c.DEALS]
    words = Column(Text(Say("广告 · 好价多", "Ad · DealDrop"), 11, SLATE), Text(site.about, 14, site.color, bold=True))
    return Anchor(c.DEALS, Row(Emoji("🎁", 34), words, gap=12, pad=12, margin=(16, 8), bg="#fff0f6", radius=6))


def cookies_settled(view: View, host: str) -> bool:
    tab = current(view)
    return host in tab.answered if tab.private else view.state.find(Cookie, site=host) is not None


def answer_cookies(ctx: Context, host: str, accepted: bool) -> None:
    if (tab := current(ctx)).private:
        ctx.state.update(tab, answered=(*tab.answered, host))
    else:
        ctx.state.add(Cookie(site=host, accepted=accepted))


def CookieBanner(host: str) -> Widget:
    site = c.SITES[host]
    words = say(
        "{it}及其合作伙伴使用 Cookie 统计访问并展示广告。",
        "{it} and its partners use cookies to count visits and show adverts.",
        it=site.name,
    )
    reject = Push(Say("全部拒绝", "Reject all"), Do(answer_cookies, host, False), site.color, solid=False)
    accept = Push(Say("全部接受", "Accept all"), Do(answer_cookies, host, True), site.color)
    heading = Row(Emoji("🍪", 20), Text(Say("我们重视你的隐私", "We value your privacy"), 15, bold=True), gap=8)
    return Column(
        heading, Text(words, 13, SLATE, lines=3), Row(reject, accept, gap=10), gap=8, pad=16, bg=WHITE, border=FAINT
    )


def not_found(url: str) -> WebPage:
    host = host_of(url)
    if host in c.SITES:
        return WebPage(
            [
                Masthead(url),
                Title(Say("404 页面不存在", "404 Page not found")),
                Hyperlink(host, Say("返回首页", "Go to the home page")),
            ]
        )
    why = say(
        "找不到 {it} 的服务器。请检查拼写。", "The server of {it} could not be found. Check the spelling.", it=host
    )
    face = Row(Icon("file_alert_outline", 56, GREY), pad=(16, 80, 16, 0))
    return WebPage(
        [
            face,
            Title(Say("无法访问此网站", "This site can't be reached"), 21),
            Column(Text(why, 14, SLATE, lines=6), pad=16),
        ]
    )
