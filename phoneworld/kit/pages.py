"""What holds a screen together: pages, title and tab bars, dialogs and sheets."""

from collections.abc import Hashable, Sequence

from phoneworld.kit.basics import CHEVRON, DIVIDER, Badged, Button, IconButton
from phoneworld.kit.choices import ChoiceRow
from phoneworld.kit.colors import ACCENT, ACCENT_INK, GREY, INK, LINE, ON_ACCENT, PAPER, SLATE, WHITE
from phoneworld.kit.styling import carded, dense, is_heavy, titled
from phoneworld.language import Say, Words
from phoneworld.phone import IGNORE, Back, Handler, Pick
from phoneworld.phone.bars import SCRIM, STATUS_BAR
from phoneworld.ui import At, Column, Icon, Lazy, List, Row, Spacer, Stack, Text, Tile, Widget, current_style
from phoneworld.ui.widgets import Fill

BACK = Say("返回", "Back")
CLOSE = Say("关闭", "Close")
CANCEL = Say("取消", "Cancel")


def Page(*parts: Widget | None, bg: str = PAPER) -> Widget:
    """A column that fills the screen, which is what most screens return. Parts that are None are left out.

    Put what scrolls in a `List`, which takes the height that the bars leave and the page's `bg`:

        Page(TitleBar(TITLE), List(*rows), ActionBar(Button(PAY, Do(pay), flex=1)))
    """
    children: list[Widget] = []
    for part in parts:
        if isinstance(part, List):
            part.bg = part.bg or bg
        if part is not None:
            children.append(part if isinstance(part, List) or getattr(part, "flex", False) else Tile(part, bg))
    return Column(*children, bg=bg)


def BackButton(color: str = INK) -> Widget:
    """The arrow that goes back one screen, for a `TopBar` of your own."""
    if current_style().title_bar in ("left", "large"):
        return IconButton("arrow_left", BACK, Back(), color, 24)
    return IconButton("chevron_left", BACK, Back(), color, 28)


def TopBar(*children: Widget | None, bg: Fill | None = WHITE) -> Widget:
    """A page's top row, with children of your own. It leaves room for the status bar, and `bg` runs up behind that."""
    return Row(*children, h=STATUS_BAR + 46, pad=(4, STATUS_BAR, 8, 0), gap=2, bg=bg)


def TitleBar(
    title: Words, *actions: Widget | None, bg: Fill | None = WHITE, ink: str = INK, back: bool = True
) -> Widget:
    """A page's usual top bar: a back button unless `back=False`, a centred title, and `actions` on the right.

    An action is usually a `TextAction` or an `IconButton`. `ink` colours the title and the back button.
    """
    if current_style().title_bar in ("left", "large"):
        words = titled(Text(title, 17, ink, bold=True, flex=1))
        return TopBar(BackButton(ink) if back else Spacer(6), Spacer(2), words, *actions, bg=bg)
    middle = Row(Text(title, 17, ink, bold=True), pad=(66, STATUS_BAR, 66, 0), justify="center")
    return Stack(TopBar(BackButton(ink) if back else None, Spacer(), *actions, bg=bg), middle)


def TextAction(words: Words, on_tap: Handler, color: str = INK) -> Widget:
    """A button of plain words, such as "Edit" in a `TitleBar`."""
    return Row(Text(words, 14, color), pad=8, on_tap=on_tap)


def ActionBar(*children: Widget | None, bg: str = WHITE) -> Widget:
    """The row at the foot of a `Page` or `Sheet` that holds its main `Button`."""
    return Row(*children, gap=10, pad=(12, 8), bg=bg)


def BottomTab(icon: str, name: Words, on_tap: Handler, selected: bool, badge: int = 0) -> Widget:
    """One tab of `BottomTabs`: an icon over a name, with a red count if `badge` is above zero.

    `selected` marks the current tab. `on_tap` is usually `Swap(screen)`, so that tabs do not pile up behind Back.
    """
    face = Row(
        Icon(icon, 20 if selected else 23, ON_ACCENT if selected else INK),
        w=30,
        h=30,
        bg=ACCENT if selected else None,
        radius=15,
        justify="center",
    )
    flags = ("selected",) if selected else ()
    return Column(
        Badged(face, badge),
        Text(name, 10, INK, selected),
        flex=1,
        pad=(0, 4),
        align="center",
        on_tap=on_tap,
        role="tab",
        label=name,
        flags=flags,
    )


def BottomTabs(*tabs: Widget) -> Widget:
    """An app's main navigation bar, made of `BottomTab`s. It is the last part of each main screen's `Page`."""
    return Column(DIVIDER, Row(*tabs), bg=WHITE)


