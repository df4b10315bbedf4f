"""The tables, and how they read in verdicts."""

from phoneworld.apps.douyin.app import library
from phoneworld.apps.douyin.content import CLIPS, SOUNDS, TOPICS
from phoneworld.describing import Shown, describe, listed, switches
from phoneworld.language import Say
from phoneworld.phone import Record, World

AUDIENCES = {"all": Say("所有人", "Everyone"), "friends": Say("互关朋友", "Friends"), "me": Say("仅自己", "Only me")}
RIGHTS = {
    "comments": Say("谁可以评论我", "Who can comment"),
    "messages": Say("谁可以私信我", "Who can message me"),
    "likes": Say("谁可以看我的喜欢", "Who can see my likes"),
    "follows": Say("谁可以看我的关注", "Who can see whom I follow"),
}
SWITCHES = {
    "online": Say("在线状态", "Activity status"),
    "visitors": Say("主页访客记录", "Profile view history"),
    "nearby": Say("在同城展示", "Show me nearby"),
    "suggest": Say("把我推荐给他人", "Suggest me to others"),
    "downloads": Say("允许下载我的作品", "Allow downloads"),
}
SPEEDS = {75: "0.75x", 100: "1.0x", 125: "1.25x", 150: "1.5x", 200: "2.0x"}
NONE = -1


class Privacy(Record, table="douyin.privacy"):
    online: bool
    visitors: bool
    nearby: bool
    suggest: bool
    downloads: bool
    comments: str = "all"
    messages: str = "all"
    likes: str = "all"
    follows: str = "all"


class Profile(Record, table="douyin.profile"):
    name: str
    bio: str = ""
    speed: int = 100


class Collection(Record, table="douyin.collections"):
    name: str


class Filed(Record, table="douyin.filed"):
    collection: int
    video: int


class Post(Record, table="douyin.posts"):
    clip: int
    caption: str
    topics: tuple[int, ...] = ()
    sound: int = NONE
    audience: str = "all"
    comments: bool = True


class Message(Record, table="douyin.messages", ledger=True):
    """A text, or a shared video."""

    friend: str
    text: str = ""
    video: int = NONE
    mine: bool = True


def video_name(world: World, id: int) -> Say:
    return library(world).videos[id].name


describe(
    Privacy,
    "Douyin privacy settings",
    by="",
    **switches(SWITCHES),
    **{field: Shown(label, AUDIENCES) for field, label in RIGHTS.items()},
)
describe(Profile, "Douyin profile", by="", speed=Shown("playback speed", SPEEDS))
describe(Collection, "collection", by="name")
describe(Filed, "entry of a collection", collection=Shown("in", Collection), video=Shown("video", video_name))
describe(
    Post,
    "post",
    by="caption",
    clip=Shown("clip", [name for _, name in CLIPS]),
    topics=Shown("topics", lambda world, ids: listed([world.tr(TOPICS[id]) for id in ids])),
    sound=Shown("sound", SOUNDS),
    audience=Shown("visible to", AUDIENCES),
)
describe(Message, "Douyin message", friend=Shown("with"), video=Shown("video", video_name))
