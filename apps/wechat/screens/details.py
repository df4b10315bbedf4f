"""A friend's card, a chat's settings, a group's members, and the editor of names and notices."""

from phoneworld.apps.wechat.app import wechat
from phoneworld.apps.wechat.content import FIELDS
from phoneworld.apps.wechat.parts import CORAL, LINK
from phoneworld.apps.wechat.people import Face, id_line, name_of, prefs, set_pref
from phoneworld.apps.wechat.records import FIRST_GROUP, ME, ChatGroup, Profile
from phoneworld.apps.wechat.screens import chats, moments
from phoneworld.kit import QUERY, Dialog, Field, Grid, Note, Page, Shortcut, SwitchRow, Tick, TitleBar, toggle_choice
from phoneworld.kit.colors import GREY
from phoneworld.kit.flat import BACKDROP, Bar, Caption, Cell, Entry, Picker, Section, Solid
from phoneworld.language import Say, Words, matches, say
from phoneworld.phone import Context, Copy, Do, Go, Handler, Toast, View, World
from phoneworld.ui import Column, Icon, Lazy, List, Row, Text, Widget
from phoneworld.world import GROUPS, Contact

NEW = -2
"""In place of a chat's id, for a group that is yet to be started."""
TEXT, TICKED = "text", "ticked"
CHAT_INFO, NEW_GROUP = Say("聊天信息", "Chat Info"), Say("发起群聊", "New Group")
LEAVE = Say("退出群聊", "Leave Group")
LEFT = Say("你已退出该群聊", "You have left this group")
ADMIN_ONLY = Say("只有群主可以这样做", "Only the group's admin can do that")


def _text_of(view: View, field: str, id: int) -> str:
    row = view.state.row(Profile) if id == ME else view.state.get(ChatGroup, id) or prefs(view, id)
    return str(getattr(row, field))


def _editable(view: View, field: str, id: int) -> Widget:
    return Cell(FIELDS[field], Go(edit_text, field, id), value=_text_of(view, field, id))


def save_text(ctx: Context, field: str, id: int) -> None:
    text = ctx.get(TEXT, _text_of(ctx, field, id)).strip()
    if ctx.state.find(ChatGroup, id=id, left=True):
        ctx.toast(LEFT)
        return
    if not text and field in ("name", "nickname"):
        ctx.toast(Say("名称不能为空", "The name cannot be empty"))
        return
    if field == "remark":
        set_pref(ctx, id, field, text)
    else:
        ctx.state.update(ctx.state.row(Profile) if id == ME else ctx.state.row(ChatGroup, id), **{field: text})
    ctx.back()


@wechat.screen_with(focus=TEXT)
def edit_text(view: View, field: str, id: int) -> Widget:
    save, limit = Do(save_text, field, id), 200 if field == "notice" else 40
    box = Row(Field(view, TEXT, FIELDS[field], _text_of(view, field, id), on_submit=save, limit=limit, size=16, h=52))
    hint = Caption(say("最多{n}个字", "Up to {n} characters", n=limit))
    return Page(Bar(FIELDS[field], Solid(Say("保存", "Save"), save, w=None)), List(Section(box), hint), bg=BACKDROP)


def _action(words: Words, on_tap: Handler, color: str = LINK) -> Widget:
    return Section(Row(Text(words, 15.5, color, True), h=52, justify="center", on_tap=on_tap))


@wechat.screen
def friend(view: View, id: int) -> Widget:
    contact = view.state.get(Contact, id)
    words = Column(
        Text(name_of(view, id), 20, bold=True),
        Note(say("昵称：{it}", "Name: {it}", it=contact.name)) if contact else None,
        Note(id_line(view, id)),
        flex=1,
        gap=2,
    )
    rows: list[Widget] = [_editable(view, "nickname", ME), _editable(view, "signature", ME)] if id == ME else []
    if contact:
        tag = Row(Text(Say("标签", "Tag"), 15.5, flex=1), Text(GROUPS.get(contact.group, ""), 14, GREY), h=52)
        rows = [
            _editable(view, "remark", id),
            Cell(Say("电话", "Mobile"), Copy(contact.phone), value=contact.phone),
            tag,
        ]
    parts = List(
        Section(Row(Face(view, id, 62), words, gap=16, pad=(4, 6, 0, 22)), *rows),
        Section(Cell(moments.MOMENTS, Go(moments.moments, id))),
        _action(Say("发消息", "Messages"), Go(chats.chat, id)) if contact else None,
    )
    return Page(TitleBar(""), parts, bg=BACKDROP)


