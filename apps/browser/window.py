"""The window around a page: the address bar, the menu, find in page and the tab switcher."""

from collections.abc import Iterator

from phoneworld.apps.browser import addresses as at
from phoneworld.apps.browser import content as c
from phoneworld.apps.browser import library, options, tabs
from phoneworld.apps.browser.app import Bookmark, Tab, browser, newest_visits, settings
from phoneworld.apps.browser.tabs import FINDING, current, follow, open_tab
from phoneworld.apps.browser.web import load
from phoneworld.apps.browser.web.parts import (
    Anchor,
    CookieBanner,
    Favicon,
    Masthead,
    Title,
    WebPage,
    cookies_settled,
    copy_address,
)
from phoneworld.kit import (
    DIVIDER,
    STATUS_BAR,
    BackButton,
    Empty,
    Field,
    Grid,
    IconButton,
    LazyGrid,
    Page,
    Tabs,
    TextAction,
    TopBar,
)
from phoneworld.kit.colors import ACCENT, FAINT, INK, SLATE, WHITE
from phoneworld.kit.material import SHARE, SURFACE, TONAL, Confirm, ListRow, Section
from phoneworld.language import Say, Words, join, matches, say
from phoneworld.phone import IGNORE, Back, Context, Do, Go, Handler, Set, Share, Swap, View
from phoneworld.ui import At, Column, Icon, List, Row, Spacer, Stack, Sticky, Text, Widget

ADDRESS, FIND, PRIVATE = "address", "find", "private"
_HINT = Say("搜索或输入网址", "Search or type address")
_NEW, _FIND = at.title_of(at.NEW_TAB), Say("在网页中查找", "Find in page")
_CLOSE = Say("关闭", "Close")


def _start_page(view: View, private: bool) -> WebPage:
    if private:
        words = Say(
            "浏览记录和 Cookie 不会保存。下载的文件和书签仍会保留。",
            "Your history and cookies are not saved. Downloads and bookmarks are still kept.",
        )
        face = Row(Icon("incognito", 72, WHITE), pad=(16, 80, 16, 8))
        return WebPage(
            [
                face,
                Title(Say("你已进入无痕模式", "You're browsing privately"), 22, WHITE),
                Column(Text(words, 15, FAINT, lines=4), pad=16),
            ],
            "#26232f",
        )
    seek = c.SITES[c.SEEK]
    logo = Row(Text(seek.name, 44, seek.color, bold=True), pad=(0, 34, 0, 14), justify="center")
    box = Row(
        Icon("magnify", 22, SLATE),
        Text(_HINT, 16, SLATE),
        h=52,
        gap=10,
        pad=(18, 0),
        margin=(16, 4),
        bg=TONAL,
        radius=26,
        on_tap=Go(omnibox, ""),
    )
    tiles = [
        Anchor(host, Column(Favicon(host, 48), Text(site.name, 12), gap=6, pad=(0, 10), align="center"), 1)
        for host, site in c.SITES.items()
    ]
    recent = list(dict.fromkeys(own.url for own in newest_visits(view)))[:5]
    shortcuts = Column(Grid(tiles, 4), pad=(8, 10)) if settings.row(view).shortcuts else None
    heading = Section(Say("继续浏览", "Continue browsing")) if recent else None
    return WebPage([logo, box, shortcuts, heading, *(library.PageRow(url, Do(follow, url)) for url in recent)], SURFACE)


def _walled(view: View, host: str) -> bool:
    return host in c.SITES and c.SITES[host].cookies == "wall" and not cookies_settled(view, host)


def _page(view: View) -> tuple[list[Widget], str]:
    tab = current(view)
    if _walled(view, host := at.host_of(tab.url)):
        return [Masthead(host), Column(CookieBanner(host), pad=(16, 120))], "#4a3563"
    page = load(view, tab.url) if tab.url else _start_page(view, tab.private)
    return [row for row in page.rows if row is not None], page.bg


