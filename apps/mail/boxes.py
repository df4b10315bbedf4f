"""The inbox, the other boxes, and the drawer that leads to them."""

from collections.abc import Sequence

from phoneworld.apps.mail import preferences
from phoneworld.apps.mail.acting import NEW_LABEL, confirm_erase, name_label
from phoneworld.apps.mail.app import mail, settings
from phoneworld.apps.mail.composing import compose
from phoneworld.apps.mail.listing import SelectionBar, ThreadRows, end_selection, selection
from phoneworld.apps.mail.parts import NO_SUBJECT, Initial, when
from phoneworld.apps.mail.post import (
    BOXES,
    LABEL,
    THROWN_OUT,
    Conversation,
    box_name,
    conversations,
    in_box,
    names_by_address,
    owner,
)
from phoneworld.apps.mail.records import NONE, Draft, Label
from phoneworld.apps.mail.searching import SEARCH_HINT, search
from phoneworld.kit import DIVIDER, SCRIM, STATUS_BAR, Empty, IconButton, TextAction, selected
from phoneworld.kit.colors import ACCENT_INK, ACCENT_WASH, INK, SLATE, WHITE
from phoneworld.kit.material import SURFACE, TONAL, Fab, ListRow, MaterialPage
from phoneworld.language import Say, Words, say
from phoneworld.phone import IGNORE, Back, Context, Do, Go, Handler, Swap, View
from phoneworld.ui import At, Column, Icon, Lazy, List, Row, Spacer, Stack, Text, Widget

_CATEGORIES = {"promotions": "#1e8e3e", "updates": "#d97706"}
_NOTHING = Say("这里没有邮件", "Nothing here")


def open_box(ctx: Context, name: str) -> None:
    ctx.close(box)
    if name != "primary":
        ctx.go(box, name)


def _Header(view: View, name: str) -> Widget:
    menu = IconButton("menu", Say("打开导航菜单", "Open the navigation menu"), Go(drawer, name))
    hint = Row(Text(SEARCH_HINT, 15, SLATE), flex=1, h=46, on_tap=Go(search))
    me = Row(Initial(owner(view.world).name, 30), pad=8, on_tap=Go(preferences.options), label=preferences.SETTINGS)
    return Column(
        Row(menu, hint, me, gap=4, pad=(4, 0), bg=TONAL, radius=23), pad=(12, STATUS_BAR + 4, 12, 6), bg=SURFACE
    )


def _Page(view: View, name: str, shown: Sequence[Conversation], *parts: Widget | Lazy | None) -> Widget:
    title = Row(Text(box_name(name), 13, SLATE), pad=(16, 8))
    rows = List(title, *parts, Spacer(84), bg=SURFACE)
    if selection(view):
        return MaterialPage(SelectionBar(view, shown), rows)
    fab = Fab("pencil_outline", Say("写邮件", "Compose"), Go(compose, "new", NONE), named=True)
    return MaterialPage(_Header(view, name), rows, fab=fab)


def _Banner(words: Words, action: Words, on_tap: Handler) -> Widget:
    text = Text(words, 13, SLATE, lines=3, flex=1)
    return Row(text, TextAction(action, on_tap, ACCENT_INK), pad=(14, 6, 4, 6), margin=(12, 4), bg=TONAL, radius=12)


def _Category(name: str, held: Sequence[Conversation]) -> Widget:
    (icon, title), color, new = BOXES[name], _CATEGORIES[name], sum(own.thread.unread for own in held)
    senders = ", ".join(dict.fromkeys(own.emails[0].name for own in held[:3]))
    count = (
        Row(Text(say("{n}封新邮件", "{n} new", n=new), 11.5, WHITE), pad=(9, 3), bg=color, radius=11) if new else None
    )
    words = Column(Text(title, 15, bold=bool(new)), Text(senders, 13, SLATE), flex=1)
    lead = Row(Icon(icon, 24, color), w=40, justify="center")
    return Row(lead, words, count, gap=14, pad=(16, 8), on_tap=Go(box, name))


