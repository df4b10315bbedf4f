"""The names and faces of friends and groups."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from phoneworld.apps.wechat.records import FIRST_GROUP, ME, ChatGroup, Prefs, Profile
from phoneworld.kit import Avatar
from phoneworld.language import Say, say
from phoneworld.phone import Context, View, World
from phoneworld.ui import Column, Row, Widget
from phoneworld.world import Contact, reference

TINTS = ("#ffe3b3", "#cfe8ff", "#d5f2dc", "#ffd9de", "#e4dcff")
MY_FACE = "🐧"


def prefs(view: View | World, chat: int) -> Prefs:
    return view.state.get(Prefs, chat) or Prefs(id=chat, chat=chat)


def set_pref(ctx: Context, chat: int, name: str, value: Any) -> None:
    changed = replace(prefs(ctx, chat), **{name: value})
    ctx.state.delete(*ctx.state.all(Prefs, id=chat))
    if changed != Prefs(id=chat, chat=chat):
        ctx.state.add(changed)


def name_of(view: View | World, id: int) -> str:
    if id == ME:
        return view.state.row(Profile).nickname
    if id >= FIRST_GROUP:
        return view.state.row(ChatGroup, id).name
    contact, named = view.state.get(Contact, id), view.state.get(Prefs, id)
    return (named and named.remark) or (contact.name if contact else view.tr(Say("已删除的好友", "Deleted friend")))


def id_line(view: View, id: int) -> Say:
    return say("微信号：wx{n}", "WeChat ID: wx{n}", n=reference(view.world, "wechat", id))


def _emoji(view: View, id: int) -> str:
    contact = view.state.get(Contact, id)
    return contact.avatar if contact else MY_FACE if id == ME else "👤"


@lru_cache(maxsize=256)
def _mosaic(faces: tuple[Widget, ...], size: float) -> Widget:
    rows = (Row(*faces[at : at + 2], gap=2) for at in (0, 2))
    return Column(*rows, w=size, h=size, gap=2, bg="#dedfe1", radius=5, align="center", justify="center")


def Face(view: View, id: int, size: float = 40) -> Widget:
    if id >= FIRST_GROUP:
        members = (*view.state.row(ChatGroup, id).members, ME)[:4]
        return _mosaic(tuple(Avatar(_emoji(view, own), size * 0.4, radius=1, of=own) for own in members), size)
    return Avatar(_emoji(view, id), size, radius=5, of=id)


def chat_ids(view: View) -> list[int]:
    """Every friend and group that can be written to."""
    return [row.id for row in (*view.state.all(Contact), *view.state.all(ChatGroup, left=False))]
