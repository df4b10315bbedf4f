"""The four tabs, and search."""

from phoneworld.apps.wechat.app import GREEN, wechat
from phoneworld.apps.wechat.content import SWITCHES
from phoneworld.apps.wechat.parts import AMBER, BLUE, CORAL
from phoneworld.apps.wechat.people import Face, chat_ids, id_line, name_of, prefs
from phoneworld.apps.wechat.records import ME, ChatGroup, FriendRequest, Message, Prefs, Profile, Unread
from phoneworld.apps.wechat.screens import chat_actions, chats, details, minis, moments, wallet
from phoneworld.features import MainTabs, Settings, Tab
from phoneworld.kit import (
    QUERY,
    SEARCH,
    Avatar,
    BackButton,
    Badged,
    Empty,
    Glyph,
    IconButton,
    Note,
    Page,
    TitleBar,
    TopBar,
    selected,
)
from phoneworld.kit.colors import FAINT, GREY, INK, WHITE
from phoneworld.kit.flat import BACKDROP, Bar, Caption, Cell, Entry, Finder, Section, Solid, stamp
from phoneworld.language import Say, Words, matches, say
from phoneworld.phone import Context, Do, Go, Handler, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Text, Widget
from phoneworld.world import Contact, sort_key

CONTACTS, DISCOVER, GROUPS = Say("通讯录", "Contacts"), Say("发现", "Discover"), Say("群聊", "Group Chats")
REQUESTS, FAVOURITES, SETTINGS = Say("新的朋友", "New Friends"), Say("收藏", "Favourites"), Say("设置", "Settings")


def _GreenTab(icon: str, name: Words, on_tap: Handler, on: bool, badge: int) -> Widget:
    ink = GREEN if on else INK
    face = Badged(Icon(icon if on else f"{icon}_outline", 25, ink), badge)
    body = Column(face, Text(name, 10.5, ink), pad=(0, 6), align="center")
    return Column(body, flex=1, on_tap=on_tap, role="tab", label=name, flags=selected(on))


main_tabs = MainTabs(
    wechat,
    Tab("chat", Say("微信", "Chats"), "home", lambda view: sum(row.count for row in view.state.all(Unread))),
    Tab("account_box", CONTACTS, "contacts", lambda view: len(view.state.all(FriendRequest, accepted=False))),
    Tab("compass", DISCOVER, "discover"),
    Tab("account", Say("我", "Me"), "me"),
    look=_GreenTab,
    unwind=False,
)
preferences = Settings(wechat, Profile, SWITCHES)


def TabPage(view: View, title: Words, *rows: Widget | Lazy) -> Widget:
    actions = (
        IconButton("dots_grid", minis.MINIS, Go(minis.mini_programs)),
        IconButton("magnify", SEARCH, Go(search)),
        IconButton("plus_circle_outline", details.NEW_GROUP, Go(details.pick_members, details.NEW, "add")),
    )
    bar = TitleBar(title, *actions, bg=BACKDROP, back=False) if title else TopBar()
    return Page(bar, List(*rows), main_tabs.Bar(view), bg=BACKDROP)


@wechat.screen
def home(view: View) -> Widget:
    def row(last: Message) -> Widget:
        own, unread = prefs(view, last.chat), view.state.get(Unread, last.chat)
        top = Row(Text(name_of(view, last.chat), 16, flex=1), Note(stamp(last.at, view.now), color=FAINT), gap=8)
        bell = Icon("bell_off_outline", 14, FAINT) if own.muted else None
        under = Row(Text(chats.preview(view, last), 13, GREY, flex=1), bell, gap=8)
        face = Badged(Face(view, last.chat, 46), unread.count if unread else 0)
        bg, menu = "#f4f4f4" if own.pinned else WHITE, Go(chat_actions.chat_menu, last.chat)
        entry = Entry(face, top, under, on_tap=Go(chats.chat, last.chat), bg=bg, on_long_press=menu)
        return chat_actions.Swipeable(view, last.chat, entry)

    latest, pinned = chats.conversations.latest(view), {p.chat for p in view.state.all(Prefs, pinned=True)}
    shown = [latest[id] for id in chat_ids(view) if id in latest and not chat_actions.is_hidden(view, latest[id])]
    shown.sort(key=lambda last: (last.chat in pinned, last.at, last.id), reverse=True)
    return TabPage(view, wechat.name, Lazy(shown, row))


def ChatRow(view: View, id: int) -> Widget:
    return Entry(Face(view, id), Text(name_of(view, id), 15.5), on_tap=Go(chats.chat, id))


def MessageRow(view: View, message: Message) -> Widget:
    words = Text(name_of(view, message.chat), 15), Note(chats.preview(view, message, 80), 2)
    return Entry(
        Face(view, message.chat), *words, on_tap=Go(chats.chat, message.chat), end=Note(stamp(message.at, view.now))
    )


