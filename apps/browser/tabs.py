"""Moving about: following a link, back and forward, and opening, choosing and closing tabs."""

from phoneworld.apps.browser.addresses import NEW_TAB, resolve
from phoneworld.apps.browser.app import NO_TAB, Front, Tab, Visit, browser, discard
from phoneworld.language import Say
from phoneworld.phone import Context, View

FINDING = "finding"
_START = Tab(id=NO_TAB, trail=(NEW_TAB,))


def current(view: View) -> Tab:
    return view.state.get(Tab, view.state.row(Front).tab) or _START


def scroll_key(tab: Tab) -> str:
    return f"page:{tab.id}:{tab.place}"


def to_page(ctx: Context) -> None:
    """Closes whatever lies over the page."""
    ctx.close(*(screen for name, screen in browser.screens.items() if name not in ("home", "visit")))
    ctx.focus(None)


def _record(ctx: Context, tab: Tab) -> None:
    if tab.url != NEW_TAB and not tab.private:
        ctx.state.add(Visit(url=tab.url, at=ctx.now))


def follow(ctx: Context, url: str) -> None:
    """Goes to an address in this tab, which forgets what lay ahead of it."""
    to_page(ctx)
    ctx.set(**{FINDING: False, "submitted": False})
    tab = current(ctx)
    if tab.url == url:
        ctx.scroll(scroll_key(tab))
        return
    if tab is _START:
        tab = ctx.state.add(Tab(trail=tab.trail))
        ctx.state.update(ctx.state.row(Front), tab=tab.id)
    tab = ctx.state.update(tab, trail=(*tab.trail[: tab.place + 1], url), place=tab.place + 1)
    ctx.scroll(scroll_key(tab))
    _record(ctx, tab)


def enter(ctx: Context, key: str, initial: str = "") -> None:
    """Goes where the text of the field `key` leads."""
    if text := ctx.get(key, initial).strip():
        follow(ctx, resolve(text))


def step(ctx: Context, by: int) -> None:
    to_page(ctx)
    ctx.set(**{FINDING: False, "submitted": False})
    tab = current(ctx)
    if 0 <= tab.place + by < len(tab.trail):
        ctx.state.update(tab, place=tab.place + by)


def show_tab(ctx: Context, id: int) -> None:
    """Each tab keeps what was typed into its pages, which is the screen's values while it is in front."""
    to_page(ctx)
    if (old := current(ctx)) is not _START:
        ctx.state.update(old, draft=tuple(ctx.entry.values.items()))
    ctx.state.update(ctx.state.row(Front), tab=id)
    ctx.desk = ctx.desk.with_top(values=dict(current(ctx).draft))


def open_tab(ctx: Context, url: str, private: bool) -> None:
    tab = ctx.state.add(Tab(trail=(url,), private=private, opener=current(ctx).id))
    show_tab(ctx, tab.id)
    _record(ctx, tab)


def open_behind(ctx: Context, url: str) -> None:
    ctx.close()
    _record(ctx, ctx.state.add(Tab(trail=(url,), private=current(ctx).private)))
    ctx.toast(Say("已在新标签页中打开", "Opened in a new tab"))


def close_tab(ctx: Context, id: int) -> None:
    discard(ctx.world, *ctx.state.all(Tab, id=id))


def close_all(ctx: Context, private: bool) -> None:
    ctx.close()
    discard(ctx.world, *ctx.state.all(Tab, private=private))


def go_back(ctx: Context, *linked: str) -> None:
    """The Back key. At the start of a tab that another app opened, it closes the tab and returns to that app."""
    tab = current(ctx)
    if ctx.get(FINDING, False):
        ctx.set(**{FINDING: False})
    elif tab.place:
        step(ctx, -1)
    elif linked and tab.trail[0] == resolve(linked[0]):
        ctx.state.update(ctx.state.row(Front), tab=tab.opener)
        close_tab(ctx, tab.id)
        ctx.back()
    elif ctx.state.get(Tab, tab.opener):
        show_tab(ctx, tab.opener)
    else:
        ctx.back()
