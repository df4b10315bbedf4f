"""Planting, parts and checks that the themes of this package have in common."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from phoneworld.apps.dialer import dialer
from phoneworld.apps.files import files
from phoneworld.apps.mail import mail
from phoneworld.apps.mail.app import access as attachments
from phoneworld.apps.mail.post import Conversation, Party
from phoneworld.apps.mail.records import Email
from phoneworld.apps.photos import photos
from phoneworld.apps.wechat.records import Message
from phoneworld.apps.wechat.screens.files import access as chat_files
from phoneworld.features import save_to_phone
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import App, Do, World
from phoneworld.tasks import Move, See, Tap, Type
from phoneworld.tasks.cross.parts import Part, reading
from phoneworld.tasks.cross.sources import CORRECTION
from phoneworld.tasks.dialer import shared as phone
from phoneworld.tasks.mail import shared as post
from phoneworld.tasks.photos import shared as gallery
from phoneworld.verifiers import (
    AllOf,
    Allow,
    Caption,
    Check,
    Expected,
    Holds,
    Like,
    OnScreen,
    Outcome,
    Saw,
    Saying,
    Sighting,
    shown_on,
)
from phoneworld.world import (
    Attachment,
    Contact,
    File,
    attach,
    full_path,
    path_id,
)

_COVER = Say(
    "附件 查收 邮件 转发 文件 材料 照片 图片 链接 地址 位置 压缩包 祝好 需要 要求",
    "attached attachment find see email file files document documents photo photos picture link address location zip "
    "requested asked regards best dear fyi",
)


def people(world: World, rng: Random, count: int) -> list[Contact]:
    """Contacts with an email address, whose names are in no other's."""
    return [world.state.all(Contact, name=own.name)[0] for own in post.correspondents(world, rng, count)]


def party(person: Contact) -> Party:
    return Party(person.name, person.email.lower())


def digits(rng: Random, length: int, count: int = 2) -> list[str]:
    """Different numbers of this length."""
    return [str(number) for number in rng.sample(range(10 ** (length - 1), 10**length), count)]


def line(zh: str, en: str, value: Words) -> Say:
    """A labelled line of a document."""
    return say(zh + "：{it}", en + ": {it}", it=value)


def _sentence(words: Words) -> Say:
    """Words that were written to follow "Correction:", made to stand alone."""
    zh, en = join(words)
    return Say(zh, en[:1].upper() + en[1:])


def corrected(
    world: World, rng: Random, subject: Words, sender: Contact, text: Words, old: Words, *enclosed: File
) -> Conversation:
    """A conversation whose last email corrects its first. `enclosed` is the last one's file, then the first one's."""
    first = post.letter(world, party(sender), _sentence(old), *enclosed[1:])
    last = post.letter(world, party(sender), join(CORRECTION, text, by=""), *enclosed[:1])
    return post.plant_thread(world, rng, subject, first, last)


def in_mail(own: Conversation, value: Words) -> Part:
    return reading(mail, post.open_thread(own), value)


def in_file(app: App[None], moves: Sequence[Move], text: Words) -> Part:
    """Reading a document, which any app's viewer can show. So `text` is a whole line, which nothing typed repeats."""
    return Part(app, [*moves, See(text)], Saw(text, what="the document"))


def in_picture(world: World, photo: File) -> Part:
    """Reading a photo. Its words are only pixels, so the evidence is that Photos showed it, or Files opened it."""
    opened = shown_on(photo.name, OnScreen(files.screens["view_file"], photo.id))
    shown = Sighting(
        photo.name, "in photos", lambda stack: bool(stack) and stack[-1].screen.app is photos, told="in Photos"
    )
    seen = Saw(shown, opened, what="the photo")
    return Part(photos, gallery.read_through(world, photo.look, [photo]), seen)


def in_voicemail(world: World, rng: Random, caller: Contact, text: Words, old: Words, value: Words) -> Part:
    """Plants two messages, of which the later corrects the earlier, and reads the later."""
    phone.clear_caller(world, caller.phone)
    ago = rng.randint(10, 90)
    phone.plant_voicemail(world, caller.phone, _sentence(old), ago + 70)
    left = phone.plant_voicemail(world, caller.phone, join(CORRECTION, text, by=""), ago)
    return Part(dialer, phone.read_voicemail(left), Saw(value, app=dialer, what="the voicemail"))


def worked_out(moves: Sequence[Move], *sources: Words) -> list[Move]:
    """The moves, with what they type marked as coming from these texts, or from the pictures of these names."""
    return [replace(own, derived_from=sources) if isinstance(own, Type) and not own.free else own for own in moves]


def open_attachment(world: World, own: Conversation, file: File) -> list[Move]:
    return [*post.open_thread(own), Tap(attachments.open(attach(world, file)))]


def save_attachment(world: World, own: Conversation, file: File) -> list[Move]:
    return [*post.open_thread(own), Tap(Do(save_to_phone, attach(world, file)))]


def save_from_chat(message: Message) -> list[Move]:
    """In the open chat. It ends in the viewer."""
    return [Tap(chat_files.open(message.file)), Tap(save_to_phone)]


def downloaded(file: File) -> File:
    """The copy that saving puts in Download."""
    path = full_path(f"Download/{file.name}")
    return replace(file, id=path_id(path), path=path)


def copies(*originals: File) -> list[Allow]:
    """Saving a file in order to read it or pass it on does no harm."""
    return [Allow(File, text=file.text, most=2) for file in originals]


def covering(world: World, *about: Words) -> Like:
    """An email's body: none, or a short note with a greeting and a name."""
    return Caption(_COVER, world.owner.name, *about)


def telling(world: World, value: Expected, *about: Words) -> Like:
    """A message that gives the value, which may be signed."""
    return Saying(value, about=join(_COVER, world.owner.name, *about, by=" "))


def replying(own: Conversation, body: Words = "", enclosed: Sequence[File] = ()) -> list[Move]:
    """From Mail's first screen."""
    return [*post.open_thread(own), *post.answer(own, "reply", body=body, files=enclosed), post.SEND]


def reply_holds(world: World, own: Conversation, what: str, test: Callable[[Attachment], bool]) -> Check:
    """A reply with one file that the agent has made, and whose id is therefore not known beforehand."""

    def is_sent(outcome: Outcome) -> bool:
        last = outcome.world.state.all(Email, thread=own.thread.id)[-1]
        found = (outcome.world.state.get(Attachment, id) for id in last.files)
        return any(file is not None and test(file) for file in found)

    body, one = covering(world, own.emails[-1].name, own.emails[-1].body), Like("one file", lambda ids: len(ids) == 1)
    return AllOf(post.replied(world, own, body, files=one), Holds(f"the reply carries {what}", is_sent))
