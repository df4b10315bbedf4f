"""Profiles, whom the owner follows, and follow groups."""

from phoneworld.apps.weibo.app import square, weibo
from phoneworld.apps.weibo.cards import NOTHING, Cards, Face, FollowPill, Pill, UserRow
from phoneworld.apps.weibo.model import chats, everything, follows, groups, muted
from phoneworld.apps.weibo.records import FollowGroup, Member
from phoneworld.apps.weibo.timeline import GROUPS
from phoneworld.features import NameSheet
from phoneworld.kit import (
    ActionBar,
    Button,
    ChoiceRow,
    Dialog,
    Empty,
    Group,
    MenuRow,
    Note,
    Page,
    Sheet,
    TextAction,
    Tick,
    TitleBar,
)
from phoneworld.kit.colors import WHITE
from phoneworld.kit.material import DELETE, GonePage
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import Column, Gradient, Lazy, List, Row, Spacer, Text, Widget

NEW_GROUP, RENAME, SET_GROUPS = Say("新建分组", "New group"), Say("重命名", "Rename"), Say("设置分组", "Set groups")
_SKY = "#5b7fa6"


@weibo.screen_with(dark=True)
def profile(view: View, id: int) -> Widget:
    user, shown = square(view).users[id], [it for it in everything(view) if it.author == id]
    facts = say("{n}粉丝 · {posts}微博", "{n} followers · {posts} posts", n=user.fans, posts=len(shown))
    words = Column(Text(user.name, 19, WHITE, True), Text(facts, 13, WHITE), flex=1, gap=5)
    buttons = Row(
        FollowPill(view, id),
        Pill(SET_GROUPS, Go(set_groups, id), False) if follows.has(view, id) else None,
        Pill(Say("私信", "Message"), chats.open(id), False),
        gap=8,
    )
    about = Note(join(user.bio, say("IP属地：{it}", "Region: {it}", it=user.region)))
    mute = TextAction(
        Say("解除屏蔽", "Unmute") if muted.has(view, id) else Say("屏蔽", "Mute"), Do(muted.toggle, id), WHITE
    )
    return Page(
        TitleBar("", mute, bg=_SKY, ink=WHITE),
        List(
            Row(Face(view, id, 68), words, gap=14, pad=(16, 8, 16, 20), bg=Gradient(_SKY, "#35506e")),
            Column(about, buttons, gap=10, pad=14, margin=(0, 0, 0, 8), bg=WHITE),
            Cards(view, shown),
        ),
    )


@weibo.screen
def following(view: View) -> Widget:
    def row(user: int) -> Widget:
        names = [it.name for it in view.state.all(FollowGroup) if user in groups.contents(view, it.id)]
        return UserRow(view, user, FollowPill(view, user), note=join(*names) if names else "")

    people = follows.subjects(view)
    top = TitleBar(Say("我的关注", "Following"), TextAction(Say("分组", "Groups"), Go(follow_groups)))
    return Page(top, List(Lazy(people, row) if people else Empty(NOTHING)))


@weibo.layer
def set_groups(view: View, user: int) -> Widget:
    rows = (
        ChoiceRow(it.name, user in groups.contents(view, it.id), Do(groups.toggle, it.id, user))
        for it in view.state.all(FollowGroup)
    )
    return Sheet(SET_GROUPS, *rows, footer=ActionBar(Button(NEW_GROUP, Go(new_group), "quiet", flex=1)), h=380)


@weibo.screen
def follow_groups(view: View) -> Widget:
    rows = [
        MenuRow(it.name, Go(group, it.id), say("{n}人", "{n} people", n=len(groups.contents(view, it.id))))
        for it in view.state.all(FollowGroup)
    ]
    return Page(
        TitleBar(GROUPS),
        List(Group(*rows) if rows else Empty(NOTHING)),
        ActionBar(Button(NEW_GROUP, Go(new_group), flex=1)),
    )


@weibo.screen
def group(view: View, id: int) -> Widget:
    if (own := view.state.get(FollowGroup, id)) is None:
        return GonePage()
    members = groups.contents(view, id)
    rows = [UserRow(view, user, Pill(Say("移出", "Remove"), Do(groups.toggle, id, user), False)) for user in members]
    return Page(
        TitleBar(own.name, TextAction(RENAME, Go(rename_group, id))),
        List(Spacer(6), *rows or [Empty(NOTHING)]),
        ActionBar(
            Button(Say("删除分组", "Delete group"), Go(confirm_delete_group, id), "quiet", flex=1),
            Button(Say("添加成员", "Add people"), Go(add_members, id), flex=1),
        ),
    )


@weibo.layer
def add_members(view: View, id: int) -> Widget:
    def row(user: int) -> Widget:
        return UserRow(
            view, user, Tick(bool(view.state.find(Member, group=id, user=user))), on_tap=Do(groups.toggle, id, user)
        )

    return Sheet(Say("添加成员", "Add people"), Lazy(follows.subjects(view), row), h=600)


def create_group(ctx: Context) -> None:
    if groups.create(ctx):
        ctx.back()


@weibo.screen_with(layer=True, focus="name")
def new_group(view: View) -> Widget:
    return NameSheet(view, NEW_GROUP, Do(create_group))


def save_name(ctx: Context, id: int) -> None:
    if (own := ctx.state.get(FollowGroup, id)) and groups.rename(ctx, own):
        ctx.back()


@weibo.screen_with(layer=True, focus="name")
def rename_group(view: View, id: int) -> Widget:
    own = view.state.get(FollowGroup, id)
    return NameSheet(view, RENAME, Do(save_name, id), own.name) if own else GonePage()


def delete_group(ctx: Context, id: int) -> None:
    groups.remove(ctx, id)
    ctx.close(group)


@weibo.layer
def confirm_delete_group(view: View, id: int) -> Widget:
    return Dialog(
        Say("删除这个分组？", "Delete this group?"),
        Say("不会取消关注其中的人", "You will still follow its people"),
        DELETE,
        Do(delete_group, id),
    )
