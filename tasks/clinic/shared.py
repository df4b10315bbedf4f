"""Moves and checks for appointments."""

from random import Random

from phoneworld.apps.clinic import booking, visits
from phoneworld.apps.clinic.app import clinic
from phoneworld.apps.clinic.content import HOSPITAL, Doctor
from phoneworld.apps.clinic.records import Appointment
from phoneworld.apps.wechat.mini import Authorised
from phoneworld.phone import Go, Handler, Set, World
from phoneworld.tasks import Move, Tap, paid
from phoneworld.tasks.wechat.shared import ALLOW, open_mini
from phoneworld.verifiers import AllOf, Check, Inserted


def pick_day(world: World, rng: Random, doctor: Doctor, free: bool = True) -> int:
    """A day on which the doctor has free times, or none."""
    return rng.choice(
        [day for day in booking.open_days(world) if bool(booking.free_times(world, doctor.id, day)) == free]
    )


def pick_upcoming(world: World, rng: Random) -> Appointment:
    """No other appointment is in its department."""
    return rng.choice([row for row in world.state.all(Appointment) if row.day > world.now.toordinal()])


def open_appointment(row: Appointment) -> list[Move]:
    """From WeChat's first screen."""
    return [*open_mini(clinic), Tap(visits.appointments), Tap(Go(visits.appointment, row.id))]


def find_doctor(world: World, doctor: Doctor, day: int) -> list[Move]:
    """From Clinic's first page to the doctor's times on a day."""
    choose_day = [Tap(Set("day", day))] if day != booking.open_days(world)[0] else []
    return [
        Tap(booking.departments),
        Tap(Go(booking.doctors, doctor.department)),
        *choose_day,
        Tap(Handler(booking.doctor, (doctor.id,))),
    ]


def book(world: World, doctor: Doctor, day: int, minute: int, patient: int = 0) -> list[Move]:
    """From Clinic's first page, which `open_mini(clinic)` reaches, to the paid appointment. Patient 0 is the owner."""
    slot = Tap(Authorised("phone", Go(booking.confirm, doctor.id, day, minute)))
    choose_patient = [Tap(Set("patient", patient))] if patient else []
    pay = [Tap(booking.payment.page), Tap(booking.payment.pay)]
    return [*find_doctor(world, doctor, day), slot, ALLOW, *choose_patient, *pay]


def booked(world: World, doctor: Doctor, day: int, minute: int, patient: int = 0) -> Check:
    """One new appointment and its payment."""
    return AllOf(
        Inserted(Appointment, doctor=doctor.id, day=day, minute=minute, patient=patient, cancelled=""),
        paid(world, HOSPITAL, cents=doctor.cents),
    )
