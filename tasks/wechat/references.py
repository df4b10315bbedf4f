"""Friends whom the user names by their alias."""

from dataclasses import replace
from random import Random

from phoneworld.apps.wechat.app import wechat
from phoneworld.apps.wechat.people import prefs
from phoneworld.apps.wechat.records import Prefs
from phoneworld.phone import World
from phoneworld.tasks import Task, template, wording
from phoneworld.tasks.families.people import draw_relation
from phoneworld.tasks.wechat.messaging import TEXTS
from phoneworld.tasks.wechat.shared import open_chat, send_text, sent


@template(wechat, level=1)
def message_by_alias(world: World, rng: Random) -> Task:
    """Message a friend who is known only by their alias, beside one whose alias holds the same word."""
    relation, text = draw_relation(world, rng), rng.choice(TEXTS)
    for friend, alias in (relation.person, relation.label), (relation.decoy, relation.decoy_label):
        own = prefs(world, friend.id)
        world.state.delete(*world.state.all(Prefs, id=friend.id))
        world.state.add(replace(own, remark=world.tr(alias)))
    return Task(
        instruction=wording(
            rng,
            ("微信跟{who}说一声“{text}”", "WeChat {who}: “{text}”"),
            ("给{who}发条微信，就说“{text}”", "Send {who} a WeChat message saying “{text}”"),
            ("我想告诉{who}“{text}”，用微信发", "I want to tell {who} “{text}”. Do it on WeChat"),
            who=relation.words,
            text=text,
        ),
        verifier=sent(relation.person.id, text),
        solution=[*open_chat(world, relation.person.id), *send_text(text)],
    )
