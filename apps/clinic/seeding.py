"""The owner's family, their appointments and their test results."""

from random import Random

from phoneworld.apps.clinic.app import clinic
from phoneworld.apps.clinic.content import DEPARTMENTS, DOCTORS_EACH, PANELS
from phoneworld.apps.clinic.records import Appointment, Patient, Report
from phoneworld.phone import World, fills
from phoneworld.world import Person, make_person


def new_relative(world: World, rng: Random) -> Person:
    """Someone whose name no patient has."""
    while world.state.find(Patient, name=world.tr((person := make_person(rng)).name)):
        pass
    return person


@clinic.setup
@fills("clinic")
def seed(world: World) -> None:
    rng, today = world.random("clinic"), world.now.toordinal()
    for id, relation in enumerate(("self", "parent", "child")):
        name, phone = new_relative(world, rng) if id else world.owner
        world.state.add(Patient(id=id, name=world.tr(name), phone=phone, relation=relation))
    days = [*rng.sample(range(-40, -2), 2), *rng.sample(range(1, 7), 3)]
    for id, (department, ahead) in enumerate(zip(rng.sample(DEPARTMENTS, 5), days, strict=True)):
        # These minutes are never among a rota's free times.
        minute = rng.choice((8, 9, 10, 11, 14, 15, 16)) * 60 + rng.choice((10, 30, 50))
        world.state.add(
            Appointment(
                id=id,
                doctor=department.id * DOCTORS_EACH + rng.randrange(DOCTORS_EACH),
                patient=rng.randrange(3),
                day=today + ahead,
                minute=minute,
            )
        )
    reports = rng.sample([(patient, panel) for patient in range(2) for panel in range(len(PANELS))] * 2, 8)
    for id, ((patient, panel), ago) in enumerate(zip(reports, sorted(rng.sample(range(2, 200), 8)), strict=True)):
        values = tuple(rng.randint(low - 4, high + 8) for _, _, low, high in PANELS[panel][1])
        world.state.add(Report(id=id, patient=patient, panel=panel, day=today - ago, values=values))