@mail.screen_with(on_back=end_selection)
def home(view: View) -> Widget:
    every = conversations(view.world)
    shown, away = in_box(view.world, "primary", every), settings.row(view).away
    banner = _Banner(
        Say("自动回复已开启", "Auto-reply is on"), Say("立即结束", "End now"), Do(settings.set, "away", False)
    )
    categories = (_Category(name, in_box(view.world, name, every)) for name in _CATEGORIES)
    rows = ThreadRows(view, shown) if shown else Empty(_NOTHING, "📭")
    return _Page(view, "primary", shown, banner if away else None, *categories, rows)


def _DraftRow(view: View, draft: Draft) -> Widget:
    names = names_by_address(view.world)
    to = Text(", ".join(names.get(address, address) for address in draft.to), 15, flex=1)
    words = Column(
        Row(Text(Say("草稿", "Draft"), 15, ACCENT_INK), to, Text(when(view, draft.at), 12, SLATE), gap=8),
        Text(draft.subject or NO_SUBJECT, 13.5, SLATE),
        Text(" ".join(draft.body.split()), 13, SLATE),
        flex=1,
        gap=1,
    )
    return Row(Initial(owner(view.world).name), words, gap=14, pad=(16, 9), on_tap=Go(compose, "draft", draft.id))


@mail.screen_with(on_back=end_selection)
def box(view: View, name: str) -> Widget:
    if name == "drafts":
        drafts = sorted(view.state.all(Draft), key=lambda row: row.at, reverse=True)
        return _Page(
            view, name, (), Lazy(drafts, lambda row: _DraftRow(view, row)) if drafts else Empty(_NOTHING, "📭")
        )
    shown, banner = in_box(view.world, name, conversations(view.world)), None
    if name in THROWN_OUT and shown:
        note = Say("这里的邮件不会出现在收件箱和搜索结果中。", "Mail here stays out of your inbox and searches.")
        banner = _Banner(note, Say("立即清空", "Empty now"), Go(confirm_erase, tuple(own.thread.id for own in shown)))
    return _Page(view, name, shown, banner, ThreadRows(view, shown) if shown else Empty(_NOTHING, "📭"))


@mail.layer
def drawer(view: View, current: str) -> Widget:
    every = conversations(view.world)

    def entry(name: str) -> Widget:
        on, icon = name == current, BOXES[name][0] if name in BOXES else "label_outline"
        unread = sum(own.thread.unread for own in in_box(view.world, name, every))
        count, ink = len(view.state.all(Draft)) if name == "drafts" else unread, ACCENT_INK if on else INK
        return Row(
            Icon(icon, 21, ink),
            Text(box_name(name), 14.5, ink, on, flex=1),
            Text(str(count), 12, SLATE) if count else None,
            h=40,
            gap=16,
            pad=(12, 0, 16, 0),
            margin=(6, 0),
            bg=ACCENT_WASH if on else None,
            radius=20,
            on_tap=Do(open_box, name),
            flags=selected(on),
        )

    rows = List(
        *map(entry, BOXES),
        Row(Text(Say("标签", "Labels"), 12, SLATE), pad=(18, 8, 0, 4)),
        *(entry(LABEL + row.name) for row in view.state.all(Label)),
        ListRow("plus_circle", NEW_LABEL, on_tap=Swap(name_label, "")),
        key="drawer",
        bg=SURFACE,
    )
    top = Column(
        Text(mail.name, 21, ACCENT_INK), Text(owner(view.world).address, 12, SLATE), pad=(18, STATUS_BAR + 6, 12, 8)
    )
    foot = ListRow("cog_outline", preferences.SETTINGS, on_tap=Swap(preferences.options))
    panel = Column(top, DIVIDER, rows, DIVIDER, foot, w=286, bg=SURFACE, on_tap=IGNORE)
    return Stack(Row(bg=SCRIM, on_tap=Back(), label=Say("关闭", "Close")), At(panel, 0, None))
