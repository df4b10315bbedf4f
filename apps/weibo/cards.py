"""How posts, polls and people are drawn."""

from collections.abc import Sequence

from phoneworld.apps.weibo.app import BLUE, ORANGE, QUOTE, SCARLET, square
from phoneworld.apps.weibo.content import CIRCLES, NONE, TOPICS, Poll, Status, at, tag
from phoneworld.apps.weibo.markup import parse, sentence
from phoneworld.apps.weibo.model import (
    author_name,
    chain,
    comments,
    files,
    follows,
    go,
    liked,
    status_by_id,
    toggle_follow,
)
from phoneworld.apps.weibo.records import AUDIENCES, OWN, Post, Vote
from phoneworld.formats import days_ago
from phoneworld.kit import (
    DIVIDER,
    Avatar,
    Button,
    Empty,
    IconButton,
    Note,
    Picture,
    Progress,
    Tag,
    Tick,
    selected,
    toggled,
)
from phoneworld.kit.colors import GREY, INK, SLATE, WHITE
from phoneworld.kit.files import FilePicture
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Handler, Set, View
from phoneworld.ui import At, Column, Icon, Lazy, Row, Stack, Text, Widget, Wrap
from phoneworld.world import file_by_id

REPOST, COMMENT, LIKE = Say("转发", "Repost"), Say("评论", "Comment"), Say("赞", "Like")
ENDED, MORE = Say("投票已结束", "Poll ended"), Say("更多", "More")
NOTHING = Say("这里还没有内容", "Nothing here yet")


def Face(view: View, user: int, size: float) -> Widget:
    if user == NONE:
        return Avatar("🐱", size, of=view.world.seed)
    own = square(view).users[user]
    badge = Row(
        Text("V", 8, WHITE, True), w=13, h=13, radius=6.5, bg=ORANGE, justify="center", label=Say("认证", "Verified")
    )
    face = Avatar(own.face, size, of=own.name)
    return Stack(face, At(badge, 1, 1), w=size, h=size) if own.verified else face


def Pill(words: Words, on_tap: Handler, lit: bool = True) -> Widget:
    ink = ORANGE if lit else GREY
    return Row(Text(words, 12.5, ink), h=28, pad=(11, 0), radius=14, bg=WHITE, border=ink, on_tap=on_tap)


def FollowPill(view: View, user: int) -> Widget:
    on = follows.has(view, user)
    return Pill(Say("已关注", "Following") if on else Say("+关注", "+ Follow"), Do(toggle_follow, user), not on)


def UserRow(view: View, user: int, *end: Widget, note: Words = "", on_tap: Handler | None = None) -> Widget:
    own = square(view).users[user]
    words = Column(Text(own.name, 15), Note(note or own.bio), flex=1, gap=3)
    return Row(Face(view, user, 44), words, *end, gap=10, pad=(14, 9), bg=WHITE, on_tap=on_tap or go("profile", user))


def circle_name(circle: int) -> Say:
    return say("{it}超话", "{it} super topic", it=CIRCLES[circle])


