"""The home timeline, a post's page, and its menus."""

from phoneworld.apps.weibo.app import ORANGE, square, weibo
from phoneworld.apps.weibo.cards import MORE, NOTHING, REPOST, Actions, Cards, StatusCard, UserRow, repost_count
from phoneworld.apps.weibo.composing import NEW_POLL, WHO, add_post
from phoneworld.apps.weibo.content import NAMES, NONE
from phoneworld.apps.weibo.model import (
    chats,
    comments,
    everything,
    files,
    follows,
    go,
    groups,
    liked,
    muted,
    saved,
    status_by_id,
    tabs,
    unmuted,
)
from phoneworld.apps.weibo.records import AUDIENCES, OWN, FollowGroup, Message, Post
from phoneworld.kit import (
    DIVIDER,
    ChoiceRow,
    Dialog,
    Empty,
    IconButton,
    Layer,
    Page,
    Sheet,
    Tabs,
    TitleBar,
    TopBar,
    selected,
)
from phoneworld.kit.colors import GREY, INK, WHITE
from phoneworld.kit.material import DELETE, EDIT, SHARE, GonePage
from phoneworld.language import Say, Words, say
from phoneworld.phone import Context, Do, Go, Handler, Pick, Set, Share, Swap, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Spacer, Text, Widget

FOLLOWING, GROUPS = Say("关注", "Following"), Say("分组管理", "Manage groups")
SEND = Say("私信给好友", "Send in a message")


def _line(icon: str, name: Words, on_tap: Handler) -> Widget:
    return Row(Icon(icon, 21, INK), Text(name, 15, flex=1), h=48, gap=14, pad=(18, 0), on_tap=on_tap)


def _swap(screen: str, *args: int | str) -> Handler:
    return Swap(weibo.screens[screen], *args)


@weibo.screen
def home(view: View) -> Widget:
    feed, group = view.get("feed", "following"), view.state.get(FollowGroup, view.get("group", NONE))

    def tab(key: str, name: Words) -> Widget:
        on, drops = key == feed, key == feed == "following"
        words = Row(Text(name, 16.5, INK if on else GREY, on), Icon("menu_down", 18, INK) if drops else None)
        on_tap = Go(choose_feed, group.id if group else NONE) if drops else Set("feed", key)
        return Column(
            words,
            Row(w=22, h=3, radius=1.5, bg=ORANGE if on else None),
            gap=3,
            pad=(10, 4),
            align="center",
            on_tap=on_tap,
            role="tab",
            flags=selected(on),
        )

    if feed == "following":
        people = set(groups.contents(view, group.id) if group else [NONE, *follows.subjects(view)])
        shown = [it for it in everything(view) if it.author in people]
    else:
        shown = sorted(square(view).statuses, key=lambda it: -it.counts[1])
    plus = Row(
        Icon("plus", 20, WHITE),
        w=28,
        h=28,
        radius=14,
        margin=6,
        bg=ORANGE,
        justify="center",
        on_tap=Go(create),
        label=Say("发布", "Create"),
    )
    top = TopBar(
        IconButton("magnify", Say("搜索", "Search"), go("search")),
        Spacer(),
        tab("for you", Say("推荐", "For you")),
        tab("following", group.name[:14] if group else FOLLOWING),
        Spacer(),
        plus,
    )
    return Page(
        top, List(Spacer(6), Cards(view, unmuted(view, shown)), key=f"{feed}:{group and group.id}"), tabs.Bar(view)
    )


@weibo.layer
def choose_feed(view: View, current: int) -> Widget:
    options: list[tuple[int, Words]] = [(NONE, Say("全部关注", "Everyone I follow"))]
    options += [(it.id, it.name) for it in view.state.all(FollowGroup)]
    rows = (ChoiceRow(name, id == current, Pick("group", id)) for id, name in options)
    return Sheet(
        Say("我的分组", "My groups"), *rows, footer=_line("cog_outline", GROUPS, _swap("follow_groups")), h=400
    )


def start_with_photos(ctx: Context) -> None:
    ctx.back()
    ctx.run(files.pick_photos(most=9, then=go("receive_photos")))


@weibo.layer
def create(view: View) -> Widget:
    lines = (
        _line("square_edit_outline", Say("写微博", "Write"), _swap("compose", NONE, "")),
        _line("image_outline", Say("相册", "Photos"), Do(start_with_photos)),
        _line("poll", NEW_POLL, _swap("new_poll")),
    )
    return Layer(Column(*lines, w=170, margin=(8, 0), bg=WHITE, radius=12), 1, 0, 76)


