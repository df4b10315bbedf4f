"""Saved travellers and settings."""

from random import Random

from phoneworld.apps.ctrip.app import ctrip, travellers
from phoneworld.apps.ctrip.records import SWITCHES, Switches
from phoneworld.apps.ctrip.screens import front
from phoneworld.features.travellers import save_traveller
from phoneworld.phone import Go, World
from phoneworld.tasks import Tap, Task, Type, template, wording
from phoneworld.tasks.families.travel import companions, open_tab, switch_task
from phoneworld.verifiers import Updated
from phoneworld.world import make_person


@template(ctrip, level=1)
def update_traveller(world: World, rng: Random) -> Task:
    """Change a traveller's mobile number."""
    person, phone = companions(world, rng)[0], make_person(rng).phone
    return Task(
        instruction=wording(
            rng,
            ("把携程出行人{who}的手机号改成{phone}", "In Ctrip, change the traveller {who}'s mobile to {phone}"),
            (
                "{who}换号了，在携程的出行人里更新为{phone}",
                "{who} has a new number, {phone}. Update it among my Ctrip travellers",
            ),
            who=person.name,
            phone=phone,
        ),
        verifier=Updated(person, phone=phone),
        solution=[
            Tap(travellers.manage),
            Tap(Go(travellers.edit, person.id)),
            Type("phone", phone),
            Tap(save_traveller),
        ],
    )


@template(ctrip, level=1)
def set_alerts(world: World, rng: Random) -> Task:
    """Set two switches."""
    return switch_task(world, rng, front.settings, Switches, SWITCHES, open_tab(front.me))
