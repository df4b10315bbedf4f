"""Posting: the album, the editor with its topics and place, drafts, and the owner's own notes."""

from dataclasses import replace

from phoneworld.apps.xiaohongshu.app import xiaohongshu
from phoneworld.apps.xiaohongshu.content import PHOTOS, TOPICS
from phoneworld.apps.xiaohongshu.records import NOTHING, PICTURE_LIMIT, TITLE_LIMIT, TOPIC_LIMIT, Post, Profile
from phoneworld.apps.xiaohongshu.screens import feed, reading
from phoneworld.kit import (
    DIVIDER,
    QUERY,
    ActionBar,
    Button,
    Chip,
    Cover,
    Dialog,
    Empty,
    Field,
    IconButton,
    LazyGrid,
    MenuRow,
    Note,
    Page,
    Sheet,
    Sideways,
    SwitchRow,
    TextAction,
    TextArea,
    Tick,
    TitleBar,
)
from phoneworld.kit.colors import GREY, PAPER, WHITE
from phoneworld.language import Say, join, matches, say
from phoneworld.phone import Context, Do, Go, Pick, Set, Share, View
from phoneworld.ui import At, Column, Icon, Lazy, List, Radius, Row, Spacer, Stack, Text, Widget, Wrap
from phoneworld.world import Place, places

PRIVATE = Say("仅自己可见", "Only me")
DRAFTS = Say("草稿箱", "Drafts")
NO_PICTURE = Say("请至少选择一张图片", "Choose at least one picture")


def edited(view: View, id: int) -> Post:
    """The post as the editor now has it."""
    old = view.state.get(Post, id) or Post()
    post = replace(old, **{name: view.get(name, getattr(old, name)) for name in Post.graded_fields})
    return replace(post, title=post.title.strip(), body=post.body.strip())


def toggle_choice(ctx: Context, id: int, most: int) -> None:
    chosen: tuple[int, ...] = ctx.get("chosen", ctx.entry.args[0])
    if id in chosen:
        ctx.set(chosen=tuple(other for other in chosen if other != id))
    elif len(chosen) < most:
        ctx.set(chosen=(*chosen, id))
    else:
        ctx.toast(say("最多选择{n}个", "Choose up to {n}", n=most))


def use_pictures(ctx: Context, pictures: tuple[int, ...]) -> None:
    if not pictures:
        ctx.toast(NO_PICTURE)
        return
    ctx.back()
    if ctx.entry.screen is not compose:
        ctx.go(compose, NOTHING)
    ctx.set(pictures=pictures)


def _Photo(id: int, w: float | None, h: float, radius: Radius) -> Widget:
    """Tasks name the album's photos by what they show."""
    return Cover(PHOTOS[id][0], id, w, h, radius, always_drawn=True)


@xiaohongshu.screen_with(dark=True)
def album(view: View, initial: tuple[int, ...]) -> Widget:
    chosen, dark = view.get("chosen", initial), "#19191c"

    def cell(id: int) -> Widget:
        picture = Stack(_Photo(id, None, 116, 0), At(Tick(id in chosen), 1, 0, -6, 6))
        return Column(
            picture,
            flex=1,
            on_tap=Do(toggle_choice, id, PICTURE_LIMIT),
            role="checkbox",
            label=PHOTOS[id][1],
            flags=("checked",) * (id in chosen),
        )

    order = view.world.random("photos").sample(range(len(PHOTOS)), len(PHOTOS))
    go_on = Button(say("下一步({n})", "Next ({n})", n=len(chosen)), Do(use_pictures, chosen), h=36)
    return Page(
        TitleBar(Say("相册", "Photos"), bg=dark, ink=WHITE),
        List(LazyGrid(order, cell, 3, 2)),
        ActionBar(Spacer(), go_on, bg=dark),
        bg=dark,
    )


def save_post(ctx: Context, id: int, draft: bool) -> None:
    post, old = replace(edited(ctx, id), draft=draft), ctx.state.get(Post, id)
    if not post.pictures:  # the post was deleted while its editor waited in a back stack
        ctx.toast(NO_PICTURE)
        return
    if not post.title and not draft:
        ctx.toast(Say("请填写标题", "Add a title"))
        return
    if old:
        ctx.state.update(old, **{name: getattr(post, name) for name in Post.graded_fields})
    else:
        ctx.state.add(post)
    if not draft and (old is None or old.draft):
        ctx.log("publish", "note")
    ctx.back()
    ctx.toast(Say("已存入草稿箱", "Draft saved") if draft else Say("发布成功", "Published"))


def publish(ctx: Context, id: int) -> None:
    save_post(ctx, id, False)


def keep_draft(ctx: Context, id: int) -> None:
    save_post(ctx, id, True)