def Layer(content: Widget, x: float | None, y: float, dy: float = 0) -> Widget:
    """A pop-up of your own: content over a dimmed screen, which closes it when tapped. For an `@app.layer` screen.

    `x`, `y` and `dy` place it as in `At`: (0.5, 0.5) is the centre, and (None, 1) the full width at the bottom. Give
    the content `on_tap=IGNORE`, so that a tap between its controls does not close it.
    """
    return Stack(Row(bg=SCRIM, on_tap=Back(), label=CLOSE), At(content, x, y, dy=dy))


def Dialog(title: Words, message: Words, confirm: Words, on_confirm: Handler, cancel: Words | None = CANCEL) -> Widget:
    """A centred question with two buttons, named `cancel` and `confirm`. Return it from an `@app.layer` screen.

    Cancel closes it, and `cancel=None` leaves that button out. Confirming does not, so the effect of `on_confirm` must
    call `ctx.back()` or `ctx.close(...)`. The message may be empty.
    """
    kind = current_style().dialogs
    words = (
        Text(title, 17, bold=True, lines=2, align="center"),
        Text(message, 14, SLATE, lines=6, align="center") if message else None,
    )
    if kind == "split":
        no = (_half(cancel, Back(), INK), Row(w=0.6, h=52, bg=LINE)) if cancel else ()
        parts = Column(*words, gap=10, pad=(22, 26)), DIVIDER, Row(*no, _half(confirm, on_confirm, ACCENT_INK))
        return Layer(Tile(Column(*parts, w=290, bg=WHITE, radius=14, on_tap=IGNORE)), 0.5, 0.48)
    if kind == "stacked":
        stacked = Button(confirm, on_confirm), Button(cancel, Back(), "quiet") if cancel else None
        buttons = Column(*stacked, gap=8, margin=(0, 8, 0, 0))
    else:
        paired = Button(cancel, Back(), "outline", flex=1) if cancel else None, Button(confirm, on_confirm, flex=1)
        buttons = Row(*paired, gap=10, margin=(0, 8, 0, 0))
    return Layer(
        Tile(Column(*words, buttons, w=300, gap=10, pad=(18, 22, 18, 18), bg=WHITE, radius=16, on_tap=IGNORE)),
        0.5,
        0.48,
    )


def _half(words: Words, on_tap: Handler, ink: str) -> Widget:
    return Row(Text(words, 16, ink, True), h=52, flex=1, justify="center", on_tap=on_tap)


def Sheet(title: Words, *rows: Widget | Lazy | None, footer: Widget | None = None, h: float | None = None) -> Widget:
    """A bottom sheet with a title and a close button. Return it from an `@app.layer` screen.

    It is as tall as its rows. Given a height `h` in dp, the rows scroll; `Lazy` rows show only then. The `footer`, such
    as an `ActionBar`, stays in place under them.
    """
    heading = Row(
        Text(title, 16, bold=True, flex=1), IconButton("close", CLOSE, Back(), GREY, 20), h=48, pad=(16, 0, 8, 0)
    )
    body = (
        [List(*rows, key="sheet", bg=WHITE)]
        if h
        else [Tile(row, WHITE) for row in rows if row and not isinstance(row, Lazy)]
    )
    sheet = Column(
        Tile(heading),
        *body,
        footer and Tile(footer, WHITE),
        h=h,
        pad=(0, 0, 0, 4),
        bg=WHITE,
        radius=(16, 16, 0, 0),
        on_tap=IGNORE,
    )
    return Layer(sheet, None, 1)


def ChoiceSheet(title: Words, key: str, options: Sequence[tuple[Hashable, Words]], current: Hashable) -> Widget:
    """A `Sheet` for one choice. Choosing closes it and sets the value `key` of the screen that opened it.

    `options` are (value, name) pairs, and `current` is the value to tick. A layer does not see the values of the screen
    below, so pass it the current one as an argument: `Go(choose_order, view.get("order", "best"))`.
    """
    rows = (ChoiceRow(name, value == current, Pick(key, value)) for value, name in options)
    return Sheet(title, *rows, h=440 if len(options) > 8 else None)


def MenuRow(name: Words, on_tap: Handler, value: Words = "", icon: Widget | None = None, color: str = GREY) -> Widget:
    """A row of a `Group` that leads somewhere: an `icon` widget, the name, the `value` in `color`, and an arrow."""
    shown = Text(value, 13, color, align="end", flex=1)
    return Row(icon, Text(name, 15, bold=is_heavy()), shown, CHEVRON, h=dense(48), gap=8, on_tap=on_tap, label=name)


def Group(*rows: Widget | None) -> Widget:
    """A white card of rows, such as `MenuRow`s and `SwitchRow`s, with lines between them."""
    lined = [part for row in rows if row is not None for part in (DIVIDER, row)][1:]
    return carded(Column(*lined, pad=(14, 2), margin=(8, 4), bg=WHITE, radius=12))
