"""Where an errand's details wait. Each source plants them beside a decoy, and says in words where to look."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from phoneworld.apps.calendar import calendar
from phoneworld.apps.contacts import contacts
from phoneworld.apps.messages import messages
from phoneworld.apps.notes import notes
from phoneworld.apps.wechat import wechat
from phoneworld.language import Say, Words, join
from phoneworld.phone import World
from phoneworld.tasks import Extra, wording
from phoneworld.tasks.calendar.shared import days_ahead, open_event, plant_event, unused_titles
from phoneworld.tasks.contacts.shared import open_contact
from phoneworld.tasks.cross.parts import Part, reading
from phoneworld.tasks.messages.shared import open_thread, plant_sms
from phoneworld.tasks.notes.shared import open_note, plant_note
from phoneworld.tasks.wechat.shared import open_chat, pick_friends, pick_group, plant_message
from phoneworld.verifiers import Saw
from phoneworld.world import Contact

CORRECTION = Say("更正一下：", "Correction: ")
NOTE_TITLES = (
    Say("别忘了", "Do not forget"),
    Say("今天要办", "To do today"),
    Say("随手记", "Quick jot"),
    Say("等会儿处理", "Handle soon"),
)


class Lead(NamedTuple):
    words: Say
    part: Part
    friend: Contact
    """Who wrote it, where someone did."""

    def showing(self, *values: Words) -> Part:
        """The reading, for which these values are evidence enough: a list's preview may cut off the other words."""
        return self.part._replace(
            check=Saw(*values, app=self.part.app, what=join("the details in", self.part.app.name, by=" "))
        )


Source = Callable[[World, Random, Words, Words], Lead]
"""Takes the details and a decoy of the same kind."""


def wechat_message(world: World, rng: Random, text: Words, decoy: Words) -> Lead:
    """Another friend has sent the decoy."""
    friend, other = pick_friends(world, rng, 2)
    for chat, words in rng.sample([(friend.id, text), (other.id, decoy)], 2):
        plant_message(world, chat, words)
    where = wording(
        rng,
        ("看看{name}在微信上刚发的消息", "Read what {name} just sent me on WeChat"),
        ("{name}刚给我发了一条微信", "{name} has just messaged me on WeChat"),
        Extra("微信上有{name}新发来的消息", "There's a new WeChat message from {name}"),
        name=friend.name,
    )
    return Lead(where, reading(wechat, open_chat(world, friend.id), text), friend)


def group_message(world: World, rng: Random, text: Words, decoy: Words) -> Lead:
    """The decoy came first, and the details correct it."""
    group = pick_group(world, rng)
    friend = world.state.row(Contact, rng.choice([id for id in group.members if world.state.get(Contact, id)]))
    plant_message(world, group.id, decoy, 25, sender=friend.id)
    plant_message(world, group.id, join(CORRECTION, text, by=""), 4, sender=friend.id)
    where = wording(
        rng,
        ("看微信群“{group}”里{name}最新发的消息", "See what {name} said last in the WeChat group {group}"),
        (
            "{name}在微信群“{group}”里发了通知，以最新的为准",
            "{name} posted in the WeChat group {group}; the latest message stands",
        ),
        Extra(
            "微信“{group}”群里{name}说了件事，按最后说的来",
            "{name} brought something up in the {group} group on WeChat. Go by their latest message",
        ),
        name=friend.name,
        group=group.name,
    )
    return Lead(where, reading(wechat, open_chat(world, group.id), text), friend)


def text_message(world: World, rng: Random, text: Words, decoy: Words) -> Lead:
    """The decoy came first, and the details correct it."""
    (friend,) = pick_friends(world, rng, 1)
    ago = world.random("age of a text").randint(6, 150)
    plant_sms(world, friend.phone, decoy, ago + 44)
    plant_sms(world, friend.phone, join(CORRECTION, text, by=""), ago)
    where = wording(
        rng,
        ("看看{name}最新的那条短信", "Read the latest text from {name} in Messages"),
        ("{name}发来了短信，以最后一条为准", "{name} has texted me; the last text stands"),
        Extra("短信里有{name}的消息，按最新那条来", "I've had some texts from {name}. Go by the newest"),
        name=friend.name,
    )
    return Lead(where, reading(messages, open_thread(friend.phone), text), friend)


def note(world: World, rng: Random, text: Words, decoy: Words) -> Lead:
    """Another note holds the decoy."""
    title, other = rng.sample(NOTE_TITLES, 2)
    plant_note(world, other, decoy, rng.randint(10, 300))
    memo = plant_note(world, title, text, rng.randint(10, 300))
    where = wording(
        rng,
        ("打开{app}里的“{title}”", "Open “{title}” in {app}"),
        ("我在{app}的“{title}”里记了一件事", "I wrote something down in {app}, under “{title}”"),
        Extra("{app}里有一条“{title}”，先看一下", "There's a note called “{title}” in {app}. Have a read"),
        title=title,
        app=notes.name,
    )
    return Lead(where, reading(notes, open_note(memo), text), pick_friends(world, rng, 1)[0])


def calendar_note(world: World, rng: Random, text: Words, decoy: Words) -> Lead:
    """Another event's description holds the decoy."""
    title, other = unused_titles(world, rng, 2)
    plant_event(world, other, days_ahead(world, rng.randint(1, 9)), rng.randrange(540, 1080, 30), note=decoy)
    event = plant_event(world, title, days_ahead(world, rng.randint(1, 9)), rng.randrange(540, 1080, 30), note=text)
    where = wording(
        rng,
        ("看日历里“{title}”这条日程的说明", "Read the description of “{title}” in Calendar"),
        ("日历日程“{title}”的说明里写了一件事", "The description of my Calendar event “{title}” says what to do"),
        Extra("我把详情写在日历“{title}”的说明里了", "I put the details in the description of “{title}” in Calendar"),
        title=title,
    )
    return Lead(where, reading(calendar, open_event(event), text), pick_friends(world, rng, 1)[0])


def contact_note(world: World, rng: Random, text: Words, decoy: Words) -> Lead:
    """Another contact's note holds the decoy."""
    friend, other = pick_friends(world, rng, 2)
    world.state.update(other, note=world.tr(decoy))
    world.state.update(friend, note=world.tr(text))
    where = wording(
        rng,
        ("看{app}里{name}的备注", "Read the note on {name}'s card in {app}"),
        ("我在{app}里给{name}写了条备注", "I left a note on {name}'s card in {app}"),
        Extra("{app}里{name}的名片上有条备注", "There's a note on {name}'s card in {app}"),
        name=friend.name,
        app=contacts.name,
    )
    return Lead(where, reading(contacts, open_contact(friend), text), friend)