@xiaohongshu.screen
def compose(view: View, id: int) -> Widget:
    post = edited(view, id)
    add = Row(
        Icon("plus", 30, GREY),
        w=84,
        h=84,
        bg=PAPER,
        radius=8,
        justify="center",
        on_tap=Go(album, post.pictures),
        label=Say("选择图片", "Choose pictures"),
    )
    place = "" if post.place == NOTHING else places(view.world)[post.place].name
    form = Column(
        Row(Field(view, "title", Say("添加标题", "Add a title"), post.title, limit=TITLE_LIMIT, size=17, h=46)),
        TextArea(view, "body", Say("添加正文", "Add text"), post.body, 500),
        MenuRow(
            Say("话题", "Topics"),
            Go(choose_topics, post.topics),
            join(*map(feed.hashtag, post.topics), by=" "),
            Icon("pound", 19),
            reading.LINK_BLUE,
        ),
        DIVIDER,
        MenuRow(
            Say("标记地点", "Tag a place"), Go(choose_place), place, Icon("map_marker_outline", 19), reading.LINK_BLUE
        ),
        DIVIDER,
        SwitchRow(PRIVATE, post.private, Set("private", not post.private)),
        pad=(14, 0),
    )
    pictures = Sideways("pictures", [add, *(_Photo(n, 84, 84, 8) for n in post.pictures)], pad=(14, 8))
    keep = Button(Say("存草稿", "Save draft"), Do(keep_draft, id), "outline") if post.draft or id == NOTHING else None
    return Page(
        TitleBar(Say("发布笔记", "Your note")),
        List(pictures, form),
        ActionBar(keep, Button(Say("发布笔记", "Publish"), Do(publish, id), flex=1)),
        bg=WHITE,
    )


def use_topics(ctx: Context, topics: tuple[int, ...]) -> None:
    ctx.run(Pick("topics", tuple(sorted(topics))))


@xiaohongshu.layer
def choose_topics(view: View, initial: tuple[int, ...]) -> Widget:
    chosen = view.get("chosen", initial)
    chips = (
        Chip(feed.hashtag(id), Do(toggle_choice, id, TOPIC_LIMIT), id in chosen, radius=15) for id in range(len(TOPICS))
    )
    done = ActionBar(Button(Say("完成", "Done"), Do(use_topics, chosen), flex=1))
    return Sheet(Say("添加话题", "Add topics"), Wrap(*chips, gap=10, pad=16), footer=done)


@xiaohongshu.screen
def choose_place(view: View) -> Widget:
    def row(place: Place) -> Widget:
        return Column(Text(place.name, 15), Note(place.address), gap=2, pad=(16, 9), on_tap=Pick("place", place.id))

    query = view.get(QUERY, "")
    field = Row(
        Icon("magnify", 17, GREY),
        Field(view, QUERY, Say("搜索地点", "Search places")),
        gap=5,
        pad=(11, 0),
        margin=(14, 4),
        bg=PAPER,
        radius=17,
    )
    rows = Lazy([place for place in places(view.world) if matches(query, place.name)], row)
    return Page(
        TitleBar(Say("标记地点", "Tag a place"), TextAction(Say("不标记", "None"), Pick("place", NOTHING))),
        field,
        List(rows, key=f"places:{query}"),
        bg=WHITE,
    )


def OwnCards(view: View, draft: bool) -> Lazy | Widget:
    def card(post: Post) -> Widget:
        delete = IconButton("trash_can_outline", Say("删除", "Delete"), Go(confirm_delete, post.id), GREY, 16)
        foot = Row(Note(PRIVATE if post.private else view.state.row(Profile).name), Spacer(), delete)
        cover = _Photo(post.pictures[0], None, 130, feed.TOP_CORNERS)
        return feed.NoteCard(
            cover, post.title or Say("无标题", "Untitled"), foot, Go(compose if draft else my_note, post.id)
        )

    posts = view.state.all(Post, draft=draft)[::-1]
    return LazyGrid(posts, card, gap=5) if posts else Empty(feed.NO_NOTES)


@xiaohongshu.screen
def drafts(view: View) -> Widget:
    return Page(TitleBar(DRAFTS), List(OwnCards(view, True)))


@xiaohongshu.screen
def my_note(view: View, id: int) -> Widget:
    if (post := view.state.get(Post, id)) is None:
        return Page(TitleBar(""), List(Empty(feed.NO_NOTES)))
    place = None if post.place == NOTHING else places(view.world)[post.place]
    body = reading.Body(
        post.title, post.body, post.topics, place, PRIVATE if post.private else Say("公开可见", "Public")
    )
    pictures = Sideways("pictures", (_Photo(n, 330, 300, 0) for n in post.pictures), 3)
    share = (
        None if post.private else IconButton("share_outline", Say("分享", "Share"), Share(post.title, Go(my_note, id)))
    )
    actions = ActionBar(
        Button(Say("删除", "Delete"), Go(confirm_delete, id), "outline"),
        Button(Say("编辑和权限设置", "Edit and privacy"), Go(compose, id), flex=1),
    )
    return Page(TitleBar(view.state.row(Profile).name, share), List(pictures, body), actions, bg=WHITE)


def delete_post(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Post, id=id))
    ctx.close(my_note)


@xiaohongshu.layer
def confirm_delete(view: View, id: int) -> Widget:
    return Dialog(
        Say("删除这篇笔记？", "Delete this note?"), edited(view, id).title, Say("删除", "Delete"), Do(delete_post, id)
    )
