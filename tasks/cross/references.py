"""People whom one app knows by what they are to the user, and another only by name."""

from random import Random

from phoneworld.apps.contacts import contacts
from phoneworld.apps.wechat import wechat
from phoneworld.formats import money
from phoneworld.phone import World
from phoneworld.tasks import Task, wording
from phoneworld.tasks.contacts.references import open_relation
from phoneworld.tasks.cross.parts import Part, chain
from phoneworld.tasks.families.people import note_relation
from phoneworld.tasks.wechat.shared import open_chat, send_transfer, transferred
from phoneworld.verifiers import Saw


def pay_a_relation(world: World, rng: Random) -> Task:
    """Find who someone is from the notes in Contacts, and send them money on WeChat."""
    relation, cents = note_relation(world, rng), rng.randrange(5000, 50_000, 1000)
    person = relation.person
    instruction = wording(
        rng,
        (
            "微信给{who}转{sum}，是哪位看通讯录的备注",
            "Transfer {sum} to {who} on WeChat. The notes in Contacts say who that is",
        ),
        (
            "按通讯录的备注找到{who}，用微信转{sum}过去",
            "Find {who} by the notes in Contacts, and send them a WeChat transfer of {sum}",
        ),
        (
            "我该给{who}{sum}了，走微信转账。微信里没设备注名，通讯录里有备注",
            "I owe {who} {sum}, so transfer it on WeChat. I only noted who's who in Contacts",
        ),
        who=relation.words,
        sum=money(cents),
    )
    finding = Part(contacts, open_relation(relation), Saw(person.name, app=contacts))
    paying = Part(wechat, [*open_chat(world, person.id), *send_transfer(cents)], transferred(world, person, cents))
    return chain(instruction, finding, paying, carried=[person.name])
