"""The tables, and how they read in verdicts."""

from datetime import datetime

from phoneworld.apps.weibo.app import square
from phoneworld.apps.weibo.content import CIRCLES, NAMES, NONE
from phoneworld.describing import Shown, describe, listed, quoted, switches
from phoneworld.language import Say, Words
from phoneworld.phone import Record, World
from phoneworld.world import file_names

OWN = 1000
"""The owner's posts have this plus their row's id as a status id."""
AUDIENCES = {
    "all": Say("公开", "Public"),
    "fans": Say("粉丝", "Followers"),
    "friends": Say("好友圈", "Friends"),
    "me": Say("仅自己可见", "Only me"),
}
POLL_DAYS = {1: Say("1天", "1 day"), 3: Say("3天", "3 days"), 7: Say("7天", "7 days")}
MUTE_DAYS = {0: Say("永久", "Forever"), 7: Say("7天", "7 days"), 30: Say("30天", "30 days")}
SWITCHES = {
    "nearby": Say("在同城中展示我的微博", "Show my posts nearby"),
    "contacts": Say("允许通过手机号找到我", "Find me by phone number"),
    "strangers": Say("接收未关注人私信", "Messages from strangers"),
    "picture_comments": Say("允许评论带图", "Pictures in comments"),
    "watermark": Say("图片水印", "Photo watermark"),
}


class Post(Record, table="weibo.posts", ignore=("at", "edited")):
    text: str
    at: datetime
    source: int = NONE
    circle: int = NONE
    files: tuple[int, ...] = ()
    audience: str = "all"
    options: tuple[str, ...] = ()
    multiple: bool = False
    days: int = 1
    pinned: bool = False
    edited: bool = False


class Vote(Record, table="weibo.votes", ledger=True):
    status: int
    choices: tuple[int, ...]


class PostMark(Record, table="weibo.post_marks"):
    kind: str
    status: int


class UserMark(Record, table="weibo.user_marks"):
    kind: str
    user: int


class Joined(Record, table="weibo.joined"):
    circle: int


class CheckIn(Record, table="weibo.check_ins", ledger=True):
    circle: int


class FollowGroup(Record, table="weibo.groups"):
    name: str


class Member(Record, table="weibo.members"):
    group: int
    user: int


class MutedWord(Record, table="weibo.muted_words"):
    word: str
    days: int = 0


class Message(Record, table="weibo.messages", ledger=True):
    """A text, a shared post, or photos."""

    user: int
    text: str = ""
    status: int = NONE
    files: tuple[int, ...] = ()
    mine: bool = True


class Privacy(Record, table="weibo.privacy"):
    nearby: bool
    contacts: bool
    strangers: bool
    picture_comments: bool
    watermark: bool


def status_name(world: World, id: int) -> Words:
    if id < OWN:
        return square(world).statuses[id].name
    own = world.state.get(Post, id - OWN)
    return own.text or "a repost" if own else "a deleted post"


def _choices(world: World, choices: tuple[int, ...], id: int | None) -> Words:
    poll = square(world).statuses[id].poll if id is not None and id < OWN else None
    return listed(poll.options[at] if poll and at < len(poll.options) else f"option {at + 1}" for at in choices)


describe(
    Post,
    "Weibo post",
    by="text",
    source=Shown("reposting", status_name),
    circle=Shown("super topic", CIRCLES),
    files=Shown("with", file_names),
    audience=Shown("visible to", AUDIENCES),
    options=Shown("poll options", lambda world, options: listed(map(quoted, options))),
    days=Shown("poll length", POLL_DAYS),
)
describe(Vote, "vote", status=Shown("in", status_name), choices=Shown("for", _choices, ("status",)))
describe(PostMark, "mark", by="kind status", status=Shown("on", status_name))
describe(UserMark, "mark", by="kind user", user=Shown("on", NAMES))
describe(Joined, "followed super topic", circle=Shown("", CIRCLES))
describe(CheckIn, "check-in", circle=Shown("at", CIRCLES))
describe(FollowGroup, "follow group", by="name")
describe(Member, "member of a group", group=Shown("in", FollowGroup), user=Shown("", NAMES))
describe(MutedWord, "muted word", by="word", days=Shown("for", MUTE_DAYS))
describe(
    Message,
    "Weibo message",
    user=Shown("with", NAMES),
    status=Shown("post", status_name),
    files=Shown("photos", file_names),
)
describe(Privacy, "Weibo privacy settings", by="", **switches(SWITCHES))
