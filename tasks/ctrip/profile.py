"""Saved travellers and settings."""

from random import Random

from phoneworld.apps.ctrip.app import ctrip, tabs, travellers
from phoneworld.apps.ctrip.records import settings
from phoneworld.phone import World
from phoneworld.tasks import Tap, Task, template
from phoneworld.tasks import families as do
from phoneworld.tasks.families.travel import companions
from phoneworld.world import make_person


@template(ctrip, level=1)
def update_traveller(world: World, rng: Random) -> Task:
    """Change a traveller's mobile number."""
    person, phone = companions(world, rng)[0], make_person(rng).phone
    return do.edit(
        do.Target(world, rng, person, [Tap(travellers.manage)], who=person.name),
        {"phone": phone},
        ("把携程出行人{who}的手机号改成{phone}", "In Ctrip, change the traveller {who}'s mobile to {phone}"),
        (
            "{who}换号了，在携程的出行人里更新为{phone}",
            "{who} has a new number, {phone}. Update it among my Ctrip travellers",
        ),
        (
            "携程里存的出行人{who}还是旧手机号，新的是{phone}，改一下",
            "Ctrip has an old mobile number for the traveller {who}. It should be {phone}",
        ),
        by=travellers.editor,
    )


@template(ctrip, level=1)
def set_alerts(world: World, rng: Random) -> Task:
    """Set two switches."""
    return do.toggle(world, rng, settings, [Tap(tabs.open("me")), Tap(ctrip.screens["settings"])])