def _age(minutes: int) -> Words:
    if minutes < 60:
        return say("{n}分钟前", "{n} min ago", n=minutes) if minutes else Say("刚刚", "Just now")
    return say("{n}小时前", "{n}h ago", n=minutes // 60) if minutes < 1440 else days_ago(minutes // 1440)


def _header(view: View, status: Status, own: Post | None) -> Widget:
    if own:
        note = join(AUDIENCES[own.audience], Say("已编辑", "Edited") if own.edited else "")
    else:
        note = say("发布于 {it}", "from {it}", it=square(view).users[status.author].region)
    ink = SCARLET if not own and square(view).users[status.author].verified else INK
    pin = Tag(Say("置顶", "Pinned"), ORANGE) if own and own.pinned else None
    words = Column(
        Row(Text(author_name(view, status), 14.5, ink), pin, gap=6),
        Note(join(_age(status.minutes), note)),
        flex=1,
        gap=2,
    )
    who = Row(
        Face(view, status.author, 38),
        words,
        flex=1,
        gap=9,
        on_tap=go("my_posts") if own else go("profile", status.author),
    )
    follow = None if own or follows.has(view, status.author) else FollowPill(view, status.author)
    return Row(who, follow, IconButton("chevron_down", MORE, go("post_menu", status.id), GREY, 20), pad=(12, 10, 4, 4))


def _links(view: View, status: Status) -> Widget | None:
    typed = parse(view.tr(status.name))
    topics = [view.tr(TOPICS[status.topic])] if status.topic != NONE else typed.topics
    links = [(tag(name), go("topic", name)) for name in topics]
    links += [(at(user), go("profile", user)) for user in typed.mentions]
    cells = [Row(Text(words, 14, BLUE), pad=(0, 3), on_tap=on_tap) for words, on_tap in links]
    if status.circle != NONE:
        name = Text(circle_name(status.circle), 13, BLUE)
        cells.append(
            Row(Icon("diamond_stone", 14, BLUE), name, gap=3, pad=(0, 3), on_tap=go("super_topic", status.circle))
        )
    return Wrap(*cells, gap=8, pad=(12, 0)) if cells else None


def _pictures(view: View, status: Status) -> Widget | None:
    side = 170 if len(status.pictures) + len(status.files) == 1 else (view.world.screen[0] - 34) // 3
    cells = [Picture(emoji, "#e8eef4", side, side, 3, key=status.id) for emoji in status.pictures]
    for id in status.files:
        if file := file_by_id(view.world, id):
            cells.append(Row(FilePicture(file, side), on_tap=files.open(id), label=file.name))
    return Wrap(*cells, gap=4) if cells else None


def _said(view: View, status: Status) -> Words:
    if status.author == NONE:
        return sentence(view.tr(status.name)) if status.name or status.source == NONE else Say("转发微博", "Reposted")
    return join(status.name, status.more, by=Say("。", ". "))


def _body(view: View, status: Status, words: Words, size: float, on_tap: Handler | None) -> Widget:
    teaser = None
    if status.poll and on_tap:
        note = join(*status.poll.options, by=" / ")
        title = Text(Say("投票", "Poll") if status.poll.days_left else ENDED, 14)
        teaser = Row(Icon("poll", 30, ORANGE), Column(title, Note(note), flex=1, gap=2), gap=10, pad=10, bg=QUOTE)
    text = Text(words, size, lines=6 if on_tap else 40) if words else None
    return Column(text, _pictures(view, status), teaser, gap=7, pad=(12, 5), on_tap=on_tap)


def Quoted(view: View, original: Status | None) -> Widget:
    if original is None:
        return Row(Note(Say("抱歉，此微博已被删除", "This post has been deleted")), pad=14, bg=QUOTE)
    name = Row(Text(join("@", author_name(view, original), by=""), 14, BLUE), pad=(12, 0))
    opens = go("status", original.id)
    return Column(name, _body(view, original, _said(view, original), 14, opens), pad=(0, 7), bg=QUOTE, on_tap=opens)


def repost_count(view: View, status: Status) -> int:
    return status.counts[0] + len(view.state.all(Post, source=status.id))


def Actions(view: View, status: Status, on_page: bool = False) -> Widget:
    def action(icon: str, name: Say, count: int, on_tap: Handler, on: bool = False) -> Widget:
        ink = SCARLET if on else SLATE
        words = Text(str(count) if count and not on_page else name, 12.5, ink)
        return Row(
            Icon(icon, 18, ink),
            words,
            flex=1,
            h=44 if on_page else 38,
            gap=5,
            justify="center",
            on_tap=on_tap,
            label=join(name, str(count), by=" "),
            flags=selected(on),
        )

    id, on = status.id, liked.has(view, status.id)
    said = len(comments.remarks(view.world, id)) + len(comments.rows(view, id))
    return Row(
        action("repeat_variant", REPOST, repost_count(view, status), go("repost_menu", id)),
        action("comment_processing_outline", COMMENT, said, comments.open(id) if on_page else go("status", id)),
        action("thumb_up" if on else "thumb_up_outline", LIKE, status.counts[1] + on, Do(liked.toggle, id), on),
        bg=WHITE,
    )


def StatusCard(view: View, status: Status, on_page: bool = False) -> Widget:
    reposts, original = chain(view, status)
    earlier = (join("//@", author_name(view, it), ": ", _said(view, it), by="") for it in reposts[1:])
    words = join(_said(view, status), *earlier, by=" ")
    return Column(
        _header(view, status, view.state.get(Post, status.id - OWN) if status.author == NONE else None),
        _body(view, status, words, 15, None if on_page else go("status", status.id)),
        _links(view, status),
        Quoted(view, original) if reposts else None,
        _poll(view, status.id, status.poll) if on_page and status.poll else None,
        Row(h=6),
        *(() if on_page else (DIVIDER, Actions(view, status))),
        bg=WHITE,
        margin=(0, 0, 0, 8),
    )


def Cards(view: View, statuses: Sequence[Status]) -> Lazy | Widget:
    return Lazy(statuses, lambda it: StatusCard(view, it)) if statuses else Empty(NOTHING)


def vote(ctx: Context, id: int) -> None:
    status, choices = status_by_id(ctx, id), ctx.get("choices", tuple[int, ...]())
    if not choices:
        ctx.toast(Say("请先选择", "Choose an option first"))
    elif status and status.poll and status.poll.days_left and not ctx.state.find(Vote, status=id):
        ctx.state.add(Vote(status=id, choices=choices))


def _poll(view: View, id: int, poll: Poll) -> Widget:
    """Results show only to those who have voted, until the poll ends."""
    cast, chosen = view.state.find(Vote, status=id), view.get("choices", tuple[int, ...]())
    mine = cast.choices if cast else ()
    votes = [count + (place in mine) for place, count in enumerate(poll.votes)]

    def result(place: int, name: Words) -> Widget:
        tick = Icon("check", 16, ORANGE) if place in mine else None
        line = Row(Text(name, 14, flex=1), tick, Note(say("{n}票", "{n} votes", n=votes[place])), gap=6)
        return Column(
            line, Progress(votes[place], max(1, sum(votes)), ORANGE if tick else "#c4c4c4"), gap=5, pad=9, bg=WHITE
        )

    def option(place: int, name: Words) -> Widget:
        pick, on = Set("choices", toggled(chosen, place) if poll.multiple else (place,)), place in chosen
        return Row(
            Tick(on, 18), Text(name, 14, flex=1), h=40, gap=8, pad=(10, 0), bg=WHITE, on_tap=pick, flags=selected(on)
        )

    is_open = poll.days_left > 0 and not cast
    kind = Say("多选", "Multiple choice") if poll.multiple else Say("单选", "Single choice")
    left = say("还有{n}天结束", "{n}d left", n=poll.days_left) if poll.days_left else ENDED
    return Column(
        Row(Note(kind), Note(say("共{n}票", "{n} votes in all", n=sum(votes))), Note(left), gap=10),
        *((option if is_open else result)(*it) for it in enumerate(poll.options)),
        Button(Say("投票", "Vote"), Do(vote, id), h=36) if is_open else None,
        gap=7,
        pad=10,
        margin=(12, 4),
        bg=QUOTE,
    )
