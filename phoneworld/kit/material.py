"""The look of Android's own apps: app bars, list rows, floating buttons and outlined fields."""

from collections.abc import Callable, Sequence

from phoneworld.kit import DIVIDER, QUERY, Empty, Field, IconButton, Input, Layer, Page, SwitchRow, TextAction, TopBar
from phoneworld.kit.choices import selected
from phoneworld.kit.colors import ACCENT, ACCENT_INK, FAINT, INK, ON_ACCENT, RED, SLATE, WHITE
from phoneworld.kit.pages import BACK, CANCEL
from phoneworld.language import Say, Words
from phoneworld.phone import IGNORE, Back, Handler, Screen, Swap, View
from phoneworld.phone.bars import STATUS_BAR
from phoneworld.ui import At, Column, Icon, List, Row, Spacer, Stack, Text, Tile, Widget

SURFACE = "#f1f4fa"
TONAL = "#dde4f2"
SAVE = Say("保存", "Save")
DELETE = Say("删除", "Delete")
EDIT = Say("编辑", "Edit")
SHARE = Say("分享", "Share")
OK = Say("确定", "OK")
NOTHING_FOUND = Say("没有找到结果", "No results")
_BACK = IconButton("arrow_left", BACK, Back())


def AppBar(title: Words, *actions: Widget | None, back: bool = True) -> Widget:
    return TopBar(_BACK if back else Spacer(8), Spacer(4), Text(title, 20, flex=1), *actions, bg=SURFACE)


def MaterialPage(*parts: Widget | None, fab: Widget | None = None, tabs: Widget | None = None) -> Widget:
    """A page with a floating button in its corner. End its list with `Spacer(80)`, so that no row stays hidden."""
    page = Page(*parts, tabs, bg=SURFACE)
    return Stack(page, At(Tile(fab), 1, 1, -16, -82 if tabs else -16)) if fab else page


def GonePage() -> Widget:
    """For a screen whose row was deleted while it waited in a back stack."""
    return MaterialPage(AppBar(""), List(Empty(Say("该内容已被删除", "This has been deleted"))))


def SearchHeader(hint: Words, on_tap: Handler, *actions: Widget) -> Widget:
    pill = Row(
        Icon("magnify", 22, SLATE),
        Text(hint, 15, SLATE),
        flex=1,
        h=46,
        gap=12,
        pad=(14, 0),
        bg=TONAL,
        radius=23,
        on_tap=on_tap,
    )
    return Row(pill, *actions, gap=2, pad=(12, STATUS_BAR + 4, 12, 8), bg=SURFACE)


def LiveSearch(view: View, hint: Words, results: Callable[[str], Sequence[Widget]]) -> Widget:
    """A whole screen whose rows follow what is typed. Declare it with `focus=QUERY`."""
    query = view.get(QUERY, "").strip()
    bar = Column(TopBar(_BACK, Spacer(4), Field(view, QUERY, hint, size=16, h=44), bg=SURFACE), DIVIDER)
    return MaterialPage(bar, List(*(results(query) or [Empty(NOTHING_FOUND, "🔍")]), key=f"results:{query}"))


def Fab(icon: str, name: Words, on_tap: Handler, named: bool = False) -> Widget:
    words = Text(name, 14, ON_ACCENT, bold=True) if named else None
    return Row(
        Icon(icon, 24, ON_ACCENT), words, h=56, gap=8, pad=(16, 0), bg=ACCENT, radius=16, on_tap=on_tap, label=name
    )


def NavBar(current: Screen[[]], *tabs: tuple[str, Words, Screen[[]]]) -> Widget:
    """Each tab is an icon, a name and a screen."""

    def tab(icon: str, name: Words, screen: Screen[[]]) -> Widget:
        on = screen is current
        face = Row(
            Icon(icon, 22, ON_ACCENT if on else SLATE),
            w=58,
            h=30,
            bg=ACCENT if on else None,
            radius=15,
            justify="center",
        )
        return Column(
            face,
            Text(name, 12, INK, on),
            flex=1,
            gap=3,
            align="center",
            on_tap=Swap(screen),
            role="tab",
            flags=selected(on),
        )

    return Row(*(tab(*parts) for parts in tabs), h=66, bg=WHITE)


def Disc(icon: str, color: str, size: float = 40) -> Widget:
    return Row(Icon(icon, size * 0.56, WHITE), w=size, h=size, bg=color, radius=size / 2, justify="center")


def ListRow(
    lead: Widget | str | None,
    title: Words,
    note: Words = "",
    on_tap: Handler | None = None,
    trail: Widget | None = None,
) -> Widget:
    """`lead` is a widget or an icon's name."""
    words = Column(Text(title, 15.5, lines=4), Text(note, 12.5, SLATE, lines=2) if note else None, flex=1, gap=1)
    face = Icon(lead, 22, SLATE) if isinstance(lead, str) else lead
    return Row(face, words, trail, gap=16, pad=(16, 9 if note else 13), on_tap=on_tap)


def ToggleRow(name: Words, on: bool, on_tap: Handler, note: Words = "") -> Widget:
    return Column(SwitchRow(name, on, on_tap, note), pad=(16, 0))


def Section(words: Words) -> Widget:
    return Row(Text(words, 13, ACCENT_INK, bold=True), pad=(20, 14, 16, 6))


def Panel(*rows: Widget | None) -> Widget:
    return Column(*rows, pad=(0, 4), margin=(12, 5), bg=WHITE, radius=20)


def BoxedField(
    view: View, input: Input, icon: str | None = None, on_submit: Handler | None = None, h: float = 30
) -> Widget:
    """An outlined field of a form, which shows its problem once the form has been `submitted`."""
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
    words = Row(Text(message, 14, SLATE, lines=6, flex=1), pad=(20, 0))
    return MaterialDialog(title, words, confirm=confirm, on_confirm=on_confirm)


def Meter(share: float) -> Widget:
    """A bar that is filled from 0 to 1."""
    filled = Row(h=8, flex=share, bg=ACCENT, radius=4) if share else None
    return Row(filled, Row(flex=1 - share), h=8, bg=TONAL, radius=4)
