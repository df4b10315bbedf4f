"""Moments: friends' posts, likes and comments, and posting."""

from phoneworld.apps.wechat.app import wechat
from phoneworld.apps.wechat.content import ALBUM, AUDIENCES
from phoneworld.apps.wechat.parts import LINK
from phoneworld.apps.wechat.people import TINTS, Face, name_of
from phoneworld.apps.wechat.records import ME, Comment, Post
from phoneworld.apps.wechat.screens import details, sending
from phoneworld.kit import (
    DIVIDER,
    DRAFT,
    Chips,
    Composer,
    Dialog,
    Empty,
    IconButton,
    Note,
    Page,
    Picture,
    Sheet,
    TextArea,
    Tick,
    TitleBar,
    take_draft,
)
from phoneworld.kit.colors import PAPER, RED, WHITE
from phoneworld.kit.flat import Solid, stamp
from phoneworld.language import Say
from phoneworld.phone import Context, Do, Go, Set, View
from phoneworld.ui import At, Column, Lazy, List, Row, Spacer, Stack, Text, Widget

EVERYONE = -2
MOMENTS, COMMENT, DELETE = Say("朋友圈", "Moments"), Say("评论", "Comment"), Say("删除", "Delete")


def like(ctx: Context, id: int) -> None:
    post = ctx.state.row(Post, id)
    ctx.state.update(post, liked=not post.liked)


def _post(view: View, post: Post) -> Widget:
    fans = ", ".join(name_of(view, who) for who in (*post.fans, *[ME] * post.liked))
    replies = [Text(f"♡ {fans}", 13, LINK, lines=3)] if fans else []
    replies += [
        Text(f"{name_of(view, c.author)}: {c.text}", 13, lines=6) for c in view.state.all(Comment, post=post.id)
    ]
    side = 130 if len(post.pictures) == 1 else 84
    actions = Row(
        Note(stamp(post.at, view.now)),
        None if post.audience == "public" else Note(AUDIENCES[post.audience]),
        IconButton("trash_can_outline", DELETE, Go(confirm_delete, post.id), LINK, 16) if post.author == ME else None,
        Spacer(),
        IconButton(
            "heart" if post.liked else "heart_outline",
            Say("赞", "Like"),
            Do(like, post.id),
            RED if post.liked else LINK,
            18,
            post.liked,
        ),
        IconButton("comment_outline", COMMENT, Go(comment, post.id), LINK, 18),
        gap=6,
    )

    def photo(emoji: str) -> Widget:
        if post.author == ME:  # from the album, so it looks as it does there
            return Picture(emoji, "#dcecf7", side, radius=0, always_drawn=True)
        return Picture(emoji, TINTS[post.id % len(TINTS)], side, radius=0, key=post.id)

    body = Column(
        Row(Text(name_of(view, post.author), 15, LINK, True), on_tap=Go(details.friend, post.author)),
        Text(post.text, 14.5, lines=8) if post.text else None,
        Row(*(map(photo, post.pictures)), gap=4),
        actions,
        Column(*replies, gap=3, pad=(8, 5), bg=PAPER, radius=3) if replies else None,
        flex=1,
        gap=4,
    )
    return Column(Row(Face(view, post.author), body, gap=10, pad=(14, 12), align="start"), DIVIDER)


@wechat.screen
def moments(view: View, author: int) -> Widget:
    posts = [post for post in reversed(view.state.all(Post)) if author in (EVERYONE, post.author)]
    whose = ME if author == EVERYONE else author
    scene = Picture("🏔️", "#dcecf7", None, 150, 0, key=whose)
    owner = Row(Text(name_of(view, whose), 16, WHITE, True), Face(view, whose, 60), gap=10, align="start")
    cover = Stack(Column(scene, Spacer(26)), At(owner, 1, 1, -14, -4))
    camera = IconButton("camera_outline", Say("发朋友圈", "New post"), Go(new_post)) if whose == ME else None
    rows = Lazy(posts, lambda post: _post(view, post)) if posts else Empty(Say("还没有动态", "No posts yet"))
    return Page(TitleBar(MOMENTS, camera), List(cover, rows), bg=WHITE)


def send_comment(ctx: Context, id: int) -> None:
    if text := take_draft(ctx):
        ctx.state.add(Comment(post=id, author=ME, text=text))
        ctx.back()


@wechat.screen_with(layer=True, focus=DRAFT)
def comment(view: View, id: int) -> Widget:
    return Sheet(
        COMMENT, Row(Note(view.state.row(Post, id).text, 2), pad=(16, 0)), Composer(view, Do(send_comment, id))
    )


def delete_post(ctx: Context, id: int) -> None:
    ctx.back()
    ctx.state.delete(ctx.state.row(Post, id))


@wechat.layer
def confirm_delete(view: View, id: int) -> Widget:
    return Dialog(
        Say("删除该朋友圈？", "Delete this post?"), view.state.row(Post, id).text, DELETE, Do(delete_post, id)
    )


def publish(ctx: Context) -> None:
    text, photo = ctx.get("text", "").strip(), ctx.get("photo", "")
    if not text and not photo:
        ctx.toast(Say("写点什么或选一张照片", "Write something or choose a photo"))
        return
    ctx.state.add(
        Post(
            author=ME, text=text, pictures=(photo,) if photo else (), audience=ctx.get("audience", "public"), at=ctx.now
        )
    )
    ctx.log("post", "moments")
    ctx.back()
    ctx.scroll("list")


@wechat.screen
def new_post(view: View) -> Widget:
    def cell(photo: str) -> Widget:
        on = view.get("photo", "") == photo
        picture = Stack(Picture(photo, "#dcecf7", None, 80, 0, always_drawn=True), At(Tick(on), 1, 0, -4, 4))
        return Column(
            picture, flex=1, on_tap=Set("photo", "" if on else photo), label=ALBUM[photo], flags=("selected",) * on
        )

    audience = Chips("audience", list(AUDIENCES.items()), view.get("audience", "public"), Say("谁可以看", "Visible to"))
    words = Column(TextArea(view, "text", Say("这一刻的想法…", "Say something…")), audience, gap=14, pad=14)
    return Page(
        TitleBar("", Solid(Say("发表", "Post"), Do(publish), w=None)), List(words, sending.PhotoGrid(cell)), bg=WHITE
    )
