"""Search with history and suggestions."""

from collections.abc import Callable, Sequence

from phoneworld.kit.basics import DIVIDER, Button, Heading, Highlighted, IconButton, Link
from phoneworld.kit.choices import Chip
from phoneworld.kit.colors import ACCENT_INK, GREY, PAPER, SLATE, WHITE
from phoneworld.kit.fields import Field
from phoneworld.kit.pages import BackButton, Page, TextAction, TopBar
from phoneworld.kit.styling import dense, search_box
from phoneworld.language import Say, Words
from phoneworld.phone import Context, Do, Handler, Record, Screen, View
from phoneworld.ui import Column, Icon, List, Row, Text, Widget, Wrap, current_style

RECIPIENT = "recipient"
"""The key of a field that searches for whom to write to."""
QUERY = "query"
"""The key of the search field. Declare the screen with `focus=QUERY`."""
SEARCH = Say("搜索", "Search")
HISTORY_SHOWN = 8


class Search(Record, table="phone.searches", harmless=True):
    """A query in an app's search history."""

    app: str
    query: str


def run_search(ctx: Context, results: Screen[[str]], words: Words = "") -> None:
    """Searches for the words, or else for what was typed."""
    query = ctx.tr(words) or ctx.get(QUERY, str(ctx.entry.args[0]) if ctx.entry.args else "").strip()
    if not query:
        ctx.toast(Say("请输入搜索内容", "Type something to search for"))
        return
    ctx.state.delete(*ctx.state.all(Search, app=results.app.id, query=query))
    ctx.state.add(Search(app=results.app.id, query=query))
    ctx.swap(results, query)


def clear_history(ctx: Context, app_id: str) -> None:
    ctx.state.delete(*ctx.state.all(Search, app=app_id))


def SearchPill(words: Words, on_tap: Handler, *, bg: str = WHITE, ink: str = SLATE, button: bool = True) -> Widget:
    """Looks like a search field that holds `words`, and runs `on_tap`. It fills its row; `button` adds "Search"."""
    go = _search_button(on_tap, 28) if button else None
    pill = Row(
        Icon("magnify", 17, GREY),
        Text(words, 13.5, ink, flex=1),
        go,
        h=34,
        flex=1,
        gap=5,
        pad=(11, 0, 3, 0),
        bg=bg,
        radius=17,
        on_tap=on_tap,
    )
    return search_box(pill)


def _search_button(on_tap: Handler, h: float) -> Widget:
    if current_style().search in ("plain", "box"):
        return TextAction(SEARCH, on_tap, ACCENT_INK)
    return Button(SEARCH, on_tap, h=h)


def SearchBar(view: View, hint: Words, on_search: Handler, initial: str = "") -> Widget:
    """A top bar with a back button, the field `QUERY` and a button. Enter and the button run `on_search`."""
    field = Field(view, QUERY, hint, initial, on_submit=on_search)
    pill = Row(
        Icon("magnify", 17, GREY), field, flex=1, gap=5, pad=(11, 0, 4, 0), margin=(0, 0, 6, 0), bg=PAPER, radius=17
    )
    return TopBar(BackButton(), search_box(pill), _search_button(on_search, 30))


def SearchPage(
    view: View,
    results: Screen[[str]],
    hint: Words,
    ideas: Sequence[Words],
    suggest: Callable[[str], Sequence[Words]],
    *more: Widget,
    shortcuts: Callable[[str], Sequence[Widget]] | None = None,
    other_ideas: Handler | None = None,
) -> Widget:
    """A whole search screen, whose first argument, if it has one, is the text to start with. `features.ItemSearch`
    declares one for you.

    It shows the history, `ideas` as chips and then `more`; while typing, it shows `suggest(typed)`. Searching opens
    `results(query)` in its place. `shortcuts(typed)` gives rows to put above the suggestions, such as a link to a
    channel. With `other_ideas`, a button beside the ideas runs that handler.
    """
    initial = str(view.entry.args[0]) if view.entry.args else ""
    bar = SearchBar(view, hint, Do(run_search, results), initial)
    if typed := view.get(QUERY, initial).strip():
        rows = (_suggestion(view.tr(words), typed, results) for words in suggest(typed) or [typed])
        return Page(bar, List(*shortcuts(typed) if shortcuts else (), *rows, key=f"suggestions:{typed}"), bg=WHITE)

    def section(heading: Widget, queries: Sequence[Words]) -> Widget:
        chips = (Chip(words, Do(run_search, results, words), radius=15) for words in queries)
        return Column(heading, Wrap(*chips, gap=8), gap=8, pad=(14, 8))

    past = [row.query for row in reversed(view.state.all(Search, app=results.app.id))][:HISTORY_SHOWN]
    clear = IconButton(
        "trash_can_outline", Say("清空历史", "Clear history"), Do(clear_history, results.app.id), GREY, 17
    )
    history = section(Heading(Say("历史搜索", "Recent searches"), clear, size=14), past) if past else None
    refresh = other_ideas and Link(Say("换一批", "Show others"), other_ideas)
    offered = section(Heading(Say("猜你想搜", "You might like"), refresh, size=14), ideas)
    return Page(bar, List(history, offered, *more), bg=WHITE)


def _suggestion(text: str, typed: str, results: Screen[[str]]) -> Widget:
    row = Row(Icon("magnify", 16, GREY), Highlighted(text, typed, 14), h=dense(44), gap=8)
    return Column(row, DIVIDER, pad=(14, 0), on_tap=Do(run_search, results, text))