def _texts(widget: object) -> Iterator[Words]:
    if isinstance(widget, Text):
        yield widget.text
    for child in getattr(widget, "children", None) or filter(None, [getattr(widget, "child", None)]):
        yield from _texts(child)


def _hits(view: View, rows: list[Widget]) -> tuple[list[int], int, str]:
    """The row of each match, which of them is shown, and the key of the list that shows it."""
    words = view.get(FIND, "").strip().casefold()
    counts = (sum(view.tr(text).casefold().count(words) for text in _texts(row)) for row in rows) if words else ()
    hits = [place for place, count in enumerate(counts) for _ in range(count)]
    shown = view.get(f"hit:{words}", 0) % max(len(hits), 1)
    return hits, shown, f"find:{words}:{shown}"


def start_finding(ctx: Context) -> None:
    tabs.to_page(ctx)
    ctx.set(**{FINDING: True, FIND: ""})
    ctx.focus(FIND)


def next_hit(ctx: Context, by: int) -> None:
    key = f"hit:{ctx.get(FIND, '').strip().casefold()}"
    ctx.set(**{key: ctx.get(key, 0) + by})
    ctx.focus(None)


def stop_finding(ctx: Context) -> None:
    """The page stays where the match is."""
    hits, shown, key = _hits(ctx, _page(ctx)[0])
    if hits:
        ctx.scroll(tabs.scroll_key(current(ctx)), *ctx.entry.scrolls.get(key, (max(hits[shown] - 2, 0), 0)))
    ctx.set(**{FINDING: False})
    ctx.focus(None)


def _finder(view: View, rows: list[Widget], bg: str) -> Widget:
    hits, shown, key = _hits(view, rows)
    bar = TopBar(
        Spacer(12),
        Field(view, FIND, _FIND, on_submit=Do(next_hit, 0), limit=60, size=16, h=44),
        Text(f"{shown + bool(hits)}/{len(hits)}", 13, SLATE),
        IconButton("chevron_up", Say("上一个", "Previous match"), Do(next_hit, -1)) if hits else None,
        IconButton("chevron_down", Say("下一个", "Next match"), Do(next_hit, 1)) if hits else None,
        IconButton("close", _CLOSE, Do(stop_finding)),
        bg=SURFACE,
    )
    if not hits:
        return Page(bar, DIVIDER, List(*rows, key=tabs.scroll_key(current(view))), bg=bg)
    marked = (
        Column(row, pad=2, bg="#ffc266" if place == hits[shown] else "#fff3a3")
        if place in hits and not isinstance(row, Sticky)
        else row
        for place, row in enumerate(rows)
    )
    return Page(bar, DIVIDER, List(*marked, key=key, start=(max(hits[shown] - 2, 0), 0)), bg=bg)


def _toolbar(view: View, tab: Tab) -> Widget:
    icon = "incognito" if tab.private else "lock_outline" if tab.url else "magnify"
    words = Text(at.query_of(tab.url) or tab.url or _HINT, 14, INK if tab.url else SLATE, flex=1)
    pill = Row(
        Icon(icon, 17, SLATE),
        words,
        flex=1,
        h=38,
        gap=8,
        pad=(12, 0),
        bg=WHITE if tab.private else TONAL,
        radius=19,
        on_tap=Go(omnibox, ""),
    )
    bg, count = "#cfc8e3" if tab.private else SURFACE, len(view.state.all(Tab, private=tab.private))
    square = Row(Text(str(count), 11, bold=True), w=21, h=21, bg=bg, border=INK, radius=5, justify="center")
    homepage = settings.row(view).homepage
    return TopBar(
        IconButton("home_outline", Say("主页", "Homepage"), Do(follow, homepage), on=tab.url == homepage),
        pill,
        Row(square, pad=(10, 10, 4, 10), on_tap=Go(switcher), label=Say("标签页", "Tabs")),
        IconButton("dots_vertical", Say("菜单", "Menu"), Go(menu)),
        bg=bg,
    )


