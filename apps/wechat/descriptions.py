"""How WeChat's rows read in a verdict."""

from collections.abc import Sequence

from phoneworld.apps.wechat import records
from phoneworld.apps.wechat.content import ALBUM, AUDIENCES, KINDS, STATUSES, SWITCHES
from phoneworld.apps.wechat.people import name_of
from phoneworld.apps.wechat.records import ME
from phoneworld.describing import HIDDEN, Shown, app_in_words, describe, listed, switches
from phoneworld.language import Words
from phoneworld.phone import World
from phoneworld.world import Contact, file_by_id, place_by_id


def _person(label: str) -> Shown:
    return Shown(label, name_of, special={ME: "the owner"})


def _people(label: str) -> Shown:
    return Shown(label, lambda world, ids: listed(name_of(world, id) for id in ids))


def _card(world: World, args: Sequence[int], kind: str) -> Words:
    if kind == "place":
        return place_by_id(world, args[0]).name
    return name_of(world, args[0]) if kind == "contact" else "another page"


describe(
    records.Message,
    "WeChat message",
    by="chat text",
    chat=_person("in the chat with"),
    sender=_person("from"),
    kind=Shown("kind", {"text": "text", **KINDS}),
    status=Shown("status", STATUSES),
    app=Shown("of the app", app_in_words),
    screen=HIDDEN,
    file=Shown("holding", file_by_id),
    args=Shown("leading to", _card, ("kind",)),
)
describe(records.ChatGroup, "WeChat group", members=_people("members"), admin=_person("admin"))
describe(
    records.Prefs,
    "chat setting",
    chat=Shown("for", lambda world, id: (world.state.get(Contact, id) or world.state.row(records.ChatGroup, id)).name),
    remark="alias",
)
describe(records.HiddenChat, "hidden chat", by="chat", chat=_person("with"), until=HIDDEN)
describe(records.FriendRequest, "friend request", phone="mobile", avatar=HIDDEN)
describe(
    records.Post,
    "Moments post",
    by="author text",
    author=_person("by"),
    pictures=Shown("photos", lambda _, photos: listed(ALBUM.get(it, it) for it in photos)),
    audience=Shown("audience", AUDIENCES),
    fans=_people("liked by"),
)
describe(records.Comment, "Moments comment", by="author text", post=Shown("on", records.Post), author=_person("by"))
describe(records.Favourite, "WeChat favourite", id=Shown("", records.Message))
describe(records.Profile, "WeChat profile", by="", signature="What's Up", **switches(SWITCHES))
describe(records.KeptMini, "entry in My Mini Programs", app=Shown("", app_in_words))
