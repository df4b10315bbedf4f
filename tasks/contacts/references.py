"""People whom the user names by what they are to them."""

from random import Random

from phoneworld.apps.contacts.app import contacts
from phoneworld.apps.contacts.cards import call, contact
from phoneworld.phone import Go, World
from phoneworld.tasks import Move, See, Tap, Task, template, wording
from phoneworld.tasks.contacts.shared import called, find_contact
from phoneworld.tasks.families.people import Relation, note_relation


def open_relation(relation: Relation) -> list[Move]:
    """Ends on the card, with its note in view."""
    return [*find_contact(relation.label), Tap(Go(contact, relation.person.id)), See(relation.label)]


@template(contacts, level=2)
def call_by_relation(world: World, rng: Random) -> Task:
    """Call someone who is known only by the note on their card."""
    relation = note_relation(world, rng)
    return Task(
        instruction=wording(
            rng,
            ("给{who}打个电话，通讯录里我写了备注", "Call {who}. The card has a note that says who it is"),
            (
                "我想跟{who}通个话，按通讯录的备注找",
                "I'd like to speak to {who}. Go by the notes in my contacts, and ring",
            ),
            ("通讯录备注里哪个是{who}？拨过去", "Search my contacts' notes for {who}, and phone that person"),
            who=relation.words,
        ),
        verifier=called(relation.person.phone),
        solution=[*open_relation(relation), Tap(call)],
    )