def _window(view: View) -> Widget:
    tab, (rows, bg) = current(view), _page(view)
    if view.get(FINDING, False):
        return _finder(view, rows, bg)
    host = at.host_of(tab.url)
    asks = (
        host in c.SITES and c.SITES[host].cookies == "banner" and not (cookies_settled(view, host) or view.entry.focus)
    )
    return Page(
        _toolbar(view, tab), DIVIDER, List(*rows, key=tabs.scroll_key(tab)), CookieBanner(host) if asks else None, bg=bg
    )


@browser.screen_with(on_back=tabs.go_back)
def home(view: View) -> Widget:
    return _window(view)


def open_link(ctx: Context, address: str) -> None:
    open_tab(ctx, at.resolve(address), False)


@browser.screen_with(on_open=open_link, on_back=tabs.go_back)
def visit(view: View, address: str) -> Widget:
    """For other apps: `DeepLink("browser", "visit", address)` opens an address, or a search, in a new tab."""
    return _window(view)


def share_page(ctx: Context, url: str) -> None:
    tabs.to_page(ctx)
    ctx.run(Share(join(at.title_of(url), f"https://{url}", by=" "), Go(visit, url)))


@browser.screen_with(focus=ADDRESS)
def omnibox(view: View, initial: str) -> Widget:
    tab, typed = current(view), view.get(ADDRESS, initial).strip()
    field = Field(view, ADDRESS, _HINT, initial, on_submit=Do(tabs.enter, ADDRESS, initial), size=15, h=38)
    rows: list[Widget] = []
    if typed:
        note = (
            Say("前往此网址", "Go to this address") if at.as_address(typed) else Say("用寻寻搜索", "Search with Seek")
        )
        rows.append(
            ListRow("web" if at.as_address(typed) else "magnify", typed, note, Do(tabs.enter, ADDRESS, initial))
        )
    elif tab.url:
        copy = IconButton("content_copy", Say("复制网址", "Copy address"), Do(copy_address, tab.url), SLATE, 20)
        edit = IconButton(
            "pencil_outline", Say("修改网址", "Edit address"), Set(ADDRESS, at.query_of(tab.url) or tab.url), SLATE, 20
        )
        rows.append(library.PageRow(tab.url, Back(), Row(copy, edit)))
    if not typed and (copied := view.desk.clipboard.strip()):
        rows.append(
            ListRow("clipboard_outline", Say("复制的内容", "What you copied"), copied, Do(follow, at.resolve(copied)))
        )
    known = [] if tab.private else [own.url for own in newest_visits(view)]
    urls = [
        url
        for url in dict.fromkeys([*known, *(own.url for own in view.state.all(Bookmark))])
        if matches(typed, url, at.title_of(url))
    ]
    guesses = at.search(typed)[:4] if settings.row(view).suggestions and not tab.private else []
    rows += (library.PageRow(url, Do(follow, url)) for url in dict.fromkeys([*urls[:6], *guesses]))
    bar = TopBar(BackButton(), Row(field, flex=1, pad=(14, 0, 6, 0), bg=TONAL, radius=19), bg=SURFACE)
    return Page(bar, List(*rows, key=f"typed:{typed}"), bg=SURFACE)


