"""Clinic's tables. A day is its ordinal."""

from phoneworld.apps.clinic.app import clinic
from phoneworld.apps.clinic.content import PANELS, REASONS, RELATIONS
from phoneworld.describing import HIDDEN, Shown, describe, ordinal_day, time_of_day
from phoneworld.phone import Record


class Patient(Record, table="clinic.patients"):
    name: str
    phone: str
    relation: str


class Appointment(Record, table="clinic.appointments"):
    doctor: int
    patient: int
    day: int
    minute: int
    cancelled: str = ""
    """The reason, once it is cancelled."""


class Report(Record, table="clinic.reports"):
    patient: int
    panel: int
    day: int
    values: tuple[int, ...]
    """In tenths, in the order of the panel's tests."""


describe(Patient, "patient", phone="mobile", relation=Shown("relation", RELATIONS))
describe(
    Appointment,
    "appointment",
    by="doctor day",
    doctor=Shown("doctor", lambda world, id: clinic.content(world)[id]),
    patient=Shown("for", Patient),
    day=Shown("date", ordinal_day),
    minute=Shown("time", time_of_day),
    cancelled=Shown("reason for cancelling", REASONS),
)
describe(
    Report,
    "test report",
    by="patient panel day",
    patient=Shown("for", Patient),
    panel=Shown("", PANELS),
    day=Shown("date", ordinal_day),
    values=HIDDEN,
)
