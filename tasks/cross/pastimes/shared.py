"""Planting, parts and checks that this package's themes have in common."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from random import Random
from typing import Any, NamedTuple

from phoneworld.apps.calendar import calendar
from phoneworld.apps.mail import mail
from phoneworld.apps.mail.post import Conversation, Party
from phoneworld.apps.photos import photos
from phoneworld.apps.wechat import wechat
from phoneworld.apps.wechat.records import Message
from phoneworld.apps.wechat.screens.files import access as chat_files
from phoneworld.features import save_to_phone
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import App, World
from phoneworld.tasks import Move, See, Tap, Type, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.cross.parts import Part, reading, sentences
from phoneworld.tasks.cross.sources import CORRECTION, Lead, group_message
from phoneworld.tasks.mail import shared as post
from phoneworld.tasks.photos import shared as gallery
from phoneworld.tasks.wechat import shared as chats
from phoneworld.verifiers import ANY, AllOf, Allow, AnyOf, Caption, Like, Saw
from phoneworld.world import File

_COVER = Say(
    "附件 查收 邮件 文件 发票 电子 表格 账目 明细 导出 祝好 需要 要求 报销",
    "attached attachment find see email file invoice pdf csv export entries expenses requested asked regards best dear",
)


class Mailed(NamedTuple):
    words: Say
    """Where to look."""
    thread: Conversation
    sender: Party

    def showing(self, value: Words) -> Part:
        return reading(mail, post.open_thread(self.thread), value)


def after(lead: Lead | Mailed, rng: Random, *wordings: tuple[str, str], **values: object) -> Say:
    """An instruction: where the details are, and then what to do with them."""
    return sentences(lead.words, wording(rng, *wordings, **values))


def titles(names: Iterable[Words]) -> Say:
    return join(*(say("“{it}”", "“{it}”", it=name) for name in names), by=Say("、", ", "))


def mailed(world: World, rng: Random, subject: Words, text: Words, decoy: Words) -> Mailed:
    """A conversation in which the details correct the decoy."""
    (sender,) = post.correspondents(world, rng, 1)
    letters = (post.letter(world, sender, words) for words in (decoy, join(CORRECTION, text, by="")))
    thread = post.plant_thread(world, rng, subject, *letters)
    where = wording(
        rng,
        ("看{app}里{who}的“{it}”，以最后一封为准", "Read “{it}” from {who} in {app}; the last email stands"),
        ("{who}发来了邮件“{it}”，按最新那封来", "{who} has written to me in {app} about “{it}”. Go by the newest"),
        ("{app}里“{it}”这个会话有{who}的最新来信", "The latest from {who} is under “{it}” in {app}"),
        app=mail.name,
        who=sender.name,
        it=subject,
    )
    return Mailed(where, thread, sender)


def mail_back(world: World, asked: Mailed, file: File, *about: Words) -> Part:
    """Sends a file of the phone to whoever asked. A new email, as the share sheet starts, is as good as a reply."""
    own, files = asked.thread, do.attached(world, file)
    cover = Caption(_COVER, world.owner.name, file.name, own.emails[-1].body, *about)
    check = AnyOf(post.replied(world, own, cover, files=files), post.sent([asked.sender], cover, cover, files=files))
    moves = [*post.open_thread(own), *post.answer(own, "reply", files=[file]), post.SEND]
    return Part(mail, moves, check, [copies(file)])


def copies(file: File) -> Allow:
    """Saving a file in order to pass it on does no harm."""
    return Allow(File, most=2, **file.content)


def save_from_chat(world: World, message: Message) -> list[Move]:
    return [*chats.open_chat(world, message.chat), Tap(chat_files.open(message.file)), Tap(save_to_phone)]


def in_picture(world: World, photo: File) -> Part:
    """Reading a photo. Its words are only pixels, so the evidence is that some app showed it."""
    return Part(photos, gallery.read_through(world, photo.look, [photo]), Saw(photo.name, what="the photo"))


def read_off(photo: File, moves: Sequence[Move]) -> list[Move]:
    """The moves, with what they type marked as coming from this picture."""
    return [replace(own, derived_from=(photo.name,)) if isinstance(own, Type) else own for own in moves]


def reading_all(app: App[Any], *sights: tuple[Sequence[Move], Words]) -> Part:
    """Several readings in one app. Each one's moves start where the last one's ended."""
    moves = [move for route, text in sights for move in (*route, See(text))]
    return Part(app, moves, AllOf(*(Saw(text, app=app) for _, text in sights)))


def tell(world: World, chat: int, text: Words, match: Like) -> Part:
    """One WeChat message."""
    return Part(wechat, [*chats.open_chat(world, chat), *chats.send_text(text)], chats.sent(chat, match))


def in_group(world: World, rng: Random, text: Words, decoy: Words) -> tuple[Lead, int]:
    """As `group_message`, with the group's id, for an answer to go there."""
    lead = group_message(world, rng, text, decoy)
    return lead, max(world.state.all(Message), key=lambda message: message.id).chat


def into_calendar(world: World, title: Words, day: date, start: int, *about: Words, end: int | None = None) -> Part:
    """A new event. Its length is free unless `end` is given, and its place and note may say what is in `about`."""
    extra = Caption(*about)
    check = events.event_added(title, day, start, end=ANY if end is None else end, place=extra, note=extra)
    return Part(calendar, events.add_event(world, title, day, start, end=end), check)