@browser.layer
def menu(view: View) -> Widget:
    def line(icon: str, name: Words, on_tap: Handler) -> Widget:
        return Row(Icon(icon, 21, SLATE), Text(name, 15), h=46, gap=14, pad=(18, 0), on_tap=on_tap)

    def button(icon: str, name: Words, on_tap: Handler, usable: object) -> Widget:
        return IconButton(icon, name, on_tap) if usable else Row(Icon(icon, 22, FAINT), pad=8)

    tab = current(view)
    saved = view.state.find(Bookmark, url=tab.url)
    star = Say("修改书签", "Edit bookmark") if saved else Say("添加书签", "Add bookmark")
    buttons = Row(
        button("arrow_left", Say("后退", "Go back"), Do(tabs.step, -1), tab.place),
        button("arrow_right", Say("前进", "Go forward"), Do(tabs.step, 1), tab.trail[tab.place + 1 :]),
        button(
            "star" if saved else "star_outline",
            star,
            Swap(library.edit_bookmark, saved.id if saved else library.NEW, tab.url),
            tab.url,
        ),
        button("share_variant_outline", SHARE, Do(share_page, tab.url), tab.url),
        gap=16,
        h=50,
        justify="center",
    )
    lines = (
        line("plus_box_outline", _NEW, Do(open_tab, at.NEW_TAB, False)),
        line("incognito", Say("新无痕标签页", "New private tab"), Do(open_tab, at.NEW_TAB, True)),
        DIVIDER,
        line("history", library.HISTORY, Swap(library.history)),
        line("download_outline", library.DOWNLOADS, Swap(library.downloads)),
        line("star_box_outline", library.BOOKMARKS, Swap(library.bookmarks, "")),
        DIVIDER,
        line("text_search", _FIND, Do(start_finding)) if tab.url else None,
        line("cog_outline", options.TITLE, Swap(options.preferences)),
    )
    card = Column(buttons, DIVIDER, *lines, w=232, pad=(0, 4), bg=WHITE, border="#d0d4dc", radius=14, on_tap=IGNORE)
    return Stack(Row(bg="#00000022", on_tap=Back(), label=_CLOSE), At(card, 1, 0, -6, STATUS_BAR + 4))


@browser.screen
def switcher(view: View) -> Widget:
    front = current(view)
    private = view.get(PRIVATE, front.private)

    def card(tab: Tab) -> Widget:
        title, site, on = at.title_of(tab.url), c.SITES.get(at.host_of(tab.url)), tab.id == front.id
        ink = WHITE if on else INK
        close = IconButton("close", say("关闭{it}", "Close {it}", it=title), Do(tabs.close_tab, tab.id), ink, 18)
        band = (
            Row(Text(site.name, 11, WHITE, bold=True), h=24, pad=(8, 0), bg=site.color, radius=(12, 12, 0, 0))
            if site
            else None
        )
        words = Column(Text(title, 13.5, bold=True, lines=3), Text(tab.url, 10.5, SLATE, lines=3), gap=4, pad=8)
        head = Row(Favicon(tab.url, 20), Text(title, 12, ink, flex=1), close, gap=5, pad=(6, 0, 0, 0))
        preview = Column(band, words, h=132, bg=WHITE, radius=12)
        return Column(
            head,
            preview,
            flex=1,
            pad=(4, 0, 4, 4),
            bg=ACCENT if on else TONAL,
            radius=16,
            on_tap=Do(tabs.show_tab, tab.id),
        )

    own = view.state.all(Tab, private=private)
    new = Row(Icon("plus_box", 26, ACCENT), Text(_NEW, 15), gap=8, pad=8, on_tap=Do(open_tab, at.NEW_TAB, private))
    bar = TopBar(
        BackButton(),
        new,
        Spacer(),
        TextAction(Say("全部关闭", "Close all"), Go(confirm_close, private)) if own else None,
        bg=SURFACE,
    )
    kinds = Tabs(PRIVATE, [(False, Say("标签页", "Tabs")), (True, Say("无痕", "Private"))], private, bg=SURFACE)
    cards = LazyGrid(own, card) if own else Empty(Say("没有打开的标签页", "No open tabs"), "🗂")
    return Page(bar, kinds, List(Spacer(6), cards, key=f"tabs:{private}"), bg=SURFACE)


@browser.layer
def confirm_close(view: View, private: bool) -> Widget:
    words = Say("网页中未提交的内容将会丢失。", "Anything that you have not submitted will be lost.")
    return Confirm(
        Say("关闭全部标签页？", "Close all tabs?"), words, Say("全部关闭", "Close all"), Do(tabs.close_all, private)
    )