@weibo.screen
def status(view: View, id: int) -> Widget:
    if (own := status_by_id(view, id)) is None:
        return GonePage()
    tab = view.get("tab", "comments")
    options = [
        ("reposts", say("转发 {n}", "Reposts {n}", n=repost_count(view, own))),
        ("comments", Say("评论", "Comments")),
    ]
    likes = Row(Text(say("赞 {n}", "Likes {n}", n=own.counts[1] + liked.has(view, id)), 13.5, GREY), pad=(14, 0))
    below = (
        Cards(view, [it for it in everything(view) if it.source == id])
        if tab == "reposts"
        else comments.Thread(view, id)
    )
    return Page(
        TitleBar(Say("微博正文", "Post"), IconButton("dots_horizontal", MORE, Go(post_menu, id))),
        List(
            StatusCard(view, own, True), DIVIDER, Row(Column(Tabs("tab", options, tab), w=220), Spacer(), likes), below
        ),
        DIVIDER,
        Actions(view, own, True),
        bg=WHITE,
    )


def quick_repost(ctx: Context, id: int) -> None:
    ctx.back()
    add_post(ctx, Post(text="", at=ctx.now, source=id))


@weibo.layer
def repost_menu(view: View, id: int) -> Widget:
    own = view.state.get(Post, id - OWN) if id >= OWN else None
    if own and own.audience != "all":
        return Sheet(REPOST, Empty(Say("只有公开的微博可以转发", "Only public posts can be reposted"), "🔒"))
    return Sheet(
        REPOST,
        _line("flash_outline", Say("快转", "Quick repost"), Do(quick_repost, id)),
        _line("square_edit_outline", Say("转发并写评语", "Repost with a comment"), _swap("repost", id)),
        _line("email_outline", SEND, Swap(send_post, id)),
    )


def from_menu(ctx: Context, kind: str, id: int) -> None:
    ctx.back()
    (saved if kind == "save" else muted).toggle(ctx, id)


def toggle_pin(ctx: Context, id: int) -> None:
    """Only one post is pinned at a time."""
    for own in ctx.state.all(Post):
        if own.pinned or own.id == id:
            ctx.state.update(own, pinned=not own.pinned)
    ctx.back()


@weibo.layer
def post_menu(view: View, id: int) -> Widget:
    if (shown := status_by_id(view, id)) is None:
        return GonePage()
    lines = [
        _line(
            "star_outline",
            Say("取消收藏", "Unsave") if saved.has(view, id) else Say("收藏", "Save"),
            Do(from_menu, "save", id),
        )
    ]
    if shown.author == NONE:
        own = view.state.row(Post, id - OWN)
        lines += [
            _line(
                "pin_outline", Say("取消置顶", "Unpin") if own.pinned else Say("置顶", "Pin"), Do(toggle_pin, own.id)
            ),
            _line("pencil_outline", EDIT, _swap("edit_post", own.id)),
            _line("eye_outline", WHO, Swap(post_audience, own.id)),
            _line("trash_can_outline", DELETE, Swap(confirm_delete, own.id)),
        ]
    else:
        words = ("解除屏蔽 {it}", "Unmute {it}") if muted.has(view, shown.author) else ("屏蔽 {it}", "Mute {it}")
        lines += [
            _line("email_outline", SEND, Swap(send_post, id)),
            _line("share_variant_outline", SHARE, Share(view.tr(shown.name), Go(status, id))),
            _line("eye_off_outline", say(*words, it=NAMES[shown.author]), Do(from_menu, "mute", shown.author)),
        ]
    return Sheet(MORE, *lines)


def set_audience(ctx: Context, id: int, audience: str) -> None:
    for own in ctx.state.all(Post, id=id):
        ctx.state.update(own, audience=audience)
    ctx.back()


@weibo.layer
def post_audience(view: View, id: int) -> Widget:
    if (own := view.state.get(Post, id)) is None:
        return GonePage()
    return Sheet(
        WHO, *(ChoiceRow(name, key == own.audience, Do(set_audience, id, key)) for key, name in AUDIENCES.items())
    )


def delete_post(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Post, id=id), *comments.rows(ctx, OWN + id))
    for marks in (liked, saved):
        marks.remove(ctx, OWN + id)
    ctx.back()
    if ctx.entry.screen is status and ctx.entry.args == (OWN + id,):
        ctx.back()


@weibo.layer
def confirm_delete(view: View, id: int) -> Widget:
    return Dialog(Say("确定删除这条微博？", "Delete this post?"), "", DELETE, Do(delete_post, id))


def send_to(ctx: Context, id: int, user: int) -> None:
    ctx.state.add(Message(user=user, status=id))
    ctx.back()
    ctx.run(chats.open(user))


@weibo.layer
def send_post(view: View, id: int) -> Widget:
    people = follows.subjects(view)
    rows = Lazy(people, lambda user: UserRow(view, user, on_tap=Do(send_to, id, user)))
    return Sheet(SEND, rows if people else Empty(NOTHING), h=560)
