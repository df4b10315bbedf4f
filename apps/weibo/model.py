"""The features, and other people's posts and the owner's as one set."""

from collections.abc import Iterable

from phoneworld.apps.weibo.app import square, weibo
from phoneworld.apps.weibo.content import CIRCLES, NAMES, NONE, TOPICS, Poll, Status, tag
from phoneworld.apps.weibo.records import (
    OWN,
    SWITCHES,
    FollowGroup,
    Joined,
    Member,
    Message,
    MutedWord,
    Post,
    PostMark,
    Privacy,
    UserMark,
    status_name,
)
from phoneworld.describing import name_subjects
from phoneworld.features import Chat, Comments, FileAccess, Folders, MainTabs, Marks, Remark, Settings, Tab
from phoneworld.language import Say, Words, join
from phoneworld.phone import Context, Go, Handler, View, World

Source = View | World


def go(screen: str, *args: int | str) -> Handler:
    """By name, since the screens lead to each other in circles."""
    return Go(weibo.screens[screen], *args)


def as_status(source: Source, own: Post) -> Status:
    minutes = int((source.now - own.at).total_seconds()) // 60
    poll = Poll(own.options, (0,) * len(own.options), own.multiple, own.days) if own.options else None
    return Status(
        OWN + own.id, NONE, own.text, minutes, circle=own.circle, source=own.source, poll=poll, files=own.files
    )


def status_by_id(source: Source, id: int) -> Status | None:
    if id < OWN:
        return square(source).statuses[id]
    own = source.state.get(Post, id - OWN)
    return as_status(source, own) if own else None


def newest(statuses: Iterable[Status]) -> list[Status]:
    return sorted(statuses, key=lambda it: (it.minutes, -it.id))


def everything(source: Source) -> list[Status]:
    return newest([*square(source).statuses, *(as_status(source, own) for own in source.state.all(Post))])


def chain(source: Source, status: Status) -> tuple[list[Status], Status | None]:
    """The reposts from this one back, and the original, which is None if a link has been deleted."""
    reposts = []
    link: Status | None = status
    while link and link.source != NONE:
        reposts.append(link)
        link = status_by_id(source, link.source)
    return reposts, link


def author_name(view: View, status: Status) -> Words:
    return view.world.owner.name if status.author == NONE else NAMES[status.author]


def whole_text(source: Source, status: Status) -> Say:
    """All that a post says, with what it quotes."""
    reposts, original = chain(source, status)
    parts = [it.name for it in reposts]
    if original:
        parts += [original.name, original.more, tag(TOPICS[original.topic]) if original.topic != NONE else ""]
    return join(*parts, by=" ")


def unmuted(view: View, statuses: Iterable[Status]) -> list[Status]:
    words, people = [row.word.casefold() for row in view.state.all(MutedWord)], set(muted.subjects(view))

    def shows(status: Status) -> bool:
        reposts, original = chain(view, status)
        if any(it and it.author in people for it in (*reposts, original)):
            return False
        text = view.tr(whole_text(view, status)).casefold()
        return status.author == NONE or not any(word in text for word in words)

    return list(filter(shows, statuses))


def toggle_follow(ctx: Context, user: int) -> None:
    """Groups hold only people who are followed."""
    follows.toggle(ctx, user)
    if not follows.has(ctx, user):
        ctx.state.delete(*ctx.state.all(Member, user=user))


def _remarks(world: World, id: int) -> list[Remark]:
    return square(world).remarks(id) if id < OWN else []


tabs = MainTabs(
    weibo,
    Tab("home", Say("首页", "Home"), "home"),
    Tab("diamond", Say("超话", "Super"), "super_topics"),
    Tab("compass", Say("发现", "Discover"), "discover"),
    Tab("email", Say("消息", "Messages"), "inbox"),
    Tab("account", Say("我", "Me"), "me"),
)
liked = Marks(weibo, table=PostMark, key="status", where={"kind": "like"})
saved = Marks(
    weibo,
    table=PostMark,
    key="status",
    where={"kind": "favourite"},
    on=Say("已收藏", "Saved"),
    off=Say("已取消收藏", "No longer saved"),
)
follows = Marks(weibo, table=UserMark, key="user", where={"kind": "follow"})
muted = Marks(
    weibo,
    table=UserMark,
    key="user",
    where={"kind": "mute"},
    on=Say("已屏蔽", "Muted"),
    off=Say("已解除屏蔽", "Unmuted"),
)
joined = Marks(weibo, table=Joined, key="circle")
groups = Folders(weibo, FollowGroup, Member, folder="group", key="user")
comments = Comments(weibo, _remarks, status_name, "thumb_up")
chats = Chat(weibo, Message, "user")
privacy = Settings(weibo, Privacy, SWITCHES)
files = FileAccess(weibo, files=False)
name_subjects(
    weibo.id, {"repost": status_name, "post": lambda world, id: "the timeline" if id == NONE else CIRCLES[id]}
)