def admin_line(view: View | World, group: ChatGroup) -> Say:
    return say("群主：{who}", "Admin: {who}", who=name_of(view, group.admin))


@wechat.screen
def chat_info(view: View, id: int) -> Widget:
    def member_button(icon: str, name: Words, on_tap: Handler) -> Widget:
        return Shortcut(Row(Icon(icon, 24, GREY), pad=11, border="#cccccc", radius=5), name, on_tap)

    group, own = view.state.get(ChatGroup, id), prefs(view, id)
    cells = [
        Shortcut(Face(view, who, 46), name_of(view, who), Go(friend, who))
        for who in ((ME, *group.members) if group else (id,))
    ]
    cells.append(member_button("plus", Say("添加", "Add"), Go(pick_members, id, "add")))
    about = None
    if group:
        mine = group.admin == ME
        cells += [member_button("minus", Say("移出", "Remove"), Go(pick_members, id, "remove"))] * mine
        notice = Column(
            Text(FIELDS["notice"], 15.5),
            Text(group.notice, 13, GREY, lines=8),
            gap=3,
            pad=(0, 12),
            on_tap=Go(edit_text, "notice", id) if mine else Toast(ADMIN_ONLY),
        )
        about = Section(_editable(view, "name", id), notice, Cell(admin_line(view, group), Go(friend, group.admin)))
    switches = Section(
        SwitchRow(Say("消息免打扰", "Mute Notifications"), own.muted, Do(set_pref, id, "muted", not own.muted)),
        SwitchRow(Say("置顶聊天", "Sticky on Top"), own.pinned, Do(set_pref, id, "pinned", not own.pinned)),
    )
    leave = _action(LEAVE, Go(confirm_leave, id), CORAL) if group and not group.left else None
    return Page(Bar(CHAT_INFO), List(Section(Column(Grid(cells, 4), pad=(0, 8))), about, switches, leave), bg=BACKDROP)


def leave_group(ctx: Context, id: int) -> None:
    ctx.state.update(ctx.state.row(ChatGroup, id), left=True)
    chats.mark_read(ctx, id)
    ctx.close(chat_info, chats.chat)


@wechat.layer
def confirm_leave(view: View, id: int) -> Widget:
    return Dialog(LEAVE, name_of(view, id), Say("退出", "Leave"), Do(leave_group, id))


def _ticked(view: View) -> tuple[int, ...]:
    return view.get(TICKED, ())


def save_members(ctx: Context, id: int) -> None:
    group = ctx.state.get(ChatGroup, id)
    members = tuple(sorted({*(group.members if group else {id} - {NEW})} ^ {*_ticked(ctx)}))
    if group and group.left:
        ctx.toast(LEFT)
    elif not _ticked(ctx) or (not group and len(members) < 2):
        ctx.toast(Say("请再选择一位朋友", "Choose another friend"))
    elif group:
        ctx.state.update(group, members=members)
        ctx.back()
    else:
        id = FIRST_GROUP + len(ctx.state.all(ChatGroup))
        ctx.state.add(ChatGroup(id=id, name=ctx.tr(Say("群聊", "Group Chat")), members=members))
        ctx.swap(chats.chat, id)


@wechat.screen
def pick_members(view: View, id: int, change: str) -> Widget:
    """Adds to or removes from a group. Adding to a friend's chat, or to `NEW`, starts a group."""

    def row(who: int) -> Widget:
        on = who in _ticked(view)
        entry = Entry(Row(Tick(on), Face(view, who), gap=12), Text(name_of(view, who), 15.5), on_tap=None)
        return Column(entry, on_tap=Do(toggle_choice, TICKED, who), role="checkbox", flags=("checked",) * on)

    group = view.state.get(ChatGroup, id)
    inside = group.members if group else (id,)
    ids = (
        inside
        if change == "remove"
        else [contact.id for contact in view.state.all(Contact) if contact.id not in inside]
    )
    found = [who for who in ids if matches(view.get(QUERY, ""), name_of(view, who))]
    title = Say("移出成员", "Remove") if change == "remove" else Say("添加成员", "Add Members") if group else NEW_GROUP
    done = Solid(say("完成({n})", "Done ({n})", n=len(_ticked(view))), Do(save_members, id), w=None)
    return Picker(view, title, Lazy(found, row), done)
