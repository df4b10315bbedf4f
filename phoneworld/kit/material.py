"""The look of Android's own apps: app bars, list rows, floating buttons and outlined fields."""

from collections.abc import Callable, Sequence

from phoneworld.kit import DIVIDER, QUERY, Empty, Field, IconButton, Input, Layer, Page, SwitchRow, TextAction, TopBar
from phoneworld.kit.basics import Badged
from phoneworld.kit.choices import selected
from phoneworld.kit.colors import ACCENT, ACCENT_INK, FAINT, GREY, INK, ON_ACCENT, RED, SLATE, WHITE
from phoneworld.kit.pages import BACK, CANCEL
from phoneworld.kit.styling import button_fill, carded, dense, icon_face, is_heavy, outline_of, search_box, titled
from phoneworld.language import Say, Words
from phoneworld.phone import IGNORE, Back, Handler, View
from phoneworld.phone.bars import STATUS_BAR
from phoneworld.ui import At, Column, Icon, List, Row, Spacer, Stack, Text, Tile, Widget, current_style

SURFACE = "#f1f4fa"
"""The background of pages and bars."""
TONAL = "#dde4f2"
"""A darker `SURFACE`, for search pills and the empty part of a `Meter`."""
SAVE = Say("保存", "Save")
DELETE = Say("删除", "Delete")
EDIT = Say("编辑", "Edit")
SHARE = Say("分享", "Share")
OK = Say("确定", "OK")
NOTHING_FOUND = Say("没有找到结果", "No results")
_BACK = IconButton("arrow_left", BACK, Back())


def AppBar(title: Words, *actions: Widget | None, back: bool = True) -> Widget:
    """A page's top bar: a back arrow unless `back=False`, the title, and `actions` such as `IconButton`s."""
    words, start = titled(Text(title, 20, flex=1)), _BACK if back else Spacer(8)
    if current_style().title_bar == "centered":  # in the room that the actions leave
        words, actions = Text(title, 17, bold=True, align="center", flex=1), actions or (Spacer(40 if back else 12),)
    return TopBar(start, Spacer(4), words, *actions, bg=SURFACE)


def MaterialPage(*parts: Widget | None, fab: Widget | None = None, tabs: Widget | None = None) -> Widget:
    """A `Page` in Android's colours, with a `Fab` floating in its corner and a `NavBar` as `tabs` at its foot.

    With a `fab`, end the page's list with `Spacer(80)`, so that the last row can scroll clear of the button.
    """
    page = Page(*parts, tabs, bg=SURFACE)
    return Stack(page, At(Tile(fab), 1, 1, -16, -82 if tabs else -16)) if fab else page


def GonePage() -> Widget:
    """A whole page that says "This has been deleted". Return it from a screen whose row no longer exists."""
    return MaterialPage(AppBar(""), List(Empty(Say("该内容已被删除", "This has been deleted"))))


def SearchHeader(hint: Words, on_tap: Handler, *actions: Widget) -> Widget:
    """A top bar with a search pill that shows `hint`. It takes no typing: `on_tap` should open a `LiveSearch`."""
    pill = Row(
        Icon("magnify", 22, SLATE),
        Text(hint, 15, SLATE),
        flex=1,
        h=38 if current_style().search in ("box", "plain") else 46,
        gap=12,
        pad=(14, 0),
        bg=TONAL,
        radius=23,
        on_tap=on_tap,
    )
    return Row(search_box(pill), *actions, gap=2, pad=(12, STATUS_BAR + 4, 12, 8), bg=SURFACE)


def LiveSearch(view: View, hint: Words, results: Callable[[str], Sequence[Widget]]) -> Widget:
    """A whole search page whose rows follow what is typed into the screen's value `QUERY`.

    `results(query)` returns the rows, and is also called with "". If it returns none, the page shows `NOTHING_FOUND`.
    Declare the screen with `@app.screen_with(focus=QUERY)`, so that it opens with the keyboard up.
    """
    query = view.get(QUERY, "").strip()
    bar = Column(TopBar(_BACK, Spacer(4), Field(view, QUERY, hint, size=16, h=44), bg=SURFACE), DIVIDER)
    return MaterialPage(bar, List(*(results(query) or [Empty(NOTHING_FOUND, "🔍")]), key=f"results:{query}"))


def Fab(icon: str, name: Words, on_tap: Handler, named: bool = False) -> Widget:
    """A floating action button, for `MaterialPage(fab=...)`. `name` labels it, and is drawn too if `named`."""
    words = Text(name, 14, ON_ACCENT, bold=True) if named else None
    radius = {"glossy": 28, "square": 8}.get(current_style().buttons, 16)
    face = Icon(icon, 24, ON_ACCENT)
    return Row(face, words, h=56, gap=8, pad=(16, 0), bg=button_fill(), radius=radius, on_tap=on_tap, label=name)


