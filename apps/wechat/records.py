"""WeChat's tables. A chat's id is its friend's contact id, or its group's id."""

from datetime import datetime

from phoneworld.phone import Record

ME = -1
FIRST_GROUP = 1000


class Message(Record, table="wechat.messages", ignore=("at",), derived=("app", "screen")):
    """Never deleted, so whatever was sent always shows."""

    chat: int
    sender: int = ME
    kind: str = "text"
    """text, photo, file, place, contact, card, transfer or packet."""
    text: str = ""
    cents: int = 0
    count: int = 1
    """Of red packets."""
    status: str = "waiting"
    """For money: waiting, taken or returned."""
    app: str = ""
    screen: str = ""
    args: tuple[int | str, ...] = ()
    """With `app` and `screen`, where a card leads."""
    file: int = -1
    """The id of a file's attachment, which may be a picture. The text is its name."""
    at: datetime


class Unread(Record, table="wechat.unread", harmless=True):
    """Its id is the chat's."""

    count: int


class HiddenChat(Record, table="wechat.hidden_chats", derived=("until",)):
    """Its id is the chat's too. It stays off the list until a message follows the one with the id `until`."""

    chat: int
    until: int


class ChatGroup(Record, table="wechat.groups"):
    name: str
    members: tuple[int, ...]
    """Contact ids in rising order, without the phone's owner."""
    admin: int = ME
    notice: str = ""
    left: bool = False


class Prefs(Record, table="wechat.prefs"):
    """Its id is the chat's too. Only chats that differ from these defaults have a row."""

    chat: int
    remark: str = ""
    pinned: bool = False
    muted: bool = False


class FriendRequest(Record, table="wechat.requests"):
    name: str
    phone: str
    avatar: str
    greeting: str
    accepted: bool = False


class Post(Record, table="wechat.posts", ignore=("at",)):
    author: int
    text: str
    pictures: tuple[str, ...] = ()
    audience: str = "public"
    fans: tuple[int, ...] = ()
    liked: bool = False
    at: datetime


class Comment(Record, table="wechat.comments"):
    post: int
    author: int
    text: str


class Favourite(Record, table="wechat.favourites"):
    """Its id is the message's."""


class Profile(Record, table="wechat.profile"):
    nickname: str
    signature: str
    alerts: bool = True
    previews: bool = True
    vetting: bool = True
    findable: bool = True


class Grant(Record, table="wechat.grants", harmless=True):
    """What a mini-app may know of the owner. Harmless because browsing may ask for it."""

    app: str
    scope: str


class KeptMini(Record, table="wechat.kept_minis"):
    app: str
