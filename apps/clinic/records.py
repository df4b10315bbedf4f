"""Clinic's tables. A day is its ordinal."""

from phoneworld.state import Record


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