def NavTab(icon: str, name: Words, on_tap: Handler, on: bool, badge: int = 0) -> Widget:
    """A main tab whose icon lies on a pill when it is `on`. It is a `look` for `MainTabs`, with `bar=NavTabs`."""
    glyph = Badged(Icon(icon, 22, ON_ACCENT if on else SLATE), badge)
    face = Row(glyph, w=58, h=30, bg=ACCENT if on else None, radius=15, justify="center")
    words = Text(name, 12, INK, on)
    return Column(face, words, flex=1, gap=3, align="center", on_tap=on_tap, role="tab", flags=selected(on))


def NavTabs(*tabs: Widget) -> Widget:
    """The bar that holds each `NavTab`."""
    return Row(*tabs, h=66, bg=WHITE)


def Disc(icon: str, color: str, size: float = 40) -> Widget:
    """A white icon on a round patch of `color`, such as the `lead` of a `ListRow`."""
    if face := icon_face(icon, color, size):
        return face
    return Row(Icon(icon, size * 0.56, WHITE), w=size, h=size, bg=color, radius=size / 2, justify="center")


def ListRow(
    lead: Widget | str | None,
    title: Words,
    note: Words = "",
    on_tap: Handler | None = None,
    trail: Widget | None = None,
) -> Widget:
    """A list's row: a `lead`, which is a widget or an icon's name, the title over a `note`, and a `trail` widget."""
    name = Text(title, 15.5, bold=is_heavy(), lines=4)
    words = Column(name, Text(note, 12.5, SLATE, lines=2) if note else None, flex=1, gap=1)
    if isinstance(lead, str):
        lead = Icon(outline_of(lead) if current_style().icons == "outline" else lead, 22, SLATE)
    return Row(lead, words, trail, gap=16, pad=(16, dense(9 if note else 13)), on_tap=on_tap)


def ToggleRow(name: Words, on: bool, on_tap: Handler, note: Words = "") -> Widget:
    """A `SwitchRow` with the side padding of a `ListRow`. `on_tap` must flip the value."""
    return Column(SwitchRow(name, on, on_tap, note), pad=(16, 0))


def Section(words: Words) -> Widget:
    """A small heading in the app's colour, above a group of rows."""
    kind = current_style().headings
    text = {"quiet": Text(words, 13, GREY), "large": Text(words, 17, bold=True)}.get(kind)
    mark = Row(w=3, h=12, bg=ACCENT) if kind == "marked" else None
    return Row(mark, text or Text(words, 13, ACCENT_INK, bold=True), gap=6, pad=(20, 14, 16, 6))


def Panel(*rows: Widget | None) -> Widget:
    """A white rounded card around rows, such as `ListRow`s."""
    return carded(Column(*rows, pad=(0, 4), margin=(12, 5), bg=WHITE, radius=20))


def BoxedField(
    view: View, input: Input, icon: str | None = None, on_submit: Handler | None = None, h: float = 30
) -> Widget:
    """An outlined field for an `Input`, after an `icon`. After `submitted` has failed, it shows what is wrong.

    `on_submit` runs on the Enter key. `h` is the height of the text in dp; raise it for an input of several lines.
    """
    problem = input.problem(view) if view.get("submitted", False) else None
    edge = RED if problem else ACCENT if view.entry.focus == input.key else FAINT
    field = Field(
        view,
        input.key,
        input.hint,
        input.initial,
        on_submit=on_submit,
        limit=input.limit,
        kind=input.kind,
        size=15,
        h=h,
    )
    caption = Text(problem or input.name, 11, RED if problem else SLATE)
    box = Column(caption, Row(field), flex=1, pad=(12, 5, 6, 2), bg=WHITE, border=edge, radius=8)
    return Row(Icon(icon, 22, SLATE) if icon else None, box, gap=16, pad=(16, 5))


def MaterialDialog(title: Words, *body: Widget | None, confirm: Words = OK, on_confirm: Handler) -> Widget:
    """A dialog of `body` widgets over Cancel and a `confirm` button. Return it from an `@app.layer` screen.

    Cancel closes it. Confirming does not, so the effect of `on_confirm` must call `ctx.back()` or `ctx.close(...)`.
    """
    buttons = Row(
        TextAction(CANCEL, Back(), ACCENT_INK),
        TextAction(confirm, on_confirm, ACCENT_INK),
        gap=12,
        pad=(16, 4),
        justify="end",
    )
    heading = Row(Text(title, 19, lines=2, flex=1), pad=(20, 0))
    return Layer(
        Tile(Column(heading, *body, buttons, w=310, gap=12, pad=(0, 22, 0, 10), bg=WHITE, radius=26, on_tap=IGNORE)),
        0.5,
        0.5,
    )


def Confirm(title: Words, message: Words, confirm: Words, on_confirm: Handler) -> Widget:
    """A `MaterialDialog` with only a message, as before deleting. `confirm` is the text of its button."""
    words = Row(Text(message, 14, SLATE, lines=6, flex=1), pad=(20, 0))
    return MaterialDialog(title, words, confirm=confirm, on_confirm=on_confirm)


def Meter(share: float) -> Widget:
    """A horizontal bar in the app's colour, filled to `share`, which goes from 0 to 1."""
    filled = Row(h=8, flex=share, bg=ACCENT, radius=4) if share else None
    return Row(filled, Row(flex=1 - share), h=8, bg=TONAL, radius=4)