@wechat.screen_with(focus=QUERY)
def search(view: View) -> Widget:
    query, ids = view.get(QUERY, "").strip(), chat_ids(view)
    names = {contact.id: contact.name + " " + contact.phone for contact in view.state.all(Contact)}
    found = [id for id in ids if matches(query, name_of(view, id), names.get(id, ""))]
    said = [m for m in view.state.all(Message) if m.chat in ids and matches(query, m.text)] if query else []
    rows = List(
        Caption(Say("联系人和群聊", "Contacts and groups")) if found else None,
        Lazy(found, lambda id: ChatRow(view, id)),
        Caption(Say("聊天记录", "Chat history")) if said else None,
        Lazy(said, lambda message: MessageRow(view, message)),
        None if found or said else Empty(Say("没有找到相关结果", "No results"), "🔍"),
        key=f"found:{query}",
    )
    return Page(TopBar(BackButton(), Finder(view), bg=BACKDROP), rows, bg=BACKDROP)


@wechat.screen
def contacts(view: View) -> Widget:
    def row(contact: Contact) -> Widget:
        return Entry(
            Face(view, contact.id), Text(name_of(view, contact.id), 15.5), on_tap=Go(details.friend, contact.id)
        )

    friends = sorted(view.state.all(Contact), key=lambda contact: sort_key(contact.name))
    return TabPage(
        view,
        CONTACTS,
        Entry(Glyph("account_plus", AMBER, 40, 5), Text(REQUESTS, 15.5), on_tap=Go(requests)),
        Entry(Glyph("account_multiple", GREEN, 40, 5), Text(GROUPS, 15.5), on_tap=Go(groups)),
        Caption(say("{n}个朋友", "{n} friends", n=len(friends))),
        Lazy(friends, row),
    )


@wechat.screen
def groups(view: View) -> Widget:
    rows = (ChatRow(view, group.id) for group in view.state.all(ChatGroup, left=False))
    return Page(Bar(GROUPS), List(*rows), bg=BACKDROP)


def accept_request(ctx: Context, id: int) -> None:
    request = ctx.state.update(ctx.state.row(FriendRequest, id), accepted=True)
    ctx.state.add(Contact(name=request.name, phone=request.phone, avatar=request.avatar))


@wechat.screen
def requests(view: View) -> Widget:
    def row(request: FriendRequest) -> Widget:
        accept = Solid(Say("接受", "Accept"), Do(accept_request, request.id), w=None)
        words, added = (Text(request.name, 15.5), Note(request.greeting, 2)), Note(Say("已添加", "Added"))
        return Entry(
            Avatar(request.avatar, 42, radius=5, of=request.name),
            *words,
            on_tap=None,
            end=added if request.accepted else accept,
        )

    rows = List(Caption(Say("近三天", "Last three days")), *map(row, view.state.all(FriendRequest)))
    return Page(Bar(REQUESTS), rows, bg=BACKDROP)


@wechat.screen
def discover(view: View) -> Widget:
    return TabPage(
        view,
        DISCOVER,
        Section(Cell(moments.MOMENTS, Go(moments.moments, moments.EVERYONE), Icon("camera_iris", 23, AMBER))),
        Section(Cell(Say("搜一搜", "Search"), Go(search), Icon("star_four_points_outline", 23, CORAL))),
        Section(Cell(wallet.TOP_UP, Go(wallet.top_up), Icon("cellphone", 23, BLUE))),
        Section(Cell(minis.MINIS, Go(minis.mini_programs), Icon("link_variant", 23, "#7b5cf0"))),
    )


@wechat.screen
def me(view: View) -> Widget:
    words = Text(name_of(view, ME), 20, bold=True), Text(id_line(view, ME), 13.5, GREY)
    card = Row(Face(view, ME, 62), Column(*words, flex=1, gap=4), gap=16, pad=(6, 4, 0, 28))
    return TabPage(
        view,
        "",
        Section(Column(card, on_tap=Go(details.friend, ME))),
        Section(Cell(wallet.SERVICES, Go(wallet.services), Icon("check_decagram_outline", 23, GREEN))),
        Section(
            Cell(FAVOURITES, Go(favourites), Icon("cube_outline", 23, CORAL)),
            Cell(Say("朋友圈", "My Posts"), Go(moments.moments, ME), Icon("image_outline", 23, BLUE)),
        ),
        Section(Cell(SETTINGS, Go(settings), Icon("cog_outline", 23, BLUE))),
    )


@wechat.screen
def favourites(view: View) -> Widget:
    rows = [MessageRow(view, view.state.row(Message, kept.id)) for kept in chats.favourites.rows(view)]
    empty = Empty(Say("长按一条消息即可收藏", "Press and hold a message to keep it here"), "📦")
    return Page(Bar(FAVOURITES), List(*rows or [empty]), bg=BACKDROP)


@wechat.screen
def settings(view: View) -> Widget:
    rows = [preferences.Switch(view, field) for field in SWITCHES]
    alerts, privacy = Caption(Say("通知", "Notifications")), Caption(Say("隐私", "Privacy"))
    return Page(Bar(SETTINGS), List(alerts, Section(*rows[:2]), privacy, Section(*rows[2:])), bg=BACKDROP)
